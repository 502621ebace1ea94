"""Lichess's games in JSON."""

import re
from array import array
from typing import Any

from tiltclock._base.errors import UnusableGame
from tiltclock._records.moves import MoveText, pack
from tiltclock._records.readers.fen import unusual_start
from tiltclock._records.readers.fields import add_game, clock_of, flag, side, split_pgn, variant_of
from tiltclock._records.readers.limits import load_json
from tiltclock._records.record import TIME_CLASSES, Batch, Ending, Record, Side, Timing

_ENDINGS = {"outoftime": Ending.TIME, "mate": Ending.MATE, "resign": Ending.RESIGNATION, "timeout": Ending.ABANDONED}
_NO_RESULT = {"aborted", "created", "started"}
_WHITE_SCORES = {"white": 1.0, "black": 0.0, None: 0.5}
_GAME_URL = re.compile(
    r"lichess\.org/(?!analysis|training|practice)([A-Za-z0-9]{8})(?:[A-Za-z0-9]{4})?(?:/white|/black)?/?(?:[#?].*)?$"
)


def read_lines(data: bytes) -> Batch:
    """Whole lines from the API. A saved file, which may be in any shape, is read by `FileReader`."""
    batch = Batch()
    for line in data.splitlines():
        add_game(batch, lambda text: parse_game(load_json(text)), line)
    return batch


def parse_game(game: dict[str, Any]) -> Record:
    status, winner = game["status"], game.get("winner")
    if status == "noStart":
        raise UnusableGame("never_started")
    if status in _NO_RESULT or (status == "unknownFinish" and not winner):
        raise UnusableGame("unfinished")
    if status in ("mate", "resign") and not winner:
        raise UnusableGame("unreadable")
    clock = game.get("clock") or {}
    base_s, increment_s = clock_of(f"{clock.get('initial')}+{clock.get('increment')}")
    speed = game["speed"].lower()
    return Record(
        id="https://lichess.org/" + game["id"],
        site="lichess",
        white=_side(game["players"]["white"]),
        black=_side(game["players"]["black"]),
        white_score=_WHITE_SCORES[winner],
        ending=_ENDINGS.get(status, Ending.OTHER) if winner else Ending.OTHER,
        start_s=float(game["createdAt"]) / 1000,
        end_s=float(game["lastMoveAt"]) / 1000,
        timing=Timing.EXACT,
        time_class="daily" if speed == "correspondence" else TIME_CLASSES[TIME_CLASSES.index(speed)],
        base_s=base_s,
        increment_s=increment_s,
        variant=variant_of(game["variant"]),
        rated=flag(game["rated"]),
        opening=(game.get("opening") or {}).get("name", "").strip(),
        moves=_moves(game),
    )


def game_url(link: str) -> str | None:
    """The one spelling of a game's address."""
    found = _GAME_URL.search(link)
    return f"https://lichess.org/{found[1]}" if found else None


def _side(player: dict[str, Any]) -> Side:
    """The computer and anonymous players have no name."""
    user = player.get("user") or {}
    name, identity = user.get("name") or "", user.get("id")
    shown = identity if identity and name.lower() != identity else name
    return side(shown, player.get("rating"), player.get("ratingDiff"), bool(player.get("provisional")))


def _moves(game: dict[str, Any]) -> MoveText:
    players = game["players"]
    return MoveText(
        packed=pack(game.get("moves") or split_pgn(game.get("pgn") or "")[1]),
        fen=unusual_start((game.get("initialFen") or "").strip()),
        clocks_cs=array("i", game["clocks"]) if game.get("clocks") else (),
        berserk=(bool(players["white"].get("berserk")), bool(players["black"].get("berserk"))),
    )
