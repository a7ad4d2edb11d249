"""The rolls that the lesson shows. The reducer plays each one, with the dice in use."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, TypeAlias

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Config, Face, FishFace, State
from rulebook.fish_or_cut_bait._components import FISH_DICE, PARTIAL_RIG_DICE, RIG_DICE
from rulebook.fish_or_cut_bait._state import with_phase

RigCase: TypeAlias = Literal["snag", "triple", "partial", "full"]

_FAVOURITE_ROLLS: dict[RigCase, tuple[Face, ...]] = {
    "snag": (Face.POLE, Face.LURE, Face.BOAT, Face.SNAG),
    "triple": (Face.LURE, Face.LURE, Face.LURE, Face.POLE),
    "partial": (Face.POLE, Face.LURE, Face.BOBBER, Face.POLE),
    "full": (Face.POLE, Face.LURE, Face.BOBBER, Face.BOAT),
}


def rig_example(config: Config, case: RigCase) -> tuple[Face | int, ...] | None:
    """A first roll that is a plain example of the case, or `None` if the dice cannot show one."""
    thrown = _play(_untimed_start(config), fish.Flip(), fish.Roll(RIG_DICE))
    possible = [outcome for outcome, _ in fish.chance_outcomes(thrown)]
    for rolled in (fish.Rolled(_FAVOURITE_ROLLS[case]), *possible):
        if fish.check(thrown, rolled) is None and _case_of(thrown, rolled) == case:
            return rolled.faces
    return None


def _case_of(thrown: State, rolled: fish.Rolled) -> RigCase | None:
    step = fish.step(thrown, rolled)
    match step.events[1:]:  # the first only says what the dice show
        case [fish.RigSnagged(despite=None)]:
            return "snag"
        case [fish.ChipEarned()]:
            return "triple"
        case [fish.FishingBegan()]:
            return "full"
        case [] if fish.Fish() in fish.legal_moves(step.state):
            return "partial"
        case _:
            return None


def catch_example(config: Config) -> tuple[tuple[FishFace, ...], int] | None:
    """What the fish dice could show when a player stops, and the catch that it scores.

    It is `None` if every roll of these dice snags.
    """
    for dice in (FISH_DICE, PARTIAL_RIG_DICE):
        fishing = fish.Fishing(dice, faces=(), chip=False, used_ms=0)
        ready = with_phase(_untimed_start(config), fishing)
        for faces in _landings(config.fish_dice[: len(dice)]):
            landed = _play(ready, fish.Roll(dice), fish.Rolled(faces))
            if isinstance(landed.phase, fish.Fishing):
                return faces, fish.scores(_play(landed, fish.Stop()))[landed.active]
    return None


def _landings(dice: Sequence[tuple[FishFace, ...]]) -> Iterator[tuple[FishFace, ...]]:
    """Every way to land, starting with the third, fourth and fifth sides: usually 3, 4 and 5."""
    return product(*(sides[n:] + sides[:n] for n, sides in enumerate(dice, 2)))


def _untimed_start(config: Config) -> State:
    """A start at which neither the timer nor Lucky 7 gets in the way of an example."""
    return fish.start(config.replace(roll_ms=0, lucky_seven=False))


def _play(state: State, *actions: fish.Action) -> State:
    for action in actions:
        state = fish.apply(state, action)
    return state
