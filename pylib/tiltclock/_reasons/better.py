"""Why the better move works: what it takes, saves, prevents or threatens."""

from collections.abc import Iterator, Sequence

import chess

from tiltclock._board.replay import material_lead
from tiltclock._reasons import sentences, wording
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import LineAnalysis
from tiltclock._reasons.merits import THREATS, Phrase, merits, promotion
from tiltclock._reasons.positional.features import queens_come_off
from tiltclock._reasons.reason import Reason, arrow
from tiltclock._reasons.static_exchange import exchange, mate_in_one, takings, threat, worth

SOON, SPELLED_OUT = 3, 7  # plies
CAPTURES = ("removes", "takes_attacker")
ATTACKS = ("fork", "pin", "activity")  # kinds of reason that name what a missed move attacks


def better_text(lines: MoveLines, reason: Reason, allowed: LineAnalysis, chance: LineAnalysis | None) -> str | None:
    """`chance` is the better line, if it mates or wins what the move played did not."""
    line = lines.instead
    if not line.moves:
        return None
    if reason.kind == "draw" and reason.missed:
        phrases: list[Phrase] = [("saves_game", {})]
    elif chance and (won := _wins(chance)):
        phrases = [won]
    else:
        defence, merit = next(_defences(lines, reason, allowed), None), next(merits(lines), None)
        if (
            merit
            and reason.missed
            and (merit[0] == "threatens_mate" or (merit[0] in THREATS and reason.kind in ATTACKS))
        ):
            return None  # the reason has just said so
        is_beside_the_point = defence and reason.is_tactical and merit and merit[0] not in (*THREATS, "takes")
        phrases = _joined(defence, None if is_beside_the_point and reason.piece != "pawn" else merit)
    said = ", and ".join(sentences.BETTER[name].format(**facts) for name, facts in phrases)
    return f"{line.san(1)} {said}." if said else None


def merit_text(board: chess.Board, moves: Sequence[chess.Move]) -> str | None:
    """What a sound move does, given its line. The move backwards, which shares nothing, stands for the mistake."""
    backwards = chess.Move(moves[0].to_square, moves[0].from_square)
    merit = next(merits(MoveLines(board, backwards, Line(board, ()), Line(board, moves), None)), None)
    return f"It {sentences.BETTER[merit[0]].format(**merit[1])}." if merit else None


def _joined(defence: Phrase | None, merit: Phrase | None) -> list[Phrase]:
    """A defence that says only what is kept follows the merit. Any other is enough, unless the move threatens too."""
    if merit and merit[0] == "takes" and (not defence or defence[0] == "keeps_man"):
        merit = None  # alone, it only reads the move aloud
    if merit and defence and (merit[0] == "aims_at" or (defence[0] in CAPTURES and merit[0].startswith("takes"))):
        merit = None
    if not (defence and merit):
        return list(filter(None, [defence, merit]))
    if defence[0] == "keeps_man":
        return [merit]
    if defence[0] == "avoids_mate" and merit[0] != "takes":
        return [defence]
    if defence[0].startswith(("keeps", "avoids")) or (merit[0] == "takes" and defence[0] in ("defends", "moves_away")):
        return [merit, defence]
    return [defence, merit] if merit[0] in THREATS else [defence]


def _wins(chance: LineAnalysis) -> Phrase | None:
    line = chance.ledger.line
    if chance.mate:
        return ("mates", {}) if chance.mate.moves == 1 else ("mates_in", {"moves": str(chance.mate.moves)})
    if not chance.gain:
        return None
    facts = {"won": wording.winnings(chance.exchanged), "line": line.san(chance.gain.plies).partition(" ")[2]}
    if any(move.promotion for move in line.moves[: chance.gain.plies : 2]) and not chance.exchanged:
        return ("promotes_later", facts) if chance.gain.plies > 1 else next(promotion(line), None)
    if chance.gain.plies > 1:
        return "wins_after", facts
    return "wins" if line.boards[1].is_attacked_by(not line.attacker, line.moves[0].to_square) else "wins_free", facts


def _defences(lines: MoveLines, reason: Reason, allowed: LineAnalysis) -> Iterator[Phrase]:
    """How the better move meets what the move played allowed."""
    if reason.missed or reason.kind == "none":
        return
    if reason.kind == "draw":
        yield "keeps_going", {}
    elif reason.kind == "badTrade":
        if queens_come_off(lines.reply, SPELLED_OUT) and not queens_come_off(lines.instead, SPELLED_OUT):
            yield "keeps_queens", {}
        elif not lines.before.queens:
            yield "keeps_pieces", {}
    elif lines.reply.moves:
        if reason.piece:
            yield from _rescues(lines, allowed)
        if reason.plies:
            yield from _preventions(lines, reason)
        is_traded = lines.instead.retakes(1) and chess.PIECE_NAMES[lines.instead.takes(1) or 0] == reason.piece
        if (
            reason.piece
            and reason.piece != "pawn"
            and not is_traded
            and _was_in_danger(reason)
            and _holds(lines.instead)
        ):
            yield "keeps_man", {"man": reason.piece}


def _was_in_danger(reason: Reason) -> bool:
    """Whether it is worth saying that a man is kept: not if the move gave it away, or a long line wins it."""
    return reason.how != "moved_into_attack" and reason.plies <= SOON


def _rescues(lines: MoveLines, allowed: LineAnalysis) -> Iterator[Phrase]:
    """For the dearest man that the reply wins."""
    if (home := _home_of_prize(lines, allowed)) is None:
        return
    before, line = lines.before, lines.instead
    move, after, rival = line.moves[0], line.boards[1], not lines.player
    facts, name = {"man": wording.man_on(before, home)}, {"man": wording.man(before, home)}
    is_attacked, has_moved = before.is_attacked_by(rival, home), home == lines.played.from_square
    if move.from_square == home:
        if line.retakes(1):
            yield from [("trades_first", name)] * (takings(before, move) >= worth(before, home) and not has_moved)
        elif threat(before, home):
            yield "moves_away", name
    elif threat(after, home) or (has_moved and not threat(before, home)):
        return
    elif move.to_square in before.attackers(rival, home):
        yield "takes_attacker", facts
    elif is_attacked and len(after.attackers(lines.player, home)) > len(before.attackers(lines.player, home)):
        yield "defends", facts
    elif len(after.attackers(rival, home)) < len(before.attackers(rival, home)):
        yield "shields", facts
    elif is_attacked and home in before.attacks(lines.played.from_square) and after.is_attacked_by(lines.player, home):
        yield "keeps_guard", facts


def _home_of_prize(lines: MoveLines, allowed: LineAnalysis) -> chess.Square | None:
    """Where that man stood before the mistake."""
    line, plies = lines.reply, allowed.gain.plies if allowed.gain else 0
    prize = allowed.exchanged.won[0] if allowed.exchanged else None
    index = next((at for at in line.moves_by(line.attacker, plies) if prize and line.takes(at) == prize), None)
    if index is None:
        return None
    square = line.victims[index]
    for move in reversed([lines.played, *line.moves[1:index:2]]):
        square = move.from_square if move.to_square == square else square
    return square if square is not None and lines.before.piece_type_at(square) == prize else None


def _preventions(lines: MoveLines, reason: Reason) -> Iterator[Phrase]:
    """For a reply that was there before the move, and is not after the better one."""
    line, reply, facts = lines.instead, lines.reply.moves[0], {"reply": lines.reply.san(1)}
    after, passed = line.boards[1], lines.before.copy(stack=False)
    if "mateIn1" in reason.themes and not mate_in_one(after):
        yield "avoids_mate", {}
    if after.is_check() or passed.is_check():
        return
    passed.push(chess.Move.null())
    if passed.is_legal(reply) and reply.to_square not in (lines.played.to_square, line.moves[0].to_square):
        if line.moves[0].to_square == reply.from_square:
            yield "removes", {"man": wording.man(lines.before, reply.from_square), **facts}
        elif not after.is_legal(reply):
            yield "prevents", facts
        elif not lines.reply.takes(0) and exchange(after, reply) < 0 <= exchange(passed, reply):
            yield "covers", facts
    start = line.moves[0].from_square
    is_target = reason.arrows_at == 1 and arrow(reply.to_square, start) in reason.arrows
    if is_target and reason.kind in ("fork", "skewer", "pin"):
        yield "steps_aside", {"man": wording.man(lines.before, start), **facts}
    if reason.kind in ("mate", "backRankMate"):
        yield "avoids_mate", {}


def _holds(line: Line) -> bool:
    """Whether the better line gives up a pawn at most, once its early exchanges are over."""
    start = material_lead(line.boards[0], line.attacker)
    return material_lead(line.boards[line.at_rest(4)], line.attacker) >= start - 1
