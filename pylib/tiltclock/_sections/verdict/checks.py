"""Does a finding hold up? Each check reruns the method on other games or with other sessions."""

from dataclasses import replace

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._base.jobs import Job
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import build_timeline, session_ids
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.methods import DEFAULT_METHOD, groups_of, judge, usable_method
from tiltclock._sections.verdict.outcome import Judgement, Outcome, strongest
from tiltclock._sections.verdict.wording import drop_or_rise
from tiltclock._stats.evidence import MIN_GAP, direction
from tiltclock._stats.intervals import Estimate
from tiltclock._text.claims import Claim, ClaimKind
from tiltclock._text.numbers import count, percent, signed

OTHER_GAPS_MIN = (30, 90)
_RESULTS: dict[bool | None, tuple[ClaimKind, str]] = {
    True: ("found", "Passed"),
    False: ("not_found", "Failed"),
    None: ("too_few", "Open"),
}


def checks_section(selection: Selection, method: str = DEFAULT_METHOD) -> Job[dict[str, list[Claim]]]:
    """The checks of each view's finding, by view name. A view without a finding has none."""
    method = usable_method(selection.games, method)
    whole = judge(selection, method)
    findings = whole.findings()
    checks: dict[str, list[Claim]] = {view.name: [] for view in VIEWS}
    if not findings:
        return checks
    yield 0.1
    is_older = _older_half(selection)
    older, newer = judge(selection.take(is_older), method), judge(selection.take(~is_older), method)
    for view, found in findings.items():
        checks[view] += [_newer_sessions(view, found, older, newer)]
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
            without = judge(selection.take(~covered[other]), method)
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


def _older_half(selection: Selection) -> Bools:
    """The sessions that began before the one that holds the middle game."""
    _, first_game, session_of = np.unique(session_ids(selection.games), return_index=True, return_inverse=True)
    began = first_game[session_of]
    older: Bools = began < began[len(began) // 2]
    return older


def _newer_sessions(view: str, found: Outcome, older: Judgement, newer: Judgement) -> Claim:
    """The pick sees only the older sessions, so the newer ones are a fair test of it."""
    title = "On newer sessions"
    pick = strongest([outcome for outcome in older.outcomes[view] if _same_way(outcome, found)])
    if pick is None and older.outcomes[view]:
        return _check(title, False, f"The older half of your sessions shows no {drop_or_rise(found.gap.value)} here.")
    if pick is None or (test := newer.outcome(view, pick.comparison)) is None:
        return _check(title, None, "There are too few games to pick on the older sessions and test on the newer ones.")
    if not _same_way(test, found) or abs(test.gap.value) < MIN_GAP / 2:
        passed, answer = False, "It did not come back."
    elif direction(test.gap):
        passed, answer = True, "It held."
    else:
        passed, answer = None, "It points the same way, but half your games are too few to be sure."
    picked = f"The older half of your sessions picks “{pick.comparison.label}” ({count(pick.gap.games, 'game')})."
    return _check(title, passed, f"{picked} On the newer half: {_measured(test.gap)}. {answer}", test.gap)


def _other_gap(view: str, found: Outcome, rerun: Judgement, minutes: int) -> Claim:
    title = f"If a {minutes}-minute break ends a session"
    same, again = rerun.outcome(view, found.comparison), rerun.finding(view)
    if same and same.real and _same_way(same, found):
        return _check(title, True, f"It survives: {_measured(same.gap)}.", same.gap)
    if again and again.comparison.stop_after is not None:
        return _check(title, True, f"It survives as “{again.comparison.label}”: {_measured(again.gap)}.", again.gap)
    if same is None and rerun.outcomes[view]:
        return _check(title, False, f"It disappears: too few games are then played {found.comparison.inside}.")
    if same is None:
        return _check(title, None, "There are then too few games or sessions to test it.")
    return _check(title, False, f"It no longer clears the bar: {_measured(same.gap)}.", same.gap)


def _same_games(found: Outcome, rival: Outcome, shared: float, apart: Outcome | None) -> Claim:
    title = f"Apart from games {rival.comparison.inside}"
    overlap = f"Of these {count(found.inside.games, 'game')}, {percent(shared)} are also {rival.comparison.inside}."
    twice = "The two findings may be the same games counted twice."
    if apart is None:
        return _check(title, False, f"{overlap} Too few are left without them. {twice}")
    stands = _same_way(apart, found) and bool(direction(apart.gap))
    answer = "This finding stands on its own." if stands else twice
    return _check(title, stands, f"{overlap} Without those: {_measured(apart.gap)}. {answer}", apart.gap)


def _cause(found: Outcome) -> Claim:
    if found.comparison.stop_after is None:
        text = "These games show when your results change, not why. Tiredness, place and device could each do it."
    else:
        text = "These games show when your results drop, not why. A bad day and tilt both make stopping sensible."
    return _check("Cause", None, text)


def _check(title: str, passed: bool | None, text: str, gap: Estimate | None = None) -> Claim:
    """`passed` is None where the games cannot say."""
    kind, word = _RESULTS[passed]
    return Claim(title, title, kind, word, text, gap)


def _same_way(first: Outcome, second: Outcome) -> bool:
    return first.gap.value * second.gap.value > 0


def _measured(gap: Estimate) -> str:
    return f"{signed(100 * gap.value)} in 100, over {count(gap.games, 'game')}"
