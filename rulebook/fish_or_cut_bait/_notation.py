"""Reading actions from text."""

import re
from typing import cast

from rulebook._core.text.notation import read_action, read_number, without_end_mark
from rulebook._core.text.plain_notation import plain_action
from rulebook._core.text.spelling import match_spelling
from rulebook.fish_or_cut_bait._actions import Action, Clock, Take
from rulebook.fish_or_cut_bait._components import Die, Face
from rulebook.fish_or_cut_bait._names import spellings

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
    """Read an action from text, such as `"roll 1 3"`.

    The text need not be exact. Letter case, full-width characters, separators such as commas, and
    filler words such as "and" and "the" make no difference. A die or a face may be given by its
    name in any language that the game is translated into.

    Args:
        text: What a person typed, or what `str(action)` returned.

    Raises:
        NotationError: The text does not describe an action, or it could mean more than one.

    Example:
        >>> print(fish.parse_action("Roll 2, 1"))
        roll 1 2
    """
    return read_action(text, _action, EXAMPLES, _tidy)


def _tidy(words: list[str]) -> list[str]:
    match without_end_mark(words):
        case ["roll", *rest]:
            dice = (word for word in rest if word not in {"and", "the", "die", "dice"})
            return ["roll", *(_word("a die", die, Die) for die in dice)]
        case ["rolled", *rest]:
            faces = (word for word in rest if word not in {"and", "a"})
            return ["rolled", *(_word("a face", face, Face) for face in faces)]
        case ["take" | "caught" as verb, points, *rest]:
            loose = re.sub(r"^points? ?", "", " ".join(rest)).replace("from seat ", "from ")
            return [verb, points.removesuffix("点"), *loose.split()]
        case ["flip", "timer"] | ["flip", "the", "timer"]:
            return ["flip"]
        case ["go", "fishing"]:
            return ["fish"]
        case tidy:
            return tidy


def _word(what: str, word: str, kind: type[Die | Face]) -> str:
    """Look up the name of a die or a face, if the word has only letters.

    The lookup ignores punctuation, so it would drop a number's minus sign or decimal point.
    """
    return match_spelling(what, word, spellings(kind)) if word.isalpha() else word


def _action(words: list[str]) -> Action | None:
    match words:
        case ["take", points, "from", seat]:
            return Take(read_number(points), read_number(seat))
        case ["clock", turn, elapsed_ms]:  # a fast path, as a record has thousands of these
            return Clock(read_number(turn), read_number(elapsed_ms))
        case _:
            return cast("Action | None", plain_action(words, Action))
