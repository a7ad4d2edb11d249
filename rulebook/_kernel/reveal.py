"""A position with nothing hidden, for a replay viewer."""

from collections.abc import Mapping
from typing import Generic, TypeVar

import attrs

S = TypeVar("S")
V = TypeVar("V")


@attrs.frozen(kw_only=True)
class Reveal(Generic[S, V]):
    """Everything about a position. It is no `View`, so that it is not sent to a seat by mistake."""

    view: V
    """What a spectator sees."""
    state: S
    """The position, with every hand and every card that was peeked at."""
    scores: tuple[int, ...]
    """Each seat's score so far."""
    faces: Mapping[str, str]
    """What lies face down, by its place, as far as a seed or a peek has fixed it."""
