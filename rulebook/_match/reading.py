"""What a person at the prompt means, going by the names and by what a spectator sees."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random

from rulebook._kernel.errors import NotationError, RulebookError
from rulebook._kernel.game import SomeConfig
from rulebook._kernel.games import hook
from rulebook._kernel.inputs import show
from rulebook._kernel.notation import LONGEST_NOTATION
from rulebook._kernel.typed import NearMiss, NoMatch, folded
from rulebook._kernel.voice import Voice, in_every_language
from rulebook._match.describe import in_words


class Reading:
    def __init__(self, config: SomeConfig, view: object, names: Sequence[str], table: bool) -> None:
        self._config, self._game, self._view = config, config.game, view
        self._names, self._table = names, table
        # Any state behind the spectator's view will do, so no secret can make a difference.
        state = self._game.sample_state(view, Random(0))
        due = self._game.legal_moves(state) or dict(self._game.chance_outcomes(state))
        self._verbs = list(dict.fromkeys(str(action).split()[0] for action in due))
        self._phrases: list[tuple[str, object]] = []

    def of(self, text: str) -> object:
        """The first way of reading that finds anything decides."""
        ways: list[Callable[[str], Iterable[object]]] = [
            lambda text: self._named(text, self._labels(), str.strip),
            lambda text: self._named(text, enumerate(self._names), str.strip),
            lambda text: self._described(text, str.strip),
            lambda text: self._named(text, [*self._labels(), *enumerate(self._names)], _loose),
            lambda text: self._described(text, _loose),
            lambda text: self._parsed([text]),
            self._shortened,
        ]
        for way in ways:
            found = list(dict.fromkeys(way(text)))
            if len(found) == 1:
                return found[0]
            if found:
                raise NearMiss(f"cannot read {show(text)}: it could be {self._either(found)}")
        raise self._why_not(text)

    def _labels(self) -> list[tuple[int, str]]:
        return in_every_language(self._game, lambda voice: enumerate(voice.names), self._names)

    def _named(
        self, text: str, names: Iterable[tuple[int, str]], spell: Callable[[str], str]
    ) -> Iterator[object]:
        """The actions in which a name at the end of the text stands for the seat."""
        typed, numbers = f" {spell(text)}", list(map(str, range(len(self._names))))
        for seat, name in names:
            if folded(name) not in {"", *numbers} and typed.endswith(f" {spell(name)}"):
                numbered = f"{typed.removesuffix(spell(name))}{seat}"
                actions = [*self._parsed([numbered]), *self._shortened(numbered)]
                yield from (each for each in actions if getattr(each, "seat", None) == seat)

    def _described(self, text: str, spell: Callable[[str], str]) -> Iterator[object]:
        """The actions that `describe` puts in these words. Some are known only by their numbers."""
        if not self._phrases:
            with suppress(RulebookError):  # a game need not list moves that have numbers
                self._phrases = self._worded(self._game.all_moves(self._config))
        numbered = self._worded(self._shortened(" ".join(re.findall("[0-9]+", folded(text)))))
        typed = spell(text)
        return (action for phrase, action in self._phrases + numbered if spell(phrase) == typed)

    def _worded(self, actions: Sequence[object]) -> list[tuple[str, object]]:
        def phrases(voice: Voice) -> list[tuple[str, object]]:
            return [(in_words(action, self._game, voice), action) for action in actions]

        return in_every_language(self._game, phrases, self._names)

    def _shortened(self, text: str) -> list[object]:
        own = hook(self._game, "words.shorthand", lambda *_: ())(text, self._view, self._table)
        return self._parsed([*own, *(f"{verb} {text}" for verb in self._verbs if text.strip())])

    def _parsed(self, texts: Iterable[str]) -> list[object]:
        found = []
        for text in texts:
            with suppress(NotationError):
                found.append(self._game.parse_action(text))
        return found

    def _either(self, actions: list[object]) -> str:
        voice = Voice(self._game, self._names)
        said = (f"'{each}' ({in_words(each, self._game, voice)})" for each in actions)
        return " or ".join(said)

    def _why_not(self, text: str) -> NotationError:
        """A misspelt card is better explained with its verb, and a misspelt verb without."""
        errors = []
        for reading in (text, *(f"{verb} {text}" for verb in self._verbs)):
            try:
                self._game.parse_action(reading)
            except NotationError as error:
                errors.append(error)
        if isinstance(errors[0], NearMiss | NoMatch):
            return next((error for error in errors[1:] if isinstance(error, NearMiss)), errors[0])
        return errors[0]


def _loose(text: str) -> str:
    return folded(text).rstrip(".!\u3002 ") or folded(text)


def read_at_prompt(
    text: str, config: SomeConfig, view: Callable[[], object], names: Sequence[str], table: bool
) -> object:
    try:
        action = config.game.parse_action(text)
    except NotationError:
        if not isinstance(text, str) or len(text) > LONGEST_NOTATION:
            raise
    else:
        if str(action) == text.strip():
            return action
    return Reading(config, view(), names, table).of(text)
