"""The verdict and each view's conclusion, in a player's words."""

from collections.abc import Mapping
from math import ceil

from tiltclock._games.view import View
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.bounds import ENOUGH_SESSIONS, Reading, Sample, best_measured, could_show, roughly
from tiltclock._sections.verdict.outcome import TYPICAL_DROP, Judgement, Outcome
from tiltclock._stats.evidence import MIN_GAMES, MIN_GAP, direction
from tiltclock._stats.intervals import Estimate
from tiltclock._text.claims import Claim, ClaimKind
from tiltclock._text.numbers import count, listing, percent, points

_GAMES_FOR_TYPICAL_DROP = 1400  # in ordinary sessions, where TYPICAL_DROP just reaches the bar


def overall(judgement: Judgement, readings: Mapping[str, Reading], sample: Sample) -> Claim:
    """The answer on top of the page. "No sign" needs the stopping rules to have had a fair chance."""
    if findings := judgement.findings():
        first, *others = findings
        top = found(judgement, first)
        also = [f"Also: {_lower_first(advice(findings[view]))}" for view in others]
        no_rule = all(outcome.comparison.stop_after is None for outcome in findings.values())
        return _claim("found", top.answer, _join(top.evidence, *also, "No stopping rule shows." if no_rule else ""))
    stopping = [view.name for view in VIEWS if view.has_rules and judgement.outcomes[view.name]]
    blind = [name for name in stopping if not _had_a_chance(judgement, name, readings[name], sample)]
    if blind or not stopping:
        return _too_few_overall(judgement, blind, sample)
    shown = min((readings[name] for name in stopping), key=lambda r: (r.limit.kind != "small", not r.limit.settled))
    assert shown.focus is not None
    unsure = [view.topic for view in VIEWS if not readings[view.name].limit.settled]
    return _claim(
        "not_found",
        "No drop big enough to stop for." if shown.limit.kind == "small" else "No sign that you tilt.",
        _join(
            evidence(shown.focus, judgement.method),
            _at_most(shown.focus),
            f"Too few games to rule out a dip {listing(unsure[:2], 'or')}." if unsure else "",
        ),
    )


def found(judgement: Judgement, view: str) -> Claim:
    outcome = judgement.findings()[view]
    return _claim(
        "found", advice(outcome), _join(evidence(outcome, judgement.method), true_size(judgement.sizes[view]))
    )


def not_found(view: View, reading: Reading, method: str, sample: Sample) -> Claim:
    limit, focus = reading.limit, reading.focus
    too_few = f"Too few {'sessions' if limit.kind == 'too_few_sessions' else 'games'}"
    if focus is None:
        needed = "on each side of a rule" if view.has_rules else "in one group"
        spread = ", spread over many sessions" if method == "adjusted" else ""
        return _claim(
            "too_few", f"{too_few} to tell.", f"It takes {MIN_GAMES} games {needed}{spread}. {_you_have(sample)}"
        )
    scores = evidence(focus, method)
    if limit.could_show is not None:
        reach = f"Only a drop of {points(limit.could_show)} or more could have shown."
        needed = f"Settling it takes roughly {limit.more_games:,} more games."
        headline = f"{too_few} to rule out a dip {view.topic}."
        return _claim("too_few", headline, _join(scores, _could_be(focus.gap), reach, needed))
    unsettled = [comparison.inside for comparison in reading.unsettled]
    if len(unsettled) > 2:
        unsettled = ["at some other points in a session" if view.has_rules else "where you seldom play"]
    caveat = f"Too few games to rule out a dip {listing(unsettled, 'or')}." if unsettled else ""
    if limit.kind == "small":
        size = f"The difference is real, at {_span(focus.gap)}, but it looks smaller than our bar of {points(MIN_GAP)}."
        headline = f"Slightly {'worse' if focus.gap.value < 0 else 'better'} {focus.comparison.inside}."
        return _claim("not_found", headline, _join(scores, size, caveat))
    where = focus.comparison.inside if view.has_rules else view.anywhere
    headline = f"At most {_ceiling(limit.at_most)} worse {where}." if limit.at_most else f"You do no worse {where}."
    return _claim("not_found", headline, _join(scores, f"A drop of {points(MIN_GAP)} is ruled out.", caveat))


def advice(outcome: Outcome) -> str:
    if outcome.comparison.stop_after is not None:
        return f"{outcome.comparison.label}."
    return f"You do {'worse' if outcome.gap.value < 0 else 'better'} {outcome.comparison.inside}."


def evidence(outcome: Outcome, method: str) -> str:
    comparison, inside, reference = outcome.comparison, outcome.inside, outcome.reference
    others = "overall" if method == "plain" and comparison.stop_after is None else comparison.outside
    return (
        f"{'Allowing for opponents, you' if method == 'adjusted' else 'You'} score {percent(inside.value)} "
        f"{comparison.inside} ({count(inside.games, 'game')}) and {percent(reference.value)} {others} "
        f"({reference.games:,})."
    )


def true_size(size: Estimate) -> str:
    change = drop_or_rise(size.value)
    if not direction(size):
        most = points(size.low if size.value < 0 else size.high)
        return f"The size of the {change} is uncertain: anything from nothing to {most}."
    return f"The true {change} is probably {_span(size)}."


def drop_or_rise(gap: float) -> str:
    return "drop" if gap < 0 else "rise"


def _claim(kind: ClaimKind, headline: str, detail: str) -> Claim:
    return Claim("verdict", "When do you do worse?", kind, headline, detail)


def _had_a_chance(judgement: Judgement, view: str, reading: Reading, sample: Sample) -> bool:
    if sample.sessions < ENOUGH_SESSIONS:
        return False
    return reading.limit.settled or could_show(best_measured(judgement.outcomes[view])) <= TYPICAL_DROP


def _too_few_overall(judgement: Judgement, blind: list[str], sample: Sample) -> Claim:
    headline = f"Too few {'sessions' if sample.short_of_sessions else 'games'} to tell."
    if blind:
        reach = max(could_show(best_measured(judgement.outcomes[view])) for view in blind)
        growth = max((reach / TYPICAL_DROP) ** 2, ENOUGH_SESSIONS / sample.sessions)
        more = count(roughly(sample.games * (growth - 1)), "more game")
        if sample.short_of_sessions:
            more = count(max(1, ceil(sample.sessions * (growth - 1))), "more session")
        seen = f"Nothing stands out yet, but only a drop of {points(reach)} or more could have shown."
        needed = f"A fair test takes roughly {more}."
    else:
        seen = (
            f"Testing a stopping rule takes at least {2 * MIN_GAMES} games over many sessions: {MIN_GAMES} that it "
            f"would have stopped and {MIN_GAMES} others."
        )
        needed = f"A typical drop starts to show at about {_GAMES_FOR_TYPICAL_DROP:,}."
        if sample.games >= _GAMES_FOR_TYPICAL_DROP:
            needed = ""
    return _claim("too_few", headline, _join(_you_have(sample), seen, needed))


def _you_have(sample: Sample) -> str:
    if sample.dates_only:
        return f"You have {count(sample.games, 'game')} here, but with no time of day they make no sessions."
    within = f" in {count(sample.sessions, 'session')}" if sample.games else ""
    return f"You have {count(sample.games, 'game')}{within} here."


def _at_most(outcome: Outcome) -> str:
    return f"Any drop there is at most {_ceiling(-outcome.gap.low)}." if outcome.gap.low < 0 else "That is no drop."


def _could_be(gap: Estimate) -> str:
    low, high = ("worse" if end < 0 else "better" for end in (gap.low, gap.high))
    return f"The truth could be anything from {points(gap.low)} {low} to {points(gap.high)} {high}."


def _ceiling(gap: float) -> str:
    return count(ceil(100 * gap), "point")


def _span(size: Estimate) -> str:
    """4 to 12 points, for an interval on one side of zero."""
    near, far = sorted((abs(size.low), abs(size.high)))
    return f"{100 * near:.{0 if near >= 0.005 else 1}f} to {points(far)}"


def _lower_first(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _join(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
