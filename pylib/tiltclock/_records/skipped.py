"""Why a game is left out. The keys are those of the report's `skipped`."""

from collections.abc import Mapping

REASONS = {
    "unreadable": "could not be read",
    "too_large": "too large to read",
    "undated": "with no date",
    "unfinished": "unfinished or aborted",
    "never_started": "never started",
    "duplicate": "the same game twice",
    "other_players": "between other players",
    "own_accounts": "between your own accounts",
    "daily": "daily or correspondence",
    "account": "on another account",
    "variant": "in another variant",
    "unrated": "unrated",
    "rated": "rated",
    "time_class": "in another time class",
    "colour": "with the other colour",
    "date": "outside the dates",
}


def describe_skipped(skipped: Mapping[str, int]) -> str | None:
    """One sentence that accounts for every game left out, largest reason first; None when none was."""
    if not skipped:
        return None
    parts = [f"{n:,} {REASONS[reason]}" for reason, n in sorted(skipped.items(), key=lambda item: -item[1])]
    return f"{sum(skipped.values()):,} left out: {', '.join(parts)}."
