"""Practised positions that came up again in a real game."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import chess
import numpy as np

from tiltclock._advice.mistake_index import MistakeIndex
from tiltclock._advice.mistakes import against_on
from tiltclock._advice.practice.puzzle import is_faultless, read_key
from tiltclock._advice.practice.schedule import Answered
from tiltclock._base.errors import UnusableGame
from tiltclock._base.jobs import Job
from tiltclock._board.book import BOOK_GAMES
from tiltclock._board.notation import numbered, occupied_in, position_of
from tiltclock._board.replay import positions, replay
from tiltclock._games.replayable import standard_with_moves
from tiltclock._games.selection import select_rows
from tiltclock._records.record import Record
from tiltclock._review.cache import EvaluationCache
from tiltclock._review.derived import occupancy_in, occupancy_key
from tiltclock._review.move import PlayedMove
from tiltclock._review.thresholds import is_error

_PLIES = 40  # positions further into a game do not recur

Outcome = Literal["right", "again", "wrong", "unknown"]

_SENTENCES: dict[Outcome, str] = {
    "right": "{where}: you found {move}, where you used to play {before}.",
    "again": "{where}: you played {before} again.",
    "wrong": "{where}: you avoided {before}, but {move} was a slip too.",
    "unknown": "{where}: you played {move}, not {before}. That game has not been scanned.",
}


@dataclass(frozen=True, slots=True)
class Recurrence:
    outcome: Outcome
    text: str
    game: str  # its id, and
    ply: int  # the position's place there


class Outlines(dict[str, list[int]]):
    """The `occupancy_key` of each ply, by game, so that a game is replayed again only where a position may match."""

    def of(self, record: Record, cache: EvaluationCache) -> list[int]:
        if record.id not in self:
            self[record.id] = []
            if keys := cache.move_keys(record.id):
                self[record.id] = list(map(occupancy_in, keys[:_PLIES]))
            else:
                with suppress(UnusableGame):
                    self[record.id] = [occupancy_key(board.occupied) for board in positions(record, _PLIES)][:-1]
        return self[record.id]


def recurrences(index: MistakeIndex, firsts: Iterable[Answered], outlines: Outlines) -> Job[list[Recurrence]]:
    """Newest first, in every game begun after a position was first practised, whatever the filters."""
    wanted: dict[int, list[Answered]] = defaultdict(list)
    for answer in sorted(firsts, key=lambda answer: answer["at"]):
        if read_key(answer["key"]).exercise in ("better", "check"):
            with suppress(ValueError):  # a damaged answer
                old = index.cache.deep(PlayedMove(answer["fen"], chess.Move.from_uci(answer["played"])))
                if not (old and is_faultless(old)):  # to play that again is no relapse
                    wanted[occupancy_key(occupied_in(answer["fen"]))].append(answer)
    if not wanted:
        return []
    everything, since_s = index.selection.everything, next(iter(wanted.values()))[0]["at"] / 1000
    later = select_rows(everything, np.flatnonzero(everything.start_s > since_s)[-BOOK_GAMES:], index.selection.zone)
    found = []
    for row in np.flatnonzero(standard_with_moves(later.games))[::-1].tolist():
        record, colour, start_ms = (
            later.games.record[row],
            bool(later.games.white[row]),
            later.games.start_s[row] * 1000,
        )
        outline = outlines.of(record, index.cache)
        for ply, key in () if wanted.keys().isdisjoint(outline) else enumerate(outline):
            if answers := [answer for answer in wanted.get(key, []) if answer["at"] < start_ms]:
                board = replay(record, ply + 1)
                move = board.pop()
                same = next((each for each in answers if position_of(each["fen"]) == board.epd()), None)
                if same and board.turn == colour and board.is_legal(chess.Move.from_uci(same["played"])):
                    practised = PlayedMove(same["fen"], chess.Move.from_uci(same["played"]))
                    outcome = _outcome(index.cache, practised, move, record, ply)
                    text = _SENTENCES[outcome].format(
                        where=against_on(record, colour, later.local_s[row]),
                        move=numbered(board, move),
                        before=numbered(board, practised.played),
                    )
                    found.append(Recurrence(outcome, text, record.id, ply))
                    break
        yield 1 - row / len(later.games)
    return found


def _outcome(cache: EvaluationCache, practised: PlayedMove, move: chess.Move, record: Record, ply: int) -> Outcome:
    """By the deepest look that there is."""
    if move == practised.played:
        return "again"
    if (old := cache.deep(practised)) and old.better == move.uci():
        return "right"
    if evaluation := cache.deep(PlayedMove(practised.fen, move)):
        return "wrong" if evaluation.mark else "right"
    if review := cache.review(record.id):
        return "wrong" if is_error(review.lost[ply]) else "right"
    return "unknown"
