"""The registry of sections: choosing fields, doing work once, and picking up a new view."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tiltclock
from support.games import history_of, simulated
from tiltclock._base.jobs import finish
from tiltclock._games.filters import Filters
from tiltclock._report.analysis import Analysis, section
from tiltclock._sections.slump import section as slump
from tiltclock._worker.ops import export, news, stop
from tiltclock._worker.workspace import Workspace

PACKAGE = Path(tiltclock.__file__).parent
NEW_VIEW = """
import numpy as np
from tiltclock._games.view import Comparison, View

VIEW = View(
    name="night", order=5, limit_part="night", title="Night", topic="at night", labels=("Day", "Night"),
    ticks=("Day", "Night"), comparisons=(Comparison(1, "Night", "at night", "by day", now="It is night."),),
    group_of=lambda selection: (selection.local_s % 86400 < 4 * 3600).astype(np.intp),
)
"""
USE_IT = """
import json
from support.games import history_of, simulated
from tiltclock._games.filters import Filters
from tiltclock._report.analysis import Analysis
from tiltclock._report.report import Report
from tiltclock._worker.ops import tonight
from tiltclock._worker.workspace import Workspace

workspace = Workspace()
workspace.analysis = Analysis(history_of(simulated(night_drop=0.25)), Filters())
midnight = 2_000_000_000 // 86400 * 86400
night, day = (tonight.status(workspace, midnight + 3600 * hour, "") for hour in (1, 12))
view = Report(workspace.analysis).to_dict(["views"])["views"]["night"]
own = tonight.status(workspace, midnight, "night:1")
print(json.dumps([view["note"], night.rule.code, night.reason, day.state, own.reason]))
"""


def python(code, *path):
    command = [sys.executable, "-c", f"import sys; sys.path[:0] = {list(map(str, path))}\n{code}"]
    return json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


@pytest.fixture(scope="module")
def history():
    return history_of(simulated(games=200))


def test_each_field_alone_is_that_of_the_whole_report(history):
    whole = tiltclock.analyse(history).to_dict()
    for name, value in whole.items():
        assert tiltclock.analyse(history).to_dict(fields=[name]) == {name: value}
    assert tiltclock.analyse(history).to_dict(fields="games") == {"games": 200}
    assert tiltclock.analyse(history).to_dict(fields=[]) == {}


def test_an_unknown_field_names_the_choices(history):
    with pytest.raises(ValueError, match=r"Unknown field 'verdikt': use .*verdict"):
        tiltclock.analyse(history).to_dict(fields=["games", "verdikt"])


def test_changing_a_result_does_not_change_the_next(history):
    report = tiltclock.analyse(history)
    report.to_dict(["notes"])["notes"].append("mine")
    assert report.to_dict(["notes"]) == {"notes": []}


def test_a_verdict_loads_no_other_section_and_no_chess():
    code = """
import json, tiltclock
from support.games import history_of, simulated
tiltclock.analyse(history_of(simulated(games=200))).to_dict(fields=["verdict", "views"])
print(json.dumps(list(sys.modules)))
"""
    loaded = python(code, PACKAGE.parent, Path(__file__).parents[1])
    used = {name.split(".")[2] for name in loaded if name.startswith("tiltclock._sections.")}
    assert used == {"overview", "verdict", "calculator"}  # the last for `study_score`
    assert "chess" not in loaded


def test_the_page_and_the_exports_share_one_working_of_a_section(history, monkeypatch):
    runs, real = [], slump.slump
    monkeypatch.setattr(slump, "slump", lambda selection: runs.append(1) or real(selection))
    workspace = Workspace()
    workspace.analysis = Analysis(history, Filters())
    for operation in (news.habit, stop.slump, export.tables):
        finish(operation(workspace))
    assert len(runs) == 1


def test_two_callers_share_a_job_and_a_failure_is_not_remembered(history):
    steps = []

    @section
    def counted(analysis):
        for step in range(3):
            steps.append(step)
            if len(steps) == 1:
                raise OSError
            yield step / 3
        return "done"

    analysis = Analysis(history, Filters())
    with pytest.raises(OSError):
        finish(counted(analysis))
    dropped, waiting = counted(analysis), counted(analysis)
    assert [next(dropped), next(waiting)] == [0, 1 / 3]
    dropped.close()
    assert (finish(counted(analysis)), finish(waiting), steps) == ("done", "done", [0, 0, 1, 2])


def test_a_new_view_is_one_file_that_tonight_and_the_notes_pick_up(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "tiltclock")
    (tmp_path / "tiltclock/_games/views/night.py").write_text(NEW_VIEW)
    note, code, reason, by_day, own_reason = python(USE_IT, tmp_path, Path(__file__).parents[1])
    assert "1.00% of players, or 5% across the 5 views" in note
    assert (code.split(",")[-2:], by_day, own_reason) == (["block:0", "night:1"], "within", "It is night.")
    assert reason == "It is between 00:00 and 04:00. It is night."
