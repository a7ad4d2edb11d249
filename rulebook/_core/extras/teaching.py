"""The extra `teaching`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeAlias

from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, C, S
from rulebook._core.values import FrozenMap


class Part(NamedTuple):
    """One section of how to play."""

    title: str
    """Its heading."""
    blocks: Sequence[str]
    """Its paragraphs, lists and tables, in Markdown."""
    teaches: str = ""
    """The ids of its rules without the game's prefix, between spaces."""
    own_page: bool = False
    """Whether it is printed on a page of its own."""


Show: TypeAlias = Callable[[str], str]
"""A function that takes an SVG, and returns the Markdown for it. Only a web page shows an SVG."""


class Script(NamedTuple):
    """One short test case, for checking a port of the game to another language."""

    rule: str
    """The id of the rule that it shows."""
    name: str
    """What it shows, in a few words."""
    actions: str
    """Its actions in notation, between semicolons. One that starts with `!` must be refused."""
    options: Mapping[str, object] = {}
    """The options that differ from the defaults."""


class Teaching(Generic[C, S, A]):
    """The extra `teaching`, which explains a game to players, and to people who port it."""

    QUESTIONS: Mapping[str, tuple[str, str]] = FrozenMap({})
    """A question that players ask, and its answer, by the id of the rule that settles it."""
    PLAYERS_WORDS: Mapping[str, str] = FrozenMap({})
    """Other words by which a search should find a rule, by the rule's id."""
    FOR_PROGRAMS: Collection[str] = ()
    """The ids of the rules that matter only to a program."""

    def lesson(self, config: C, voice: Voice, show: Show, /) -> Iterable[Part] | None:
        """Return the sections of `render.rules`, or `None` to get one for each rule.

        Args:
            config: The game's options.
            voice: Translates text.
            show: Turns a picture into a block.
        """
        return None

    def scripts(self) -> Iterable[Script]:
        """Return the short cases of `rulebook cases`.

        A rule that has none gets the shortest game that cites it.
        """
        return ()

    def options(self) -> Sequence[Mapping[str, object]] | None:
        """Return the options of the full-length cases, or `None` to vary the simple ones."""
        return None

    def tries(self, state: S, rng: Random, /) -> Sequence[A] | None:
        """Return the actions from which a full-length case picks, or `None` for random ones.

        Args:
            state: The current state. At least one of the actions must be legal in it.
            rng: The random number generator to use.
        """
        return None
