"""What each format says about a game."""

import json

import pytest

from support import formats
from support.games import DAY, MONDAY_NOON, chesscom_json, game
from tiltclock._records.moves import MoveText, Ply, clocks_s, pack, plies, ply_count
from tiltclock._records.readers.file import FileReader
from tiltclock._records.record import Ending, Side, Timing

CLOCKED = "1. e4 { [%clk 0:03:00] } 1... e5 { [%clk 0:03:00] } 2. Nf3 { [%eval 0.3] [%clk\n0:02:30] }"


def read(text):
    return FileReader("games", text.encode()).close()


def only(text):
    (record,) = read(text).records
    return record


def lichess(**fields):
    return json.dumps(formats.lichess_json(game("W")) | fields)


def test_lichess_json_gives_clocks_evaluations_and_the_opening():
    record = only(
        lichess(
            moves="e4 e5 Qh5",
            clocks=[18003, 18003, 17550, 17000],
            analysis=[{"eval": 20}, {"mate": -3}],
            opening={"name": "King's Pawn Game"},
            variant="fromPosition",
            initialFen="8/8/8/8/8/8/8/K6k w - - 0 1",
            speed="ultraBullet",
        )
    )
    assert plies(record.moves) == [Ply("e4", 180.03), Ply("e5", 180.03), Ply("Qh5", 175.5)]
    assert (record.opening, record.variant, record.time_class) == ("King's Pawn Game", "fromposition", "ultrabullet")
    assert record.moves.fen.startswith("8/8")


@pytest.mark.parametrize(
    ("status", "winner", "score", "ending"),
    [
        ("outoftime", "black", 0, Ending.TIME),
        ("outoftime", None, 0.5, Ending.OTHER),
        ("timeout", "white", 1, Ending.ABANDONED),
        ("cheat", "white", 1, Ending.OTHER),
        ("insufficientMaterialClaim", None, 0.5, Ending.OTHER),
    ],
)
def test_lichess_results(status, winner, score, ending):
    record = only(lichess(status=status, winner=winner))
    assert (record.white_score, record.ending) == (score, ending)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (lichess(status="noStart"), "never_started"),
        (lichess(status="aborted", winner=None), "unfinished"),
        (lichess(status="unknownFinish", winner=None), "unfinished"),
        (lichess(status="mate", winner=None), "unreadable"),
        (lichess(createdAt=1e30), "unreadable"),
        (lichess(lastMoveAt=float("nan")), "unreadable"),
        (lichess(rated="maybe"), "unreadable"),
        (lichess(createdAt=MONDAY_NOON), "unreadable"),
        (json.dumps(chesscom_json(game()) | {"end_time": 10**400}), "unreadable"),
        (json.dumps(chesscom_json(game()) | {"url": 7}), "unreadable"),
        (formats.lichess_pgn(game(), Termination="Abandoned"), "never_started"),
        (formats.lichess_pgn(game(), Result="*"), "unfinished"),
        (formats.pgn(game(), Date="????.??.??"), "undated"),
        (formats.pgn(game(), Date="01/02/2024"), "undated"),
    ],
    ids=lambda value: value[:14],
)
def test_games_that_cannot_be_scored_are_counted(text, reason):
    batch = read(text)
    assert (batch.records, batch.skipped) == ([], {reason: 1})


def test_the_computer_and_anonymous_players_have_no_name():
    record = only(lichess(players={"white": {"aiLevel": 3}, "black": {}}))
    assert record.white == record.black == Side("", None)
    record = only(formats.lichess_pgn(game(), Black="lichess AI level 3", BlackElo="?"))
    assert record.black == Side("", None)


def test_impossible_ratings_and_clocks_are_unknown_and_the_game_still_counts():
    record = only(formats.lichess_pgn(game(), WhiteElo="9" * 30, WhiteRatingDiff="-" + "9" * 30, TimeControl="9" * 30))
    assert (record.white.rating, record.white.rating_diff, record.base_s) == (None, None, 0)


def test_an_arena_game_is_rated_when_it_states_a_rating_change():
    arena = {"Event": "Hourly Blitz Arena"}
    text = formats.lichess_pgn(game(), **arena, WhiteRatingDiff="+6") + formats.lichess_pgn(game(), **arena)
    assert [record.rated for record in FileReader("games", text.encode()).close().records] == [True, False]


@pytest.mark.parametrize(
    ("write", "start", "control", "expected"),
    [
        (formats.lichess_pgn, MONDAY_NOON, "15+0", "ultrabullet"),
        (formats.lichess_pgn, MONDAY_NOON, "120+1", "bullet"),
        (formats.lichess_pgn, MONDAY_NOON, "480+0", "rapid"),
        (formats.lichess_pgn, MONDAY_NOON, "900+15", "classical"),
        (formats.lichess_pgn, MONDAY_NOON, "3 days per move", "daily"),
        (formats.chesscom_pgn, MONDAY_NOON, "480", "blitz"),
        (formats.chesscom_pgn, MONDAY_NOON, "600", "rapid"),
        (formats.chesscom_pgn, MONDAY_NOON - 1500 * DAY, "600", "blitz"),
        (formats.chesscom_pgn, MONDAY_NOON, "1/86400", "daily"),
    ],
)
def test_each_site_has_its_own_time_classes(write, start, control, expected):
    assert only(write(game(start=start), TimeControl=control)).time_class == expected


def test_a_lichess_end_is_estimated_from_the_time_used():
    record = only(formats.lichess_pgn(game(), moves=CLOCKED))
    assert (record.timing, record.end_s - record.start_s) == (Timing.END_ESTIMATED, 30 + 7)
    assert plies(record.moves)[-1] == Ply("Nf3", 150)
    flagged = only(formats.lichess_pgn(game(), moves=CLOCKED, Termination="Time forfeit"))
    assert (flagged.ending, flagged.end_s - flagged.start_s) == (Ending.TIME, 30 + 180 + 7)


def test_berserk_halves_the_time_given():
    moves = "1. e4 { [%clk 0:01:30] } 1... e5 { [%clk 0:03:00] } 2. Nf3 { [%clk 0:01:20] }"
    record = only(formats.lichess_pgn(game(increment_s=2), moves=moves, WhiteBerserk="true"))
    assert (record.moves.berserk, record.end_s - record.start_s) == ((True, False), 10 + 7)


@pytest.mark.parametrize("end_time", ["4:05:00 PST", "5:05:00 PDT", "12:05:00 GMT+0000", "17:35:00 GMT+0530"])
def test_the_website_gives_the_end_in_any_zone(end_time):
    record = only(formats.website_pgn(game(), EndTime=end_time))
    assert (record.timing, record.end_s) == (Timing.START_ESTIMATED, MONDAY_NOON + 300)


@pytest.mark.parametrize("end_time", [None, "4:05:00 IST"])
def test_without_a_time_in_a_known_zone_only_the_date_is_used(end_time):
    assert only(formats.website_pgn(game(), EndTime=end_time)).timing is Timing.DATE_ONLY


@pytest.mark.parametrize(
    ("termination", "moves", "ending"),
    [
        ("Subject won on time", None, Ending.TIME),
        ("Subject won - game abandoned", None, Ending.ABANDONED),
        ("Subject ha ganado por jaque mate", "1. e4 f6 2. d4 g5 3. Qh5#", Ending.MATE),
        ("Subject ha ganado por abandono", None, Ending.RESIGNATION),
        ("Subject ha ganado", "1. e4 f6 2. d4 g5 {[%eval #1]} 3. a3 (3. Qh5#)", Ending.OTHER),
    ],
)
def test_chesscom_endings(termination, moves, ending):
    assert only(formats.website_pgn(game(), Termination=termination, moves=moves)).ending is ending


@pytest.mark.parametrize(
    ("link", "url"),
    [
        ("https://www.chess.com/live/game/5", "https://www.chess.com/game/live/5"),
        ("https://www.chess.com/game/live/5?move=3", "https://www.chess.com/game/live/5"),
        ("https://www.chess.com/analysis/game/daily/5?tab=review", "https://www.chess.com/game/daily/5"),
        ("javascript:alert(1)", None),
    ],
)
def test_a_link_is_the_games_own_page_or_nothing(link, url):
    assert only(formats.chesscom_pgn(game(), Link=link)).url == url


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. O-O-O Qh4xe1+ 3. R1a3 1-0",
        "1. e4 {best} e5 (1... c5 2. c3) 2. a3 a6 3. b3 *",
        "e4 e5 N@f3 0-0 a8=Q",
    ],
)
def test_plies_are_counted_without_decoding_them(text):
    assert ply_count(MoveText(pack(text))) == 5


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (MoveText(pack("1. e4 {[%clk 0:02:59.5]} 1... e5 {[%clk 1:00:00]} 1-0")), [179.5, 3600]),
        (MoveText(pack("1. e4 {[%clk 0:02:59]} (1. d4 {[%clk 0:00:01]}) 1-0")), [179]),
        (MoveText(pack("1. e4 {[%clk 0:02:59]} 1... e5 1-0")), [179, None]),
        (MoveText("e4 e5", clocks_cs=(18003,)), [180.03, None]),
        (MoveText("e4 e5", clocks_cs=(18003, 17950, 100)), [180.03, 179.5]),
        (MoveText("e4 e5"), []),
    ],
)
def test_clocks_are_given_ply_by_ply(moves, expected):
    assert clocks_s(moves) == expected
