"""What a move does in itself, most telling first."""

from collections.abc import Iterator

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.motifs.rays import lined_up
from tiltclock._reasons.positional.features import (
    HOME_HALF,
    has_opposition,
    is_ending,
    is_open,
    is_outpost,
    is_passed,
    is_pawn_ending,
    near_king,
    rank_for,
    reach,
    stays,
)
from tiltclock._reasons.static_exchange import exchange, is_loose, mate_threat, threat, threatened, worth

Phrase = tuple[str, dict[str, str]]  # a key of `sentences.BETTER`, and its facts

# The merits that are a plan of their own, and their themes.
IDEAS = {
    "threatens_mate": "mateThreat",
    "attacks": "tempo",
    "takes_and_attacks": "tempo",
    "checks_and_attacks": "doubleAttack",
    "drives_king": "exposedKing",
    "stops_castling": "lostCastling",
    "castles": "castling",
    "defends": "defensiveMove",
    "moves_away": "defensiveMove",
    "breaks": "pawnBreak",
    "pushes_passer": "passedPawn",
    "stops_passer": "passedPawn",
    "takes_free": "enPrise",
    "takes_free_pawn": "hangingPawn",
    "takes_passer": "passedPawn",
    "behind_passer": "passedPawn",
    "takes_opposition": "opposition",
    "king_up": "activeKing",
    "develops": "development",
    "seventh": "seventhRank",
    "open_file": "openFile",
    "pins": "pinnedPiece",
    "unpins": "pinnedPiece",
    "trades_off": "simplification",
    "offers_queens": "queenTrade",
    "joins_attack": "kingAttack",
    "outpost": "outpost",
    "aims_at": "weakPawn",
    "takes_centre": "centre",
}
THREATS = ("attacks", "takes_and_attacks", "checks_and_attacks", "threatens_mate")
LIVELIER = 4  # squares


def idea(lines: MoveLines) -> str | None:
    """The theme of the better move's chief merit."""
    return next((IDEAS.get(name) for name, _ in merits(lines)), None)


def is_forcing(lines: MoveLines) -> bool:
    """Whether the better move makes a threat or gives a check that tells."""
    return bool(lines.instead.moves) and any(_threats(lines.instead))


def merits(lines: MoveLines) -> Iterator[Phrase]:
    line = lines.instead
    yield from promotion(line)
    if not line.takes(0) and not line.boards[1].is_check():
        yield from _pins(line)
    taken = next(_captures(lines), None)
    for name, facts in _threats(line):
        is_both = name == "attacks" and taken and taken[0].startswith("takes")
        yield ("takes_and_attacks", {**facts, "taken": taken[1]["man"]}) if taken and is_both else (name, facts)
    yield from filter(None, [taken])
    if line.takes(0) and line.retakes(1):
        return  # the man does not stay to do anything more
    yield from _safety(lines)
    if line.takes(0) or line.boards[0].is_check() or line.boards[1].is_check():
        return
    yield from _pawn_play(line) if line.mover(0) == chess.PAWN else _piece_play(line)
    yield from _follow_up(line)


def promotion(line: Line) -> Iterator[Phrase]:
    move = line.moves[0]
    if move.promotion:
        queened = line.boards[0].copy(stack=False)
        queened.push(chess.Move(move.from_square, move.to_square, chess.QUEEN))
        yield "underpromotes" if queened.is_stalemate() else "promotes", {"man": chess.piece_name(move.promotion)}


def _captures(lines: MoveLines) -> Iterator[Phrase]:
    """Taking what the move played took too is no merit. An even trade is one if that piece is soon at work."""
    line, square = lines.instead, lines.instead.victims[0]
    if square is None or square == lines.played.to_square:
        return
    board = line.boards[0]
    is_even = worth(board, square) == worth(board, line.moves[0].from_square)
    if line.takes(0) == chess.PAWN and is_passed(board, square) and not line.retakes(1):
        yield "takes_passer", {"man": wording.man_on(board, square)}
    elif not line.retakes(1) and is_loose(board, line.moves[0].from_square, square):
        yield "takes_free" if worth(board, square) > 1 else "takes_free_pawn", {"man": wording.man_on(board, square)}
    elif not line.retakes(1) or (not is_even and line.lost_since(board, line.at_rest(3)) >= 0):
        yield "takes", {"man": wording.man_on(board, square)}
    elif is_even and line.takes(0) != chess.PAWN and square in (move.from_square for move in lines.reply.moves[:5]):
        yield "trades_off", {"man": wording.man_on(board, square)}


def _threats(line: Line) -> Iterator[Phrase]:
    after = line.boards[1]
    if line.retakes(1):
        return
    if mate := mate_threat(after):
        yield "threatens_mate", {"mate": mate}
    fresh = _put_in_danger(line)
    if line.mover(0) == chess.QUEEN:
        fresh = [square for square in fresh if after.piece_type_at(square) != chess.QUEEN]
    if fresh and (worth(after, fresh[0]) > 1 or (line.mover(0) != chess.PAWN and line.victims[2:3] == fresh[:1])):
        yield "checks_and_attacks" if after.is_check() else "attacks", {"man": wording.man_on(after, fresh[0])}
    elif after.is_check() and len(line) > 1 and line.mover(1) == chess.KING:
        if after.has_castling_rights(after.turn):
            yield "stops_castling", {}
        elif len(line.checks_by(line.attacker, 5)) > 1:
            yield "drives_king", {}


def _put_in_danger(line: Line) -> list[chess.Square]:
    """By the man that moves first, dearest first."""
    before, after = line.boards[:2]
    hit = after.attacks(line.moves[0].to_square)
    return [square for square in threatened(after, after.turn) if square in hit and not threat(before, square)]


def _safety(lines: MoveLines) -> Iterator[Phrase]:
    line = lines.instead
    before, after, move = line.boards[0], line.boards[1], line.moves[0]
    if before.is_castling(move) and not after.is_check():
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


def _pins(line: Line) -> Iterator[Phrase]:
    before, after, move = line.boards[0], line.boards[1], line.moves[0]
    for pinner, front, back in _pinned(after, line.attacker):
        if pinner == move.to_square and stays(line, 0):
            yield "pins", {"man": wording.man_on(after, front), "back": wording.man(after, back)}
    still = {front for _, front, _ in _pinned(after, not line.attacker)}
    for _, front, back in _pinned(before, not line.attacker):
        if back == move.from_square and front not in still:
            yield "unpins", {"man": wording.man_on(before, front)}


def _pinned(board: chess.Board, colour: chess.Color) -> Iterator[tuple[chess.Square, chess.Square, chess.Square]]:
    """Pins by that side, of a piece to the king or the queen."""
    for pinner, front, back in lined_up(board, colour):
        pinning, pinned, behind = map(board.piece_type_at, (pinner, front, back))
        is_to_queen = behind == chess.QUEEN and pinning != chess.QUEEN and pinned not in (chess.QUEEN, chess.KING)
        if pinned != chess.PAWN and (behind == chess.KING or is_to_queen):
            yield pinner, front, back


def _follow_up(line: Line) -> Iterator[Phrase]:
    """The player's next move makes a threat, and was not to be had before. Or else the piece has gained scope."""
    before, after, move = line.boards[0], line.boards[1], line.moves[0]
    if len(line) > 2 and not line.takes(1) and not line.boards[2].is_check():
        then, rest = line.moves[2], Line(line.boards[2], line.moves[2:])
        was_there = before.is_legal(then) and exchange(before, then) >= 0
        if not was_there and any(_threats(rest)):
            yield "prepares", {"move": rest.san(1)}
    if line.mover(0) in (chess.PAWN, chess.KING):
        return
    man = {"man": wording.man(after, move.to_square)}
    if pawns := _put_in_danger(line):
        yield "aims_at", {"man": wording.man_on(after, pawns[0])}
    elif after.queens and near_king(after, after.turn) > max(1, near_king(before, after.turn)):
        yield "joins_attack", man
    elif reach(after, move.to_square) >= reach(before, move.from_square) + LIVELIER:
        yield "activates", man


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
        if chess.square_file(pawn) != file or rank_for(not colour, pawn) <= HOME_HALF or not is_passed(after, pawn):
            continue
        if rank_for(colour, move.to_square) < rank_for(colour, pawn):
            yield "stops_passer", {"man": wording.man_on(after, pawn)}
        elif kind == chess.ROOK and pawn in after.attacks(move.to_square):
            yield "behind_passer", {"man": wording.man_on(after, pawn)}
    if kind == chess.KING and is_ending(after) and _off_centre(move.to_square) < _off_centre(move.from_square):
        yield "king_up", {}
    elif kind in (chess.KNIGHT, chess.BISHOP) and rank_for(colour, move.from_square) == 1 and not is_ending(after):
        yield "develops", {"man": wording.man(before, move.from_square)}
    elif (
        kind == chess.ROOK
        and rank_for(colour, move.to_square) == 7 != rank_for(colour, move.from_square)
        and _has_pawns_beside(after, move.to_square)
    ):
        yield "seventh", {}
    elif kind == chess.ROOK and file != chess.square_file(move.from_square) and is_open(after, file):
        yield "open_file", {"file": chess.FILE_NAMES[file]}
    elif kind == chess.KNIGHT and _settles(line):
        yield "outpost", {}
    elif kind == chess.KNIGHT and chess.BB_SQUARES[move.to_square] & chess.BB_CENTER:
        yield "centralises", {"man": "knight"}


def _has_pawns_beside(board: chess.Board, square: chess.Square) -> bool:
    """Of the side to move, on the same rank."""
    return bool(board.pieces_mask(chess.PAWN, board.turn) & chess.BB_RANKS[chess.square_rank(square)])


def _settles(line: Line) -> bool:
    """Whether a knight goes to an outpost, in a position with pawns enough for that to matter, and stays."""
    after, square = line.boards[1], line.moves[0].to_square
    is_far = rank_for(line.attacker, square) > HOME_HALF
    return is_far and not is_ending(after) and is_outpost(after, square) and stays(line, 0)


def _off_centre(square: chess.Square) -> int:
    return min(chess.square_manhattan_distance(square, centre) for centre in chess.scan_forward(chess.BB_CENTER))
