"""What the active seat can reach: spaces to sail to, cards to peek at, hands to rob."""

from typing import Final

from rulebook.ukai._components import GOAL, PLACE, RIVER, ROWS, Space
from rulebook.ukai._config import EmptiedSpaces
from rulebook.ukai._draft import StateOrDraft

_OPEN: Final = EmptiedSpaces.OPEN


def _neighbours(origin: Space) -> tuple[Space, ...]:
    """The spaces that are one step sideways, forward or diagonally forward (ukai.sail).

    A step never goes onto the bank (ukai.bank).
    """
    row, column = origin.row, ord(origin[0])
    near = [to for to in RIVER if abs(ord(to[0]) - column) <= 1 and to is not origin]
    steps = tuple(to for to in near if to.row in {row, row + 1})
    return (*steps, GOAL) if row == ROWS else steps  # ukai.goal


NEIGHBOURS: Final = {space: _neighbours(space) for space in Space}


def can_enter(state: StateOrDraft, space: Space) -> bool:
    if space in state.boats:  # ukai.sail: never onto another fisherman
        return space is GOAL  # ukai.goal: it has room for all
    # ukai.emptied-space
    return state.config.emptied_spaces is _OPEN or space is GOAL or has_card(state, space)


def steps(state: StateOrDraft) -> list[Space]:
    return [to for to in NEIGHBOURS[state.boats[state.active]] if can_enter(state, to)]


def can_sail(state: StateOrDraft) -> bool:
    for to in NEIGHBOURS[state.boats[state.active]]:  # noqa: SIM110 - any() is twice as slow
        if can_enter(state, to):
            return True
    return False


def has_card(state: StateOrDraft, space: Space) -> bool:
    return space in PLACE and state.river[PLACE[space]] is not None


def peekable(state: StateOrDraft) -> list[Space]:
    return [space for space in steps(state) if has_card(state, space)]  # ukai.eyes


def victims(state: StateOrDraft) -> list[int]:
    """The other seats that hold a card (ukai.peckish-blind), even in the goal (ukai.arrived)."""
    return [seat for seat, hand in enumerate(state.hands) if hand and seat != state.active]
