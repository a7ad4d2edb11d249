"""How dice land (fish.dice-in-air)."""

from collections import Counter
from functools import lru_cache
from itertools import product
from random import Random
from typing import TypeAlias

from rulebook._core.chance import Draw, checked_draw, no_chance_due, pick
from rulebook._core.inputs import expect, wrong_type
from rulebook.fish_or_cut_bait._actions import Outcome, Rolled
from rulebook.fish_or_cut_bait._components import PLACE, SIDES, Die, Face
from rulebook.fish_or_cut_bait._dice import sides_of
from rulebook.fish_or_cut_bait._state import InAir, State

_Dice: TypeAlias = tuple[tuple[Face | int, ...], ...]


def chance_outcomes(state: State) -> tuple[tuple[Outcome, int], ...]:
    """Return each way that the dice thrown in `state` can land, as `(outcome, weight)` pairs.

    An outcome's probability is its weight divided by the sum of the weights. The tuple is empty
    unless dice have been thrown and have not yet landed.

    Example:
        >>> match = Match.new(fish.Config(), table=True).play(0, "flip").play(0, "roll 1 2 3 4")
        >>> sum(weight for _, weight in fish.chance_outcomes(match.state)) == 6**4
        True
    """
    phase = expect("state", state, State).phase
    return _odds(sides_of(state.config, phase.before), phase.dice) if type(phase) is InAir else ()


def sample_outcome(state: State, rng: Random) -> Outcome:
    """Pick at random how the thrown dice land, with the odds that `chance_outcomes` gives.

    Args:
        state: A state in which dice have been thrown and have not yet landed.
        rng: The random number generator to use.

    Raises:
        RulebookError: No dice are waiting to land.

    Example:
        >>> match = Match.new(fish.Config(), table=True).play(0, "flip").play(0, "roll 1 2 3 4")
        >>> print(fish.sample_outcome(match.state, Random(1)))
        rolled pole pole bobber snag
    """
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state.phase
    if type(phase) is not InAir:
        raise no_chance_due()
    return pick(rng, _landings(sides_of(state.config, phase.before), phase.dice))


def draw_outcome(state: State, draw: Draw, nth: int) -> Outcome:
    """The outcome that a match's seed gives for the `nth` roll of this turn.

    Do not change the keys that are passed to `draw`, or saved records will replay differently.
    """
    phase = expect("state", state, State).phase
    if type(phase) is not InAir:
        raise no_chance_due()
    index, draw = 0, checked_draw(draw)
    for die in phase.dice:
        index = index * SIDES + draw(f"turn {state.turn} roll {nth} die {die}", SIDES)
    return _landings(sides_of(state.config, phase.before), phase.dice)[index]


@lru_cache(maxsize=128)
def _landings(sides: _Dice, dice: tuple[Die, ...]) -> tuple[Rolled, ...]:
    """One entry for each of the equally likely ways to land."""
    return tuple(map(Rolled, product(*(sides[PLACE[die]] for die in dice))))


@lru_cache(maxsize=128)
def _odds(sides: _Dice, dice: tuple[Die, ...]) -> tuple[tuple[Rolled, int], ...]:
    return tuple(Counter(_landings(sides, dice)).items())
