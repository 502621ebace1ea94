"""State that a feature keeps for itself, without its holder having to import that feature."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Lasting(dict[Callable[[], Any], Any]):
    def of(self, kind: Callable[[], T]) -> T:
        """The one instance of this class, made when it is first asked for."""
        if kind not in self:
            self[kind] = kind()
        kept: T = self[kind]
        return kept
