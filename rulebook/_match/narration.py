"""A seat's history, as events and as sentences."""

from collections.abc import Iterator
from typing import cast

import attrs

from rulebook._kernel.game import A, E, S, SomeGame, V
from rulebook._kernel.voice import Voice
from rulebook._match.clock import timed_out
from rulebook._match.describe import in_words
from rulebook._match.log import Entry, entries
from rulebook._match.setup import Setup


@attrs.frozen
class Narration:
    """One thing that happened, in words for one seat.

    `code` is that of its event, `rule` the id of the rule that it cites, and `revision` the one at
    which it happened.
    """

    text: str
    code: str
    rule: str
    revision: int


def news(
    setup: Setup[S, A, V, E], last: Entry[S, A], seat: int | None, since: int
) -> Iterator[tuple[int, E]]:
    """The events after a revision as a seat saw them, each with its own revision."""
    game = setup.game
    played = (game.types.move, game.types.entry)
    for state, entry in entries(last, since):
        for action in entry.actions:
            step = game.step(state, action)
            # A clock report that ends no turn is no news.
            if isinstance(action, played) or timed_out(setup, state, step.state):
                yield from ((entry.revision, game.event_for(each, seat)) for each in step.events)
            state = step.state  # noqa: PLW2901


def narration(
    setup: Setup[S, A, V, E], last: Entry[S, A], seat: int | None, since: int, lang: str
) -> Iterator[Narration]:
    game, voice = cast("SomeGame", setup.game), Voice(setup.game, setup.names, lang)
    for revision, event in news(setup, last, seat, since):
        yield Narration(in_words(event, game, voice), event.code, event.rule, revision)
