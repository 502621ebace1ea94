"""Trim Python packages and compile them ahead of time. It runs inside Pyodide, whose bytecode the browser needs."""

import marshal
import re
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Entries = Iterable[tuple[str, bytes]]

# Never imported by the page.
_UNUSED = re.compile(
    r"""
    (pdb|bdb|doctest|trace|pstats|profile|cProfile|pydoc|pickletools|optparse|mailbox|imaplib|poplib|smtplib|ftplib
    |plistlib|configparser|difflib|_pyio|_pydatetime|_pydecimal|compileall|modulefinder|tabnanny|pyclbr|wave)\.py$
    | (unittest|multiprocessing|xml|xmlrpc|wsgiref|_pyrepl|sqlite3|dbm|curses|tomllib|pydoc_data)/
    | encodings/(?!(__init__|aliases|ascii|latin_1|cp437|cp1252|idna|punycode|utf_\w+|\w*unicode_escape)\.py)
    | numpy/(f2py|fft|polynomial|testing|_pyinstaller|_core/include|_core/lib|random/lib|random/_examples)/
    | numpy/.*(/tests/|_tests\.|/_simd\.|/lapack_lite\.) | numpy/(tests/|conftest\.py)
    | chess/(chesstb|gaviota|syzygy|polyglot)\.py | fsrs/optimizer\.py
    | .*(\.dist-info/|__pycache__/|py\.typed$|\.(pyi|pxd|c|h|a|ini|pc|md|tab|zi)$)
    """,
    re.VERBOSE,
)
_UNCHECKED_PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def pack(source: str, target: str, part: str = "") -> None:
    """Write a wheel, a zip or a package's folder as a zip of bytecode. The same input gives the same bytes.

    `part` is a pattern for the start of the names to include.
    """
    entries = ((name, data) for name, data in _entries(Path(source)) if re.match(part, name))
    with ZipFile(target, "w") as archive:
        for name, data in sorted(_compiled(entries)):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)


def licences(wheel: str, target: str) -> None:
    """Write out the text of every licence in a wheel."""
    texts = [data for name, data in _entries(Path(wheel)) if re.search(r"\.dist-info/(licenses/|LICEN)", name)]
    Path(target).write_bytes(b"\n\n".join(texts))


def _entries(source: Path) -> Iterator[tuple[str, bytes]]:
    if source.is_dir():
        files = (path for path in source.rglob("*") if path.is_file())
        yield from ((path.relative_to(source.parent).as_posix(), path.read_bytes()) for path in files)
    else:
        with ZipFile(source) as archive:
            yield from ((item.filename, archive.read(item)) for item in archive.infolist() if not item.is_dir())


def _compiled(entries: Entries) -> Iterator[tuple[str, bytes]]:
    for name, data in entries:
        if _UNUSED.match(name):
            continue
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True, optimize=2)
            yield f"{name}c", _UNCHECKED_PYC_HEADER + marshal.dumps(code)
        else:
            yield name, data
