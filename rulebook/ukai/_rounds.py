"""Between turns: who is next, who is skipped, the torches, and when play ends."""

from typing import Final, Literal

from rulebook._core.event import Tell
from rulebook._core.inputs import expect
from rulebook.ukai import _events as events
from rulebook.ukai._components import GOAL, Card
from rulebook.ukai._draft import Draft
from rulebook.ukai._events import Event
from rulebook.ukai._reach import can_sail
from rulebook.ukai._state import Over, Sailing, State

_SAILING: Final = Sailing()
_DANCING_BOAT: Final = Card.DANCING_BOAT


def begin_turn(draft: Draft, tell: Tell[Event]) -> None:
    """Give the turn to the active seat, or to the first one after it that is not skipped."""
    while why := _why_skipped(draft):
        tell(events.TurnSkipped, draft.active, why)
        if why == "peeked":  # ukai.eyes-timing: it costs one turn
            draft.resting = None
        if not _pass_on(draft, "skipped", tell):  # ukai.torch-when-skipped
            return
    tell(events.TurnBegan, draft.active)
    draft.phase = _SAILING


def _why_skipped(draft: Draft) -> Literal["arrived", "peeked", "blocked"] | None:
    if draft.boats[draft.active] is GOAL:  # ukai.arrived
        return "arrived"
    if draft.resting == draft.active:  # ukai.eyes-timing
        return "peeked"
    return None if can_sail(draft) else "blocked"  # ukai.blocked


def end_turn(draft: Draft, tell: Tell[Event]) -> None:
    if not draft.torches:  # ukai.last-torch
        _end_play(draft, "dancing-boat", tell)
    elif draft.boats.count(GOAL) == len(draft.boats):  # ukai.all-arrived
        _end_play(draft, "all-arrived", tell)
    elif _pass_on(draft, "round", tell):
        begin_turn(draft, tell)


def _pass_on(draft: Draft, why: Literal["round", "skipped"], tell: Tell[Event]) -> bool:
    """Make the next seat active (ukai.turn-order). Return `False` if play ends instead."""
    config = draft.config
    following = (draft.active + 1) % config.players
    if following == config.first_seat:  # ukai.torch
        put_out_torch(draft, why, tell)
        if not draft.torches:  # ukai.game-end
            _end_play(draft, "dark", tell)
            return False
    draft.active = following
    return True


def put_out_torch(draft: Draft, why: events.WhyOut, tell: Tell[Event]) -> None:
    draft.torches -= 1
    tell(events.TorchWentOut, draft.torches, why)


def _end_play(draft: Draft, why: events.WhyEnded, tell: Tell[Event]) -> None:
    tell(events.PlayEnded, why)
    draft.phase = Over()


def torches_danced_out(state: State) -> int:
    return sum([cards.count(_DANCING_BOAT) for cards in state.flipped])


def turn(state: State) -> int:
    """The number of the current turn, counted from 1. Skipped turns count too."""
    config = expect("state", state, State).config
    rounds = config.torches - state.torches - torches_danced_out(state)
    return rounds * config.players + (state.active - config.first_seat) % config.players + 1
