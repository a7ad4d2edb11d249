"""`sample_state` against brute force. Both sides are exact fractions, with no sampling."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from rulebook import ukai
from rulebook.ukai._beliefs import possible_states
from tests.support.script import river


def brute_force(game, seat):
    """Replay every history that shows the seat the same events, and weigh it by chance alone."""
    worlds, real = {game.start: Fraction(1)}, game.start
    for action in game.actions:
        step, following = ukai.step(real, action), Counter()
        told = [ukai.event_for(event, seat) for event in step.events]
        for world, chance in worlds.items():
            options = ukai.chance_outcomes(world) or [(m, 1) for m in ukai.legal_moves(world)]
            total = sum(w for _, w in options) if ukai.to_act(world) is None else 1
            for other, weight in options:
                after = ukai.step(world, other)
                if [ukai.event_for(event, seat) for event in after.events] == told:
                    following[after.state] += chance * weight / total
        worlds, real = following, step.state
    return {world: chance / sum(worlds.values()) for world, chance in worlds.items()}


class EveryChoice(Random):
    """A generator that follows a given path of choices, and notes how wide each one was."""

    def follow(self, path):
        self.path, self.widths = path, []
        return self

    def choice(self, items):
        self.widths.append(len(items))
        return items[[*self.path, 0, 0][len(self.widths) - 1]]


def sampled(view):
    """The exact distribution of `sample_state`, from every path through its generator."""
    odds, paths = Counter(), [((), Fraction(1))]
    while paths:
        path, chance = paths.pop()
        state = ukai.sample_state(view, rng := EveryChoice().follow(path))
        if len(rng.widths) == len(path):
            odds[state] += chance
        else:
            width = rng.widths[len(path)]
            paths += [((*path, n), chance / width) for n in range(width)]
    return dict(odds)


# Seat 0 holds ayu-1, ayu-1 and ayu-5 when seat 1 robs it.
THEFT = """
    sail a1; revealed ayu-1; sail c1; revealed ayu-2; sail e1; revealed ayu-3
    sail a2; revealed ayu-1; sail c2; revealed ayu-5; sail e2; revealed ayu-3
    sail a3; revealed ayu-5; sail c3; revealed peckish; rob 0; stolen ayu-1
    sail e3; revealed ayu-2
"""
ROBBED_BACK = f"{THEFT} sail a4; revealed peckish; rob 1; stolen ayu-1;"
SCRIPTS = {
    "a theft": THEFT,
    "a flip after a theft": f"{THEFT} sail a4; revealed ayu-4",
    "a stolen card stolen back": ROBBED_BACK,
    "a third seat robs the robber": f"""{THEFT}
        sail a4; revealed ayu-4; sail c4; revealed ayu-2; sail e4; revealed peckish
        rob 1; stolen ayu-5""",
    "three thefts": f"{ROBBED_BACK} sail c4; revealed peckish; rob 0; stolen ayu-5",
    "a discard shows what was not stolen": f"{THEFT} sail a4; revealed black-bass; discard ayu-5",
    "a discard of one of two copies": f"{THEFT} sail a4; revealed black-bass; discard ayu-1",
    "the robber discards": f"{ROBBED_BACK} sail c4; revealed black-bass; discard ayu-5",
    "all five losses": f"""{ROBBED_BACK}
        sail c4; revealed peckish; rob 0; stolen ayu-5; sail e4; revealed black-bass; discard ayu-3
        sail a5; revealed black-bass; discard ayu-1""",
    "a peek": "sail a1; revealed eyes; peek a2; revealed rock-large",
    "flips after a peek": """sail a1; revealed eyes; peek a2; revealed rock-large
        sail c1; revealed ayu-5; sail e1; revealed rock-medium""",
    "a peek and a theft": f"{THEFT} sail a4; revealed eyes; peek a5; revealed ayu-2",
}


@pytest.mark.parametrize("script", SCRIPTS.values(), ids=SCRIPTS)
@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_beliefs_are_exact(script, seat):
    game = river(script)
    assert sampled(game.view(seat)) == brute_force(game, seat)


def test_a_theft_between_others_by_hand():
    odds = sampled(river(THEFT).view(2))
    stolen = {state.losses[0].card: chance for state, chance in odds.items()}
    assert stolen == {"ayu-1": Fraction(2, 3), "ayu-5": Fraction(1, 3)}


def test_the_hands_shown_at_the_end_narrow_the_past():
    script = f"{ROBBED_BACK} sail c4; revealed ayu-4; sail e4; revealed ayu-4"
    game = river(script, torches=4)
    odds = sampled(game.view(2))
    assert odds == brute_force(game, 2)
    assert [state.hands for state in odds] == [game.state.hands] * 2


@pytest.mark.parametrize("seed", range(12))
def test_beliefs_are_exact_in_random_games(seed):
    game, rng = river(players=4, torches=7), Random(seed)
    while game.state.torches > 1:
        game.play(
            rng.choice(game.moves) if game.moves else str(ukai.sample_outcome(game.state, rng))
        )
    assert sampled(game.view(None)) == brute_force(game, None)


@pytest.mark.parametrize("played", [THEFT, "sail a1; revealed eyes; peek a2; revealed ayu-1"])
def test_the_listed_states_have_the_odds_of_brute_force(played):
    game = river(played)
    listed = possible_states(game.view(None))
    total, odds = sum(weight for _, weight in listed), Counter()
    for state, weight in listed:
        odds[state] += weight / total
    assert odds == pytest.approx(brute_force(game, None))
