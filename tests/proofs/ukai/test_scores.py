"""Each score equals its breakdown, for any `card_points` and `penalties`."""

from math import prod

import pytest

from rulebook import ukai
from rulebook.ukai._components import Card
from rulebook.ukai._config import BonusGoesTo
from tests.proofs.ukai.scoring import prove_bonuses, prove_every_seat, prove_one_seat

pytestmark = pytest.mark.proof


def test_a_score_equals_its_items():
    hands, bonuses, spaces, other_phases = 32, 4, 36, 9
    cases = prove_one_seat()
    assert cases.count(ukai.Over) == hands * bonuses * spaces
    assert len(cases) - cases.count(ukai.Over) == hands * bonuses * other_phases


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_result_reports_each_seats_own(players):
    assert len(prove_every_seat(players)) == 2**players - 1


@pytest.mark.parametrize("owner", BonusGoesTo)
def test_the_bonuses_are_the_bonus_cards_of_the_right_pile(owner):
    assert prove_bonuses(owner) == prod(card.copies + 1 for card in Card)
