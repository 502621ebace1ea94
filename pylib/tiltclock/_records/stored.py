"""Games as they are kept on a player's device. Every version that was ever written must still be read.

A batch is stored as parts, each a JSON object that is quick to write and to read. docs/data.md lists the fields.
"""

import json
from array import array
from collections import Counter
from sys import intern
from typing import Any

from tiltclock._base.errors import InputError
from tiltclock._records.moves import MoveText
from tiltclock._records.record import Batch, Ending, Record, Side, Timing

VERSION = 1
GAMES_IN_A_PART = 500


def part_count(batch: Batch) -> int:
    return max(1, -(-len(batch.records) // GAMES_IN_A_PART))


def write_part(batch: Batch, index: int) -> str:
    """The first part also carries what is known about the batch as a whole."""
    games = batch.records[index * GAMES_IN_A_PART : (index + 1) * GAMES_IN_A_PART]
    part: dict[str, Any] = {"version": VERSION, "games": [_write_game(game) for game in games]}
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
        part = json.loads(data)
        if part["version"] == VERSION:
            return Batch(
                records=[_read_game(game) for game in part["games"]],
                skipped=Counter(part.get("skipped")),
                file=part.get("file", ""),
                faults=part.get("faults", []),
                owner=part.get("owner", ""),
                member_ids=part.get("member_ids", {}),
            )
    except (LookupError, TypeError, ValueError, OverflowError):
        raise InputError("Some remembered games were damaged and have been dropped.", "bad_store") from None
    raise InputError("These games were remembered by a newer Tilt Clock. Reload the page to update it.", "newer_store")


def _write_game(game: Record) -> dict[str, Any]:
    moves = game.moves._asdict() | {"clocks_cs": list(game.moves.clocks_cs)}
    return game._asdict() | {"moves": moves}


def _read_game(game: dict[str, Any]) -> Record:
    moves = game["moves"]
    typed: dict[str, Any] = {
        "white": _read_side(*game["white"]),
        "black": _read_side(*game["black"]),
        "ending": Ending(game["ending"]),
        "timing": Timing(game["timing"]),
        "moves": MoveText(
            packed=moves["packed"],
            fen=moves["fen"],
            clocks_cs=array("i", moves["clocks_cs"]) if moves["clocks_cs"] else (),
            evals_cp=tuple(moves["evals_cp"]),
            berserk=tuple(moves["berserk"]),
        ),
        **{name: intern(game[name]) for name in ("site", "time_class", "variant")},
    }
    return Record(**game | typed)


def _read_side(name: str, rating: int | None, rating_diff: int | None, provisional: bool) -> Side:
    return Side(intern(name), rating, rating_diff, provisional)
