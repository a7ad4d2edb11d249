"""`legal_moves`, `check` and the model agree in every position of the dice, and after a Lucky 7."""

from functools import partial

import pytest

from rulebook import fish_or_cut_bait as fish
from tests.proofs.fish_or_cut_bait import legality
from tests.proofs.fish_or_cut_bait.sources import prove_lemma

pytestmark = pytest.mark.proof

WITH_AND_WITHOUT_THE_CHIP = 2
FULL_RIGS = 4 * 3 * 2


def in_the_air(dice, faces_each):
    """The first throw, or any set of the dice thrown again."""
    return 1 + (2**dice - 1) * faces_each**dice


# A fish die shows the snag or an unknown number. Rig dice in the air are never read.
POSITIONS = {
    fish.Ready: 1,
    fish.Rigging: (1 + 6**4 - FULL_RIGS) * WITH_AND_WITHOUT_THE_CHIP,
    fish.Fishing: (1 + 2**2 + 1 + 2**3) * WITH_AND_WITHOUT_THE_CHIP,
    fish.InAir: (in_the_air(4, 1) + in_the_air(2, 2) + in_the_air(3, 2))
    * WITH_AND_WITHOUT_THE_CHIP,
    fish.Over: 1,
}


@pytest.mark.parametrize("kind", POSITIONS)
def test_every_position_of_the_dice(kind):
    assert prove_lemma(partial(legality.dice_position, kind)) == POSITIONS[kind]


@pytest.mark.parametrize("players", [2, 3, pytest.param(4, marks=pytest.mark.release)])
def test_takes_from_any_totals(players):
    assert prove_lemma(partial(legality.takes_from_any_totals, players))


@pytest.mark.parametrize("players", range(5, 13))
def test_takes_from_equal_totals(players):
    assert prove_lemma(partial(legality.takes_from_equal_totals, players))
