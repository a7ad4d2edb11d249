"""Reading actions from text."""

from typing import cast

from rulebook._kernel.notation import number, read
from rulebook._kernel.plain import plain_action
from rulebook.fish_or_cut_bait._actions import Action, Take

EXAMPLES = (
    "flip",
    "roll 1 3",
    "fish",
    "stop",
    "take 4 from 2",
    "rolled pole snag",
    "caught 11",
    "clock 5 12000",
)


def parse_action(text: str) -> Action:
    """The action written as `text`, in any letter case. Raises `NotationError` if it is none."""
    return read(text, _action, EXAMPLES)


def _action(words: list[str]) -> Action | None:
    match words:
        case ["take", points, "from", seat]:
            return Take(number(points), number(seat))
        case _:
            return cast("Action | None", plain_action(words, Action))
