"""Reading actions from text."""

from rulebook._kernel.notation import number, read
from rulebook.fish_or_cut_bait._actions import (
    Action,
    Caught,
    Clock,
    Fish,
    Flip,
    Roll,
    Rolled,
    Stop,
    Take,
)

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
        case ["flip"]:
            return Flip()
        case ["roll", *dice] if dice:
            return Roll(dice)
        case ["fish"]:
            return Fish()
        case ["stop"]:
            return Stop()
        case ["take", points, "from", seat]:
            return Take(number(points), number(seat))
        case ["rolled", *faces] if faces:
            return Rolled([face if face.isalpha() else number(face) for face in faces])
        case ["caught", points]:
            return Caught(number(points))
        case ["clock", turn, elapsed_ms]:
            return Clock(number(turn), number(elapsed_ms))
        case _:
            return None
