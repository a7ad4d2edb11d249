"""Two histories that differ only in a secret look the same to whoever does not share it."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from rulebook import testing, ukai


def seen(step, seat):
    """Everything that a seat can get out of the library after a step."""
    state = step.state
    moves = ukai.all_moves(state.config) if ukai.to_act(state) == seat else ()
    events = [ukai.event_for(event, seat) for event in step.events]
    return ukai.view(state, seat), events, [ukai.check(state, move) for move in moves]


def insiders(state):
    """The seats that will see the outcome that is due, if it is a secret."""
    if isinstance(state.phase, ukai.Stealing):
        return {state.active, state.phase.victim}
    return {state.active} if isinstance(state.phase, ukai.Peeking) else None


def any_action(state, rng):
    moves = ukai.legal_moves(state)
    return rng.choice(moves) if moves else ukai.sample_outcome(state, rng)


def follow_twins(state, rng):
    """Fork on the secret that is due, and play both games alike until the secret comes out."""
    knowing = insiders(state)
    first, second = rng.sample([outcome for outcome, _ in ukai.chance_outcomes(state)], 2)
    steps = ukai.step(state, first), ukai.step(state, second)
    assert all(seen(steps[0], seat) != seen(steps[1], seat) for seat in knowing)
    outsiders = {*range(state.config.players), None} - knowing
    while not ukai.result(steps[0].state):
        one, other = steps[0].state, steps[1].state
        assert all(seen(steps[0], seat) == seen(steps[1], seat) for seat in outsiders)
        action = any_action(one, rng)
        flips_peeked = one.glimpse != other.glimpse and action == ukai.Sail(one.glimpse.space)
        if flips_peeked or ukai.check(other, action):
            return
        steps = ukai.step(one, action), ukai.step(other, action)


def test_a_secret_changes_nothing_for_outsiders():
    forked = set()

    @given(testing.ukai.configs(), st.integers())
    def play(config, seed):
        rng, state = Random(seed), ukai.start(config)
        while not ukai.result(state):
            if insiders(state) and len(ukai.chance_outcomes(state)) > 1:
                forked.add(type(state.phase))
                follow_twins(state, rng)
            state = ukai.apply(state, any_action(state, rng))

    play()
    assert forked == {ukai.Stealing, ukai.Peeking}
