"""The openings section: a few lines for each colour, in words and on a board."""

from dataclasses import dataclass

import chess

from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._board.notation import line_of
from tiltclock._board.opening_names import name_of
from tiltclock._board.replay import Colour, colour_name, replay
from tiltclock._games.timeline import Timeline
from tiltclock._sections.openings.lines import MIN_SHRUNK_GAP, PRIOR_GAMES, WHITE_EDGE, Line, Recommendation, repertoire
from tiltclock._stats.evidence import MIN_GAMES
from tiltclock._stats.intervals import Estimate
from tiltclock._text.numbers import count, halves, in_100, listing
from tiltclock._text.shapes import Highlight, Link

LINES_PER_COLOUR = 4


@dataclass(frozen=True, slots=True)
class Opening:
    colour: Colour
    moves: str  # "1.e4 e5 2.d4"
    name: str  # a caption only; may be ""
    fen: str
    last_move: str  # UCI
    mark: Recommendation
    score: Estimate
    widened: Estimate
    predicted: float
    gap: float
    worth: float  # game points per 100 recent games
    evidence: str
    advice: str
    link: Link


@dataclass(frozen=True, slots=True)
class Openings:
    games: int
    tried: int
    lines: list[Opening]
    conclusion: str
    method: str


def openings(scored: Timeline) -> Job[Openings]:
    found = yield from repertoire(scored)
    shown = []
    for white in (True, False):
        for line in _pick([line for line in found.lines if line.white == white]):
            try:
                shown.append(_describe(line, found.games))
            except UnusableGame:
                continue  # moves that cannot be played are no opening
    games, tried = len(found.games), len(found.lines)
    return Openings(games, tried, shown, _conclusion(shown), _method(games, tried))


def leading(shown: list[Opening], mark: Recommendation) -> list[Opening]:
    """For each colour, the line with this mark that has most at stake."""
    by_worth = sorted((line for line in shown if line.mark == mark), key=lambda line: line.worth)
    best = {line.colour: line for line in by_worth}
    return [best[colour] for colour in map(colour_name, chess.COLORS) if colour in best]


def path_of(line: Opening) -> list[str]:
    """Its moves in UCI."""
    board = chess.Board()
    return [board.push_san(move.rpartition(".")[2]).uci() for move in line.moves.split()]


def titles(lines: list[Opening]) -> str:
    """1.e4 e5 2.d4 as White and 1.e4 e6 as Black."""
    return listing([f"{line.moves} as {line.colour.title()}" for line in lines])


def _pick(lines: list[Line]) -> list[Line]:
    """The clearest marked lines, then the most played of the rest, with no games told twice."""
    picked: list[Line] = []
    for line in sorted((line for line in lines if line.mark != "watch"), key=lambda line: -line.strength):
        if not any(line.overlaps(other) and line.mark == other.mark for other in picked):
            picked.append(line)
    for line in sorted(lines, key=lambda line: -line.score.games):
        if len(picked) < LINES_PER_COLOUR and not _too_broad(line, lines) and not any(map(line.overlaps, picked)):
            picked.append(line)
    return picked


def _too_broad(line: Line, lines: list[Line]) -> bool:
    """White's first move alone says little where there are longer lines to show."""
    return len(line.moves) == 1 and any(other is not line and line.overlaps(other) for other in lines)


def _describe(line: Line, games: Timeline) -> Opening:
    board, score = replay(games.record[line.rows[0]], len(line.moves)), line.score
    colour, scored = colour_name(line.white), halves(float(games.score[line.rows].sum()))
    expected = round(line.predicted * score.games)
    return Opening(
        colour=colour,
        moves=line_of(chess.Board(), board.move_stack),
        name=name_of(board.move_stack),
        fen=board.fen(),
        last_move=board.peek().uci(),
        mark=line.mark,
        score=score,
        widened=line.widened,
        predicted=line.predicted,
        gap=line.gap,
        worth=line.worth,
        evidence=f"You scored {scored} in {score.games:,} games with it, where the ratings predicted {expected:,}.",
        advice=_advice(line),
        link=Link("Explore it on Lichess", f"https://lichess.org/analysis/pgn/{'_'.join(line.moves)}?color={colour}"),
    )


def _advice(line: Line) -> str:
    if line.mark == "keep":
        return f"Allowing for luck, it earns you about {in_100(line.gap)}."
    if line.mark == "fix":
        return f"Allowing for luck, it costs you about {in_100(line.gap)}."
    if abs(line.gap) < MIN_SHRUNK_GAP:
        return "No clear difference."
    return (
        f"It leans {'your way' if line.gap > 0 else 'against you'}, but it is too soon to blame or thank the opening."
    )


def _conclusion(shown: list[Opening]) -> str:
    if not shown:
        return f"No opening has come up {MIN_GAMES} times yet, so it is too soon to judge one."
    advice = [f"{mark.title()} {titles(lines)}." for mark in ("fix", "keep") if (lines := leading(shown, mark))]
    return " ".join(advice) or "No opening clearly helps or hurts you."


def _method(games: int, tried: int) -> str:
    if not tried:
        return f"A line ends with one of your first four moves, and needs {MIN_GAMES} games with moves and ratings."
    return (
        f"Your newest {count(games, 'game')} are grouped by colour and by the moves played, up to your fourth. "
        f"A line needs {MIN_GAMES} games, and {count(tried, 'line')} had them. The prediction comes from both ratings "
        f"before each game, with {in_100(WHITE_EDGE)} more for White. Keep and Fix need a 95% Wilson interval that "
        "still excludes the prediction when widened for the lines tried (Bonferroni), a result that stands out from "
        f"your other games, and a gap of {in_100(MIN_SHRUNK_GAP)} after shrinking it as if you had played "
        f"{PRIOR_GAMES} more games exactly as predicted."
    )


def opening_highlights(found: Openings) -> list[Highlight]:
    """For each colour, a line to fix and one to keep, of those that the player still plays."""
    return [
        Highlight(mark, titles([line]), line.evidence, line.worth, "openings")
        for mark in ("fix", "keep")
        for line in leading(found.lines, mark)
        if line.worth
    ]
