"""How much of what a line wins is down to the move, and whether it is plain enough to be its reason."""

from typing import NamedTuple

import chess

from tiltclock._board.replay import PIECE_VALUES, material_lead
from tiltclock._reasons.forcing import is_forced_until, is_offered_at, is_unfinished
from tiltclock._reasons.line import Line, MoveLines
from tiltclock._reasons.line_analysis import LineAnalysis, analyse_line
from tiltclock._reasons.material import Ledger, material_exchange
from tiltclock._reasons.motifs.attacks import MIN_GAIN
from tiltclock._reasons.motifs.pressure import declined_recaptures
from tiltclock._reasons.reason import Motif
from tiltclock._reasons.static_exchange import (
    can_flee,
    exchange,
    takings,
    threat,
    threatened,
    victim,
    worth,
)
from tiltclock._reasons.variations import natural_defence

LATER = 4  # plies; the other line counts against a gain only if it does the same at most this much later
AT_ONCE, NEXT_MOVE, SHORT, FORCED, LONGEST = 2, 3, 5, 7, 9  # plies to the point
BORNE_OUT = 0.55  # of the evaluation, for each pawn's worth that is won later than at once
VOUCHED = 1.3  # the same, for a loss that is believed although the defence looks unforced


class Blame(NamedTuple):
    analysis: LineAnalysis
    value: int = 0  # pawns; 0 if the line wins nothing that is down to the move
    point: Motif | None = None
    is_plain: bool = False  # short or forced, so that a player would believe it
    distant: int = 0  # pawns, in place of `value`, where the line takes a long or unforced way to them

    @property
    def plies(self) -> int:
        return self.analysis.gain.plies if self.analysis.gain else 0

    @property
    def is_piece(self) -> bool:
        """Whether it is about more than pawns."""
        exchanged = self.analysis.exchanged
        return self.value > 0 and (exchanged.won[0] != chess.PAWN if exchanged else self.value >= MIN_GAIN)


def blames(lines: MoveLines, allows_mate_in: int | None, had_mate_in: int | None) -> tuple[Blame, Blame]:
    """What the move allowed, and what it missed."""
    reply, instead = lines.reply, lines.instead
    bases = (lines.after, instead.boards[1]) if _both_take(lines) else (lines.before, lines.before)
    allowed, missed = analyse_line(reply, bases[0], allows_mate_in), analyse_line(instead, bases[1], had_mate_in)
    return (
        _blame(lines, allowed, _excess(lines, allowed, missed, missed=False)),
        _blame(lines, missed, _excess(lines, missed, allowed, missed=True)),
    )


def _both_take(lines: MoveLines) -> bool:
    """Whether both moves take the same man and keep it, so that the difference lies in what comes afterwards."""
    square = victim(lines.before, lines.played)
    if square is None or lines.instead.victims[:1] != [square]:
        return False
    kept = lines.instead.lost_since(lines.before, lines.instead.at_rest(1))
    return lines.reply.victims[:1] != [lines.played.to_square] and kept >= worth(lines.before, square)


def _blame(lines: MoveLines, analysis: LineAnalysis, value: int) -> Blame:
    if not analysis.gain or not value:
        return Blame(analysis)
    is_vouched = analysis.line is lines.reply and is_vouched_for(lines, value)
    point = analysis.point(analysis.motifs()) or analysis.plainer_point(on_trust=is_vouched)
    if is_vouched and (not point or point.at > NEXT_MOVE):
        point = analysis.first_threat() or point
    if lines.swing and (not point or point.made_by or point.form == "underdefended"):
        point = analysis.first_fork() or point
    analysis, line = analysis.stopped_at(point).finished(), analysis.ledger.line
    plies = analysis.gain.plies if analysis.gain else 0
    if not point and is_unfinished(line, plies):
        return Blame(analysis)
    is_named = point is not None and point.form != "cornered"  # a piece that could have run may be a sacrifice
    if plies > AT_ONCE and not _is_borne_out(lines, line, plies, value, is_named=is_named):
        return Blame(analysis)
    is_missed = analysis.line is lines.instead
    if (
        is_missed
        and lines.swing
        and not (point and point.at <= 1 and plies <= SHORT)
        and not is_forced_until(line, plies - 1)
    ):
        return Blame(analysis)  # the other side had a choice
    blame = Blame(analysis, value, point, is_plain=True)
    if point and (plies <= (FORCED if blame.is_piece else SHORT) or not lines.instead.moves):
        return blame
    # A line that comes with no better one is the caller's own, and its defence is taken on trust.
    doubts = (is_offered_at, _is_desperate, _is_left) if lines.instead.moves else (is_offered_at,)
    is_forcing = bool(line.takes(0)) or line.boards[1].is_check() or bool(threatened(line.boards[1], not line.attacker))
    is_unforced = not (is_vouched and is_forcing and plies <= SHORT) and any(
        doubt(line, index) for doubt in doubts for index in range(1, plies, 2)
    )
    distant = Blame(analysis, point=point, distant=value)
    if is_unforced or plies > (FORCED if lines.instead.moves else LONGEST):
        return distant
    quiet = sum(not line.takes(at) and not line.boards[at + 1].is_check() for at in range(0, plies, 2))
    longest = (FORCED, SHORT, 0) if blame.is_piece else (SHORT, NEXT_MOVE, 0)
    return blame._replace(is_plain=plies <= longest[quiet]) if quiet < len(longest) else distant


def taken_at_once(lines: MoveLines, lost: Blame) -> Blame | None:
    """For a piece that the reply wins straight away, whatever the better line does. What comes back is counted."""
    analysis, line = lost.analysis, lines.reply
    if not lines.swing or not line.moves:
        return None
    if line.won(1) >= MIN_GAIN and line.takes(0) != chess.PAWN and not line.retakes(1):
        analysis = analysis.at_least(FORCED)
    gain, exchanged = analysis.gain, analysis.exchanged
    if not (gain and exchanged) or gain.value <= 0 or exchanged.won[0] == chess.PAWN:
        return None
    if analysis is lost.analysis and (gain.plies > NEXT_MOVE or gain.value < MIN_GAIN):
        return None
    point = analysis.point(analysis.motifs()) or analysis.plainer_point(on_trust=False)
    if not point and (tried := natural_defence(lines, 0, missed=False)) and tried[1].pawns < lines.swing.pawns_after:
        point = next(declined_recaptures(line, is_tried=True), None)
    return Blame(analysis, gain.value, point, is_plain=True) if point else None


def is_lost_anyway(lines: MoveLines, blame: Blame) -> bool:
    """Whether the better line gives up a piece of the same kind, and does not get it back."""
    other, exchanged = Ledger(lines.instead, lines.before).line, blame.analysis.exchanged
    taken = [other.takes(at) for at in other.moves_by(not lines.player, FORCED)]
    return exchanged is not None and exchanged.won[0] in taken and other.won(FORCED) < 0


def endures(blame: Blame, other: Blame) -> bool:
    """Whether a distant gain is still there at the end of its line, and most of it is down to the move."""
    gain, kept = blame.analysis.gain, blame.analysis.ledger.leads[-1]
    if not gain or blame.distant < MIN_GAIN or gain.plies > LONGEST:
        return False
    return kept >= gain.value - 1 and kept + other.analysis.ledger.leads[-1] >= max(MIN_GAIN, blame.distant / 2)


def _is_borne_out(lines: MoveLines, line: Line, plies: int, value: int, *, is_named: bool) -> bool:
    """Whether the evaluation agrees: it falls with the material and, for a line with no motif, favours its winner."""
    if not (swing := lines.swing):
        return True
    verdict = swing.pawns_before if line.attacker == lines.player else -swing.pawns_after
    is_sacrifice = material_lead(line.boards[plies], line.attacker) >= MIN_GAIN and verdict < BORNE_OUT
    return swing.cost >= BORNE_OUT * min(value, PIECE_VALUES[chess.ROOK]) and (is_named or not is_sacrifice)


def is_vouched_for(lines: MoveLines, value: int) -> bool:
    """Whether the evaluation falls by all of a piece's worth, so that no other defence can have been much better."""
    worth_of_it = min(value, PIECE_VALUES[chess.ROOK])
    return value >= MIN_GAIN and lines.swing is not None and lines.swing.cost >= VOUCHED * worth_of_it


def is_offered(line: Line, plies: int) -> bool:
    """Whether the defender loses anything by choice in the first plies."""
    return any(doubt(line, index) for doubt in (is_offered_at, _is_desperate, _is_left) for index in range(1, plies, 2))


def _is_desperate(line: Line, index: int) -> bool:
    """Whether the defender, with nothing to take back, sells a man cheaply that could have fled for less."""
    board, move = line.boards[index], line.moves[index]
    if not line.retakes(index + 1) or (line.retakes(index) and line.takes(index - 1)) or board.is_check():
        return False
    loss = -exchange(board, move)
    return loss > 0 and can_flee(board, move.from_square, loss)


def _is_left(line: Line, index: int) -> bool:
    """Whether the defender leaves a piece to be taken that could have fled for less."""
    board, square = line.boards[index], line.victims[index + 1] if index + 1 < len(line) else None
    if square is None or line.retakes(index + 1) or threat(board, square) < MIN_GAIN:
        return False
    loss = threat(board, square) - takings(board, line.moves[index])
    return loss > 0 and can_flee(board, square, loss)


def _excess(lines: MoveLines, analysis: LineAnalysis, other: LineAnalysis, *, missed: bool) -> int:
    """How many pawns' worth of a line's gain are down to the move.

    `other` is the line with the opposite attacker, counted from the same material.
    A loss is not blamed if the better line loses the same; a chance is not missed if the move played does as well.
    """
    if not analysis.gain:
        return 0
    value, also = analysis.gain.value, other.ledger.gain(-1)
    last = next(
        (at for at in range(analysis.gain.plies - 1, -1, -1) if at % 2 == 0 and analysis.ledger.line.takes(at)), 0
    )
    prize = analysis.ledger.line.victims[last]
    if missed and (
        (last and prize == lines.whole.victims[0] and lines.whole.won(1) > 0)
        or (value == 1 and prize in _taken_on(other, NEXT_MOVE, 1))
    ):
        return 0  # the move played wins that too, and its fault lies elsewhere
    is_all_lost = lines.swing and lines.swing.cost >= value >= MIN_GAIN  # so the other line gives it up by choice
    later = AT_ONCE if is_all_lost and analysis.gain.plies <= NEXT_MOVE else LATER
    if also is None or also.plies > analysis.gain.plies + later:
        return value
    is_another = not _taken_on(analysis, analysis.gain.plies, 0) & _taken_on(other, also.plies)
    is_sold = any(other.line.retakes(at) and other.line.takes(at - 1) for at in (1, 3))
    if is_all_lost and is_another and is_sold and analysis.gain.plies <= LATER and not missed:
        return value  # the better line sells a different piece dearly
    theirs = material_exchange(other.ledger.line, also.plies, other.ledger.base)
    if analysis.exchanged and theirs:
        dearest = PIECE_VALUES[analysis.exchanged.won[0]]
        if dearest == 1 and not missed and not _taken_on(analysis, analysis.gain.plies) & _taken_on(other, also.plies):
            return value
        if dearest == 1 or any(PIECE_VALUES[kind] == dearest for kind in theirs.given):
            excess = value - also.value
            is_most = 2 * excess > value or (missed and is_vouched_for(lines, excess))
            return max(0, excess) if dearest == 1 or is_most else 0
        if not missed:
            return value
    return max(0, value - also.value)


def _taken_on(analysis: LineAnalysis, plies: int, first: int | None = None) -> set[int]:
    """By both sides, or by the one that moves at index `first`."""
    victims = analysis.ledger.line.victims[:plies]
    return {square for square in (victims if first is None else victims[first::2]) if square is not None}
