"""How often a material lead becomes a win, for the player and for their opponents in the same games."""

from dataclasses import dataclass

from tiltclock._base.jobs import Job
from tiltclock._games.pairing import MISMATCH
from tiltclock._games.timeline import Timeline
from tiltclock._sections.conversion.leads import HELD_PLIES, LEAD_PAWNS, REPLAYED_GAMES, Leads, leads
from tiltclock._stats.evidence import MIN_GAMES, MIN_GAP, worth
from tiltclock._stats.intervals import Estimate
from tiltclock._text.claims import Claim, Question, answer
from tiltclock._text.numbers import MISSING, count, gap_range, rate
from tiltclock._text.shapes import Highlight, Table

_QUESTION = Question(
    "conversion",
    "Do you win when you are ahead?",
    "You turn a lead into a win more often than your opponents.",
    "You turn a lead into a win less often than your opponents.",
    "No clear difference between you and your opponents in turning a lead into a win.",
)
_TOO_FEW = "Too few games yet to compare you with your opponents."


@dataclass(frozen=True, slots=True)
class Conversion:
    leads: Leads
    claim: Claim
    table: Table
    method: str


def conversion(scored: Timeline) -> Job[Conversion]:
    found = yield from leads(scored)
    own, opponents = found.own, found.opponents
    claim = Claim(_QUESTION.key, _QUESTION.text, "too_few", _TOO_FEW, "")
    if found.gap:
        evidence = f"A piece ahead, you win {_won(own, '{} games')}. Your opponents win {_won(opponents)}."
        claim = answer(_QUESTION, found.gap, MIN_GAP, evidence)
    rows = [["Ahead, and won", _won(own), _won(opponents)], ["Behind, and drew or won", _saved(opponents), _saved(own)]]
    table = Table(
        f"Leads and deficits in {count(found.games, 'recent game')}",
        ["A piece or more", "You", "Your opponents"],
        rows,
    )
    return Conversion(found, claim, table, _method(found))


def conversion_highlights(found: Conversion) -> list[Highlight]:
    claim, own = found.claim, found.leads.own
    if not (claim.direction and claim.gap and own):
        return []
    stake = worth(claim.gap, own.games / found.leads.games)
    if claim.direction < 0:
        return [Highlight("fix", "finishing won games", claim.evidence, stake, "conversion")]
    return [Highlight("keep", "the way you finish games", claim.evidence, stake, "conversion")]


def _won(wins: Estimate | None, of: str = "{}") -> str:
    return rate(round(wins.value * wins.games), wins.games, of) if wins else MISSING


def _saved(wins: Estimate | None) -> str:
    return rate(round((1 - wins.value) * wins.games), wins.games) if wins else MISSING


def _method(found: Leads) -> str:
    sentences = [
        f"Up to {REPLAYED_GAMES} of your newest games against opponents rated within {MISMATCH} of you are replayed. "
        f"A game counts for the side that first stays {LEAD_PAWNS} pawns' worth ahead for {HELD_PLIES} half-moves. "
        "Material is not everything: a sound sacrifice counts as a deficit, and a loss on time as a lead let slip."
    ]
    if gap := found.gap:
        sentences.append(f"Your rate minus theirs is {gap_range(gap.low, gap.high)} (95% Newcombe interval).")
    else:
        sentences.append(f"A comparison takes {MIN_GAMES} games with you ahead and {MIN_GAMES} with you behind.")
    if found.unreadable:
        sentences.append(f"Left out for an illegal move: {count(found.unreadable, 'game')}.")
    return " ".join(sentences)
