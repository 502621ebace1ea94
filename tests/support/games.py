"""Made-up games for tests."""

import json
from collections import defaultdict
from datetime import UTC, datetime
from itertools import count
from zoneinfo import ZoneInfo

import numpy as np

from tiltclock._games.history import build_history
from tiltclock._records.moves import MoveText, plies
from tiltclock._records.record import STANDARD, Batch, Ending, Record, Side, Timing
from tiltclock._report.simulate import Player, simulate
from tiltclock._sections.overview import Overview
from tiltclock._sections.verdict.section import VerdictReport

FIRST_SCREEN = [*Overview.__dataclass_fields__, *VerdictReport.__dataclass_fields__]  # fields that take no time
PLAYER = "Subject"
MONDAY_NOON = datetime(2024, 1, 1, 12, tzinfo=UTC).timestamp()
DAY = 86_400
_ids = count(1)


def game(result="W", start=MONDAY_NOON, length=300, *, white=True, rating=1500, opponent_rating=1500, **fields):
    """One record of the player's. `result` is W, D or L; `fields` override the record's own."""
    number = next(_ids)
    own, other = Side(PLAYER, rating), Side(f"Rival{number}", opponent_rating)
    score = {"W": 1.0, "D": 0.5, "L": 0.0}[result]
    return Record(
        id=f"https://www.chess.com/game/live/{number}",
        site="chesscom",
        white=own if white else other,
        black=other if white else own,
        white_score=score if white else 1 - score,
        ending=Ending.OTHER if result == "D" else Ending.RESIGNATION,
        start_s=start,
        end_s=start + length,
        timing=Timing.EXACT,
        time_class="blitz",
        base_s=180,
        increment_s=0,
        variant=STANDARD,
        rated=True,
        opening="",
        moves=MoveText(),
    )._replace(**fields)


def session(results, start=MONDAY_NOON, **fields):
    """Games ten seconds apart, from a string such as "WWLD"."""
    return [game(result, start + 310 * index, **fields) for index, result in enumerate(results)]


def daily_sessions(results, start=MONDAY_NOON, **fields):
    """One session a day, from a list of such strings."""
    return [record for day, played in enumerate(results) for record in session(played, start + DAY * day, **fields)]


def simulated(seed=0, **traits):
    return simulate(Player(name=PLAYER, **traits), np.random.default_rng(seed))


def history_of(records, gaps=()):
    return build_history([Batch(list(records))], [PLAYER], gaps)


def chesscom_json(record):
    """A record as Chess.com's API sends it."""
    loss = {Ending.TIME: "timeout", Ending.MATE: "checkmated", Ending.ABANDONED: "abandoned"}
    results = {1.0: "win", 0.5: "agreed", 0.0: loss.get(record.ending, "resigned")}
    start = datetime.fromtimestamp(record.start_s, UTC)
    control = f"{record.base_s}+{record.increment_s}".removesuffix("+0")

    def side(who, score):
        return {"username": who.name, "rating": who.rating, "result": results[score]}

    return {
        "url": record.url or f"https://www.chess.com/game/live/{record.start_s:.0f}",
        "pgn": f'[UTCDate "{start:%Y.%m.%d}"]\n[UTCTime "{start:%H:%M:%S}"]\n\n{_move_text(record)}',
        "time_control": "1/86400" if record.time_class == "daily" else control,
        "end_time": int(record.end_s),
        "rated": record.rated,
        "time_class": record.time_class,
        "rules": "chess" if record.variant == STANDARD else record.variant,
        "white": side(record.white, record.white_score),
        "black": side(record.black, 1 - record.white_score),
    }


def chesscom_months(records):
    """Monthly archives by "YYYY/MM"."""
    months = defaultdict(list)
    for record in records:
        end = datetime.fromtimestamp(record.end_s, ZoneInfo("America/Los_Angeles"))
        months[f"{end:%Y/%m}"].append(chesscom_json(record))
    return {month: json.dumps({"games": games}).encode() for month, games in sorted(months.items())}


def _move_text(record):
    words = []
    for index, (san, clock) in enumerate(plies(record.moves)):
        words += [f"{index // 2 + 1}{'...' if index % 2 else '.'}", san]
        if clock is not None:
            words.append(f"{{[%clk {clock // 3600:.0f}:{clock % 3600 // 60:02.0f}:{clock % 60:04.1f}]}}")
    return " ".join([*words, {1.0: "1-0", 0.5: "1/2-1/2", 0.0: "0-1"}[record.white_score]])
