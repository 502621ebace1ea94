"""Move text in other notations. It is put into English letters or not read at all, since a scan for English moves
would take the knight's "Sf3" for the pawn's "f3"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tiltclock._base.validation import quoted
from tiltclock._records.moves import SAN
from tiltclock._text.numbers import listing

_ENGLISH = ("K", "Q", "R", "B", "N")
_PIECE_LETTERS = {
    "English": _ENGLISH,
    "German": "KDTLS",
    "Dutch": "KDTLP",
    "French": "RDTFC",
    "Spanish": "RDTAC",  # and Italian
    "Portuguese": "RDTBC",
    "Romanian": "RDTNC",
    "Polish": "KHWGS",
    "Czech": "KDVSJ",
    "Hungarian": "KVBFH",
    "Finnish": "KDTLR",
    "Turkish": "ŞVKFA",
    "Russian": ("Кр", "Ф", "Л", "С", "К"),  # noqa: RUF001
}
# Figurines, other signs for a capture or a dash, and Cyrillic letters that pass for files.
_SIGNS = str.maketrans("♔♕♖♗♘♚♛♜♝♞:×–—‑хасе", "KQRBNKQRBNxx---xace", "♙♟\ufe0e\ufe0f")  # noqa: RUF001

_RESULT = r"1\s?[-–:]\s?0|0\s?[-–:]\s?1|(?:1/2|½|0\.5)(?:\s?[-–:]\s?(?:1/2|½|0\.5))?|\*"
_USUAL = re.compile(rf"(?:\s++|\d++\.++|\{{[^}}]*+\}}|(?:{SAN})[+#!?]*+(?!\S))*+(?:{_RESULT})?\s*")
_PART = re.compile(
    r"(?P<aside>\{[^}]*\}?|;.*|^%.*|\$\d+|\[[^\]]*\]?|e\.\s?p\.?|[+-]\d+\.\d+(?![\w-]))|(?P<bracket>[()])"
    rf"|(?P<result>(?:{_RESULT})(?![\w-]))|\d+(?![\d\-–])[.…]*"
    r"|(?P<word>(?:(?!e\.\s?p)[^\s{}();$.…,+#!?])+(?:\([^\W\d]\))?)",
    re.MULTILINE,
)
_MOVE = re.compile(r"(Кр|[^\W\d_a-z])?([a-h]?[1-8]?[x@-]?[a-h][1-8])(?:[=/(]?([^\W\d_a-z])\)?)?(?:ep|ch)?")  # noqa: RUF001
_CASTLING = re.compile(r"[Oo0](?:-?[Oo0]){1,2}")
_MOVE_LIKE = re.compile(r"[a-h][1-8]|\w-\w")
# Any other word is a remark, such as "±", "N" or "forced". Some notations have moves with no rank: ed, Nxe, QxKt.
_COULD_BE_A_MOVE = re.compile(
    rf".*\d.*|{_CASTLING.pattern}|[Cc]astles|ab|b[ac]|c[bd]|d[ce]|e[df]|f[eg]|g[fh]|hg"
    r"|(?:[A-Z]\w?|[a-h])[x-](?:[A-Z]\w?|[a-h])"
)
_MARKS = re.compile(r"(?<=[\w)])[^\w)]+$")  # after a move
_ENGLISH_MOVE = re.compile(rf"(?:{SAN})(?:ep|ch|T?N)?[^\w()]*")


class Notation(NamedTuple):
    text: str  # in English letters, unless it is unread
    unread: str = ""  # the notation, in words, if the moves cannot be known


def in_english(text: str) -> Notation:
    """Text that is already in English letters comes back as it is."""
    if _USUAL.fullmatch(text):
        return Notation(text)
    text = _up_to_result(text)
    words = [part for part in _main_line(text) if part["word"] and _COULD_BE_A_MOVE.fullmatch(_spelling(part[0]))]
    while words and not _MOVE_LIKE.search(_spelling(words[-1][0])):  # prose, outside braces
        words.pop()
    if all(_ENGLISH_MOVE.fullmatch(word[0]) for word in words):
        return Notation(text)
    spelt = [_spelling(word[0]) for word in words]
    if odd := [word for word in spelt if not (_MOVE.fullmatch(word) or _CASTLING.fullmatch(word))]:
        return Notation(text, f"a notation other than algebraic, as in {quoted(odd[0])}")
    used = {letter for word in spelt if (move := _MOVE.fullmatch(word)) for letter in (move[1], move[3]) if letter}
    fitting = {name: letters for name, letters in _PIECE_LETTERS.items() if used <= set(letters)}
    if "English" in fitting:
        fitting = {"English": _ENGLISH}
    readings = [{letter: _ENGLISH[letters.index(letter)] for letter in used} for letters in fitting.values()]
    if not readings:
        return Notation(text, f"piece letters of no known language ({', '.join(sorted(used)[:6])})")
    if any(reading != readings[0] for reading in readings):
        return Notation(text, f"piece letters that may be {listing(list(fitting), 'or')}")
    pieces, done = [], 0
    for word, move_text in zip(words, spelt, strict=True):
        pieces += [text[done : word.start()], _translated(move_text, readings[0])]
        done = word.end()
    return Notation("".join([*pieces, text[done:]]))


def is_whole(text: str) -> bool:
    """Whether move text has a result, or else stops after a whole move or comment."""
    parts = list(_main_line(text))
    if not parts or any(part["result"] for part in parts):
        return bool(parts)
    last = parts[-1]
    if text[last.end() :].strip("+#!? \t\n"):  # a variation was left open
        return False
    if last["word"]:
        return bool(_MOVE.fullmatch(word := _spelling(last[0])) or _CASTLING.fullmatch(word))
    return bool(last["aside"] or last["bracket"]) and (last[0][0] not in "{[" or last[0][-1] in "}]")


def closing_result(text: str) -> str:
    """The result that ends move text, or ""."""
    return next((part["result"] for part in _main_line(text) if part["result"]), "")


def _main_line(text: str) -> Iterator[re.Match[str]]:
    """The parts outside any variation, and the bracket that closes each."""
    depth = 0
    for part in _PART.finditer(text):
        if part["bracket"]:
            depth = depth + 1 if part[0] == "(" else max(0, depth - 1)
        if not depth:
            yield part


def _up_to_result(text: str) -> str:
    """Without what follows the result, if any of that could be taken for a move."""
    parts = _main_line(text)
    result = next((part for part in parts if part["result"]), None)
    strays = result and any(part["word"] and _MOVE_LIKE.search(part[0]) for part in parts)
    return text[: result.end()] if result and strays else text


def _spelling(word: str) -> str:
    return _MARKS.sub("", word).translate(_SIGNS)


def _translated(word: str, english: dict[str, str]) -> str:
    if move := _MOVE.fullmatch(word):
        return english.get(move[1], "") + move[2] + (f"={english[move[3]]}" if move[3] else "")
    return "-".join("O" * len(word.replace("-", "")))
