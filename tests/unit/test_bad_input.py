"""Arguments of a wrong type or value, and input that would harm a terminal."""

import os
import subprocess
import sys
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

import tiltclock
from support import formats
from support.games import game, history_of, session
from tiltclock._advice.tonight.commitment import parse_start
from tiltclock._advice.tonight.limit import parse_limit
from tiltclock._cli import main

HISTORY = history_of(session("WLD"))
HARMFUL = "\x1b]0;title\x07" + "a/" * 50_000


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rated": "no"}, "'no' for rated: use True, False or None"),
        ({"rated": 2}, "use True, False or None"),
        ({"variant": "chess690"}, "variant 'chess690': use standard, chess960, "),
        ({"variant": 960}, "variant 960: use standard"),
        ({"account": "subject"}, "account 'subject': use chesscom:subject"),
        ({"account": ["chesscom:subject", "lichess:subject"]}, "account 'lichess:subject': use chesscom:subject"),
        ({"since": 2024}, "2024 is not a date: write it as 2025-03-31"),
        ({"until": 0}, "0 is not a date"),
        ({"time_class": [["blitz"]]}, "use ultrabullet, bullet, blitz, rapid or classical"),
        ({"colour": True}, "use white or black"),
        ({"method": None}, "use adjusted or plain"),
        ({"timezone": None}, "such as Europe/Paris"),
        ({"history": "games.pgn"}, "what read_history returns"),
    ],
)
def test_a_wrong_argument_is_a_value_error_that_names_the_choices(options, words):
    with pytest.raises(ValueError, match=words):
        tiltclock.analyse(**{"history": HISTORY} | options)


@pytest.mark.parametrize(
    ("options", "games"),
    [
        ({"variant": "atomic"}, 0),
        ({"rated": 1, "time_class": "Blitz", "since": ""}, 3),
        ({"since": datetime(2024, 1, 1, 23, tzinfo=UTC), "until": date(2024, 1, 1)}, 3),
        ({"timezone": "America/Argentina/ComodRivadavia"}, 3),
        ({"timezone": "Etc/GMT+5"}, 3),
    ],
)
def test_an_unusual_argument_that_makes_sense_is_no_error(options, games):
    assert tiltclock.analyse(HISTORY, **options).to_dict("games") == {"games": games}


def analyse_with(name):
    return lambda value: tiltclock.analyse(HISTORY, **{name: value})


ARGUMENTS = [
    *map(analyse_with, ["timezone", "method", "time_class", "since", "until", "colour", "rated", "variant", "account"]),
    tiltclock.analyse,
    tiltclock.analyse(HISTORY).to_dict,
    tiltclock.read_history,
    lambda value: tiltclock.read_history([], value),
    lambda value: tiltclock.read_history([], timezone=value),
    lambda value: tiltclock.study_score(value, 1200),
    lambda value: tiltclock.study_score(10, value),
    lambda value: tiltclock.study_score(10, 1200, value),
]


@pytest.mark.parametrize("value", [HARMFUL, [HARMFUL], HARMFUL.encode(), 10**5000, [{}], object()], ids=lambda _: "")
def test_every_argument_refuses_nonsense_in_a_short_line(value):
    for call in ARGUMENTS:
        with pytest.raises(ValueError) as raised:
            call(value)
        assert raised.value.code and len(str(raised.value)) < 500 and str(raised.value).isprintable()


@pytest.mark.parametrize("text", [HARMFUL, f"games:{HARMFUL}", f"bedtime:{HARMFUL}"], ids=lambda text: text[:3])
def test_a_limit_is_refused_in_a_short_line(text):
    for parse in (parse_limit, lambda text: parse_start(text, UTC)):
        with pytest.raises(ValueError) as raised:
            parse(text)
        assert len(str(raised.value)) < 200 and str(raised.value).isprintable()


def test_no_escape_code_reaches_the_terminal(tmp_path, capsys):
    path = tmp_path / "\x1b[2J\x9b.pgn"
    path.write_text(formats.lichess_pgn(game(), White="Ann\x1b[31m", Opening="\x1b[2J") + '[Event "cut')
    assert main([str(path), "--player", "Ann [31m"]) == 0
    assert main([str(path), "--player", HARMFUL]) == main([str(path), f"--{HARMFUL}"]) == 2
    output = capsys.readouterr()
    assert (output.out + output.err).replace("\n", "").isprintable()
    assert len(output.err) < 1500


def test_a_reader_that_stops_early_gets_no_traceback(tmp_path):
    (tmp_path / "games.json").write_text(formats.month(session("WLD")))
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-c", "from tiltclock._cli import main; exit(main())", str(tmp_path / "games.json")]
    library = Path(tiltclock.__file__).parents[1]
    done = subprocess.run(command, cwd=library, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
