from dataclasses import asdict
from math import inf, nan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.chesscom import ChessCom
from support.games import DAY, MONDAY_NOON, PLAYER, game, history_of
from support.internet import Internet
from tiltclock import study_score
from tiltclock._records.record import Side
from tiltclock._sections.calculator import ratings
from tiltclock._sections.calculator.ratings import Rating, look_up_ratings, ratings_in
from tiltclock._sections.calculator.score import room_to_improve
from tiltclock._sections.calculator.section import calculate

FIELDS = {"hours": "10", "rating": "1200", "focus": "tactics", "experience": "intermediate"}


def test_worked_cases():
    assert study_score(hours=10, rating=1200, focus="tactics", experience="intermediate") == pytest.approx(
        6.81, abs=0.005
    )
    assert study_score(10, 1200, "openings", "beginner") == pytest.approx(3.55, abs=0.005)
    assert (room_to_improve(800), room_to_improve(2000)) == pytest.approx((7.38, 5.99), abs=0.005)


@pytest.mark.parametrize(
    "wrong",
    [
        *({"hours": hours} for hours in (-1, 168.1, nan, inf, "10", None)),
        *({"rating": rating} for rating in (-1, 2399.5, 2400, 3000, nan)),
        {"focus": "blitz"},
        {"experience": "expert"},
    ],
)
def test_out_of_range_raises(wrong):
    with pytest.raises(ValueError, match=r"\w"):
        study_score(**{"hours": 10, "rating": 1200} | wrong)


def test_working_ends_in_the_score_and_changes_come_largest_first():
    result = calculate(FIELDS).result
    assert [row[2] for row in result.working.rows] == ["10.00", "12.00", "9.60", "68.06", "6.81"]
    assert result.against_mark == "That is 1.19 short of the mark of 8, which takes 11.8 hours a week of tactics."
    assert [option.text for option in result.focuses] == ["6.81", "5.67", "5.10"]
    assert [(option.label, option.text) for option in result.changes] == [
        ("Reach the advanced level", "+1.70"),
        ("One more hour a week", "+0.68"),
        ("Switch to openings", "−1.13"),
        ("Switch to endgames", "−1.70"),
    ]


def test_nothing_is_offered_beyond_the_formula():
    result = calculate(FIELDS | {"hours": "168", "rating": "2399", "experience": "advanced"}).result
    assert [option.label for option in result.changes] == ["Switch to openings", "Switch to endgames"]
    assert "no week is long enough" in result.against_mark


def test_a_split_week_is_the_sum_of_its_parts():
    split = calculate(FIELDS | {"tactics": "6"}).result.split
    assert split.hours == {"openings": "2", "endgames": "2"}
    assert split.parts == {"tactics": "scores 4.08", "openings": "scores 1.13", "endgames": "scores 1.02"}
    assert split.total == "This week scores 6.24, the sum of its parts."
    assert "12 hours, not the 10" in calculate(FIELDS | {"tactics": "12"}).result.split.total
    assert "168" in calculate(FIELDS | {"tactics": "100", "openings": "99"}).problems["tactics"]


@pytest.mark.parametrize(
    "typed", [{"hours": " 10,0 "}, {"hours": "10."}, {"rating": "1,200"}, {"rating": "1 200"}, {"rating": "1200,0"}]
)
def test_numbers_as_people_type_them(typed):
    assert calculate(FIELDS | typed).result.score == "6.81"


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("hours", "", "Type your hours"),
        ("hours", "-2", "negative"),
        ("hours", "nan", "not a number"),
        ("hours", "169", "168"),
        ("rating", "ten", "not a number"),
        ("rating", "2400", "does not apply"),
        ("rating", "2,500", "does not apply"),
        ("focus", "<b>", "Choose"),
    ],
)
def test_a_wrong_field_gets_its_own_message(field, text, words):
    calculation = calculate(FIELDS | {field: text})
    assert calculation.result is None
    assert list(calculation.problems) == [field]
    assert words in calculation.problems[field]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.dictionaries(st.sampled_from(["hours", "rating", "tactics", "openings"]), st.text("0123456789.,-e ", max_size=6))
)
def test_no_input_gives_nan_or_a_negative_score(typed):
    calculation = calculate(FIELDS | typed)
    assert calculation.result or calculation.problems
    if calculation.result:
        assert not calculation.result.score.startswith("-")
        assert "nan" not in str(asdict(calculation.result))


def test_ratings_from_games_are_those_after_the_last_game_of_each_pool():
    lichess = game("W", MONDAY_NOON + 3 * DAY, site="lichess")._replace(white=Side(PLAYER, 1700, 6))
    records = [
        game(rating=1500),
        game(start=MONDAY_NOON + DAY, rating=1510),
        game(start=MONDAY_NOON + 2 * DAY, rating=900, variant="chess960"),
        lichess,
    ]
    assert ratings_in(history_of(records).timeline) == [
        Rating("Blitz (subject, Lichess)", 1706),
        Rating("Blitz (subject, Chess.com)", 1510),
    ]


@pytest.fixture
def api(monkeypatch):
    with Internet() as server:
        site = server.hosts[server.address.removeprefix("http://")] = ChessCom()
        monkeypatch.setitem(ratings.ADDRESSES, "chesscom", server.address + "/pub/player/{}/stats")
        yield site


def test_looking_up_ratings(api):
    api.add("ann", stats={"chess_blitz": {"last": {"rating": 1432}}, "chess_rapid": {}, "fide": 0})
    api.add("new")
    assert look_up_ratings("chesscom", "Ann") == [Rating("Blitz", 1432)]
    with pytest.raises(ValueError, match="no player called"):
        look_up_ratings("chesscom", "nobody")
    with pytest.raises(ValueError, match="no rating"):
        look_up_ratings("chesscom", "new")
    for fault in ("internal-404", 429, 503, "html", "cut"):
        api.fail("/stats", fault)
        with pytest.raises(ValueError, match="did not send your ratings"):
            look_up_ratings("chesscom", "ann")
