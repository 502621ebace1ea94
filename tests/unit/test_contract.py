"""The shell's types, as they are generated from the operations."""

import runpy
from dataclasses import dataclass, make_dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import pytest

from tiltclock._base.jobs import Job
from tiltclock._worker.registry import every_operation

GENERATOR = runpy.run_path(str(Path(__file__).parents[2] / "web" / "build" / "contract.py"))


class Pair(NamedTuple):
    cp: int
    line: str


@dataclass
class Reply:
    kind: Literal["a", "b"]
    pairs: list[Pair | None]
    by_name: dict[str, tuple[float, bool]]


def test_the_committed_types_have_not_drifted():
    assert GENERATOR["TARGET"].read_text() == GENERATOR["Contract"]().text(every_operation()), "run build.py contract"


def test_a_signature_becomes_the_json_that_crosses():
    def ask(workspace, name: str, data: bytes, keep: tuple[str, ...] = ()) -> Job[Reply | None]: ...

    text = GENERATOR["Contract"]().text({"group.ask": ask})
    assert '"group.ask": { args: { name: string; keep?: string[] }; result: Reply | null };' in text
    assert '  kind: "a" | "b";\n  pairs: ([cp: number, line: string] | null)[];\n' in text
    assert "  by_name: Record<string, [number, boolean]>;\n" in text


def test_a_type_that_cannot_cross_or_a_shared_name_is_refused():
    def opaque(workspace) -> set[int]: ...

    def twice(workspace, first: Reply) -> make_dataclass("Reply", []): ...

    for operation, cause in ((opaque, "cannot cross"), (twice, "both have a Reply")):
        with pytest.raises(TypeError, match=cause):
            GENERATOR["Contract"]().text({"group.ask": operation})
