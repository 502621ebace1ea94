"""Even trades that suit the other side."""

import chess

from tiltclock._board.replay import material_lead
from tiltclock._reasons import wording
from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.positional.features import is_slight, queens_come_off, shown
from tiltclock._reasons.reason import Reason

HORIZON = 7  # plies


def queens_traded(lines: MoveLines) -> Reason | None:
    """The queens come off, which suits the side that is ahead, or that was under pressure."""
    line, swing = lines.reply, lines.swing
    plies = queens_come_off(line, 3 if line.victims[:1] == [lines.played.to_square] else 2)
    if not plies or lines.before.queens.bit_count() != 2 or queens_come_off(lines.instead, HORIZON):
        return None
    if material_lead(line.boards[line.at_rest(plies)], lines.player) < 0:
        return shown("traded_behind", line, plies - 1, line.at_rest(plies))
    if swing and swing.after in ("worse", "lost"):
        return shown("worse_ending", line, plies - 1, line.at_rest(plies))
    if swing and swing.after == "level" != swing.before:
        return shown("level_ending", line, plies - 1, line.at_rest(plies))
    return None


def traded_behind(lines: MoveLines) -> Reason | None:
    """The player trades a piece while well behind in material, and the better line keeps them all."""
    if not _is_piece_trade(lines) or material_lead(lines.before, lines.player) > -MIN_GAIN:
        return None
    if any(lines.instead.takes(index) not in (None, chess.PAWN) for index in range(min(4, len(lines.instead)))):
        return None
    return shown("piece_traded", lines.reply, 0, 1)


def bishop_pair(lines: MoveLines) -> Reason | None:
    """One of two bishops is given for a knight, and the other side keeps both."""
    line, player = lines.reply, lines.player
    if not _is_piece_trade(lines) or not is_slight(lines) or line.takes(0) != chess.BISHOP:
        return None
    boards = [lines.before, *lines.instead.boards[: HORIZON + 1]]
    if not _has_pair(line.boards[1], not player) or not all(_has_pair(board, player) for board in boards):
        return None
    return shown("bishop_pair", line, 0, 1)


def pressure_released(lines: MoveLines) -> Reason | None:
    """The side that is on top trades a piece of its own accord, and the better line keeps that piece."""
    swing, square = lines.swing, lines.played.from_square
    if not swing or swing.before not in ("better", "winning") or not _is_piece_trade(lines):
        return None
    if lines.instead.fate(0, square, 4) is not None or material_lead(lines.before, lines.player) >= MIN_GAIN:
        return None
    return shown("pressure_released", lines.reply, 0, 1, front=wording.man(lines.before, square))


def _is_piece_trade(lines: MoveLines) -> bool:
    """Whether the move takes a piece and is taken back, and that is all, with no loss to either side."""
    line = lines.reply
    if not lines.instead.moves or line.victims[:1] != [lines.played.to_square] or line.retakes(1):
        return False
    return line.takes(0) != chess.PAWN and line.lost_since(lines.before, 1) == 0


def _has_pair(board: chess.Board, colour: chess.Color) -> bool:
    return board.pieces_mask(chess.BISHOP, colour).bit_count() > 1
