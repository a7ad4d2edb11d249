"""Both theorems hold at the start, and every action that `check` accepts keeps them."""

from functools import partial
from itertools import product
from typing import get_args

import pytest

from rulebook import fish_or_cut_bait as fish
from tests.proofs.fish_or_cut_bait import lemmas
from tests.proofs.fish_or_cut_bait.sources import prove_lemma

pytestmark = pytest.mark.proof

PLAYERS = range(1, 7)
PAIRS = list(product(get_args(fish.Phase), get_args(fish.Action)))
PAIRS.remove((fish.Taking, fish.Take))  # it has a lemma of its own
ACCEPTED = {
    fish.Ready: {fish.Flip, fish.Caught},
    fish.Rigging: {fish.Roll, fish.Fish, fish.Stop, fish.Clock},
    fish.Fishing: {fish.Roll, fish.Stop, fish.Clock},
    fish.InAir: {fish.Rolled, fish.Clock},
}


@pytest.mark.parametrize("players", range(1, 13))
def test_the_start(players):
    assert prove_lemma(partial(lemmas.starting, players))


@pytest.mark.parametrize(("phase", "action"), PAIRS)
def test_every_action_in_every_phase(phase, action):
    paths = prove_lemma(partial(lemmas.playing, phase, action))
    assert bool(paths) == (action in ACCEPTED.get(phase, ()))


@pytest.mark.parametrize("players", PLAYERS)
def test_scoring_a_catch(players):
    assert prove_lemma(partial(lemmas.scoring, players))


@pytest.mark.parametrize("players", PLAYERS)
def test_collecting_a_lucky_seven(players):
    assert prove_lemma(partial(lemmas.collecting, players))


@pytest.mark.parametrize("players", PLAYERS)
def test_taking_points(players):
    assert bool(prove_lemma(partial(lemmas.taking, players))) == (players > 1)
