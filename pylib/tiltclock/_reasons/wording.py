"""Filling in the sentences. Every square and piece is read from the board that the sentence describes."""

from collections import Counter

import chess

from tiltclock._reasons import sentences
from tiltclock._reasons.line import Line
from tiltclock._reasons.material import MaterialExchange
from tiltclock._reasons.motifs.mates import Mate
from tiltclock._reasons.reason import How, Motif
from tiltclock._text.numbers import count, listing

SPELLED_OUT = 5  # plies; a longer line is named by its first move
FEW = {1: "a {}", 2: "two {}s", 3: "three {}s", 4: "four {}s"}


def mate(line: Line, found: Mate, *, missed: bool) -> str:
    length = "at_once" if found.moves == 1 else "short" if found.shown and len(line) <= SPELLED_OUT else "long"
    template = sentences.MATES[length, found.back_rank][missed]
    return template.format(moves=found.moves, first=line.san(1), line=line.san(SPELLED_OUT))


def tactic(line: Line, motif: Motif, exchanged: MaterialExchange | None, how: How | None, *, missed: bool) -> str:
    """The motif, then what it wins unless that goes without saying."""
    board, form = line.boards[motif.at], how or motif.form
    plies = 1 + (motif.cashed or 0) if motif.kind == "hangingPiece" else motif.at + 1 - motif.at % 2
    if motif.kind == "promotion" and plies > SPELLED_OUT:
        form = "long"
    point = sentences.TACTICS[motif.kind, form][missed].format(
        first=line.san(1),
        line=line.san(plies),
        actor=man(board, motif.actor),
        actor_at=chess.square_name(motif.actor),
        front=man(board, motif.targets[0]),
        front_at=chess.square_name(motif.targets[0]),
        back=man(board, motif.targets[-1]),
        back_at=chess.square_name(motif.targets[-1]),
        targets=_targets([man(board, square) for square in motif.targets]),
    )
    if not exchanged or (motif.kind == "hangingPiece" and exchanged == ([board.piece_type_at(motif.targets[0])], [])):
        return point
    won, given = map(_men, exchanged)
    return f"{point} {sentences.OUTCOMES[bool(exchanged.given)][missed].format(won=won, given=given)}"


def material(line: Line, plies: int, exchanged: MaterialExchange | None, *, missed: bool) -> str:
    shape = "unlisted" if not exchanged else "trade" if exchanged.given else "clear"
    won, given = exchanged or ([], [])
    template = sentences.MATERIAL[shape, plies <= SPELLED_OUT][missed]
    return template.format(
        side=_side(line), first=line.san(1), line=line.san(min(plies, SPELLED_OUT)), won=_men(won), given=_men(given)
    )


def nothing(reply: Line, instead: Line) -> str:
    if reply.boards[0].is_stalemate():
        return sentences.STALEMATE
    if reply.boards[0].is_checkmate():
        return sentences.CHECKMATE
    template = sentences.NOTHING[bool(reply.moves), bool(instead.moves)]
    return template.format(side=_side(reply), reply=reply.san(1), better=instead.san(1))


def man(board: chess.Board, square: chess.Square) -> str:
    kind = board.piece_type_at(square)
    return chess.piece_name(kind) if kind else ""


def _side(line: Line) -> str:
    return chess.COLOR_NAMES[line.attacker].capitalize()


def _men(kinds: list[chess.PieceType]) -> str:
    """A rook and two pawns."""
    tally = Counter(map(chess.piece_name, kinds))
    return listing([FEW[n].format(name) if n in FEW else count(n, name) for name, n in tally.items()])


def _targets(names: list[str]) -> str:
    """King and rook; queen and rooks."""
    return listing([name if n == 1 else f"{name}s" for name, n in Counter(names).items()])
