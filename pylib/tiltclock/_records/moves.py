"""Move text, kept compact and unparsed until a section asks for its moves or clocks."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

# Clock comments are over half of a game's text. One substitution shrinks them at a fraction of the cost of parsing.
_CLOCK_OPEN = " {[%clk 0:0"
_TAIL_CHARS = 600  # holds the last two moves, with any comments

# Only a pawn promotes, so the N of "Rd1N" marks a novelty. A pass is "--" alone: "+--" is an assessment.
SAN = (
    r"[NBRQK][a-h]?[1-8]?[x@-]?[a-h][1-8]|P?[a-h]?[1-8]?[x@-]?[a-h](?:[2-7]|[18](?:=?[NBRQK])?)"
    r"|[O0]-[O0](?:-[O0])?|--(?<![^\s.)}]--)(?![-+/])"
)
_TOKEN = re.compile(rf"(?P<comment>\{{[^}}]*\}}?|;.*)|(?P<bracket>[()])|(?P<san>{SAN})")
_MOVE_OR_COMMENT = re.compile(rf"[{{\x01][^}}]*|;.*|({SAN})")
_BRACED = re.compile(r"[{\x01][^}]*")
_MOVE_END = re.compile(r"[a-h][1-8](?![x-]?[a-h][1-8])|[O0]-[O0](?:-[O0])?")
_CLOCK = re.compile(r"%clk\s+(\d{1,4}):(\d{1,2}):(\d{1,2}(?:\.\d+)?)")
_ELAPSED = re.compile(r"%emt\s+(?:(\d{1,2}):(\d\d?):)?(\d{1,5}(?:\.\d+)?)\s*\]|%timestamp\s+(\d{1,6})\s*\]")


class MoveText(NamedTuple):
    """A game's moves. Sources that list clocks apart from the text give them in their own field."""

    packed: str = ""  # from `pack`
    fen: str = ""  # the starting position, or "" for the usual one
    clocks_cs: Sequence[int] = ()  # hundredths left after each ply
    berserk: tuple[bool, bool] = (False, False)  # White, Black; only where the source says so

    @property
    def has_clocks(self) -> bool:
        return bool(self.clocks_cs) or "\x01" in self.packed or "%clk" in self.packed


class Ply(NamedTuple):
    """One move by one side, with the mover's clock after it."""

    san: str  # without check marks or annotations
    clock_s: float | None


def pack(text: str) -> str:
    """Shrink PGN move text for `MoveText.packed`."""
    return text.replace(_CLOCK_OPEN, "\x01")


def plies(moves: MoveText, limit: int | None = None) -> list[Ply]:
    """The main line's first `limit` plies, or all. A scan only: python-chess decides whether they are legal."""
    found = []
    for index, (san, comment) in enumerate(islice(_main_line(moves.packed), limit)):
        clock_s = moves.clocks_cs[index] / 100 if index < len(moves.clocks_cs) else _clock_s(comment)
        found.append(Ply(san, clock_s))
    return found


def sans(moves: MoveText, limit: int | None = None) -> tuple[str, ...]:
    """The moves of `plies` alone, at a fraction of the cost."""
    if "(" in moves.packed:
        return tuple(ply.san for ply in plies(moves, limit))
    found = filter(None, map(itemgetter(1), _MOVE_OR_COMMENT.finditer(moves.packed)))
    return tuple(san.replace("0", "O") for san in islice(found, limit))


def ply_count(moves: MoveText) -> int:
    """How many plies there are. Much quicker than `plies`."""
    if "(" in moves.packed or ";" in moves.packed:
        return sum(1 for _ in _main_line(moves.packed))
    return len(_MOVE_END.findall(_BRACED.sub(" ", moves.packed)))


def clocks_s(moves: MoveText) -> Sequence[float | None]:
    """The mover's clock after each ply, with None for a missing reading; [] in a game without clocks.

    Much quicker than `plies`.
    """
    if moves.clocks_cs:
        n_plies = ply_count(moves)
        return [left / 100 for left in moves.clocks_cs[:n_plies]] + [None] * (n_plies - len(moves.clocks_cs))
    if not moves.has_clocks:
        return []
    text = _unpack(moves.packed)
    is_plain = "(" not in text and not text.startswith("{")  # a clock before the first move belongs to no ply
    if is_plain and len(clocks := _all_clocks_s(text)) == ply_count(moves):
        return clocks
    return [ply.clock_s for ply in plies(moves)]


def elapsed_s(packed: str) -> list[float]:
    """The time that each ply took, from `%emt` or Chess.com's `%timestamp` in tenths, up to the first that lacks it."""
    if "%emt" not in packed and "%timestamp" not in packed:
        return []
    spent = []
    for _, comment in _main_line(packed):
        if not (found := _ELAPSED.search(comment)):
            break
        hours, minutes, seconds, tenths = map(float, found.groups("0"))
        spent.append(3600 * hours + 60 * minutes + seconds + tenths / 10)
    return spent


def last_clocks_s(moves: MoveText, n_plies: int) -> list[float] | None:
    """White's and Black's clocks at the end of PGN move text; None unless both have one in their last two moves."""
    if (len(moves.clocks_cs) or moves.packed.count("\x01") + moves.packed.count("%clk")) < n_plies:
        readings = clocks_s(moves)
        sides = [[left for left in readings[first::2][-2:] if left is not None] for first in (0, 1)]
        return [side[-1] for side in sides] if all(sides) else None
    listed = [left / 100 for left in moves.clocks_cs[-2:]]
    clocks = listed or _all_clocks_s(_unpack(moves.packed[-_TAIL_CHARS:]))[-2:]
    return (clocks[::-1] if n_plies % 2 else clocks) if len(clocks) == 2 else None


def _all_clocks_s(text: str) -> list[float]:
    return [int(hours) * 3600 + int(minutes) * 60 + float(seconds) for hours, minutes, seconds in _CLOCK.findall(text)]


def _unpack(packed: str) -> str:
    return packed.replace("\x01", _CLOCK_OPEN)


def _main_line(packed: str) -> Iterator[tuple[str, str]]:
    """Each move outside any variation, with the comments that follow it."""
    san, comment, depth = "", "", 0
    for token in _TOKEN.finditer(_unpack(packed)):
        kind = token.lastgroup
        if kind == "bracket":
            depth = depth + 1 if token[0] == "(" else max(0, depth - 1)
        elif depth:
            continue
        elif kind == "comment":
            comment += token[0]
        else:
            if san:
                yield san, comment
            san, comment = token[0].replace("0", "O"), ""
    if san:
        yield san, comment


def _clock_s(comment: str) -> float | None:
    clock = _CLOCK.search(comment)
    return int(clock[1]) * 3600 + int(clock[2]) * 60 + float(clock[3]) if clock else None
