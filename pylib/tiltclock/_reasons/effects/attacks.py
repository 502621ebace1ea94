"""Captures, attacks and pins."""

from collections.abc import Iterator

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.effects.features import HOME_HALF, is_passed, is_shelter, king_of, rank_for
from tiltclock._reasons.effects.ply import SOON, Effect, Ply
from tiltclock._reasons.forcing import is_offered_at, is_unfinished
from tiltclock._reasons.motifs.attacks import MIN_GAIN, is_trapped
from tiltclock._reasons.motifs.rays import is_uncovered, lined_up
from tiltclock._reasons.static_exchange import exchange, is_target, mate_threat, threat, threatened, worth


def captures(ply: Ply) -> Iterator[Effect]:
    """A man is taken for less than he is worth. That counts for less if as much goes the other way."""
    line, square = ply.line, ply.line.victims[ply.index]
    if square is None or (line.takes_back(ply.index) and (ply.index or line.won(1) < MIN_GAIN)):
        return
    rest = line.at_rest(ply.index + 1)
    net, kept = line.lost_since(ply.before, rest), min(line.won(rest), line.won(rest + 2), line.won(rest + 4))
    is_kept, profit = kept > 0, exchange(ply.before, line.moves[ply.index])
    if net <= 0 or (not is_kept and (ply.index or profit <= 0 or (ply.takes == chess.PAWN and not ply.stays))):
        return
    man, told = wording.man_on(ply.before, square), rest - ply.index
    if ply.takes != chess.PAWN and net >= MIN_GAIN:
        if profit >= MIN_GAIN and (not ply.index or (line.won(rest) >= MIN_GAIN and not _is_given(ply, square))):
            yield from _piece_taken(ply, man, rest, is_kept=kept >= MIN_GAIN)
    elif ply.index and is_offered_at(line, ply.index - 1):
        return
    elif ply.is_taken:
        name = "wins_pawn" if ply.takes == chess.PAWN else "nets_pawn"
        if is_kept and not is_unfinished(line, rest):
            yield ply.effect(name, 1.1, told=told, man=man)
    elif is_passed(ply.before, square) and rank_for(not ply.colour, square) > HOME_HALF:
        yield ply.effect("takes_passer", 1.6 if is_kept else 1.1, man=man)
    elif is_shelter(ply.before, square):
        yield ply.effect("takes_shelter", 1.5 if is_kept else 1.1, man=man)
    else:
        yield ply.effect("takes_pawn", 1.2 if is_kept else 0.7, man=man)


def _piece_taken(ply: Ply, man: str, rest: int, *, is_kept: bool) -> Iterator[Effect]:
    """One that comes straight back is only traded."""
    line, end = ply.line, ply.line.gone_quiet(rest)
    if rest > ply.index + 2 and ply.takes == line.takes(ply.index + 1):
        return  # it is traded, and what is won is another
    if is_kept or end == rest or line.lost_since(line.base, end):
        yield ply.effect("takes_piece", 2.4 if is_kept else 1.3, shown=rest - ply.index, man=man)
    elif end <= ply.index + SOON:
        yield ply.effect("forces_trade", 0.6, shown=end - ply.index, man=man, rest=line.san(end, ply.index + 1))


def _is_given(ply: Ply, square: chess.Square) -> bool:
    """Whether the defender has just put a piece there, or left it. The attack on it is then the thing to tell."""
    earlier = ply.line.boards[ply.index - 1]
    return ply.line.retakes(ply.index) or (not earlier.is_check() and threat(earlier, square) >= MIN_GAIN)


def double_attacks(ply: Ply) -> Iterator[Effect]:
    """On two men, or with check on one. It counts for little if nothing falls, and for nothing if a check escapes."""
    after, line = ply.after, ply.line
    hit = [
        square
        for square in ply.endangered
        if _is_uncovered(ply, square) or (square in after.attacks(ply.landed) and not ply.is_removed)
    ]
    targets = ([king_of(after, after.turn), *hit] if after.is_check() else hit)[:2]
    if len(targets) < 2 or (worth(after, targets[1]) == 1 and _is_mated_on(after, targets[1])):
        return
    pieces, falls = (
        [each for each in targets if worth(after, each) > 1],
        [each for each in targets if ply.falls(each) is not None],
    )
    is_direct = not ply.is_removed and all(square in after.attacks(ply.landed) for square in targets)
    if falls or ply.costs_piece:
        weight = 0.5 + 0.3 * len(pieces) + max((1.2 if each in pieces else 0.6 for each in falls), default=1)
    elif ply.is_removed or len(pieces) < 2 or line.checks_by(after.turn, ply.index + 2)[-1:] == [ply.index + 1]:
        return
    else:
        weight = 0.8
    front, back = map(ply.named, targets)
    if is_direct and len(pieces) == 2 and weight > 1:
        yield ply.effect("forks", weight, targets, front=front, back=back)
    elif after.is_check():
        yield ply.effect(
            "checks_and_uncovers" if _is_uncovered(ply, targets[1]) else "checks_and_attacks", weight, targets, man=back
        )
    elif len(hidden := [each for each in targets if each not in after.attacks(ply.landed)]) == 1:
        front, back = map(ply.named, sorted(targets, key=hidden.count))
        yield ply.effect("attacks_and_uncovers", weight, targets, front=front, back=back)
    else:
        yield ply.effect("attacks_two", weight, targets, front=front, back=back)


def _is_mated_on(board: chess.Board, square: chess.Square) -> bool:
    mate = mate_threat(board)
    return mate is not None and mate.to_square == square


def _is_uncovered(ply: Ply, square: chess.Square) -> bool:
    return is_uncovered(ply.after, ply.line.moves[ply.index], square)


def piece_attacks(ply: Ply) -> Iterator[Effect]:
    """On a piece, which is pinned, or falls, or is driven back, or just has to be seen to."""
    after = ply.after
    targets = [
        square
        for square in ply.endangered
        if not ply.is_removed or (_is_uncovered(ply, square) and ply.falls(square, 2) is not None)
    ]
    if not targets or after.is_check() or threat(after, square := targets[0]) < MIN_GAIN:
        return
    is_direct, man = square in after.attacks(ply.landed) and not ply.is_removed, ply.named(square)
    is_costly = ply.falls(square, SOON) is not None or ply.costs_piece
    weight = 1.8 if is_costly else 0.65 if after.piece_type_at(square) == chess.QUEEN else 0.5
    pin = max(
        (pin for pin in pins_by(after, ply.colour) if pin[1] == square),
        key=lambda pin: worth(after, pin[2]),
        default=None,
    )
    if (back := _skewered(ply, square)) is not None:
        weight = 2.2 if ply.falls(back, SOON) is not None else weight + 0.5
        yield ply.effect("skewers", weight, [back], man=man, back=wording.man(after, back))
    elif pin:
        if pin[0] != ply.landed:
            yield ply.effect("attacks_pinned", weight + 0.8, [square], man=man, back=wording.man(after, pin[2]))
    elif (is_costly or _is_left_there(ply, square)) and is_trapped(after.copy(stack=False), square):
        yield ply.effect("traps" if is_costly else "corners", 2.4 if is_costly else 1.1, [square], man=man)
    elif not is_direct:
        is_opened = _is_uncovered(ply, square)
        yield ply.effect("uncovers" if is_opened else "threatens_capture", weight + 0.4 * is_opened, [square], man=man)
    else:
        yield _tempo(ply, square, weight)


def _skewered(ply: Ply, front: chess.Square) -> chess.Square | None:
    """A lesser piece behind the one that is attacked, if it then falls or is dearer than the attacker."""
    behind = (back for *men, back in lined_up(ply.after, ply.colour) if men == [ply.landed, front])
    lesser = (back for back in behind if 1 < worth(ply.after, back) < worth(ply.after, front))
    least = worth(ply.after, ply.landed)
    return next((back for back in lesser if ply.falls(back, SOON) is not None or worth(ply.after, back) > least), None)


def _is_left_there(ply: Ply, square: chess.Square) -> bool:
    """Whether the answer neither moves an attacked man nor makes him safe."""
    if not ply.answer or ply.answer.from_square == square:
        return False
    return threat(ply.line.boards[ply.index + 2], square) >= MIN_GAIN


def _tempo(ply: Ply, square: chess.Square, weight: float) -> Effect:
    answer, man, turn = ply.answer, ply.named(square), ply.after.turn
    is_flight = answer is not None and answer.from_square == square and not ply.line.takes(ply.index + 1) and weight < 1
    if is_flight and answer and (rank := rank_for(turn, answer.to_square)) < rank_for(turn, square):
        return ply.effect(
            "drives_back",
            weight + 0.25 + 0.15 * (rank == 1) + 0.1 * (ply.man == chess.PAWN),
            [square],
            shown=2,
            man=man,
        )
    if is_flight and ply.develops:
        return ply.effect("develops_with_tempo", weight + 0.25, [square], shown=2, man=man)
    return ply.effect("attacks", weight + 0.1 * (ply.man == chess.PAWN), [square], man=man)


def pawn_attacks(ply: Ply) -> Iterator[Effect]:
    """A piece goes after a pawn, which may fall by force."""
    line = ply.line
    if ply.is_taken or ply.man == chess.PAWN or ply.after.is_check():
        return
    for square in ply.after.attacks(ply.landed) & ply.after.pieces(chess.PAWN, not ply.colour) - ply.before.attacks(
        ply.start
    ):
        fall = ply.falls(square, SOON)
        rest = line.at_rest(fall + 1) if fall is not None and line.victims[fall] == square else 0
        is_kept = rest and min(line.won(rest), line.won(rest + 2)) > max(0, line.won(ply.index + 1))
        if is_kept and (fall == ply.index + 2 or (not ply.index and threat(ply.after, square))):
            moves = line.san(rest, ply.index + 1)
            yield ply.effect("hunts_pawn", 1.25, [square], shown=rest - ply.index, man=ply.named(square), rest=moves)
        elif ply.endangered == [square]:
            yield ply.effect("attacks_pawn", 0.5, [square], man=ply.named(square))


def pins(ply: Ply) -> Iterator[Effect]:
    after = ply.after
    for pinner, front, back in () if ply.is_removed else pins_by(after, ply.colour):
        if pinner != ply.landed or (ply.start, front, back) in pins_by(ply.before, ply.colour):
            continue
        is_pressed = threat(after, front) > 0 or len(after.attackers(ply.colour, front)) > 1
        is_costly = ply.falls(front) is not None or (is_pressed and (ply.costs_piece or len(ply.endangered) > 1))
        weight = 2.0 if is_costly else 1.2 if is_pressed else 0.6
        name = "pins_again" if is_pressed and after.piece_type_at(back) == chess.QUEEN else "pins"
        yield ply.effect(name, weight, [back], man=ply.named(front), back=wording.man(after, back))


def unpins(ply: Ply) -> Iterator[Effect]:
    still = {front for _, front, _ in pins_by(ply.after, not ply.colour)}
    for _, front, back in pins_by(ply.before, not ply.colour):
        if (
            front not in still
            and front != ply.start
            and not ply.takes
            and not ply.index
            and worth(ply.before, back) > 3
        ):
            yield ply.effect("unpins", 0.6 if worth(ply.before, back) > 5 else 0.45, man=ply.named(front))


def pins_by(board: chess.Board, colour: chess.Color) -> Iterator[tuple[chess.Square, chess.Square, chess.Square]]:
    """By that side, of a piece to a dearer one that could then be taken at a profit."""
    for pinner, front, back in lined_up(board, colour):
        can_take = (
            board.piece_type_at(front) in (board.piece_type_at(pinner), chess.QUEEN) and board.king(not colour) != back
        )
        if 1 < worth(board, front) < worth(board, back) > 3 and not can_take and is_target(board, pinner, back):
            yield pinner, front, back


def defences(ply: Ply) -> Iterator[Effect]:
    """A man that was in danger is moved or guarded."""
    before, after = ply.before, ply.after
    if before.is_check() or ply.takes or ply.is_taken or ply.index:
        return
    for square in threatened(before, ply.colour):
        if square == ply.start and ply.stays and not threat(after, ply.landed):
            yield ply.effect("moves_away", 0.4, man=wording.man(before, square))
        elif square != ply.start and square in after.attacks(ply.landed) and not threat(after, square):
            yield ply.effect("defends", 0.45, man=ply.named(square))
