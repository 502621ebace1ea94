"""What a source has not brought: the sentences that say so, and the gaps that no rating change may cross."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TypedDict

from tiltclock._games.table import Gap
from tiltclock._records.readers.chesscom import month_span_s
from tiltclock._records.record import SITES, Batch
from tiltclock._text.numbers import count, listing
from tiltclock._text.times import months_between

_MOST_RUNS = 4


class Missing(TypedDict, total=False):
    unchecked: bool  # the source did not get to say what it has now
    months: list[str]  # Chess.com's, such as "2024/03", that are not held or only as an earlier visit found them
    older: bool  # a download ended before the oldest games
    listed: int | None  # how many games the site says it has, where that is more than are held


def describe(source: str, missing: Missing, batches: Mapping[str, Batch]) -> str:
    """Empty when nothing is missing."""
    site, _, name = source.partition(":")
    held = sum(len(batch) for key, batch in batches.items() if key.startswith(f"{source}/"))
    if not any(missing.values()):
        return ""
    if site == "files":
        return "Missing: some of your files were not read." if held else "Missing: the games in your files."
    account = f"{name} on {SITES[site]}"
    if not held:
        return f"Missing: every game of {account}."
    months, listed = missing.get("months", []), missing.get("listed")
    absent = [month for month in months if f"{source}/{month}" not in batches]
    said = [f"Missing: {_runs(absent)} ({account})."] if absent else []
    if missing.get("older"):
        share = f"{held:,} of {listed:,}" if listed else f"{held:,}"
        said.append(f"Stopped at your newest {share} {SITES[site]} games ({name}).")
    elif listed:
        said.append(f"Missing: {listed - held:,} of the {count(listed, 'game')} of {account}.")
    if missing.get("unchecked") or len(absent) < len(months):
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
    named = [months_between(month_span_s(run[-1])[0], month_span_s(run[0])[0]) for run in runs[:_MOST_RUNS]]
    others = sum(map(len, runs[_MOST_RUNS:]))
    return listing([*named, count(others, "earlier month")] if others else named)
