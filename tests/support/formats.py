"""Made-up records written out as each site saves them."""

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from support.games import chesscom_json
from tiltclock._records.moves import plies
from tiltclock._records.record import Ending

RESULTS = {1.0: "1-0", 0.5: "1/2-1/2", 0.0: "0-1"}
_STATUSES = {Ending.TIME: "outoftime", Ending.MATE: "mate", Ending.ABANDONED: "timeout"}


def lichess_id(record):
    """Made from the start, so that it is the same in every form."""
    return f"{int(record.start_s):08x}"


def lichess_json(record):
    def player(side):
        fields = {"user": {"name": side.name, "id": side.name.lower()}, "rating": side.rating}
        return fields | ({"ratingDiff": side.rating_diff or 0} if record.rated else {})

    played = plies(record.moves)
    clocks = [round(100 * ply.clock_s) for ply in played if ply.clock_s is not None]
    decisive = {"status": _STATUSES.get(record.ending, "resign"), "winner": "white" if record.white_score else "black"}
    return {
        "id": lichess_id(record),
        "rated": record.rated,
        "variant": record.variant,
        "speed": record.time_class.replace("daily", "correspondence"),
        "createdAt": int(record.start_s * 1000),
        "lastMoveAt": int(record.end_s * 1000),
        **({"status": "draw"} if record.white_score == 0.5 else decisive),
        "players": {"white": player(record.white), "black": player(record.black)},
        "moves": " ".join(ply.san for ply in played),
        **({"clocks": clocks} if clocks else {}),
        **({"opening": {"name": record.opening}} if record.opening else {}),
        "clock": {"initial": record.base_s, "increment": record.increment_s},
    }


def ndjson(games):
    return "".join(json.dumps(game) + "\n" for game in games)


def month(records):
    return json.dumps({"games": [chesscom_json(record) for record in records]})


def pgn(record, moves=None, **tags):
    """A game with the tags that every PGN has, and these. A tag of None is left out."""
    every = {
        "Event": "Live Chess",
        "White": record.white.name,
        "Black": record.black.name,
        "Result": RESULTS[record.white_score],
        "WhiteElo": record.white.rating,
        "BlackElo": record.black.rating,
        "TimeControl": f"{record.base_s}+{record.increment_s}",
    } | tags
    header = "".join(f'[{name} "{value}"]\n' for name, value in every.items() if value is not None)
    return f"{header}\n{moves or '1. e4 e5 2. Nf3'} {every['Result']}\n\n"


def lichess_pgn(record, **tags):
    start = datetime.fromtimestamp(record.start_s, UTC)
    own = {"Event": "Rated Blitz game", "Site": f"https://lichess.org/{lichess_id(record)}", "Termination": "Normal"}
    return pgn(record, **own | {"UTCDate": f"{start:%Y.%m.%d}", "UTCTime": f"{start:%H:%M:%S}"} | tags)


def chesscom_pgn(record, **tags):
    start, end = (datetime.fromtimestamp(moment, UTC) for moment in (record.start_s, record.end_s))
    own = {"Site": "Chess.com", "Timezone": "UTC", "Link": record.id}
    own |= {"UTCDate": f"{start:%Y.%m.%d}", "UTCTime": f"{start:%H:%M:%S}"}
    return pgn(record, **own | {"EndDate": f"{end:%Y.%m.%d}", "EndTime": f"{end:%H:%M:%S}"} | tags)


def website_pgn(record, member_zone="UTC", **tags):
    """The member's own date at the end of the game, beside the time in California."""
    day = datetime.fromtimestamp(record.end_s, ZoneInfo(member_zone))
    end = datetime.fromtimestamp(record.end_s, ZoneInfo("America/Los_Angeles"))
    own = {"Site": "Chess.com", "Date": f"{day:%Y.%m.%d}", "EndTime": f"{end.hour}:{end:%M:%S %Z}"}
    return pgn(record, **own | tags)
