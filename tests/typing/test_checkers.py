import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from docs._ext.trace import ROOT
from rulebook._load_extras import KINDS


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        [
            "mypy",
            "--strict",
            "tests/typing/usage.py",
            "tests/support/pig/pig.py",
            "docs/examples/kuhn",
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
    assert {("_reducer", "Dance"), ("_legality", "Dozing"), ("words", "Dozing")} <= set(unhandled)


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
    "rulebook/ukai/_extras/words.py": ("View, at_table: bool)", "View)"),
    "rulebook/ukai/_extras/reveal.py": ("state: State, draw: Draw | None)", "state: State, draw: Draw)"),
    "rulebook/ukai/_extras/prompts.py": ("config: ukai.Config, voice", "config: ukai.Config, more: int, voice"),
    "rulebook/ukai/_extras/teaching.py": ("def lesson(config: Config", "def lesson(*, config: Config"),
    "rulebook/fish_or_cut_bait/_extras/bots.py": ("def paced(config: Config)", "def paced(config: Config, n: int)"),
    "rulebook/fish_or_cut_bait/_extras/encoding.py": ("longest_game(config: Config) -> int", "longest_game(config: Config) -> float"),
    "rulebook/ukai/_extras/picture.py": ("def text(view: View, voice: Voice", "def text(voice: Voice, view: View"),
    "rulebook/fish_or_cut_bait/_extras/scene.py": ("def picks(move: Action,", "def picks(move: Roll,"),
    "rulebook/fish_or_cut_bait/_extras/positions.py": ("given: Position)", "given: Position, n: int)"),
    "rulebook/fish_or_cut_bait/_extras/cases.py": ("state: State, rng: Random)", "state: State)"),
    "kuhn/kuhn_extras/encoding.py": ("score_bound(self, config: Config)", "score_bound(self)"),
    "kuhn/kuhn_extras/picture.py": ("voice: Voice) -> str", "voice: Voice) -> object"),
}  # fmt: skip


@pytest.mark.release
def test_a_wrong_signature_in_any_kind_of_extra_turns_mypy_red(tmp_path):
    shutil.copytree(ROOT / "rulebook", tmp_path / "rulebook")
    shutil.copytree(ROOT / "docs" / "examples" / "kuhn", tmp_path / "kuhn")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    assert {Path(name).stem for name in WRONG_SIGNATURES} == set(KINDS)
    for name, (right, wrong) in WRONG_SIGNATURES.items():
        source = (tmp_path / name).read_text("utf-8")
        assert source.count(right) == 1
        (tmp_path / name).write_text(source.replace(right, wrong), "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "rulebook", "kuhn"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    clashes = re.findall(r"(?m)^(\S+):\d+: error: .*(?:base class|supertype)", run.stdout)
    assert set(clashes) == set(WRONG_SIGNATURES)
