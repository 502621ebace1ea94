"""What is wrong with a move in itself, next to the better one. Trades are in `bad_trades.py`."""

from collections.abc import Callable, Iterator

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.effects import bad_trades
from tiltclock._reasons.effects.features import (
    CROWD,
    file_of,
    has_queen,
    is_doubled,
    is_isolated,
    is_open,
    is_outpost,
    is_shelter,
    king_of,
    near_king,
    passes_through,
    rank_for,
    reach,
)
from tiltclock._reasons.effects.ply import SOON, Effect, fault
from tiltclock._reasons.line import Line, MoveLines

MIDDLE = chess.BB_FILE_C | chess.BB_FILE_D | chess.BB_FILE_E | chess.BB_FILE_F


def faults(lines: MoveLines) -> Iterator[Effect]:
    detectors: tuple[Callable[[MoveLines], Iterator[Effect]], ...]
    if lines.reply.moves and lines.reply.takes(0):
        yield from (each for detect in bad_trades.OF_ANY_EXCHANGE for each in detect(lines))
    if lines.reply.moves and lines.reply.takes_back(0):
        detectors = *bad_trades.OF_A_CAPTURE, _loosened_shelter, _centre_opened
    elif lines.whole.mover(0) == chess.PAWN:
        detectors = _early_promotion, _loosened_shelter, _centre_opened, _hole, _wrong_pawn, _shut_in_bishop
    elif lines.whole.mover(0) == chess.KING:
        detectors = (_exposed_king,)
    elif lines.instead.moves and not (lines.whole.takes(0) or lines.before.is_check() or lines.whole.retakes(1)):
        detectors = _blocked_pawn, _passive_piece
    else:
        return
    for detect in detectors:
        yield from detect(lines)


def cause_of(lines: MoveLines, effect: Effect) -> Effect | None:
    """How the mistake made this effect of the reply possible. It weighs nothing itself."""
    before, after, move, reply = lines.before, lines.after, lines.played, lines.reply.moves[0]
    if effect.role in ("routine", "lasting") or reply.to_square == move.to_square:
        return None
    if passes_through(reply.from_square, reply.to_square, move.from_square):
        return fault("unblocks", 0, man=wording.man(after, reply.from_square))
    dropped = before.attacks(move.from_square) - after.attacks(move.to_square) - chess.BB_SQUARES[move.to_square]
    for square in (reply.to_square, *(() if effect.phrase.kind == "pin" else effect.targets)):
        if (
            square in dropped
            and after.piece_type_at(square) not in (None, chess.KING)
            and not after.is_attacked_by(lines.player, square)
        ):
            return fault("unguards", 0, man=wording.man_on(after, square))
    return None


def _early_promotion(lines: MoveLines) -> Iterator[Effect]:
    if lines.played.promotion and lines.whole.retakes(1):
        yield fault("promoted_too_soon", 3, lines.reply.at_rest(1), first=lines.reply.san(1))


def _loosened_shelter(lines: MoveLines) -> Iterator[Effect]:
    """A pawn leaves its king, as it need not, and the other side soon makes use of that."""
    before, line = lines.before, lines.reply
    if not is_shelter(before, lines.played.from_square) or not has_queen(line, SOON):
        return
    is_needed = any(is_shelter(before, move.from_square) for move in lines.instead.moves[:1])
    if not is_needed and any(_uses_gap(lines, index) for index in line.attacks()[:3]):
        yield fault("shelter_loosened", 1.0)
    elif not is_needed and lines.swing and _is_lunge(lines.played):
        yield fault("shelter_loosened", 0.7)


def _is_lunge(move: chess.Move) -> bool:
    return file_of(move.from_square) in "bg" and chess.square_distance(move.from_square, move.to_square) == 2


def _uses_gap(lines: MoveLines, index: int) -> bool:
    """Whether a move checks through the gap, lands where the pawn guarded, strikes at it, or joins a crowd."""
    line, pawn, king = lines.reply, lines.played, king_of(lines.after, lines.player)
    board, landed = line.boards[index + 1], line.moves[index].to_square
    is_beside = abs(chess.square_file(landed) - chess.square_file(pawn.to_square)) == 1
    return (
        any(passes_through(checker, king, pawn.from_square) for checker in board.checkers())
        or landed in (pawn.from_square, *lines.before.attacks(pawn.from_square))
        or (line.mover(index) == chess.PAWN and is_beside and chess.square_distance(landed, pawn.to_square) <= 2)
        or (line.takes(index) == chess.PAWN and chess.square_distance(landed, king) <= 2)
        or near_king(board, lines.player) >= CROWD
    )


def _centre_opened(lines: MoveLines) -> Iterator[Effect]:
    """A trade of pawns opens the middle file on which the king stands, and a rook or the queen soon comes to it."""
    line, file = lines.reply, chess.square_file(king_of(lines.after, lines.player))
    if file not in (3, 4) or lines.whole.mover(0) != chess.PAWN or not lines.whole.takes(0):
        return
    if is_open(lines.before, file) or any(is_open(board, file) for board in lines.instead.boards[:SOON]):
        return
    for index in line.attacks()[:3]:
        board, square = line.boards[index + 1], line.moves[index].to_square
        is_used = line.mover(index) in (chess.ROOK, chess.QUEEN) and chess.square_file(square) == file
        if is_used and is_open(board, file) and board.is_check() and has_queen(line, index + SOON):
            yield fault("centre_opened", 1.3, index + 1, file=file_of(square))


def _hole(lines: MoveLines) -> Iterator[Effect]:
    """A knight soon comes to a square that the pawn has passed, and that no other can cover."""
    line, pawn, player = lines.reply, lines.played, lines.player
    for index in line.attacks()[:3]:
        square = line.moves[index].to_square
        is_beside = abs(chess.square_file(square) - chess.square_file(pawn.from_square)) == 1
        is_passed = rank_for(player, pawn.from_square) < rank_for(player, square) <= rank_for(player, pawn.to_square)
        is_knight = line.mover(index) == chess.KNIGHT and not line.retakes(index + 1)
        if is_beside and is_passed and is_knight and is_outpost(line.boards[index + 1], square):
            yield fault("square_given", 0.9, index + 1, square=chess.square_name(square))


def _wrong_pawn(lines: MoveLines) -> Iterator[Effect]:
    """The better move takes the same man with a piece."""
    other = lines.instead
    if lines.whole.takes(0) and other.victims[:1] == lines.whole.victims[:1] and other.mover(0) != chess.PAWN:
        for flaw, has_it in (("doubled", is_doubled), ("isolated", is_isolated)):
            if has_it(lines.after, lines.player, lines.played.to_square):
                yield fault("wrong_pawn", 0.9, flaw=flaw)


def _shut_in_bishop(lines: MoveLines) -> Iterator[Effect]:
    before, after = lines.before, lines.after
    for bishop in after.pieces(chess.BISHOP, lines.player):
        if reach(after, bishop) <= min(2, reach(before, bishop) - 3):
            yield fault("bishop_blocked", 0.65, man=wording.man_on(after, bishop))


def _exposed_king(lines: MoveLines) -> Iterator[Effect]:
    """It castles towards the other side's pieces, gives up castling, or walks up the middle, with queens on."""
    before, move, player = lines.before, lines.played, lines.player
    if not has_queen(lines.reply, SOON) or before.is_check() or _walks(lines.instead):
        return
    is_up = rank_for(player, move.to_square) > rank_for(player, move.from_square)
    pieces = (before.occupied_co[not player] & ~before.pawns & ~before.kings).bit_count()
    if before.is_castling(move):
        here, there = (
            max(near_king(board, player) for board in line.boards[:SOON]) for line in lines.sides(missed=False)
        )
        if here > max(1, there) or _faces_rook(lines.after, player):
            yield fault("castled_into_attack", 1.2)
    elif before.has_castling_rights(player):
        yield fault("castling_given_up", 1.3)
    elif is_up and chess.BB_SQUARES[move.to_square] & MIDDLE and lines.instead.moves and pieces >= CROWD:
        yield fault("king_walked", 1.0)


def _faces_rook(board: chess.Board, colour: chess.Color) -> bool:
    """Whether a pawn in front of the king is attacked by a rook."""
    shelter = (each for each in board.pieces(chess.PAWN, colour) if is_shelter(board, each))
    return any(board.attackers_mask(not colour, each) & board.rooks for each in shelter)


def _walks(line: Line) -> bool:
    """Whether the attacker's king soon moves, other than by castling."""
    moves = (at for at in line.attacks()[:2] if line.mover(at) == chess.KING)
    return any(not line.boards[at].is_castling(line.moves[at]) for at in moves)


def _blocked_pawn(lines: MoveLines) -> Iterator[Effect]:
    """A piece stands in the way of the pawn that the better move pushes."""
    other, square = lines.instead, lines.played.to_square
    push = other.moves[0]
    is_in_the_way = square == push.to_square or passes_through(push.from_square, push.to_square, square)
    if other.mover(0) == chess.PAWN and not other.takes(0) and is_in_the_way:
        yield fault("pawn_blocked", 0.8, file=file_of(push.from_square))


def _passive_piece(lines: MoveLines) -> Iterator[Effect]:
    """A knight or a bishop goes back, or to the edge, and has far less to do there than after the better move."""
    move, better, kind = lines.played, lines.instead.moves[0], lines.whole.mover(0)
    kept = better.to_square if better.from_square == move.from_square else move.from_square
    if kind not in (chess.KNIGHT, chess.BISHOP) or 3 * reach(lines.after, move.to_square) > 2 * reach(
        lines.instead.boards[1], kept
    ):
        return
    if kind == chess.KNIGHT and file_of(move.to_square) in "ah":
        yield fault("on_the_rim", 0.6)
    elif rank_for(lines.player, move.to_square) < rank_for(lines.player, move.from_square):
        yield fault("retreat", 0.6, man=wording.man(lines.before, move.from_square))
