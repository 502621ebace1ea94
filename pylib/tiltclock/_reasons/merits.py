"""What a move does in itself, most telling first."""

from collections.abc import Iterator

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.positional.features import has_opposition, is_ending, is_passed, is_pawn_ending, rank_for
from tiltclock._reasons.static_exchange import mate_threat, threat, threatened, worth

Phrase = tuple[str, dict[str, str]]  # a key of `sentences.BETTER`, and its facts

# The merits that are a plan of their own, and their themes.
IDEAS = {
    "threatens_mate": "mateThreat",
    "attacks": "tempo",
    "checks_and_attacks": "doubleAttack",
    "drives_king": "exposedKing",
    "stops_castling": "lostCastling",
    "castles": "castling",
    "defends": "defensiveMove",
    "moves_away": "defensiveMove",
    "breaks": "pawnBreak",
    "pushes_passer": "passedPawn",
    "stops_passer": "passedPawn",
    "takes_opposition": "opposition",
    "king_up": "activeKing",
    "develops": "development",
    "seventh": "seventhRank",
    "open_file": "openFile",
}


def idea(lines: MoveLines) -> str | None:
    """The theme of the better move's chief merit."""
    return next((IDEAS.get(name) for name, _ in merits(lines)), None)


def merits(lines: MoveLines) -> Iterator[Phrase]:
    line = lines.instead
    yield from promotion(line)
    yield from _captures(lines)
    if line.takes(0) and line.retakes(1):
        return  # the man does not stay to do anything more
    yield from _threats(line)
    yield from _safety(lines)
    if not line.takes(0):
        yield from _pawn_play(line) if line.mover(0) == chess.PAWN else _piece_play(line)


def promotion(line: Line) -> Iterator[Phrase]:
    move = line.moves[0]
    if move.promotion:
        queened = line.boards[0].copy(stack=False)
        queened.push(chess.Move(move.from_square, move.to_square, chess.QUEEN))
        yield "underpromotes" if queened.is_stalemate() else "promotes", {"man": chess.piece_name(move.promotion)}


def _captures(lines: MoveLines) -> Iterator[Phrase]:
    """An even trade is no merit in itself, nor is taking what the move played took too."""
    line, square = lines.instead, lines.instead.victims[0]
    if square is None or square == lines.played.to_square:
        return
    board = line.boards[0]
    is_even = worth(board, square) == worth(board, line.moves[0].from_square)
    if not line.retakes(1) or (not is_even and line.lost_since(board, line.at_rest(3)) >= 0):
        yield "takes", {"man": wording.man_on(board, square)}


def _threats(line: Line) -> Iterator[Phrase]:
    before, after = line.boards[:2]
    if line.retakes(1):
        return
    if mate := mate_threat(after):
        yield "threatens_mate", {"mate": mate}
    hit = after.attacks(line.moves[0].to_square)
    fresh = [square for square in threatened(after, after.turn) if square in hit and not threat(before, square)]
    if fresh and (worth(after, fresh[0]) > 1 or (line.mover(0) != chess.PAWN and line.victims[2:3] == fresh[:1])):
        yield "checks_and_attacks" if after.is_check() else "attacks", {"man": wording.man_on(after, fresh[0])}
    elif after.is_check() and len(line) > 1 and line.mover(1) == chess.KING:
        if after.has_castling_rights(after.turn):
            yield "stops_castling", {}
        elif len(line.checks_by(line.attacker, 5)) > 1:
            yield "drives_king", {}


def _safety(lines: MoveLines) -> Iterator[Phrase]:
    line = lines.instead
    before, after, move = line.boards[0], line.boards[1], line.moves[0]
    if before.is_castling(move):
        yield "castles", {}
    for square in () if before.is_check() else threatened(before, lines.player):
        if square == move.from_square and not threat(after, move.to_square) and line.mover(0) != chess.PAWN:
            name = "better_square" if square == lines.played.from_square else "moves_away"
            yield name, {"man": wording.man(before, square)}
        elif (
            square != move.from_square
            and _guards(after, square) > _guards(before, square)
            and not threat(after, square)
        ):
            yield "defends", {"man": wording.man_on(before, square)}
    queens = after.pieces(chess.QUEEN, after.turn)
    if line.mover(0) == chess.QUEEN and queens & after.attacks(move.to_square):
        yield "offers_queens", {}


def _guards(board: chess.Board, square: chess.Square) -> int:
    return board.attackers_mask(board.color_at(square) == chess.WHITE, square).bit_count()


def _pawn_play(line: Line) -> Iterator[Phrase]:
    after, square = line.boards[1], line.moves[0].to_square
    if is_passed(after, square):
        yield "pushes_passer", {}
    elif contact := after.attacks(square) & after.pieces(chess.PAWN, after.turn):
        yield "breaks", {"man": wording.man_on(after, contact.pop())}
    elif chess.BB_SQUARES[square] & chess.BB_CENTER and not is_ending(after):
        yield "takes_centre", {}


def _piece_play(line: Line) -> Iterator[Phrase]:
    before, after, move, kind = line.boards[0], line.boards[1], line.moves[0], line.mover(0)
    colour, file = line.attacker, chess.square_file(move.to_square)
    if kind == chess.KING and is_pawn_ending(after) and has_opposition(after):
        yield "takes_opposition", {}
    for pawn in after.pieces(chess.PAWN, not colour):
        is_ahead = chess.square_file(pawn) == file and rank_for(colour, move.to_square) < rank_for(colour, pawn)
        if is_ahead and rank_for(not colour, pawn) >= 5 and is_passed(after, pawn):
            yield "stops_passer", {"man": wording.man_on(after, pawn)}
    if kind == chess.KING and is_ending(after) and _off_centre(move.to_square) < _off_centre(move.from_square):
        yield "king_up", {}
    elif kind in (chess.KNIGHT, chess.BISHOP) and rank_for(colour, move.from_square) == 1 and not is_ending(after):
        yield "develops", {"man": wording.man(before, move.from_square)}
    elif kind == chess.ROOK and rank_for(colour, move.to_square) == 7 != rank_for(colour, move.from_square):
        yield "seventh", {}
    elif kind == chess.ROOK and file != chess.square_file(move.from_square) and not after.pawns & chess.BB_FILES[file]:
        yield "open_file", {"file": chess.FILE_NAMES[file]}
    elif kind == chess.KNIGHT and chess.BB_SQUARES[move.to_square] & chess.BB_CENTER:
        yield "centralises", {"man": "knight"}


def _off_centre(square: chess.Square) -> int:
    return min(chess.square_manhattan_distance(square, centre) for centre in chess.scan_forward(chess.BB_CENTER))
