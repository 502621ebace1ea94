"""Whatever a file holds, it gives a report or our own error, and damage to one game costs no other."""

import json
from copy import deepcopy
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import formats
from support.games import FIRST_SCREEN, PLAYER, chesscom_json, session
from tiltclock._base.errors import InputError
from tiltclock._games.filters import Filters
from tiltclock._games.history import build_history
from tiltclock._records.moves import MoveText, pack, plies, sans
from tiltclock._records.readers.file import FileReader
from tiltclock._records.stored import read_part, write_part
from tiltclock._report.analysis import Analysis
from tiltclock._report.export import game_rows, to_csv
from tiltclock._report.report import Report

OPPONENTS = ["Abigail", "Bartholomew", "Cordelia"]
GAMES = [
    record._replace(black=record.black._replace(name=name))
    for record, name in zip(session("WLD"), OPPONENTS, strict=True)
]
MOVES = "1. e4 {[%clk 0:02:59]} 1... e5 {[%eval #-2] [%clk 0:02:58.5]}"
EXTRAS = {"clocks": [100], "analysis": [{"eval": 1}, {"mate": 2}], "initialFen": "", "opening": {"name": "x"}}
OBJECTS = [formats.lichess_json(GAMES[0]) | EXTRAS, chesscom_json(GAMES[0]) | {"start_time": 1}]
WRITERS = [formats.lichess_pgn, formats.chesscom_pgn, formats.website_pgn]
SAMPLES = [
    *("".join(write(record, moves=MOVES) for record in GAMES).encode() for write in WRITERS),
    formats.month(GAMES).encode(),
    formats.ndjson(map(formats.lichess_json, GAMES)).encode(),
]
TAGS = (
    "White Result WhiteElo WhiteRatingDiff TimeControl Date UTCDate UTCTime EndDate EndTime Timezone Site Link Variant"
)
AWKWARD = ["", "?", "-", "9" * 5000, "0001.01.01", "9999.12.31", "1970.01.01", "0:00:00 GMT+9999", "\ud800", '"\\']
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from([*AWKWARD, 10**400]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "eval"]), inner),
    max_leaves=3,
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=50)


def read(data, piece=None):
    piece = piece or len(data) or 1
    head = max(piece, 60)
    reader = FileReader("games", data[:head])
    for start in range(head, len(data), piece):
        reader.feed(data[start : start + piece])
    return reader.close()


def use(data):
    """Do everything that is done with a file's games, and return the opponents in those that reach the export."""
    batch = read(data)
    assert read_part(write_part(batch, 0).encode()) == batch
    for record in batch.records:
        plies(record.moves)
    analysis = Analysis(build_history([batch], [PLAYER]), Filters(rated=None), "Pacific/Honolulu", "plain")
    json.dumps(Report(analysis).to_dict(FIRST_SCREEN), allow_nan=False, ensure_ascii=False).encode()
    exported = to_csv(game_rows(analysis, 0, 10)).encode()
    return [name for name in OPPONENTS if name.encode() in exported]


def paths(value, path=()):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield (*path, key)
        yield from paths(value[key], (*path, key))


@pytest.mark.parametrize("sample", SAMPLES, ids=["lichess-pgn", "chesscom-pgn", "website-pgn", "month", "ndjson"])
def test_an_undamaged_file_gives_every_game(sample):
    assert use(sample) == OPPONENTS


@seeded
@given(st.sampled_from(SAMPLES), st.integers(0, 1500), st.integers(0, 200), st.binary(max_size=6))
def test_any_bytes_spliced_into_a_file(sample, at, removed, inserted):
    # A game is known to be whole once the damage begins beyond the next one's players.
    whole = [name for name, following in pairwise(OPPONENTS) if sample.index(following.encode()) < at]
    try:
        used = use(sample[:at] + inserted + sample[at + removed :])
    except InputError:
        used = []
    assert used[: len(whole)] == whole


@seeded
@given(st.sampled_from([(game, path) for game in OBJECTS for path in paths(game)]), VALUES)
def test_any_value_in_any_json_field(place, value):
    game, (*parents, key) = deepcopy(place)
    holder = game
    for parent in parents:
        holder = holder[parent]
    holder[key] = value
    assert OPPONENTS[1] in use(json.dumps([game, chesscom_json(GAMES[1])]).encode())


@seeded
@given(st.sampled_from(WRITERS), st.dictionaries(st.sampled_from(TAGS.split()), st.sampled_from(AWKWARD) | st.text()))
def test_any_text_in_any_tag(write, tags):
    assert OPPONENTS[1] in use((write(GAMES[0], **tags) + write(GAMES[1])).encode(errors="replace"))


@seeded
@given(st.sampled_from(SAMPLES), st.integers(1, 400), st.integers(0, 300))
def test_where_the_pieces_end_makes_no_difference(sample, piece, missing):
    data = sample[: len(sample) - missing]
    whole = read(data)
    assert whole.records
    assert read(data, piece) == whole


@settings(derandomize=True, max_examples=200)
@given(
    st.lists(st.sampled_from(["1. e4", "Nxf3+", "0-0", " {[%clk 0:02:59]}", "{a4 ;}", "; b4 {\n", "(", ")", "{", "}"]))
)
def test_the_quick_list_of_moves_is_that_of_the_full_reading(parts):
    moves = MoveText(pack(" ".join(parts)))
    assert sans(moves) == tuple(ply.san for ply in plies(moves))
    assert sans(moves, 2) == sans(moves)[:2]
