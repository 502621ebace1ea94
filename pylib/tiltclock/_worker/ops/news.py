"""Summary's cards that need no board. They are apart from `mistakes`, so that they never wait for python-chess."""

from contextlib import suppress

from tiltclock._advice import news as news_section
from tiltclock._advice.highlights import rank
from tiltclock._advice.tonight.commitment import parse_commitment
from tiltclock._advice.tonight.limit import Limit
from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._report import sections
from tiltclock._sections.slump.curve import Curve, curve
from tiltclock._text.shapes import Highlight
from tiltclock._worker.registry import operation
from tiltclock._worker.workspace import Workspace


@operation
def games(workspace: Workspace, seen_s: float | None, now_s: float, limit: str) -> news_section.News | None:
    """`limit` is the player's own, or what they have committed to."""
    rule = None
    with suppress(InputError):  # Tonight says what is wrong with it
        rule = parse_commitment(limit) if limit else None
    return news_section.news(workspace.analysis.selection, seen_s, now_s, rule if isinstance(rule, Limit) else None)


@operation
def rating(workspace: Workspace) -> Curve | None:
    return curve(workspace.analysis.selection)


@operation
def habit(workspace: Workspace) -> Job[Highlight | None]:
    """The habit or the clock that is most worth fixing."""
    offers = rank((yield from sections.early_candidates(workspace.analysis)))
    return next((offer for offer in offers if offer.kind == "fix"), None)
