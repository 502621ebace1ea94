"""One time control's games, split into the recent and the earlier."""

from dataclasses import dataclass, replace

from tiltclock._base.arrays import Bools, Ints
from tiltclock._games.multiple_testing import family_z
from tiltclock._games.recent import Control, recent
from tiltclock._games.selection import Selection
from tiltclock._games.timeline import Timeline, session_ids
from tiltclock._records.record import Ending
from tiltclock._stats.sessions import Contrast
from tiltclock._text.numbers import gap_range
from tiltclock._text.times import months_between


@dataclass(frozen=True)
class ControlGames:
    control: Control
    selection: Selection  # only this control's games
    lately: Bools
    session_id: Ints
    z: float

    @property
    def games(self) -> Timeline:
        return self.selection.games

    @property
    def on_time(self) -> Bools:
        decided_by_flag: Bools = self.games.ending == Ending.TIME
        return decided_by_flag

    @property
    def is_loss(self) -> Bools:
        """Only where the source says how, so that a flag would be known."""
        is_loss: Bools = (self.games.score == 0) & self.games.ending_stated
        return is_loss

    @property
    def is_win(self) -> Bools:
        is_win: Bools = (self.games.score == 1) & self.games.ending_stated
        return is_win

    def take(self, rows: Ints | Bools) -> "ControlGames":
        return replace(
            self, selection=self.selection.take(rows), lately=self.lately[rows], session_id=self.session_id[rows]
        )

    def months(self) -> str:
        return months_between(self.selection.local_s[0], self.selection.local_s[-1])

    def describe_change(self, found: Contrast, plural: str) -> str:
        """The sample and the range of a rate in recent games against earlier ones."""
        months = self.take(~self.lately).months()
        return (
            f"From your last {found.inside_games:,} {plural} and the {found.outside_games:,} before them "
            f"({months}). The true change could be {gap_range(found.gap.low, found.gap.high)}."
        )


def games_of(selection: Selection, control: Control) -> ControlGames:
    own = selection.take(control.covers(selection.games))
    return ControlGames(control, own, recent(own.games.start_s), session_ids(own.games), family_z(selection.games))
