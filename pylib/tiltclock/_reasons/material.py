"""What a line wins, counted only where the exchanges have settled, and which men change hands."""

from itertools import product
from math import log2
from typing import NamedTuple

import chess

from tiltclock._board.replay import PIECE_VALUES, material_lead
from tiltclock._reasons.line import Line
from tiltclock._reasons.static_exchange import best_captures, can_flee, exchange, threat

HOLD = 6  # plies for which a gain must last; what happens later is the engine's noise
PATIENCE = 4  # plies: a gain that comes this much later must be twice as large to be the point of the line
LATE = 8  # plies; a later gain counts only if it is the first, and worth a piece
SHORT = 6  # plies; a line this short was cut off by the engine, perhaps just before its point
SETTLING = 4  # at most this many captures finish a line that was cut off
PIECE = PIECE_VALUES[chess.KNIGHT]


class Gain(NamedTuple):
    value: int  # pawns
    plies: int  # the shortest prefix that shows it


class Ledger:
    """The attacker's material along a line, less what it was on the board `base`."""

    def __init__(self, line: Line, base: chess.Board) -> None:
        line = _without_despair(line, base)
        self.line = _finished(line)
        self.base = base
        self.given = len(line)  # plies; any after these only finish the captures
        start = material_lead(base, line.attacker)
        self.leads = [material_lead(board, line.attacker) - start for board in self.line.boards]
        ends = {len(self.line)} if self.line.retakes(len(line)) else {len(line), len(self.line)}
        self.rests = sorted(ends.union(filter(self._is_rest, range(1, len(line)))))

    def _is_rest(self, at: int) -> bool:
        """Whether nothing is being taken after `at` plies, nor is a capture only put off by a check."""
        line = self.line
        if self.leads[at + 1] != self.leads[at] or line.boards[at + 1].is_check():
            return False
        return not (line.boards[at].is_check() and at + 2 <= len(line) and self.leads[at + 2] != self.leads[at])

    def settled(self, at: int) -> int:
        """The lead at the first rest from `at` plies on."""
        return self.leads[next((rest for rest in self.rests if rest >= at), -1)]

    def gain(self, sign: int = 1) -> Gain | None:
        """The lasting gain that is the point of the line: the attacker's, or with a `sign` of -1 the defender's."""
        gains: list[Gain] = []
        for at in range(1, len(self.line) + 1):
            value = sign * self.leads[at]
            is_shown = at in self.rests or self._is_unanswered(at, sign) or self._is_for_good(at, sign)
            if value <= 0 or not is_shown or not self._lasts(at, sign):
                continue
            gain = Gain(value, self._first_shown(at))
            is_much_more = gain.plies <= PATIENCE and value >= PIECE + max((each.value for each in gains), default=0)
            if not is_much_more and any(earlier.value >= PIECE and earlier.plies + 2 < gain.plies for earlier in gains):
                break  # a piece is reason enough, and the rest is mopping up
            if gain.plies > LATE and (gains or value < PIECE):
                continue
            if value >= PIECE or gain.plies <= self.given or not gains:
                gains.append(gain)
        return max(gains, key=lambda gain: log2(gain.value) - gain.plies / PATIENCE, default=None)

    def _is_unanswered(self, at: int, sign: int) -> bool:
        """Whether the side that is behind has just had its move, and left neither a check nor a recapture to play."""
        line = self.line
        return at % 2 == (sign < 0) and not line.boards[at].is_check() and not line.retakes(at)

    def _is_for_good(self, at: int, sign: int) -> bool:
        """Whether a piece has just been won, and all the checks and captures that follow get back a pawn at most."""
        leads = [sign * lead for lead in self.leads[at - 1 :]]
        is_won = leads[1] >= PIECE + max(0, leads[0]) and not self.line.retakes(at)
        return is_won and len(leads) > HOLD and min(leads[1:]) >= leads[1] - 1

    def _lasts(self, rest: int, sign: int) -> bool:
        """Whether two thirds of a gain are kept at first, and later some of it, up to any sacrifice by its owner."""
        value = sign * self.leads[rest]
        end = next((at for at in self.rests if at >= rest + 2), rest)
        for at in self.rests:
            least = value - (value + 1) // 3 if at <= max(end, rest + PATIENCE) else min(value, 2) - (value == 2)
            if rest < at <= max(end, rest + HOLD) and sign * self.leads[at] < least:
                own_moves = range(rest + (rest + (sign < 0)) % 2, at, 2)
                return any(_is_sacrifice(self.line, index) for index in own_moves)
        return True

    def _first_shown(self, rest: int) -> int:
        """Leaves out the quiet moves and even trades that come before a rest."""
        shown = rest
        for at in range(rest - 1, 0, -1):
            if self.leads[at] == self.leads[rest]:
                shown = shown if self.line.retakes(at) else at
            elif self.leads[at - 1] != self.leads[rest]:
                break
        return shown


def _is_sacrifice(line: Line, index: int) -> bool:
    """Whether a safe piece is given up by choice: for nothing, or in an exchange that loses."""
    board, move = line.boards[index], line.moves[index]
    if not line.retakes(index + 1) or board.is_check():
        return False
    is_left = line.victims[index] is None and not line.retakes(index + 2)
    return (is_left or exchange(board, move) < 0) and not threat(board, move.from_square)


def _without_despair(line: Line, base: chess.Board) -> Line:
    """The line before the defender, already a piece down, gives up another that could be kept. Nobody has to."""
    for index in range(1, min(len(line), HOLD), 2):
        lead = line.lost_since(base, index)
        board, move = line.boards[index], line.moves[index]
        if lead < 2 or not line.retakes(index + 1) or board.is_check() or exchange(board, move) >= 0:
            continue
        is_worse = all(line.lost_since(base, line.at_rest(index + at)) >= lead + PIECE for at in (1, 3, 5))
        if is_worse and (not threat(board, move.from_square) or can_flee(board, move.from_square)):
            return Line(line.boards[0], line.moves[:index])
    return line


def _finished(line: Line) -> Line:
    """The line with the captures that are pending at its end. In a long line the attacker starts no new exchange."""
    board = line.boards[-1]
    if not line.moves:
        return line
    if board.turn == line.attacker and len(line) > SHORT and line.victims[-1] is None and not line.moves[-1].promotion:
        return line
    finished = line.since(0)
    for move in best_captures(board, SETTLING)[1]:
        finished.push(move)
    return finished


class MaterialExchange(NamedTuple):
    """What the attacker wins and gives, dearest first, less even trades."""

    won: list[chess.PieceType]
    given: list[chess.PieceType]


def material_exchange(line: Line, plies: int, base: chess.Board) -> MaterialExchange | None:
    """Counts from `base`: the line's first board, or the one a move before or after it.

    None if a promoted man stays on the board.
    """
    start, attacker = line.boards[0], line.attacker
    taken = {index: kind for index in range(plies) if (kind := line.takes(index))}
    if base.occupied.bit_count() < start.occupied.bit_count():
        taken.pop(0, None)
    elif base.occupied.bit_count() > start.occupied.bit_count():
        taken[-1] = next(kind for kind in PIECE_VALUES if _men(base, kind, attacker) > _men(start, kind, attacker))
    if base.turn != attacker and _men(base, chess.PAWN, not attacker) > _men(start, chess.PAWN, not attacker):
        return None
    promotions = [index for index in range(plies) if line.moves[index].promotion]
    for index in promotions:
        if index + 1 == plies or not line.retakes(index + 1):
            return None
        taken[index + 1] = chess.PAWN
    pairs = product((index for index in taken if index % 2 == 0), (index for index in taken if index % 2))
    for ours, theirs in sorted(pairs, key=lambda pair: _remoteness(line, taken, *sorted(pair))):
        if ours in taken and theirs in taken and PIECE_VALUES[taken[ours]] == PIECE_VALUES[taken[theirs]]:
            del taken[ours], taken[theirs]
    return MaterialExchange(
        *(sorted((taken[index] for index in taken if index % 2 == side), reverse=True) for side in (0, 1))
    )


def _remoteness(line: Line, taken: dict[int, chess.PieceType], first: int, second: int) -> tuple[bool, bool, int]:
    """How little two captures look like one trade. A recapture is one; after that, like goes for like."""
    return not (second == first + 1 and line.retakes(second)), taken[first] != taken[second], second - first


def _men(board: chess.Board, kind: chess.PieceType, colour: chess.Color) -> int:
    return board.pieces_mask(kind, colour).bit_count()
