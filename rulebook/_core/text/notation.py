"""The parsing and the error messages that the notations of all games share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias, TypeVar

from rulebook._core.errors import NotationError, RulebookError
from rulebook._core.inputs import nearest, show, suggest
from rulebook._core.text.spelling import NearMiss, NoMatch, split_words

A = TypeVar("A")
# It makes an action from the words of its notation, or returns None if they have another form.
Build: TypeAlias = Callable[[list[str]], A | None]

LONGEST_NOTATION = 200


def without_end_mark(words: list[str]) -> list[str]:
    """Remove a full stop or an exclamation mark from the end."""
    return " ".join(words).rstrip(".! ").split()


def read_action(
    text: object,
    build: Build[A],
    examples: Sequence[str],
    tidy: Callable[[list[str]], list[str]] = without_end_mark,
) -> A:
    """The action that a text is the notation for.

    Args:
        text: What was typed or stored.
        build: Makes the action from the words of exact notation.
        examples: One action for each verb, to show in errors.
        tidy: Turns loosely typed words, such as `sail to b1`, into exact notation.
    """
    if not isinstance(text, str):
        raise NotationError(f"notation must be text, not {show(text)}")
    if len(text) > LONGEST_NOTATION:
        raise NotationError(f"notation has at most {LONGEST_NOTATION} characters, not {len(text)}")
    with suppress(RulebookError):  # most text is exact notation, which needs no tidying
        if (action := build(text.lower().split())) is not None:
            return action
    try:
        words = split_words(text)
        action = build(tidy(words))
        if action is None:
            raise _why_unreadable(words, lambda words: build(tidy(words)), examples)
    except RulebookError as error:
        kind = type(error) if isinstance(error, NotationError) else NotationError
        raise kind(f"cannot read {show(text)}: {error}") from None
    return action


def _why_unreadable(words: list[str], build: Build[A], examples: Sequence[str]) -> NotationError:
    example_of = {example.split()[0]: example for example in examples}
    verb = words[0] if words else None
    if verb in example_of:
        return NotationError(f"write it like {example_of[verb]!r}")
    if words and (completed := list(_with_each_verb(words, build, example_of))):
        return NoMatch(f"it needs a verb, as in {' or '.join(repr(str(a)) for a in completed)}")
    kind = NearMiss if nearest(verb, example_of) else NoMatch
    return kind(suggest(verb, example_of))


def _with_each_verb(words: list[str], build: Build[A], verbs: Iterable[str]) -> Iterator[A]:
    for verb in verbs:
        with suppress(RulebookError):
            if (action := build([verb, *words])) is not None:
                yield action


def read_number(word: str) -> int:
    # int() alone would accept "-1", "1_0" and the digits of other scripts.
    if not (word.isascii() and word.isdigit()):
        raise NotationError(f"{show(word)} is not a whole number, 0 or more")
    return int(word)
