import re
import shutil
import subprocess
import sys

import pytest

from docs._ext.trace import ROOT


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        [
            "mypy",
            "--strict",
            "tests/typing/usage.py",
            "docs/examples/kuhn",
            "docs/examples/server.py",
        ],
        # A run of its own, since mypy refuses two modules of one name.
        ["mypy", "--strict", "tests/releases/v0_1_0/usage.py", "tests/releases/v0_1_0/pig/pig.py"],
        ["mypy", "--strict", "tests/releases/v0_2_0/usage.py", "tests/releases/v0_2_0/kuhn.py"],
        ["pyright", "--project", "tests/typing", "--pythonpath", sys.executable],
    ],
    ids=["mypy", "mypy-0.1.0", "mypy-0.2.0", "pyright"],
)
def test_a_users_checker_agrees(command):
    run = subprocess.run(
        [sys.executable, "-m", *command], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.slow
@pytest.mark.parametrize("game", ["fish_or_cut_bait", "ukai"])
def test_an_unhandled_action_or_phase_turns_mypy_red(game, tmp_path):
    shutil.copytree(ROOT / "rulebook", tmp_path / "rulebook")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for file, union, new in (("_actions.py", "Move", "Dance"), ("_state.py", "Phase", "Dozing")):
        path = tmp_path / "rulebook" / game / file
        member = f"@final\n@attrs.frozen\nclass {new}: ...\n\\g<0>{new} | "
        path.write_text(
            re.sub(rf"{union}: TypeAlias = \(?", member, path.read_text("utf-8")), "utf-8"
        )
    command = [sys.executable, "-m", "mypy", "--strict", "rulebook"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    unhandled = re.findall(r'(\w+)\.py:\d+: error: .*"assert_never" .* type "(\w+)"', run.stdout)
    assert run.returncode == 1
    assert {("_reducer", "Dance"), ("_legality", "Dozing"), ("words", "Dozing")} <= set(unhandled)
