"""One PGN game, from either site or from anywhere else."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from zlib import adler32, crc32

from tiltclock._base.errors import UnusableGame
from tiltclock._records.moves import MoveText, pack, plies
from tiltclock._records.readers import chesscom, lichess
from tiltclock._records.readers.fields import clock_of, side, variant_of
from tiltclock._records.readers.pgn_times import duration_s, times_of
from tiltclock._records.record import UNLINKED, Ending, Record, Side, Timing

_WHITE_SCORES = {"1-0": 1.0, "0-1": 0.0, "1/2-1/2": 0.5, "½-½": 0.5, "1/2": 0.5}
_NOBODY = re.compile(r"\?*|Anonymous|lichess AI level \d+")
_DAYS_A_MOVE = re.compile(r"1/\d+|\d+ days? per move")
_ASIDE = re.compile(r"\{[^}]*\}?|\([^)]*\)?")  # a comment or a variation
_ENDING_WORDS = {
    "on time": Ending.TIME,
    "time forfeit": Ending.TIME,
    "checkmate": Ending.MATE,
    "resignation": Ending.RESIGNATION,
    "abandoned": Ending.ABANDONED,
}
_LICHESS_CLASSES = ((30, "ultrabullet"), (180, "bullet"), (480, "blitz"), (1500, "rapid"), (21_600, "classical"))
_TEN_MINUTES_BECAME_RAPID_S = 1_599_696_000  # 10 September 2020, on Chess.com


class PgnGame(NamedTuple):
    tags: Mapping[str, str]
    move_text: str


def parse_game(game: PgnGame) -> Record:
    tags = game.tags
    site, url = _origin(tags)
    white_score = _white_score(tags, site)
    moves = _moves(game)
    ending = Ending.OTHER if white_score == 0.5 else _ending(game, site)
    base_s, increment_s = clock_of(tags.get("TimeControl", ""))
    white, black = _side(tags, "White"), _side(tags, "Black")
    times = times_of(tags, lambda: duration_s(moves, base_s, increment_s, ending is Ending.TIME, site))
    # Two games can share their players, date and result, but not their time, or their round and moves, as well.
    untimed = not url and times.timing is Timing.DATE_ONLY
    telling = [tags.get("Round", "").strip("?-"), *(ply.san for ply in plies(moves))] if untimed else []
    stated_s = times.end_s if times.timing is Timing.START_ESTIMATED else times.start_s
    return Record(
        id=url or _made_up_id(white.name.lower(), black.name.lower(), white_score, stated_s, telling),
        site=site,
        white=white,
        black=black,
        white_score=white_score,
        ending=ending,
        start_s=times.start_s,
        end_s=times.end_s,
        timing=times.timing,
        time_class=_time_class(tags, site, base_s + 40 * increment_s, times.end_s),
        base_s=base_s,
        increment_s=increment_s,
        variant=variant_of(tags.get("Variant", "")),
        rated=_rated(tags, site),
        opening=tags.get("Opening", "").strip("?") or chesscom.opening_of(tags.get("ECOUrl", "")),
        moves=moves,
        from_pgn=True,
        local_day=times.local_day,
    )


def _origin(tags: Mapping[str, str]) -> tuple[str, str | None]:
    """The site, and the game's address there."""
    place, link = tags.get("Site", ""), tags.get("Link", "")
    if "lichess.org" in place.lower():
        return "lichess", lichess.game_url(place)
    if "chess.com" in f"{place} {link}".lower():
        return "chesscom", chesscom.game_url(link) or chesscom.game_url(place)
    return "other", None


def _made_up_id(*facts: object) -> str:
    text = repr(facts).encode()
    return f"{UNLINKED}{crc32(text):08x}{adler32(text):08x}"


def _white_score(tags: Mapping[str, str], site: str) -> float:
    result = tags["Result"].replace(" ", "").replace("–", "-")
    if result == "*":
        raise UnusableGame("unfinished")
    if site == "lichess" and tags.get("Termination") == "Abandoned":
        raise UnusableGame("never_started")
    return _WHITE_SCORES[result]


def _side(tags: Mapping[str, str], colour: str) -> Side:
    name, rating = tags[colour], tags.get(f"{colour}Elo", "")
    provisional = rating.endswith("?") and rating != "?"
    return side(
        "" if _NOBODY.fullmatch(name) else name, rating.rstrip("?"), tags.get(f"{colour}RatingDiff"), provisional
    )


def _moves(game: PgnGame) -> MoveText:
    text = game.move_text
    if ";" not in text:  # a semicolon's comment runs to the end of its line
        text = " ".join(text.split()).replace("{ [", "{[").replace("] }", "]}")
    berserk = ("WhiteBerserk" in game.tags, "BlackBerserk" in game.tags)
    return MoveText(pack(text), game.tags.get("FEN", ""), berserk=berserk)


def _ending(game: PgnGame, site: str) -> Ending:
    """How a decisive game ended. A translated Termination leaves only a mate to be recognised."""
    said = game.tags.get("Termination", "").lower()
    for words, ending in _ENDING_WORDS.items():
        if said.endswith(words):
            return ending
    if "#" in game.move_text and "#" in _ASIDE.sub("", game.move_text):
        return Ending.MATE
    orthodox = variant_of(game.tags.get("Variant", "")) in ("standard", "chess960", "fromposition")
    return Ending.RESIGNATION if site == "lichess" and said == "normal" and orthodox else Ending.OTHER


def _time_class(tags: Mapping[str, str], site: str, typical_s: int, end_s: float) -> str:
    control = tags.get("TimeControl", "")
    if _DAYS_A_MOVE.fullmatch(control) or (control == "-" and site != "other"):
        return "daily"
    if not typical_s:
        return "classical"
    if site != "chesscom":
        return next((name for limit_s, name in _LICHESS_CLASSES if typical_s < limit_s), "daily")
    rapid_from_s = 600 if end_s >= _TEN_MINUTES_BECAME_RAPID_S else 900
    return "bullet" if typical_s < 180 else "blitz" if typical_s < rapid_from_s else "rapid"


def _rated(tags: Mapping[str, str], site: str) -> bool:
    """Only Lichess says, and for an arena only by stating a rating change."""
    return site != "lichess" or "WhiteRatingDiff" in tags or tags.get("Event", "").lower().startswith("rated ")
