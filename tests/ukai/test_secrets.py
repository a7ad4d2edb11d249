"""Two histories that differ only in a secret look the same to whoever does not share it."""

from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import describe, render, testing, ukai
from tests.support import script
from tests.support.matches import at_table, read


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


THEFT = "sail a1; revealed ayu-5; sail c1; revealed ayu-1; sail e1; revealed ayu-1; sail a2;"
THEFT += "revealed rock-small; sail c2; revealed peckish; rob 0; stolen {};"
BASS = "sail e2; revealed ayu-1; sail a3; revealed black-bass"


@pytest.mark.long
@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    "twins",
    [
        (THEFT + BASS, "ayu-5", "rock-small"),
        ("sail a1; revealed eyes; peek b2; revealed {}; sail c1", "ayu-5", "rock-small"),
    ],
)
def test_a_secret_changes_no_word_reading_scene_or_frame(twins, lang):
    def heard(card, seat):
        match = at_table(script.river(twins[0].format(card)))
        typed = ["", "5", "ayu 5", "small rock", "rock", "岩", "鮎5", "b2", "discard", "Seat 0"]
        readings = [read(partial(match.parse, lang=lang), text) for text in typed]
        words = describe(match.view(seat), lang=lang), match.narrate(seat, lang=lang)
        scene = match.scene(seat, lang=lang)
        return words, readings, scene, render.svg(scene), match.frames(seat, -1, lang=lang)

    assert heard(twins[1], 0) != heard(twins[2], 0)
    for seat in (2, None):
        assert heard(twins[1], seat) == heard(twins[2], seat)
