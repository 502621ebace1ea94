"""Never two stories: a view's headline, row, chart, finding and exports all say what its one range says."""

import re
from datetime import UTC, datetime
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, stats

from support import histories
from support.games import DAY, MONDAY_NOON, daily_sessions, game, history_of, simulated
from support.habits import selection_of
from tiltclock import analyse
from tiltclock._games.pools import standings
from tiltclock._games.recent import Control
from tiltclock._games.selection import Filters, select
from tiltclock._sections.slump.section import curve
from tiltclock._stats.intervals import Z95, Estimate
from tiltclock._stats.shrinkage import Spread, shrink
from tiltclock._text.numbers import gap_range, span

FIELDS = ["games", "verdict", "views", "habits", "figures", "activity", "leading_view"]
BAD_WORDS = re.compile(
    r"(?<![\d,.:½])(?:1 (?:games|wins|losses|sessions|others|hours|moves)|last [01] |0 of 0|0(?:\.0+)? to 0(?![\d.]))"
    r"|(?<!rating) points?\b|win%|\bnan\b"
)


def sentences(value):
    if isinstance(value, dict):
        return sentences([part for key, part in value.items() if key not in ("examples", "table", "tables")])
    return (
        [value]
        if isinstance(value, str)
        else [s for part in value for s in sentences(part)]
        if isinstance(value, list)
        else []
    )


def assert_one_story(report):
    views, verdict = report["views"], report["verdict"]
    for view in views.values():
        low, value, high = (view["estimate"][key] for key in ("low", "value", "high"))
        headline, detail = view["conclusion"]["headline"], view["conclusion"]["detail"]
        assert low <= value <= high
        assert headline.startswith("No sign") == (low <= 0 <= high)
        assert re.findall(r"\S+ to \S+ in 100 games", detail) == [gap_range(low, high)]
        for size, way in re.findall(r"you do about (\d+) games? in 100 (worse|better)", detail):
            assert int(size) * {"worse": -1, "better": 1}[way] == round(100 * value)
        if finding := view["finding"]:
            assert [finding[key] for key in ("label", "low", "gap", "high")] == [
                view["estimate"]["label"],
                low,
                value,
                high,
            ]
            assert bool(re.search("to be safe|may do", headline)) == (min(abs(low), abs(high)) < 0.005)
        for chart in view["charts"][:-1]:
            after = chart["markers"][1]
            drawn = [after["interval"][0], after["value"], after["interval"][1]]
            assert drawn == pytest.approx(np.clip(chart["reference"] + np.array([low, value, high]), 0, 1))
    assert verdict["headline"].startswith("No sign") == (
        report["games"] > 0 and not any(view["finding"] or view["estimate"]["high"] < 0 for view in views.values())
    )
    for size in re.findall(r"(?:[^.]* you|Most players) do about [^.]*", verdict["detail"]):
        assert any(size in view["conclusion"]["detail"] for view in views.values())
    for size in re.findall(r"The gap is (about [^.]*)", verdict["detail"]):
        assert size in views[report["leading_view"]]["conclusion"]["detail"]
    for claim in [*report["habits"]["claims"], *(c for clock in report.get("clock", []) for c in clock["claims"])]:
        if claim["gap"]:
            assert claim["answer"].startswith("No sign") == (claim["gap"]["low"] <= 0 <= claim["gap"]["high"])
    for clock in report.get("clock", []):
        assert not (clock["claims"][0]["kind"] == "too_few" and clock["target"].startswith("Nothing here"))
    assert [text for text in sentences(report) if BAD_WORDS.search(text)] == []


@cache
def real(name):
    return histories.history(name)


@pytest.mark.slow
@pytest.mark.parametrize("name", histories.NAMES)
@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    st.floats(0, 1),
    st.sampled_from([1, 5, 20, 150, 600, 1500, 20_000]),
    st.sampled_from([None, "white", "black"]),
    st.sampled_from([None, None, "bullet", "blitz", "rapid"]),
    st.sampled_from(["adjusted", "adjusted", "plain"]),
)
def test_any_cut_of_a_real_history_tells_one_story(name, end, games, colour, time_class, method):
    starts = real(name).timeline.start_s
    last = round((1 - end) * (len(starts) - 1))
    since, until = (datetime.fromtimestamp(starts[row], UTC).date() for row in (max(0, last - games + 1), last))
    cut = analyse(real(name), "UTC", method, since=since, until=until, colour=colour, time_class=time_class)
    assert_one_story(cut.to_dict([*FIELDS, "clock"] if games <= 20 else FIELDS))


@pytest.mark.parametrize("results", ["W", "L", "D", "WL", "WWL"])
def test_a_handful_of_games_reads_as_english(results):
    assert_one_story(analyse(history_of(daily_sessions([results]))).to_dict([*FIELDS, "clock"]))


@pytest.mark.parametrize("seed", range(6))
def test_a_drop_near_the_bar_tells_one_story(seed):
    assert_one_story(analyse(history_of(simulated(seed, games=1500, night_drop=0.08, late_drop=0.05))).to_dict(FIELDS))


@pytest.mark.parametrize(
    ("seen", "error", "side"), [(0.03, 0.08, 0), (-0.06, 0.02, 0), (-0.06, 0.02, -1), (-0.2, 0.01, 0)]
)
def test_the_estimate_is_the_posterior_that_scipy_integrates(seen, error, side):
    def mass(upto):
        def density(gap):
            return stats.t.pdf(gap, 3, -0.012, 0.7 * 0.018) * stats.norm.pdf(seen, gap, error)

        return integrate.quad(density, seen - 9 * error, upto, points=[min(upto, -0.012)], epsabs=0)[0]

    found = shrink(Estimate(seen, seen - Z95 * error, seen + Z95 * error, 100), Spread(-0.012, 0.018), side)
    whole = mass(0 if side else seen + 9 * error)
    shares = [mass(end) / whole for end in (found.low, found.value, found.high)]
    assert shares == pytest.approx([0.025, 0.5, 0.975], abs=1e-3)


def test_150_games_get_what_other_players_show():
    report = analyse(history_of(simulated(games=150))).to_dict(["verdict", "views"])
    assert report["verdict"] == {
        "kind": "too_few",
        "headline": "No sign of tilt so far.",
        "detail": "Most players do about 1 game in 100 worse after a loss. Your 150 games don’t set you apart.",
    }
    assert report["views"]["losses"]["estimate"]["value"] == pytest.approx(-0.012, abs=0.005)


def test_games_too_few_to_judge_still_move_the_estimate():
    def after_a_loss(sessions):
        return analyse(history_of(daily_sessions(sessions))).to_dict(["views"])["views"]["losses"]["estimate"]["value"]

    assert after_a_loss(["LLL", "WWW"] * 6) < after_a_loss(["W"]) < after_a_loss(["LWL", "WLW"] * 6)
    assert after_a_loss(["W"]) == pytest.approx(-0.012, abs=1e-4)


def test_an_hour_comes_with_its_time_zone():
    report = analyse(history_of(simulated(night_drop=0.2)), "Africa/Abidjan").to_dict(FIELDS)
    assert report["verdict"]["headline"] == "You do worse from 00:00 to 04:00 Abidjan time."
    hour = report["views"]["hour"]
    assert all(
        "Abidjan time" in text
        for text in (hour["table"]["caption"], hour["charts"][0]["title"], report["activity"]["text"])
    )


def test_ratings_are_by_pool_and_leave_out_a_new_ratings_jumps():
    blitz = zip("WWWLWW", [1000, 1150, 1230, 1222, 1230, 1238], strict=True)
    records = [game(result, MONDAY_NOON + n * DAY, rating=rating) for n, (result, rating) in enumerate(blitz)]
    records += [game("L", MONDAY_NOON + (40 + n) * DAY, rating=800 - 8 * n, time_class="bullet") for n in range(3)]
    figures = analyse(history_of(records)).to_dict(["figures"])["figures"]
    assert [list(figure.values()) for figure in figures[3:]] == [
        ["Bullet", "784", "−16 since February 2024"],
        ["Blitz", "1238", "+8 since January 2024"],
    ]


@pytest.mark.parametrize("name", histories.NAMES)
@pytest.mark.parametrize("first", [40, None])
def test_the_stated_rating_change_is_the_one_on_the_chart(name, first):
    selection = select(histories.history(name), Filters(), "UTC")
    if first:
        selection = selection_of(list(selection.games.record[:first]))
    drawn = curve(selection)
    (stated,) = (standing for standing in standings(selection) if standing.name == drawn.pool)
    assert (stated.rating, stated.change) == (drawn.ratings[-1], drawn.ratings[-1] - drawn.ratings[0])


def test_small_numbers_are_written_as_people_write_them():
    assert [Control(base_s, 0).label for base_s in (10, 15, 30, 90, 180)] == [
        "10s+0",
        "0.25+0",
        "0.5+0",
        "1.5+0",
        "3+0",
    ]
    assert [span(*ends) for ends in ((-9.1, 1.4), (-6.2, -0.3), (0.01, 0.04))] == [
        "−9 to +1",
        "−6 to −0.3",
        "+0.01 to +0.04",
    ]
