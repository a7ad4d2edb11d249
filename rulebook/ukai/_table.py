"""A scratch copy of a state, so that the rules can be written as the steps that people take."""

import attrs

from rulebook._kernel.event import Tell
from rulebook.ukai._components import Back, Card, Space
from rulebook.ukai._config import Config
from rulebook.ukai._events import Event
from rulebook.ukai._state import Glimpse, Loss, Phase, State


@attrs.define(on_setattr=attrs.setters.NO_OP)
class Table:
    """It lives for one call of the reducer. Fields are rebound; their values never change."""

    tell: Tell[Event]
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


# fmt: off
def lay_out(s: State, tell: Tell[Event]) -> Table:
    return Table(
        tell, s.config, s.phase, s.active, s.torches, s.river, s.boats, s.carrying, s.resting,
        s.flipped, s.hands, s.losses, s.glimpse, s.unseen,
    )


def freeze(t: Table) -> State:
    return State(
        t.config, t.phase, t.active, t.torches, t.river, t.boats, t.carrying, t.resting,
        t.flipped, t.hands, t.losses, t.glimpse, t.unseen,
    )
# fmt: on
