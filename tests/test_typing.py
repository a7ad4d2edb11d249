import subprocess
import sys

import pytest

from docs._ext.trace import ROOT


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        ["mypy", "--strict", "tests/typing/usage.py", "docs/examples/pig/pig.py"],
        ["pyright", "--project", "tests/typing", "--pythonpath", sys.executable],
    ],
    ids=lambda command: command[0],
)
def test_a_users_checker_agrees(command):
    run = subprocess.run(
        [sys.executable, "-m", *command], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
