"""Real games meet what the lemmas assume, in every phase, and the theorems hold along them."""

from random import Random
from typing import get_args

import pytest

from rulebook import fish_or_cut_bait as fish
from tests.proofs.fish_or_cut_bait.theorems import (
    sheet_is_sound,
    time_moves_on,
    totals_add_up,
    well_formed,
)

pytestmark = pytest.mark.proof


def steps(negative_totals):
    options = {"players": 3, "rounds": 30, "roll_ms": 3000, "lucky_seven": True}
    state, rng = fish.start(fish.Config(**options, negative_totals=negative_totals)), Random(0)
    while type(state.phase) is not fish.Over:
        outcomes = [outcome for outcome, _ in fish.chance_outcomes(state)]
        report = rng.choice([fish.Caught(7), fish.Clock(state.turn, rng.randrange(50_000))])
        reports = rng.random() < 0.2 and fish.check(state, report) is None
        moves = [fish.Fish()] if fish.Fish() in fish.legal_moves(state) else fish.legal_moves(state)
        action = report if reports else rng.choice(outcomes or moves)
        before, state = state, fish.apply(state, action)
        yield before, action, state


@pytest.mark.parametrize("negative_totals", [False, True])
def test_real_positions_meet_the_precondition_of_the_totals(negative_totals):
    states = [after for _, _, after in steps(negative_totals)]
    assert {type(state.phase) for state in states} == set(get_args(fish.Phase))
    assert any(line.lost for line in states[-1].sheet)
    for state in states:
        claims = totals_add_up(state) | sheet_is_sound(state)
        assert all(claims.values()), claims


def test_real_positions_meet_the_precondition_of_time():
    played = list(steps(negative_totals=False))
    assert {type(action) for _, action, _ in played} == set(get_args(fish.Action))
    for before, action, after in played:
        claims = well_formed(before) | time_moves_on(before, after, type(action) is fish.Clock)
        assert all(claims.values()), claims
