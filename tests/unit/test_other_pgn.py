"""PGN as other sites, programs and languages write it."""

import json
from math import nan

import pytest

from support import formats
from support.games import DAY, MONDAY_NOON, PLAYER, game, history_of, session
from tiltclock import analyse
from tiltclock._base.localtime import find_zone
from tiltclock._board.replay import replay
from tiltclock._games.history import build_history
from tiltclock._records.moves import clocks_s, plies, ply_count
from tiltclock._records.readers.file import FileReader
from tiltclock._records.readers.lichess import read_lines
from tiltclock._records.record import Ending, Timing
from tiltclock._records.stored import read_part, write_part

MATE = "1. e4 f6 2. d4 g5 3. Qh5#"
USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def club(moves=None, result="W", **tags):
    return formats.pgn(game(result), moves, **{"Event": "Club night", "Site": "?", "Date": "2024.01.01"} | tags)


def read(text):
    return FileReader("games", text.encode()).close()


def only(text):
    batch = read(text)
    assert (len(batch), batch.faults) == (1, [])
    return batch.records[0]


def report(text, fields, zone="UTC"):
    return analyse(build_history([read(text)], [PLAYER], zone=find_zone(zone)), zone).to_dict(fields)


def sans(record):
    return " ".join(ply.san for ply in plies(record.moves))


@pytest.mark.parametrize(
    ("termination", "moves", "ending", "stated"),
    [
        ("Subject a gagné au temps", None, Ending.TIME, True),
        ("Subject gewinnt durch Zeitüberschreitung", None, Ending.TIME, True),
        ("Subject выиграл по времени", None, Ending.TIME, True),
        ("Subject a gagné par abandon", None, Ending.RESIGNATION, True),
        ("Subject a gagné - partie abandonnée", None, Ending.ABANDONED, True),
        ("Subject wygrywa przez mata", MATE, Ending.MATE, True),
        ("Subject won by king of the hill", None, Ending.OTHER, True),
        ("Normal", None, Ending.RESIGNATION, True),
        (None, "1. e4 {[%emt 1.0]} {Black forfeits\non time}", Ending.TIME, True),
        (None, "1. e4 {Last week I lost on time} e5", Ending.OTHER, False),
        ("Subject 時間切れで勝ち", None, Ending.OTHER, False),
        ("Subject チェックメイトで勝ち", MATE, Ending.MATE, False),
    ],
)
def test_endings_in_any_words(termination, moves, ending, stated):
    record = only(club(moves, Termination=termination))
    assert (record.ending, record.ending_stated) == (ending, stated)


def test_a_name_is_not_an_ending():
    assert only(club(White="Tempo", Termination="Tempo won by resignation")).ending is Ending.RESIGNATION


def test_endings_that_cannot_be_known_are_left_out_of_the_flag_figures():
    unknown = club(result="L") + club(MATE, "L")
    found = report(unknown + club(result="L", Termination="Rival a gagné au temps"), ["clock", "notes"])
    (clock,) = found["clock"]
    assert clock["recent"] == {"losses": 1, "lost_on_time": 1, "wins": 0, "won_on_time": 0}
    assert "leave out 2 games whose ending is not stated" in clock["left_out"]
    assert any("leave out 2 games" in note for note in found["notes"])
    assert report(unknown, "clock")["clock"][0]["claims"][0]["evidence"].startswith("These games do not say how")


@pytest.mark.parametrize(
    ("moves", "played"),
    [
        ("1. e4 e5 2. Sf3 Sc6 3. Lc4 {Sg5 droht} (3. Lb5) Lc5 4. 0-0", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"),
        ("1.e4 e5 2.Cf3 Re7 3.Fc4 De8 4.Tg1", "e4 e5 Nf3 Ke7 Bc4 Qe8 Rg1"),
        ("1. e4 d5 2. e:d5 D:d5 3. Pc3 a1D+", "e4 d5 exd5 Qxd5 Nc3 a1=Q"),
        ("1. e4 e5 2. Jf3 Sc5", "e4 e5 Nf3 Bc5"),
        ("1. e4 e5 2. ♘f3 ♞c6 3. ♘×e5", "e4 e5 Nf3 Nc6 Nxe5"),
        ("1. e4 e5 2. Кf3 Крe7", "e4 e5 Nf3 Ke7"),  # noqa: RUF001
        ("1. Nf3 o-o 2. O–O–O a1(Q)", "Nf3 O-O O-O-O a1=Q"),
    ],
)
def test_other_piece_letters_give_the_moves_that_were_played(moves, played):
    assert sans(only(club(moves))) == played


@pytest.mark.parametrize(
    ("moves", "notation"),
    [
        ("1. e4 e5 2. Sf3", "German, Polish or Czech"),
        ("1. e4 e5 2. Zf3", "no known language (Z)"),
        ("1. P-K4 P-K4 2. O-O", "'P-K4'"),
        ("1. e4 e5 2. nf3 nc6", "'nf3'"),
        ("1. e4 d5 2. ed Qxd5", "'ed'"),
        ("1. e4 d5 2. PxP Qxd5", "'PxP'"),
        ("1. e4 e5 2. Castles Nc6", "'Castles'"),
    ],
)
def test_moves_that_cannot_be_known_are_left_out_and_the_notation_is_named(moves, notation):
    batch = read(club(moves))
    assert [sans(record) for record in batch.records] == [""]
    assert "The moves of 1 game were left out" in batch.faults[0] and notation in batch.faults[0]


@pytest.mark.parametrize(
    "moves",
    [
        "1.e4! $1 1...d5?! +- 2.e5 N f5 (2...Zz9 {x}) 3.exf6 e.p. ± Nxf6= 4. 0-0",
        "1 e4 d5 2 e5 f5 3 exf6e.p. Nxf6 4 O-O Black resigns",
    ],
)
def test_english_move_text_is_kept_as_it_is(moves):
    record = only(club(moves))
    assert (record.moves.packed, sans(record)) == (f"{moves} 1-0", "e4 d5 e5 f5 exf6 Nxf6 O-O")


@pytest.mark.parametrize(
    "remark",
    [" +--", "+--", " --+", "-+", " ---", " ±", "⩲", " =/∞", "N", " N", " TN", " forced", " only move,", " +0.5"],
)
def test_symbols_and_words_between_moves_are_passed_over(remark):
    record = only(club(f"1. e4 e5 2. Nf3{remark} Nc6 3. Rg1{remark} d6"))
    assert [move.uci() for move in replay(record).move_stack] == ["e2e4", "e7e5", "g1f3", "b8c6", "h1g1", "d7d6"]
    assert (ply_count(record.moves), len(plies(record.moves))) == (6, 6)


def test_remarks_in_another_language_are_passed_over_and_a_pass_is_not():
    assert sans(only(club("1. e4 e5 2. Sf3± erzwungen Sc6 3. Lc4 +-- Lc5"))) == "e4 e5 Nf3 Nc6 Bc4 Bc5"
    assert sans(only(club("1. e4 -- 2.-- e5"))) == "e4 -- -- e5"


@pytest.mark.parametrize(("rights", "left"), [("KQkq -", "Kkq -"), ("Kkq e6", "Kkq -")])
def test_rights_that_a_set_up_position_cannot_have_are_dropped(rights, left):
    odds = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w {} 0 1"
    board = replay(only(club(FEN=odds.format(rights))), 0)
    assert (board.is_valid(), board.fen()) == (True, odds.format(left))


def test_a_missing_last_clock_is_not_taken_from_the_other_side():
    moves = "1. e4 {[%clk 0:09:00]} e5 {[%clk 0:05:00]} 2. Nf3 {[%clk 0:08:00]} Nc6 3. Bc4 {[%clk 0:07:00]}"
    record = only(club(moves, TimeControl="600", Time="13:00:00"))
    assert record.end_s - record.start_s == 180 + 300


def test_a_missing_rating_change_means_casual_only_in_a_file_that_states_some():
    def arena(number, **tags):
        return club(**{"Event": "Hourly Arena", "Site": f"https://lichess.org/game000{number}"} | tags)

    bare = arena(1) + arena(2, Event="Casual blitz game") + arena(3, Black="lichess AI level 2")
    assert [record.rated for record in read(bare).records] == [True, False, False]
    stated = bare + arena(4, WhiteRatingDiff="+5") + club()
    assert [record.rated for record in read(stated).records] == [False, False, False, True, True]


def test_a_copy_that_shows_the_bot_or_the_control_corrects_one_that_does_not():
    tags = {"Site": "Chess.com", "TimeControl": None, "White": PLAYER, "Black": "Robo"}
    vague = read(club(**tags))
    exact = read(club(**tags, Event="Blitz 3+2", Link="https://www.chess.com/game/computer/7"))
    for batches in ([vague, exact], [exact, vague]):
        (record,) = build_history(batches, [PLAYER]).timeline.record
        assert (record.rated, record.base_s) == (False, 180)


def test_prose_after_the_result_holds_no_moves():
    assert sans(only(club() + "Next week: the c3 Sicilian\n")) == "e4 e5 Nf3"


@pytest.mark.parametrize("end", ["{1-0}", "", "\n", "Nc6+", "{good}", "(2. f4)", "1:0"])
def test_a_last_game_needs_no_closing_token(end):
    assert only(club().removesuffix("1-0\n\n") + end).white_score == 1


@pytest.mark.parametrize("end", ["Nc", "Nc6 3.", "{[%clk 0:0", "(2. f4", "1-"])
def test_a_last_game_that_stops_in_the_middle_is_cut_off(end):
    assert read(club().removesuffix("1-0\n\n") + end).skipped == {"unreadable": 1}


@pytest.mark.parametrize(
    ("control", "comments", "clocks"),
    [
        ("180", ["", *(f"%timestamp {n}" for n in (1, 15, 20, 30))], [179.9, 178.5, 177.9, 175.5]),
        ("180+0", ["", *(f"%emt {n}" for n in (0.0, 0.0, 2.5, 4.0))], [180, 180, 177.5, 176]),
        ("600+5", ["", *(f"%emt 0:0{n}" for n in ("0:01", "1:00", "0:10", "0:00"))], [604, 545, 599, 550]),
        ("600", [f"%clk 0:{n}" for n in ("10:00", "09:58", "09:57", "09:50", "09:40")], [598, 597, 590, 580]),
        ("600", [*(f"%clk 0:{n}" for n in ("10:00", "09:58", "09:57", "09:50")), ""], [598, 597, 590, None]),
        ("180", ["", "%emt 1", "%emt 1", "", "%emt 1"], [179, 179, None, None]),
        ("60", ["", *["%emt 50"] * 4], []),
        (None, ["", *["%emt 1"] * 4], []),
    ],
)
def test_other_ways_to_write_time_used(control, comments, clocks):
    moves = "{} 1. e4 {} e5 {} 2. Nf3 {} Nc6 {}".format(*(text and f"{{[{text}]}}" for text in comments))
    assert clocks_s(only(club(moves, TimeControl=control)).moves) == clocks


def test_a_servers_local_times_make_a_session_and_the_zone_is_named():
    events = {"20:00:00": "rated", "8:07 PM": "rated", "20:14:00": "unrated"}
    text = "".join(club(Event=f"FICS {kind} blitz game", Time=time) for time, kind in events.items())
    found = report(text, ["games", "sessions", "skipped", "notes", "views"], "Asia/Tokyo")
    assert (found["games"], found["sessions"], found["skipped"]) == (2, 1, {"unrated": 1})
    assert [group["games"] for group in found["views"]["hour"]["groups"]] == [0, 0, 0, 0, 0, 2]
    assert "3 games, read here in the time zone Asia/Tokyo" in found["notes"][-1]
    assert only(club(Time="13:00:00", TimeZone="UTC+1")).start_s == MONDAY_NOON
    assert only(club(Time="00:00:00")).timing is Timing.DATE_ONLY


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ({"TimeControl": "5|5", "Site": "Chess.com"}, ("blitz", 300, 5)),
        ({"TimeControl": "10 min"}, ("rapid", 600, 0)),
        ({"TimeControl": "G/90+30"}, ("classical", 5400, 30)),
        ({"TimeControl": "1 in 5 days"}, ("daily", 0, 0)),
        ({"TimeControl": "40/7200:900+30"}, ("classical", 0, 0)),
        ({"TimeControl": "5400+30:1800+30"}, ("classical", 0, 0)),
        ({"TimeControl": None}, ("unknown", 0, 0)),
        ({"TimeControl": "?", "Event": "Club Blitz"}, ("blitz", 0, 0)),
        ({"TimeControl": None, "Event": "Rated game, 15m + 10s"}, ("rapid", 900, 10)),
        ({"TimeControl": "-", "Event": "Friendly Game, 5m"}, ("blitz", 300, 0)),
        ({"TimeControl": "?", "Event": "Tuesday G/45"}, ("classical", 2700, 0)),
        ({"TimeControl": None, "Event": "Club Blitz 3+2"}, ("blitz", 180, 2)),
        ({"TimeControl": None, "Event": "Bullet 60+0"}, ("bullet", 60, 0)),
        ({"TimeControl": None, "Event": "Club Rapid, rounds 3+4"}, ("rapid", 0, 0)),
        ({"TimeControl": None, "Event": "Seniors 50+ U12M 2024"}, ("unknown", 0, 0)),
        ({"TimeControl": "180", "Event": "Rated game, 10m + 0s"}, ("blitz", 180, 0)),
    ],
)
def test_other_ways_to_write_a_time_control(tags, expected):
    record = only(club(**tags))
    assert (record.time_class, record.base_s, record.increment_s) == expected


@pytest.mark.parametrize(
    ("tags", "site", "rated"),
    [
        ({"Site": "https://lichess.org/study/AAAAbbbb/CCCCdddd"}, "other", True),
        ({"Site": "https://lichess.org/study/AAAAbbbb", "Event": "Casual blitz game"}, "other", False),
        ({"Site": "lichess.org INT"}, "other", True),
        ({"Site": "chess.com INT"}, "other", True),
        ({"Site": "playchess.com"}, "other", True),
        ({"Site": "Chess.com iPhone", "Event": "Computer Game"}, "chesscom", False),
        ({"Site": "Chess.com", "Event": "Play vs Coach"}, "chesscom", False),
        ({"Site": "Chess.com", "Link": "https://www.chess.com/game/computer/42"}, "chesscom", False),
        ({"Site": "https://www.chess.com/analysis/game/computer/42?tab=review"}, "chesscom", False),
        ({"Event": "Spring Open, U1200/Unrated"}, "other", True),
    ],
)
def test_the_site_and_whether_rated_come_from_all_the_tags(tags, site, rated):
    record = only(club(**tags))
    assert (record.site, record.rated) == (site, rated)


def test_utc_tags_far_from_the_date_are_the_exports():
    dates = ["2022.01.08", "2022.02.12", "2022.03.12", "2022.??.??"]
    text = "".join(club(Date=date, UTCDate="2023.11.17", UTCTime=f"23:0{n}:00") for n, date in enumerate(dates))
    found = report(text, ["sessions", "views", "skipped"])
    assert (found["sessions"], found["skipped"]) == (0, {"undated": 1})
    assert found["views"]["weekday"]["groups"][5]["games"] == 3
    assert only(club(Date="2024.01.02", UTCDate="2024.01.01", UTCTime="12:00:00")).start_s == MONDAY_NOON


def test_the_usual_start_spelt_out_is_the_usual_start():
    record = only(club(FEN=USUAL_START, Variant="From Position"))
    assert (record.moves.fen, record.variant) == ("", "standard")
    for other in (USUAL_START.replace(" w ", " b "), USUAL_START.replace("KQkq", "-")):
        record = only(club(FEN=other))
        assert (record.moves.fen, record.variant) == (other, "standard")


@pytest.mark.parametrize(("variant", "castling"), [(None, "GEge"), (None, "KQkq"), ("Fischerandom", "KQkq")])
def test_chess960_under_another_name_or_none(variant, castling):
    fen = f"bnnqrkrb/pppppppp/8/8/8/8/PPPPPPPP/BNNQRKRB w {castling} - 0 1"
    record = only(club("1. b3 b6 2. O-O O-O", FEN=fen, Variant=variant))
    assert (record.variant, len(replay(record).move_stack)) == ("chess960", 4)


@pytest.mark.parametrize(
    ("results", "ratings", "steps"),
    [
        ("LLL", [1492, 1484, 1516], [-8, nan]),
        ("WWW", [1500, 1508, 1900], [8, nan]),
        ("WLL", [1500, 1330, 1200], [-170, -130]),  # a new rating does move so far
        ("WL", [1550, 1323], [-227]),
        ("D" * 12 + "L", [1500] * 12 + [1290], [0] * 11 + [nan]),
    ],
)
def test_a_rating_step_that_is_no_result_is_unknown(results, ratings, steps):
    records = [game(result, MONDAY_NOON + 400 * n, rating=ratings[n]) for n, result in enumerate(results)]
    assert history_of(records).timeline.rating_change.tolist()[1:] == pytest.approx(steps, nan_ok=True)


@pytest.mark.parametrize("length", [400 * DAY, -400 * DAY])
def test_a_wild_end_is_estimated_and_joins_no_sessions(length):
    games = history_of([game(length=length), game(start=MONDAY_NOON + DAY), game(start=MONDAY_NOON + 2 * DAY)]).timeline
    assert games.session.tolist() == [0, 1, 2]
    assert (games.record[0].timing, games.end_s[0]) == (Timing.END_ESTIMATED, MONDAY_NOON + 180)


@pytest.mark.parametrize(
    "deep",
    ["[" * 100_000, '{"a":' * 5000 + "1" + "}" * 5000, '{"a":' + '["]",' * 5000],
    ids=["open", "closed", "hidden"],
)
def test_a_deeply_nested_line_costs_only_itself(deep):
    first, second = (json.dumps(formats.lichess_json(record)) for record in session("WL"))
    text = f"{first}\n{deep}\n{second}\n"
    for batch in (read_lines(text.encode()), read(text)):
        assert (len(batch.records), batch.skipped) == (2, {"unreadable": 1})


def test_unknown_endings_and_classes_are_stored_in_a_form_that_version_1_reads():
    batch = read(club(TimeControl=None) + club(MATE))
    part = json.loads(write_part(batch, 0))
    assert read_part(json.dumps(part).encode()) == batch
    assert (part["version"], part["games"][0]["time_class"]) == (1, "classical")
    assert "ending_stated" not in part["games"][0]
    del part["ending_unstated"]
    assert [record.ending_stated for record in read_part(json.dumps(part).encode()).records] == [False, False]
