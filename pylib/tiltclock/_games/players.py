"""Whose games these are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from unicodedata import normalize

from tiltclock._base.errors import InputError
from tiltclock._games.table import account_key
from tiltclock._records.record import SITES, Batch, Record
from tiltclock._text.numbers import listing

_MOST_CANDIDATES = 6


class Person:
    """The player's names. "subject" stands for that name anywhere, "lichess:subject" for it on one site."""

    def __init__(self, players: Iterable[str]) -> None:
        self.names: dict[str, set[str]] = {site: set() for site in SITES}
        for player in players:
            name = normalize("NFC", player).strip().lower().removeprefix("@")
            for site, names in self.names.items():
                names.add(name.removeprefix(account_key(site, "")))
                names.discard("")

    def plays(self, game: Record) -> bool:
        names = self.names[game.site]
        return game.white.name.lower() in names or game.black.name.lower() in names

    def sides(self, game: Record) -> tuple[bool, bool]:
        """Whether the player had White, and whether Black."""
        names = self.names[game.site]
        return game.white.name.lower() in names, game.black.name.lower() in names


def leading_names(records: Iterable[Record]) -> list[str]:
    """The name in the most games, or all that tie for it."""
    games = {record.id: record for record in records}.values()
    names = [side.name for game in games for side in (game.white, game.black) if side.name]
    counts = Counter(map(str.lower, names))
    most = max(counts.values(), default=0)
    leaders = {name.lower(): name for name in names if counts[name.lower()] == most}
    return [leaders[key] for key in sorted(leaders)][:_MOST_CANDIDATES]


def leading_players(batches: Sequence[Batch]) -> list[str]:
    """`leading_names`, where the names of one Chess.com member all count as their latest."""
    games = [game for batch in batches for game in batch.records]
    ids = {name: member for batch in batches for name, member in batch.member_ids.items()}
    if len(set(ids.values())) == len(ids):
        return leading_names(games)
    by_end = sorted((game for game in games if game.site == "chesscom"), key=lambda game: game.end_s)
    latest = {ids.get(side.name.lower()): side.name for game in by_end for side in (game.white, game.black)}
    names = {name: latest[member] for name, member in ids.items() if member in latest}
    return leading_names(_renamed(game, names) for game in games)


def the_player(batches: Sequence[Batch]) -> list[str]:
    """The player in the most games, as a list of players. A tie is the caller's to settle."""
    names = leading_players(batches)
    if len(names) > 1:
        raise InputError(f"{listing(names)} are in equally many games: name the player.", "which_player")
    return names


def own_games(batches: Sequence[Batch], person: Person) -> list[list[Record]]:
    """The player's games in each batch. Those played under an earlier Chess.com name are given the current one."""
    if all(all(map(person.plays, batch.records)) for batch in batches):
        return [batch.records for batch in batches]
    strays: dict[str, list[Record]] = defaultdict(list)
    for batch in batches:
        if batch.owner:
            strays[batch.owner] += (game for game in batch.records if not person.plays(game))
    former = {name: owner for owner, games in strays.items() for name in _common_names(games)}
    former |= _same_member(batches, person)
    return [list(_played(batch, person, former)) for batch in batches]


def strangers(batch: Batch, own: Sequence[Record]) -> list[Record]:
    """The games in a file that are not the player's."""
    if not batch.file or len(own) == len(batch.records):
        return []
    used = {game.id for game in own}
    return [game for game in batch.records if game.id not in used]


def _played(batch: Batch, person: Person, former: Mapping[str, str]) -> Iterator[Record]:
    for game in batch.records:
        if person.plays(game):
            yield game
        elif person.plays(renamed := _renamed(game, former)):
            yield renamed


def _common_names(games: Sequence[Record]) -> Iterator[str]:
    """When games in an account's own archive do not name it, the name that they have in common is an earlier one."""
    while len(leaders := leading_names(games)) == 1:
        yield leaders[0].lower()
        former = Person(leaders)
        games = [game for game in games if not former.plays(game)]


def _same_member(batches: Sequence[Batch], person: Person) -> dict[str, str]:
    """The player's own name, by every name that shares its id."""
    ids = {name: member for batch in batches for name, member in batch.member_ids.items()}
    own = {member: name for name, member in ids.items() if name in person.names["chesscom"]}
    return {name: own[member] for name, member in ids.items() if member in own}


def _renamed(game: Record, names: Mapping[str, str]) -> Record:
    if game.site != "chesscom":
        return game
    white, black = (side._replace(name=names.get(side.name.lower(), side.name)) for side in (game.white, game.black))
    return game._replace(white=white, black=black)
