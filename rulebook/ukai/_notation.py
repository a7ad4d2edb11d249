"""Reading actions from text."""

import re
from typing import cast

from rulebook._core.text.notation import read_action, without_end_mark
from rulebook._core.text.plain_notation import plain_action
from rulebook._core.text.spelling import match_spelling
from rulebook.ukai._actions import Action, Dealt
from rulebook.ukai._names import card_spellings, space_spellings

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
_BEFORE_A_SPACE = {"to", "onto", "into", "on", "at", "the"}
_STARS = str.maketrans("\N{BLACK STAR}\N{WHITE STAR}", "**")


def parse_action(text: str) -> Action:
    """Read an action from text, such as `"sail c1"`.

    The text need not be exact. Letter case, full-width characters, separators such as commas, and
    filler words such as "to" and "the" make no difference. A card may be given by its name in any
    language that the game is translated into.

    Args:
        text: What a person typed, or what `str(action)` returned.

    Raises:
        NotationError: The text does not describe an action, or it could mean more than one.

    Example:
        >>> ukai.parse_action("Sail to B1"), ukai.parse_action("discard large rock")
        (Sail(space='b1'), Discard(card='rock-large'))
    """
    return read_action(text, _action, EXAMPLES, _tidy)


def _tidy(words: list[str]) -> list[str]:
    match words if words[:1] == ["dealt"] else without_end_mark(words):
        case ["dealt", *backs]:
            return ["dealt", *(back.translate(_STARS) for back in backs)]
        case ["sail" | "peek" as verb, *rest] if rest:
            space = " ".join(word for word in rest if word not in _BEFORE_A_SPACE)
            return [verb, match_spelling("a space", space, space_spellings())]
        case ["discard" | "revealed" | "stolen" as verb, *rest] if rest:
            card = re.sub(r"^(the|an|a(?! bit)) (?!cormorants)", "", " ".join(rest))
            return [verb, match_spelling("a card", card, card_spellings())]
        case ["rob", *rest]:
            return ["rob", *(word for word in rest if word not in {"from", "seat"})]
        case tidy:
            return tidy


def _action(words: list[str]) -> Action | None:
    match words:
        case ["dealt", *backs] if backs:
            return Dealt("".join(backs))
        case _:
            return cast("Action | None", plain_action(words, Action))
