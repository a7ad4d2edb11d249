"""Real games satisfy the invariant, and the reducer does the same on proxies as on their states.

This is sampling. It shows that the proofs are about something, and is no part of them.
"""

from functools import cache, partial
from itertools import product
from random import Random

import pytest

from rulebook import ukai
from rulebook.ukai import _reach
from rulebook.ukai import _state as phases
from rulebook.ukai._components import Card
from tests.proofs.explorer import explore
from tests.proofs.ukai.invariant import change, glimpsed, invariant
from tests.proofs.ukai.positions import aimed_at, as_proxies
from tests.proofs.ukai.proxies import NUMBER, number, standing_in

pytestmark = pytest.mark.proof


@cache
def transitions():
    rng, found = Random(0), []
    options = product([2, 3, 4], ["open", "closed"], [False, True], [1, 5, 8, 12, 30])
    for players, emptied, costly, torches in options:
        config = ukai.Config(
            players=players,
            first_seat=rng.randrange(players),
            emptied_spaces=emptied,
            peek_costs_turn=costly,
            torches=torches,
        )
        state = ukai.start(config)
        while ukai.result(state) is None:
            moves = ukai.legal_moves(state)
            action = rng.choice(moves) if moves else ukai.sample_outcome(state, rng)
            found.append((state, action, state := ukai.apply(state, action)))
    return found


def test_real_games_satisfy_every_clause():
    for before, _, after in transitions():
        old, new = as_proxies(before), as_proxies(after)
        claims = invariant(new, lambda _, after=after: _reach.can_sail(after)) | change(old, new)
        assert [name for name, holds in claims.items() if holds is not True] == []
    assert {type(after.phase) for *_, after in transitions()} == set(phases.Phase.__args__)


def contents(state):
    phase, glimpse = state.phase, state.glimpse
    piles = (state.unseen, state.losses.discards, *state.hands, *state.flipped)
    return (
        number(phase.space) if type(phase) is phases.Peeking else phase,
        (state.active, state.torches, state.carrying, state.resting, state.boats.numbers),
        ([state.river.at(n) for n in range(len(state.river))], state.river.totals),
        [pile.counts for pile in piles],
        None if glimpse is None else number(glimpse.space),
        [glimpsed(state, card) for card in Card],
    )


def test_the_real_successor_is_among_those_on_proxies():
    def run(state, action):
        if type(action) in {ukai.Sail, ukai.Peek}:
            action = aimed_at(type(action), state, NUMBER[action.space])
        return ukai.check(state, action) or contents(ukai.apply(state, action))

    # Plain steps and flips are so common that a tenth of them will do.
    common = {phases.Dealing, phases.Sailing, phases.Flipping}
    played = [
        (before, action, after)
        for n, (before, action, after) in enumerate(transitions())
        if n % 10 == 0 or type(before.phase) not in common or before.glimpse != after.glimpse
    ]
    with standing_in():
        for before, action, after in played:
            assert contents(as_proxies(after)) in explore(partial(run, as_proxies(before), action))
