"""A scratch copy of a state, so that the rules can be written as the steps that people take."""

from operator import attrgetter
from typing import Final

import attrs

from rulebook._kernel.event import Tell
from rulebook.ukai._events import Event
from rulebook.ukai._state import Position, State

_fields: Final = attrgetter(*attrs.fields_dict(Position))


@attrs.define(on_setattr=attrs.setters.NO_OP)
class Table(Position):
    """It lives for one call of the reducer. Fields are rebound; their values never change."""

    tell: Tell[Event] = attrs.field(kw_only=True)


def lay_out(state: State, tell: Tell[Event]) -> Table:
    return Table(*_fields(state), tell=tell)


def freeze(table: Table) -> State:
    return State(*_fields(table))
