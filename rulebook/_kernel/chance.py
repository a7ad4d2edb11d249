"""The two sources of chance: a caller's generator, and a match's keyed draws."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias, TypeVar

from rulebook._kernel.errors import RulebookError
from rulebook._kernel.inputs import wrong_type

T = TypeVar("T")

Draw: TypeAlias = Callable[[str, int], int]
"""`draw(key, n)` is a fair number from 0 to `n - 1`. One seed and key always give the same one."""


def pick(rng: Random, items: Sequence[T]) -> T:
    if not isinstance(rng, Random):
        raise wrong_type("rng", rng, Random)
    return rng.choice(items)


def pick_weighted(rng: Random, odds: Sequence[tuple[T, int]]) -> T:
    # Random.choices would go through floats, and so be nearly exact.
    ticket = pick(rng, range(sum(weight for _, weight in odds)))
    index = 0
    while ticket >= odds[index][1]:
        ticket -= odds[index][1]
        index += 1
    return odds[index][0]


def no_chance_due() -> RulebookError:
    return RulebookError("no outcome is due: a seat is to move, or the game is over")
