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
            "tests/support/pig/pig.py",
            "docs/examples/liars_dice/liars_dice",
            "docs/examples/server.py",
        ],
        ["pyright", "--project", "tests/typing", "--pythonpath", sys.executable],
    ],
    ids=["mypy", "pyright"],
)
def test_a_users_checker_agrees(command):
    run = subprocess.run(
        [sys.executable, "-m", *command], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.release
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
    assert {("_reducer", "Dance"), ("_legality", "Dozing"), ("phrases", "Dozing")} <= set(unhandled)


@pytest.mark.slow
def test_the_scoreboard_of_the_docs_is_typed_as_it_is_printed(tmp_path):
    blocks = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/testing.md").read_text("utf-8"))
    (source,) = [block for block in blocks if "class Scoreboard" in block]
    (tmp_path / "scoreboard.py").write_text(source, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", tmp_path / "scoreboard.py"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr


# For each kind of extra, a parameter is dropped or given another type.
WRONG_SIGNATURES = {
    "rulebook/ukai/_present/words.py": ("View, at_table: bool)", "View)"),
    "rulebook/ukai/_teach/teaching.py": ("def lesson(self, config: Config", "def lesson(self, *, config: Config"),
    "rulebook/fish_or_cut_bait/_play/bots.py": ("def paced(self, config: Config)", "def paced(self, config: Config, n: int)"),
    "rulebook/fish_or_cut_bait/_present/scene.py": ("def picks(self, move: Action,", "def picks(self, move: Roll,"),
    "liars_dice/encoding.py": ("score_bound(self, config: Config)", "score_bound(self)"),
    "liars_dice/__init__.py": ("def start(self, config: Config)", "def start(self, config: int)"),
}  # fmt: skip


@pytest.mark.release
def test_a_wrong_signature_in_any_kind_of_extra_turns_mypy_red(tmp_path):
    shutil.copytree(ROOT / "rulebook", tmp_path / "rulebook")
    shutil.copytree(
        ROOT / "docs" / "examples" / "liars_dice" / "liars_dice", tmp_path / "liars_dice"
    )
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, (right, wrong) in WRONG_SIGNATURES.items():
        source = (tmp_path / name).read_text("utf-8")
        assert source.count(right) == 1
        (tmp_path / name).write_text(source.replace(right, wrong), "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "rulebook", "liars_dice"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    clashes = re.findall(r"(?m)^(\S+):\d+: error: .*(?:base class|supertype)", run.stdout)
    assert set(clashes) == set(WRONG_SIGNATURES)
