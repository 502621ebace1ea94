"""One period beside the one before."""

import numpy as np
import pytest

from support.blunders import hung_queen_as_white, mated_as_black
from support.engine import analysis_of, scanned, scripted, stockfish
from support.games import DAY, MONDAY_NOON, daily_sessions, game
from support.progress import Learner, verdicts
from support.workspace import on_the_page
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._records.moves import MoveText
from tiltclock._report import scan
from tiltclock._report.local_scan import run_scan
from tiltclock._sections.progress.changes import Change
from tiltclock._sections.progress.periods import periods
from tiltclock._sections.progress.wording import progress_section
from tiltclock._stats.intervals import Estimate
from tiltclock._worker.ops import progress


def compare(records, since=None, today="2024-03-01", **filters):
    return finish(progress.compare(on_the_page(analysis_of(records, **filters)), since, today))


def rows(found):
    return {row.label: (*(bar.text for bar in row.bars), row.verdict) for row in found.rows}


def test_unchanged_players_are_seldom_told_that_they_changed():
    swinging = Learner(games=150, form_elo=120, form_errors=0.5)
    assert sum(map(bool, verdicts(swinging, 400, seed=1))) <= 20
    assert sum("rating" in found for found in verdicts(Learner(games=300, underrated=500), 60, seed=2)) <= 2


def test_a_real_change_is_seen_in_its_own_direction():
    better, worse = (list(verdicts(Learner(games=300, gain=g, errors=e), 20, 3)) for g, e in ((200, 0.5), (-200, 2)))
    for measure in ("rating", "blunders", "hanging"):
        assert sum(found.get(measure) == 1 for found in better) >= 15
        assert sum(found.get(measure) == -1 for found in worse) >= 15


def test_the_periods_end_with_the_newest_game_however_old():
    found = compare(daily_sessions(["WL"] * 70), today="2024-09-06")
    assert (
        found.basis
        == "Now: 60 blitz games, 10 February to 10 March 2024. Before: 60 games, 11 January to 9 February 2024."
    )
    assert found.notes == ["The newest of these games is 180 days old, so this says nothing of your play since."]
    assert found.headline == "No change beyond chance yet."


def test_since_a_date():
    records = daily_sessions(["WL"] * 100)
    assert "Before: 80 games, 21 January to 29 February" in compare(records, "2024-03-01").basis
    lately = compare(records, "2024-04-07")
    assert lately.basis.startswith("Now: 6 blitz games, 7 April to 9 April 2024. Before: 60 games,")
    assert (lately.headline, rows(lately)["Rating"][2]) == ("Too little play to tell yet.", 0)
    assert compare(records, "1999-01-01").headline == "There are no earlier games to compare with."
    for since, words in (("2024-04-10", "newest here is from 9 April 2024"), ("soon", "not a date")):
        with pytest.raises(InputError, match=words):
            compare(records, since)
    with pytest.raises(InputError, match="no games"):
        compare(records, time_class="bullet")


def test_after_a_break_the_earlier_period_reaches_back():
    records = daily_sessions(["WLW"] * 30) + daily_sessions(["WLW"] * 12, MONDAY_NOON + 200 * DAY)
    assert compare(records).basis.endswith("Before: 45 games, 16 January to 30 January 2024.")


def test_a_rating_is_compared_within_one_pool():
    blitz = daily_sessions(["WL"] * 60, rating=1000, opponent_rating=1000)
    rapid = daily_sessions(["WWW"] * 30, MONDAY_NOON + 30.3 * DAY, rating=1900, time_class="rapid")
    assert rows(compare(blitz + rapid))["Rating"] == ("1000", "1000", 0)


def test_better_results_are_no_claim_unless_the_rating_agrees():
    def rating_row(later_rating):
        later = daily_sessions(["WW"] * 30, MONDAY_NOON + 30 * DAY, rating=later_rating)
        return rows(compare(daily_sessions(["LL"] * 30) + later))["Rating"][2]

    assert (rating_row(1600), rating_row(1400)) == (1, 0)


def test_time_trouble_comes_from_the_clocks():
    hurried, calm = (MoveText("e4 e5 d4 d5", clocks_cs=(17900, 17900, left, 17000)) for left in (900, 15000))
    records = daily_sessions(["WL"] * 30, moves=hurried)
    records += daily_sessions(["WL"] * 30, MONDAY_NOON + 30 * DAY, moves=calm)
    assert rows(compare(records))["Games in time trouble"] == ("60 of 60", "0 of 60", 1)


def test_the_scan_takes_in_both_periods_and_the_board_waits_for_it():
    right = MoveText("e4 e5 Bc4 Nc6 Qh5 g6")
    records = [hung_queen_as_white(0), *map(mated_as_black, (1, 2, 3))]
    records += [game("W", MONDAY_NOON + day * DAY, white=False, moves=right) for day in (40, 41)]
    workspace = on_the_page(analysis := analysis_of(records))
    scan.reach(analysis).games = 2
    with stockfish() as run:
        run_scan(finish(scan.agenda(analysis)), run)
        waiting = finish(progress.compare(workspace, None, "2024-02-12"))
        assert (waiting.unscanned, list(rows(waiting))) == (4, ["Rating"])
        finish(progress.ask_scan(workspace, None))
        run_scan(finish(scan.agenda(analysis)), run)
    found = rows(finish(progress.compare(workspace, None, "2024-02-12")))
    assert found["Blunders a game"][:2] == ("1.0", "0.0")
    assert found["Hanging pieces a game"][:2] == ("0.25", "0.00")
    assert found["Wins thrown away"][:2] == ("0 of 4", "0 of 2")
    assert found["Repeats put right"] == ("0 of 3", "2 of 2", 0)
    assert finish(progress.share_image(workspace)).put_right == "Put right: 3...g6, after 3 games of 3...Nf6."


def test_a_won_position_that_was_drawn_is_thrown_away_too():
    def thrown(result, white):
        record = game(result, white=white, moves=MoveText("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6"))
        analysis = scanned([record], scripted(record, {2: 600, 8: 0}))
        return rows(finish(progress.compare(on_the_page(analysis), None, "2024-01-02")))["Wins thrown away"][0]

    assert [thrown(result, white=True) for result in "WDL"] == ["0 of 1", "1 of 1", "1 of 1"]
    assert thrown("D", white=False) == "0 of 1"


def test_a_period_that_is_too_short_says_what_it_has():
    (note,) = compare(daily_sessions(["W"] * 20), today="2024-01-21").notes
    assert note == "It takes 30 games from 8 sessions to judge, and you have 20 from 20."


def test_a_range_that_leaves_out_zero_never_reads_as_zero():
    compared = periods(analysis_of(daily_sessions(["WL"] * 60)).selection, None)
    change = Change("trouble", np.zeros(60), np.ones(60), Estimate(0.03, 0.003, 0.06, 120), -1)
    assert progress_section(compared, [change], 0, 0).ranges == ["Time trouble: +0.3 to +6 games in 100."]
