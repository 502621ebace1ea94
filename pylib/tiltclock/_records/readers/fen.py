"""What a game's starting position says about it."""

import re

_USUAL = re.compile(r"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR(?: +w(?: +(?:KQkq|HAha|AHah)\b.*)?)?")
_SHUFFLED = re.compile(r"([rnbqk]{8})/pppppppp/8/8/8/8/PPPPPPPP/([RNBQK]{8}) +w +[A-Za-z]")
_CASTLING_BY_FILE = re.compile(r"\S+ +[wb] +[KQkq]*[B-Gb-g]|\S+ +[wb] +[AHah]+[B-Gb-g]")


def unusual_start(fen: str) -> str:
    """The position for `MoveText.fen`: "" for the usual one, even where it is spelt out."""
    return "" if _USUAL.fullmatch(fen) else fen


def is_chess960(fen: str) -> bool:
    """Whether the sides may castle from other squares than the usual ones."""
    ranks = _SHUFFLED.match(fen)
    shuffled = ranks and ranks[1] == ranks[2].lower() != "rnbqkbnr" and sorted(ranks[1]) == sorted("rnbqkbnr")
    return bool(shuffled or _CASTLING_BY_FILE.match(fen))
