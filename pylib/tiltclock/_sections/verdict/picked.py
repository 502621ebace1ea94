"""The size of a finding, allowing for its having been picked: winners look bigger than they are.

This is the hybrid interval of Andrews, Kitagawa and McCloskey ("Inference on Winners", 2024). It asks which true
sizes could have given this estimate *given that it won*, within a 99.5% band that holds for all comparisons at once.
"""

from collections.abc import Iterable

from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.outcome import Outcome
from tiltclock._stats.evidence import MIN_GAP
from tiltclock._stats.intervals import Estimate, critical_z
from tiltclock._stats.student import upper_tail

_BAND_MISSES = 0.005
_BAND = critical_z(round(sum(len(view.comparisons) for view in VIEWS) * 0.05 / _BAND_MISSES))
_TAIL = (0.05 - _BAND_MISSES) / (1 - _BAND_MISSES) / 2


def picked_size(winner: Outcome, rivals: Iterable[tuple[Outcome, float]], threshold: float) -> Estimate:
    """`rivals` are the view's other real outcomes, each with its correlation with the winner."""
    seen, error = abs(winner.z), winner.gap.value / winner.z
    needed = [threshold, MIN_GAP / error]
    for rival, correlation in rivals:
        alike = correlation if rival.z * winner.z > 0 else -correlation
        needed.append((abs(rival.z) - alike * seen) / (1 - alike))
    ends = [_truth(seen, min(seen, max(needed)), chance) for chance in (_TAIL, 1 - _TAIL)]
    low, high = sorted(end * winner.gap.value / seen for end in ends)
    # An estimate that only just won can fall outside its own interval, which no reader would accept.
    return Estimate(winner.gap.value, min(low, winner.gap.value), max(high, winner.gap.value), winner.gap.games)


def _truth(seen: float, needed: float, chance: float) -> float:
    """The true value under which a statistic that reached `needed` has this chance of passing `seen`."""
    low, high = seen - _BAND, seen + _BAND
    for _ in range(44):
        truth = (low + high) / 2
        beyond = upper_tail(seen - truth) - upper_tail(_BAND)
        won = upper_tail(max(needed - truth, -_BAND)) - upper_tail(_BAND)
        low, high = (truth, high) if beyond < chance * won else (low, truth)
    return low
