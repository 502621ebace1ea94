"""The week's checklist, and the page to hand over."""

from dataclasses import replace

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.blunders import HUNG_QUEEN, hung_queen_as_white, lost, mated_as_black
from support.engine import analysis_of, scanned, stockfish
from support.games import DAY, MONDAY_NOON, game
from support.reviews import reviewed
from support.workspace import on_the_page
from tiltclock._advice.plan.evidence import Evidence
from tiltclock._advice.plan.remedies import REMEDIES, endings_for
from tiltclock._advice.plan.week import apportion, plan
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._report import scan
from tiltclock._sections.calculator.ratings import OwnRating, own_rating
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._worker.ops import plan as ops
from tiltclock._worker.ops import scan as scan_ops


def losing(**causes):
    """Evidence with so many losses to each cause, commonest first."""
    evidence = Evidence([reviewed()])
    vars(evidence)["causes"] = causes
    return evidence


def keys(week):
    return [task.key for task in week.tasks]


@pytest.fixture(scope="module")
def blunderer():
    """Hangs the queen in four games, each a little different, and is mated in the same way in three."""
    quiet = [f"{file}3 {file}6 {HUNG_QUEEN}" for file in "ab"]
    records = [lost(moves, white=True, day=day) for day, moves in enumerate(quiet)]
    records += [hung_queen_as_white(day) for day in (3, 4)] + [mated_as_black(day) for day in (5, 6, 7)]
    with stockfish() as run:
        yield on_the_page(scanned(records, run)), run


def test_the_week_follows_how_the_player_loses(blunderer):
    week = finish(ops.week(blunderer[0], "3.5", []))
    assert (week.headline, week.minutes, week.basis) == ("Stop leaving pieces hanging.", 30, None)
    own, first, second, opening, endings = week.tasks
    assert own.round.kind == "hangingPiece"
    assert (first.url, second.url) == tuple(
        f"https://lichess.org/training/{t}" for t in ("hangingPiece", "defensiveMove")
    )
    assert opening.text == "Repair 3...Nf6, played 3 times"
    assert [
        each.id for each in finish(scan.mistakes(blunderer[0].analysis)).scored(opening.round.ids)
    ] == opening.round.ids
    assert "Lucena" in endings.text
    assert "Left a piece hanging: 4 of 7 scanned losses." in week.reasons


def test_the_opening_to_repair_is_one_that_is_still_played(blunderer):
    records = [*map(hung_queen_as_white, range(6)), *map(mated_as_black, range(400, 403))]
    workspace = on_the_page(scanned(records, blunderer[1]))
    assert finish(scan.repeats(workspace.analysis))[0].games == 6
    assert "repair.3...Nf6" in keys(finish(ops.week(workspace, "7", [])))


def test_more_time_takes_in_more_causes_but_never_the_same_puzzles_twice():
    evidence = losing(mate=9, pawn=8, onTime=5, fork=4, pin=2)
    assert [[key for key in keys(plan(evidence, hours)) if "." in key] for hours in (1.75, 3.5, 7)] == [
        ["first.mate"],
        ["first.mate", "second.onTime"],
        ["first.mate", "second.onTime", "third.fork"],
    ]
    assert plan(losing(pin=2), 7).basis == "A general plan: no one way of losing stands out yet."
    assert plan(Evidence([]), 7).basis == "A general plan, until your games are scanned."


def test_a_ticked_task_keeps_its_place_when_the_evidence_moves():
    evidence = losing(pin=9, fork=8, skewer=3)
    assert keys(plan(evidence, 3.5, ["first.fork"]))[:2] == ["first.fork", "second.pin"]
    assert keys(plan(evidence, 3.5, ["own.skewer"]))[:2] == ["first.skewer", "second.pin"]
    assert keys(plan(evidence, 3.5, ["second.pin"]))[:2] == ["first.fork", "second.pin"]
    assert keys(plan(evidence, 3.5, ["first.nonsense"]))[:2] == ["first.pin", "second.fork"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.floats(0.5, 168), st.lists(st.sampled_from(sorted(REMEDIES)), unique=True, max_size=5))
def test_the_days_add_up_to_the_hours(hours, causes):
    week = plan(losing(**dict.fromkeys(causes, 5)), hours)
    days = sum(task.days for task in week.tasks)
    assert min(task.days for task in week.tasks) >= 1
    assert days <= 7
    assert week.minutes >= 15
    assert days * week.minutes == pytest.approx(60 * hours, abs=3.5)


def test_spare_days_go_by_weight():
    assert (apportion([6, 3, 1], 5), apportion([1, 1, 1], 1), apportion([2, 5], 0)) == ([3, 2, 0], [1, 0, 0], [0, 0])


@pytest.mark.parametrize(("hours", "words"), [("0", "half an hour"), ("0.4", "half an hour"), ("", "Type your hours")])
def test_too_few_hours_get_a_message(hours, words):
    with pytest.raises(InputError, match=words):
        finish(ops.week(on_the_page(analysis_of([game()])), hours, []))


def test_every_cause_that_can_lead_has_a_remedy():
    assert set(REMEDIES) == {cause for cause, naming in CAUSES.items() if naming.headline}


def test_the_rating_is_that_of_the_pool_now_played_however_high():
    blitz = [game(start=MONDAY_NOON + day * DAY, rating=2600 + day) for day in range(3)]
    rapid = game(start=MONDAY_NOON + 5 * DAY, rating=800, time_class="rapid")
    assert own_rating(analysis_of([*blitz, rapid]).selection) == OwnRating(2602, "blitz", False)
    assert own_rating(analysis_of([*blitz, rapid], time_class="rapid").selection).rating == 800
    assert own_rating(analysis_of(blitz, time_class="bullet").selection).rating == 2602
    assert own_rating(analysis_of([game(rated=False)], rated=None).selection) is None
    assert "rating of 2602" in " ".join(finish(ops.week(on_the_page(analysis_of(blitz)), "7", [])).reasons)


def test_endings_suit_the_rating_on_its_own_site():
    ratings = [OwnRating(rating, "blitz", False) for rating in (500, 1100, 1600, 2600)]
    assert len({endings_for(rating) for rating in ratings}) == 4
    assert endings_for(replace(ratings[1], on_lichess=True)) == endings_for(ratings[0])


def test_the_page_has_three_checked_positions_and_keeps_their_answers_apart(blunderer):
    workspace, run = blunderer
    while isinstance(page := finish(ops.handout(workspace, "1.75", "2025-12-22")), str):
        run_task(scan_ops.confirm(workspace, page), run)
    assert [each.title for each in page.positions[:2]] == ["You leave pieces hanging.", "You walk into mates."]
    assert len({each.frame.fen.split()[0] for each in page.positions}) == 3
    assert [week.title for week in page.weeks[::3]] == ["Week 1, from 22 December 2025", "Week 4, from 12 January 2026"]
    assert (
        page.target
        == "By 19 January 2026: weakness 1 decides at most 15 of your next 40 losses (23 at your recent rate)."
    )
    rest = repr(replace(page, positions=[replace(each, answer="") for each in page.positions]))
    for each in page.positions:
        better = each.answer.split()[5].rstrip(".")
        assert chess.Board(each.frame.fen).parse_san(better.rpartition(".")[2])
        assert better not in rest
        assert not each.frame.arrows


def test_the_page_needs_a_scan():
    with pytest.raises(InputError, match="Scan your games first"):
        finish(ops.handout(on_the_page(analysis_of([game()])), "7", "2025-01-01"))


def test_two_tasks_that_are_not_puzzles_are_not_the_same_puzzles():
    assert keys(plan(losing(onTime=9, resignedLevel=8), 3.5))[:2] == ["first.onTime", "second.resignedLevel"]
