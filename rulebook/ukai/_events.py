"""The events that `step` returns. A `card` is `None` where the viewer may not see it."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, final

import attrs

from rulebook._core import event as kernel
from rulebook._core.values import FrozenMap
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
    """A row of the river was dealt face down. `row` is from 1 to 6."""

    row: int
    backs: tuple[Back, ...]

    @property
    def params(self) -> Mapping[str, int | str]:
        params: dict[str, int | str] = {"row": self.row, "backs": "".join(self.backs)}
        return FrozenMap(params)


@final
@attrs.frozen
class TurnBegan(_Event):
    """A player's turn began, and they must now sail."""

    seat: int


@final
@attrs.frozen
class TurnSkipped(_Event):
    """A player's turn was skipped, for the reason in `why`."""

    seat: int
    why: Literal["arrived", "peeked", "blocked"]
    """The reason why the turn was skipped.

    It is `"arrived"` if the boat is in the goal, `"peeked"` if a peek cost the player this turn, or
    `"blocked"` if the boat has nowhere to sail.
    """

    @property
    def code(self) -> str:
        return f"turn-skipped-{self.why}"


@final
@attrs.frozen
class Sailed(_Event):
    """A player's boat moved from `origin` to `space`."""

    seat: int
    origin: Space
    space: Space

    @property
    def code(self) -> str:
        return "sailed-to-goal" if self.space is GOAL else "sailed"


@final
@attrs.frozen
class NothingFound(_Event):
    """A player sailed to a space whose card was already gone."""

    seat: int
    space: Space


@final
@attrs.frozen
class CardFlipped(_Event):
    """A player turned over the card on `space` for all to see, and took it out of the river."""

    seat: int
    space: Space
    card: Card


@final
@attrs.frozen
class ChoiceOffered(_Event):
    """A player flipped `card`, and its effect now requires them to make a choice."""

    seat: int
    card: Literal[Card.PECKISH, Card.BLACK_BASS, Card.EYES, Card.HIGH_SPIRITS]

    @property
    def code(self) -> str:
        return f"choice-offered-{self.card}"


@final
@attrs.frozen
class NoTarget(_Event):
    """The effect of `card` was skipped because it had no target, such as nobody to rob."""

    seat: int
    card: Card


@final
@attrs.frozen
class VictimChosen(_Event):
    """A player chose to steal a card from the player in the seat `victim`."""

    seat: int
    victim: int


@final
@attrs.frozen
class CardStolen(_Event):
    """The player in `seat` stole a card from `victim`. For all other viewers, `card` is `None`."""

    seat: int
    victim: int
    card: Card | None

    @property
    def code(self) -> str:
        return "card-stolen" if self.card else "card-stolen-unseen"


@final
@attrs.frozen
class CardDiscarded(_Event):
    """A player discarded a card, which is shown to everyone and leaves the game."""

    seat: int
    card: Card


@final
@attrs.frozen
class PeekChosen(_Event):
    """A player chose to peek at the face-down card on `space`."""

    seat: int
    space: Space


@final
@attrs.frozen
class CardPeeked(_Event):
    """A player looked at the card on `space`. For all other viewers, `card` is `None`."""

    seat: int
    space: Space
    card: Card | None

    @property
    def code(self) -> str:
        return "card-peeked" if self.card else "card-peeked-unseen"


@final
@attrs.frozen
class Declined(_Event):
    """A player turned down the peek or the extra step that `card` offered."""

    seat: int
    card: Card

    @property
    def code(self) -> str:
        return "declined-peek" if self.card is Card.EYES else "declined-step"


@final
@attrs.frozen
class CardKept(_Event):
    """A player added a card that they had flipped to their hand."""

    seat: int
    card: Card


@final
@attrs.frozen
class BonusEarned(_Event):
    """A player earned a bonus point for `card`, which they had just added to their hand."""

    seat: int
    card: Card


@final
@attrs.frozen
class TorchWentOut(_Event):
    """One of the torches that count the rounds went out, and `left` of them are still lit."""

    left: int
    why: WhyOut
    """The reason why the torch went out.

    It is `"round"` if a round ended, or `"skipped"` if a round ended with its last player being
    skipped. It is `"dancing-boat"` if a player flipped the card "Dancing boat".
    """

    @property
    def code(self) -> str:
        return f"torch-went-out-{self.why}"


@final
@attrs.frozen
class PlayEnded(_Event):
    """There will be no more moves. The next events give the hands, penalties and winners."""

    why: WhyEnded
    """The reason why play ended.

    It is `"dark"` if the last torch went out at the end of a round, `"dancing-boat"` if the card
    "Dancing boat" put it out, or `"all-arrived"` if every boat is in the goal.
    """

    @property
    def code(self) -> str:
        return f"play-ended-{self.why}"


@final
@attrs.frozen
class HandShown(_Event):
    """A player showed their hand to everyone at the end of the game."""

    seat: int
    cards: tuple[Card, ...]

    @property
    def code(self) -> str:
        return "hand-shown" if self.cards else "hand-shown-empty"


@final
@attrs.frozen
class PenaltyPaid(_Event):
    """A player's boat ended `distance` steps short of the goal, which cost them `points`."""

    seat: int
    distance: int
    points: int


@final
@attrs.frozen
class GameEnded(_Event):
    """The game ended. `scores` has each player's score, and `winners` has the seats that won."""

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
"""One thing that happened in the game, as `step` reports it.

An event's `seat` is the one that it is about.
"""
