"""Where each of a person's names counts. An account's name on the other site may be a stranger's."""

from collections.abc import Iterable, Sequence

from tiltclock._games.players import Person, leading_names
from tiltclock._records.record import SITES, Batch


def place_names(accounts: Sequence[str], given: Sequence[str], batches: Iterable[Batch]) -> list[str]:
    """The players for `build_history`, from accounts such as "lichess:ann" and the names given for the files.

    A given name counts on the sites where it explains a game in the files that no account does. An account's name
    counts on its own site, in games from neither, and on a site with no account if it leads a file's games from there.
    """
    if not accounts:
        return list(given)
    certain = Person(accounts)
    files = [[game for game in batch.records if not certain.plays(game)] for batch in batches if batch.file]
    placed = list(accounts)
    for name in given:
        person = Person([name])
        sites = sorted({game.site for games in files for game in games if person.plays(game)})
        placed += [name] if name.partition(":")[0] in SITES or not sites else [f"{site}:{name}" for site in sites]

    known, names = Person(placed), [account.partition(":")[2] for account in accounts]
    placed += [f"other:{name}" for name in names]
    for site in ("chesscom", "lichess"):
        if not any(account.startswith(f"{site}:") for account in accounts):
            rest = ([game for game in games if game.site == site and not known.plays(game)] for games in files)
            leaders = {name.lower() for games in rest for name in leading_names(games)}
            placed += [f"{site}:{name}" for name in names if name in leaders]
    return placed
