"""A week of study, split by where the player's points go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tiltclock._advice.practice.drills import own_mistakes
from tiltclock._base.errors import InputError
from tiltclock._board.defeat import Cause
from tiltclock._board.findings import Findings, Reviewed
from tiltclock._board.slips import AREAS, Area
from tiltclock._sections.calculator.score import RATING_CEILING, study_score
from tiltclock._sections.mistakes.causes import CAUSES
from tiltclock._sections.mistakes.losses import AreaLoss, losses
from tiltclock._sections.openings.section import Opening, leading, titles
from tiltclock._text.numbers import count, halves, percent
from tiltclock._text.shapes import Figure, Link

RULE_OF_THUMB: dict[Area, float] = {"tactics": 0.7, "endgame": 0.15, "opening": 0.15, "time": 0}
RULE_OF_THUMB_GAMES = 15  # it weighs as much as this many scanned games
TITLES: dict[Area, str] = {"opening": "Openings", "tactics": "Tactics", "endgame": "Endgames", "time": "The clock"}

# The study score has no weight for the clock, which takes that of openings: 1, neither favoured nor marked down.
_FOCUS: dict[Area, str] = {"opening": "openings", "tactics": "tactics", "endgame": "endgames", "time": "openings"}
_UNIT = "Losses are in win%: turning an even game into a lost one costs about 50."
_USUAL_REASONS: dict[Area, str] = {
    "tactics": "For most players, spotting patterns pays fastest.",
    "endgame": "A few basic endings come up again and again.",
    "opening": "Enough to reach positions that you know.",
}


@dataclass(frozen=True, slots=True)
class PlanLine:
    area: Area
    title: str
    hours: float
    time: str  # "2½ h"
    reason: str
    task: str
    links: list[Link]
    drill: str | None  # the label of a button, if the player has positions of their own here


@dataclass(frozen=True, slots=True)
class Plan:
    headline: str
    basis: str
    lines: list[PlanLine]
    scores: list[Figure]
    comparison: str


@dataclass(frozen=True, slots=True)
class Evidence:
    games: Sequence[Reviewed]
    findings: Findings
    commonest: Cause | None  # of the player's losses
    lines: list[Opening]


def plan(evidence: Evidence, hours: float, rating: float | None, experience: str) -> Plan:
    """Without a rating that the study score can use, the week is planned all the same."""
    games = evidence.games
    measured = {loss.area: loss for loss in losses(games).areas}
    weight, shares = _shares({area: loss.own.value for area, loss in measured.items()}, len(games))
    week = {area: units / 2 for area, units in apportion(shares, int(2 * hours)).items() if units}
    if not week:
        raise InputError("A plan needs at least half an hour a week. Set your hours in the calculator below.")
    planned = [_line(area, time, measured.get(area), evidence) for area, time in week.items()]
    headline = f"{_time(sum(week.values()))} a week, starting with {TITLES[planned[0].area].lower()}."
    if rating is None:
        comparison = f"The study score needs a rating below {RATING_CEILING}."
        return Plan(headline, _basis(len(games), weight), planned, [], comparison)
    scores = _scores(week, rating, experience)
    return Plan(headline, _basis(len(games), weight), planned, scores, _comparison(week, weight))


def _shares(lost: Mapping[Area, float], games: int) -> tuple[float, dict[Area, float]]:
    """The weight that the player's own losses get against the rule of thumb, and the split that results."""
    total = sum(lost.values())
    if not total:
        return 0, RULE_OF_THUMB
    weight = games / (games + RULE_OF_THUMB_GAMES)
    return weight, {area: weight * lost[area] / total + (1 - weight) * RULE_OF_THUMB[area] for area in AREAS}


def _scores(week: Mapping[Area, float], rating: float, experience: str) -> list[Figure]:
    own = sum(study_score(time, rating, _FOCUS[area], experience) for area, time in week.items())
    all_tactics = study_score(sum(week.values()), rating, "tactics", experience)
    basis = f"study score at {rating:.0f}, {experience}"
    return [Figure("This plan", f"{own:.2f}", basis), Figure("All tactics", f"{all_tactics:.2f}", basis)]


def _time(hours: float) -> str:
    return f"{halves(hours)} h"


def apportion(shares: Mapping[Area, float], units: int) -> dict[Area, int]:
    """Whole units by largest remainder, largest share first."""
    given = {area: int(shares[area] * units) for area in sorted(shares, key=lambda area: -shares[area])}
    for area in sorted(given, key=lambda area: given[area] - shares[area] * units)[: units - sum(given.values())]:
        given[area] += 1
    return given


def _basis(games: int, weight: float) -> str:
    if not weight:
        return "This is the rule of thumb, mostly tactics. It becomes your own as your games are scanned."
    if weight < 2 / 3:
        return (
            f"{count(games, 'scanned game')} is little evidence, so this stays near the rule of thumb, mostly "
            f"tactics. Your own losses decide {percent(weight)} of the split. {_UNIT}"
        )
    return (
        f"Your losses in {count(games, 'scanned game')} decide {percent(weight)} of this split. "
        f"The rule of thumb, mostly tactics, decides the rest. {_UNIT}"
    )


def _comparison(week: Mapping[Area, float], weight: float) -> str:
    if list(week) == ["tactics"]:
        return "They are the same week: all of your time goes to tactics."
    reason = "puts hours where your points go" if weight else "keeps a little time for the rest of the game"
    return (
        "The study score rates an hour of tactics highest for everyone, so all tactics always wins on paper. "
        f"It has never seen your games. This plan gives up some score and {reason}."
    )


def _line(area: Area, hours: float, loss: AreaLoss | None, evidence: Evidence) -> PlanLine:
    task, links = _task(area, evidence)
    reason = loss.claim.evidence if loss else _USUAL_REASONS[area]
    positions = len(own_mistakes(evidence.games, evidence.findings, area))
    drill = f"Drill your {count(positions, 'position')}" if positions else None
    return PlanLine(area, TITLES[area], hours, _time(hours), reason, task, links, drill)


def _task(area: Area, evidence: Evidence) -> tuple[str, list[Link]]:
    if area == "opening":
        if weak := leading(evidence.lines, "fix"):
            task = f"Repair {titles(weak)}: find where your games leave the main line, and learn two more moves."
            return task, [Link(f"Explore {line.moves} on Lichess", line.link.url) for line in weak]
        return "After each game, look up the first move you were unsure of.", [_puzzles("opening", "Opening")]
    if area == "endgame":
        lessons = Link("Lessons on Lichess", "https://lichess.org/practice")
        return "Learn the basic rook and pawn endings, then play them out.", [lessons, _puzzles("endgame", "Endgame")]
    if area == "time":
        task = "Play with an increment, and keep half your clock for move 20 on. Solve easy puzzles at speed."
        return task, [_puzzles("mateIn1", "Mate in one")]
    if evidence.commonest and (naming := CAUSES[evidence.commonest]).theme:
        return f"{naming.headline} {naming.advice}", [_puzzles(naming.theme, "Matching")]
    return "Solve puzzles slowly: see the whole line before you move.", [_puzzles("middlegame", "Middlegame")]


def _puzzles(theme: str, name: str) -> Link:
    return Link(f"{name} puzzles on Lichess", f"https://lichess.org/training/{theme}")
