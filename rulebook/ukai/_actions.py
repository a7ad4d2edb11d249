"""Everything that can be submitted to the reducer. `str()` of an action is its notation."""

from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias, final

import attrs

from rulebook._kernel.inputs import argument
from rulebook._kernel.plain import PlainAction
from rulebook.ukai._components import WIDTH, Back, Card, Space


def _space(value: str) -> Space:
    return argument.word("a space", value, Space)


def _card(value: str) -> Card:
    return argument.word("a card", value, Card)


def _seat(value: SupportsIndex) -> int:
    return argument.integer("seat", value)


def _backs(value: Sequence[str]) -> tuple[Back, ...]:
    row = list(value) if isinstance(value, str) else value
    backs = argument.items("a row of backs", row, WIDTH, WIDTH)
    return tuple(argument.word("a back", back, Back) for back in backs)


@final
@attrs.frozen
class Sail(PlainAction):
    """Move the fisherman to this space, or to the `goal`."""

    space: Space = attrs.field(converter=_space)


@final
@attrs.frozen
class Rob(PlainAction):
    """For A bit peckish: take a card from this seat."""

    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen
class Discard(PlainAction):
    """For Black bass: give up this card."""

    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class Peek(PlainAction):
    """For Eyes of a fisherman: look at the card on this space."""

    space: Space = attrs.field(converter=_space)


@final
@attrs.frozen
class Decline(PlainAction):
    """Do without the peek or the extra step."""


@final
@attrs.frozen
class Dealt(PlainAction):
    """The backs of the next row, from column a to e. A star is a marked back."""

    backs: tuple[Back, ...] = attrs.field(converter=_backs)

    def __str__(self) -> str:
        return f"dealt {''.join(self.backs)}"


@final
@attrs.frozen
class Revealed(PlainAction):
    """The face of the card that is being flipped or peeked at."""

    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class Stolen(PlainAction):
    """The card that the robber drew."""

    card: Card = attrs.field(converter=_card)


Move: TypeAlias = Sail | Rob | Discard | Peek | Decline
"""What a player chooses."""
Outcome: TypeAlias = Dealt | Revealed | Stolen
"""What chance gives."""
Action: TypeAlias = Move | Outcome
"""Anything that the reducer takes."""
