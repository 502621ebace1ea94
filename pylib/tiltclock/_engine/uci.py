"""A UCI engine on this machine, for the library and the command. It is asked just as the page's workers ask theirs.

`chess.engine` would replay every line that the engine prints, which costs several times as much as a quick search.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread
from typing import IO

from tiltclock._base.errors import InputError
from tiltclock._base.validation import shortened
from tiltclock._engine.protocol import Output, commands_for
from tiltclock._engine.queue import Engine
from tiltclock._engine.search import Search

PATIENCE_S = 20  # for one answer; a search takes well under a second
MAX_LINE, MAX_OUTPUT = 10_000, 2_000_000  # characters, as in web/src/data/engine/uci.ts
_REFUSAL = "info string CRITICAL ERROR"  # no `bestmove` follows


@contextmanager
def local_engine(command: Sequence[str]) -> Iterator[Engine]:
    """Raises InputError if the engine does not start, stops, falls silent, floods or refuses a position."""
    name = shortened(" ".join(command), 200)
    try:
        process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True, errors="replace")
    except (OSError, ValueError) as problem:
        cause = problem.strerror if isinstance(problem, OSError) else problem
        raise InputError(f"The engine {name} could not be started: {cause}.", "engine_missing") from None
    feed, output = process.stdin, process.stdout
    assert feed and output
    questions: SimpleQueue[tuple[list[str], str] | None] = SimpleQueue()
    answers: SimpleQueue[list[str] | str] = SimpleQueue()

    def converse() -> None:
        """In a thread, since a pipe has no time limit. Nothing is read between questions, so nothing piles up."""
        with output:
            for commands, last_word in iter(questions.get, None):
                with suppress(OSError, ValueError):  # the engine has gone, and reading will say so
                    print(*commands, sep="\n", file=feed, flush=True)
                answers.put(_read_until(last_word, output))

    def ask(commands: list[str], last_word: str, silence: str = "stopped answering partway") -> list[str]:
        questions.put((commands, last_word))
        try:
            answer = answers.get(timeout=PATIENCE_S)
        except Empty:
            answer = ""
        if isinstance(answer, str):
            raise InputError(f"The engine {name} {answer or silence}.", "engine_failed")
        return answer

    def run(searches: Sequence[Search]) -> list[Output]:
        ask(["ucinewgame", "isready"], "readyok")
        return [ask(commands, "bestmove") for commands in commands_for(searches)]

    Thread(target=converse, daemon=True).start()
    try:
        ask(["uci"], "uciok", "did not answer as a UCI engine does")
        yield run
    finally:
        questions.put(None)
        process.kill()
        with suppress(OSError):  # a dead engine cannot take what was still to be written
            feed.close()
        process.wait()


def _read_until(last_word: str, output: IO[str]) -> list[str] | str:
    """The lines before that word, or else what the engine did wrong, which is empty if it just ended."""
    lines: list[str] = []
    size = 0
    while line := output.readline(MAX_LINE + 1):
        size += len(line)
        if len(line.removesuffix("\n")) > MAX_LINE:
            return f"printed a line of more than {MAX_LINE:,} characters"
        if size > MAX_OUTPUT:
            return f"printed more than {MAX_OUTPUT:,} characters for one search"
        if line.startswith(_REFUSAL):
            return f"refused a position: {shortened(line.rpartition('Reason: ')[2].strip(), 200).rstrip('.')}"
        if line.startswith(last_word):
            return lines
        if " pv " in line:
            lines.append(line.strip())
    return ""
