"""Attacks on the king, and getting one's own away."""

from collections.abc import Iterator

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.effects.features import CROWD, HOME_HALF, has_queen, is_shelter, king_of, near_king, rank_for
from tiltclock._reasons.effects.ply import Effect, Ply
from tiltclock._reasons.forcing import is_forcing
from tiltclock._reasons.static_exchange import exchange, mate_threat


def mate_threats(ply: Ply) -> Iterator[Effect]:
    if not ply.is_taken and (mate := mate_threat(ply.after)):
        yield ply.effect("threatens_mate", 1.4, threatens=[mate], mate=wording.threatened_move(ply.after, mate))


def checks(ply: Ply) -> Iterator[Effect]:
    """The first of several, or one that makes the king move."""
    line, after, answer = ply.line, ply.after, ply.answer
    if not after.is_check() or ply.is_taken or not answer:
        return
    is_king_move, is_dangerous = answer.from_square == king_of(after, after.turn), has_queen(line, ply.index + 4)
    more = [at for at in line.checks_by(ply.colour, ply.index + 3) if at > ply.index and not line.retakes(at + 1)]
    if is_king_move and after.has_castling_rights(after.turn):
        yield ply.effect("stops_castling", 1.3 if is_dangerous else 0.5, shown=2)
    elif more and is_dangerous:
        yield ply.effect("hunts_king", 1.4, shown=more[0] + 1 - ply.index, rest=line.san(more[0] + 1, ply.index + 1))
    elif ply.landed not in after.checkers() and not ply.before.is_castling(line.moves[ply.index]):
        yield ply.effect("discovered_check", 1.0, shown=max(2, line.gone_quiet(ply.index + 1) - ply.index))
    elif is_king_move:
        is_back = rank_for(after.turn, answer.to_square) < rank_for(after.turn, answer.from_square)
        name = "drives_king_back" if is_back else "drives_king"
        yield ply.effect(name, 0.8 if is_dangerous or is_back else 0.6, shown=2)


def sacrifices(ply: Ply) -> Iterator[Effect]:
    """A piece is given up beside the king, and a check follows."""
    line = ply.line
    if not (ply.takes and ply.is_taken) or chess.square_distance(ply.landed, king_of(ply.before, not ply.colour)) > 2:
        return
    if (
        line.takes_back(ply.index)
        or line.lost_since(ply.before, ply.index + 2) >= 0
        or exchange(ply.before, line.moves[ply.index]) >= 0
    ):
        return
    last = next((at for at in range(ply.index + 2, len(line), 2) if not is_forcing(line, at)), len(line)) - 1
    if any(at > ply.index for at in line.checks_by(ply.colour, ply.index + 5)):
        first_check = next(at for at in line.checks_by(ply.colour, len(line)) if at > ply.index)
        rest = line.at_rest(max(first_check + 1, min(last, ply.index + 7)))
        name = "combines" if line.won(rest) > 0 else "sacrifices"
        yield ply.effect(name, 2.0, shown=rest - ply.index, rest=line.san(rest, ply.index + 1))


def storms(ply: Ply) -> Iterator[Effect]:
    """A pawn strikes at one of those before the king, or sets out to."""
    after, line = ply.after, ply.line
    if ply.man != chess.PAWN or ply.takes or not has_queen(line, ply.index + 4):
        return
    if any(is_shelter(after, square) for square in after.attacks(ply.landed) & after.pieces(chess.PAWN, after.turn)):
        traded = next(
            (
                at
                for at in range(ply.index + 1, min(len(line), ply.index + 3))
                if line.takes(at) == chess.PAWN == line.mover(at)
                and ply.landed in (line.victims[at], line.moves[at].from_square)
            ),
            None,
        )
        rest = line.at_rest(traded + 1) if traded else 0
        if rest:
            yield ply.effect("storms_open", 1.3, shown=rest - ply.index, rest=line.san(rest, ply.index + 1))
        else:
            yield ply.effect("storms", 1.0)
    elif _is_storming(ply) and any(
        _is_storming(Ply(line, at)) for at in line.attacks() if ply.index < at <= ply.index + 4
    ):
        yield ply.effect("starts_storm", 0.9)


def _is_storming(ply: Ply) -> bool:
    king = king_of(ply.after, not ply.colour)
    is_on_wing = (
        chess.square_file(king) not in (3, 4) and abs(chess.square_file(king) - chess.square_file(ply.landed)) <= 1
    )
    return ply.man == chess.PAWN and is_on_wing and rank_for(ply.colour, ply.landed) >= 4


def reinforcements(ply: Ply) -> Iterator[Effect]:
    """One more piece comes to bear on the squares round the king."""
    if (
        ply.man in (chess.PAWN, chess.KING)
        or not ply.stays
        or not has_queen(ply.line, ply.index + 4)
        or ply.after.is_check()
    ):
        return
    near = near_king(ply.after, not ply.colour)
    ring = chess.BB_KING_ATTACKS[king_of(ply.after, not ply.colour)]
    is_queen_near = any(ply.after.attacks_mask(queen) & ring for queen in ply.after.pieces(chess.QUEEN, ply.colour))
    is_forward = rank_for(ply.colour, ply.landed) >= HOME_HALF or ply.man == chess.ROOK
    if (
        near > max(1, near_king(ply.before, not ply.colour))
        and (is_queen_near or near >= CROWD)
        and is_forward
        and not ply.takes
    ):
        yield ply.effect("joins_attack", 1.0 if near >= CROWD else 0.6, man=wording.man(ply.after, ply.landed))


def castling(ply: Ply) -> Iterator[Effect]:
    """The mover castles, or the other king is made to take back, or cannot cross its bishop's square."""
    rival, line = not ply.colour, ply.line
    if ply.after.has_castling_rights(rival) and has_queen(line, ply.index + 4) and not ply.before.is_check():
        crossing = king_of(ply.after, rival) + 1
        if ply.is_taken and line.mover(ply.index + 1) == chess.KING and not line.retakes(ply.index + 2):
            yield ply.effect("draws_king", 1.1, told=2)
        elif ply.stays and ply.after.has_kingside_castling_rights(rival) and not ply.after.piece_at(crossing):
            is_new = crossing in ply.after.attacks(ply.landed) and not ply.before.is_attacked_by(ply.colour, crossing)
            if is_new and not ply.after.is_check():
                yield ply.effect("holds_king", 1.0)
    if ply.before.is_castling(ply.line.moves[ply.index]) and not ply.after.is_check():
        yield ply.effect("castles", 0.6 if ply.after.queens else 0.3)
