"""What passes between the library and the device's store. It stays text until it is needed."""

import json
from collections.abc import Iterable
from itertools import islice
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Entries(Generic[T]):
    """JSON objects by their ids, written as a browser writes them."""

    def __init__(self) -> None:
        self.texts: dict[str, bytes] = {}
        self._unstored: dict[str, None] = {}

    def __contains__(self, name: str) -> bool:
        return name in self.texts

    def __getitem__(self, name: str) -> T:
        entry: T = json.loads(self.texts[name])
        return entry

    def add(self, name: str, entry: T) -> None:
        self.texts[name], self._unstored[name] = _text(entry), None

    def drop(self, name: str) -> None:
        self.texts.pop(name, None)
        self._unstored.pop(name, None)

    def offer(self, data: bytes) -> list[str]:
        """Take the store's lines, each an id and its entry in JSON with a tab between. Gives the ids that are new."""
        new = []
        for line in data.splitlines():
            name, _, text = line.partition(b"\t")
            if isinstance(key := json.loads(name.decode()), str) and key not in self.texts:
                self.texts[key] = text
                new.append(key)
        return new

    def unstored(self, most: int) -> list[T]:
        return [self[name] for name in islice(self._unstored, most)]

    def mark_stored(self, names: Iterable[str]) -> None:
        for name in names:
            self._unstored.pop(name, None)

    def mark_all_unstored(self) -> None:
        self._unstored = dict.fromkeys(self.texts)


def _text(entry: Any) -> bytes:
    return json.dumps(entry, separators=(",", ":"), ensure_ascii=False).encode()
