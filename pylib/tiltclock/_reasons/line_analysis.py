"""Everything that one line shows, and which of its motifs is the point."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import chess

from tiltclock._board.replay import PIECE_VALUES
from tiltclock._reasons.forcing import is_forced_until
from tiltclock._reasons.line import Line
from tiltclock._reasons.material import PIECE, Gain, Ledger, MaterialExchange, material_exchange
from tiltclock._reasons.motifs import attacks, pressure, rays
from tiltclock._reasons.motifs.mates import Mate, mate_of
from tiltclock._reasons.reason import Motif
from tiltclock._reasons.static_exchange import mate_threat

LATEST_MOTIF = 5  # plies; a sentence that spells out more moves than this is no longer read


@dataclass(frozen=True, slots=True)
class LineAnalysis:
    line: Line
    ledger: Ledger
    gain: Gain | None
    exchanged: MaterialExchange | None
    mate: Mate | None

    def motifs(self) -> list[Motif]:
        """Of two at the same ply, the earlier in the list says more."""
        line = self.ledger.line
        found = [
            *attacks.promotions(line),
            *rays.discovered_attacks(line),
            *attacks.forks(line),
            *rays.skewers(line),
            *rays.pins(line),
            *attacks.trapped_pieces(line),
            *attacks.captured_defenders(line),
            *attacks.hanging_pieces(line, given=-self.ledger.leads[0]),
        ]
        return [motif for motif in found if motif.made_by < len(self.line)]

    def themes(self, motifs: list[Motif], plies: int) -> tuple[str, ...]:
        """Lichess's keys for a mate, and for the motifs in the first `plies`.

        As on Lichess, a hanging piece has no defender. A pin to less than the king counts only if it is the point and
        the pinned man is won.
        """
        point = self.point(motifs)
        kinds = {m.kind for m in motifs if m.at <= plies and (m.kind != "pin" or self.pins_to_king(m))}
        if point and point.form != "guard":
            kinds.add(point.kind)
        kinds.discard("hangingPiece")
        if attacks.takes_free_piece(self.line, self.ledger.base):
            kinds.add("hangingPiece")
        return (*(self.mate.themes if self.mate else ()), *sorted(kinds))

    def pins_to_king(self, motif: Motif) -> bool:
        return motif.kind == "pin" and self.ledger.line.boards[motif.at].piece_type_at(motif.targets[-1]) == chess.KING

    def point(self, motifs: list[Motif]) -> Motif | None:
        """The first motif that accounts for the gain."""
        return min(filter(self._accounts, motifs), key=lambda motif: motif.made_by, default=None)

    def plainer_point(self, *, on_trust: bool) -> Motif | None:
        """For a gain that none of `motifs` accounts for."""
        detectors: tuple[Callable[[Line], Iterator[Motif]], ...] = (
            pressure.hanging_pawns,
            partial(pressure.dearer_pieces, given=-self.ledger.leads[0]),
            pressure.failed_recaptures,
            pressure.in_between_moves,
            partial(attacks.captured_defenders, of_pawns=True),
            pressure.deflections,
            pressure.double_attacks,
            pressure.mate_threats,
            pressure.outnumbered_men,
            pressure.underdefended_men,
            partial(pressure.cornered_pieces, on_trust=on_trust),
            pressure.after_trades,
            *[pressure.declined_recaptures] * on_trust,
        )
        found = (motif for detect in detectors for motif in detect(self.ledger.line))
        return next((motif for motif in found if motif.made_by < len(self.line) and self._accounts(motif)), None)

    def last_resort(self) -> Motif | None:
        """It says how the man falls, though not why that had to be."""
        return next(filter(self._accounts, pressure.exposed_men(self.ledger.line)), None)

    def first_threat(self) -> Motif | None:
        """The mate or the fork that the first move threatens, where meeting it costs something else."""
        line = self.ledger.line
        if not line.retakes(1) and (mate := mate_threat(line.boards[1])):
            king = line.boards[1].pieces(chess.KING, not line.attacker).pop()
            return Motif("exposedKing", 1, line.moves[0].to_square, (king,), None, "", "mateThreat", threat=mate)
        return self.first_fork()

    def first_fork(self) -> Motif | None:
        """By the first move, whatever the defender then chooses to give up."""
        return next((each._replace(cashed=None) for each in attacks.forks(self.ledger.line) if each.at == 1), None)

    def stopped_at(self, point: Motif | None) -> "LineAnalysis":
        """With the gain counted to the end of the exchange that a motif wins, unless much changes hands after it."""
        if not self.gain or not point or point.cashed is None:
            return self
        line = self.ledger.line
        plies = line.at_rest(point.cashed + 1)
        value = self.ledger.leads[plies]
        is_by_choice = value >= PIECE and not is_forced_until(line, self.gain.plies)
        most = self.gain.value if is_by_choice else value + max(1, value // 2)
        if plies >= self.gain.plies or value <= 0 or not value - 1 <= self.gain.value <= most:
            return self
        return self._counted_to(plies)

    def finished(self) -> "LineAnalysis":
        """With a pawn counted that comes straight back, or a recapture that the line puts off for a move."""
        line, leads, plies = self.ledger.line, self.ledger.leads, self.gain.plies if self.gain else 0
        if plies % 2 and 1 < plies <= len(line) - 3 and 0 < leads[plies] - 1 == leads[plies + 1] == leads[plies + 3]:
            return self._counted_to(plies + 1)
        if not plies % 2 or plies + 2 >= len(line) or line.victims[plies + 2] != line.moves[plies - 1].to_square:
            return self
        if (
            line.mover(plies - 1) == chess.PAWN
            or not line.takes(plies - 1)
            or not line.boards[plies].is_legal(line.moves[plies + 2])
        ):
            return self
        end = line.at_rest(plies + 3)
        return self._counted_to(end) if 0 < leads[end] <= leads[plies] else self

    def at_least(self, plies: int) -> "LineAnalysis":
        """With the least gain that is left after any exchange in the first plies."""
        ends = (self.ledger.line.at_rest(at) for at in range(1, plies + 1))
        return self._counted_to(min(ends, key=self.ledger.leads.__getitem__))

    def _counted_to(self, plies: int) -> "LineAnalysis":
        exchanged = material_exchange(self.ledger.line, plies, self.ledger.base)
        return replace(self, gain=Gain(self.ledger.leads[plies], plies), exchanged=exchanged)

    def _accounts(self, motif: Motif) -> bool:
        """Whether a motif takes one of the men won, worth half of the gain or more, and ends its exchange ahead."""
        if not self.gain or motif.cashed is None or motif.cashed >= self.gain.plies:
            return False
        if motif.kind == "promotion":
            return True
        prize = PIECE_VALUES[self.ledger.line.takes(motif.cashed) or chess.PAWN]
        if self.exchanged and all(PIECE_VALUES[kind] != prize for kind in self.exchanged.won):
            return False
        kept = self.ledger.settled(motif.cashed + 1) - max(0, self.ledger.leads[motif.made_by])
        return motif.at <= LATEST_MOTIF and 2 * prize >= self.gain.value and kept > 0


def analyse_line(line: Line, base: chess.Board, mate_in: int | None) -> LineAnalysis:
    """Material is counted from `base`: the line's first board, or the one a move before or after it."""
    ledger = Ledger(line, base)
    gain = ledger.gain() if line.moves else None
    exchanged = material_exchange(ledger.line, gain.plies, base) if gain else None
    return LineAnalysis(line, ledger, gain, exchanged, mate_of(line, mate_in))
