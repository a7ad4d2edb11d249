"""A state that can be changed, so that the rules can be written as the steps that people take."""

from operator import attrgetter
from typing import Final, TypeAlias

import attrs

from rulebook.ukai._components import Back, Card, Space
from rulebook.ukai._config import Config
from rulebook.ukai._state import Glimpse, Loss, Phase, State


@attrs.define(on_setattr=attrs.setters.NO_OP)
class Draft:
    """The next state, while one call of the reducer works it out. Its fields are `State`'s.

    The reducer assigns new values to the fields. It never changes a value, which the old state
    still holds.
    """

    config: Config
    phase: Phase
    active: int
    torches: int
    river: tuple[Back | None, ...]
    boats: tuple[Space, ...]
    carrying: tuple[Card, ...]
    resting: int | None
    flipped: tuple[tuple[Card, ...], ...]
    hands: tuple[tuple[Card, ...], ...]
    losses: tuple[Loss, ...]
    glimpse: Glimpse | None
    unseen: tuple[Card, ...]


# For the rules that are asked both by the reducer and about a finished state.
StateOrDraft: TypeAlias = State | Draft

_field_values: Final = attrgetter(*attrs.fields_dict(State))


def draft_of(state: State) -> Draft:
    return Draft(*_field_values(state))


def finished(draft: Draft) -> State:
    return State(*_field_values(draft))
