"""The sample player: simulated, so that the page can be tried with no account and no network."""

from collections import defaultdict, deque
from importlib.resources import files

import numpy as np

from tiltclock._records.moves import MoveText
from tiltclock._records.record import Batch, Ending, Record
from tiltclock._report.simulate import Player, simulate

SAMPLE = Player(name="Sample player", late_drop=0.08, quit_after_win=0.22, quit_after_loss=0.12)

# Written by tests/support/selfplay.py, newest first: colour|White's score|ending|moves|tenths spent on each.
MOVES_FILE = "sample_moves.txt"


def simulated_games() -> list[Record]:
    return simulate(SAMPLE, np.random.default_rng(1))


def sample_games() -> Batch:
    """The newest games get the moves of engine games that had the same colour and result."""
    played: dict[tuple[bool, float], deque[list[str]]] = defaultdict(deque)
    for line in files("tiltclock._report").joinpath(MOVES_FILE).read_text().splitlines():
        colour, white_score, *game = line.split("|")
        played[colour == "white", float(white_score)].append(game)
    records = simulated_games()
    for index, record in reversed(list(enumerate(records))):
        if alike := played[record.white.name == SAMPLE.name, record.white_score]:
            records[index] = _with_moves(record, *alike.popleft())
    return Batch(records)


def _with_moves(record: Record, ending: str, moves: str, tenths_spent: str) -> Record:
    left_cs = [100 * record.base_s] * 2
    for tenths in tenths_spent.split():
        left_cs.append(left_cs[-2] - 10 * int(tenths))
    return record._replace(ending=Ending[ending], moves=MoveText(moves, clocks_cs=tuple(left_cs[2:])))
