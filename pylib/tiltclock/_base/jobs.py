"""A long computation as a generator, so that the worker, which cannot be interrupted, can do it in short steps."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# Yields the share done, 0 to 1, at least every 50 ms or so, and returns the result.
Job: TypeAlias = Generator[float, None, T]


def finish(job: Job[T]) -> T:
    """Run a job to its end."""
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result
