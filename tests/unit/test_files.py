"""Files as people really have them: saved in odd ways, damaged, overlapping and many at once."""

import gzip
import json
from itertools import permutations

import pytest

import tiltclock
from support import formats
from support.games import DAY, MONDAY_NOON, PLAYER, chesscom_json, game, history_of, session
from tiltclock._cli import main
from tiltclock._games.history import build_history
from tiltclock._records.moves import plies
from tiltclock._records.readers import limits
from tiltclock._records.record import Batch, Side, Timing

GAMES = session("WLD", opening="Grünfeld Defense")
PGN = "".join(formats.lichess_pgn(record, Opening=record.opening) for record in GAMES)
LICHESS = [formats.lichess_json(record) for record in GAMES]
CHESSCOM = [chesscom_json(record) for record in GAMES]
NDJSON, MONTH = formats.ndjson(LICHESS), formats.month(GAMES)


@pytest.fixture
def save(tmp_path):
    def write(content, name=None):
        path = tmp_path / (name or f"{len(list(tmp_path.iterdir()))}.txt")
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


def records(*paths, **options):
    return list(tiltclock.read_history(paths, **options).timeline.record)


def facts(path):
    return [(record._replace(moves=None), plies(record.moves)) for record in records(path)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("usual", "other"),
    [
        *((text, text.replace("\n", end)) for text in (PGN, NDJSON) for end in ("\r\n", "\r", "\r\r\n", "\n\n\n")),
        *((text, text.encode(code)) for text in (PGN, NDJSON, MONTH) for code in ("utf-8-sig", "utf-16")),
        (PGN, PGN.replace("\n\n[", "[")),
        (PGN, PGN.replace("\n\n[", "\ufeff[")),
        (PGN, PGN.replace("\n\n", "\n")),
        (PGN, PGN.replace("\n", " ")),
        (PGN, PGN.replace("[", "  [ ").replace('"]', '" ] ')),
        (PGN, PGN.replace(" e5", ' {quoting [Event "x"]\n\nhere}\n\ne5 (1... c5)')),
        (PGN, "My games\n% exported\n" + PGN.replace("[Result", "; note\n[Result")),
        (NDJSON, json.dumps(LICHESS, indent=2, ensure_ascii=False)),
        (NDJSON, NDJSON.replace("\n", "")),
        (MONTH, json.dumps(CHESSCOM, sort_keys=True)),
        (MONTH, formats.ndjson(CHESSCOM)),
        (MONTH, formats.month(GAMES[:1]) + formats.month([]) + formats.month(GAMES[1:])),
        (MONTH, json.dumps([{"month": "2024/01", "games": CHESSCOM}])),
    ],
    ids=lambda _: "",
)
def test_other_ways_of_saving_give_the_same_games(save, usual, other):
    assert len(facts(save(usual))) == 3
    assert facts(save(other)) == facts(save(usual))


def test_accents_in_another_encoding_are_reported_and_the_games_load(save):
    with pytest.warns(UserWarning, match="save the file as UTF-8"):
        assert len(records(save(PGN.encode("latin-1")))) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "The file is empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "This is a picture"),
        (b"PK\x03\x04....", "This is compressed"),
        (b"<!DOCTYPE html><p>Too many requests", "This is a web page"),
        (b"Milk, eggs", "No games were found"),
        (b'{"code": 0, "message": "User not found."}', "No games were found"),
        (b'{"a":' * 40_000, "No games were found"),
        (formats.lichess_pgn(game(), White="Ann", Black="Bob").encode(), "1 game was not played by Subject"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named_with_its_cause_and_the_others_load(save, capsys, content, cause):
    bad, good = save(content, "bad.pgn"), save(PGN)
    with pytest.warns(UserWarning, match=f"bad.pgn: {cause}"):
        assert len(records(bad, good)) == 3
    assert main([str(bad), str(good), "--json"]) == 0
    output = capsys.readouterr()
    assert json.loads(output.out)["games"] == 3
    assert f"bad.pgn: {cause}" in output.err

    assert main([str(bad), "--player", PLAYER]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert f"bad.pgn: {cause}" in output.err


def test_a_missing_file_and_an_empty_month_are_errors_when_alone(save, tmp_path):
    with pytest.raises(ValueError, match=r"gone\.pgn: No such file"):
        records(tmp_path / "gone.pgn")
    with pytest.raises(ValueError, match=r"june\.json: There are no finished games"):
        records(save('{"games": []}', "june.json"))


@pytest.mark.parametrize("text", [PGN, NDJSON, MONTH, json.dumps(LICHESS)], ids=["pgn", "ndjson", "month", "array"])
@pytest.mark.parametrize("missing", [12, 150])
def test_a_cut_off_file_gives_its_whole_games(save, text, missing):
    with pytest.warns(UserWarning, match="cut.txt: It is cut off or damaged. 1 game could not be read"):
        history = tiltclock.read_history(save(text[:-missing], "cut.txt"))
    assert (len(history.timeline), history.skipped) == (2, {"unreadable": 1})


@pytest.mark.parametrize(
    "text",
    [
        NDJSON.replace('"winner": "black"', '"winner: black'),
        NDJSON.splitlines()[1][:90] + formats.ndjson(LICHESS[::2]),
        MONTH.replace(f'"url": "{GAMES[1].id}"', '"url": }'),
        json.dumps({"games": [CHESSCOM[0], {"url": "x"}, CHESSCOM[2]]}),
        json.dumps({"games": [CHESSCOM[0], None, CHESSCOM[2]]}),
        PGN.replace('[Result "0-1"]', ""),
        PGN[:70] + formats.lichess_pgn(GAMES[1]) + formats.lichess_pgn(GAMES[2]),
    ],
    ids=lambda _: "",
)
def test_a_damaged_game_is_counted_and_its_neighbours_load(save, text):
    with pytest.warns(UserWarning, match="1 game could not be read"):
        assert len(records(save(text))) == 2


def test_games_before_an_endless_pile_of_brackets_load(save):
    with pytest.warns(UserWarning, match="cut off or damaged"):
        assert len(records(save(NDJSON + '{"a":[' * 50_000))) == 3


@pytest.mark.parametrize("size", [300_000, 1_200_000])
def test_an_enormous_game_is_left_out(save, size):
    padding = "x" * size
    texts = (
        formats.lichess_pgn(game(), moves=f"1. e4 {{{padding}}}") + PGN,
        formats.ndjson([LICHESS[0] | {"moves": padding}]) + NDJSON,
    )
    for text in texts:
        with pytest.warns(UserWarning, match="1 game passed the limit of 250 kB"):
            assert len(records(save(text))) == 3


def test_a_file_beyond_the_limits_is_refused(save, monkeypatch):
    huge = save(PGN, "huge.pgn")
    with huge.open("ab") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(ValueError, match=r"huge\.pgn: .*limit of 1 GB"):
        records(huge)
    with pytest.raises(ValueError, match=r"many\.pgn: .*limit of 250,000 games"):
        records(save(b'[Event "?"]'.ljust(110) * 260_000, "many.pgn"))
    monkeypatch.setattr(limits, "MAX_GAMES", 5)
    with pytest.warns(UserWarning, match=r"more\.json: .*limit of 5 games"):
        assert len(records(save(PGN), save(MONTH, "more.json"))) == 3


def test_a_tie_for_the_player_is_asked_about(save):
    path = save("".join(formats.lichess_pgn(record, Black="Ann") for record in GAMES))
    with pytest.raises(ValueError, match="Ann and Subject are in equally many games"):
        records(path)
    assert tiltclock.read_history(path, "ANN").timeline.score.tolist() == [0, 1, 0.5]


def test_a_player_whose_name_changed_is_not_asked_who_they_are(save):
    games = [game | {"white": game["white"] | {"uuid": "one"}} for game in CHESSCOM[:2]]
    games[0]["white"]["username"] = "OldName"
    history = tiltclock.read_history(save(json.dumps(games[::-1])))
    assert (history.names, len(history.timeline)) == ((PLAYER,), 2)


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        ([game | {"end_time": 1000 * game["end_time"]} for game in CHESSCOM], "in milliseconds where Chess.com"),
        ([game | {"createdAt": game["createdAt"] // 1000} for game in LICHESS], "in seconds where Lichess"),
    ],
)
def test_times_in_the_wrong_unit_are_named_once(save, games, cause):
    with pytest.raises(ValueError, match=rf"txt: It has times {cause}[^.]+\. 3 games could not be read"):
        records(save(json.dumps(games)))


@pytest.mark.parametrize("pack", [gzip.compress, bytes])
def test_a_backup_is_sent_to_the_pages_restore(save, pack, capsys):
    assert main([str(save(pack(b'{"format":"tiltclock-backup","version":1}\n{"end":true}\n')))]) == 2
    assert "a Tilt Clock backup, not a file of games: open it with Restore" in capsys.readouterr().err


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Asia/Kolkata", "UTC", "Pacific/Honolulu"])
def test_local_dates_are_read_in_the_given_zone_and_the_report_says_so(save, zone):
    played = [game(start=MONDAY_NOON + 3600 * hour) for hour in range(24)]
    history = tiltclock.read_history(save("".join(formats.website_pgn(g, zone) for g in played)), timezone=zone)
    assert history.timeline.end_s.tolist() == [record.end_s for record in played]
    assert f"24 games, read here in the time zone {zone}" in history.notes[0]


def test_games_with_no_time_of_day_are_only_in_the_weekday_view(save):
    text = "".join(formats.pgn(record, Date="2024.01.01") for record in GAMES)
    views = tiltclock.analyse(tiltclock.read_history(save(text)), "Pacific/Auckland").to_dict()["views"]
    assert [sum(group["games"] for group in view["groups"]) for view in views.values()] == [0, 0, 0, 3]
    assert views["weekday"]["groups"][0]["games"] == 3
    assert "no time of day" in views["hour"]["left_out"]


def test_the_richest_form_of_a_game_wins_in_any_order(save):
    casual = game(rated=False)
    clocks = "1. e4 {[%clk 0:02:59]} 1... e5 {[%clk 0:02:58]}"
    paths = [
        save(formats.month([casual])),
        save(formats.chesscom_pgn(casual)),
        save(formats.website_pgn(casual, moves=clocks, Black="RenamedSince")),
    ]
    for order in permutations(paths):
        history = tiltclock.read_history(order, PLAYER)
        (record,) = history.timeline.record
        assert (record.id, record.rated, record.timing) == (casual.id, False, Timing.EXACT)
        assert [ply.clock_s for ply in plies(record.moves)] == [179, 178]
        assert history.skipped == {"duplicate": 2}


def test_games_without_a_link_are_told_apart_by_their_end_or_their_moves(save):
    first, second = (formats.website_pgn(game(start=MONDAY_NOON + late), Black="Ann") for late in (0, DAY))
    undated = [formats.pgn(GAMES[0], moves, Date="2024.01.01") for moves in ("1. e4", "1. d4", "1. d4 {again}")]
    history = tiltclock.read_history([save(first + second), save(second), save("".join(undated))], PLAYER)
    assert (len(history.timeline), history.skipped) == (4, {"duplicate": 2})


def test_a_session_runs_on_from_one_site_to_the_other_but_ratings_do_not(save):
    one, two, three = (game("L", MONDAY_NOON + 400 * n, rating=rating) for n, rating in enumerate((1500, 1900, 1492)))
    two = two._replace(white=Side("Alias", 1900, -6), black=Side(PLAYER, 1900))
    paths = [save(formats.month([one, three])), save(formats.ndjson([formats.lichess_json(two)]))]
    games = tiltclock.read_history(paths, ["chesscom:subject", "lichess:alias"]).timeline
    assert games.losses_before.tolist() == [0, 1, 2]
    assert games.rating_change.tolist()[1:] == [-6, -8]


def test_a_game_between_ones_own_accounts_is_not_scored():
    history = history_of([game(), game(black=Side(PLAYER.upper(), 1500))])
    assert (len(history.timeline), history.skipped) == (1, {"own_accounts": 1})


def test_a_downloaded_archive_keeps_games_played_under_an_earlier_name():
    old = [record._replace(white=Side("OldName", 1490)) for record in session("WL", MONDAY_NOON - 60 * DAY)]
    batches = [Batch(old[:1], owner="subject"), Batch(old[1:], owner="subject"), Batch(GAMES, owner="subject")]
    history = build_history(batches, [PLAYER])
    assert (history.names, history.skipped) == ((PLAYER,), {})
    assert history.timeline.rating_change.tolist()[1:3] == [0, 10]


@pytest.mark.filterwarnings("error")
def test_saved_months_follow_a_renamed_account_by_its_id(save):
    games = [game | {"white": game["white"] | {"uuid": "one"}} for game in CHESSCOM]
    games[0]["white"]["username"] = "OldName"
    history = tiltclock.read_history([save(json.dumps(games[:1])), save(json.dumps(games[1:]))])
    assert (history.names, len(history.timeline)) == ((PLAYER,), 3)
