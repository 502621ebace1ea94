"""A game with its marks, comments and variations, as PGN that a Lichess study imports."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

import chess
import chess.pgn

from tiltclock._advice.analysis.lines import Score
from tiltclock._advice.analysis.position import legal_move
from tiltclock._board.notation import read_fen
from tiltclock._engine.search import mate_in
from tiltclock._review.thresholds import Mark

NAGS: dict[Mark | None, int] = {
    "great": chess.pgn.NAG_GOOD_MOVE,
    "inaccuracy": chess.pgn.NAG_DUBIOUS_MOVE,
    "mistake": chess.pgn.NAG_MISTAKE,
    "blunder": chess.pgn.NAG_BLUNDER,
}
_OF_THE_START = ("FEN", "SetUp", "Variant")  # these tags follow from the position


class AnnotatedMove(TypedDict):
    """A move, with whatever is known of it. The page's board takes its main line in this form too."""

    uci: str
    mark: NotRequired[Mark | None]
    score: NotRequired[Score | None]  # after it: `score_of(cp)`
    clock_s: NotRequired[float | None]  # the mover's, after it
    comment: NotRequired[str | None]
    better: NotRequired[Sequence[str]]  # a line in its place, in UCI


def annotated_pgn(
    tags: Mapping[str, str | None],
    start: str,
    main_line: Sequence[AnnotatedMove],
    variations: Sequence[Sequence[AnnotatedMove]] = (),
    comment: str = "",
) -> str:
    """`start` is a FEN, or "" for the usual position. Each variation runs from there, and shares what it can."""
    board = read_fen(start or chess.STARTING_FEN)
    game = new_game(tags, board)
    game.comments = [comment] if comment else []
    nodes = _add_line(game, board.copy(), main_line)
    end = nodes[-1] if nodes else None
    for node, move in zip(nodes, main_line, strict=True):
        if better := move.get("better"):
            _add_line(node.parent, node.parent.board(), [{"uci": uci} for uci in better], end)
    for line in variations:
        _add_line(game, board.copy(), line, end)
    return f"{game}\n"


def new_game(tags: Mapping[str, str | None], start: chess.Board) -> chess.pgn.Game:
    """A tag whose name has anything but letters is left out, because Lichess refuses the game for it."""
    game = chess.pgn.Game()
    game.setup(start)
    for name, value in tags.items():
        if value and name.isascii() and name.isalpha() and name not in _OF_THE_START:
            game.headers[name] = " ".join(value.split())
    return game


def _add_line(
    node: chess.pgn.GameNode, board: chess.Board, line: Sequence[AnnotatedMove], end: chess.pgn.GameNode | None = None
) -> list[chess.pgn.ChildNode]:
    """A line that goes on from the game's `end` repeats the last move, or it would pass for part of the game."""
    nodes = []
    for annotated in line:
        move = legal_move(board, annotated["uci"])
        child = next((each for each in node.variations if each.move == move and each is not end), None)
        if child is None:
            child = node.add_variation(move)
            _annotate(child, annotated)
        nodes.append(node := child)
        board.push(move)
    return nodes


def _annotate(node: chess.pgn.ChildNode, move: AnnotatedMove) -> None:
    if nag := NAGS.get(move.get("mark")):
        node.nags.add(nag)
    if comment := " ".join(filter(None, [move.get("comment"), _eval_command(move.get("score"))])):
        node.comments = [comment]
    if (clock_s := move.get("clock_s")) is not None:
        node.set_clock(clock_s)


def _eval_command(score: Score | None) -> str:
    """Mate on the board has none."""
    if score is None:
        return ""
    for colour, sign in ((chess.WHITE, ""), (chess.BLACK, "-")):
        if (moves := mate_in(score["cp"], colour)) is not None:
            return f"[%eval #{sign}{moves}]" if moves else ""
    return f"[%eval {score['cp'] / 100:.2f}]"
