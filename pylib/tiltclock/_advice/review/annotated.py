"""A reviewed game in the form that the analysis board and annotated PGN both take."""

from collections.abc import Sequence
from datetime import UTC, datetime

from tiltclock._advice.analysis.lines import score_of
from tiltclock._advice.analysis.pgn import AnnotatedMove
from tiltclock._advice.review.clocks import GameClocks
from tiltclock._advice.review.comments import MoveComment
from tiltclock._advice.review.opened import OpenedGame
from tiltclock._records.record import Record
from tiltclock._review.review import GameReview

RESULT_TAGS = {1.0: "1-0", 0.5: "1/2-1/2", 0.0: "0-1"}


def main_line(
    opened: OpenedGame, clocks: GameClocks, review: GameReview | None, comments: Sequence[MoveComment | None]
) -> list[AnnotatedMove]:
    line = [
        AnnotatedMove(uci=move.uci(), clock_s=clocks.left_s[ply + 1][ply % 2]) for ply, move in enumerate(opened.moves)
    ]
    for ply, (move, comment) in enumerate(zip(line, comments, strict=True)):
        if review:
            move["mark"], move["score"] = review.marks[ply], score_of(review.centipawns[ply + 1])
        if comment and move["mark"] != "book":
            move["comment"] = f"{comment.text} {comment.better_text}".strip()
            move["better"] = [frame.last_move for frame in comment.better if frame.last_move]
    return line


def tags_of(record: Record, local_s: float) -> dict[str, str]:
    """For a game of a history, whose own tags are not kept."""
    tags = {
        "Event": f"{record.white.name or '?'} – {record.black.name or '?'}",
        "Site": record.url,
        "Date": f"{datetime.fromtimestamp(local_s, UTC):%Y.%m.%d}",
        "White": record.white.name,
        "Black": record.black.name,
        "Result": RESULT_TAGS[record.white_score],
        "WhiteElo": record.white.rating,
        "BlackElo": record.black.rating,
        "TimeControl": record.base_s and f"{record.base_s}+{record.increment_s}",
    }
    return {name: str(value) for name, value in tags.items() if value}
