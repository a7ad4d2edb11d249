import os
import subprocess
import sys
from pathlib import Path

import pytest

from docs._ext.trace import ROOT
from tests.golden_files import assert_current

pytestmark = pytest.mark.slow


def npm(*arguments):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.check_output(
        ["npm", "--silent", *arguments],
        cwd=ROOT / "docs" / "examples" / "typescript",
        env=os.environ | {"PATH": path},
        text=True,
    )


def test_the_types_are_current_and_the_example_plays_a_game():
    npm("ci")
    assert_current(ROOT / "rulebook" / "protocol" / "protocol.d.ts", npm("run", "types"))
    assert npm("start").splitlines()[-1].startswith("Final scores: ")
