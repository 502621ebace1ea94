"""Any saved file of games. Its format is told from its content, and it is read in pieces to spare memory."""

import codecs
import io
import json
import re
import zlib
from contextlib import suppress
from typing import Protocol

from tiltclock._base.errors import InputError
from tiltclock._records.readers.json_scanner import JsonScanner
from tiltclock._records.readers.limits import MAX_GAME_CHARS, check_games
from tiltclock._records.record import Batch
from tiltclock._text.numbers import count

PIECE_BYTES = 64_000

_JSON_START = re.compile(r'[\s\ufeff\[]*+(?:\{\s*["}]|\]|\{?\s*$)')
_PGN_TAG = re.compile(r'\[\s*[A-Z]\w{0,40}\s*"')
_EMPTY_LIST = re.compile(r'\s*(?:\[\s*\]|\{\s*"games"\s*:\s*\[\s*\]\s*\})\s*')
_OTHER_FILES = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"): "This is a picture, not a file of games.",
    (b"PK\x03\x04", b"\x1f\x8b", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"): "This is compressed: unpack it first.",
    (b"<!DOCTYPE", b"<!doctype", b"<html"): "This is a web page, not a file of games.",
}
_BACKUP_START = re.compile(rb'\s*\{\s*"format"\s*:\s*"tiltclock-backup"')
_BACKUP = "This is a Tilt Clock backup, not a file of games: open it with Restore a backup on the page."
_NOT_GAMES = "No games were found in it. It should be PGN, or JSON from Chess.com or Lichess."
_LOST_GAMES = {
    "unreadable": "{} could not be read.",
    "too_large": f"{{}} passed the limit of {MAX_GAME_CHARS // 1000} kB for one game.",
    "undated": "{} had no full date, written year first.",
}


class _Scanner(Protocol):
    hopeless: bool

    @property
    def cut_off(self) -> bool: ...

    def feed(self, text: str, last: bool) -> None: ...


class FileReader:
    """Made from a file's first piece, fed the others, then closed. Raises InputError if the file cannot be used."""

    def __init__(self, name: str, head: bytes, games_elsewhere: int = 0) -> None:
        self._batch = Batch(file=name)
        self._games_elsewhere = games_elsewhere
        decoder = codecs.getincrementaldecoder(json.detect_encoding(head))(errors="replace")
        self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        text = self._decoder.decode(head)
        self._empty_list = bool(_EMPTY_LIST.fullmatch(text))
        self._scanner = _scanner_for(head, text, self._batch)
        self._scan(text, last=False)

    def feed(self, piece: bytes) -> None:
        self._scan(self._decoder.decode(piece), last=False)

    def close(self) -> Batch:
        self._scan(self._decoder.decode(b"", final=True), last=True)
        batch = self._batch
        if self._scanner.cut_off:
            batch.faults.append("It is cut off or damaged.")
        batch.faults += [
            text.format(count(n, "game")) for why, text in _LOST_GAMES.items() if (n := batch.skipped[why])
        ]
        if any("\ufffd" in f"{game.white.name}{game.black.name}{game.opening}" for game in batch.records):
            batch.faults.append("Some names show \ufffd for a letter: save the file as UTF-8 to keep its accents.")
        if not (len(batch) or batch.faults or self._empty_list):
            raise InputError(_NOT_GAMES, "not_games")
        return batch

    def _scan(self, text: str, last: bool) -> None:
        self._scanner.feed(text, last)
        check_games(self._games_elsewhere + len(self._batch))
        if self._scanner.hopeless and not self._batch.records:
            raise InputError(_NOT_GAMES, "not_games")


def _is_backup(head: bytes) -> bool:
    """Whether packed, as it was saved, or not."""
    with suppress(zlib.error):
        head = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16).decompress(head, max_length=100)
    return bool(_BACKUP_START.match(head))


def _scanner_for(head: bytes, text: str, batch: Batch) -> _Scanner:
    if not text.strip() and len(head) < PIECE_BYTES:
        raise InputError("The file is empty.", "not_games")
    if _is_backup(head):
        raise InputError(_BACKUP, "backup")
    for signatures, message in _OTHER_FILES.items():
        if head.lstrip().startswith(signatures):
            raise InputError(message, "not_games")
    if _JSON_START.match(text) or '"time_control"' in text or '"createdAt"' in text:
        return JsonScanner(batch)
    if _PGN_TAG.search(text):
        from tiltclock._records.readers.pgn.scanner import PgnScanner  # a download's verdict does not wait for it

        return PgnScanner(batch)
    raise InputError(_NOT_GAMES, "not_games")
