"""The verdict and each view's conclusion, in a player's words: their two scores, then what chance explains."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tiltclock._sections.verdict.bounds import Sample
from tiltclock._sections.verdict.scores import OVERALL, Scores
from tiltclock._sections.verdict.view_result import ViewResult, is_fair_test
from tiltclock._stats.evidence import MIN_GAMES, direction
from tiltclock._text.claims import Claim, ClaimKind
from tiltclock._text.numbers import count, gap_range, in_100, score_percent

TILT_VIEW = "losses"  # what players mean by tilt
NOTICEABLE_SHIFT = 0.015  # in a gap, from allowing for opponents


@dataclass(frozen=True, slots=True)
class Wording:
    sample: Sample
    method: str
    zone: str  # "Paris time"
    scores: Mapping[str, Scores | None]  # by view name

    def lead(self, results: Sequence[ViewResult]) -> ViewResult:
        """The view that the verdict speaks of. `results` has any findings first, the chief one leading."""
        if results[0].is_finding:
            return results[0]
        if dips := [result for result in results if result.lean < 0]:
            return min(dips, key=lambda result: result.estimate.value)
        return min(results, key=lambda each: (self.scores[each.view.name] is None, each.view.name != TILT_VIEW))

    def overall(self, results: Sequence[ViewResult]) -> Claim:
        """The answer on top of the page. It alone says that the scores allow for opponents."""
        lead = self.lead(results)
        detail = self._evidence(lead, _allowance(self.scores[lead.view.name]))
        if lead.is_finding:
            also = [f"Also: {_lower_first(self._headline(other))}" for other in results[1:] if other.is_finding]
            return self._claim("found", self._headline(lead), " ".join([detail, *also]), lead)
        kind: ClaimKind = "not_found" if is_fair_test(results) else "too_few"
        if lead.lean < 0:
            return self._claim(
                kind, "No drop big enough to stop for." if lead.is_clear else self._headline(lead), detail, lead
            )
        if not self.sample.games:
            return self._claim(kind, "No games to judge.", "The filters leave none.", lead)
        if lead.view.name != TILT_VIEW:
            (tilt,) = (result for result in results if result.view.name == TILT_VIEW)
            detail = f"{self._evidence(tilt)} {detail}"
        return self._claim(
            kind, "No sign of tilt so far." if kind == "too_few" else "No sign that you tilt.", detail, lead
        )

    def conclusion(self, result: ViewResult) -> Claim:
        """A view's row. `sure` has the counts, the range and the best guess."""
        limit = result.limit
        kind: ClaimKind = "found" if limit is None else "not_found" if limit.settled else "too_few"
        return self._claim(kind, self._headline(result), self._evidence(result), result, self._workings(result))

    def gist(self, result: ViewResult) -> str:
        """A few words beside a view's chart. They name a group only if the headline does, since one is always worst."""
        scores = self.scores[result.view.name]
        if result.is_finding or result.lean:
            return self._headline(result).removesuffix(".")
        if scores and result.view.name == TILT_VIEW:
            inside, outside = score_percent(scores.inside.value), score_percent(scores.outside.value)
            return f"{inside} {scores.inside_label}, {outside} otherwise"
        return f"Nothing stands out{'' if result.had_a_chance else ' so far'}" if scores else "Too few games"

    def _claim(self, kind: ClaimKind, headline: str, detail: str, result: ViewResult, sure: str = "") -> Claim:
        gap = result.judged.widened if result.judged and self.scores[result.view.name] else None
        return Claim("verdict", "When do you do worse?", kind, headline, detail, gap, sure=sure)

    def _where(self, result: ViewResult) -> str:
        """After a loss, or from 20:00 to 24:00 Paris time; in lower case."""
        inside = result.comparison.inside
        return f"{inside} {self.zone}" if result.view.names_hours else inside

    def _headline(self, result: ViewResult) -> str:
        where, way = self._where(result), _way(result.lean)
        if result.is_finding:
            return f"{result.comparison.label}." if result.view.has_rules else f"You do {way} {where}."
        if result.lean > 0 and result.view.has_rules:
            return f"You do no worse {where}."
        if result.lean:
            return f"Slightly {way} {where}." if result.is_clear else f"A hint that you do {way} {where}."
        return f"No sign of a dip {result.view.topic}{'' if result.had_a_chance else ' so far'}."

    def _evidence(self, result: ViewResult, allowance: str = "") -> str:
        if (scores := self.scores[result.view.name]) is None:
            if self.sample.dates_only and result.view.needs_time_of_day:
                return f"Your games have no time of day, so they cannot show a dip {result.view.topic}."
            return f"There are too few games to show a dip {result.view.topic}."
        where, others = self._where(result), OVERALL if scores.outside_label == OVERALL else "otherwise"
        inside, outside = score_percent(scores.inside.value), score_percent(scores.outside.value)
        both = f"{where[0].upper()}{where[1:]} you score {inside}, {others} {outside}{allowance}."
        return f"{both} {self._chance(result, scores)}"

    def _chance(self, result: ViewResult, scores: Scores) -> str:
        judged, fewest = result.judged, min(scores.inside.games, scores.outside.games)
        if result.is_finding:
            return "Chance is unlikely to explain that gap."
        if result.is_clear:
            return "That gap is more than chance, but too small to act on."
        if judged and direction(judged.widened):
            return "That gap is more than chance, but it is no drop."
        if fewest < MIN_GAMES:
            few = count(fewest, "other game")
            if fewest == scores.inside.games:
                few = f"{count(fewest, 'game')} {self._where(result)}"
            return f"With only {few}, it is too soon to tell that from chance."
        if self.sample.short_of_sessions and not result.had_a_chance:
            return f"Your games come from {count(self.sample.sessions, 'session')}, too few to rule out chance."
        if judged is None:
            return "Too few sessions lie behind that to rule out chance."
        if score_percent(scores.inside.value) == score_percent(scores.outside.value):
            return "There is no gap to explain."
        return "Chance could still explain that gap." if result.lean else "Chance can explain that gap."

    def _workings(self, result: ViewResult) -> str:
        if (scores := self.scores[result.view.name]) is None:
            return ""
        said = [f"The two scores rest on {count(scores.inside.games, 'game')} and {scores.outside.games:,}."]
        if scores.as_played and _allowance(scores):
            said.append(f"Before allowing for opponents, they are {_pair(*scores.as_played)}.")
        if judged := result.judged:
            said.append(f"The true gap could be {gap_range(judged.widened.low, judged.widened.high)}.")
        if not (result.is_finding and self.method == "plain"):  # whose estimate is the measured gap
            guess = result.estimate.value
            size = f"about {in_100(guess)} {_way(guess)}" if round(100 * guess) else "no difference"
            said.append(f"Given what other players show, the best guess for the future is {size}.")
        return " ".join(said)


def drop_or_rise(gap: float) -> str:
    return "drop" if gap < 0 else "rise"


def _allowance(scores: Scores | None) -> str:
    """Nothing where the raw scores read the same, and those scores too where their gap is another."""
    if scores is None or scores.as_played is None:
        return ""
    inside, outside = scores.as_played
    if _pair(inside, outside) == _pair(scores.inside.value, scores.outside.value):
        return ""
    shift = (inside - outside) - (scores.inside.value - scores.outside.value)
    raw = f" ({_pair(inside, outside)} as played)" if abs(shift) >= NOTICEABLE_SHIFT else ""
    return f", allowing for opponents{raw}"


def _pair(inside: float, outside: float) -> str:
    return f"{score_percent(inside)} and {score_percent(outside)}"


def _way(gap: float) -> str:
    return "worse" if gap < 0 else "better"


def _lower_first(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
