"""The list of positions, what ticked ones become, the list of games and the viewer."""

import io
import re

import chess
import chess.pgn
import pytest

from support.blunders import HUNG_QUEEN, hung_queen_as_white, lost, mated_as_black
from support.browsing import filter_of, listed, page_of, studied, tile_of
from support.engine import scripted, stockfish
from support.games import DAY, MONDAY_NOON, game
from support.reviews import evaluation
from tiltclock._advice.browse.pgn import study_pgn
from tiltclock._advice.mistakes import Mistake
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._engine.queue import run_task
from tiltclock._engine.search import MATE_CP
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Side
from tiltclock._worker.ops import browse

QUIET = "a3 a6 b3 b6 c3 c6 d3 d6"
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
        run_task(browse.study(page, record.id), scripted(record, {3: fall}))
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
    run_task(browse.study(page, record.id), engine)
    (position,) = listed(page, kind="none")
    assert finish(browse.tile(page, position, "none")) is None
    assert (finish(browse.held(page, [position])).tiles, finish(browse.pgn(page, [position]))) == ([], "")
    assert finish(browse.game(page, record.id)).moments == []

    shown = studied(page, record.id, engine)
    assert [moment.mistake for moment in shown.moments] == listed(page, kind="none") == [position] * is_mistake
    assert (tile_of(page, position, engine, "none") is not None) == is_mistake
    assert (shown.steps[3].chances < 30) == is_mistake  # the graph tells the same story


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


@pytest.mark.parametrize("white", [True, False])
def test_a_game_opens_unscanned_and_then_gets_its_graph_and_key_moments(run, white):
    record = lost(HUNG_QUEEN, white=white)._replace(moves=HUNG.moves, increment_s=0)
    page = page_of([record])
    bare = finish(browse.game(page, record.id))
    assert [step.frame.label for step in bare.steps[:3]] == ["Start", "1.e4", "1...e5"]
    assert (bare.is_done, bare.moments, {step.chances for step in bare.steps}) == (False, [], {None})
    assert bare.steps[4].clocks == ("2:59", "2:55")[:: 1 if white else -1]
    assert [step.spent for step in bare.steps[2:5]] == ["", "It took 1 second.", "It took 5 seconds."]
    holed = record._replace(moves=MoveText(HUNG_QUEEN, clocks_cs=CLOCKS[:7]))
    *known, last = finish(browse.game(page_of([holed]), record.id)).steps
    assert (known, last.spent, last.clocks_s) == (bare.steps[:-1], "", None)

    shown = studied(page, record.id, run)
    (moment,) = shown.moments
    assert (moment.ply, moment.title, moment.own) == (4, "3.Qxe5+??", white)
    assert moment.text.endswith("This decided the game." if white else "You found 3...Nxe5.")
    assert shown.steps[5].assessment == ("You are lost." if white else "You are winning.")


def test_a_game_outside_the_filters_opens_with_nothing_to_practise(run):
    page = page_of([HUNG, MATES[0]], colour="black")
    assert [(moment.title, moment.mistake) for moment in studied(page, HUNG.id, run).moments] == [("3.Qxe5+??", None)]
    with pytest.raises(InputError, match="not among those on the page"):
        finish(browse.game(page, "https://lichess.org/nobodys"))


def test_a_repeat_is_a_key_moment_of_each_game_that_has_it(run):
    records = [lost("e4 e5 Bc4 Nc6 Qh5 Nf6 Qf3 d6", white=False, day=day) for day in range(3)]
    first = studied(page_of(records, run), records[0].id, run).moments[0]
    assert (first.title, "You have played it 3 times" in first.text) == ("3...Nf6??", True)


@pytest.mark.parametrize(
    ("fields", "positions", "note"),
    [
        ({"moves": MoveText("")}, 0, "without its moves"),
        ({"moves": MoveText("e4 e5 Ke3 d5")}, 3, "illegal move"),
        ({"moves": MoveText("e4", fen="nonsense")}, 0, "illegal move or position"),
        ({"moves": MoveText("e4 e5", clocks_cs=[100])}, 3, "too short"),
        ({"moves": MoveText(QUIET), "variant": "chess960"}, 9, "Only standard chess"),
        ({"moves": MoveText("e4 d5 exd5 Qxd5 P@e4"), "variant": "crazyhouse"}, 0, "cannot be shown"),
    ],
)
def test_a_game_that_cannot_be_scanned_shows_what_it_has_and_says_why(fields, positions, note):
    record = game(**fields)
    shown = studied(page_of([record, game(start=MONDAY_NOON + DAY)]), record.id, run=None)
    assert (len(shown.steps), note in shown.note) == (positions, True)
