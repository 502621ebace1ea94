"""The few warnings that go into an export with no room for all of the report's notes."""

from tiltclock._games.history import History
from tiltclock._sections.verdict.section import VerdictReport
from tiltclock._text.numbers import count


def caveats(history: History, verdict: VerdictReport) -> list[str]:
    return [*incomplete(history), *about_method(verdict)]


def incomplete(history: History) -> list[str]:
    files = [f"{count(len(history.problems), 'file')} could not be used in full."] if history.problems else []
    return [*history.missing, *files]


def about_method(verdict: VerdictReport) -> list[str]:
    if verdict.method_note:
        return [verdict.method_note]
    return ["These are raw scores, which stronger opponents can fool."] if verdict.method == "plain" else []
