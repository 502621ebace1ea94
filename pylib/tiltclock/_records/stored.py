"""Games as they are stored on a player's device. Every version that was ever written must still be read.

A batch is stored as parts, each a JSON object that is quick to write and to read. docs/data.md lists the fields.
A reader of version 1 refuses a game with a field or time class that it does not know, but ignores a part's other
keys, so such facts go there, as lists of places among the games.
"""

import json
from array import array
from collections import Counter
from sys import intern
from typing import Any

from tiltclock._base.errors import InputError
from tiltclock._records.moves import MoveText
from tiltclock._records.readers.fen import unusual_start
from tiltclock._records.readers.limits import load_part
from tiltclock._records.record import UNKNOWN_CLASS, Batch, Ending, Record, Side, Timing

VERSION = 1
GAMES_IN_A_PART = 500


def part_count(batch: Batch) -> int:
    return max(1, -(-len(batch.records) // GAMES_IN_A_PART))


def write_part(batch: Batch, index: int) -> str:
    """The first part also carries what is known about the batch as a whole."""
    games = batch.records[index * GAMES_IN_A_PART : (index + 1) * GAMES_IN_A_PART]
    part: dict[str, Any] = {"version": VERSION, "games": [_write_game(game) for game in games]}
    part["ending_unstated"] = [place for place, game in enumerate(games) if not game.ending_stated]
    part["class_unknown"] = [place for place, game in enumerate(games) if game.time_class == UNKNOWN_CLASS]
    if index == 0:
        part |= {
            "skipped": batch.skipped,
            "file": batch.file,
            "faults": batch.faults,
            "owner": batch.owner,
            "member_ids": batch.member_ids,
        }
    return json.dumps(part, separators=(",", ":"))


def read_part(data: bytes) -> Batch:
    try:
        part = load_part(data)
        if part["version"] == VERSION:
            return Batch(
                records=_read_games(part),
                skipped=Counter({reason: int(count) for reason, count in part.get("skipped", {}).items()}),
                file=part.get("file", ""),
                faults=part.get("faults", []),
                owner=part.get("owner", ""),
                member_ids=part.get("member_ids", {}),
            )
    except (LookupError, TypeError, ValueError, OverflowError, AttributeError):
        raise InputError("Some stored games are damaged.", "bad_store") from None
    raise InputError("These games were stored by a newer Tilt Clock. Reload the page to update it.", "newer_store")


def _write_game(game: Record) -> dict[str, Any]:
    moves = game.moves._asdict() | {"clocks_cs": list(game.moves.clocks_cs), "evals_cp": []}  # version 1 needs it
    written = game._asdict() | {"moves": moves}
    del written["ending_stated"]
    return written | {"time_class": "classical"} if game.time_class == UNKNOWN_CLASS else written


def _read_games(part: dict[str, Any]) -> list[Record]:
    games = [_read_game(game) for game in part["games"]]
    for place in part["ending_unstated"] if "ending_unstated" in part else _seemingly_unstated(games):
        games[place] = games[place]._replace(ending_stated=False)
    for place in part.get("class_unknown", ()):
        games[place] = games[place]._replace(time_class=UNKNOWN_CLASS)
    return games


def _seemingly_unstated(games: list[Record]) -> list[int]:
    """For a part without the list: decisive PGN games with no ending, and their mates too if none has another."""
    endings = {
        place: game.ending
        for place, game in enumerate(games)
        if game.from_pgn and game.site != "lichess" and game.white_score != 0.5
    }
    found = set(endings.values())
    doubtful = found if found == {Ending.OTHER, Ending.MATE} else {Ending.OTHER}
    return [place for place, ending in endings.items() if ending in doubtful]


def _read_game(game: dict[str, Any]) -> Record:
    moves = game["moves"]
    typed: dict[str, Any] = {
        "white": _read_side(*game["white"]),
        "black": _read_side(*game["black"]),
        "ending": Ending(game["ending"]),
        "timing": Timing(game["timing"]),
        "moves": MoveText(
            packed=moves["packed"],
            fen=moves["fen"] and unusual_start(moves["fen"]),
            clocks_cs=array("i", moves["clocks_cs"]) if moves["clocks_cs"] else (),
            berserk=tuple(moves["berserk"]),
        ),
        **{name: intern(game[name]) for name in ("site", "time_class", "variant")},
    }
    return Record(**game | typed)


def _read_side(name: str, rating: int | None, rating_diff: int | None, provisional: bool) -> Side:
    return Side(intern(name), rating, rating_diff, provisional)
