"""The extra `teaching`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple

from rulebook._core.extras.blocks import Block
from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, C, S
from rulebook._core.values import FrozenMap


class Part(NamedTuple):
    """One section of how to play."""

    title: str
    """Its heading."""
    blocks: Sequence[Block]
    """Its paragraphs, lists, tables and diagrams."""
    teaches: str = ""
    """The ids of its rules without the game's prefix, between spaces."""
    own_page: bool = False
    """Whether it is printed on a page of its own."""


class Example(NamedTuple):
    """A worked example of a rule, which the game's own rules play for the reference."""

    caption: str
    """What it shows, in a few words."""
    before: str
    """The actions that lead to the position, in notation and between semicolons."""
    actions: str
    """The actions that are shown, in the same form."""
    options: Mapping[str, object] = {}
    """The options that it needs."""
    refused: str = ""
    """An action that is then tried, and must be refused."""
    seat: int = 0
    """The seat whose view is drawn."""
    position: Mapping[str, object] = {}
    """The fields of the game's `Types.position`, if `before` does not begin at the start."""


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
    """The extra `teaching`, which explains a game to players, and to people who port it.

    Its constants are in English, and are translated where they are shown.
    """

    SUMMARY: str = ""
    """What the game is about, in a sentence or two."""
    CREDITS: str = ""
    """Who made the game, and where its rules come from."""
    SOURCES: Mapping[str, str] = FrozenMap({})
    """The address of each source, by its name."""
    CHAPTERS: Mapping[str, str] = FrozenMap({})
    """The title of each chapter of the reference, by the id of the rule that opens it."""
    QUESTIONS: Mapping[str, tuple[str, str]] = FrozenMap({})
    """A question that players ask, and its answer, by the id of the rule that settles it."""
    PLAYERS_WORDS: Mapping[str, str] = FrozenMap({})
    """Other words by which a search should find a rule, by the rule's id."""
    TOPICS: Mapping[str, str] = FrozenMap({})
    """The words for which a rule is the basic one, by its id. A search for one begins there."""
    FOR_PROGRAMS: Collection[str] = ()
    """The ids of the rules that matter only to a program."""

    def lesson(self, config: C, voice: Voice, /) -> Iterable[Part] | None:
        """Return the sections of `render.rules`, or `None` to get one for each rule.

        Args:
            config: The game's options.
            voice: Translates text.
        """
        return None

    def house_rule(self, rule: str, config: C, voice: Voice, /) -> str | None:
        """Return what a rule says if the options change it.

        With `None`, a page gives the rule's statement, and then any of its options that differ.

        Args:
            rule: The rule's id.
            config: The game's options, of which at least one differs from its default.
            voice: Translates text.
        """
        return None

    def components(self, rule: str, config: C, voice: Voice, /) -> Iterable[Block]:
        """Return what the reference shows below a rule, such as a table of the cards.

        Args:
            rule: The rule's id.
            config: The game's options.
            voice: Translates text.
        """
        return ()

    def examples(self) -> Mapping[str, Example]:
        """Return worked examples, by the id of the rule that each shows."""
        return {}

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
