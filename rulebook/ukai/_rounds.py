"""Between turns: who is next, who is skipped, the torches, and when play ends."""

from typing import Final, Literal

from rulebook._kernel.event import Tell
from rulebook._kernel.inputs import expect
from rulebook.ukai import _events as events
from rulebook.ukai._components import GOAL, Card
from rulebook.ukai._events import Event
from rulebook.ukai._reach import can_sail
from rulebook.ukai._state import Over, Sailing, State
from rulebook.ukai._table import Table

_SAILING: Final = Sailing()


def begin_turn(table: Table, tell: Tell[Event]) -> None:
    """Give the turn to the active seat, or to the first one after it that is not skipped."""
    while why := _why_skipped(table):
        tell(events.TurnSkipped, table.active, why)
        if why == "peeked":  # ukai.eyes-timing: it costs one turn
            table.resting = None
        if not _pass_on(table, "skipped", tell):  # ukai.torch-when-skipped
            return
    tell(events.TurnBegan, table.active)
    table.phase = _SAILING


def _why_skipped(table: Table) -> Literal["arrived", "peeked", "blocked"] | None:
    if table.boats[table.active] is GOAL:  # ukai.arrived
        return "arrived"
    if table.resting == table.active:  # ukai.eyes-timing
        return "peeked"
    return None if can_sail(table) else "blocked"  # ukai.blocked


def end_turn(table: Table, tell: Tell[Event]) -> None:
    if not table.torches:  # ukai.last-torch
        _end_play(table, "dancing-boat", tell)
    elif table.boats.count(GOAL) == len(table.boats):  # ukai.all-arrived
        _end_play(table, "all-arrived", tell)
    elif _pass_on(table, "round", tell):
        begin_turn(table, tell)


def _pass_on(table: Table, why: Literal["round", "skipped"], tell: Tell[Event]) -> bool:
    """Make the next seat active (ukai.turn-order). False if play ends instead."""
    config = table.config
    following = (table.active + 1) % config.players
    if following == config.first_seat:  # ukai.torch
        put_out_torch(table, why, tell)
        if not table.torches:  # ukai.game-end
            _end_play(table, "dark", tell)
            return False
    table.active = following
    return True


def put_out_torch(table: Table, why: events.WhyOut, tell: Tell[Event]) -> None:
    table.torches -= 1
    tell(events.TorchWentOut, table.torches, why)


def _end_play(table: Table, why: events.WhyEnded, tell: Tell[Event]) -> None:
    tell(events.PlayEnded, why)
    table.phase = Over()


def torches_danced_out(state: State) -> int:
    return sum(cards.count(Card.DANCING_BOAT) for cards in state.flipped)


def turn(state: State) -> int:
    """The number of the turn in progress, skipped ones counted."""
    config = expect("state", state, State).config
    rounds = config.torches - state.torches - torches_danced_out(state)
    return rounds * config.players + (state.active - config.first_seat) % config.players + 1
