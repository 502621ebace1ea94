"""The list of positions, and what ticked ones become."""

import io
import re

import chess
import chess.pgn
import pytest

from support.blunders import HUNG_QUEEN, hung_queen_as_white, mated_as_black
from support.browsing import filter_of, listed, page_of, source_of, tile_of
from support.engine import scripted, stockfish
from support.games import DAY, MONDAY_NOON, game
from support.reviews import evaluation
from tiltclock._advice.browse.pgn import study_pgn
from tiltclock._advice.mistakes import Mistake
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import MATE_CP
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Side
from tiltclock._worker.ops import browse, listing, review

QUIET = "a3 a6 c3 c6 b3 b6 d3 d6"
CLOCKS = [18000, 18000, 17900, 17500, 17880, 17000, 16000, 9000]
LADDER = "7k/8/8/8/8/8/R7/1R4K1 w - - 0 40"  # 40.Ra7 Kg8 41.Rb8#
HUNG = hung_queen_as_white(40)._replace(moves=MoveText(HUNG_QUEEN, clocks_cs=CLOCKS), increment_s=0)
MATES = [mated_as_black(day) for day in (0, 1, 36)]
ENDING = game("D", MONDAY_NOON + 20 * DAY, moves=MoveText("Ra8 Kxa8 Kg2 Kb8", fen="1k6/8/8/8/8/8/8/R5K1 w - - 0 60"))


@pytest.fixture(scope="module")
def run():
    with stockfish() as engine:
        yield engine


@pytest.fixture(scope="module")
def page(run):
    return page_of([*MATES, HUNG, ENDING], run)


def chapters_in(text):
    stream = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(stream), None))


def test_positions_are_chosen_by_kind_opening_phase_and_date(page):
    first, second, third = (f"{record.id}#5" for record in MATES)
    queen, rook = f"{HUNG.id}#4", f"{ENDING.id}#0"
    assert listed(page) == [queen, third, rook, second, first]
    assert listed(page, kind="mate") == [third, second, first]
    assert listed(page, kind="lost") == [queen, third, second, first]
    assert listed(page, opening="Bishop's Opening as Black", date="January 2024") == [second, first]
    assert listed(page, phase="Endgame") == [rook]
    assert listed(page, date="Since 4 February 2024") == [queen, third]
    assert listed(page, date="On 10 February 2024") == [queen]
    assert listed(page, kind="nonsense") == listed(page, kind="lost/nonsense") == []


def test_the_costliest_can_come_first():
    older, newer = (game("W", MONDAY_NOON + DAY * day, moves=MoveText(QUIET)) for day in (0, 1))
    page = page_of([older, newer])
    for record, fall in ((older, -900), (newer, -200)):
        run_task(listing.scan_game(page, record.id), scripted(record, {3: fall}))
    costliest, newest = (listed(page, kind="none", order=order) for order in ("costliest", "newest"))
    assert costliest == newest[::-1] == [f"{older.id}#2", f"{newer.id}#2"]
    assert listed(page) == []  # neither has a reason


@pytest.mark.parametrize(
    "chosen", [{}, {"kind": "mate"}, {"kind": "lost/hangingPiece"}, {"kind": "repeat"}, {"phase": "Middlegame"}]
)
def test_every_choice_counts_what_it_would_list(page, chosen):
    offered = finish(browse.facets(page, filter_of(**chosen)))
    for name in ("kind", "opening", "phase", "date"):
        assert chosen.get(name, "") in getattr(offered, name)
        for value, label in getattr(offered, name).items():
            assert label.endswith(f" ({len(listed(page, **chosen | {name: value}))})"), label


def test_a_tile_has_the_opponent_and_the_time_and_its_answer_apart(page, run):
    tile = tile_of(page, f"{HUNG.id}#4", run)
    assert (tile.title, tile.kind, tile.spent) == ("3.Qxe5+", "Left a piece hanging", "You took under a second.")
    assert (tile.where, tile.game, tile.ply) == (f"Against {HUNG.black.name}, 10 February 2024", HUNG.id, 4)
    assert tile.question == "White to move. You played 3.Qxe5+. Find better."
    assert re.fullmatch(r"3\.\w+, not 3\.Qxe5\+\. You put your queen on e5.*", tile.answer)
    assert tile_of(page, tile.id, run, kind="fork") is None
    assert tile_of(page, *listed(page, kind="repeat"), run).spent == "Played 3 times."


@pytest.mark.parametrize(("deep", "is_mistake"), [({0: 0, 3: -300}, True), ({0: 0}, False)])
def test_nothing_is_shown_as_a_mistake_until_a_deep_look_confirms_it(deep, is_mistake):
    record = game("W", moves=MoveText(QUIET))
    engine, page = scripted(record, {3: -300}, deep=deep), page_of([record])
    run_task(listing.scan_game(page, record.id), engine)
    (position,) = listed(page, kind="none")
    assert finish(browse.tile(page, position, "none")) is None
    assert (finish(browse.held(page, [position])).tiles, finish(browse.pgn(page, [position]))) == ([], "")

    assert (tile_of(page, position, engine, "none") is not None) == is_mistake
    assert listed(page, kind="none") == [position] * is_mistake
    shown = finish(review.game(page, source_of(record.id))).review
    assert (2 in shown.moments, shown.chances[3] < 30) == (is_mistake, is_mistake)  # its game tells the same story


def test_ticked_positions_count_once_and_only_within_the_filters(page, run):
    ids = [tile_of(page, position, run).id for position in listed(page) + listed(page, kind="repeat")]
    held = finish(browse.held(page, [*ids, "gone#3"]))
    assert ([tile.title for tile in held.tiles], held.chapters) == (["3.Qxe5+", "3...Nf6", "60.Ra8+"], 3)
    assert len(chapters_in(finish(browse.pgn(page, ids)))) == 3
    assert finish(browse.held(page_of([*MATES, HUNG], run, colour="black"), ids[:1])).tiles == []


def test_a_chapter_has_players_date_and_reason_and_ends_on_the_players_move(page, run):
    ids = [position for position in listed(page) if tile_of(page, position, run)]
    chapters = chapters_in(finish(browse.pgn(page, ids)))
    assert len(chapters) == 3
    for chapter in chapters:
        assert (chapter.errors, chapter.end().board().turn) == ([], not chapter.board().turn)
    queen = chapters[0]
    assert {tag: queen.headers[tag] for tag in ("White", "Black", "Date", "Site")} == {
        **{"White": "Subject", "Black": HUNG.black.name, "Date": "2024.02.10", "Site": HUNG.url}
    }
    assert (queen.variations[1].san(), queen.variations[1].nags) == ("Qxe5+", {4})
    assert "You put your queen on e5" in queen.end().comments[0]


def mistake_in(record, evaluation):
    return Mistake("id", evaluation, chess.WHITE, record, MONDAY_NOON)


@pytest.mark.parametrize(("line", "plies"), [("a2a7 h8g8 b1b8", 3), ("a2a7 h8g8", 1)])
def test_a_missed_mate_is_played_out_but_never_ends_on_a_reply(line, plies):
    missed = evaluation(LADDER, "g1g2", line)
    missed = type(missed)(missed.move, missed.before._replace(cp=MATE_CP - 2), missed.after._replace(cp=0))
    (chapter,) = chapters_in(finish(study_pgn([mistake_in(game(), missed)])))
    assert len(list(chapter.mainline_moves())) == plies


def test_the_pgn_fits_one_study_and_a_strange_name_stays_in_its_tag():
    record = game()._replace(black=Side('a\\"]\n[Event "x} 1. e4', 1500))
    text = finish(study_pgn([mistake_in(record, evaluation())] * 70))
    assert len(chapters_in(text)) == len(re.findall(r"^\[Event ", text, re.MULTILINE)) == 64
    assert '[Black "a\\\\\\"] [Event \\"x} 1. e4"]' in text
