"""A scratch copy of a state, so that the rules can be written as the steps that people take."""

from operator import attrgetter
from typing import Final, cast

import attrs

from rulebook.ukai._state import Position, State

_fields: Final = attrgetter(*attrs.fields_dict(Position))


class Table(Position):
    """It lives for one call of the reducer. Fields are rebound; their values never change."""

    __slots__ = ()


def lay_out(state: State) -> Table:
    return Table(*_fields(state))


def freeze(table: Position) -> State:
    table.__class__ = State  # the slots are the same, and building a frozen copy is slow
    return cast("State", table)
