"""One PGN game, from either site or from anywhere else."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from zlib import adler32, crc32

from tiltclock._base.errors import UnusableGame
from tiltclock._records.moves import MoveText, pack, sans
from tiltclock._records.readers import chesscom
from tiltclock._records.readers.fen import is_chess960, unusual_start
from tiltclock._records.readers.fields import side, variant_of
from tiltclock._records.readers.pgn.endings import ending_of
from tiltclock._records.readers.pgn.notation import Notation
from tiltclock._records.readers.pgn.origin import origin, says_rated
from tiltclock._records.readers.pgn.time_control import clocks_from_elapsed, control_of, stated_control, time_class
from tiltclock._records.readers.pgn.times import duration_s, times_of
from tiltclock._records.record import STANDARD, UNLINKED, Ending, Record, Side, Timing

WHITE_SCORES = {"1-0": 1.0, "0-1": 0.0} | dict.fromkeys(("1/2-1/2", "½-½", "0.5-0.5", "1/2", "½"), 0.5)
_NOBODY = re.compile(r"\?*|Anonymous|lichess AI level \d+")


class PgnGame(NamedTuple):
    tags: Mapping[str, str]
    moves: Notation


def parse_game(game: PgnGame) -> Record:
    tags = game.tags
    site, url = origin(tags)
    white_score, variant = _white_score(tags, site), _variant(tags, site)
    base_s, increment_s = control_of(stated_control(tags, site))
    moves = _moves(game, base_s, increment_s)
    ending, stated = (Ending.OTHER, True) if white_score == 0.5 else ending_of(tags, game.moves.text, variant)
    white, black = _side(tags, "White"), _side(tags, "Black")
    times = times_of(tags, bool(url), lambda: duration_s(moves, base_s, increment_s, ending is Ending.TIME, site))
    # Two games can share their players, date and result, but not their time, or their round and moves, as well.
    # A time in no stated zone may be that of a whole round.
    vague = times.timing is Timing.DATE_ONLY or (times.timing is Timing.END_ESTIMATED and times.local_day is not None)
    telling = [tags.get("Round", "").strip("?-"), *sans(moves)] if vague and not url else []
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
        time_class=time_class(tags, site, times.end_s),
        base_s=base_s,
        increment_s=increment_s,
        variant=variant,
        rated=says_rated(tags) is not False,
        opening=tags.get("Opening", "").strip("?") or chesscom.opening_of(tags.get("ECOUrl", "")),
        moves=MoveText(fen=moves.fen) if game.moves.unread else moves,
        from_pgn=True,
        local_day=times.local_day,
        ending_stated=stated,
    )


def result_of(text: str) -> str:
    """As `WHITE_SCORES` spells it, if it is one."""
    return text.replace(" ", "").replace("–", "-").replace(":", "-")


def _made_up_id(*facts: object) -> str:
    text = repr(facts).encode()
    return f"{UNLINKED}{crc32(text):08x}{adler32(text):08x}"


def _white_score(tags: Mapping[str, str], site: str) -> float:
    result = result_of(tags["Result"])
    if result == "*":
        raise UnusableGame("unfinished")
    if site == "lichess" and tags.get("Termination") == "Abandoned":
        raise UnusableGame("never_started")
    return WHITE_SCORES[result]


def _side(tags: Mapping[str, str], colour: str) -> Side:
    name, rating = tags[colour], tags.get(f"{colour}Elo", "")
    provisional = rating.endswith("?") and rating != "?"
    return side(
        "" if _NOBODY.fullmatch(name) else name, rating.rstrip("?"), tags.get(f"{colour}RatingDiff"), provisional
    )


def _moves(game: PgnGame, base_s: int, increment_s: int) -> MoveText:
    text = game.moves.text
    if ";" not in text:  # a semicolon's comment runs to the end of its line
        text = " ".join(text.split()).replace("{ [", "{[").replace("] }", "]}")
    berserk = ("WhiteBerserk" in game.tags, "BlackBerserk" in game.tags)
    moves = MoveText(pack(text), unusual_start(game.tags.get("FEN", "")), berserk=berserk)
    return moves if moves.has_clocks else moves._replace(clocks_cs=clocks_from_elapsed(text, base_s, increment_s))


def _variant(tags: Mapping[str, str], site: str) -> str:
    named, fen = variant_of(tags.get("Variant", "")), unusual_start(tags.get("FEN", ""))
    if named == STANDARD or (named == "fromposition" and site == "other"):
        return "chess960" if is_chess960(fen) else named if fen else STANDARD
    return named
