"""A mutable copy of a state, so that the rules can be written as a series of simple steps."""

from typing import TypeAlias

import attrs

from rulebook.ukai._components import Back, Card, Space
from rulebook.ukai._config import Config
from rulebook.ukai._state import Glimpse, Loss, Phase, State


@attrs.define(on_setattr=attrs.setters.NO_OP, weakref_slot=False)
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


# For functions that are called both with the reducer's draft and with a finished state.
StateOrDraft: TypeAlias = State | Draft


def draft_of(state: State) -> Draft:
    return Draft(
        state.config,
        state.phase,
        state.active,
        state.torches,
        state.river,
        state.boats,
        state.carrying,
        state.resting,
        state.flipped,
        state.hands,
        state.losses,
        state.glimpse,
        state.unseen,
    )


def finished(draft: Draft) -> State:
    return State(
        draft.config,
        draft.phase,
        draft.active,
        draft.torches,
        draft.river,
        draft.boats,
        draft.carrying,
        draft.resting,
        draft.flipped,
        draft.hands,
        draft.losses,
        draft.glimpse,
        draft.unseen,
    )
