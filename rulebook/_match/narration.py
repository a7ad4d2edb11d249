"""A seat's history, as events and as sentences."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

import attrs

from rulebook._kernel.game import A, E, S, SomeGame, V
from rulebook._kernel.voice import Voice
from rulebook._match.clock import timed_out
from rulebook._match.describe import in_words
from rulebook._match.log import Entry, entries
from rulebook._match.resigning import RULE, Resignations, result_of
from rulebook._match.setup import Setup


@attrs.frozen
class Narration:
    """One thing that happened, in words for one seat.

    `code` is that of its event, or `resigned`. `rule` is the id of the rule that it cites, and
    `revision` the one at which it happened.
    """

    text: str
    code: str
    rule: str
    revision: int


def news(
    setup: Setup[S, A, V, E], last: Entry[S, A], seat: int | None, since: int
) -> Iterator[tuple[int, E]]:
    """The events after a revision as a seat saw them, each with its own revision."""
    for _, entry in entries(last, since):
        events = cast("tuple[E, ...]", _events(setup, entry))
        yield from ((entry.revision, setup.game.event_for(each, seat)) for each in events)


# A host asks for the same news once for each seat.
@lru_cache(maxsize=8)
def _events(setup: Setup[S, A, V, E], entry: Entry[S, A]) -> tuple[E, ...]:
    assert entry.previous
    game, state, events = setup.game, entry.previous.state, list[E]()
    for action in entry.actions:
        step = game.step(state, action)
        is_played = isinstance(action, (game.types.move, game.types.entry))
        if is_played or timed_out(setup, state, step.state):  # other clock reports are no news
            events += step.events
        state = step.state
    return tuple(events)


def narration(
    setup: Setup[S, A, V, E],
    last: Entry[S, A],
    resignations: Resignations,
    seat: int | None,
    since: int,
    lang: str,
) -> list[Narration]:
    game, voice = cast("SomeGame", setup.game), Voice(setup.game, setup.names, lang)
    told = [
        Narration(in_words(event, game, voice), event.code, event.rule, revision)
        for revision, event in news(setup, last, seat, since)
        if not (resignations and hasattr(event, "winners"))  # the game's winners may have resigned
    ]
    told += [
        Narration(voice.say("{seat} resigns.", seat=voice.name(who)), "resigned", RULE, revision)
        for who, revision in resignations
        if revision > since
    ]
    if resignations and (result := result_of(setup, last.state, resignations)):
        code = "game-tied" if len(result.winners) > 1 else "game-won"
        if (ended := max(last.revision, resignations[-1][1])) > since:
            told.append(Narration(in_words(result, game, voice), code, RULE, ended))
    return sorted(told, key=lambda each: each.revision)
