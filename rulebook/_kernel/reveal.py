"""A position with nothing hidden, for a replay viewer."""

from collections.abc import Mapping
from typing import Generic, TypeVar

import attrs

S = TypeVar("S")
V = TypeVar("V")


@attrs.frozen(kw_only=True)
class Reveal(Generic[S, V]):
    """A position with all its secrets. It is not a `View`, so it cannot be mistaken for one."""

    view: V
    """What a spectator sees."""
    state: S
    """The position, with every hand and every card that was peeked at."""
    scores: tuple[int, ...]
    """Each seat's score so far."""
    faces: Mapping[str, str]
    """The face-down card at each place, where the seed or a player's peek has determined it."""
