"""The state machines notice a wrong rule, even one that the library applies consistently."""

import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from docs._ext.trace import ROOT
from tests.support.wrong_rules import FISH, UKAI, WRONG_RULES, copy_library

pytestmark = pytest.mark.slow

NO_SHRINKING = """
settings.register_profile("unshrunk", settings.get_profile("quick"), phases=[Phase.generate])
settings.load_profile("unshrunk")
"""


def first_failure(folder, package, change=None):
    """Run a game's machines on a copy of the library. Return the first failure, if there is one."""
    copy_library(folder, change)
    skipped = shutil.ignore_patterns("__pycache__", "releases")
    shutil.copytree(ROOT / "tests", folder / "tests", ignore=skipped)
    shutil.copy(ROOT / "pyproject.toml", folder)
    with (folder / "tests" / "conftest.py").open("a") as conftest:
        conftest.write(NO_SHRINKING)
    arguments = ["--exitfirst", "--tb=short", "--junitxml=report.xml"]
    run = subprocess.run(
        [sys.executable, "-m", "pytest", *arguments, f"tests/{package}/test_machine.py"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode in {pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED}, run.stdout
    report = ElementTree.parse(folder / "report.xml")
    assert not report.findall(".//error"), run.stdout
    return report.find(".//failure")


@pytest.mark.parametrize("package", [FISH, UKAI])
def test_the_copy_passes_without_a_fault(tmp_path, package):
    assert first_failure(tmp_path, package) is None


@pytest.mark.parametrize("fault", WRONG_RULES)
def test_the_machine_notices(tmp_path, fault):
    change = WRONG_RULES[fault]
    failure = first_failure(tmp_path, change.package, change)
    assert failure is not None, "the machine passed"
    assert "in check_every_invariant" in failure.text or "the model disagrees" in failure.text


def test_a_failure_prints_the_game_that_was_played(tmp_path):
    report = first_failure(tmp_path, FISH, WRONG_RULES["no Lucky 7 in round 8"]).text
    printed = "\n".join(re.findall(r"(?m)^E   (.*)", report))
    scope = {}
    exec(re.search(r"(?s)from rulebook.*parse_action\(text\)\)", printed)[0], scope)
    state = scope["state"]
    assert state.config.lucky_seven
    assert 7 in [line.boxes[7] for line in state.sheet if len(line.boxes) == 8]
