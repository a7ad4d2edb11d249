"""What the notations of all games share: how text is read, and how it is refused."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeAlias, TypeVar

from rulebook._kernel.errors import NotationError, RulebookError
from rulebook._kernel.inputs import nearest, show, suggest
from rulebook._kernel.typed import NearMiss, NoMatch, words_of

A = TypeVar("A")
Build: TypeAlias = Callable[[list[str]], A | None]

LONGEST_NOTATION = 200


def unpunctuated(words: list[str]) -> list[str]:
    """Without the mark that ends a sentence."""
    return " ".join(words).rstrip(".! ").split()


def read(
    text: object,
    build: Build[A],
    examples: Sequence[str],
    tidy: Callable[[list[str]], list[str]] = unpunctuated,
) -> A:
    """The action that `build` makes of the words of `text`. `examples` has one per verb.

    `tidy` gives the words of the notation for those of a looser spelling.
    """
    if not isinstance(text, str):
        raise NotationError(f"notation must be text, not {show(text)}")
    if len(text) > LONGEST_NOTATION:
        raise NotationError(f"notation has at most {LONGEST_NOTATION} characters, not {len(text)}")
    with suppress(RulebookError):
        if (action := build(text.lower().split())) is not None:
            return action
    try:
        words = words_of(text)
        action = build(tidy(words))
        if action is None:
            raise _why_not(words, lambda words: build(tidy(words)), examples)
    except RulebookError as error:
        kind = type(error) if isinstance(error, NotationError) else NotationError
        raise kind(f"cannot read {show(text)}: {error}") from None
    return action


def _why_not(words: list[str], build: Build[A], examples: Sequence[str]) -> NotationError:
    usage = {example.split()[0]: example for example in examples}
    verb = words[0] if words else None
    if verb in usage:
        return NotationError(f"write it like {usage[verb]!r}")
    if words and (meant := [repr(str(each)) for each in _with_a_verb(words, build, usage)]):
        return NoMatch(f"it needs a verb, as in {' or '.join(meant)}")
    return (NearMiss if nearest(verb, usage) else NoMatch)(suggest(verb, usage))


def _with_a_verb(words: list[str], build: Build[A], verbs: Iterable[str]) -> Iterator[A]:
    for verb in verbs:
        with suppress(RulebookError):
            if (action := build([verb, *words])) is not None:
                yield action


def number(word: str) -> int:
    # int() alone would take "-1", "1_0" and the digits of other scripts.
    if not (word.isascii() and word.isdigit()):
        raise NotationError(f"{show(word)} is not a whole number, 0 or more")
    return int(word)
