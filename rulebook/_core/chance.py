"""The two sources of chance: a caller's `Random`, and the numbers that a match's seed gives."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import Generic, TypeAlias, TypeVar

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import wrong_type

T = TypeVar("T")

Draw: TypeAlias = Callable[[str, int], int]
"""A function that gives the random numbers of a match's seed.

`draw(key, n)` returns an integer from 0 to `n - 1`, each equally likely. `key` is any text that
names what is being drawn, such as `turn 1 outcome 2`. The same seed, key and `n` always give the
same number.
"""


def pick(rng: Random, items: Sequence[T]) -> T:
    """`rng.choice`, with a clear error if `rng` is not a `Random`."""
    if not isinstance(rng, Random):
        raise wrong_type("rng", rng, Random)
    return rng.choice(items)


def checked_draw(draw: Draw) -> Draw:
    if not callable(draw):
        raise wrong_type("draw", draw, "a function of a key and a number")
    return draw


class Odds(Generic[T]):
    """Things to choose from, each with a whole number as its weight.

    `Random.choices` is not used, because it works in floats and so is not exactly fair.
    """

    def __init__(self, weighted: Iterable[tuple[T, int]]) -> None:
        self.weighted = tuple(weighted)
        self._bounds = list(accumulate(weight for _, weight in self.weighted))

    @property
    def total(self) -> int:
        return self._bounds[-1]

    def at(self, number: int) -> T:
        """Return the item that a number selects. With weights 2 and 1, 0 and 1 select the first."""
        return self.weighted[bisect(self._bounds, number)][0]

    def pick(self, rng: Random) -> T:
        return self.at(pick(rng, range(self.total)))


def no_chance_due() -> RulebookError:
    return RulebookError("no outcome is due: a seat is to move, or the game is over")
