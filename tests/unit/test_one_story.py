"""Never two stories: a view's headline, row, chart, finding and exports all give the player's own two scores."""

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
from tiltclock._games.filters import Filters
from tiltclock._games.pools import pool_ratings
from tiltclock._games.recent import Control
from tiltclock._games.selection import select
from tiltclock._sections.slump.curve import curve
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


def stated(text):
    """The two scores in a sentence, in percent."""
    return [int(n) for pair in re.findall(r"you score (\d+)%, (?:otherwise|overall) (\d+)%", text) for n in pair]


def drawn(*rates):
    """As the page's charts round them."""
    return [int(100 * rate + 0.5) for rate in rates]


def tallied(groups):
    return sum(group["wins"] + group["draws"] / 2 for group in groups) / sum(group["games"] for group in groups)


def assert_one_view(view):
    row, scores, finding = view["conclusion"], view["scores"], view["finding"]
    if scores is None:
        assert not (stated(row["evidence"]) or finding or row["gap"])
        return
    (before, after), markers = view["charts"][0]["markers"], view["charts"][1]["markers"]
    said = stated(row["evidence"])
    assert said == drawn(after["value"], before["value"])

    inside = [view["groups"][index] for index in scores["groups"]]
    outside = [group for group in view["groups"] if group not in inside or scores["outside_label"] == "overall"]
    raw = scores["as_played"] or (after["value"], before["value"])
    assert list(raw) == pytest.approx([tallied(inside), tallied(outside)])
    covered = [markers[index] for index in scores["groups"] if markers[index]["games"]]
    if all(0 < marker["value"] < 1 for marker in covered):  # a score that allows for opponents is cut off at the ends
        mean = np.average([marker["value"] for marker in covered], weights=[marker["games"] for marker in covered])
        assert mean == pytest.approx(after["value"])

    if gap := row["gap"]:
        assert re.findall(r"\S+ to \S+ in 100 games", row["sure"]) == [gap_range(gap["low"], gap["high"])]
        assert bool(re.search("unlikely|more than chance", row["evidence"])) != (gap["low"] <= 0 <= gap["high"])
        assert not (row["answer"].startswith("No sign") and gap["high"] < 0)
    if finding:
        assert [finding[key] for key in ("low", "gap", "high")] == [gap[key] for key in ("low", "value", "high")]
        assert finding["gap"] == pytest.approx(after["value"] - before["value"])
        assert (said[0] - said[1]) * np.sign(finding["gap"]) >= 5
        assert all(marker["flagged"] for marker in covered)
    for size, way in re.findall(r"best guess for the future is about (\d+) games? in 100 (worse|better)", row["sure"]):
        assert int(size) * {"worse": -1, "better": 1}[way] == round(100 * view["estimate"]["value"])


def assert_one_story(report):
    views, verdict = report["views"], report["verdict"]
    for view in views.values():
        assert_one_view(view)
    lead, headlines = views[report["leading_view"]], [view["conclusion"]["answer"] for view in views.values()]
    assert stated(verdict["detail"]) == stated(lead["conclusion"]["evidence"])
    assert "other players" not in verdict["detail"]
    if any(view["finding"] for view in views.values()):
        assert lead["finding"]
        assert verdict["headline"] == lead["conclusion"]["answer"]
    elif verdict["headline"].startswith("No sign"):
        assert not any(re.search("(do|Slightly) worse", headline) for headline in headlines)
    for claim in [*report["habits"]["claims"], *(c for clock in report.get("clock", []) for c in clock["claims"])]:
        if claim["gap"]:
            assert claim["answer"].startswith("No sign") == (claim["gap"]["low"] <= 0 <= claim["gap"]["high"])
    for clock in report.get("clock", []):
        assert not (clock["claims"][0]["kind"] == "too_few" and clock["target"].startswith("No sign"))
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


@pytest.mark.parametrize("results", ["W", "L", "D", "WL", "WWL", "WWLL" * 10])
@pytest.mark.parametrize("method", ["adjusted", "plain"])
def test_a_handful_of_games_reads_as_english(results, method):
    assert_one_story(analyse(history_of(daily_sessions([results])), method=method).to_dict([*FIELDS, "clock"]))


@pytest.mark.parametrize("method", ["adjusted", "plain"])
def test_drops_near_the_bar_tell_one_story(method):
    players = [history_of(simulated(seed, games=1500, night_drop=0.08, late_drop=0.06)) for seed in range(6)]
    reports = [analyse(history, method=method).to_dict(FIELDS) for history in players]
    assert {report["verdict"]["kind"] == "finding" for report in reports} == {True, False}
    for report in reports:
        assert_one_story(report)


def test_the_verdict_gives_the_scores_of_a_direct_tally():
    # After a loss, 1 of 3 and 2 of 4 are won. Otherwise, 3 of 5 and 2 of 4.
    history = history_of(daily_sessions(["LLLWWWWL", "LWLLLWWW"] * 5))
    verdict = analyse(history, method="plain").to_dict(["verdict"])["verdict"]
    assert verdict["detail"] == "After a loss you score 43%, otherwise 56%. Chance can explain that gap."


@pytest.mark.parametrize(
    "traits", [{"late_drop": 0.12, "late_opponent_edge": -85}, {"late_drop": 0.2, "late_opponent_edge": 90}]
)
def test_scores_that_opponents_moved_come_with_those_that_were_played(traits):
    selection = select(history := history_of(simulated(**traits)), Filters())
    report, score, late = analyse(history).to_dict(FIELDS), selection.games.score, selection.games.games_before >= 4
    assert_one_story(report)
    assert report["verdict"]["headline"] == "Stop after game 4."
    assert report["verdict"]["detail"].count("opponents") == 1
    as_played = "allowing for opponents ({}% and {}% as played)".format(*drawn(score[late].mean(), score[~late].mean()))
    assert as_played in report["verdict"]["detail"]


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


def test_150_games_get_their_own_scores_and_a_guess_from_other_players():
    report = analyse(history_of(simulated(games=150))).to_dict(FIELDS)
    assert_one_story(report)
    assert (report["verdict"]["headline"], report["leading_view"]) == ("No sign of tilt so far.", "losses")
    assert re.fullmatch(r"After a loss you score .*\. Chance can explain that gap\.", report["verdict"]["detail"])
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
        for text in (hour["table"]["caption"], hour["charts"][-1]["title"], report["activity"]["text"])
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
    (stated,) = (pool for pool in pool_ratings(selection) if pool.name == drawn.pool)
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
