"""Threats that the line shows, though it ends before they win anything that can be counted."""

from dataclasses import replace

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.motifs.rays import lined_up
from tiltclock._reasons.positional.features import is_ending, is_slight, newly_attacked, shown
from tiltclock._reasons.reason import Reason, arrow
from tiltclock._reasons.static_exchange import exchange, takings, threat

HORIZON = 8  # plies
SOON = 4  # plies


def piece_taken(lines: MoveLines, *, missed: bool) -> Reason | None:
    """A piece is simply taken, and stays on the board in the other line. Some of it comes back, but not enough."""
    line, other = lines.sides(missed=missed)
    if not (lines.swing and line.moves and other.moves) or line.takes(0) in (None, chess.PAWN):
        return None
    board, square = line.boards[0], line.moves[0].to_square
    home = lines.played.from_square if square == lines.played.to_square and not missed else square
    given = 0 if missed else takings(lines.before, lines.played)
    if exchange(board, line.moves[0]) - given < MIN_GAIN or other.fate(0, home, HORIZON) is not None:
        return None
    if missed and square == lines.played.to_square:
        return None
    found = shown("piece_taken", line, 0, line.at_rest(1), missed=missed, front=wording.man_on(board, square))
    return replace(found, piece=wording.man(board, square))


def pinned_attacked(lines: MoveLines, *, missed: bool) -> Reason | None:
    """A piece that is pinned to the king or the queen is attacked again, and cannot be held."""
    line, other = lines.sides(missed=missed)
    if not _is_new(line, other):
        return None
    board, landed = line.boards[1], line.moves[0].to_square
    for pinner, front, back in lined_up(board, line.attacker):
        is_hit = pinner != landed and front in board.attacks(landed) and front in newly_attacked(line, 0)
        if is_hit and board.piece_type_at(back) in (chess.QUEEN, chess.KING):
            men = {"front": wording.man_on(board, front), "back": wording.man(board, back)}
            found = shown("pinned_attacked", line, 0, 1, missed=missed, **men)
            return replace(found, arrows=(arrow(landed, front), arrow(pinner, back)), arrows_at=1)
    return None


def double_attack(lines: MoveLines, *, missed: bool) -> Reason | None:
    """One move attacks two pieces, or a piece and the king, and one of them falls."""
    line, other = lines.sides(missed=missed)
    if not _is_new(line, other) or not (doomed := _doomed(line)):
        return None
    board = line.boards[1]
    king = [*board.pieces(chess.KING, board.turn)] * board.is_check()
    second = next((square for square in [*king, *newly_attacked(line, 0)] if square != doomed[0]), None)
    if second is None:
        return None
    men = {"front": wording.man_on(board, second), "back": wording.man_on(board, doomed[0])}
    return shown("double_attack", line, 0, 1, missed=missed, **men)


def chased(lines: MoveLines, *, missed: bool) -> Reason | None:
    """One piece is made to run twice, as none is in the other line."""
    line, other = lines.sides(missed=missed)
    index = _second_flight(line, not line.attacker)
    if index is None or not other.moves or _second_flight(other, not line.attacker):
        return None
    man = wording.man(line.boards[index], line.moves[index].from_square)
    return shown("chased", line, index - 3, index + 1, missed=missed, front=man)


def pawn_left(lines: MoveLines) -> Reason | None:
    """A pawn that was under attack is taken for nothing at first, and the better move would have kept it."""
    line, before = lines.reply, lines.before
    if not line.moves or not lines.instead.moves or line.takes(0) != chess.PAWN or before.is_capture(lines.played):
        return None
    square = line.moves[0].to_square
    if (
        not (is_slight(lines) or is_ending(before))
        or before.color_at(square) != lines.player
        or not threat(before, square)
    ):
        return None
    if line.retakes(1) or exchange(lines.after, line.moves[0]) <= 0:
        return None
    if lines.instead.fate(0, square, HORIZON) is not None:
        return None
    return replace(shown("pawn_left", line, 0, 1, front=wording.man_on(before, square)), piece="pawn")


def _is_new(line: Line, other: Line) -> bool:
    """Whether the first move is more than a trade, and is not soon played in the other line as well."""
    return bool(line.moves and other.moves) and not line.retakes(1) and line.moves[0] not in other.moves[:SOON]


def _doomed(line: Line) -> list[chess.Square]:
    """Those of the first move's targets that are later taken at a profit."""
    falls = ((square, line.fate(1, square, HORIZON)) for square in newly_attacked(line, 0))
    return [square for square, at in falls if at is not None and exchange(line.boards[at], line.moves[at]) > 0]


def _second_flight(line: Line, colour: chess.Color) -> int | None:
    """The index of the first move by which a piece runs for the second time running."""
    flights = [index for index in line.moves_by(colour, HORIZON - 2) if index and _is_flight(line, index)]
    again = (at for at in flights if at - 2 in flights and line.moves[at - 2].to_square == line.moves[at].from_square)
    return next(again, None)


def _is_flight(line: Line, index: int) -> bool:
    """Whether a piece steps away from the attack of the quiet move before."""
    board, square = line.boards[index], line.moves[index].from_square
    if line.takes(index - 1) or line.takes(index) or line.mover(index) == chess.KING:
        return False
    return square in board.attacks(line.moves[index - 1].to_square) and threat(board, square) >= MIN_GAIN
