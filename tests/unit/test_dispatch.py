import json
from itertools import count

import pytest

from tiltclock._worker import dispatch, registry


@pytest.fixture
def ask(monkeypatch):
    def slow(workspace, steps):
        yield from (step / steps for step in range(steps))
        return (steps, float("nan"))

    monkeypatch.setitem(registry._registered, "report.slow", slow)
    monkeypatch.setattr(dispatch, "monotonic", count().__next__)  # every step uses up its time
    dispatcher = dispatch.Dispatcher()
    return lambda **request: json.loads(dispatcher.handle(json.dumps(request)))


def test_a_job_reports_progress_and_then_its_result(ask):
    first = ask(op="report.slow", args={"steps": 2})
    second = ask(job=first["job"])
    assert (first["progress"], second["progress"]) == (0, 0.5)
    assert ask(job=second["job"]) == {"result": [2, None]}


def test_a_dropped_job_is_gone(ask):
    job = ask(op="report.slow", args={"steps": 2})["job"]
    ask(drop=job)
    with pytest.raises(KeyError):
        ask(job=job)


def test_bad_input_is_an_error_reply(ask):
    assert ask(op="report.first_screen", args={"options": {}})["error"]["code"] == "no_games"


@pytest.mark.parametrize("name", ["report._choices", "report.Analysis", "os.system", "report"])
def test_only_a_registered_operation_can_be_called(ask, name):
    with pytest.raises(KeyError):
        ask(op=name, args={})
