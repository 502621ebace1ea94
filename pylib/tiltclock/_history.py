"""One person's games, gathered from any number of batches."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tiltclock._errors import InputError
from tiltclock._games import Gap, tabulate
from tiltclock._records import Batch, Record
from tiltclock._timeline import Timeline, build_timeline


@dataclass(frozen=True)
class History:
    """What `read_history` returns and `analyse` takes. Its fields are private."""

    names: tuple[str, ...]  # as the sources write them
    timeline: Timeline
    skipped: Mapping[str, int]  # games that never reached the table


def build_history(batches: Iterable[Batch], players: Sequence[str] = (), gaps: Sequence[Gap] = ()) -> History:
    """Count each game once and take the side of `players`, or of the name in the most games."""
    skipped: Counter[str] = Counter()
    unique: dict[str, Record] = {}
    for batch in batches:
        known = len(unique)
        unique.update((record.id, record) for record in batch.records)
        skipped += batch.skipped + Counter(duplicate=known + len(batch.records) - len(unique))

    wanted = {name.lower() for name in players} or _most_frequent_name(unique.values())
    names: dict[str, str] = {}
    games = []
    for record in unique.values():
        is_white = record.white.name.lower() in wanted
        name = record.white.name if is_white else record.black.name
        if name.lower() in wanted:
            names[name.lower()] = name
            games.append((record, is_white))
        else:
            skipped["other_players"] += 1
    if unique and not games:
        raise InputError(f"None of the {len(unique):,} games was played by {' or '.join(players)}.", "not_the_player")
    return History(tuple(sorted(names.values())), build_timeline(tabulate(games, gaps)), dict(skipped))


def _most_frequent_name(records: Iterable[Record]) -> set[str]:
    counts = Counter(side.name.lower() for record in records for side in (record.white, record.black))
    top = counts.most_common(2)
    if len(top) == 2 and top[0][1] == top[1][1]:
        raise InputError(f"{top[0][0]} and {top[1][0]} are in equally many games: name the player.", "which_player")
    return {name for name, _ in top[:1]}
