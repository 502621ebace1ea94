"""Finding games in PGN text that arrives in pieces.

Joined files glue games together, and some put blank lines inside one, so a game is told by its run of tags.
"""

import re
from collections import Counter

from tiltclock._records.readers.fields import add_game
from tiltclock._records.readers.limits import MAX_GAME_CHARS
from tiltclock._records.readers.pgn.game import PgnGame, parse_game
from tiltclock._records.readers.pgn.notation import in_english, is_whole
from tiltclock._records.readers.pgn.origin import says_rated
from tiltclock._records.record import Batch
from tiltclock._text.numbers import count

_TAG = re.compile(r'\[[^\S\n]*+([A-Za-z]\w{0,40})[^\S\n]*+"(.{0,1000}?)(?:"[^\S\n]*+\]|$)', re.MULTILINE)
_TAGS = re.compile(rf"(?:{_TAG.pattern}(?:\s|^[%;].*)*+)++", re.MULTILINE)
_ESCAPE = re.compile(r'\\(["\\])')
_FIRST_TAG = re.compile(r'(?=\[\s*Event\s*")')
_HALF_A_TAG = re.compile(r"\[\w*\s*$")


class PgnScanner:
    hopeless = False

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._pending = ""
        self._unread: Counter[str] = Counter()  # games whose moves are left out, by notation
        self._unmarked: list[int] = []  # places of the Lichess games whose tags do not say if they were rated
        self.cut_off = False

    def feed(self, text: str, last: bool) -> None:
        text = self._pending + text
        starts = game_starts(text)
        # Until the text ends, the last game may go on.
        whole = len(starts) if last else max(0, len(starts) - 1)
        for index in range(whole):
            final = index + 1 == len(starts)
            end = len(text) if final else starts[index + 1].start()
            self._take(starts[index][0], text[starts[index].end() : end], final)
        self._pending = text[starts[-1].start() :] if starts else text[-100:]
        if not last and len(self._pending) > 2 * MAX_GAME_CHARS:
            self._batch.skipped["too_large"] += 1
            self._pending = self._pending[-100:]
        if last:
            self._mark_casual()
        if last and self._unread:
            self._batch.faults.append(
                f"The moves of {count(self._unread.total(), 'game')} were left out, though the results count: "
                f"the file has {self._unread.most_common(1)[0][0]}. Save it with English piece letters."
            )

    def _take(self, tags: str, move_text: str, final: bool) -> None:
        # A game with tags and no moves runs into the next game's tags.
        if len(parts := _FIRST_TAG.split(tags)) > 2:
            for part in parts[1:-1]:
                self._add(read_game(part, ""))
            tags = parts[-1]
        if len(tags) + len(move_text) > MAX_GAME_CHARS:
            self._batch.skipped["too_large"] += 1
        elif final and not is_whole(move_text):
            self.cut_off = True
            self._batch.skipped["unreadable"] += 1
        else:
            self.cut_off = final and bool(_HALF_A_TAG.search(move_text[-50:]))
            self._add(read_game(tags, move_text))

    def _add(self, game: PgnGame) -> None:
        if not add_game(self._batch, parse_game, game):
            return
        if game.moves.unread:
            self._unread[game.moves.unread] += 1
        if self._batch.records[-1].site == "lichess" and says_rated(game.tags) is None:
            self._unmarked.append(len(self._batch.records) - 1)

    def _mark_casual(self) -> None:
        """Only a rating change shows that a Lichess arena was rated, and some programs drop them all."""
        games = self._batch.records
        if any(game.site == "lichess" and game.white.rating_diff is not None for game in games):
            for place in self._unmarked:
                games[place] = games[place]._replace(rated=False)


def game_starts(text: str) -> list[re.Match[str]]:
    """Each run of tags, except a lone tag that is quoted in a comment."""
    starts = []
    previous_end = 0
    for run in _TAGS.finditer(text):
        in_comment = text.rfind("{", previous_end, run.start()) > text.rfind("}", previous_end, run.start())
        if not in_comment or run[0].count("[") > 1:
            starts.append(run)
        previous_end = run.end()
    return starts


def read_game(tags: str, move_text: str) -> PgnGame:
    values = {name: _ESCAPE.sub(r"\1", value.strip()) for name, value in _TAG.findall(tags)}
    return PgnGame(values, in_english(move_text))
