"""What the adjusted verdict says: findings, their checks and price, the size of a "no", and awkward histories."""

import json
import re
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import histories
from support.games import DAY, MONDAY_NOON, daily_sessions, game, history_of, session, simulated
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._base.jsonable import jsonable
from tiltclock._games.filters import Filters
from tiltclock._games.selection import select
from tiltclock._records.record import Timing
from tiltclock._sections.verdict.checks import checks_section
from tiltclock._sections.verdict.methods import METHODS, judge
from tiltclock._sections.verdict.section import verdict_section
from tiltclock._sections.verdict.selftest import self_test


def selection_of(records):
    return select(history_of(records), Filters())


@cache
def player(seed=0, **traits):
    return selection_of(simulated(seed, **traits))


def checks_of(selection, view):
    return {check.question: check for check in finish(checks_section(selection))[view]}


def with_sides(records, **fields):
    return [r._replace(white=r.white._replace(**fields), black=r.black._replace(**fields)) for r in records]


def test_stronger_late_opponents_are_not_tilt():
    selection = player(late_opponent_edge=90)
    raw, fair = verdict_section(selection, "plain"), verdict_section(selection)
    assert (raw.verdict.kind, fair.verdict.kind, fair.method) == ("found", "not_found", "adjusted")
    difference = fair.views["session"].difference
    assert int(re.search(r"average (\d+) rating points stronger", difference)[1]) == pytest.approx(90, abs=10)
    assert raw.views["session"].difference == difference


def test_weaker_late_opponents_do_not_hide_a_drop():
    selection = player(late_drop=0.12, late_opponent_edge=-85)
    assert verdict_section(selection, "plain").views["session"].finding is None
    view = verdict_section(selection).views["session"]
    assert view.finding.stop_after == 4
    assert view.finding.low < -0.12 < view.finding.high < 0
    assert re.search(r"hide this drop .* weaker", view.difference)


def test_a_better_period_is_not_a_better_hour():
    mornings = daily_sessions(["WWWL", "WLWW", "LWWW"] * 21, MONDAY_NOON - 3 * 3600)
    evenings = daily_sessions(["WLLW", "LWWL", "WLWL"] * 21, MONDAY_NOON + 70 * DAY + 9 * 3600)
    selection = selection_of([record._replace(site="lichess") for record in mornings + evenings])
    assert verdict_section(selection, "plain").views["hour"].finding
    view = verdict_section(selection).views["hour"]
    assert view.finding is None
    assert "periods or time classes" in view.difference


def test_a_finding_has_a_price():
    selection = player(late_drop=0.15)
    view, games = verdict_section(selection).views["session"], selection.games
    late, price = games.games_before >= 4, view.price
    assert price.games == view.finding.games == late.sum()
    assert price.hours == pytest.approx((games.end_s - games.start_s)[late].sum() / 3600)
    assert price.rating_change.value == games.rating_change[late].sum()
    assert price.rating_change.low < price.rating_change.value < price.rating_change.high < 0
    assert price.lasting_cost.value == pytest.approx(late.mean() * -view.finding.gap * 700, rel=0.02)
    assert price.lasting_cost.low < late.mean() * 0.15 * 700 < price.lasting_cost.high
    assert "Ratings recover by themselves" in price.text


def test_the_lasting_cost_of_an_hour_is_the_same_by_either_method():
    costs = [verdict_section(player(night_drop=0.2), method).views["hour"].price.lasting_cost for method in METHODS]
    assert costs[0].value == pytest.approx(costs[1].value, rel=0.15)


def test_a_strong_finding_passes_its_checks():
    checks = checks_of(player(late_drop=0.15), "session")
    for title in ("On newer sessions", *(f"If a {n}-minute break ends a session" for n in (30, 90))):
        assert checks[title].kind == "found", title
    assert checks["On newer sessions"].gap.games == pytest.approx(1500, abs=40)
    assert "A bad day and tilt" in checks["Cause"].evidence


def test_a_drop_that_ended_long_ago_fails_on_newer_sessions():
    recovered = [
        r._replace(id=f"new{r.id}", start_s=r.start_s + 900 * DAY, end_s=r.end_s + 900 * DAY)
        for r in simulated(1, games=1500, late_drop=-0.05)
    ]
    checks = checks_of(selection_of(simulated(0, games=1500, late_drop=0.3) + recovered), "session")
    assert checks["On newer sessions"].kind == "not_found"


def test_a_finding_that_rests_on_the_session_gap_says_so():
    rng = np.random.default_rng(0)
    records = [
        game(
            "W" if rng.random() < (0.6 if n < 3 else 0.35) else "L", MONDAY_NOON + day * DAY + n * 310 + (n > 2) * 2700
        )
        for day in range(150)
        for n in range(6)
    ]
    checks = checks_of(selection_of([record._replace(site="lichess") for record in records]), "session")
    assert [checks[f"If a {n}-minute break ends a session"].kind for n in (30, 90)] == ["not_found", "found"]


def test_late_in_a_session_and_late_at_night_can_be_the_same_games():
    rng = np.random.default_rng(0)
    results = ["".join("W" if rng.random() < (0.6 if n < 4 else 0.35) else "L" for n in range(8)) for _ in range(150)]
    selection = selection_of(daily_sessions(results, MONDAY_NOON + 12 * 3600 - 4 * 310, site="lichess"))
    check = checks_of(selection, "session")["Apart from games from 00:00 to 04:00"]
    assert check.kind == "not_found"
    assert "100%" in check.evidence
    assert "counted twice" in check.evidence


def test_two_separate_findings_each_stand():
    assert (
        checks_of(player(late_drop=0.15, night_drop=0.15), "session")["Apart from games from 00:00 to 04:00"].kind
        == "found"
    )


@pytest.mark.parametrize("method", METHODS)
def test_many_flat_games_rule_a_drop_out(method):
    view = verdict_section(player(games=12_000), method).views["losses"]
    assert view.limit.kind == "ruled_out"
    assert view.limit.at_most < 0.05
    assert view.conclusion.answer == "No sign of a dip after a loss."


@pytest.mark.parametrize("method", METHODS)
def test_a_drop_under_the_bar_is_called_small(method):
    rng = np.random.default_rng(0)
    late = rng.permutation(["W"] * 3680 + ["L"] * 4320).reshape(-1, 4)
    early = rng.permutation(["W", "L"] * 4000).reshape(-1, 4)
    results = ["".join(games) for games in np.hstack([early, late])]
    report = verdict_section(selection_of(daily_sessions(results, site="lichess")), method)
    assert (report.views["session"].limit.kind, report.views["session"].finding) == ("small", None)
    assert report.verdict.answer == "No drop big enough to stop for."


@pytest.mark.parametrize("method", METHODS)
def test_few_games_are_never_no_pattern(method):
    report = verdict_section(player(games=400), method)
    assert (report.verdict.kind, report.verdict.answer) == ("too_few", "No sign of tilt so far.")
    limit = report.views["session"].limit
    assert limit.kind == "too_few_games"
    assert limit.could_show == pytest.approx(0.14, abs=0.025)  # about 2.8 standard errors of 1 / √400
    assert 1000 <= limit.more_games <= 4000


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("quits", [0, 0.004])
def test_a_few_huge_sessions_are_too_few_sessions(quits, method):
    report = verdict_section(player(quit_after_win=quits, quit_after_loss=quits), method)
    assert re.search(r"from \d+ sessions?, too few to rule out chance", report.verdict.evidence)
    assert {view.limit.kind for view in report.views.values()} == {"too_few_sessions"}


@pytest.mark.parametrize("result", "WDL")
def test_results_that_never_vary_give_no_finding_whoever_the_opponents(result):
    records = [
        game(result, MONDAY_NOON + day * DAY + n * 310, opponent_rating=1700 - 70 * n)
        for day in range(100)
        for n in range(6)
    ]
    report = verdict_section(selection_of(records))
    assert report.verdict.kind == "not_found"
    assert report.views["session"].limit.at_most > 0


def test_a_history_without_ratings_gets_the_plain_method():
    report = verdict_section(selection_of(with_sides(simulated(late_drop=0.15), rating=None)))
    assert report.method == "plain"
    assert "Ratings are missing" in report.method_note
    assert report.views["session"].price.rating_change is None


def test_some_missing_ratings_leave_the_answer_alone():
    records = simulated(late_drop=0.15)
    report = verdict_section(selection_of(with_sides(records[:600], rating=None) + records[600:]))
    assert (report.method, report.views["session"].finding.stop_after) == ("adjusted", 4)
    assert "600 games" in report.method_note


def test_a_weaker_time_class_played_late_is_not_tilt():
    rng = np.random.default_rng(0)
    records = [
        game("W" if rng.random() < (0.6 if blitz else 0.4) else "L", MONDAY_NOON + day * DAY + n * 310, site="lichess")
        ._replace(time_class="blitz" if blitz else "bullet")
        for day in range(300)
        for n in range(8)
        for blitz in [n < day % 7 + 1]
    ]  # fmt: skip
    views = [verdict_section(selection_of(records), method).views["session"] for method in METHODS]
    assert [view.finding is not None for view in views] == [False, True]
    assert "time classes in which you scored less anyway" in views[0].difference


def test_games_with_only_a_date_still_have_weekdays():
    results = ["LLWL" if day % 7 == 0 else ("WLWW", "LWLW")[day % 2] for day in range(210)]
    records = [r for day, played in enumerate(results) for r in session(played, MONDAY_NOON + day * DAY)]
    report = verdict_section(selection_of([r._replace(timing=Timing.DATE_ONLY, site="other") for r in records]))
    assert report.views["weekday"].finding.label == "Monday"
    assert report.views["session"].conclusion.kind == "too_few"
    assert "no time of day" in report.views["session"].conclusion.evidence


def test_the_same_games_in_any_order_give_the_same_report():
    records = simulated(late_drop=0.1)
    assert jsonable(verdict_section(selection_of(records))) == jsonable(verdict_section(selection_of(records[::-1])))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.text("WDL", min_size=1, max_size=30), min_size=1, max_size=5),
    st.sampled_from([1, 8, 40]),
    st.sampled_from([1500, 3000, None]),
    st.sampled_from(METHODS),
)
def test_any_history_gets_a_report_whose_charts_agree_with_it(results, repeats, rating, method):
    selection = selection_of(daily_sessions(results * repeats, opponent_rating=rating))
    report = verdict_section(selection, method)
    assert not re.search(
        r"\b(nan|inf|None)\b", json.dumps(jsonable([report, finish(checks_section(selection, method))]))
    )
    for view in report.views.values():
        assert (view.finding is None) == (view.limit is not None)
        flagged = [(chart.reference, m) for chart in view.charts for m in chart.markers if m.flagged]
        assert bool(flagged) == bool(view.finding)
        assert all(not marker.widened[0] < line < marker.widened[1] for line, marker in flagged if marker.widened)


def test_no_games_is_too_few_games():
    report = verdict_section(select(history_of([game()]), Filters(colour="black")))
    assert report.verdict.kind == "too_few"


def test_the_tool_passes_its_own_test_whatever_the_real_results():
    job, progress = self_test(player(late_drop=0.15), runs=40), []
    with pytest.raises(StopIteration) as done:
        while True:
            progress.append(next(job))
    assert progress == sorted(progress)
    assert (len(progress), progress[-1]) == (80, 1)
    assert done.value.value.no_pattern.fired <= 6
    assert done.value.value.planted.fired >= 32


def test_its_own_test_shows_up_the_plain_method_and_a_short_history():
    assert "too many false alarms" in finish(self_test(player(late_opponent_edge=90), "plain", runs=10)).conclusion
    short = finish(self_test(player(games=400), runs=10))
    assert "could well be missed" in short.conclusion
    assert short == finish(self_test(player(games=400), runs=10))
    with pytest.raises(InputError, match="at least 60 games"):
        finish(self_test(player(games=59)))


@pytest.mark.slow
def test_an_apparent_drop_after_losses_is_explained_as_opponents():
    selection = select(histories.history("chesscom-large"), Filters())
    assert verdict_section(selection, "plain").views["losses"].finding
    view = verdict_section(selection).views["losses"]
    assert view.limit.kind == "ruled_out"
    assert re.search(r"opponents .* stronger\. Allow for that and the drop is gone", view.difference)


@pytest.mark.slow
def test_a_real_drop_after_a_loss_is_estimated():
    after_a_loss = judge(select(histories.history("lichess-pgn"), Filters()), "adjusted").outcomes["losses"][0]
    assert -0.09 <= after_a_loss.gap.value <= -0.05
