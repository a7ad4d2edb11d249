"""Everything that can happen. A `card` of `None` is one that this seat may not see."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, final

import attrs

from rulebook._kernel import event as kernel
from rulebook._kernel.values import FrozenMap
from rulebook.ukai._components import GOAL, Back, Card, Space
from rulebook.ukai._messages import MESSAGES

WhyOut: TypeAlias = Literal["round", "skipped", "dancing-boat"]
WhyEnded: TypeAlias = Literal["dark", "dancing-boat", "all-arrived"]


class _Event(kernel.Event):
    __slots__ = ()
    messages = MESSAGES


@final
@attrs.frozen
class RowDealt(_Event):
    """A row of the river was laid face down."""

    row: int
    backs: tuple[Back, ...]

    @property
    def params(self) -> Mapping[str, int | str]:
        params: dict[str, int | str] = {"row": self.row, "backs": "".join(self.backs)}
        return FrozenMap(params)


@final
@attrs.frozen
class TurnBegan(_Event):
    """It is this seat's turn to sail."""

    seat: int


@final
@attrs.frozen
class TurnSkipped(_Event):
    """A seat's turn passed without a move."""

    seat: int
    why: Literal["arrived", "peeked", "blocked"]

    @property
    def code(self) -> str:
        return f"turn-skipped-{self.why}"


@final
@attrs.frozen
class Sailed(_Event):
    """A fisherman moved from `origin` to `space`."""

    seat: int
    origin: Space
    space: Space

    @property
    def code(self) -> str:
        return "sailed-to-goal" if self.space is GOAL else "sailed"


@final
@attrs.frozen
class NothingFound(_Event):
    """The card of the space sailed to was already gone."""

    seat: int
    space: Space


@final
@attrs.frozen
class CardFlipped(_Event):
    """A card left the river, face up."""

    seat: int
    space: Space
    card: Card


@final
@attrs.frozen
class ChoiceOffered(_Event):
    """The effect of `card` is waiting for the player's move."""

    seat: int
    card: Literal[Card.PECKISH, Card.BLACK_BASS, Card.EYES, Card.HIGH_SPIRITS]

    @property
    def code(self) -> str:
        return f"choice-offered-{self.card}"


@final
@attrs.frozen
class NoTarget(_Event):
    """The effect of `card` had nothing to act on."""

    seat: int
    card: Card


@final
@attrs.frozen
class VictimChosen(_Event):
    """The player chose whom to rob."""

    seat: int
    victim: int


@final
@attrs.frozen
class CardStolen(_Event):
    """A card went from `victim` to `seat`. For everyone else, `card` is `None`."""

    seat: int
    victim: int
    card: Card | None

    @property
    def code(self) -> str:
        return "card-stolen" if self.card else "card-stolen-unseen"


@final
@attrs.frozen
class CardDiscarded(_Event):
    """A card left the game, face up."""

    seat: int
    card: Card


@final
@attrs.frozen
class PeekChosen(_Event):
    """The player chose where to peek."""

    seat: int
    space: Space


@final
@attrs.frozen
class CardPeeked(_Event):
    """The player saw the card on `space`. For everyone else, `card` is `None`."""

    seat: int
    space: Space
    card: Card | None

    @property
    def code(self) -> str:
        return "card-peeked" if self.card else "card-peeked-unseen"


@final
@attrs.frozen
class Declined(_Event):
    """The player did without what `card` offered."""

    seat: int
    card: Card

    @property
    def code(self) -> str:
        return "declined-peek" if self.card is Card.EYES else "declined-step"


@final
@attrs.frozen
class CardKept(_Event):
    """A flipped card joined the hand."""

    seat: int
    card: Card


@final
@attrs.frozen
class BonusEarned(_Event):
    """The card that joined the hand brought a bonus point."""

    seat: int
    card: Card


@final
@attrs.frozen
class TorchWentOut(_Event):
    """A torch went out. `why` is `skipped` for a round whose last seat was skipped."""

    left: int
    why: WhyOut

    @property
    def code(self) -> str:
        return f"torch-went-out-{self.why}"


@final
@attrs.frozen
class PlayEnded(_Event):
    """There will be no more moves. The hands, penalties and winners follow."""

    why: WhyEnded

    @property
    def code(self) -> str:
        return f"play-ended-{self.why}"


@final
@attrs.frozen
class HandShown(_Event):
    """A seat laid down its hand at the end."""

    seat: int
    cards: tuple[Card, ...]

    @property
    def code(self) -> str:
        return "hand-shown" if self.cards else "hand-shown-empty"


@final
@attrs.frozen
class PenaltyPaid(_Event):
    """A fisherman ended `distance` steps short of the goal, and lost `points`."""

    seat: int
    distance: int
    points: int


@final
@attrs.frozen
class GameEnded(_Event):
    """The scores are final."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def code(self) -> str:
        return "game-tied" if len(self.winners) > 1 else "game-won"


Event: TypeAlias = (
    RowDealt
    | TurnBegan
    | TurnSkipped
    | Sailed
    | NothingFound
    | CardFlipped
    | ChoiceOffered
    | NoTarget
    | VictimChosen
    | CardStolen
    | CardDiscarded
    | PeekChosen
    | CardPeeked
    | Declined
    | CardKept
    | BonusEarned
    | TorchWentOut
    | PlayEnded
    | HandShown
    | PenaltyPaid
    | GameEnded
)
"""Anything that a step can report."""
