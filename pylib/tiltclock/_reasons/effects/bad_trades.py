"""What is wrong with a capture that is taken back, though no material is lost."""

from collections.abc import Iterator

import chess

from tiltclock._board.replay import material_lead
from tiltclock._reasons import wording
from tiltclock._reasons.effects.features import (
    file_of,
    has_pair,
    has_queen,
    is_doubled,
    is_ending,
    is_isolated,
    is_pawn_ending,
    king_of,
    queens_come_off,
    reach,
)
from tiltclock._reasons.effects.ply import SOON, Effect, fault
from tiltclock._reasons.line import MoveLines
from tiltclock._reasons.material import material_exchange
from tiltclock._reasons.motifs.attacks import MIN_GAIN

HORIZON = 7  # plies
ACTIVE = 6  # squares that a knight or a bishop bears on
MINOR = {chess.KNIGHT, chess.BISHOP}


def _is_by_choice(lines: MoveLines) -> bool:
    """Whether the trade is even, and the better move does not take the same man."""
    return not lines.reply.lost_since(lines.before, _left(lines)[1]) and lines.instead.victims[:1] != [
        lines.played.to_square
    ]


def _left(lines: MoveLines) -> tuple[chess.Board, int]:
    """The board once the trade is over, and after how many plies of the reply."""
    line = lines.reply
    plies = line.at_rest(1) if line.takes_back(0) and not line.won(1) else line.gone_quiet(1)
    return lines.reply.boards[plies], plies


def _two_for_rook(lines: MoveLines) -> Iterator[Effect]:
    plies = _left(lines)[1]
    lost, won = material_exchange(lines.reply, plies, lines.before) or ([], [])
    if len(lost) == 2 and set(lost) <= MINOR and won == [chess.ROOK, chess.PAWN]:
        yield fault("two_for_rook", 3, plies, moves=lines.reply.san(plies))


def _ending(lines: MoveLines) -> Iterator[Effect]:
    """The last pieces go, and with them the game or the win; or the side that is ahead runs short of pawns."""
    (board, plies), after = _left(lines), lines.swing.after if lines.swing else "worse"
    if not _is_by_choice(lines):
        return
    is_short = len(board.pieces(chess.PAWN, lines.player)) <= 2
    if is_pawn_ending(board) and not is_pawn_ending(lines.before) and after not in ("better", "winning"):
        yield fault({"lost": "lost_ending", "level": "drawn_ending"}.get(after, "bad_ending"), 3, plies)
    elif (
        lines.reply.takes(0) == chess.PAWN and is_ending(board) and is_short and material_lead(board, lines.player) > 0
    ):
        yield fault("pawns_traded", 0.9, plies)


def _queens(lines: MoveLines) -> Iterator[Effect]:
    (board, plies), other, player = _left(lines), lines.instead, lines.player
    if (
        lines.reply.takes(0) != chess.QUEEN
        or board.queens
        or queens_come_off(other, HORIZON)
        or not _is_by_choice(lines)
    ):
        return
    checks = [at for at in other.checks_by(player, HORIZON) if not other.retakes(at + 1)]
    if chess.square_distance(lines.played.from_square, king_of(board, not player)) <= 2 or len(checks) > 1:
        yield fault("attack_traded", 2.2, plies)
    elif material_lead(board, player) < 0:
        yield fault("traded_behind", 1.2, plies, men="queens")
    else:
        yield fault("queens_traded", 0.8, plies)


def _pieces(lines: MoveLines) -> Iterator[Effect]:
    """The better line keeps the piece, and the player is behind, has the bishop pair, or is pressing."""
    (board, plies), before, start, player = _left(lines), lines.before, lines.played.from_square, lines.player
    kinds, lead = (lines.whole.takes(0), lines.reply.takes(0)), material_lead(board, player)
    is_kept = lines.instead.moves and lines.instead.fate(0, start, SOON) is None
    if kinds[1] in (chess.PAWN, chess.QUEEN) or not is_kept or not _is_by_choice(lines):
        return
    if lead <= -MIN_GAIN:
        yield fault("traded_behind", 0.9, plies, men="pieces")
    elif set(kinds) <= MINOR and reach(before, start) >= max(ACTIVE, 2 * reach(before, lines.played.to_square)):
        yield fault("good_for_bad", 0.8, plies, man=wording.man(before, start))
    elif kinds == (chess.KNIGHT, chess.BISHOP) and has_pair(before, player) and has_pair(board, not player):
        yield fault("pair_given", 0.7, plies)
    elif lines.swing and lines.swing.before in ("better", "winning") and lead < MIN_GAIN:
        yield fault("pressure_released", 0.7, plies, man=wording.man(before, start))


def _pawn_takes_back(lines: MoveLines) -> Iterator[Effect]:
    """It uncovers a rook on a file where the player has none, or is no longer doubled or isolated."""
    line, board, rival = lines.reply, lines.reply.boards[1], not lines.player
    start, landed = line.moves[0].from_square, line.moves[0].to_square
    is_even = _is_by_choice(lines)
    if line.mover(0) != chess.PAWN or lines.instead.victims[:1] == [landed]:
        return
    file = chess.BB_FILES[chess.square_file(start)]
    own = board.occupied_co[rival] & file
    if own & board.rooks and not own & board.pawns and not board.rooks & file & ~own:
        is_by_king = abs(chess.square_file(start) - chess.square_file(king_of(board, lines.player))) <= 1
        if is_by_king and has_queen(line, SOON):
            yield fault("king_file_opened", 1.6, 1, file=file_of(start))
        elif is_even:
            yield fault("file_opened", 0.6, 1, file=file_of(start))
    flaws = is_doubled, is_isolated
    if (
        is_even
        and any(has(lines.before, rival, start) for has in flaws)
        and not any(has(board, rival, landed) for has in flaws)
    ):
        yield fault("pawns_mended", 0.85, 1)


OF_ANY_EXCHANGE = _two_for_rook, _ending
OF_A_CAPTURE = _queens, _pieces, _pawn_takes_back
