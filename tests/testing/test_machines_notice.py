"""The state machines notice a wrong rule or event, even one that the library is consistent in."""

import re

import pytest
from hypothesis import Phase, settings

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from tests.fish_or_cut_bait import test_machine as fish_machines
from tests.support.faults import each_fault
from tests.support.wrong_events import WRONG_EVENTS
from tests.support.wrong_rules import WRONG_RULES
from tests.ukai import test_machine as ukai_machines

pytestmark = pytest.mark.slow

MACHINES = {fish: fish_machines, ukai: ukai_machines}


@pytest.fixture(autouse=True)
def quick_profile_without_shrinking():
    before = settings.get_current_profile_name()
    settings.register_profile("unshrunk", settings.get_profile("quick"), phases=[Phase.generate])
    settings.load_profile("unshrunk")
    yield
    settings.load_profile(before)


def first_failure(module, fault):
    def run():
        MACHINES[module].test_any_options_and_positions()
        MACHINES[module].test_the_printed_game()

    with fault.planted(), pytest.raises(AssertionError) as failure:
        run()
    return failure


@each_fault(WRONG_RULES)
def test_a_wrong_rule(fault):
    failure = first_failure(*fault)
    broke_an_invariant = any(entry.name == "check_every_invariant" for entry in failure.traceback)
    assert broke_an_invariant or "the model disagrees" in str(failure.value)


@each_fault(WRONG_EVENTS)
def test_a_wrong_event(fault):
    assert str(first_failure(*fault).value).startswith("the model disagrees on the events")


def test_a_failure_prints_the_game_that_was_played():
    printed = "\n".join(first_failure(*WRONG_RULES["no Lucky 7 in round 8"]).value.__notes__)
    scope = {}
    exec(re.search(r"(?s)from rulebook.*parse_action\(text\)\)", printed)[0], scope)
    state = scope["state"]
    assert state.config.lucky_seven
    assert 7 in [line.boxes[7] for line in state.sheet if len(line.boxes) == 8]
