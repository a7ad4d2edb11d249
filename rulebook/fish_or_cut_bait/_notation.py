"""Reading actions from text."""

import re
from typing import cast

from rulebook._kernel.games import hook, owner_of
from rulebook._kernel.notation import number, read, unpunctuated
from rulebook._kernel.plain import plain_action
from rulebook._kernel.typed import spelt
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
    """The action written as `text`.

    Letter case, width, separators and small words make no difference, and a die or a face may be
    given by its name in any language.

    Raises:
        NotationError: The text is no action, or could be two.

    Example:
        >>> print(fish.parse_action("Roll 2, 1"))
        roll 1 2
    """
    return read(text, _action, EXAMPLES, _tidy)


def _tidy(words: list[str]) -> list[str]:
    match unpunctuated(words):
        case ["roll", *rest]:
            dice = (word for word in rest if word not in {"and", "the", "die", "dice"})
            return ["roll", *(_word("a die", die, "die") for die in dice)]
        case ["rolled", *rest]:
            faces = (word for word in rest if word not in {"and", "a"})
            return ["rolled", *(_word("a face", face, "face") for face in faces)]
        case ["take" | "caught" as verb, points, *rest]:
            loose = re.sub(r"^points? ?", "", " ".join(rest)).replace("from seat ", "from ")
            return [verb, points.removesuffix("点"), *loose.split()]
        case ["flip", "timer"] | ["flip", "the", "timer"]:
            return ["flip"]
        case ["go", "fishing"]:
            return ["fish"]
        case tidy:
            return tidy


def _word(what: str, word: str, kind: str) -> str:
    """Only a word of letters is looked up, so that no number loses a sign or a point."""
    spellings = hook(owner_of(Take), "words.spellings")(kind)
    return spelt(what, word, spellings) if word.isalpha() else word


def _action(words: list[str]) -> Action | None:
    match words:
        case ["take", points, "from", seat]:
            return Take(number(points), number(seat))
        case _:
            return cast("Action | None", plain_action(words, Action))
