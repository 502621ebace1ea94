"""Does a finding hold up? Each check reruns the method on other games or with other sessions."""

from dataclasses import dataclass, replace

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import build_timeline, sittings
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.methods import DEFAULT_METHOD, groups_of, judge, usable_method
from tiltclock._sections.verdict.outcome import MIN_GAP, Judgement, Outcome, strongest
from tiltclock._sections.verdict.wording import drop_or_rise
from tiltclock._stats.intervals import Estimate
from tiltclock._text.numbers import count, gap_range, percent, signed

OTHER_GAPS_MIN = (30, 90)


@dataclass(frozen=True, slots=True)
class Check:
    title: str
    passed: bool | None  # None where the games cannot say, or the check is not a test
    text: str
    gap: Estimate | None = None


def checks_section(selection: Selection, method: str = DEFAULT_METHOD) -> Job[dict[str, list[Check]]]:
    """The checks of each view's finding, by view name. A view without a finding has none."""
    method = usable_method(selection.games, method)
    whole = judge(selection, method)
    findings = whole.findings()
    checks: dict[str, list[Check]] = {view.name: [] for view in VIEWS}
    if not findings:
        return checks
    yield 0.1
    is_older = _older_half(selection)
    older, newer = judge(_only(selection, is_older), method), judge(_only(selection, ~is_older), method)
    for view, found in findings.items():
        checks[view] += [_size(whole.sizes[view]), _newer_sessions(view, found, older, newer)]
    for step, minutes in enumerate(OTHER_GAPS_MIN, 1):
        yield 0.25 * step
        rerun = judge(_with_session_gap(selection, 60 * minutes), method)
        for view, found in findings.items():
            checks[view].append(_other_gap(view, found, rerun, minutes))
    groups = groups_of(selection)
    covered = {view: found.comparison.covers(groups[view]) for view, found in findings.items()}
    for step, (other, rival) in enumerate(findings.items()):
        alike = [view for view in findings if view != other and _same_way(findings[view], rival)]
        if alike:
            yield 0.75 + 0.05 * step
            without = judge(_only(selection, ~covered[other]), method)
            for view in alike:
                shared = float(covered[other][covered[view]].mean())
                apart = without.outcome(view, findings[view].comparison)
                checks[view].append(_same_games(findings[view], rival, shared, apart))
    for view, found in findings.items():
        checks[view].append(_cause(found))
    return checks


def _with_session_gap(selection: Selection, session_gap_s: float) -> Selection:
    everything = build_timeline(selection.everything, session_gap_s)
    return replace(selection, games=everything.take(selection.rows), everything=everything)


def _only(selection: Selection, keep: Bools) -> Selection:
    return replace(
        selection, games=selection.games.take(keep), local_s=selection.local_s[keep], rows=selection.rows[keep]
    )


def _older_half(selection: Selection) -> Bools:
    """The sessions that began before the one that holds the middle game."""
    _, first_game, session_of = np.unique(sittings(selection.games), return_index=True, return_inverse=True)
    began = first_game[session_of]
    older: Bools = began < began[len(began) // 2]
    return older


def _size(size: Estimate) -> Check:
    unsure = size.low <= 0 <= size.high
    text = (
        f"{_measured(size)}. The strongest of many comparisons tends to look bigger than it is, and this 95% interval "
        f"allows for that.{' It reaches zero, so the size is uncertain.' if unsure else ''}"
    )
    return Check("Size", None if unsure else True, text, size)


def _newer_sessions(view: str, found: Outcome, older: Judgement, newer: Judgement) -> Check:
    """The pick sees only the older sessions, so the newer ones are a fair test of it."""
    title = "On newer sessions"
    pick = strongest([outcome for outcome in older.outcomes[view] if _same_way(outcome, found)])
    if pick is None and older.outcomes[view]:
        return Check(title, False, f"The older half of your sessions shows no {drop_or_rise(found.gap.value)} here.")
    if pick is None or (test := newer.outcome(view, pick.comparison)) is None:
        return Check(title, None, "There are too few games to pick on the older sessions and test on the newer ones.")
    if not _same_way(test, found) or abs(test.gap.value) < MIN_GAP / 2:
        passed, answer = False, "It did not come back."
    elif _beyond_luck(test):
        passed, answer = True, "It held."
    else:
        passed, answer = None, "It points the same way, but half your games are too few to be sure."
    picked = f"The older half of your sessions picks “{pick.comparison.label}” ({count(pick.gap.games, 'game')})."
    return Check(title, passed, f"{picked} On the newer half: {_measured(test.gap)}. {answer}", test.gap)


def _other_gap(view: str, found: Outcome, rerun: Judgement, minutes: int) -> Check:
    title = f"If a {minutes}-minute break ends a session"
    same, again = rerun.outcome(view, found.comparison), rerun.finding(view)
    if same and same.real and _same_way(same, found):
        return Check(title, True, f"It survives: {_measured(same.gap)}.", same.gap)
    if again and again.comparison.stop_after is not None:
        return Check(title, True, f"It survives as “{again.comparison.label}”: {_measured(again.gap)}.", again.gap)
    if same is None and rerun.outcomes[view]:
        return Check(title, False, f"It disappears: too few games are then played {found.comparison.inside}.")
    if same is None:
        return Check(title, None, "There are then too few games or sessions to test it.")
    return Check(title, False, f"It no longer clears the bar: {_measured(same.gap)}.", same.gap)


def _same_games(found: Outcome, rival: Outcome, shared: float, apart: Outcome | None) -> Check:
    title = f"Apart from games {rival.comparison.inside}"
    overlap = f"Of these {count(found.inside.games, 'game')}, {percent(shared)} are also {rival.comparison.inside}."
    twice = "The two findings may be the same games counted twice."
    if apart is None:
        return Check(title, False, f"{overlap} Too few are left without them. {twice}")
    stands = _same_way(apart, found) and _beyond_luck(apart)
    answer = "This finding stands on its own." if stands else twice
    return Check(title, stands, f"{overlap} Without those: {_measured(apart.gap)}. {answer}", apart.gap)


def _cause(found: Outcome) -> Check:
    if found.comparison.stop_after is None:
        text = "These games show when your results change, not why. Tiredness, place and device could each do it."
    else:
        text = "These games show when your results drop, not why. A bad day and tilt both make stopping sensible."
    return Check("Cause", None, text)


def _same_way(first: Outcome, second: Outcome) -> bool:
    return first.gap.value * second.gap.value > 0


def _beyond_luck(outcome: Outcome) -> bool:
    return outcome.gap.low * outcome.gap.high > 0


def _measured(gap: Estimate) -> str:
    return f"{signed(100 * gap.value, 1)} points ({gap_range(gap.low, gap.high)}; {count(gap.games, 'game')})"
