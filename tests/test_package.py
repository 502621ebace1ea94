"""The package as others install it."""

import json
import os
import subprocess
import sys

import pytest

from support.games import chesscom_months, daily_sessions
from support.histories import ROOT


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_command_works_outside_the_checkout(source, tmp_path):
    if source == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        (requirement,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        requirement = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("not a git checkout")
    target = tmp_path / "installed"
    pip("install", "--no-deps", "--target", target, requirement)
    (month,) = chesscom_months(daily_sessions(["WLW", "DW"])).values()
    (tmp_path / "month.json").write_bytes(month)

    def tiltclock(*arguments):
        environment = os.environ | {"PYTHONPATH": str(target)}
        command = [target / "bin" / "tiltclock", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)

    report = json.loads(tiltclock("month.json", "--json", "--timezone", "Asia/Tokyo").stdout)
    assert (report["games"], report["sessions"], report["baseline"]) == (5, 2, 0.7)
    refused = tiltclock("absent.json")
    assert (refused.returncode, refused.stdout, len(refused.stderr.splitlines())) == (2, "", 1)
