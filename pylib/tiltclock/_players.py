"""Whose games these are."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tiltclock._errors import InputError
from tiltclock._games import account_key
from tiltclock._records import SITES, Batch, Record
from tiltclock._words import listing

_MOST_CANDIDATES = 6


class Person:
    """The player's names. "subject" stands for that name anywhere, "lichess:subject" for it on one site."""

    def __init__(self, players: Iterable[str]) -> None:
        self._names: dict[str, set[str]] = {site: set() for site in SITES}
        for player in players:
            name = player.strip().lower().removeprefix("@")
            for site, names in self._names.items():
                names.add(name.removeprefix(account_key(site, "")))
                names.discard("")

    def sides(self, game: Record) -> tuple[bool, bool]:
        """Whether the player had White, and whether Black."""
        names = self._names[game.site]
        return game.white.name.lower() in names, game.black.name.lower() in names


def leading_names(records: Iterable[Record]) -> list[str]:
    """The name in the most games, or all that tie for it."""
    games = {record.id: record for record in records}.values()
    names = [side.name for game in games for side in (game.white, game.black) if side.name]
    counts = Counter(map(str.lower, names))
    most = max(counts.values(), default=0)
    leaders = {name.lower(): name for name in names if counts[name.lower()] == most}
    return [leaders[key] for key in sorted(leaders)][:_MOST_CANDIDATES]


def the_player(batches: Iterable[Batch]) -> list[str]:
    """The name in the most games, as a list of players. A tie is the caller's to settle."""
    names = leading_names(record for batch in batches for record in batch.records)
    if len(names) > 1:
        raise InputError(f"{listing(names)} are in equally many games: name the player.", "which_player")
    return names


def under_current_name(strays: Sequence[Record], owner: str) -> list[Record]:
    """Games from an account's own archive that do not name it: the name that they have in common is an earlier one."""
    renamed: list[Record] = []
    while len(leaders := leading_names(strays)) == 1:
        former = Person(leaders)
        for game in strays:
            as_white, as_black = former.sides(game)
            if as_white:
                renamed.append(game._replace(white=game.white._replace(name=owner)))
            elif as_black:
                renamed.append(game._replace(black=game.black._replace(name=owner)))
        strays = [game for game in strays if not any(former.sides(game))]
    return renamed
