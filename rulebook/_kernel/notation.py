"""What the notations of all games share: how text is split, and how it is refused."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rulebook._kernel.errors import NotationError, RulebookError
from rulebook._kernel.inputs import show, suggest

A = TypeVar("A")

LONGEST_NOTATION = 200


def read(text: object, build: Callable[[list[str]], A | None], examples: Sequence[str]) -> A:
    """The action that `build` makes of the words of `text`. `examples` has one per verb."""
    if not isinstance(text, str):
        raise NotationError(f"notation must be text, not {show(text)}")
    if len(text) > LONGEST_NOTATION:
        raise NotationError(f"notation has at most {LONGEST_NOTATION} characters, not {len(text)}")
    words = text.lower().split()
    try:
        action = build(words)
    except RulebookError as error:
        raise NotationError(f"cannot read {show(text)}: {error}") from None
    if action is not None:
        return action
    usage = {example.split()[0]: example for example in examples}
    verb = words[0] if words else None
    hint = f"write it like {usage[verb]!r}" if verb in usage else suggest(verb, usage)
    raise NotationError(f"cannot read {show(text)}: {hint}")


def number(word: str) -> int:
    # int() alone would take "-1", "1_0" and the digits of other scripts.
    if not (word.isascii() and word.isdigit()):
        raise NotationError(f"{show(word)} is not a whole number, 0 or more")
    return int(word)
