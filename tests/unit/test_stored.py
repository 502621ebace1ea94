"""Stored games must open in every later release."""

import json
from pathlib import Path

import chess
import pytest

from support import formats
from support.blunders import lost
from support.engine import analysis_of
from support.games import MONDAY_NOON, PLAYER, game, session
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import finish
from tiltclock._records.moves import Ply, plies
from tiltclock._records.record import Batch, Ending, Side, Timing
from tiltclock._records.stored import read_part, write_part
from tiltclock._worker.ops import files, games, stored
from tiltclock._worker.workspace import Workspace

VERSION_1 = Path(__file__).parents[1] / "fixtures" / "stored-v1.json"


def test_version_1_opens():
    batch = read_part(VERSION_1.read_bytes())
    month, stream, website = batch.records
    assert (batch.file, batch.skipped, batch.faults) == ("games.txt", {"unreadable": 1}, ["1 game could not be read."])
    assert (month.url, month.white, month.ending) == (
        "https://www.chess.com/game/live/1",
        Side(PLAYER, 1500),
        Ending.TIME,
    )
    assert plies(month.moves) == [Ply("e4", 179.5), Ply("e5", 178)]
    assert (stream.site, stream.start_s, stream.white.rating_diff) == ("lichess", MONDAY_NOON + 600, 0)
    assert plies(stream.moves) == [Ply("d4", 180.03)]
    assert (website.timing, website.local_day, website.from_pgn) == (Timing.START_ESTIMATED, 19723, True)


@pytest.mark.parametrize(
    ("data", "code"),
    [(b'{"version": 2}', "newer_store"), (b'{"version": 1, "games": [{}]}', "bad_store"), (b"", "bad_store")],
)
def test_what_cannot_be_opened_says_why(data, code):
    with pytest.raises(InputError) as raised:
        read_part(data)
    assert raised.value.code == code


def test_a_batch_comes_back_whole_or_not_at_all():
    before, after = Workspace(), Workspace()
    before.put("a/1", Batch(session("WLD" * 400), owner="subject"))
    parts = [stored.part(before, "a/1", index) for index in range(4)]
    assert parts.pop() is None
    for index, part in enumerate(parts):
        assert after.batches == {}
        stored.load(after, "a/1", index, len(parts), part.encode())
    assert after.batches == before.batches


def test_a_new_search_keeps_only_the_sources_that_it_names():
    workspace = Workspace()
    lines = [json.dumps(formats.lichess_json(record)) for record in session("WLD")]
    assert games.add_lichess(workspace, "ann", "\n".join(lines[:2]).encode()) == 2
    assert games.add_lichess(workspace, "ann", "\n".join([*lines[1:], "{oops"]).encode()) == 4
    games.add_lichess(workspace, "anna", lines[0].encode())
    games.begin(workspace, [PLAYER], keep=["lichess:ann"])
    assert (len(workspace.history.timeline), workspace.history.skipped) == (3, {"unreadable": 1})


def test_changing_the_zone_reads_local_dates_again():
    workspace, late = Workspace(), game(start=MONDAY_NOON + 10 * 3600)
    games.begin(workspace, [PLAYER])
    finish(files.start(workspace, "late.pgn", formats.website_pgn(late, "Asia/Kolkata").encode()))
    files.finish(workspace, "files:1/late.pgn")
    assert workspace.history.timeline.end_s[0] == late.end_s + 86_400
    workspace.use_zone("Asia/Kolkata")
    assert workspace.history.timeline.end_s[0] == late.end_s


@pytest.mark.parametrize(
    "extra",
    [b"[" * 100_000 + b"]" * 100_000, b'["]",' * 400 + b"0" + b"]" * 400, b"[" + b"[]," * 200_000 + b"0]"],
    ids=["deep", "deep behind strings", "wide"],
)
def test_a_part_with_a_structure_past_the_limits_is_damaged(extra):
    with pytest.raises(InputError) as raised:
        read_part(b'{"version":1,"games":[],"extra":' + extra + b"}")
    assert raised.value.code == "bad_store"


def test_brackets_and_quotes_in_names_are_no_structure():
    records = [record._replace(opening='[[\\"{\\') for record in session("W" * 500)]
    assert read_part(write_part(Batch(records), 0).encode()).records == records


def test_a_part_is_counted_and_cut_down_to_some_games():
    first, second = session("WL")
    second = second._replace(ending_stated=False)
    batch = Batch([first, second])
    batch.skipped["aborted"] = 3
    data = write_part(batch, 0).encode()
    assert stored.contents(Workspace(), data) == stored.PartContents([first.id, second.id], 3)
    assert read_part(stored.only(Workspace(), [second.id], data).encode()) == Batch([second])
    assert stored.only(Workspace(), ["other"], data) is None


@pytest.mark.parametrize("site", ["chesscom", "other"])
def test_positions_are_told_apart_by_the_games_that_have_them(site):
    def positions(moves):
        board = chess.Board()
        return [f"{board.fen()} {board.push_san(san).uci()}" for san in moves.split()]

    played = "e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q Be7 Nf3 O-O"
    other = positions("e4 d5 exd5 Qxd5 Nf3")
    data = write_part(Batch([lost(played, white=True, site=site)]), 0).encode()
    asked = [*positions(played), *other, "damaged"]
    assert finish(stored.unplayed(Workspace(), asked, data)) == [*other[3:], "damaged"]


def test_findings_outlast_an_added_source_and_go_with_a_removed_one():
    workspace = Workspace()
    for source in "ab":
        workspace.put(f"{source}/1", Batch(session("W")))
    states = []
    for keep in ("ab", "ab", "a"):
        games.begin(workspace, [PLAYER], keep=list(keep))
        workspace.analysis = analysis_of(session("W"))
        states.append(workspace.analysis.player_state)
    assert (states[1] is states[0], states[2] is states[0]) == (True, False)
