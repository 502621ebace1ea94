"""Why the better move works: what it wins, how it meets the danger, and what it does besides."""

from collections.abc import Sequence
from itertools import islice

import chess

from tiltclock._reasons import sentences, wording
from tiltclock._reasons.blame import NEXT_MOVE, Blame
from tiltclock._reasons.draws import drawn
from tiltclock._reasons.effects import effects_of
from tiltclock._reasons.effects.ply import SOON, Effect, phrase
from tiltclock._reasons.forcing import is_forced
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import LineAnalysis
from tiltclock._reasons.narration import narrate
from tiltclock._reasons.parries import Parry, parries, plain_defence, quiet_answer, was_sound
from tiltclock._reasons.reason import Better, Reason
from tiltclock._reasons.static_exchange import cheapest_capture
from tiltclock._reasons.story import LATER, TELLING, Story, chosen, first_attack, story_of
from tiltclock._reasons.variations import other_move

STRONG = 1.0  # a weight
VAGUE = ("keeps_going", "keeps_pieces", "keeps_queens", "comes_first")  # a strong story says more
TAKING = ("removes", "takes_attacker", "trades_first", "takes_and_saves")
EMPTY = "drives_king"  # which says next to nothing
ALWAYS_USEFUL = ("develops", "castles")
# Nothing is joined to these.
WHOLE = (
    "punishes",
    "answers",
    "saves_later",
    "comes_first",
    "takes_first",
    "takes_mater",
    "keeps_checking",
    "cuts_off",
    "saves_first",
)


def explain_better(lines: MoveLines, reason: Reason, lost: Blame, forgone: Blame) -> Better:
    found, other = _why(lines, reason, lost, forgone) or Better(), other_move(lines, 0, missed=True, but=lines.played)
    return found._replace(name=lines.instead.san(1), as_good=lines.before.san(other.moves[0]) if other else "")


def merit_text(board: chess.Board, moves: Sequence[chess.Move]) -> str | None:
    """What a sound move does, given its line."""
    line, none = Line(board, moves), Line(board, ())
    found = effects_of(MoveLines(board, none, none, line, None, ()), missed=True, plies=1)
    effects = chosen(effect for effect in found if effect.told == 1)
    return f"It {phrase(effects, missed=True)}." if effects else None


def _why(lines: MoveLines, reason: Reason, lost: Blame, forgone: Blame) -> Better | None:
    line = lines.instead
    if reason.kind == "draw" and reason.missed:
        return _sentence(line, Parry("saves_game"))
    if not reason.missed and (draw := drawn(lines, missed=True)) and "perpetualCheck" in draw.themes:
        return _sentence(line, Parry("perpetual", line=draw.line))
    if trick := _stalemate_trick(line):
        return _sentence(line, trick)
    story = story_of(lines, missed=True) if reason.missed else _merits(lines, reason)
    is_news = forgone.analysis.mate or forgone.is_piece or reason.missed or story.weight < 2 * STRONG
    is_chance = is_news and _is_chance(lines, reason, lost, forgone)
    if won := _underpromotion(line) or (_wins(forgone.analysis) if is_chance else None):
        return _sentence(line, won)
    parry = None if reason.missed else next(parries(lines, reason, lost.analysis), None)
    is_sacrifice = line.won(1) < 0  # which its story has to justify
    if parry and not (
        story.weight >= STRONG * (1 if parry.name in VAGUE or is_sacrifice else 2.5 if reason.is_tactical else 2)
    ):
        return _sentence(line, parry, _besides(story, parry, least=STRONG if reason.is_tactical else TELLING))
    is_strong = story.weight >= STRONG and (is_sacrifice or not story.effects[0].index)
    if not reason.missed and reason.is_tactical and not is_strong and (gain := _gain_of_time(lines)):
        return _sentence(line, gain)
    if story.effects:
        return _told(story)
    found = _plain_purpose(lines, reason) if reason.is_tactical else _at_once(lines)
    last = None if (found and found.why) or reason.missed else plain_defence(lines)
    return _sentence(line, last) if last else found


def _at_once(lines: MoveLines) -> Better | None:
    """What the better move does, where the move played only puts it off."""
    if not lines.swing or lines.instead.moves[0] not in lines.whole.moves[2::2]:
        return None
    found = effects_of(lines, missed=True, plies=1, is_new=False)
    told = [each for each in found if each.told == 1 and each.role != "sequence" and each.name != EMPTY][:1]
    return _sentence(lines.instead, Parry("at_once", {"does": phrase(told, missed=True)})) if told else None


def _plain_purpose(lines: MoveLines, reason: Reason) -> Better | None:
    """Where the better move has nothing to parry or to win, it is enough that it is safe, or does something useful."""
    line, is_given = lines.instead, reason.how == "moved_into_attack"
    if answer := quiet_answer(lines):
        return _sentence(line, answer)
    is_traded = len(line) > 1 and chess.PIECE_NAMES[line.takes(1) or 0] == reason.piece
    is_kept = reason.plies <= SOON and line.won(SOON) >= -1 and not is_traded
    if reason.piece and reason.piece != "pawn" and not _is_sold(lines.reply, reason) and is_kept and not is_given:
        return _sentence(line, Parry("keeps_man", {"man": reason.piece}))
    found = (each for each in effects_of(lines, missed=True, plies=1) if each.role != "sequence")
    useful = (each for each in found if each.name in ALWAYS_USEFUL or (is_given and each.name != EMPTY))
    return _told(Story(line, list(islice(useful, 1)), missed=True))


def _is_sold(line: Line, reason: Reason) -> bool:
    """Whether the piece that is lost was under no attack, and is given up for the sake of another."""
    board = line.boards[min(reason.arrows_at, len(line))]
    if reason.piece in {wording.man(board, chess.parse_square(arrow.end)) for arrow in reason.arrows}:
        return False
    sales = (at for at in line.moves_by(line.attacker, reason.plies) if line.retakes(at) and line.takes(at - 1))
    return any(chess.PIECE_NAMES[line.takes(at) or 0] == reason.piece for at in sales)


def _besides(story: Story, parry: Parry, least: float) -> str:
    """What the move takes or attacks while it parries."""
    roles = () if parry.name in WHOLE else ("attack",) if parry.name in TAKING else ("attack", "capture")
    own = [each for each in story.effects if each.weight >= least and each.told == 1 and each.role in roles]
    return phrase([each for each in own if each.name != "attacks_pawn"][:1], missed=True)


def _gain_of_time(lines: MoveLines) -> Parry | None:
    """The better move attacks a piece, and a reply that was there before has to wait."""
    line, attack = lines.instead, first_attack(lines, missed=True)
    if not attack or attack[0].name == "attacks_pawn" or not is_forced(line, 1) or not was_sound(lines):
        return None
    if lines.reply.moves[0] in line.moves[1:4:2]:
        return None
    return Parry("gains_time", {"does": phrase(attack, missed=True), "reply": lines.reply.san(1)})


def _merits(lines: MoveLines, reason: Reason) -> Story:
    """Two at most. After a tactic only what is weighty is to the point."""
    story = story_of(lines, missed=True)
    effects = [each for each in story.effects if _is_merit(lines, each, is_tactical=reason.is_tactical)][:2]
    effects = [each for each in effects if each.index == effects[0].index or not reason.is_tactical]
    is_whole = effects == story.effects and (lines.instead.won(1) < 0 or not reason.is_tactical)
    return story._replace(effects=effects, why_not=story.why_not if is_whole else None)


def _is_merit(lines: MoveLines, effect: Effect, *, is_tactical: bool) -> bool:
    if effect.index > 2 or effect.plies > 2 * NEXT_MOVE or (effect.index and effect.weight < LATER):
        return False
    if effect.role == "capture" and not effect.index:
        return lines.instead.victims[0] != lines.whole.victims[0]
    if not is_tactical:
        return effect.name != EMPTY
    if effect.index:
        return lines.instead.won(1) < 0 or effect.weight >= 1.5 * STRONG
    is_blow = effect.role in ("attack", "threat") and effect.name != "attacks_pawn"
    return is_blow or (effect.weight > STRONG and effect.name != "hunts_pawn" and effect.phrase.kind != "pawnStructure")


def _sentence(line: Line, parry: Parry, more: str = "") -> Better:
    does = ", and ".join(filter(None, [sentences.BETTER[parry.name].format(**parry.facts), more]))
    return Better(why=f"{line.san(1)} {does}.", line=tuple(parry.line))


def _told(story: Story) -> Better:
    return Better(why=narrate(story, "better"), line=story.side_line or tuple(story.line.moves[: story.plies]))


def _is_chance(lines: MoveLines, reason: Reason, lost: Blame, forgone: Blame) -> bool:
    """Whether the better line mates sooner, or wins what the move played did not. A pawn is no news beside a piece."""
    mate = forgone.analysis.mate
    if mate and not (lines.reply.mates(lines.player) and len(lines.whole) < 2 * mate.moves):
        return True
    if reason.missed:
        return reason.at_stake > 0
    return forgone.is_plain and (forgone.is_piece or not lost.is_piece) and not lines.whole.takes(0)


def _underpromotion(line: Line) -> Parry | None:
    move, queened = line.moves[0], line.boards[0].copy(stack=False)
    if not move.promotion:
        return None
    queened.push(chess.Move(move.from_square, move.to_square, chess.QUEEN))
    return Parry("underpromotes", {"man": chess.piece_name(move.promotion)}) if queened.is_stalemate() else None


def _stalemate_trick(line: Line) -> Parry | None:
    capture = cheapest_capture(line.boards[1], line.moves[0].to_square)
    taken = Line(line.boards[0], [line.moves[0], *filter(None, [capture])])
    is_trick = capture and taken.boards[-1].is_stalemate()
    return Parry("stalemates", {"capture": taken.san(2, 1)}, taken.moves) if is_trick else None


def _wins(chance: LineAnalysis) -> Parry | None:
    line = chance.ledger.line
    if chance.mate:
        name = "mates" if chance.mate.moves == 1 else "mates_in"
        return Parry(name, {"moves": str(chance.mate.moves)}, chance.line.moves)
    if not chance.gain:
        return None
    facts = {"won": wording.winnings(chance.exchanged), "line": line.san(chance.gain.plies, 1)}
    moves = line.moves[: chance.gain.plies]
    if any(move.promotion for move in moves[::2]) and not chance.exchanged:
        return Parry("promotes_later", facts, moves) if len(moves) > 1 else None
    return Parry("wins_after" if len(moves) > 1 else "wins", facts, moves)
