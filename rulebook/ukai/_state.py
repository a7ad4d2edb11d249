"""A position, secrets included."""

from typing import TypeAlias, final

import attrs

from rulebook._kernel.values import Shared, Tagged
from rulebook.ukai._components import Back, Card, Space
from rulebook.ukai._config import Config


@final
@attrs.frozen
class Dealing(Tagged):
    """The backs of the next row are due."""


@final
@attrs.frozen
class Sailing(Tagged):
    """The player must sail."""


@final
@attrs.frozen
class Flipping(Tagged):
    """The face of the card under the fisherman is due."""


@final
@attrs.frozen
class Robbing(Tagged):
    """A bit peckish: the player must choose whom to rob."""


@final
@attrs.frozen
class Stealing(Tagged):
    """The card drawn from the hand of `victim` is due."""

    victim: int


@final
@attrs.frozen
class Discarding(Tagged):
    """Black bass: the player must discard."""


@final
@attrs.frozen
class Eyeing(Tagged):
    """Eyes of a fisherman: the player may peek."""


@final
@attrs.frozen
class Peeking(Tagged):
    """The face of the card on `space` is due, for the player alone."""

    space: Space


@final
@attrs.frozen
class SailingOn(Tagged):
    """High spirits: the player may sail once more."""


@final
@attrs.frozen
class Over(Tagged):
    """The game has ended."""


Phase: TypeAlias = (
    Dealing
    | Sailing
    | Flipping
    | Robbing
    | Stealing
    | Discarding
    | Eyeing
    | Peeking
    | SailingOn
    | Over
)
"""What the game is waiting for."""


@final
@attrs.frozen
class Loss:
    """A card left the hand of `seat`: to `robber`, or out of the game if that is `None`.

    `flipped` is what the seat had flipped into its hand by then, which bounds what it could lose.
    """

    seat: int
    flipped: tuple[Card, ...]
    robber: int | None
    card: Card


@final
@attrs.frozen
class Glimpse:
    """`seat` has peeked at `card`, which still lies on `space`."""

    seat: int
    space: Space
    card: Card


@final
@attrs.frozen
class State(Shared):
    """A position. It holds secrets, so give a seat its `view` instead.

    Get one from `start`, `apply` or `from_json`; the constructor checks nothing.
    """

    config: Config
    phase: Phase
    active: int
    """The seat whose turn it is."""
    torches: int
    river: tuple[Back | None, ...]
    """The back on each space of `RIVER` dealt so far, or `None` where the card is gone."""
    boats: tuple[Space, ...]
    """Where each seat's fisherman is."""
    carrying: tuple[Card, ...]
    """The flipped cards whose effects are being carried out, earliest first."""
    resting: int | None
    """The seat that will miss a turn for its peek."""
    flipped: tuple[tuple[Card, ...], ...]
    """The cards that each seat has flipped into its hand, wherever they are now."""
    hands: tuple[tuple[Card, ...], ...]
    losses: tuple[Loss, ...]
    """The thefts and discards so far, in order."""
    glimpse: Glimpse | None
    unseen: tuple[Card, ...]
    """The cards of the river whose faces nobody has seen."""

    def validate(self) -> None:
        """Raise `RulebookError` if this state breaks an invariant of the game.

        Example:
            >>> import attrs
            >>> attrs.evolve(Match.new(ukai.Config(), seed=1).state, torches=9).validate()
            Traceback (most recent call last):
            RulebookError: broken invariant: torches never rise or go below 0
        """
        # Imported here, because the invariants are checked with the rules, which import this class.
        from rulebook.ukai._invariants import validate  # noqa: PLC0415

        validate(self)
