"""Cards are conserved, boats keep apart and never go back, the game ends and is never stuck."""

import inspect
import re
from math import perm

import pytest

from rulebook.ukai import Dealt, Decline, Discard, Peek, Revealed, Rob, Sail, Stolen, _rounds
from rulebook.ukai import _state as phases
from tests.proofs.ukai.induction import WAITING, prove_not_stuck, prove_start, prove_step
from tests.proofs.ukai.invariant import CARRIED, Beginning, Ending
from tests.support.faults import Edited

pytestmark = pytest.mark.proof
each_size = pytest.mark.parametrize("players", [2, 3, 4])

ASKS = [phases.Robbing, phases.Discarding, phases.Eyeing]
# Each of these must have a path, so that no phase or action is proved for want of a state.
PATHS = {
    phases.Dealing: {Dealt: [phases.Dealing, Beginning]},
    Beginning: {None: [Beginning, phases.Sailing, phases.Over]},
    phases.Sailing: {Sail: [phases.Flipping, *ASKS[:2], phases.SailingOn, Ending]},
    phases.Flipping: {Revealed: [*ASKS, phases.SailingOn, Ending]},
    phases.SailingOn: {Sail: [phases.Flipping, *ASKS[:2], Ending], Decline: [Ending]},
    phases.Robbing: {Rob: [phases.Stealing]},
    phases.Stealing: {Stolen: [Ending]},
    phases.Discarding: {Discard: [Ending]},
    phases.Eyeing: {Peek: [phases.Peeking], Decline: [Ending]},
    phases.Peeking: {Revealed: [Ending]},
    Ending: {None: [Beginning, phases.Over]},
    phases.Over: {},
}


@each_size
def test_the_invariant_holds_at_the_start(players):
    assert prove_start(players) == players * perm(5, players) * 8


@each_size
@pytest.mark.parametrize("kind", CARRIED)
def test_every_accepted_action_keeps_it(players, kind):
    expected = {(action, after) for action, afters in PATHS[kind].items() for after in afters}
    assert prove_step(players, kind) == expected


@each_size
@pytest.mark.parametrize("kind", WAITING)
def test_no_position_is_stuck(players, kind):
    assert prove_not_stuck(players, kind)


def test_a_local_variable_of_begin_turn_may_be_renamed():
    source = inspect.getsource(_rounds.begin_turn)
    local = _rounds.begin_turn.__code__.co_varnames[-1]
    with Edited(_rounds.begin_turn, source, re.sub(rf"\b{local}\b", "renamed", source)).planted():
        assert "renamed" in _rounds.begin_turn.__code__.co_varnames
        assert prove_step(2, Beginning) == {(None, after) for after in PATHS[Beginning][None]}
