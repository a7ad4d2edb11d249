"""A guess at who wins, if every turn to come goes for the best swing and nobody looks back."""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from math import prod
from operator import mul
from typing import Final

_NEGLIGIBLE: Final = 1e-12


class Outlook:
    def __init__(self, swings: Mapping[int, float]) -> None:
        """`swings` has the chance of each gain on the others that one turn can bring."""
        self._swings = swings
        self.mean = sum(map(mul, swings, swings.values()))
        # For each number of turns: the least gain, the odds from there up, and their running sum.
        self._gains = [(0, [1.0], [0.0, 1.0])]

    def chance(
        self, seat: int, totals: Sequence[int], turns: Sequence[int], resigned: Collection[int]
    ) -> float:
        """A seat's chance, given each seat's total and how many turns it has left."""
        least, odds, _ = self._gain(turns[seat])
        mine = range(totals[seat] + least, totals[seat] + least + len(odds))
        others = (n for n in range(len(totals)) if n != seat and n not in resigned)
        behind = [self._behind(mine, totals[n], turns[n]) for n in others]
        return sum(map(prod, zip(odds, *behind, strict=True)))

    def _behind(self, finals: range, total: int, turns: int) -> list[float]:
        """The chance that a seat ends below each of these totals. A tie counts as half."""
        least, odds, below = self._gain(turns)
        gains = (final - total - least for final in finals)
        return [0 if n < 0 else 1 if n >= len(odds) else below[n] + odds[n] / 2 for n in gains]

    def _gain(self, turns: int) -> tuple[int, list[float], list[float]]:
        gains = self._gains
        while len(gains) <= turns:
            least, odds, _ = gains[-1]
            wider = [0.0] * (len(odds) + max(self._swings))
            for swing, chance in self._swings.items():
                for n, each in enumerate(odds, swing):
                    wider[n] += each * chance
            kept = [n for n, each in enumerate(wider) if each > _NEGLIGIBLE]
            odds = wider[kept[0] : kept[-1] + 1]
            gains = [*gains, (least + kept[0], odds, list(accumulate(odds, initial=0.0)))]
        self._gains = gains  # whole, so that threads may share it
        return gains[turns]
