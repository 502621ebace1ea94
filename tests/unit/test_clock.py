"""Move times, flags, time trouble and the clock target."""

import numpy as np
import pytest

from support.games import DAY, MONDAY_NOON, daily_sessions, game
from support.habits import clocked, selection_of
from tiltclock._base.jobs import finish
from tiltclock._games.clocks import left_at, move_times, spent_s
from tiltclock._games.multiple_testing import CLAIMS_PER_CONTROL
from tiltclock._games.recent import Control, controls, recent
from tiltclock._records.moves import MoveText, clocks_s, pack
from tiltclock._records.record import Ending
from tiltclock._sections.clock.advice import clock_highlights, current_target
from tiltclock._sections.clock.pace import pace_s
from tiltclock._sections.clock.section import clock
from tiltclock._sections.clock.target import ClockTarget

BLITZ = Control(180, 0)
CHESSCOM_3_2 = (
    "1. e4 {[%clk 0:03:01.9]} 1... e5 {[%clk 0:03:00.5]} 2. Nf3 {[%clk 0:02:58.4]} 2... Nc6 {[%clk 0:03:02.4]} "
    "3. Bb5 {[%clk 0:02:30]} 1-0"
)


def lichess(*clocks_s, **fields):
    moves = MoveText("e4 e5 Nf3 Nc6", clocks_cs=[round(100 * left) for left in clocks_s], **fields)
    return game(site="lichess", increment_s=2, moves=moves)


def steady(own_s, opponent_s, moves=30):
    """White's and Black's clocks at so many seconds a move."""
    return clocked(*([180 - pace * move for move in range(1, moves + 1)] for pace in (own_s, opponent_s)))


SLOW = steady(5, 3.5)


def flagging(days=20, start=MONDAY_NOON, moves=SLOW, **fields):
    """Two wins and two losses on time a day."""
    records = daily_sessions(["WLWL"] * days, start, moves=moves, **fields)
    return [record if record.white_score else record._replace(ending=Ending.TIME) for record in records]


def section(records, control=BLITZ):
    return finish(clock(selection_of(records), control))


def test_move_times_with_an_increment_worked_out_by_hand():
    times = move_times(game(increment_s=2, moves=MoveText(pack(CHESSCOM_3_2))), white=True)
    assert (times.moves, times.own_s, times.opponent_s) == (3, [181.9, 178.4, 150], [180.5, 182.4])
    assert spent_s(times.own_s, 180, 2) == pytest.approx([0.1, 5.5, 30.4])
    assert spent_s(times.opponent_s, 180, 2) == pytest.approx([1.5, 0.1])


def test_a_missing_reading_costs_only_the_times_that_need_it():
    times = move_times(game(increment_s=2, moves=MoveText(pack(CHESSCOM_3_2.replace(" {[%clk 0:03:01.9]}", "")))), True)
    assert (times.problem, times.own_s, times.opponent_s) == (None, [None, 178.4, 150], [180.5, 182.4])
    assert spent_s(times.own_s, 180, 2) == [None, None, pytest.approx(30.4)]
    assert np.array_equal(left_at([times], 1), [[np.nan], [np.nan]], equal_nan=True)
    assert np.array_equal(left_at([times], 2), [[178.4], [182.4]])


def test_a_missing_reading_leaves_the_clock_section_as_it_was_unless_the_end_is_missing():
    def with_readings(kept):
        left_s = enumerate(clocks_s(SLOW))
        text = " ".join(f"e4 {{[%clk 0:{left // 60:.0f}:{left % 60}]}}" if kept(ply) else "e4" for ply, left in left_s)
        return section(flagging(moves=MoveText(text)))

    whole, holed, stopped = map(with_readings, (lambda _: True, lambda ply: ply != 4, lambda ply: ply < 44))
    assert (holed.time_left, holed.trouble, holed.left_out) == (whole.time_left, whole.trouble, None)
    assert [claim.evidence for claim in holed.claims] == [claim.evidence for claim in whole.claims]
    assert ("in 40 of 80 games" in whole.trouble, stopped.trouble, stopped.time_left[-1].move) == (True, None, 20)


def test_black_has_the_second_clock_unless_black_moves_first():
    record = game(increment_s=2, moves=MoveText(pack(CHESSCOM_3_2)))
    assert move_times(record, white=False).own_s == [180.5, 182.4]
    from_position = record._replace(moves=record.moves._replace(fen="4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"))
    assert move_times(from_position, white=False).own_s == [181.9, 178.4, 150]


def test_lichess_clocks_ignore_the_extra_entry():
    times = move_times(lichess(180.03, 180.03, 177.31, 181.07, 170), white=True)
    assert (times.own_s, times.opponent_s) == ([180.03, 177.31], [180.03, 181.07])
    assert spent_s(times.own_s, 180, 2)[1] == pytest.approx(4.72)


@pytest.mark.parametrize(
    ("record", "problem"),
    [
        (lichess(180, 90, 178, 88), "berserk"),
        (lichess(180, 180, 178, 178, berserk=(True, False)), "berserk"),
        (lichess(180, 180, 178, 194), "gifted"),
        (lichess(180, 180, 182, 183), None),  # a premove, and a rounded clock
        (game(moves=clocked([100, 90], [179, 178])), None),  # Chess.com times the first move
        (game(moves=MoveText("1. e4 e5 2. Nf3 Nc6")), "no_clocks"),
        (game(), "no_clocks"),
    ],
)
def test_games_whose_clocks_cannot_be_compared(record, problem):
    assert move_times(record, white=True).problem == problem


def test_pace_covers_moves_2_to_15_and_allows_for_the_increment():
    left = [150 - 3 * move for move in range(15)] + [1]
    times = move_times(game(increment_s=2, moves=clocked(left, left)), white=True)
    assert pace_s(times, Control(180, 2)) == pytest.approx(5)
    assert np.isnan(pace_s(move_times(game(moves=steady(3, 3, moves=14)), white=True), BLITZ))


def test_a_slow_player_who_flags_gets_the_opponents_clock_as_a_target():
    found = section(flagging())
    assert len(found.claims) == CLAIMS_PER_CONTROL
    assert [(left.own_s, left.opponent_s, left.games) for left in found.time_left if left.move == 20] == [(80, 110, 80)]
    assert found.target == "Reach move 20 with 1:50, as your opponents do, or try 3+2."
    assert found.trouble.startswith(
        "You got into time trouble (under 0:18) in 40 of 80 games, and your opponents in 0."
    )
    assert finish(current_target(selection_of(flagging()))) == ClockTarget(BLITZ, 20, 110)


def test_a_slow_player_who_never_flags_is_not_told_to_change():
    found = section(daily_sessions(["WLWL"] * 20, moves=SLOW))
    assert found.target.endswith("Keep reaching move 20 with about 1:20.")


def test_time_that_goes_after_move_20_moves_the_target():
    opponent = [180 - 3 * move for move in range(1, 31)]
    own = opponent[:20] + [120 - 9 * move for move in range(1, 11)]
    assert section(flagging(moves=clocked(own, opponent))).target.startswith("Reach move 30 with 1:30")


def test_flags_are_judged_without_move_times():
    found = section(flagging(moves=MoveText()))
    assert (found.claims[0].kind, found.time_left, found.trouble) == ("found", [], None)
    assert found.target.startswith("Try 3+2")
    assert "without move times" in found.left_out


def test_games_left_out_of_move_times_are_counted():
    gifted = game(start=MONDAY_NOON - DAY, moves=clocked([179, 190], [179, 178]))
    found = section([gifted, game(start=MONDAY_NOON - 2 * DAY), game(start=MONDAY_NOON - 3 * DAY), *flagging()])
    assert found.left_out.endswith(
        "83 games read, the move-time figures leave out 2 without move times, 1 with time added."
    )


def test_flags_with_material_in_hand():
    knight_up = MoveText("1. e4 Nf6 2. e5 a6 3. exf6")
    two_pawns_up = MoveText("1. e4 d5 2. exd5 e6 3. dxe6")
    flagged = [("L", True, knight_up), ("L", True, two_pawns_up), ("W", False, knight_up), ("W", True, knight_up)]
    records = [
        game(result, MONDAY_NOON + 400 * index, white=white, ending=Ending.TIME, moves=moves)
        for index, (result, white, moves) in enumerate([*flagged, ("L", True, MoveText("1. Ke2"))])
    ]
    found = section(records).swindles
    assert (found.lost_ahead, found.won_behind) == (1, 1)
    assert [link.url for link in found.examples] == [records[0].url]
    assert found.text.endswith("1 more game could not be replayed.")


def test_time_controls_are_kept_apart_and_advice_is_about_the_current_one():
    bullet = flagging(100, base_s=60, time_class="bullet", moves=MoveText())
    blitz = daily_sessions(["WLWL"] * 30, MONDAY_NOON + 400 * DAY)
    selection = selection_of(bullet + blitz)
    assert [control.label for control in controls(selection.games)] == ["3+0", "1+0"]
    assert [section(bullet + blitz, control).recent.lost_on_time for control in (BLITZ, Control(60, 0))] == [0, 180]
    assert finish(clock_highlights(selection)) == []


def test_the_trend_sets_recent_games_against_earlier_ones():
    records = daily_sessions(["WLWL"] * 20) + flagging(30, MONDAY_NOON + 400 * DAY)
    assert section(records).claims[1].answer == "More of your losses are on time than before."
    assert [row[:2] for row in section(records).tables[-1].rows] == [["2024", "80"], ["2025", "120"]]
    (highlight,) = finish(clock_highlights(selection_of(records)))
    # 50 losses in 100 games, the near end of the extra share of them that are flags, and half a point for each.
    assert highlight.worth == pytest.approx(50 * section(records).claims[0].gap.low * 0.5)


def test_a_rise_in_time_trouble_leads_and_changes_the_advice():
    calm = daily_sessions(["WLWL"] * 20, moves=steady(3, 3))
    records = calm + daily_sessions(["WLWL"] * 30, MONDAY_NOON + 400 * DAY, moves=steady(5.5, 3))
    (highlight,) = finish(clock_highlights(selection_of(records)))
    assert highlight.text.startswith(
        "You ran short in 100% of your recent games, and 0% before. Reach move 20 with 2:00"
    )


def test_too_few_games_give_no_advice_and_no_target():
    found = section(daily_sessions(["WLWL"] * 4, moves=SLOW))
    assert (found.target, found.can_track) == ("It takes more games to set you a target.", False)


def test_a_clear_but_small_gap_is_never_no_sign():
    lead = section(daily_sessions(["WLWL"] * 20, moves=steady(3.2, 3))).claims[2]
    assert (lead.kind, lead.answer) == ("not_found", "Who has more time at move 20? The difference is a small one.")


@pytest.mark.parametrize(("games_a_day", "expected"), [(0.5, 100), (2, 180), (10, 500)])
def test_recent_means_90_days_within_bounds(games_a_day, expected):
    assert recent(MONDAY_NOON + DAY / games_a_day * np.arange(2000)).sum() == expected


def test_a_clock_with_no_verdict_is_a_highlight_only_if_it_decides_many_games():
    slow, even = daily_sessions(["WLWL"] * 20, moves=SLOW), daily_sessions(["WLWL"] * 20, ending=Ending.TIME)
    titles = [[h.title for h in finish(clock_highlights(selection_of(records)))] for records in (slow, even)]
    assert titles == [[], ["flags decide many 3+0 games"]]
