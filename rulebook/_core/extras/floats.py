"""Building an observation from short runs of floats.

Most of an observation is zeros, and making them one at a time took most of a step. So each run is
packed as bytes, which can be cached and are quick to join.
"""

from array import array
from collections.abc import Iterable, Sequence
from enum import EnumType
from functools import lru_cache
from typing import Final


def packed(values: Iterable[float]) -> bytes:
    return array("f", values).tobytes()


ZERO: Final = packed([0])


@lru_cache(maxsize=4096)
def one_hot(value: object, choices: range | tuple[object, ...] | EnumType) -> bytes:
    """A 1 where `choices` has this value, and a 0 everywhere else."""
    return packed([value == choice for choice in choices])


@lru_cache(maxsize=1024)
def fraction(part: int, whole: int) -> bytes:
    return packed([part / whole])


def as_floats(runs: Iterable[bytes]) -> Sequence[float]:
    return array("f", b"".join(runs))
