"""Passed pawns, pawn breaks and damaged pawns."""

from collections.abc import Iterator

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.effects.features import (
    HOME_HALF,
    file_of,
    has_queen,
    is_doubled,
    is_ending,
    is_isolated,
    is_passed,
    is_shelter,
    king_of,
    rank_for,
    reach,
)
from tiltclock._reasons.effects.ply import Effect, Ply

FAR = 6  # a pawn on this rank is a danger
RUN = 7  # plies


def passers(ply: Ply) -> Iterator[Effect]:
    """A pawn becomes passed, or runs."""
    line, move = ply.line, ply.line.moves[ply.index]
    if ply.man != chess.PAWN or ply.is_taken:
        return
    if move.promotion:
        yield ply.effect("promotes", 3.0, man=chess.piece_name(move.promotion))
    elif ply.stays and is_passed(ply.after, ply.landed):
        square, last = ply.landed, ply.index
        for at in line.moves_by(ply.colour, ply.index + RUN):
            if (
                at > ply.index
                and line.moves[at].from_square == square
                and not line.takes(at)
                and not line.retakes(at + 1)
            ):
                square, last = line.moves[at].to_square, at
        rank, file = rank_for(ply.colour, square), file_of(ply.landed)
        if last > ply.index and rank >= FAR + (last > ply.index + 2 and not is_ending(ply.after)):
            yield ply.effect("runs", 1.8, shown=last + 1 - ply.index, file=file, rest=line.san(last + 1, ply.index + 1))
        elif rank <= HOME_HALF and not is_ending(ply.after):
            return
        elif not is_passed(ply.before, ply.start):
            yield ply.effect("makes_passer", 0.6 + 0.3 * max(0, rank - HOME_HALF), file=file)
        else:
            yield ply.effect("pushes_passer", 0.5 + 0.4 * max(0, rank - HOME_HALF), file=file)


def advances(ply: Ply) -> Iterator[Effect]:
    """A pawn shuts in a bishop, opens a line for a piece, strikes at another pawn, or gains ground."""
    before, after, rival = ply.before, ply.after, not ply.colour
    if ply.man != chess.PAWN or ply.takes or after.is_check() or ply.line.moves[ply.index].promotion:
        return
    if hit := after.attacks(ply.landed) & after.pieces(chess.PAWN, rival):
        yield ply.effect("breaks", 0.6, man=ply.named((hit & chess.BB_CENTER or hit).pop()))
    if ply.is_taken:
        return
    for bishop in after.pieces(chess.BISHOP, rival):
        if (
            ply.landed in before.attacks(bishop)
            and bishop not in after.attacks(ply.landed)
            and ply.stays
            and reach(after, bishop) <= min(3, reach(before, bishop) - 2)
        ):
            yield ply.effect("shuts_in", 0.9, [bishop], man=ply.named(bishop))
    if (
        rank_for(ply.colour, ply.landed) == FAR
        and ply.stays
        and not is_passed(after, ply.landed)
        and not is_ending(after)
    ):
        yield ply.effect("wedge", 0.9)
    is_central = chess.square_file(ply.landed) in (3, 4) and not is_ending(after)
    if is_central and not hit and ply.stays and rank_for(ply.colour, ply.landed) >= HOME_HALF:
        yield ply.effect("takes_centre", 0.45)


def centre_trades(ply: Ply) -> Iterator[Effect]:
    is_central = chess.BB_SQUARES[ply.landed] & chess.BB_CENTER and not ply.line.takes_back(ply.index)
    if (
        ply.man == ply.takes == chess.PAWN
        and is_central
        and ply.is_taken
        and ply.line.mover(ply.index + 1) != chess.PAWN
    ):
        yield ply.effect("trades_pawn", 0.45, shown=2, man=wording.man_on(ply.before, ply.landed))


def damage(ply: Ply) -> Iterator[Effect]:
    """A pawn has to take back, and leaves its king or its neighbours."""
    line, rival = ply.line, not ply.colour
    if (
        not (ply.takes and ply.is_taken and ply.answer)
        or line.mover(ply.index + 1) != chess.PAWN
        or line.retakes(ply.index + 2)
    ):
        return
    board = line.boards[ply.index + 2]
    doubled, isolated = is_doubled(board, rival, ply.landed), is_isolated(board, rival, ply.landed)
    is_away = doubled and abs(chess.square_file(ply.landed) - 3.5) < abs(
        chess.square_file(ply.answer.from_square) - 3.5
    )
    is_cover = is_shelter(ply.after, ply.answer.from_square) and file_of(king_of(board, rival)) not in "de"
    if is_cover and has_queen(line, ply.index + 4) and (is_away or isolated):
        yield ply.effect("breaks_shelter", 1.6, told=2)
    elif doubled and ply.takes != chess.PAWN:
        yield ply.effect(
            "wrecks" if isolated else "doubles", 1.1 if isolated else 0.65, told=2, file=file_of(ply.landed)
        )
    elif isolated and not is_isolated(ply.after, rival, ply.answer.from_square) and not is_passed(board, ply.landed):
        yield ply.effect("isolates", 0.55, told=2, file=file_of(ply.landed))
