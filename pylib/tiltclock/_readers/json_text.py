"""Finding games in JSON text that arrives in pieces.

Monthly archives, bare arrays, a game a line and any of them joined are all game objects with punctuation between, so
one scan reads them all, and it can go on past a damaged part.
"""

import json
import re
from collections.abc import Callable
from typing import Any

from tiltclock._readers import chesscom, lichess
from tiltclock._readers.fields import add_game
from tiltclock._readers.limits import MAX_GAME_CHARS
from tiltclock._records import Batch, Record

_OBJECT = re.compile(r'\{(?=\s*+(?:"(?!games")|$))')
_ONCE_A_GAME = re.compile(r'"(?:time_control|createdAt)"')
_WRAPPING = re.compile(r'[\s\ufeff,\[\]{}]+|"games"\s*:')
_GIVE_UP_AFTER = 5_000  # objects in a row that are not games
_DECODER = json.JSONDecoder(strict=False)


class JsonScanner:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._pending = ""
        self._misses = 0
        self._unclosed = 0  # brackets outside the games
        self._stray_chars = self._stray_games = 0  # since the last game
        self._damaged = False  # likewise
        self.hopeless = False

    def feed(self, text: str, last: bool) -> None:
        text = self._pending + text
        done = look_from = 0
        keep_from = len(text)
        while not self.hopeless and (found := _OBJECT.search(text, look_from)):
            start, look_from = found.span()
            try:
                value, end = _DECODER.raw_decode(text, start)
            except (ValueError, RecursionError):
                if not last and len(text) - start <= MAX_GAME_CHARS:  # the rest may be on its way
                    keep_from = start
                    break
                self._damaged = True
                self._miss()
                continue
            if parse := _parser_for(value):
                self._pass_over(text[done:start])
                self._take(parse, value, end - start)
                done = look_from = end
            else:
                self._miss()
        self._pass_over(text[done:keep_from])
        self._pending = text[keep_from:]
        if last:
            self._count_damage()

    @property
    def cut_off(self) -> bool:
        return self._unclosed > 0

    def _take(self, parse: Callable[[dict[str, Any]], Record], game: dict[str, Any], size: int) -> None:
        self._count_damage()
        if size > MAX_GAME_CHARS:
            self._batch.skipped["too_large"] += 1
        else:
            add_game(self._batch, parse, game)

    def _miss(self) -> None:
        self._misses += 1
        self.hopeless = self._misses > _GIVE_UP_AFTER

    def _pass_over(self, text: str) -> None:
        self._unclosed += text.count("{") + text.count("[") - text.count("}") - text.count("]")
        if stray := _WRAPPING.sub("", text):
            self._stray_chars += len(stray)
            self._stray_games += len(_ONCE_A_GAME.findall(stray))

    def _count_damage(self) -> None:
        """Account for the games in whatever was passed over since the last good one."""
        if lost := max(self._stray_games, int(self._damaged and self._stray_chars > 0)):
            self._batch.skipped["too_large" if self._stray_chars > lost * MAX_GAME_CHARS else "unreadable"] += lost
        self._misses = self._stray_chars = self._stray_games = 0
        self._damaged = False


def _parser_for(value: dict[str, Any]) -> Callable[[dict[str, Any]], Record] | None:
    if "players" in value and ("speed" in value or "status" in value or "createdAt" in value):
        return lichess.parse_game
    if "time_control" in value or "time_class" in value:
        return chesscom.parse_game
    return None
