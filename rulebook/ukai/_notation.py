"""Reading actions from text."""

from typing import cast

from rulebook._kernel.notation import read
from rulebook._kernel.plain import plain_action
from rulebook.ukai._actions import Action, Dealt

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
        case ["dealt", *backs] if backs:
            return Dealt("".join(backs))
        case _:
            return cast("Action | None", plain_action(words, Action))
