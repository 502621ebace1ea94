"""Exactly what a pattern in a view had to clear. These are for "How sure is this?", so they name the statistics."""

from tiltclock._games.view import View
from tiltclock._games.views import VIEWS
from tiltclock._sections.verdict.adjusted import FALSE_ALARMS_PER_VIEW, MIN_EFFECTIVE_SESSIONS
from tiltclock._sections.verdict.bounds import Bound
from tiltclock._sections.verdict.outcome import Judgement
from tiltclock._sections.verdict.stretches import STRETCH_GAMES
from tiltclock._stats.evidence import MIN_GAMES, MIN_GAP
from tiltclock._text.numbers import count, in_100, percent

_GAP = f"{in_100(MIN_GAP)} or more"


def threshold_note(view: View, judgement: Judgement, limit: Bound | None) -> str:
    bar = _plain_note(view, judgement) if judgement.method == "plain" else _adjusted_note(view, judgement)
    if limit is None or limit.could_show is None:
        return bar
    return (
        f"{bar} In your games only a drop of {in_100(limit.could_show)} or more could have passed. "
        f"A full test takes roughly {limit.more_games:,} more games."
    )


def _adjusted_note(view: View, judgement: Judgement) -> str:
    comparisons = len(judgement.outcomes[view.name])
    if not comparisons:
        return (
            f"Nothing could pass the bar: no comparison had {MIN_GAMES} games on each side, "
            f"over {MIN_EFFECTIVE_SESSIONS} or more sessions."
        )
    what, change = ("rule", "drop") if view.has_rules else ("group", "difference")
    return (
        f"Each result is regressed on the expected score and colour, within stretches of up to about {STRETCH_GAMES} "
        "games, with standard errors by whole session. "
        f"A {what} counts when it has {MIN_GAMES} or more games on each side "
        f"and the {change} is {_GAP} and at least {judgement.thresholds[view.name]:.2f} standard errors (more where "
        f"sessions are few). With {count(comparisons, 'comparison')} here, chance alone does that for "
        f"{percent(FALSE_ALARMS_PER_VIEW, 2)} of players, or 5% across the {len(VIEWS)} views."
    )


def _plain_note(view: View, judgement: Judgement) -> str:
    comparisons = sum(map(len, judgement.outcomes.values()))
    if not comparisons:
        return f"Nothing could pass the bar: no comparison had {MIN_GAMES} games."
    level = f"{percent(1 - 0.05 / comparisons, 2)} ({judgement.thresholds[view.name]:.2f} standard errors)"
    tried = f"With {count(comparisons, 'comparison')} across the {len(VIEWS)} views"
    return f"{_plain_bar(view)} {tried}, intervals are widened to {level}."


def _plain_bar(view: View) -> str:
    if view.has_rules:
        return (
            f"A rule counts when it has {MIN_GAMES} or more games on each side, the Newcombe interval of the "
            f"difference lies below zero, and the drop is {_GAP}."
        )
    return (
        f"A group counts when it has {MIN_GAMES} or more games, its Wilson interval excludes your baseline, "
        f"and it lies {_GAP} from it."
    )
