"""What a source has not brought: the sentences that say so, and the gaps that no rating change may cross."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TypedDict

from tiltclock._base.validation import quoted
from tiltclock._games.table import Gap
from tiltclock._records.readers.chesscom import month_span_s
from tiltclock._records.record import SITES, Batch
from tiltclock._text.numbers import count, listing
from tiltclock._text.times import months_between

_MOST_NAMED = 4  # files, or runs of months


class Missing(TypedDict, total=False):
    unchecked: bool  # the source did not get to say what it has now
    months: list[str]  # Chess.com's, such as "2024/03", that are not held or only as an earlier visit found them
    older: bool  # a download ended before the oldest games
    listed: int | None  # how many games the site says it has, where that is more than are held
    absent: int  # how many games the site counts and does not send, however often it is asked
    files: list[str]  # the names of files that were chosen and not read


def describe(source: str, missing: Missing, batches: Mapping[str, Batch]) -> str:
    """Empty when nothing is missing."""
    site, _, name = source.partition(":")
    held = sum(len(batch) for key, batch in batches.items() if key.startswith(f"{source}/"))
    if not any(missing.values()):
        return ""
    if site == "files":
        names = [quoted(name) for name in missing.get("files", [])]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED:] = [count(len(names) - _MOST_NAMED, "other file")]
        return f"Missing: the games in {listing(names) if names else 'your files'}."
    account = f"{name} on {SITES[site]}"
    if not held:
        return f"Missing: every game of {account}."
    months, listed = missing.get("months", []), missing.get("listed")
    lacking = [month for month in months if f"{source}/{month}" not in batches]
    said = [f"Missing: {_runs(lacking)} ({account})."] if lacking else []
    if missing.get("older"):
        share = f"{held:,} of {listed:,}" if listed else f"{held:,}"
        said.append(f"Stopped at your newest {share} {SITES[site]} games ({name}).")
    elif listed:
        said.append(f"Missing: {listed - held:,} of the {count(listed, 'game')} of {account}.")
    elif absent := missing.get("absent"):
        said.append(f"{SITES[site]} counts {count(absent, 'more game')} for {name} than it sends.")
    if missing.get("unchecked") or len(lacking) < len(months):
        said.append(f"Some games may be missing: anything new from {account}.")
    return " ".join(said)


def gaps(source: str, missing: Missing, batches: Mapping[str, Batch]) -> Iterator[Gap]:
    """A month that an earlier visit saw in part is missing from its last game on."""
    for month in missing.get("months", []):
        from_s, to_s = month_span_s(month)
        held = batches.get(f"{source}/{month}", Batch()).records
        yield Gap(source, max((game.end_s + 1 for game in held), default=from_s), to_s)


def _runs(months: Sequence[str]) -> str:
    """March 2025 and May 2019 to October 2024: newest first, and short however many there are."""
    ordered = enumerate(sorted(months, reverse=True))
    by_run = groupby(ordered, lambda pair: pair[0] + 12 * int(pair[1][:4]) + int(pair[1][5:]))
    runs = [[month for _, month in run] for _, run in by_run]
    named = [months_between(month_span_s(run[-1])[0], month_span_s(run[0])[0]) for run in runs[:_MOST_NAMED]]
    others = sum(map(len, runs[_MOST_NAMED:]))
    return listing([*named, count(others, "earlier month")] if others else named)
