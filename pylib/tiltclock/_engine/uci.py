"""A UCI engine on this machine, for the library and the command. It is asked just as the page's workers ask theirs.

`chess.engine` would replay every line that the engine prints, which costs several times as much as a quick search.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread
from time import monotonic

from tiltclock._base.errors import InputError
from tiltclock._base.validation import shortened
from tiltclock._engine.search import Output, Search

PATIENCE_S = 20  # for one answer; a search takes well under a second

Run = Callable[[Sequence[Search]], list[Output]]


@contextmanager
def local_engine(command: Sequence[str]) -> Iterator[Run]:
    """A function that runs searches. Raises InputError if the engine does not start, stops or falls silent."""
    name = shortened(" ".join(command), 200)
    try:
        process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True, errors="replace")
    except (OSError, ValueError) as problem:
        cause = problem.strerror if isinstance(problem, OSError) else problem
        raise InputError(f"The engine {name} could not be started: {cause}.", "engine_missing") from None
    feed, output = process.stdin, process.stdout
    assert feed and output
    lines: SimpleQueue[str | None] = SimpleQueue()

    def listen() -> None:
        with output:
            for line in output:
                lines.put(line)
        lines.put(None)

    def ask(commands: str, last_word: str, failure: str = "stopped answering partway") -> list[str]:
        said: list[str] = []
        deadline = monotonic() + PATIENCE_S
        with suppress(OSError, Empty):
            print(commands, file=feed, flush=True)
            while (left_s := deadline - monotonic()) > 0 and (line := lines.get(timeout=left_s)) is not None:
                if line.startswith(last_word):
                    return said
                said.append(line.strip())
        raise InputError(f"The engine {name} {failure}.", "engine_failed")

    def run(searches: Sequence[Search]) -> list[Output]:
        ask("ucinewgame\nisready", "readyok")
        return [
            ask(f"position fen {each.fen} moves {' '.join(each.moves)}\ngo nodes {each.nodes}", "bestmove")
            for each in searches
        ]

    Thread(target=listen, daemon=True).start()
    try:
        ask("uci", "uciok", "did not answer as a UCI engine does")
        yield run
    finally:
        process.kill()
        with suppress(OSError):  # a dead engine cannot take what was still to be written
            feed.close()
        process.wait()
