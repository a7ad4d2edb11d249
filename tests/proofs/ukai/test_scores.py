"""Each score equals its breakdown, for any `card_points` and `penalties`."""

from math import prod

import pytest

from rulebook.ukai._components import Card
from rulebook.ukai._config import BonusGoesTo
from tests.proofs.ukai.scoring import bonuses_of, every_seat, one_seat

pytestmark = pytest.mark.proof


def test_a_score_equals_its_items():
    hands, bonuses, spaces, other_phases = 32, 4, 36, 9
    assert one_seat() == hands * bonuses * (spaces + other_phases)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_result_reports_each_seats_own(players):
    assert len(every_seat(players)) == 2**players - 1


@pytest.mark.parametrize("owner", BonusGoesTo)
def test_the_bonuses_are_the_bonus_cards_of_the_right_pile(owner):
    assert bonuses_of(owner) == prod(card.copies + 1 for card in Card)
