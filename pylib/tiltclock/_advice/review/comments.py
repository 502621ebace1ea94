"""What is said of a marked move of either side, to the player, and the moves that show it."""

from dataclasses import dataclass, field, replace

import chess

from tiltclock._advice.practice.frames import arrow, frames_of, reason_frames
from tiltclock._advice.practice.lesson import explanation
from tiltclock._advice.review.moments import is_unpunished
from tiltclock._board.notation import line_of, numbered
from tiltclock._board.opening_names import name_of
from tiltclock._engine.search import is_best, mate_in, moves_of
from tiltclock._review.game import EvaluatedGame
from tiltclock._review.move import MoveEvaluation
from tiltclock._review.review import GameReview
from tiltclock._review.thresholds import Mark, assessment, is_at_least
from tiltclock._text.shapes import Arrow, Frame

_SPELT_OUT = 5  # plies
_VERDICTS: dict[Mark | None, str] = {
    "book": "is a book move",
    "best": "is best",
    "great": "is a great move",
    "inaccuracy": "is an inaccuracy",
    "mistake": "is a mistake",
    "blunder": "is a blunder",
}
_TACTICS = {
    "hangingPiece": "a free {piece}",
    "trappedPiece": "a way to trap the {piece}",
    "fork": "a fork",
    "pin": "a pin",
    "skewer": "a skewer",
    "discoveredAttack": "a discovered attack",
    "capturingDefender": "a way to remove a defender",
    "promotion": "a way to promote",
    "material": "a way to win material",
    "exposedKing": "an attack on the king",
}


@dataclass(frozen=True, slots=True)
class MoveComment:
    verdict: str  # to follow the move: "is a blunder"
    text: str = ""
    lead_in: str = ""  # which gives nothing away
    better_text: str = ""
    arrows: list[Arrow] = field(default_factory=list)  # for the board after the move
    line: list[Frame] = field(default_factory=list)  # what follows the move, up to the point of `text`
    better: list[Frame] = field(default_factory=list)  # from the position before the move
    side_line: list[Frame] = field(default_factory=list)  # the same, for a second line that `text` spells out


def comment_on(game: EvaluatedGame, review: GameReview, ply: int, colour: chess.Color) -> MoveComment | None:
    mark, turn = review.marks[ply], review.turning_point
    is_turn = turn is not None and turn.ply == ply
    if is_turn or mark in ("inaccuracy", "mistake", "blunder") or any(each.ply == ply for each in review.errors):
        known = next((each.evaluation for each in review.errors if each.ply == ply), None)
        return _error(game, review, known or game.move_evaluation(ply), ply, colour)
    if mark == "great":
        board, second = game.boards[ply], moves_of(game.second_lines[ply])[0]
        return MoveComment(
            _VERDICTS[mark], f"It was the only good move. The next best, {numbered(board, second)}, is far worse."
        )
    if mark == "book":
        return MoveComment(_VERDICTS[mark], "" if game.record.moves.fen else name_of(game.moves[: ply + 1]))
    if mark == "best" and game.boards[ply + 1].is_checkmate():
        return MoveComment("is checkmate")
    return MoveComment(_VERDICTS[mark]) if mark else None


def _error(
    game: EvaluatedGame, review: GameReview, found: MoveEvaluation, ply: int, colour: chess.Color
) -> MoveComment:
    move, reason, is_own = found.move, found.reason, found.move.colour == colour
    best = [] if is_best(move.played, found.before) else moves_of(found.before)
    told, names_better = reason_frames(found), reason.names_better
    line = [] if names_better else told.line[2 : None if is_own else len(reason.line) + 1]
    better = frames_of(move.before(), found.better_line if best else [])
    if reason.missed:
        better[: len(told.line) - 1] = told.line[1:]
    arrows = []
    if line:
        reply = found.told_lines[0][1]
        line[0], arrows = (
            replace(line[0], label=numbered(move.after(), reply)),
            [arrow(reply, "threat" if is_own else "good")],
        )
    comment = MoveComment(_verdict(review, found, ply), arrows=arrows, line=line, better=better)
    if not best:
        return replace(comment, text="Nothing was better by now: the trouble began earlier.", line=[], arrows=[])
    if not is_own:
        return replace(comment, text=f"{_theirs(found)} {_answered(game, review, found, ply)}".strip())
    was_gift = ply > 0 and review.marks[ply - 1] in ("mistake", "blunder") and is_unpunished(review, ply - 1)
    why_better = reason.better_next(is_named=names_better)
    return replace(
        comment,
        text=explanation(found),
        side_line=told.side_line[1:],
        lead_in=f"Your opponent’s {game.played(ply - 1).name} was a mistake." if was_gift else "",
        better_text=why_better or ("" if names_better else f"Better was {numbered(move.before(), best[0])}."),
    )


def _verdict(review: GameReview, found: MoveEvaluation, ply: int) -> str:
    if review.defeat and review.turning_point and review.turning_point.ply == ply:
        return "lost the game" if review.defeat.blunder else "is where the game turned"
    if found.missed_mate and not is_at_least(found.mark, "mistake"):
        return "misses a mate"
    return _VERDICTS.get(found.mark, "is where the game turned")


def _theirs(found: MoveEvaluation) -> str:
    """A reason speaks to whoever made the move, so the opponent's is put from the other side."""
    move, reason = found.move, found.reason
    board, seen = (move.before(), found.before) if reason.missed else (move.after(), found.after)
    moves = list(reason.line[1:]) or moves_of(seen)
    line = line_of(board, moves[: max(1, min(reason.plies, _SPELT_OUT))])
    mate = mate_in(seen.cp, board.turn)
    tactic = _TACTICS.get(reason.kind, "") if reason.is_tactical else ""
    what = f"mate in {mate}" if mate else tactic.format(piece=reason.piece or "piece")
    if reason.kind == "draw" and not reason.missed:
        return f"It lets you get away with a draw: {line}." if line else "It lets you get away with a draw."
    if what and line:
        return f"Your opponent missed {what}: {line}." if reason.missed else f"It gives you {what}: {line}."
    was, now = (assessment(side.cp, not move.colour) for side in (found.before, found.after))
    change = f"It takes you from {was} to {now}. " if was != now else ""
    return f"{change}Your opponent should have played {numbered(move.before(), moves_of(found.before)[0])}."


def _answered(game: EvaluatedGame, review: GameReview, found: MoveEvaluation, ply: int) -> str:
    if found.reason.missed or not found.is_at_least("mistake") or ply + 1 == len(game.moves):
        return ""
    if is_unpunished(review, ply):
        return f"You let it go with {game.played(ply + 1).name}."
    return f"You found {game.played(ply + 1).name}." if is_best(game.moves[ply + 1], found.after) else ""
