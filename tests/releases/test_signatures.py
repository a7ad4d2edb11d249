"""Every call that a release's wheel accepted is still accepted."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import pytest

import rulebook
from tests.releases.cases import RELEASES, each, stored

pytestmark = [pytest.mark.slow, pytest.mark.unmutated]

FIRST = stored("signatures")["v0_1_0-wheel"]


@cache
def outline(tree, modules):
    """Two versions of a package cannot share a process."""
    command = [sys.executable, RELEASES / "outline.py", *modules]
    found = json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(tree)}))
    assert Path(found["file"]).is_relative_to(tree)
    return found["stubs"]


def breaks(release, tree):
    import griffe

    modules = tuple(release["modules"])
    versions, found = (
        [outline(each, modules) for each in (RELEASES / release["wheel"], tree)],
        set(),
    )
    for module in modules:
        old, new = (griffe.visit(module, Path(module), stubs[module]) for stubs in versions)
        for breakage in griffe.find_breaking_changes(old, new):
            values = (breakage.old_value, breakage.new_value)
            names = [each.name for each in values if isinstance(each, griffe.Parameter)]
            where = breakage.obj.path + (f"({names[0]})" if names else "")
            found.add(f"{where}: {breakage.kind.name}")
    return found


def edited(tree, edits):
    """A copy of the first release, whose text stays put, with these replacements made."""
    with ZipFile(RELEASES / FIRST["wheel"]) as wheel:
        wheel.extractall(tree)
    for file, old, new in edits:
        path = tree / "rulebook" / file
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")
    return tree


@each("signatures")
def test_no_signature_is_broken(case):
    assert sorted(breaks(case, Path(rulebook.__file__).parent.parent)) == []


# fmt: off
BREAKS = {
    "rulebook.render.svg: OBJECT_REMOVED":
        ("render/__init__.py", '["svg", "text"]', '["text"]'),
    "rulebook.Match.play(at_ms): PARAMETER_REMOVED":
        ("_match/match.py", "*, at_ms: int | None", "*, now_ms: int | None"),
    "rulebook.bots.make(pace_ms): PARAMETER_CHANGED_DEFAULT":
        ("bots/_make.py", "= 3000", "= 2000"),
    "rulebook.ukai.Config.__init__(torches): PARAMETER_CHANGED_DEFAULT":
        ("ukai/_config.py", "default=8", "default=9"),
    "rulebook.Report.games: OBJECT_REMOVED":
        ("_simulation/report.py", "    games: int\n", ""),
    "rulebook.ScoreItem.__init__(points): PARAMETER_MOVED":
        ("_kernel/result.py", "label: str\n    points: int", "points: int\n    label: str"),
    "rulebook.ukai.BonusGoesTo.HOLDER: OBJECT_REMOVED":
        ("ukai/_config.py", '    HOLDER = "holder"\n', ""),
    "rulebook.Basis.RULING(value): PARAMETER_CHANGED_DEFAULT":
        ("_kernel/rule.py", '"ruling"', '"decided"'),
    "rulebook.Game.must_implement(hint): PARAMETER_ADDED_REQUIRED":
        ("_kernel/game.py", "    def seats(", "    def hint(self): ...\n    def seats("),
    "rulebook.Config.must_implement(title): PARAMETER_ADDED_REQUIRED":
        ("_kernel/game.py", "    def replace(",
            "    @abstractmethod\n    def title(self): ...\n    def replace("),
    "rulebook.NotationError.is_a_RulebookError: OBJECT_REMOVED":
        ("_kernel/errors.py", "NotationError(RulebookError)", "NotationError(Exception)"),
}
# The copy has to run, so its own configs get the new abstract method.
TITLES = [
    (f"{game}/_config.py", "    @property\n", "    title = None\n    @property\n")
    for game in ("fish_or_cut_bait", "ukai")
]
HARMLESS = [
    ("bots/_make.py", "def make(", "PACE_MS = 3000\ndef make("),
    ("bots/_make.py", "pace_ms: int = 3000", "pace_ms: int = PACE_MS, depth: int = 1"),
    ("_kernel/result.py", "class ScoreItem:",
        "class _Labelled:\n    label: str\n@attrs.frozen\nclass ScoreItem(_Labelled):"),
    ("_kernel/result.py", "    label: str\n    points: int", "    points: int"),
    ("_kernel/errors.py", "DecodeError(RulebookError)", "DecodeError(RulebookError, ValueError)"),
    ("_kernel/game.py", "def turn(self, state: S, /)", "def turn(self, position: S, /)"),
    ("ukai/__init__.py", "._first_player", "._moved"),
]
# fmt: on


def test_planted_breaks_are_reported(tmp_path):
    assert breaks(FIRST, edited(tmp_path, [*BREAKS.values(), *TITLES])) >= set(BREAKS)


def test_a_refactoring_is_no_break(tmp_path):
    ukai = edited(tmp_path, HARMLESS) / "rulebook" / "ukai"
    (ukai / "_first_player.py").rename(ukai / "_moved.py")
    assert breaks(FIRST, tmp_path) == set()
