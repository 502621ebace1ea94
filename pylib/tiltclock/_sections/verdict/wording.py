"""The verdict and each view's conclusion, in a player's words. They say nothing that the reading's range does not."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiltclock._games.view import Comparison
from tiltclock._sections.verdict.bounds import Sample
from tiltclock._sections.verdict.reading import Reading, is_fair_test
from tiltclock._stats.intervals import Estimate
from tiltclock._text.claims import Claim, ClaimKind
from tiltclock._text.numbers import count, gap_range, in_100, percent

LEADING_VIEW = "losses"  # what players mean by tilt


@dataclass(frozen=True, slots=True)
class Wording:
    sample: Sample
    method: str
    zone: str  # "Paris time"

    def overall(self, readings: Sequence[Reading]) -> Claim:
        """The answer on top of the page. `readings` has any findings first, the chief one leading."""
        first, *others = readings
        if first.is_finding:
            also = [f"Also: {_lower_first(self._advice(other))}" for other in others if other.is_finding]
            size = self._size(first) if first.view.has_rules else f"The gap is {_about(first.estimate.value)}."
            return _claim("found", self._advice(first), " ".join([size, *also]))
        kind: ClaimKind = "not_found" if is_fair_test(readings) else "too_few"
        if dips := [reading for reading in readings if reading.lean < 0]:
            dip = min(dips, key=lambda reading: reading.estimate.value)
            headline = "No drop big enough to stop for." if _is_slight(dip) else self._headline(dip)
            return _claim(kind, headline, f"{self._size(dip)} That falls short of our bar for a rule.")
        leading = next(reading for reading in readings if reading.view.name == LEADING_VIEW)
        if not self.sample.games:
            return _claim(kind, "No games to judge.", "The filters leave none.")
        if kind == "too_few":
            return _claim(kind, "No sign of tilt so far.", self._gist(leading))
        return _claim(kind, "No sign that you tilt.", self._gist(leading))

    def conclusion(self, reading: Reading) -> Claim:
        """A view's row. Its evidence is the size, and `sure` the scores and the range."""
        if reading.limit is None:
            return _claim("found", self._advice(reading), self._size(reading), self._workings(reading))
        kind: ClaimKind = "not_found" if reading.limit.settled else "too_few"
        return _claim(kind, self._headline(reading), self._gist(reading), self._workings(reading))

    def where(self, reading: Reading) -> str:
        """After a loss, or from 20:00 to 24:00 Paris time; in lower case."""
        inside = reading.comparison.inside
        return f"{inside} {self.zone}" if reading.view.names_hours else inside

    def _advice(self, reading: Reading) -> str:
        if reading.view.has_rules:
            return f"{reading.comparison.label}." if reading.is_firm else f"{reading.comparison.label}, to be safe."
        return f"You {'do' if reading.is_firm else 'may do'} {_way(reading.estimate.value)} {self.where(reading)}."

    def _headline(self, reading: Reading) -> str:
        if reading.lean > 0 and reading.view.has_rules:
            return f"You do no worse {self.where(reading)}."
        if reading.lean and _is_slight(reading):
            return f"Slightly {_way(reading.lean)} {self.where(reading)}."
        if reading.lean:
            return f"A hint that you do {_way(reading.lean)} {self.where(reading)}."
        return f"No sign of a dip {reading.view.topic}{'' if reading.had_a_chance else ' so far'}."

    def _gist(self, reading: Reading) -> str:
        return self._size(reading) if reading.lean or reading.had_a_chance else self._like_others(reading)

    def _size(self, reading: Reading) -> str:
        where, gap = self.where(reading), reading.estimate.value
        where = where[0].upper() + where[1:]
        if not (reading.lean or round(100 * gap)):
            return f"{where} you do as well as usual."
        size = f"{where} you do {_about(gap)} {_way(gap)}"
        if reading.lean:
            return f"{size}."
        like_others = round(100 * gap) == round(100 * reading.comparison.among_players.typical)
        return f"{size}, like most players." if like_others else f"{size}, which could be luck."

    def _like_others(self, reading: Reading) -> str:
        sample, typical = self.sample, reading.comparison.among_players.typical
        usual = f"Most players do no worse {reading.view.topic}."
        if typical:
            usual = f"Most players do {_about(typical)} {_way(typical)} {reading.comparison.inside}."
        if not sample.games:
            return usual
        if sample.dates_only and reading.view.needs_time_of_day:
            return f"{usual} Your games have no time of day, so they cannot say more."
        if sample.short_of_sessions:
            return f"{usual} Your games come from {count(sample.sessions, 'session')}, too few to set you apart."
        if sample.games == 1:
            return f"{usual} One game cannot set you apart."
        return f"{usual} Your {sample.games:,} games don’t set you apart."

    def _workings(self, reading: Reading) -> str:
        estimate, measured = reading.estimate, reading.measured
        if measured is None:
            return f"With nothing of yours to compare, the range is that of players in general: {_range(estimate)}."
        scores = (
            f"{'Allowing for opponents, you' if self.method == 'adjusted' else 'You'} scored "
            f"{percent(measured.inside.value)} {self.where(reading)} ({count(measured.inside.games, 'game')}) and "
            f"{percent(measured.reference.value)} {self.others(reading.comparison)} ({measured.reference.games:,})."
        )
        if reading.is_finding and self.method == "plain":
            return f"{scores} The true gap is likely {_range(estimate)}."
        weighed = "Part of any gap is luck, so we weigh it against what other players show."
        return f"{scores} {weighed} The true gap is likely {_range(estimate)}."

    def others(self, comparison: Comparison) -> str:
        return "overall" if self.method == "plain" and comparison.stop_after is None else comparison.outside


def drop_or_rise(gap: float) -> str:
    return "drop" if gap < 0 else "rise"


def _claim(kind: ClaimKind, headline: str, detail: str, sure: str = "") -> Claim:
    return Claim("verdict", "When do you do worse?", kind, headline, detail, sure=sure)


def _is_slight(reading: Reading) -> bool:
    """More than luck, but under the bar for its size."""
    return reading.limit is not None and reading.limit.kind == "small"


def _about(gap: float) -> str:
    return f"about {in_100(gap)}" if round(100 * gap) else in_100(gap)


def _range(estimate: Estimate) -> str:
    return gap_range(estimate.low, estimate.high)


def _way(gap: float) -> str:
    return "worse" if gap < 0 else "better"


def _lower_first(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
