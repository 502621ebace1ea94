"""Kinds of game whose results might differ from the rest. Each is known before the game begins."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Bools
from tiltclock._games.context import Context
from tiltclock._games.timeline import Timeline
from tiltclock._text.claims import Question
from tiltclock._text.numbers import percent

QUICK_S = 30
REMATCH_S = 60
BREAK_S = 300
MARATHON_S = 5400


@dataclass(frozen=True, slots=True)
class Situation:
    question: Question
    title: str  # of its highlight
    inside: Bools
    when: str
    outside: Bools
    otherwise: str
    if_worse: str = ""
    if_better: str = ""
    preface: str = ""
    is_remedy: bool = False


def situations(games: Timeline, context: Context) -> list[Situation]:
    after_loss = context.previous_score == 0
    return [
        _quick(context, after_loss),
        _rematch(context, after_loss, "loss", "Take a new opponent instead."),
        _rematch(context, context.previous_score == 1, "win", "Take the win and find a new opponent."),
        _first(games),
        _marathon(context),
        _break(context, after_loss),
    ]


def _how_do_they_go(key: str, subject: str) -> Question:
    return Question(
        key,
        f"How do {subject} go?",
        f"{subject.capitalize()} go better.",
        f"{subject.capitalize()} go worse.",
        f"No sign that {subject} go differently.",
    )


def _quick(context: Context, after_loss: Bools) -> Situation:
    return Situation(
        _how_do_they_go("quick_games", "games straight after a loss"),
        "queueing straight after a loss",
        after_loss & (context.pause_s <= QUICK_S),
        f"within {QUICK_S} seconds of a loss",
        after_loss & (context.pause_s > QUICK_S),
        "when you wait longer",
        if_worse="Try looking through the loss before you queue.",
    )


def _rematch(context: Context, after: Bools, result: str, advice: str) -> Situation:
    rematch = context.same_opponent & ~(context.pause_s > REMATCH_S)  # an untimed pause passes
    return Situation(
        _how_do_they_go(f"rematch_after_{result}", f"rematches after a {result}"),
        f"rematches after a {result}",
        after & rematch,
        f"in instant rematches after a {result}",
        after & ~context.same_opponent,
        "against someone new",
        if_worse=advice,
    )


def _first(games: Timeline) -> Situation:
    return Situation(
        Question(
            "first_games",
            "Are your first games cold?",
            "Your first game is your best.",
            "You start cold.",
            "No sign that you start cold.",
        ),
        "your first game",
        games.games_before == 0,
        "in the first game of a session",
        games.games_before > 0,
        "in later games",
        if_worse="Try a few puzzles or an unrated game first.",
    )


def _marathon(context: Context) -> Situation:
    """Whether a session became a marathon depends on its results, so only games past the mark are judged."""
    timed, long = int(np.sum(context.elapsed_s >= 0)), int(np.sum(context.session_length_s >= MARATHON_S))
    minutes = MARATHON_S // 60
    how_much = f"{long:,} of your {timed:,} games ({percent(long / max(1, timed))})"
    return Situation(
        _how_do_they_go("marathons", "marathon sessions"),
        "marathon sessions",
        context.elapsed_s >= MARATHON_S,
        f"past the {minutes}-minute mark",
        context.elapsed_s < MARATHON_S,
        "before it",
        if_worse=f"Try a limit of {minutes} minutes.",
        preface=f"Sessions of {minutes} minutes or more hold {how_much}. ",
    )


def _break(context: Context, after_loss: Bools) -> Situation:
    minutes = BREAK_S // 60
    return Situation(
        Question(
            "breaks",
            "Does a break after a loss help you?",
            "You do better after a break.",
            "You do worse after a break.",
            "No sign that a break helps you.",
        ),
        "breaks after a loss",
        after_loss & (context.pause_s >= BREAK_S),
        f"after a loss and a break of {minutes} to 60 minutes",
        after_loss & (context.pause_s < BREAK_S),
        "after a loss with no break",
        if_better=f"Step away for {minutes} minutes when you lose.",
        is_remedy=True,
    )
