"""`legal_moves`, `check` and the model agree on every kind of move."""

from typing import get_args

import pytest

from rulebook import ukai
from rulebook.ukai._components import Space
from tests.proofs.ukai import legality

pytestmark = pytest.mark.proof


def local_arrangements(origin):
    """A space next to the boat has a boat, a gap or either back. The goal has boats or none."""
    if origin == "goal":
        return 1
    ahead = 2 if origin[0] in "ae" else 3
    beside = ahead - 1
    if origin.row == 0:
        return 4**ahead
    return 4**beside * (2 if origin.row == 6 else 4**ahead)


@pytest.mark.parametrize("origin", Space)
def test_steps_and_peeks(origin):
    readings_of_emptied_spaces = 2
    cases = legality.prove_steps_and_peeks(origin)
    assert cases == readings_of_emptied_spaces * local_arrangements(origin)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_robbing(players):
    assert legality.prove_robs(players) == players * 2**players


def test_discarding():
    cards_with_one_copy, cards_with_more = 5, 8
    assert legality.prove_discards() == 2**cards_with_one_copy * 3**cards_with_more


@pytest.mark.parametrize("kind", legality.ACTIONS_OF)
def test_an_action_of_another_phase_is_refused(kind):
    assert legality.prove_other_actions_are_refused(kind)


def test_every_phase_is_covered():
    assert set(legality.ACTIONS_OF) == set(get_args(ukai.Phase))
