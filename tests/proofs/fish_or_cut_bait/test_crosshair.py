"""A second prover, on the cases that it is fast enough for."""

from functools import partial

import pytest

from rulebook import fish_or_cut_bait as fish
from tests.proofs.fish_or_cut_bait import lemmas
from tests.proofs.fish_or_cut_bait.second_prover import CONFIRMED, verdict

pytestmark = pytest.mark.proof


@pytest.mark.parametrize("players", [1, 2, pytest.param(3, marks=pytest.mark.release)])
def test_a_reported_catch(players):
    box_counts = [1]  # the explorer tries all hundred
    assert verdict(partial(lemmas.reporting, players, box_counts)) == ("CONFIRMED", CONFIRMED)


@pytest.mark.parametrize("players", [2, pytest.param(3, marks=pytest.mark.release)])
def test_taking_points(players):
    assert verdict(partial(lemmas.taking, players)) == ("CONFIRMED", CONFIRMED)


def test_a_clock_report():
    assert verdict(partial(lemmas.playing, fish.Rigging, fish.Clock)) == ("CONFIRMED", CONFIRMED)
