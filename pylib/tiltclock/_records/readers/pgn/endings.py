"""How a decisive PGN game ended: by its Termination, which Chess.com translates, or by its closing comment."""

import re
from collections.abc import Mapping

from tiltclock._records.record import STANDARD, Ending

# English, French, Spanish, Portuguese, Italian, German, Dutch, Polish and Russian. The first to match counts.
_TERMINATIONS = {
    Ending.TIME: re.compile(
        r"on time|time ?forfeit|time ?out|out of time|^time$|\b(?:temps|tiempo|tempo|zeit|tijd|czas|времен)"
    ),
    Ending.ABANDONED: re.compile(
        r"abandoned|disconnect|abandonnée|abandonad|abbandonat|verlassen|verlaten|porzuc|покину"
    ),
    Ending.RESIGNATION: re.compile(
        r"resign|(?:par|sur) abandon|gan\w+ por abandono|rendici|desist|abbandono|aufgabe|aufgegeben|opgave|opgeven"
        r"|rezygnac|podda|сда[лчв]"
    ),
    Ending.MATE: re.compile(r"checkmate|échec et mat|jaque mate|xeque.?mate|scacco ?matto|schachmatt|schaakmat"),
}
_WON_IN_THOSE_LANGUAGES = re.compile(r"\b(?:gagn|gan[aóh]|venc|vin[tc][oe]|gew[io]nn|wint|wygr|выигр|побед)")
_NOT_ON_TIME = re.compile(r"\b(?:won|wins) (?:by|with)\b|^(?:normal|rules infraction|adjudication|death|emergency)$")
# A comment may be anyone's prose, so only the set phrases of servers count.
_COMMENTS = {
    Ending.TIME: re.compile(r"(?:forfeits|wins|won|loses|lost) on time"),
    Ending.ABANDONED: re.compile(r"forfeits by disconnection|left the game"),
    Ending.RESIGNATION: re.compile(r"\bresigns\b|(?:wins|won) by resignation"),
    Ending.MATE: re.compile(r"\bcheckmated\b|(?:wins|won) by checkmate"),
}
_ASIDE = re.compile(r"\{[^}]*\}?|\([^)]*\)?")  # a comment or a variation
_SQUARE = re.compile(r"[a-h][1-8]|O-O")


def ending_of(tags: Mapping[str, str], move_text: str, variant: str) -> tuple[Ending, bool]:
    """The ending, and whether the source states it in words that are understood: see `Record.ending_stated`."""
    winner = tags["White" if tags["Result"].startswith("1") else "Black"].lower()
    said = tags.get("Termination", "").lower()
    said = said.removeprefix(f"{winner} ").removesuffix(f" {winner}")  # a name may be any word
    if (ending := _first(_TERMINATIONS, said)) is not None:
        return ending, True
    if (ending := _first(_COMMENTS, _closing_comment(move_text))) is not None:
        return ending, True
    stated = bool(_NOT_ON_TIME.search(said))
    if "#" in move_text and "#" in _ASIDE.sub("", move_text):
        return Ending.MATE, stated or bool(_WON_IN_THOSE_LANGUAGES.search(said))
    resigned = said == "normal" and variant in (STANDARD, "chess960", "fromposition")
    return Ending.RESIGNATION if resigned else Ending.OTHER, stated


def _closing_comment(move_text: str) -> str:
    """The last comment, if no move follows it."""
    before, _, after = move_text.rpartition("}")
    return "" if _SQUARE.search(after) else " ".join(before.rpartition("{")[2].lower().split())


def _first(patterns: Mapping[Ending, re.Pattern[str]], text: str) -> Ending | None:
    return next((ending for ending, words in patterns.items() if words.search(text)), None)
