"""Writes the library's opening names by position, from a TSV file of lichess-org/chess-openings (`eco`, `name`, `pgn`).

PYTHONPATH=pylib .venv/bin/python tests/support/names.py openings.tsv
"""

import csv
import io
import sys
from pathlib import Path

import chess.pgn

from tiltclock._board import opening_names

if __name__ == "__main__":
    with Path(sys.argv[1]).open(encoding="utf-8") as source:
        rows = list(csv.DictReader(source, delimiter="\t"))
    by_position = {chess.pgn.read_game(io.StringIO(row["pgn"])).end().board().epd(): row["name"] for row in rows}
    text = "".join(f"{epd}\t{name}\n" for epd, name in by_position.items())
    Path(opening_names.__file__).with_name(opening_names.NAMES_FILE).write_text(text, encoding="utf-8")
