"""The `tiltclock` command."""

import argparse
import io
import json
import os
import sys
import warnings
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from tiltclock._base.errors import InputError
from tiltclock._base.validation import printable, shortened
from tiltclock._games.files import read_files
from tiltclock._games.history import History
from tiltclock._games.replayable import SCANNED_GAMES
from tiltclock._report.report import analyse
from tiltclock._sections.verdict.methods import DEFAULT_METHOD, METHODS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(shortened(message, 200))


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="tiltclock", description="When to stop playing, from saved Chess.com and Lichess games.")
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--player", action="append", metavar="NAME", help="may repeat; default: in the most games")
    parser.add_argument("--timezone", default="UTC", metavar="ZONE", help="such as Europe/Paris; default: UTC")
    parser.add_argument("--method", default=DEFAULT_METHOD, choices=METHODS)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--engine", metavar="PATH", help="a UCI engine, such as Stockfish, to find mistakes with")
    parser.add_argument("--scan", type=int, default=SCANNED_GAMES, metavar="GAMES", help="for it; default: %(default)s")
    parser.add_argument("--review", type=int, metavar="GAMES", help="print that many of the newest as annotated PGN")
    try:
        options = parser.parse_args(argv)
        if options.review is not None and (options.review < 1 or options.json or not options.engine):
            parser.error("--review takes a number of games from 1 up, needs --engine, and does not go with --json")
        history = read_files(options.files, options.player or [], options.timezone)
        if options.review:
            return _review(history, options)
        analysed = analyse(history, options.timezone, options.method, engine=options.engine, scan=options.scan)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", UserWarning)
            report = analysed.to_dict()
    except InputError as problem:
        _complain(str(problem))
        return 2
    for line in (*history.problems, *(str(warning.message) for warning in caught)):
        _complain(line)
    _print(json.dumps(report, indent=2) if options.json else "\n".join(map(printable, _lines(report))))
    return 0


def _review(history: History, options: argparse.Namespace) -> int:
    """Each game is printed as it is done, so an engine that fails loses none of those."""
    from tiltclock._report.single_game import review_newest  # loads python-chess

    for line in history.problems:
        _complain(line)
    for pgn, problem in review_newest(history, options.timezone, options.engine, options.review):
        if problem:
            _complain(problem)
        _print("\n".join(map(printable, pgn.split("\n"))))
    return 0


def _print(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal has a true minus sign
    try:
        print(text, flush=True)
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants; Python flushes again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(message: str) -> None:
    print("tiltclock:", printable(message), file=sys.stderr)


def _lines(report: dict[str, Any]) -> Iterator[str]:
    verdict = report["verdict"]
    yield from (report["byline"], "", *filter(None, (verdict["headline"], verdict["detail"])), "")
    for highlight in report["highlights"]:
        yield from (f"{highlight['kind'].capitalize()}: {highlight['title']}", highlight["text"])
        yield from [f"Position: {highlight['position']['fen']}", ""] if highlight["position"] else [""]
    yield from (f"{figure['label']}: {figure['value']}  {figure['basis']}" for figure in report["figures"])
    yield from filter(None, [*report["notes"], report["method_note"]])
    for view in report["views"].values():
        if not (view["left_out"] or any(group["games"] for group in view["groups"])):
            continue
        row, price = view["conclusion"], view["price"] and view["price"]["text"]
        yield from ("", f"{view['title']}: {row['answer']}", row["evidence"])
        yield from (*filter(None, (row["sure"], view["difference"], price, view["left_out"])), "")
        rows = [view["table"]["columns"], *view["table"]["rows"]]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for heading, *cells in rows:
            yield "  ".join([heading.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        yield view["note"]
