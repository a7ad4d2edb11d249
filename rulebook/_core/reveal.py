"""A position with nothing hidden, for a replay viewer."""

from collections.abc import Mapping
from typing import Generic, TypeVar

import attrs

from rulebook._core.notebook import Pictured

S = TypeVar("S")
V = TypeVar("V")


@attrs.frozen(kw_only=True)
class Reveal(Pictured, Generic[S, V]):
    """A position with all of its secrets shown, for a replay viewer.

    Get one from `Match.reveal`. It has its own class so that it cannot be mistaken for a view,
    which is safe to send to a player.
    """

    view: V
    """What a spectator sees, which is only what is public."""
    state: S
    """The game's whole state, including every hand and every card that a player has peeked at."""
    scores: tuple[int, ...]
    """Each player's score so far, in seat order."""
    faces: Mapping[str, str]
    """The face-down cards, keyed by where they lie, such as `{"a1": "ayu-5"}`.

    A card is included only if the match's seed has determined it or a player has peeked at it.
    """
