"""Requests in, replies out, both as JSON text.

A request is {"op", "args"}, or {"job"} to go on with a job, or {"drop"} to abandon one.
A reply is {"result"}, or {"job", "progress"} when there is more to do, or {"error": {"code", "message"}}.
"""

import json
from itertools import count
from time import monotonic
from types import GeneratorType
from typing import Any

from tiltclock._base.errors import InputError
from tiltclock._base.jobs import Job
from tiltclock._base.jsonable import jsonable
from tiltclock._worker.registry import find
from tiltclock._worker.workspace import Workspace

_STEP_S = 0.04


class Dispatcher:
    def __init__(self) -> None:
        self.workspace = Workspace()
        self._jobs: dict[int, Job[object]] = {}
        self._job_ids = count(1)

    def handle(self, request: str, data: bytes | None = None) -> str:
        try:
            return json.dumps(self._reply(json.loads(request), data))
        except InputError as problem:
            return json.dumps({"error": {"code": problem.code, "message": str(problem)}})

    def _reply(self, request: dict[str, Any], data: bytes | None) -> dict[str, Any]:
        if "drop" in request:
            self._jobs.pop(request["drop"], None)
            return {"result": None}
        if "job" in request:
            return self._step(self._jobs.pop(request["job"]))
        result = find(request["op"])(self.workspace, **request["args"], **({} if data is None else {"data": data}))
        return self._step(result) if isinstance(result, GeneratorType) else {"result": jsonable(result)}

    def _step(self, job: Job[object]) -> dict[str, Any]:
        deadline = monotonic() + _STEP_S
        try:
            progress = next(job)
            while monotonic() < deadline:
                progress = next(job)
        except StopIteration as done:
            return {"result": jsonable(done.value)}
        job_id = next(self._job_ids)
        self._jobs[job_id] = job
        return {"job": job_id, "progress": progress}
