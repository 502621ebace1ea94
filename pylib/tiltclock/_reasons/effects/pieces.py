"""Pieces that get to better squares, and the king in an ending."""

from collections.abc import Iterator

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.effects.features import (
    HOME_HALF,
    file_of,
    has_opposition,
    is_ending,
    is_open,
    is_outpost,
    is_passed,
    is_pawn_ending,
    rank_for,
)
from tiltclock._reasons.effects.ply import Effect, Ply

DEEP = 6  # a rank


def knights(ply: Ply) -> Iterator[Effect]:
    if ply.man != chess.KNIGHT or not ply.stays or not 1 < chess.square_file(ply.landed) < 6:
        return
    rank, square = rank_for(ply.colour, ply.landed), chess.square_name(ply.landed)
    moves_on = any(move.from_square == ply.landed for move in ply.line.moves[ply.index + 2 : ply.index + 3])
    if ply.takes or ply.after.is_check() or ply.before.is_check() or moves_on or ply.endangered:
        return
    if HOME_HALF <= rank < 7 and is_outpost(ply.after, ply.landed) and not is_ending(ply.after):
        yield ply.effect("outpost", 0.6 + 0.25 * min(2, rank - HOME_HALF), square=square)
    elif chess.BB_SQUARES[ply.landed] & chess.BB_CENTER:
        yield ply.effect("centralises", 0.45, man="knight")


def rooks(ply: Ply) -> Iterator[Effect]:
    after, file = ply.after, chess.square_file(ply.landed)
    if ply.man != chess.ROOK or ply.is_taken:
        return
    rank = chess.BB_RANKS[chess.square_rank(ply.landed)]
    if rank_for(ply.colour, ply.landed) == 7 != rank_for(ply.colour, ply.start) and ply.stays:
        if (after.pieces_mask(chess.ROOK, ply.colour) & rank).bit_count() > 1:
            yield ply.effect("doubles_rooks", 1.4)
        elif after.pieces_mask(chess.PAWN, after.turn) & rank:
            yield ply.effect("seventh", 1.0)
    elif (
        file != chess.square_file(ply.start) and not ply.takes and is_open(after, file) and after.pawns.bit_count() > 6
    ):
        yield ply.effect("open_file", 0.5, file=file_of(ply.landed))


def entries(ply: Ply) -> Iterator[Effect]:
    """The queen comes deep into the other camp, or the king does in an ending."""
    start, rank = rank_for(ply.colour, ply.start), rank_for(ply.colour, ply.landed)
    if (
        ply.man == chess.QUEEN
        and start < DEEP <= rank
        and ply.stays
        and not (ply.takes or ply.after.is_check())
        and ply.after.pawns.bit_count() > 6
    ):
        yield ply.effect("invades", 0.7)
    elif ply.man == chess.KING and is_ending(ply.after) and not ply.takes:
        if is_pawn_ending(ply.after) and has_opposition(ply.after):
            yield ply.effect("takes_opposition", 2.4)
        elif start < rank > HOME_HALF:
            yield ply.effect("king_in", 1.1)
        elif _off_centre(ply.landed) < _off_centre(ply.start) and not ply.before.is_check():
            yield ply.effect("king_up", 0.6)


def blockades(ply: Ply) -> Iterator[Effect]:
    """In front of a passed pawn, or with a rook behind it."""
    after, rival = ply.after, not ply.colour
    if ply.is_taken or ply.man == chess.PAWN or chess.square_file(ply.start) == chess.square_file(ply.landed):
        return
    for pawn in after.pieces(chess.PAWN, rival) & chess.BB_FILES[chess.square_file(ply.landed)]:
        if rank_for(rival, pawn) <= HOME_HALF or not is_passed(after, pawn):
            continue
        if rank_for(ply.colour, ply.landed) < rank_for(ply.colour, pawn):
            yield ply.effect("stops_passer", 0.8, man=ply.named(pawn))
        elif ply.man == chess.ROOK and pawn in after.attacks(ply.landed):
            yield ply.effect("behind_passer", 0.8, man=ply.named(pawn))


def development(ply: Ply) -> Iterator[Effect]:
    if ply.develops and ply.stays and not (ply.takes or ply.before.is_check() or ply.after.is_check()):
        yield ply.effect("develops", 0.4, man=wording.man(ply.after, ply.landed))


def _off_centre(square: chess.Square) -> int:
    return min(chess.square_manhattan_distance(square, centre) for centre in chess.scan_forward(chess.BB_CENTER))
