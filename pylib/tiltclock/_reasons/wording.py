"""Filling in the sentences. Every square and piece is read from the board that the sentence describes."""

from collections import Counter

import chess

from tiltclock._reasons import sentences
from tiltclock._reasons.blame import LONGEST
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.material import MaterialExchange
from tiltclock._reasons.motifs.mates import Mate
from tiltclock._reasons.reason import Motif, Swing
from tiltclock._reasons.static_exchange import KING_RANK, after_pass, is_loose, worth
from tiltclock._text.numbers import count, listing

SPELLED_OUT = 5  # plies; a longer line is named by its first move
MATE_SPELLED_OUT = 9  # plies
FEW = {1: "a {}", 2: "two {}s", 3: "three {}s", 4: "four {}s"}


def mate(line: Line, found: Mate, *, missed: bool) -> str:
    length = "at_once" if found.moves == 1 else "short" if found.shown and len(line) <= MATE_SPELLED_OUT else "long"
    template = sentences.MATES[length, found.back_rank][missed]
    return template.format(moves=found.moves, first=line.san(1), line=line.san(MATE_SPELLED_OUT))


def tactic(
    line: Line,
    motif: Motif,
    plies: int,
    exchanged: MaterialExchange | None,
    how: str | None = None,
    *,
    missed: bool,
) -> str:
    """The motif, then what it wins after `plies`, unless that goes without saying."""
    board, is_taken = line.boards[motif.at], motif.kind == "hangingPiece" or motif.theme == "hangingPawn"
    told, after = 1 + (motif.cashed or 0 if is_taken else motif.made_by), line.boards[motif.made_by + 1]
    form = "long" if motif.kind == "promotion" and told > SPELLED_OUT else motif.form
    template = sentences.HANGING[how][missed] if is_taken else sentences.TACTICS[motif.kind, form][missed]
    point = template.format(
        first=line.san(1),
        line=line.san(told),
        actor=man(board, motif.actor),
        actor_at=chess.square_name(motif.actor),
        front=man(board, motif.targets[0]),
        front_at=chess.square_name(motif.targets[0]),
        back=man(board, motif.targets[-1]),
        back_at=chess.square_name(motif.targets[-1]),
        targets=_targets([man(board, square) for square in motif.targets]),
        both=listing([f"{'the' if missed else 'your'} {man_on(board, square)}" for square in motif.targets]),
        before=line.san(motif.at),
        aside=Line(after, motif.aside).san(len(motif.aside)),
        threat=threatened_move(after, motif.threat) if motif.threat else "",
        answered=line.san(told + 1),
    )
    if is_taken and motif.cashed and not missed:
        point = f"{point} {sentences.NOT_AT_ONCE.format(line=line.san(motif.cashed))}"
    elif is_taken and how not in ("lost_defender", "blocked") and _is_outnumbered(board, motif):
        point = f"{point} {sentences.OUTNUMBERED}"
    elif is_taken and missed and not motif.cashed and _is_for_nothing(line, motif):
        point = f"{point} {sentences.FOR_NOTHING}"
    is_said = is_taken or (form in ("outnumbered", "after_trade", "left") and not missed)
    if not exchanged or (
        is_said
        and (plies <= told or not is_taken or (motif.theme and not missed))
        and exchanged == ([board.piece_type_at(motif.targets[0])], [])
    ):
        return point
    is_another = is_taken and board.piece_type_at(motif.targets[0]) not in exchanged.won
    is_spelled_out = missed or is_another or told + 3 < plies
    told = told if is_spelled_out else plies
    return f"{point} {outcome(line, told, plies, exchanged, missed=missed, after_aside=bool(motif.aside))}"


def outcome(
    line: Line, told: int, plies: int, exchanged: MaterialExchange | None, *, missed: bool, after_aside: bool = False
) -> str:
    """What is won after `plies`, with the moves after the first `told` if there are any."""
    is_long = told < plies <= LONGEST
    templates = sentences.BEST_PLAY if is_long and after_aside else sentences.OUTCOMES[is_long]
    return templates[missed].format(won=winnings(exchanged), line=line.san(plies, told))


def _is_for_nothing(line: Line, motif: Motif) -> bool:
    square = motif.targets[0]
    return is_loose(line.boards[0], motif.actor, square) and square not in line.victims[1:4:2]


def _is_outnumbered(board: chess.Board, motif: Motif) -> bool:
    """Whether taking a man looks like a mere trade or a loss, and is not because of a second attacker."""
    target = motif.targets[0]
    is_defended = not is_loose(board, motif.actor, target) and worth(board, motif.actor) < KING_RANK
    return is_defended and worth(board, target) <= worth(board, motif.actor)


def material(line: Line, plies: int, exchanged: MaterialExchange | None, *, missed: bool) -> str:
    return sentences.MATERIAL[missed].format(line=line.san(plies), won=winnings(exchanged))


def winnings(exchanged: MaterialExchange | None) -> str:
    """A rook for a knight."""
    if not exchanged:
        return "material"
    return " for ".join(_men(kinds) for kinds in exchanged if kinds)


def nothing(lines: MoveLines) -> str:
    """What changed, and the better move."""
    if lines.after.is_checkmate():
        return sentences.CHECKMATE
    said = [change(lines.swing, missed=False)] if lines.swing else []
    said += [sentences.BETTER_WAS.format(first=lines.instead.san(1))] if lines.instead.moves else []
    return " ".join(said) or sentences.NOTHING


def change(swing: Swing, *, missed: bool) -> str:
    if swing.before == swing.after:
        return sentences.STILL[swing.after]
    return sentences.CHANGE[missed].format(
        before=sentences.STANDING[swing.before], after=sentences.STANDING[swing.after]
    )


def threatened_move(board: chess.Board, move: chess.Move) -> str:
    """As written, for the side that has just moved."""
    return after_pass(board).san(move)


def man(board: chess.Board, square: chess.Square) -> str:
    kind = board.piece_type_at(square)
    return chess.piece_name(kind) if kind else ""


def man_on(board: chess.Board, square: chess.Square) -> str:
    """Knight on d4. There is only one king."""
    name = man(board, square)
    return name if name == "king" else f"{name} on {chess.square_name(square)}"


def side(line: Line) -> str:
    return chess.COLOR_NAMES[line.attacker].capitalize()


def _men(kinds: list[chess.PieceType]) -> str:
    """A rook and two pawns."""
    tally = Counter(map(chess.piece_name, kinds))
    return listing([FEW[n].format(name) if n in FEW else count(n, name) for name, n in tally.items()])


def _targets(names: list[str]) -> str:
    """King and rook; queen and rooks."""
    return listing([name if n == 1 else f"{name}s" for name, n in Counter(names).items()])
