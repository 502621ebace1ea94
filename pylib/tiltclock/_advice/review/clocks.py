"""Both clocks in each position of one game, and what each move took."""

from dataclasses import dataclass

from tiltclock._games.clocks import move_times, spent_s
from tiltclock._records.moves import plies
from tiltclock._records.record import Record


@dataclass(frozen=True, slots=True)
class GameClocks:
    """None is a missing reading."""

    left_s: list[tuple[float | None, float | None]]  # in each position: the first mover's, then the other's
    spent_s: list[float | None]  # on each move


def clocks_of(record: Record, n_plies: int) -> GameClocks:
    """A berserk or a gift of time leaves the clocks true, but not the time spent."""
    read_s = [ply.clock_s for ply in plies(record.moves, n_plies)]
    if n_plies < 2 or record.time_class == "daily":
        return GameClocks([(None, None)] * (n_plies + 1), [None] * n_plies)
    is_trusted = bool(record.base_s) and not move_times(record, True).problem
    took_s = [spent_s(read_s[first::2], record.base_s, record.increment_s) for first in (0, 1)]
    left_s = [(record.base_s, record.base_s) if is_trusted else (read_s[0], read_s[1])]
    for ply, now_s in enumerate(read_s):
        left_s.append((left_s[-1][0], now_s) if ply % 2 else (now_s, left_s[-1][1]))
    spent = [took_s[ply % 2][ply // 2] if is_trusted and ply >= 2 else None for ply in range(n_plies)]
    return GameClocks(left_s, [None if each is None else max(0, each) for each in spent])
