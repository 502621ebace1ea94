"""Finding games in JSON text that arrives in pieces.

Monthly archives, bare arrays, a game a line and any of them joined are all game objects with punctuation between, so
one scan reads them all, and it can go on past a damaged part.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from tiltclock._records.readers import chesscom, lichess
from tiltclock._records.readers.capacity import MAX_GAME_CHARS
from tiltclock._records.readers.fields import add_game
from tiltclock._records.record import Batch, Record

_OBJECT = re.compile(r'\{(?=\s*+(?:"(?!games")|$))')
_ONCE_A_GAME = re.compile(r'"(?:time_control|createdAt)"')
_WRAPPING = re.compile(r'[\s\ufeff,\[\]{}]+|"games"\s*:')
_GIVE_UP_AFTER = 2_000  # objects in a row that are not games
_MAX_DEPTH = 300
_DECODER = json.JSONDecoder(strict=False)


@dataclass(slots=True)
class _Stray:
    """What has been passed over since the last game."""

    chars: int = 0
    objects: int = 0
    games: int = 0  # recognised by one of their fields
    lost: bool = False  # at least one, even if none was recognised


class JsonScanner:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._pending = ""
        self._unclosed = 0  # brackets outside the games
        self._stray = _Stray()
        self.hopeless = False

    @property
    def cut_off(self) -> bool:
        return self._unclosed > 0 or self.hopeless

    def feed(self, text: str, last: bool) -> None:
        text = self._pending + ("" if self.hopeless else text)
        too_deep = _too_deep_from(text)
        text = text[:too_deep]
        done = look_from = 0
        keep_from = len(text)
        while not self.hopeless and (found := _OBJECT.search(text, look_from)):
            start, look_from = found.span()
            try:
                value, end = _DECODER.raw_decode(text, start)
            except ValueError:
                if not last and len(text) - start <= MAX_GAME_CHARS:  # the rest may be on its way
                    keep_from = start
                    break
                self._miss(lost=True)
            else:
                if parse := _parser_for(value):
                    self._pass_over(text[done:start])
                    self._take(parse, value, end - start)
                    done = look_from = end
                else:  # either something that holds games, or something where a game should be
                    self._miss(lost="games" not in value and not _ONCE_A_GAME.search(text, start, end))
        self._pass_over(text[done:keep_from])
        self._pending = text[keep_from:]
        self.hopeless |= too_deep is not None
        if last and (len(self._batch) or self.cut_off):
            self._count_stray()

    def _take(self, parse: Callable[[dict[str, Any]], Record], game: dict[str, Any], size: int) -> None:
        self._count_stray()
        if size > MAX_GAME_CHARS:
            self._batch.skipped["too_large"] += 1
        elif add_game(self._batch, parse, game) and parse is chesscom.parse_game:
            self._batch.member_ids.update(chesscom.member_ids(game))

    def _miss(self, lost: bool) -> None:
        self._stray.lost |= lost
        self._stray.objects += 1
        self.hopeless = self._stray.objects > _GIVE_UP_AFTER

    def _pass_over(self, text: str) -> None:
        self._unclosed += text.count("{") + text.count("[") - text.count("}") - text.count("]")
        if stray := _WRAPPING.sub("", text):
            self._stray.chars += len(stray)
            self._stray.games += len(_ONCE_A_GAME.findall(stray))
            self._stray.lost |= stray == "null"

    def _count_stray(self) -> None:
        stray, self._stray = self._stray, _Stray()
        if lost := max(stray.games, int(stray.lost and stray.chars > 0)):
            self._batch.skipped["too_large" if stray.chars > lost * MAX_GAME_CHARS else "unreadable"] += lost


def _too_deep_from(text: str) -> int | None:
    """Where brackets pile up as no game's do. In the browser, decoding that would crash the interpreter."""
    codes = np.frombuffer(text.encode("ascii", "replace"), dtype=np.uint8) | 0x20  # square brackets become curly
    places = np.flatnonzero((codes == ord("{")) | (codes == ord("}")))
    depth = np.cumsum(np.where(codes[places] == ord("{"), 1, -1))
    too_deep = places[depth - np.minimum.accumulate(depth) > _MAX_DEPTH]
    return int(too_deep[0]) if len(too_deep) else None


def _parser_for(value: dict[str, Any]) -> Callable[[dict[str, Any]], Record] | None:
    if "players" in value and ("speed" in value or "status" in value or "createdAt" in value):
        return lichess.parse_game
    if "time_control" in value or "time_class" in value:
        return chesscom.parse_game
    return None
