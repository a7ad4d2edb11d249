"""The actions that `apply` accepts. `str(action)` gives an action's text form, or notation."""

from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias, final

import attrs

from rulebook._core.inputs import argument
from rulebook._core.plain import PlainAction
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
    """A move that takes the player's boat one step, to a space of the river or to the `goal`."""

    space: Space = attrs.field(converter=_space)
    """The space to sail to, such as `"c1"` or `"goal"`."""


@final
@attrs.frozen
class Rob(PlainAction):
    """A move that chooses whom to steal a card from, after flipping the card "A bit peckish"."""

    seat: int = attrs.field(converter=_seat)
    """The seat (player number) to steal from. It must be another player who holds a card."""


@final
@attrs.frozen
class Discard(PlainAction):
    """A move that discards a card from the player's hand, after flipping the card "Black bass"."""

    card: Card = attrs.field(converter=_card)
    """The card to discard. It is shown to everyone, and leaves the game."""


@final
@attrs.frozen
class Peek(PlainAction):
    """A move that looks in secret at a river card, after flipping "Eyes of a fisherman"."""

    space: Space = attrs.field(converter=_space)
    """The space of the card to look at. The player must be able to sail there in one step."""


@final
@attrs.frozen
class Decline(PlainAction):
    """A move that turns down the peek or the extra step that a flipped card has offered."""


@final
@attrs.frozen
class Dealt(PlainAction):
    """A chance outcome that deals the next row of the river, and gives the backs of its cards."""

    backs: tuple[Back, ...] = attrs.field(converter=_backs)
    """The five backs, from column a to e. `*` is a marked back, and `.` is a plain one."""

    def __str__(self) -> str:
        return f"dealt {''.join(self.backs)}"


@final
@attrs.frozen
class Revealed(PlainAction):
    """A chance outcome that gives the face of the card that is being flipped or peeked at."""

    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class Stolen(PlainAction):
    """A chance outcome that says which card the robber drew from the victim's hand."""

    card: Card = attrs.field(converter=_card)


Move: TypeAlias = Sail | Rob | Discard | Peek | Decline
"""An action that a player chooses."""
Outcome: TypeAlias = Dealt | Revealed | Stolen
"""An action that chance decides: a row of the deal, the face of a card, or a stolen card."""
Action: TypeAlias = Move | Outcome
"""Anything that you can pass to `apply`: a player's move, or an outcome of chance."""
