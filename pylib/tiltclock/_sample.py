"""The sample player: simulated, so that the page can be tried with no account and no network."""

import numpy as np

from tiltclock._records import Batch
from tiltclock._simulate import Player, simulate

SAMPLE = Player(name="Sample player", late_drop=0.08, quit_after_win=0.22, quit_after_loss=0.12)


def sample_games() -> Batch:
    return Batch(simulate(SAMPLE, np.random.default_rng(1)))
