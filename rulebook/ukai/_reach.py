"""What the active seat can reach: spaces to sail to, cards to peek at, hands to rob."""

from typing import Final

from rulebook.ukai._components import GOAL, PLACE, RIVER, ROWS, Space
from rulebook.ukai._config import EmptiedSpaces
from rulebook.ukai._state import Position

_OPEN: Final = EmptiedSpaces.OPEN


def _neighbours(origin: Space) -> tuple[Space, ...]:
    """One step sideways, forward or diagonally forward (ukai.sail), never ashore (ukai.bank)."""
    row, column = origin.row, ord(origin[0])
    near = [to for to in RIVER if abs(ord(to[0]) - column) <= 1 and to is not origin]
    steps = tuple(to for to in near if to.row in {row, row + 1})
    return (*steps, GOAL) if row == ROWS else steps  # ukai.goal


NEIGHBOURS: Final = {space: _neighbours(space) for space in Space}


def can_enter(table: Position, space: Space) -> bool:
    if space in table.boats:  # ukai.sail: never onto another fisherman
        return space is GOAL  # ukai.goal: it has room for all
    # ukai.emptied-space
    return table.config.emptied_spaces is _OPEN or space is GOAL or has_card(table, space)


def steps(table: Position) -> list[Space]:
    return [to for to in NEIGHBOURS[table.boats[table.active]] if can_enter(table, to)]


def can_sail(table: Position) -> bool:
    for to in NEIGHBOURS[table.boats[table.active]]:  # noqa: SIM110 - any() is twice as slow
        if can_enter(table, to):
            return True
    return False


def has_card(table: Position, space: Space) -> bool:
    return space in PLACE and table.river[PLACE[space]] is not None


def peekable(table: Position) -> list[Space]:
    return [space for space in steps(table) if has_card(table, space)]  # ukai.eyes


def victims(table: Position) -> list[int]:
    """The other seats that hold a card (ukai.peckish-blind), in the goal too (ukai.arrived)."""
    return [seat for seat, hand in enumerate(table.hands) if hand and seat != table.active]
