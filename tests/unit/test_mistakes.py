"""What the scan finds with the real engine: repeats, how the player loses, and the library's fields."""

import json
import re
import sys

import pytest

import tiltclock
from support import histories
from support.blunders import hung_queen_as_white, lost, mated_as_black
from support.browsing import listed, page_of
from support.engine import scripted, stockfish, stockfish_command
from support.games import DAY, MONDAY_NOON, chesscom_months, game, history_of
from tiltclock._base.jobs import finish
from tiltclock._base.jsonable import jsonable
from tiltclock._board.notation import position_of
from tiltclock._cli import main
from tiltclock._engine import uci
from tiltclock._engine.queue import run_task
from tiltclock._records.moves import MoveText
from tiltclock._report import scan
from tiltclock._worker.ops import browse, comparisons, listing, mistakes, openings

# 3...Nf6 allows mate in one, by either order of moves.
MATED, MATED_ANOTHER_WAY, HELD = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7", "e4 e5 Bc4 Nc6 Qh5 g6"
BEFORE_THE_MATE = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq"


@pytest.fixture(scope="module")
def run():
    with stockfish() as engine:
        yield engine


def as_black(*openings, result="L"):
    return [game(result, MONDAY_NOON + 40 * DAY * n, white=False, moves=MoveText(m)) for n, m in enumerate(openings)]


def test_a_repeat_joins_transpositions_and_is_named_where_it_lost_the_last_game(run):
    page = page_of(as_black(MATED, HELD, MATED_ANOTHER_WAY, MATED), run)
    (row,) = finish(mistakes.repeats(page)).rows
    assert (row.move, row.status, row.text) == ("3...Nf6", "open", "You have played it 3 times, last in April 2024.")
    assert row.line.startswith("After 1.e4 e5 2.Bc4 Nc6 3.Qh5")
    fix = finish(mistakes.fix(page))
    assert (fix.why, fix.note) == ("3...Nf6 allowed mate in 1.", "You have played this move here in 3 games.")
    assert fix.lesson.start.fen.startswith(BEFORE_THE_MATE)


def test_twice_is_no_repeat(run):
    page = page_of(as_black(MATED, MATED), run)
    assert (finish(mistakes.repeats(page)).rows, finish(mistakes.fix(page)).note) == ([], "")


@pytest.mark.parametrize(("last", "status"), [(HELD, "fixed"), ("e4 e5 Bc4 Nc6 Qh5 a6 Qxf7", "open")])
def test_a_repeat_is_fixed_only_by_a_good_move_since(run, last, status):
    page = page_of(as_black(MATED, MATED, MATED, last), run)
    (row,) = finish(mistakes.repeats(page)).rows
    assert (row.status, "Last time you found 3...g6." in row.text) == (status, status == "fixed")
    assert finish(mistakes.fix(page)).lesson.id != row.id


@pytest.mark.slow
@pytest.mark.parametrize(("results", "status"), [("WLWLWL", "chosen"), ("LLLLLL", "open")])
def test_a_named_gambit_that_scores_normally_is_a_choice(run, results, status):
    jerome = MoveText("e4 e5 Nf3 Nc6 Bc4 Bc5 Bxf7")
    records = [game(result, MONDAY_NOON + DAY * n, moves=jerome) for n, result in enumerate(results)]
    assert [(row.move, row.status) for row in finish(mistakes.repeats(page_of(records, run))).rows] == [
        ("4.Bxf7+", status)
    ]


def test_losses_are_counted_by_cause_and_each_count_opens_its_positions(run):
    hasty = MoveText(
        "e4 e5 Qh5 Nc6 Qxe5 Nxe5 d4 Ng6", clocks_cs=[18000, 18000, 17900, 17900, 17800, 17000, 16000, 9000]
    )
    records = [hung_queen_as_white(day)._replace(moves=hasty) for day in range(3)]
    records += [lost("d4 e6 Bg5 d5 Bxd8 Kxd8", white=False, day=3), mated_as_black(4), lost("c4 c5 g3 g6", white=True)]
    page = page_of([*records, game("W", MONDAY_NOON + 9 * DAY, moves=MoveText(MATED))], run)
    found = finish(mistakes.defeats(page))
    assert (found.claim.answer, found.claim.evidence, found.haste) == (
        "You leave pieces hanging.",
        "That decided 4 of your last 6 losses, mostly a queen.",
        "You usually spent 1 second on the move.",
    )
    assert {heading.key: heading.losses for heading in found.causes + found.details} == {
        **{"hangingPiece": 4, "mate": 1, "resignedLevel": 1, "hangingPiece/queen": 4, "hangingPiece/hasty": 3},
        **{"hangingPiece/moved_into_attack": 3, "hangingPiece/ignored_threat": 1},
    }
    for heading in found.causes + found.details + found.across:
        assert len(listed(page, kind=f"lost/{heading.key}")) == heading.losses
    assert listed(page, kind="lost/hangingPiece/ignored_threat") == [f"{records[3].id}#3"]
    level = finish(browse.tile(page, *listed(page, kind="lost/resignedLevel"), "lost/resignedLevel"))
    assert (level.title, level.ply, level.question) == ("The final position", 4, None)


def test_with_no_pattern_the_losses_are_named(run):
    for records, evidence in (
        (
            [mated_as_black(), mated_as_black(1), hung_queen_as_white(2)],
            "In 3 losses so far: allowed mate (2) and left a piece hanging (1).",
        ),
        (as_black(HELD, result="W"), "No loss has been scanned."),
    ):
        claim = finish(mistakes.defeats(page_of(records, run))).claim
        assert (claim.kind, claim.evidence) == ("too_few", evidence)


def test_a_scan_that_has_seen_only_the_losses_compares_nothing():
    quiet = MoveText("a3 a6 b3 b6 c3 c6")
    records = [game("WL"[day % 2], MONDAY_NOON + DAY * day, moves=quiet) for day in range(70)]
    page = page_of(records)
    for first, falls, games in ((1, {3: -300}, "1 game"), (0, {4: 300}, "70 games")):
        for record in records[first::2]:
            run_task(listing.scan_game(page, record.id), scripted(record, falls))
        found = comparisons.by_phase(page).losses
        assert (found.table.caption, "go wrong" in found.comparison) == (f"Mistakes in {games}", False)


@pytest.mark.parametrize("games", [1, 2, 32])
def test_every_part_speaks_in_a_players_words_at_any_number_of_games(run, games):
    kinds = [mated_as_black, hung_queen_as_white, lambda day: game("W", MONDAY_NOON + DAY * day, moves=MoveText(MATED))]
    page = page_of([kinds[day % 3](day) for day in range(games)], run)
    parts = [
        mistakes.defeats(page),
        openings.lines(page),
        comparisons.conversion(page),
        openings.explore(page, "black", []),
    ]
    shown = [*map(finish, parts), finish(mistakes.repeats(page)).rows, comparisons.by_phase(page).losses]
    text = json.dumps(jsonable(shown), ensure_ascii=False)
    assert not re.findall(
        r"win%|\bpoints?\b|\b0 of 0|(?<![\d.,])1 (?:games|losses|times|lines)|last [01] |likely", text
    )


def test_the_library_gives_the_same_findings_with_any_engine_and_only_when_asked(tmp_path):
    history = history_of([*as_black(MATED, MATED_ANOTHER_WAY, MATED), hung_queen_as_white(-1)])
    report = tiltclock.analyse(history, engine=stockfish_command(), scan=3).to_dict()
    (repeat,) = report["repeats"]
    assert list(repeat) == ["fen", "played", "better", "games", "lost"]
    assert (repeat["fen"].startswith(BEFORE_THE_MATE), repeat["played"], repeat["games"]) == (True, "g8f6", 3)
    assert repeat["lost"] > 40
    assert report["defeats"] == {"games": 3, "kinds": {"mate": 3}}
    fix, how = report["highlights"][:2]
    in_its_game = f"{position_of(repeat['fen'])} 3 3"  # a repeat has no count of quiet moves
    assert fix["position"] == {"fen": in_its_game, "played": repeat["played"], "better": repeat["better"]}
    assert (how["position"], how["text"]) == (None, "You walk into mates. That decided 3 of your last 3 losses.")
    without = tiltclock.analyse(history).to_dict()
    assert (without["repeats"], without["defeats"]) == ([], None)
    assert tiltclock.analyse(history, engine=tmp_path / "absent").to_dict(["games"]) == {"games": 4}


FAKE = """
import sys, time
for line in sys.stdin:
    word = line.split()[0]
    if word == "go": {on_go}
    print({{"uci": "uciok", "isready": "readyok"}}.get(word, ""), flush=True)
"""


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "could not be started: No such file"),
        ("print('hello')", "did not answer as a UCI engine"),
        (FAKE.format(on_go="sys.exit(1)"), "stopped answering"),
        (FAKE.format(on_go="time.sleep(60)"), "stopped answering"),
        (FAKE.format(on_go="print('bestmove e2e4')"), "gave no evaluation"),
        (FAKE.format(on_go="print('info score cp 900 pv a1h7\\nbestmove a1h7')"), "illegal move"),
    ],
    ids=["missing", "not-uci", "dies", "hangs", "says-nothing", "illegal"],
)
def test_a_failing_engine_is_named_and_the_rest_of_the_report_stands(script, cause, tmp_path, monkeypatch):
    if script and "sleep" in script:
        monkeypatch.setattr(uci, "PATIENCE_S", 3)
    history, engine = history_of([hung_queen_as_white()]), [sys.executable, "-c", script] if script else tmp_path / "no"
    with pytest.warns(UserWarning, match=cause):
        report = tiltclock.analyse(history, engine=engine).to_dict()
    assert report | {"defeats": None} == tiltclock.analyse(history).to_dict()  # what it had counted by then stays


@pytest.mark.parametrize("options", [{"engine": 3}, {"engine": ""}, {"engine": []}, {"scan": -1}, {"scan": "300"}])
def test_a_wrong_engine_or_size_is_a_value_error(options):
    with pytest.raises(ValueError, match=f"^{next(iter(options))} must be"):
        tiltclock.analyse(history_of([game()]), **options)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="the engine is started by a shell script")
def test_the_command_takes_an_engine(tmp_path, capsys):
    (month,) = chesscom_months([hung_queen_as_white(0), hung_queen_as_white(1)]).values()
    games, engine = tmp_path / "month.json", tmp_path / "engine"
    games.write_bytes(month)
    engine.write_text("#!/bin/sh\nexec {} '{}'\n".format(*stockfish_command()))
    engine.chmod(0o755)
    assert main([str(games), "--engine", str(engine), "--scan", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["defeats"] == {"games": 1, "kinds": {"hangingPiece": 1}}
    assert main([str(games), "--engine", str(engine)]) == 0
    assert "Fix: 3.Qxe5+\n" in capsys.readouterr().out
    assert main([str(games), "--engine", str(tmp_path / "absent")]) == 0
    printed = capsys.readouterr()
    assert ("Subject · 2 games" in printed.out, len(printed.err.splitlines())) == (True, 1)
    assert "absent could not be started" in printed.err


@pytest.mark.slow
def test_the_club_player_misses_a_free_bishop_and_plays_a_gambit_by_choice():
    report = tiltclock.analyse(histories.history("chesscom-club"), engine=stockfish_command(), scan=0)
    repeats = report.to_dict(["repeats"])["repeats"]
    assert [(each["better"], each["games"]) for each in repeats[:1]] == [("d8g5", 4)]
    chosen = [each for each in finish(scan.repeats(report._analysis)) if each.status == "chosen"]
    assert ["e2e4", "d7d5", "d2d4"] in [[m.uci() for m in (*c.node.path, c.move.played)] for c in chosen]
