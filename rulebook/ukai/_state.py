"""The state of a game, including its secrets."""

from typing import TypeAlias, final

import attrs

from rulebook._core.values import Shared, Tagged
from rulebook.ukai._components import Back, Card, Space
from rulebook.ukai._config import Config


@final
@attrs.frozen
class Dealing(Tagged):
    """The phase in which the game waits for chance to deal the next row, with `Dealt`."""


@final
@attrs.frozen
class Sailing(Tagged):
    """The phase in which the player must move their boat, with `Sail`."""


@final
@attrs.frozen
class Flipping(Tagged):
    """The phase in which the game waits for chance to reveal the card that the boat has reached.

    The outcome that it needs is `Revealed`.
    """


@final
@attrs.frozen
class Robbing(Tagged):
    """The phase in which the player must choose whom to steal a card from, with `Rob`.

    It follows when the player flips the card "A bit peckish".
    """


@final
@attrs.frozen
class Stealing(Tagged):
    """The phase in which the game waits for chance to pick the stolen card, with `Stolen`."""

    victim: int
    """The seat (player number) of the player who is being robbed."""


@final
@attrs.frozen
class Discarding(Tagged):
    """The phase in which the player must discard a card from their hand, with `Discard`.

    It follows when the player flips the card "Black bass".
    """


@final
@attrs.frozen
class Eyeing(Tagged):
    """The phase in which the player may look at a nearby card with `Peek`, or else `Decline`.

    It follows when the player flips the card "Eyes of a fisherman".
    """


@final
@attrs.frozen
class Peeking(Tagged):
    """The phase in which the game waits for chance to reveal the card that is being peeked at.

    The outcome that it needs is `Revealed`. Only the player who is peeking may see the card.
    """

    space: Space
    """The space where the card lies."""


@final
@attrs.frozen
class SailingOn(Tagged):
    """The phase in which the player may take an extra step with `Sail`, or else `Decline`.

    It follows when the player flips the card "The cormorants are in high spirits".
    """


@final
@attrs.frozen
class Over(Tagged):
    """The phase after the game has ended. No action is allowed."""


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
"""The stage that the game has reached, which says what kind of action it is waiting for."""


@final
@attrs.frozen
class Loss:
    """A theft or a discard, in which a player lost a card from their hand."""

    seat: int
    """The seat (player number) of the player who lost the card."""
    flipped: tuple[Card, ...]
    """The cards that this player had flipped and added to their hand by then.

    They help to work out which cards the player could have lost.
    """
    robber: int | None
    """The seat that stole the card, or `None` if it was discarded and left the game."""
    card: Card
    """The card that was lost."""


@final
@attrs.frozen
class Glimpse:
    """A card that a player has peeked at, and that still lies face down in the river."""

    seat: int
    """The seat (player number) of the player who peeked."""
    space: Space
    """The space where the card lies."""
    card: Card
    """The card that the player saw."""


@final
@attrs.frozen
class State(Shared):
    """The whole game at one moment, including its secrets.

    Do not show a state to a player. Call `view` to get the part that they may know. Get a state
    from `start`, `apply`, `position` or `from_json`, because the constructor does not check its
    arguments.

    `boats`, `flipped` and `hands` have one item for each seat.
    """

    config: Config
    """The game's options."""
    phase: Phase
    """What the game is waiting for."""
    active: int
    """The seat whose turn it is."""
    torches: int
    """The number of torches that are still lit. The game ends when none is left."""
    river: tuple[Back | None, ...]
    """The back of the card on each space, in the order of `RIVER`, or `None` if it is gone.

    During the deal, it has only the rows that have been dealt so far.
    """
    boats: tuple[Space, ...]
    """The space where each seat's boat is."""
    carrying: tuple[Card, ...]
    """The cards flipped in this turn that have not yet joined the hand, earliest first.

    They join it when their effects are finished.
    """
    resting: int | None
    """The seat that will miss its next turn because it peeked, or `None` if there is none.

    This happens only with the option `peek_costs_turn`.
    """
    flipped: tuple[tuple[Card, ...], ...]
    """The cards that each seat has flipped and added to its hand, even if it lost them later."""
    hands: tuple[tuple[Card, ...], ...]
    """The cards that each seat holds now."""
    losses: tuple[Loss, ...]
    """The thefts and discards so far, in order."""
    glimpse: Glimpse | None
    """The card that a player has peeked at, while it is still in the river. Otherwise `None`."""
    unseen: tuple[Card, ...]
    """The river's cards whose faces nobody has seen. They are sorted, not in the river's order."""

    def validate(self) -> None:
        """Raise `RulebookError` if this state breaks a condition that every state must meet.

        For example, the cards must add up to the deck, and two boats cannot share a river space.

        Example:
            >>> import attrs
            >>> attrs.evolve(Match.new(ukai.Config(), seed=1).state, torches=9).validate()
            Traceback (most recent call last):
            RulebookError: broken invariant: torches never rise or go below 0
        """
        # Imported here, because the invariants are checked with the rules, which import this class.
        from rulebook.ukai._invariants import validate  # noqa: PLC0415

        validate(self)
