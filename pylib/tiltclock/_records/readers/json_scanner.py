"""Finding games in JSON text that arrives in pieces.

Monthly archives, bare arrays, a game a line and any of them joined are all game objects with punctuation between, so
one scan reads them all, and it can go on past a damaged part.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tiltclock._records.readers import chesscom, lichess
from tiltclock._records.readers.fields import add_game
from tiltclock._records.readers.limits import MAX_GAME_CHARS, too_deep_from
from tiltclock._records.record import Batch, Record

_OBJECT = re.compile(r'\{(?=\s*+(?:"(?!games")|$))')
_ONCE_A_GAME = re.compile(r'"(?:time_control|createdAt)"')
_WRAPPING = re.compile(r'[\s\ufeff,\[\]{}]+|"games"\s*:')
_GIVE_UP_AFTER = 2_000  # objects in a row that are not games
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
        self._in_deep_line = False
        self.hopeless = False

    @property
    def cut_off(self) -> bool:
        return self._unclosed > 0 or self.hopeless

    def feed(self, text: str, last: bool) -> None:
        while True:
            text = self._pending + ("" if self.hopeless else self._past_deep_line(text))
            too_deep = too_deep_from(text.encode("ascii", "replace"))
            self._scan(text[:too_deep], last or too_deep is not None)
            if too_deep is None:
                break
            text, self._in_deep_line = text[too_deep:], True
            self._stray.chars += 1  # even if it is all brackets
            self._miss(lost=True)
        self.hopeless |= last and self._in_deep_line
        if last and (len(self._batch) or self.cut_off):
            self._count_stray()

    def _past_deep_line(self, text: str) -> str:
        """The rest of a line that is too deep to decode is passed over, and its games are counted as lost."""
        if not self._in_deep_line:
            return text
        line, newline, rest = text.partition("\n")
        self._pass_over(line)
        self._in_deep_line = not newline
        return rest

    def _scan(self, text: str, last: bool) -> None:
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


def _parser_for(value: dict[str, Any]) -> Callable[[dict[str, Any]], Record] | None:
    if "players" in value and ("speed" in value or "status" in value or "createdAt" in value):
        return lichess.parse_game
    if "time_control" in value or "time_class" in value:
        return chesscom.parse_game
    return None
