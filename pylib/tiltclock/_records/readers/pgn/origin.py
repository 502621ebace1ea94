"""Where a PGN game was played, and whether it was rated."""

import re
from collections.abc import Mapping

from tiltclock._records.readers import chesscom, lichess

# A study, a broadcast and a tournament database's "chess.com INT" name a site, but hold no account's games.
_SITES = {
    "lichess": re.compile(r"(?:https?://)?(?:www\.)?lichess\.org/?", re.IGNORECASE),
    "chesscom": re.compile(r"(?:https?://)?(?:www\.)?chess\.com(?!.*\b(?:INT|events?)\b)\b.*", re.IGNORECASE),
}
_UNRATED_EVENT = re.compile(
    r"\b(?:un-?rated|casual)\b.*\b(?:game|match)\b|^(?:un-?rated|casual)$"
    r"|\bcomputer (?:chess )?game\b|\bvs\.? (?:bot|coach|computer)\b"
)


def origin(tags: Mapping[str, str]) -> tuple[str, str | None]:
    """The site, and the game's address there."""
    place = tags.get("Site", "")
    if url := lichess.game_url(place):
        return "lichess", url
    if url := chesscom.game_url(tags.get("Link", "")) or chesscom.game_url(place):
        return "chesscom", url
    return next((site for site, name in _SITES.items() if name.fullmatch(place)), "other"), None


def says_rated(tags: Mapping[str, str]) -> bool | None:
    """None where no tag says."""
    if chesscom.is_bot_game(tags.get("Link", "")) or chesscom.is_bot_game(tags.get("Site", "")):
        return False
    event = tags.get("Event", "").lower()
    if "WhiteRatingDiff" in tags or "BlackRatingDiff" in tags or event.startswith("rated "):
        return True
    denied = tags.get("Rated", "").lower() in ("false", "no", "0")
    against_a_program = any(
        tags.get(f"{colour}Type") == "program" or tags.get(colour, "").startswith("lichess AI level")
        for colour in ("White", "Black")
    )
    return False if denied or against_a_program or _UNRATED_EVENT.search(event) else None
