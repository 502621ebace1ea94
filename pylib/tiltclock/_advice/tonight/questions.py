"""What to ask the player about an entry that can be read in two ways."""

from dataclasses import dataclass

from tiltclock._advice.tonight.entries import Entry, Reply
from tiltclock._games.examples import rival_of
from tiltclock._games.table import Games

_RESULTS = {1.0: "win", 0.5: "draw", 0.0: "loss"}


@dataclass(frozen=True, slots=True)
class EntryAnswer:
    label: str
    entry: str  # takes the place of the one that was asked about


@dataclass(frozen=True, slots=True)
class EntryQuestion:
    entry: str
    text: str
    answers: list[EntryAnswer]


def same_game(entry: Entry, twin: Games) -> EntryQuestion:
    listed = f"{_RESULTS[twin.score[0]]} against {rival_of(twin.record[0], twin.white[0])}"
    another = entry._replace(known_s=max(entry.known_s, int(twin.end_s[0])))
    return EntryQuestion(
        entry.code,
        f"Is this the game that is already listed, your {listed}?",
        [
            EntryAnswer("Same game", entry.with_reply(Reply.LISTED).code),
            EntryAnswer("Another game", another.with_reply(Reply.ANOTHER_GAME).code),
        ],
    )


def same_session(entry: Entry) -> EntryQuestion:
    return EntryQuestion(
        entry.code,
        "Did this game begin within an hour of the one before?",
        [
            EntryAnswer("Yes, same session", entry.with_reply(Reply.SAME_SESSION).code),
            EntryAnswer("No, new session", entry.with_reply(Reply.NEW_SESSION).code),
        ],
    )
