"""Counting each game once, however many files and forms it comes in."""

from collections import defaultdict
from collections.abc import Iterable

from tiltclock._base.localtime import DAY_S
from tiltclock._records.moves import MoveText, sans
from tiltclock._records.record import UNLINKED, Record, Timing


def distinct(records: Iterable[Record]) -> list[Record]:
    """One record a game, with the best of what its copies say, whatever their order."""
    games: dict[str, Record] = {}
    for record in records:
        other = games.get(record.id)
        games[record.id] = record if other is None else _merge(other, record)
    if unlinked := [game for game in games.values() if game.id.startswith(UNLINKED)]:
        _join_unlinked(games, unlinked)
    return list(games.values())


def _join_unlinked(games: dict[str, Record], unlinked: list[Record]) -> None:
    """Fold each game that has no URL into its copy that has one."""
    alike = defaultdict(list)
    for game in games.values():
        if game.url:
            alike[_by_end(game)].append(game.id)
            alike[_by_players(game)].append(game.id)
    for game in unlinked:
        timed = game.timing is not Timing.DATE_ONLY
        for candidate in alike.get(_by_end(game) if timed else _by_players(game), ()):
            if (_same_end if timed else _same_moves)(game, games[candidate]):
                games[candidate] = _merge(games[candidate], games.pop(game.id))._replace(id=candidate)
                break


def _by_end(game: Record) -> tuple[object, ...]:
    return game.white_score, game.end_s % DAY_S


def _by_players(game: Record) -> tuple[object, ...]:
    return game.white_score, game.white.name.lower(), game.black.name.lower()


def _same_end(game: Record, linked: Record) -> bool:
    """A local date read in the wrong zone is a day out, and one of the players may have been renamed since."""
    slack_s = 0 if game.local_day is None else DAY_S
    same_names = [a.name.lower() == b.name.lower() for a, b in ((game.white, linked.white), (game.black, linked.black))]
    same_ratings = (game.white.rating, game.black.rating) == (linked.white.rating, linked.black.rating)
    return abs(game.end_s - linked.end_s) <= slack_s and (all(same_names) or (any(same_names) and same_ratings))


def _same_moves(game: Record, linked: Record) -> bool:
    near = linked.start_s - 1.5 * DAY_S <= game.start_s <= linked.end_s + 1.5 * DAY_S
    return near and sans(game.moves) == sans(linked.moves)


def _merge(one: Record, other: Record) -> Record:
    if one == other:
        return one
    poorer, richer = sorted((one, other), key=_reliability)
    moves = max(richer.moves, poorer.moves, key=_detail)
    told = poorer if poorer.ending_stated and not richer.ending_stated else richer
    return richer._replace(
        ending=told.ending,
        ending_stated=told.ending_stated,
        # Chess.com's PGN never says that a game was rated, so the copy that shows otherwise is right.
        rated=richer.rated and (poorer.rated or not richer.from_pgn or richer.site != "chesscom"),
        opening=richer.opening or poorer.opening,
        moves=moves._replace(berserk=max(richer.moves.berserk, poorer.moves.berserk)),
    )


def _reliability(game: Record) -> tuple[object, ...]:
    """The text at the end only makes the choice the same in any order."""
    return not game.from_pgn, -game.timing, game.base_s > 0, _detail(game.moves), repr(game)


def _detail(moves: MoveText) -> tuple[bool, bool]:
    return moves.has_clocks, bool(moves.packed)
