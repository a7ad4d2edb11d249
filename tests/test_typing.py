import subprocess
import sys

import pytest

from docs._ext.trace import ROOT


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        ["mypy", "--strict", "tests/typing/usage.py"],
        # A run of its own, since mypy refuses two modules of one name.
        ["mypy", "--strict", "tests/releases/v0_1_0/usage.py", "tests/releases/v0_1_0/pig/pig.py"],
        ["pyright", "--project", "tests/typing", "--pythonpath", sys.executable],
    ],
    ids=["mypy", "mypy-0.1.0", "pyright"],
)
def test_a_users_checker_agrees(command):
    run = subprocess.run(
        [sys.executable, "-m", *command], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
