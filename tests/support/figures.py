"""The calibration's figures. docs/calibration.json is their one source, for docs/methods.md and "How this works"."""

import json
import re

from support.histories import ROOT

FIGURES, METHODS = ROOT / "docs" / "calibration.json", ROOT / "docs" / "methods.md"


def record(changed):
    figures = json.loads(json.dumps(json.loads(FIGURES.read_text()) | changed))
    FIGURES.write_text(json.dumps(figures, indent=1, ensure_ascii=False) + "\n")
    METHODS.write_text(methods_with(figures))


def methods_with(figures):
    """docs/methods.md, with each block between `<!-- name -->` and `<!-- end -->` written from the figures."""
    blocks = {"patterns": _patterns(figures), "no pattern": _no_pattern(figures), "schedules": _schedules(figures)}
    blocks |= {"estimates": _estimates(figures)}
    text = METHODS.read_text()
    for name, block in blocks.items():
        text, found = re.subn(rf"(?s)(<!-- {name} -->\n).*?(<!-- end -->)", rf"\g<1>\n{block}\n\n\g<2>", text)
        assert found == 1, name
    return text


def _patterns(figures):
    columns = ["Plain", "Adjusted", "Adjusted, in the right view", "Findings", "Covered", "Naive", "Median width"]
    rows = [
        [
            *(name, f"{int(games):,}", *(f"{cell[key]:.1%}" for key in ("plain", "adjusted", "right_view"))),
            *(
                f"{cell['findings']:,}",
                f"{cell['covered']:.1%}",
                f"{cell['naive']:.1%}",
                f"{100 * cell['width']:.1f} pp",
            ),
        ]
        for name, by_size in figures["patterns"].items()
        for games, cell in by_size.items()
    ]
    plain = figures["plain"]
    return _table(["Player", "Games", *columns], rows) + (
        f"\n\nWith 8 pp from game 5, the plain method's rules find {plain['rules']:.1%}, and testing each game of a "
        f"session by itself would find {plain['single_games']:.1%}."
    )


def _no_pattern(figures):
    rows = [[name, *map(_both, cells.values())] for name, cells in figures["no_pattern"].items()]
    return _table(["Player", "Usual size", "200", "500", "20,000"], rows) + (
        f"\n\nUnwidened, the plain method would give {figures['plain']['unwidened']:.1%} of flat players a verdict."
    )


def _schedules(figures):
    schedules = figures["schedules"]
    rows = [[name, f"{row['games']:,}", *map(_both, row["players"].values())] for name, row in schedules.items()]
    return _table(["Schedule", "Games", *next(iter(schedules.values()))["players"]], rows)


def _estimates(figures):
    def cell(found):
        errors = " / ".join(f"{100 * found[key]:.2f}" for key in ("estimate", "guess", "raw"))
        return f"{found['covered']:.1%}; {errors}"

    rows = [
        [name, f"`{view}`", *map(cell, cells.values())]
        for name, views in figures["estimates"].items()
        for view, cells in views.items()
    ]
    large = [
        [name, f"{100 * found['median']:.1f} pp", f"{found['seven_or_more']:.0%}"]
        for name, found in figures["large_drops"].items()
    ]
    by_spread = _table(["Spread", "View", "150 games", "600", "3,000"], rows)
    return f"{by_spread}\n\n{_table(['10 pp worse, in 6,000 games', 'Median estimate', 'Put at 7 or more'], large)}"


def _both(cell):
    return f"{cell['plain']:.1%} / {cell['adjusted']:.1%}"


def _table(columns, rows):
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [columns, ["---"] * len(columns), *rows])
