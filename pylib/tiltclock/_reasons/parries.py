"""How the better move meets the danger, most telling first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import chess

from tiltclock._reasons import wording
from tiltclock._reasons.defences import MARGIN
from tiltclock._reasons.effects.features import is_pawn_ending, king_of, queens_come_off
from tiltclock._reasons.forcing import is_forcing
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import LineAnalysis
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.motifs.rays import lined_up, pinned_guard
from tiltclock._reasons.punishment import punishment
from tiltclock._reasons.reason import Reason, arrow
from tiltclock._reasons.static_exchange import after_pass, exchange, takings, threat, threatened, worth
from tiltclock._reasons.variations import natural_defence, other_move

HORIZON = 7  # plies


@dataclass(frozen=True, slots=True)
class Parry:
    name: str  # a key of `sentences.BETTER`
    facts: dict[str, str] = field(default_factory=dict)
    line: Sequence[chess.Move] = ()  # that its words spell out, from the better move on


def parries(lines: MoveLines, reason: Reason, allowed: LineAnalysis) -> Iterator[Parry]:
    is_mate, prize = reason.kind in ("mate", "backRankMate"), _home_of_prize(lines, allowed)
    yield from _other_order(lines)
    if reason.plies <= 2 and not reason.piece:
        yield from _keeps_men_on(lines, reason)
    if lines.reply.moves and reason.plies and reason.kind != "draw":
        if prize is not None and (reason.piece or (is_mate and worth(lines.before, prize) > 1)):
            yield from _rescues(lines, prize)
        yield from _preventions(lines, reason)
        yield from () if is_mate else _unpinning(lines)
        yield from _answers(lines)
    if is_mate:
        yield from _escapes(lines)
    for square in () if lines.before.is_check() else threatened(lines.before, lines.player)[:1]:
        now_on = lines.played.to_square if square == lines.played.from_square else square
        if threat(lines.after, now_on) and (worth(lines.before, square) > 1 or reason.how == "moved_into_attack"):
            yield from _rescues(lines, square)  # the mistake did not see to it
    if lines.instead.moves[2:3] == [lines.played] and is_forcing(lines.instead, 0):
        yield Parry("comes_first", {"played": lines.whole.san(1)})
    if reason.kind == "draw":
        yield Parry("keeps_going")


def _other_order(lines: MoveLines) -> Iterator[Parry]:
    """Both moves take a piece, and after the better one the other is still to be had."""
    line, tried = lines.instead, natural_defence(lines, 0, missed=True)
    line = Line(lines.before, tried[1].moves) if tried else line
    if (
        line.takes(0) not in (None, chess.PAWN)
        and lines.whole.takes(0)
        and line.moves[2:3] == [lines.played]
        and not line.retakes(2)
    ):
        man = wording.man_on(lines.before, line.moves[0].to_square)
        yield Parry("takes_first", {"man": man, "answer": line.san(2, 1), "played": line.san(3, 2)}, line.moves[:3])


def _keeps_men_on(lines: MoveLines, reason: Reason) -> Iterator[Parry]:
    if reason.kind != "badTrade":
        return
    if queens_come_off(lines.reply, 2) and not queens_come_off(lines.instead, HORIZON):
        yield Parry("keeps_queens")
    elif "pawnEndgame" in reason.themes and not any(map(is_pawn_ending, lines.instead.boards[:HORIZON])):
        yield Parry("keeps_pieces")


def _rescues(lines: MoveLines, home: chess.Square) -> Iterator[Parry]:
    """For the man that stood there before the mistake."""
    before, line = lines.before, lines.instead
    move, after, rival = line.moves[0], line.boards[1], not lines.player
    facts, name = {"man": wording.man_on(before, home)}, {"man": wording.man(before, home)}
    is_attacked, has_moved = before.is_attacked_by(rival, home), home == lines.played.from_square
    fall = line.fate(0, home, HORIZON)
    if fall is not None and line.won(fall + 1) < min(0, 1 - worth(before, home) // 2):
        return  # it is lost all the same
    if move.from_square == home:
        if line.retakes(1):
            if takings(before, move) >= worth(before, home) and not has_moved:
                yield Parry("trades_first", name)
        elif threat(before, home) and line.victims[0] is not None:
            yield Parry("takes_and_saves", {"taken": wording.man_on(before, line.victims[0]), **name})
        elif threat(before, home) and after.is_check() and line.moves[2:3] == [lines.played]:
            yield Parry("saves_first", {"played": line.san(3, 2), **name}, line.moves[:3])
        elif threat(before, home):
            yield Parry("safe_square" if has_moved else "moves_away", name)
    elif has_moved and not threat(before, home):
        return
    elif threat(after, home):
        flight = next((at for at in line.attacks()[1:3] if line.moves[at].from_square == home), None)
        if (
            flight
            and all(is_forcing(line, at) for at in range(0, flight, 2))
            and not line.retakes(flight + 1)
            and worth(before, home) > 1
        ):
            moves = {"answer": line.san(flight, 1), "flight": line.san(flight + 1, flight)}
            yield Parry("saves_later", {**moves, **name}, line.moves[: flight + 1])
    elif line.victims[0] is not None and line.victims[0] in before.attackers(rival, home):
        yield Parry("takes_attacker", {**facts, "the": "the" if len(before.attackers(rival, home)) == 1 else "an"})
    elif is_attacked and len(after.attackers(lines.player, home)) > len(before.attackers(lines.player, home)):
        if threat(before, home) or threat(lines.after, home):
            yield Parry("defends", facts)
    elif len(after.attackers(rival, home)) < len(before.attackers(rival, home)):
        yield Parry("shields", facts)
    elif is_attacked and home in before.attacks(lines.played.from_square) and after.is_attacked_by(lines.player, home):
        yield Parry("keeps_guard", facts)


def _home_of_prize(lines: MoveLines, allowed: LineAnalysis) -> chess.Square | None:
    """Where that man stood before the mistake."""
    line, plies = lines.reply, allowed.gain.plies if allowed.gain else 1
    prize = (
        allowed.exchanged.won[0] if allowed.exchanged and not allowed.mate else line.takes(0) if line.moves else None
    )
    index = next((at for at in line.moves_by(line.attacker, plies) if prize and line.takes(at) == prize), None)
    if index is None:
        return None
    square = line.victims[index]
    for move in reversed([lines.played, *line.moves[1:index:2]]):
        square = move.from_square if move.to_square == square else square
    return square if square is not None and lines.before.piece_type_at(square) == prize else None


def _preventions(lines: MoveLines, reason: Reason) -> Iterator[Parry]:
    """For a reply that was there before the move, and is not after the better one."""
    line, reply, facts = lines.instead, lines.reply.moves[0], {"reply": lines.reply.san(1)}
    move, after = line.moves[0], line.boards[1]
    if after.is_check() or lines.before.is_check() or reply.to_square == lines.played.to_square:
        return
    passed = after_pass(lines.before)
    if not passed.is_legal(reply):
        return
    if move.to_square == reply.from_square:
        yield Parry("removes", {"man": wording.man(lines.before, reply.from_square), **facts})
    elif (
        reason.arrows_at == 1
        and arrow(reply.to_square, move.from_square) in reason.arrows
        and reason.kind in ("fork", "skewer", "pin")
        and not _still_hits(after, reply, move.to_square)
    ):
        yield Parry("steps_aside", {"man": wording.man(lines.before, move.from_square), **facts})
    elif not after.is_legal(reply) and move.to_square != reply.to_square and line.won(1) >= 0:
        yield Parry("prevents", facts)
    elif after.is_legal(reply) and move.from_square != reply.to_square != move.to_square:
        fails = exchange(after, reply) < min(0, exchange(passed, reply))
        is_added = fails and reply.to_square in after.attacks(move.to_square)
        backers = passed.attackers(passed.turn, reply.to_square) - after.attackers(after.turn, reply.to_square)
        if (cut_off := backers - chess.BB_SQUARES[move.to_square]) and fails:
            yield Parry("cuts_off", {"man": wording.man_on(after, cut_off.pop()), "reply": after.san(reply)})
        if is_added and lines.reply.takes(0):
            yield Parry("defends", {"man": wording.man_on(after, reply.to_square)})
        elif is_added and not line.retakes(1):
            yield Parry("covers", facts)


def _still_hits(board: chess.Board, reply: chess.Move, square: chess.Square) -> bool:
    line = Line(board, [reply])
    return bool(line.moves) and square in line.boards[1].attacks(reply.to_square)


def _unpinning(lines: MoveLines) -> Iterator[Parry]:
    pin = pinned_guard(lines.reply, 0)
    if not pin or pin not in lined_up(lines.before, not lines.player) or lines.instead.moves[0].from_square == pin[1]:
        return
    if pin not in lined_up(lines.instead.boards[1], not lines.player):
        yield Parry("unpins", {"man": wording.man_on(lines.before, pin[1])})


def _answers(lines: MoveLines) -> Iterator[Parry]:
    """The reply is still legal after the better move, but fails."""
    tried, reply = other_move(lines, 1, missed=True), lines.reply
    is_tried = tried and tried.moves[1] == reply.moves[0]
    line = Line(lines.before, tried.moves) if tried and is_tried else lines.instead
    if len(line) < 3 or line.moves[1] != reply.moves[0] or line.takes(1) != reply.takes(0) or reply.takes_back(0):
        return
    if (line.boards[2].is_check() != reply.boards[1].is_check() and not reply.takes(0)) or not was_sound(lines):
        return
    rest, facts = line.since(2), {"reply": line.san(2, 1)}
    is_taken_at_once = line.retakes(2) and not (reply.retakes(1) and reply.mover(1) == line.mover(2))
    if is_taken_at_once and exchange(line.boards[2], line.moves[2]) >= line.lost_since(line.boards[2], 1):
        yield Parry("answers", {"answer": rest.san(1), **facts}, line.moves[:3])
    elif (
        is_forcing(reply, 0)
        and is_forcing(rest, 0)
        and not _was_coming(line)
        and (shown := punishment(rest, line.boards[1], 0, MIN_GAIN))
        and (shown.plies > 1 or not line.retakes(2))
    ):
        facts |= {"answer": shown.moves, "won": shown.won}
        yield Parry("punishes" if shown.won else "answers", facts, line.moves[: 2 + shown.plies])
    elif reply.takes(0) and _is_counter_capture(line, is_best=line.moves[:2] == lines.instead.moves[:2]):
        yield Parry("answers", {"answer": rest.san(1), **facts}, line.moves[: line.at_rest(3)])


def quiet_answer(lines: MoveLines) -> Parry | None:
    """The reply is a check after the better move too, and the engine meets it with no loss."""
    tried, swing = other_move(lines, 1, missed=True), lines.swing
    if not (tried and swing) or tried.moves[1] != lines.reply.moves[0] or tried.pawns < swing.pawns_before - MARGIN:
        return None
    line = Line(lines.before, tried.moves)
    if len(line) < 3 or not line.boards[2].is_check() or min(line.won(3), line.won(5)) < 0:
        return None
    if line.takes(1) != lines.reply.takes(0) or line.moves[2:3] == lines.reply.moves[1:2]:
        return None  # it is not the same blow, or not a new answer
    return Parry("answers", {"reply": line.san(2, 1), "answer": line.san(3, 2)}, line.moves[:3])


def plain_defence(lines: MoveLines) -> Parry | None:
    """The better move blocks a check with another man, or trades off a piece that a third man attacks."""
    before, line, start = lines.before, lines.instead, lines.instead.moves[0].from_square
    facts = {"man": wording.man(before, start)}
    if before.is_check():
        is_block = not line.takes(0) and line.mover(0) not in (chess.KING, lines.whole.mover(0))
        return Parry("blocks_check", facts) if is_block and line.won(1) >= -1 else None
    is_trade = line.retakes(1) and line.takes(0) not in (None, chess.PAWN) and line.won(1) >= 0
    is_attacked = threat(before, start) and start not in before.attacks(line.moves[0].to_square)
    return Parry("trades_attacked", facts) if is_trade and is_attacked else None


def _is_counter_capture(line: Line, *, is_best: bool) -> bool:
    """Whether the third move makes up for the second elsewhere. If it takes a piece, the attack on that says more."""
    is_told_otherwise = _was_coming(line) and line.takes(2) != chess.PAWN and not is_best
    return bool(line.takes(2)) and not line.retakes(2) and not is_told_otherwise and min(line.won(3), line.won(5)) >= 0


def was_sound(lines: MoveLines) -> bool:
    """Whether the reply was a move to reckon with before the mistake, and did not simply give a piece away."""
    if lines.before.is_check():
        return bool(lines.reply.takes(0)) and not lines.reply.boards[1].is_checkmate()
    passed, reply = after_pass(lines.before), lines.reply.moves[0]
    return passed.is_legal(reply) and exchange(passed, reply) >= min(0, exchange(lines.after, reply))


def _was_coming(line: Line) -> bool:
    """Whether the third move only carries out what the first threatened."""
    return (
        not line.retakes(2)
        and line.victims[2] is not None
        and line.victims[2] in threatened(line.boards[1], not line.attacker)
    )


def _escapes(lines: MoveLines) -> Iterator[Parry]:
    """From a mate."""
    line, player = lines.instead, lines.player
    king, move = king_of(lines.before, player), lines.instead.moves[0]
    mater = lines.reply.moves[0].from_square
    is_beside = chess.square_distance(move.from_square, king_of(lines.reply.boards[-1], player)) == 1
    if move.to_square in lines.before.checkers():
        yield Parry("takes_checker", {"man": wording.man(lines.before, move.to_square)})
    elif len(line.checks_by(player, 4)) > 1 and line.boards[1].is_check():
        if (at := line.fate(0, mater, HORIZON)) and line.won(at + 1) >= MIN_GAIN:
            moves = {"answer": line.san(at, 1), "capture": line.san(at + 1, at)}
            yield Parry("takes_mater", {"man": wording.man(lines.before, mater), **moves}, line.moves[: at + 1])
        yield Parry("keeps_checking", {"reply": lines.reply.san(1)})
    elif is_beside and move.from_square != king and not line.takes(0) and lines.reply.mates(not player):
        yield Parry("makes_room")
    yield Parry("avoids_mate")
