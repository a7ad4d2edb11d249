"""Reading actions from text."""

from rulebook._kernel.notation import number, read
from rulebook.ukai._actions import (
    Action,
    Dealt,
    Decline,
    Discard,
    Peek,
    Revealed,
    Rob,
    Sail,
    Stolen,
)

EXAMPLES = (
    "sail c1",
    "rob 2",
    "discard rock-large",
    "peek b3",
    "decline",
    "dealt *..**",
    "revealed ayu-3",
    "stolen ayu-5",
)


def parse_action(text: str) -> Action:
    """The action written as `text`, in any letter case. Raises `NotationError` if it is none."""
    return read(text, _action, EXAMPLES)


def _action(words: list[str]) -> Action | None:
    match words:
        case ["sail", space]:
            return Sail(space)
        case ["rob", seat]:
            return Rob(number(seat))
        case ["discard", card]:
            return Discard(card)
        case ["peek", space]:
            return Peek(space)
        case ["decline"]:
            return Decline()
        case ["dealt", *backs] if backs:
            return Dealt("".join(backs))
        case ["revealed", card]:
            return Revealed(card)
        case ["stolen", card]:
            return Stolen(card)
        case _:
            return None
