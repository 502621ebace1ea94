"""Why the defence that a player would try first fails."""

from typing import NamedTuple

import chess

from tiltclock._reasons import sentences, wording
from tiltclock._reasons.effects.attacks import captures, double_attacks, piece_attacks
from tiltclock._reasons.effects.king import mate_threats
from tiltclock._reasons.effects.ply import Effect, Ply, aims_of, phrase
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.motifs.rays import pinned_guard
from tiltclock._reasons.punishment import punishment
from tiltclock._reasons.reason import Aim
from tiltclock._reasons.static_exchange import threat, threatened
from tiltclock._reasons.variations import natural_defence
from tiltclock._reasons.wording import SPELLED_OUT

MARGIN, FAR_WORSE = 0.5, 1.5  # of the evaluation
FLIGHTS = ("runs", "steps_aside")
BLOWS = ("traps", "forks", "attacks_pinned")


class Refutation(NamedTuple):
    text: str
    moves: tuple[chess.Move, ...] = ()  # that it spells out, from the position before the mistake
    aims: tuple[Aim, ...] = ()


def why_not(
    lines: MoveLines, index: int, *, missed: bool, at_stake: int = 0, may_run: bool = True
) -> Refutation | None:
    """A sentence on why the move at this index is not met in the natural way, if that can be shown.

    Either the man that would do it is pinned, or doing it loses no less than is `at_stake` in the line itself.
    """
    main = lines.sides(missed=missed)[0]
    if index < len(main) and (pin := pinned_guard(main, index)):
        board, takes = main.boards[index + 1], "take back" if main.takes(index) else "take it"
        men = {"front": wording.man_on(board, pin[1]), "back": wording.man(board, pin[2])}
        return Refutation(sentences.PINNED[missed].format(takes=takes, **men))
    if not (swing := lines.swing) or not (tried := natural_defence(lines, index, missed=missed)):
        return None
    name, variation = tried
    worse_by = variation.pawns - swing.pawns_before if missed else swing.pawns_after - variation.pawns
    line, start = Line(main.boards[0], variation.moves[not missed :]), index + 2
    if len(line) <= start or not _is_worth_asking(main, index, name, worse_by) or (name in FLIGHTS and not may_run):
        return None
    is_pawn_enough = (
        name not in FLIGHTS and main.takes(index) == chess.PAWN and not (main.retakes(index + 1) or at_stake)
    )
    least = max(at_stake, 1 if is_pawn_enough else MIN_GAIN) + (max(0, lines.whole.won(1)) if missed else 0)
    shown = punishment(line, lines.before, start, least)
    is_costly = main.won(index + SPELLED_OUT) >= MIN_GAIN if name in FLIGHTS else worse_by >= FAR_WORSE
    lesser = ("threatens_mate",) if shown else ("threatens_mate", "takes_shelter") if is_costly else ()
    blow = _blow(line, start, (*BLOWS, *lesser)) if shown or not at_stake else None
    if line.mates(line.attacker) and not shown:
        form, plies, facts = "mate", start + 1, {}
    elif blow and (not shown or (shown.won and (shown.plies > start + 2 or shown.value < MIN_GAIN))):
        form, plies, facts = "blow", start + 1, {"does": phrase([blow], missed=missed)}
    elif shown:
        form, plies, facts = "material" if shown.won else "shown", shown.plies, {"won": shown.won}
    else:
        return None
    man = wording.man(line.boards[start - 1], line.moves[start - 1].from_square)
    defence = sentences.DEFENCES["takes" if name == "runs" and line.retakes(index + 1) else name][missed]
    defence = defence.format(move=line.san(start, start - 1), man=man, side=wording.side(line.since(1)))
    text = sentences.REFUTED[form].format(defence=defence, line=line.san(plies, start), **facts)
    return Refutation(
        text, (*variation.moves[: not missed], *line.moves[:plies]), aims_of(line, [blow] if blow else [])
    )


def _blow(line: Line, index: int, names: tuple[str, ...]) -> Effect | None:
    """A trap or a fork says more than the moves by which it pays."""
    found = (
        each for detect in (piece_attacks, double_attacks, mate_threats, captures) for each in detect(Ply(line, index))
    )
    return next((each for each in found if each.name in names and each.weight > 1), None)


def _is_worth_asking(main: Line, index: int, name: str, worse_by: float) -> bool:
    """Not if it does better, or the line takes back as well, or the line's own way out costs nothing."""
    if worse_by < (MARGIN if main.retakes(index + 1) else -MARGIN):
        return False
    if name == "runs":
        square = threatened(main.boards[index + 1], not main.attacker)[0]
        return not threat(main.boards[index], square)
    return name != "steps_aside" or main.won(index + 3) >= MIN_GAIN
