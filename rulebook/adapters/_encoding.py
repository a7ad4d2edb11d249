"""What the frameworks need to know of a game beyond `Game`: fixed sizes, and numbers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

S = TypeVar("S", contravariant=True)  # noqa: PLC0105
A = TypeVar("A")
V = TypeVar("V", contravariant=True)  # noqa: PLC0105


class Encoding(Protocol[S, A, V]):
    @property
    def has_secrets(self) -> bool: ...

    def outcomes(self) -> Sequence[A]:
        """Every outcome that can ever be due, in a stable order."""

    def longest_game(self) -> int:
        """An upper bound on the moves of a game, and on its outcomes."""

    def score_bound(self) -> int:
        """No score is further from 0."""

    def features(self, view: V, /) -> Iterator[float]:
        """A fixed number of values from -1 to 1."""

    def retold(self, actions: Sequence[A], state: S, /) -> Sequence[A]:
        """The same history, with the secrets that `state` has."""


def one_hot(value: object, choices: Iterable[object]) -> Iterator[float]:
    return (float(value == choice) for choice in choices)
