"""Sums and means over consecutive runs of an array."""

from dataclasses import dataclass

import numpy as np

from tiltclock._base.arrays import Floats, Ints


@dataclass(frozen=True, slots=True)
class Runs:
    """Consecutive runs of columns in an array."""

    starts: Ints
    sizes: Ints

    @classmethod
    def where_changing(cls, *labels: Ints) -> "Runs":
        opens = np.ones(len(labels[0]), dtype=np.bool_)
        opens[1:] = np.logical_or.reduce([label[1:] != label[:-1] for label in labels])
        starts = np.flatnonzero(opens)
        return cls(starts, np.diff(starts, append=len(opens)))

    def index(self) -> Ints:
        """The run that each column is in."""
        return np.repeat(np.arange(len(self.starts), dtype=np.intp), self.sizes)

    def sums(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self.starts, axis=-1)

    def spread(self, per_run: Floats | Ints) -> Floats:
        """A value for each run as a value for each column."""
        return np.repeat(np.asarray(per_run, dtype=np.float64), self.sizes, axis=-1)

    def centred(self, values: Floats) -> Floats:
        return values - self.spread(self.sums(values) / self.sizes)
