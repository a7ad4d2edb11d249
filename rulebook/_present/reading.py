"""Working out which action a person means, for `Match.parse`.

`Reader.read` tries several ways of reading the text, from the strictest to the loosest. The first
way that finds anything decides. If it finds two actions, the text is ambiguous.

    1. exact notation                            rob 1
    2. a seat's label or name, spelt exactly     rob Bo, or rob @Bo
    3. the exact words of `describe`             take 4 points from Bo
    4. the same two, in any case and width       ROB bo!
    5. loose notation                            Sail to B1.
    6. shorthand, or notation without its verb   b1

A label is a player's name as `Voice` shows it, such as `Ann (2)` when two players are called Ann.

A reader is given only a spectator's view, so its answers cannot leak a secret.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from random import Random
from typing import TypeAlias

from rulebook._core.config import SomeConfig
from rulebook._core.errors import NotationError, RulebookError
from rulebook._core.text.spelling import normalized
from rulebook._core.text.voice import Voice, in_every_language
from rulebook._present.describe import in_words

# A function that is applied to two texts before they are compared.
Normalizer: TypeAlias = Callable[[str], str]


def _exactly(text: str) -> str:
    return text.strip()


def _loosely(text: str) -> str:
    # A name may be nothing but punctuation, and must not vanish.
    return normalized(text).rstrip(".!\N{IDEOGRAPHIC FULL STOP} ") or normalized(text)


class Reader:
    def __init__(self, config: SomeConfig, view: object, names: Sequence[str], table: bool) -> None:
        self._config = config
        self._game = config.game
        self._view = view
        self._names = names
        self._table = table

    def read(self, text: str) -> list[object]:
        """The actions that the text may mean. It is understood if there is exactly one."""
        for readings in self._readings(text):
            if actions := list(dict.fromkeys(readings)):
                return actions
        return []

    def _readings(self, text: str) -> Iterator[Iterable[object]]:
        """What each way of reading finds, in the order given at the top of this file."""
        as_notation = self._parse_each([text])
        yield [action for action in as_notation if str(action) == text.strip()]
        for normalize in (_exactly, _loosely):
            for names in self._ways_to_name_a_seat():
                yield self._ending_in_a_name(text, names, normalize)
            yield self._described_as(text, normalize)
        yield as_notation
        yield self._abbreviated_as(text)

    def _ways_to_name_a_seat(self) -> list[list[tuple[int, str]]]:
        """The seats by their labels, then by their names, and then by either after an `@`."""
        labels = in_every_language(self._game, lambda voice: enumerate(voice.names), self._names)
        names = list(enumerate(self._names))
        return [labels, names, [(seat, f"@{name}") for seat, name in labels + names]]

    def _ending_in_a_name(
        self, text: str, names: Iterable[tuple[int, str]], normalize: Normalizer
    ) -> Iterator[object]:
        """The actions that the text means if a name at its end is replaced by the seat's number."""
        typed = f" {normalize(text)}"
        seat_numbers = [str(seat) for seat in range(len(self._names))]
        words = self._game.words()
        for seat, name in names:
            is_usable = normalized(name) not in {"", *seat_numbers}
            if is_usable and typed.endswith(f" {normalize(name)}"):
                numbered = f"{typed.removesuffix(normalize(name))}{seat}"
                for action in [*self._parse_each([numbered]), *self._abbreviated_as(numbered)]:
                    if words.seat_named(action) == seat:
                        yield action

    def _described_as(self, text: str, normalize: Normalizer) -> list[object]:
        """The actions that `describe` puts in these words."""
        # `all_moves` does not list entries such as "the catch is 11 points". To find one, read
        # the numbers in the text ("11") as shorthand, and describe the actions that this gives.
        numbers = " ".join(re.findall("[0-9]+", normalized(text)))
        phrases = self._phrases_of_all_moves + self._phrases(self._abbreviated_as(numbers))
        typed = normalize(text)
        return [action for phrase, action in phrases if normalize(phrase) == typed]

    def _abbreviated_as(self, text: str) -> list[object]:
        """The actions that the text is the game's shorthand for, or that only lack their verb."""
        expanded = list(self._game.words().shorthand(text, self._view, self._table))
        if text.strip():
            expanded += [f"{verb} {text}" for verb in self._verbs_due]
        return self._parse_each(expanded)

    @cached_property
    def _verbs_due(self) -> list[str]:
        """The first words of the moves or outcomes that can come next."""
        # Any state that fits the spectator's view will do.
        state = self._game.sample_state(self._view, Random(0))
        outcomes = [outcome for outcome, _ in self._game.chance_outcomes(state)]
        actions = self._game.legal_moves(state) or outcomes
        return list(dict.fromkeys(str(action).split()[0] for action in actions))

    @cached_property
    def _phrases_of_all_moves(self) -> list[tuple[str, object]]:
        try:
            return self._phrases(self._game.all_moves(self._config))
        except RulebookError:  # a game need not list moves that have numbers in them
            return []

    def _phrases(self, actions: Sequence[object]) -> list[tuple[str, object]]:
        """Each action with its words, in every language."""

        def in_one_language(voice: Voice) -> list[tuple[str, object]]:
            return [(in_words(action, self._game, voice), action) for action in actions]

        return in_every_language(self._game, in_one_language, self._names)

    def _parse_each(self, texts: Iterable[str]) -> list[object]:
        """The actions of those texts that are notation."""
        actions = []
        for text in texts:
            with suppress(NotationError):
                actions.append(self._game.parse_action(text))
        return actions
