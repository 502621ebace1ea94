"""UCI as text: the commands for a search, and what its output means. The page and the library both use it."""

import re
from collections.abc import Iterator, Sequence

from tiltclock._base.errors import InputError
from tiltclock._engine.search import LINE_PLIES, MATE_CP, MATE_PLIES, Evaluation, Search, SearchResult

_INFO = re.compile(
    r"^info (?=.*?\bscore (cp|mate) ([+-]?\d{1,9})( \w+bound)?).*?\bpv((?: +[a-h][1-8][a-h][1-8][qrbn]?\b)+)"
)
_DEPTH, _MULTIPV = (re.compile(rf"\b{name} (\d{{1,9}})") for name in ("depth", "multipv"))

Output = Sequence[str]  # the `info` lines of one search


def commands_for(searches: Sequence[Search]) -> list[list[str]]:
    """For each search of a batch. The first sets every option, because `ucinewgame` resets none."""
    commands = []
    last: dict[str, str] = {}
    for search in searches:
        options = {"MultiPV": str(search.lines), "UCI_Chess960": str(search.chess960).lower()}
        changes = [f"setoption name {name} value {to}" for name, to in options.items() if last.get(name) != to]
        moves = ["moves", *search.moves] if search.moves else []
        only = ["searchmoves", *search.root_moves] if search.root_moves else []
        position, go = ["position fen", search.fen, *moves], [f"go nodes {search.nodes}", *only]
        commands.append([*changes, " ".join(position), " ".join(go)])
        last = options
    return commands


def read_output(search: Search, output: Output) -> SearchResult:
    """The last finished iteration that has every line. Failing that, the one with most lines, finished if possible."""
    others = []
    for infos in _iterations(output):
        if len(infos) >= search.lines and _is_finished(infos):
            return _result(search, infos)
        others.append(infos)
    if not others:
        raise InputError("The engine gave no evaluation for a position.", "engine_failed")
    return _result(search, max(others, key=lambda infos: (len(infos), _is_finished(infos))))


def _iterations(output: Output) -> Iterator[list[re.Match[str]]]:
    """Newest first, each with its best line first."""
    infos = []
    for info in filter(None, map(_INFO.search, reversed(output))):
        infos.append(info)
        if _number(_MULTIPV, info) <= 1:
            yield infos[::-1]
            infos = []


def _is_finished(infos: list[re.Match[str]]) -> bool:
    """One that is cut short has a bound for a score, or lines left over from the depth before."""
    return not any(info[3] for info in infos) and _number(_DEPTH, infos[0]) == _number(_DEPTH, infos[-1])


def _number(field: re.Pattern[str], info: re.Match[str]) -> int:
    found = field.search(info.string)
    return int(found[1]) if found else 0


def _result(search: Search, infos: list[re.Match[str]]) -> SearchResult:
    return SearchResult([_evaluation(search, info) for info in infos[: search.lines]], _number(_DEPTH, infos[0]))


def _evaluation(search: Search, info: re.Match[str]) -> Evaluation:
    value = int(info[2])
    if info[1] == "mate":
        value = (MATE_CP if value > 0 else -MATE_CP) - value
    line = info[4].split()[: MATE_PLIES if info[1] == "mate" else LINE_PLIES]
    return Evaluation(value if search.turn else -value, search.nodes, " ".join(line))
