"""The state machines notice a wrong rule, even one that the library applies consistently."""

import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from docs._ext.trace import ROOT

pytestmark = pytest.mark.slow

FISH, UKAI = "fish_or_cut_bait", "ukai"

# Each is planted where `legal_moves`, `check` and `validate` all read it, so they still agree.
# fmt: off
FAULTS = {
    # These allow too much, or get a consequence wrong.
    "a boat may sail to any column": (UKAI, "_reach", "- column) <= 1", "- column) <= 4"),
    "closed is ignored": (UKAI, "_reach", "state.config.emptied_spaces is _OPEN", "True"),
    "peek_costs_turn is ignored": (UKAI, "_reducer", "draft.config.peek_costs_turn", "False"),
    "holder is ignored": (UKAI, "_scoring", "= state.hands[seat]", "= state.flipped[seat]"),
    "a theft ignores copies": (UKAI, "_chance", "in state.hands[victim]", "in {*state.hands[victim]}"),  # noqa: E501
    "spectators see a theft": (UKAI, "_view", "event.victim}", "event.victim, None}"),
    "a pair earns the chip": (FISH, "_dice", "_CHIP: Final = 3", "_CHIP: Final = 2"),
    "a partial rig needs no lure": (FISH, "_dice", "- {Face.BOAT}", "- {Face.BOAT, Face.LURE}"),
    "chip-and-reroll gives no chip": (FISH, "_reducer", "_cleared(with_chip)", "_cleared(rig)"),
    # These forbid something legal.
    "no step sideways": (UKAI, "_reach", "in {row, row + 1}", "in {row + 1}"),
    "the goal holds one boat": (UKAI, "_reach", "return space is GOAL", "return False"),
    "only lower seats are robbed": (UKAI, "_reach", "seat != state.active", "seat < state.active"),
    "no die is thrown alone": (FISH, "_legality", "(len(dice), 0, -1)", "(len(dice), 1, -1)"),
    "Lucky 7 spares seat 0": (FISH, "_scoring", "== state.active:", "in {state.active, 0}:"),
    "caught 297 is refused": (FISH, "_legality", "* len(FISH_DICE)", "* len(FISH_DICE) - 1"),
}
# fmt: on

NO_SHRINKING = """
settings.register_profile("unshrunk", settings.get_profile("quick"), phases=[Phase.generate])
settings.load_profile("unshrunk")
"""


@pytest.fixture
def copy(tmp_path):
    for folder in ("rulebook", "tests"):
        skipped = shutil.ignore_patterns("__pycache__", "releases")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=skipped)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (tmp_path / "tests" / "conftest.py").open("a") as conftest:
        conftest.write(NO_SHRINKING)
    return tmp_path


def failures(copy, game):
    """Run the game's machine in the copy, and return the message of each failure."""
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "--junitxml=report.xml", f"tests/{game}/test_machine.py"],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": str(copy)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode in {pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED}, run.stdout
    report = ElementTree.parse(copy / "report.xml")
    assert not report.findall(".//error"), run.stdout
    return [failure.get("message") for failure in report.iter("failure")]


@pytest.mark.parametrize("game", [FISH, UKAI])
def test_the_copy_passes_without_a_fault(copy, game):
    assert failures(copy, game) == []


@pytest.mark.parametrize("fault", FAULTS)
def test_the_model_notices(copy, fault):
    game, module, right, wrong = FAULTS[fault]
    path = copy / "rulebook" / game / f"{module}.py"
    source = path.read_text(encoding="utf-8")
    assert source.count(right) == 1
    path.write_text(source.replace(right, wrong), encoding="utf-8")
    messages = failures(copy, game)
    assert messages, "the machine passed"
    for message in messages:
        assert message.startswith("AssertionError: the model disagrees on")
