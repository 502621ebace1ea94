"""What a caller or a file gave us: checking it, and repeating it safely in a message."""

import reprlib
from collections.abc import Collection, Iterable

from tiltclock._base.errors import InputError

_MOST_QUOTED = 60


def printable(text: str) -> str:
    """With a space for each character that a terminal would obey, or that has no shape."""
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)


def shortened(text: str, most: int = _MOST_QUOTED) -> str:
    """Printable, and with the middle left out if there are over `most` characters."""
    return printable(text if len(text) <= most else f"{text[: most // 2]}…{text[1 - most // 2 :]}")


def quoted(value: object) -> str:
    """Any value as an error message shows it: short, printable and on one line."""
    if isinstance(value, int) and value.bit_length() > 3 * _MOST_QUOTED:  # Python refuses to write the longest
        return "a huge number"
    return shortened(repr(value) if isinstance(value, str) else reprlib.repr(value))


def one_of(what: str, value: object, choices: Collection[str], code: str = "bad_input") -> str:
    """The value, if it is among the choices. The error names them."""
    if isinstance(value, str) and value in choices:
        return value
    *others, last = choices or ["None"]
    listed = f"{', '.join(others)} or {last}" if others else last
    raise InputError(f"Unknown {what} {quoted(value)}: use {listed}.", code)


def several(value: object) -> list[object]:
    """The items of an argument that takes one value or many."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]
