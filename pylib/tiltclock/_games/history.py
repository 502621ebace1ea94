"""One person's games, gathered from any number of batches."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo

from tiltclock._base.errors import InputError
from tiltclock._base.localtime import DAY_S
from tiltclock._base.validation import shortened
from tiltclock._games.players import Person, leading_names, own_games, strangers, the_player
from tiltclock._games.table import Gap, tabulate
from tiltclock._games.timeline import Timeline, build_timeline
from tiltclock._records.duplicates import distinct
from tiltclock._records.record import Batch, Record, Timing
from tiltclock._text.numbers import count, listing

_LOCAL = {
    Timing.START_ESTIMATED: "Chess.com’s download gives your local date for {}, read here in the time zone {}. "
    "If you played in another zone, choose it, or some games will fall on the wrong day.",
    Timing.END_ESTIMATED: "No time zone is stated for the start of {}, read here in the time zone {}. "
    "If the file keeps another zone’s time, its hours and weekdays are shifted.",
}


@dataclass(frozen=True)
class History:
    """What `read_history` returns and `analyse` takes. Its fields are private."""

    names: tuple[str, ...]  # as the sources write them
    timeline: Timeline
    skipped: Mapping[str, int]  # games that never reached the table
    problems: tuple[str, ...] = ()  # a line for each file that was not wholly used
    notes: tuple[str, ...] = ()  # what had to be assumed
    missing: tuple[str, ...] = ()  # a line for each source that did not bring every game


def build_history(
    batches: Iterable[Batch], players: Sequence[str] = (), gaps: Sequence[Gap] = (), zone: tzinfo = UTC
) -> History:
    """Count each game once and take the side of `players`, or of the name in the most games.

    `zone` is the one in which local dates are read.
    """
    batches = list(batches)
    players = players or the_player(batches)
    person = Person(players)
    skipped = sum((batch.skipped for batch in batches), Counter[str]())
    by_batch = own_games(batches, person)
    own = [game for games in by_batch for game in games]
    found = sum(len(batch.records) for batch in batches)
    problems = tuple(file_problems(batches, by_batch, players))
    if found and not own:
        raise InputError(" ".join(problems) or _not_by(players, found), "not_the_player")

    unique = distinct([game if game.local_day is None else _on_its_day(game, game.local_day, zone) for game in own])
    games = [(game, sides[0]) for game in unique if (sides := person.sides(game)) != (True, True)]
    skipped.update(
        other_players=found - len(own), duplicate=len(own) - len(unique), own_accounts=len(unique) - len(games)
    )
    spellings = {game.white.name if is_white else game.black.name for game, is_white in games}
    names = {name.lower(): name for name in sorted(spellings, reverse=True)}
    timeline = build_timeline(tabulate(games, gaps))
    return History(tuple(sorted(names.values())), timeline, dict(+skipped), problems, _date_notes(unique, zone))


def file_problems(batches: Sequence[Batch], own: Sequence[Sequence[Record]], players: Sequence[str]) -> Iterator[str]:
    """A line for each file that is not wholly used, given the player's own games in each batch."""
    for batch, used in zip(batches, own, strict=True):
        faults = list(batch.faults)
        if others := strangers(batch, used):
            faults.append(_not_by(players, len(others)))
            if len(leaders := leading_names(others)) == 1:
                faults.append(f"The name in most of them is {leaders[0]}.")
        if faults:
            yield " ".join([f"{batch.label}:", *faults])


def _not_by(players: Sequence[str], games: int) -> str:
    given = dict.fromkeys(player.rpartition(":")[2] for player in players)
    names = shortened(listing(list(given), "or"), 200) or "anyone named"
    return f"{count(games, 'game')} {'was' if games == 1 else 'were'} not played by {names}."


def _on_its_day(game: Record, local_day: int, zone: tzinfo) -> Record:
    """Move a game so that it starts at its stated time in `zone`, or else ends on its stated date there."""
    if game.timing is Timing.END_ESTIMATED:
        start_s = datetime.fromtimestamp(game.start_s, UTC).replace(tzinfo=zone).timestamp()
        return game._replace(start_s=start_s, end_s=start_s + game.end_s - game.start_s)
    noon_s = (datetime(1970, 1, 1, 12, tzinfo=zone) + timedelta(days=local_day)).timestamp()
    shift_s = DAY_S * ((game.end_s - noon_s + DAY_S / 2) // DAY_S)
    return game._replace(start_s=game.start_s - shift_s, end_s=game.end_s - shift_s)


def _date_notes(games: Iterable[Record], zone: tzinfo) -> tuple[str, ...]:
    local = Counter(game.timing for game in games if game.local_day is not None)
    return tuple(note.format(count(local[timing], "game"), zone) for timing, note in _LOCAL.items() if local[timing])
