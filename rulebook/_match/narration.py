"""A seat's history, as events and as sentences."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import cast

import attrs

from rulebook._kernel.game import A, E, S, SomeGame, V
from rulebook._kernel.games import hook
from rulebook._kernel.voice import Voice
from rulebook._match.clock import timed_out
from rulebook._match.describe import in_words
from rulebook._match.log import Entry, entries
from rulebook._match.resigning import RULE, Resignations, resigned_by, resigned_seats, result_of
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
) -> list[tuple[E | None, Narration]]:
    """The lines after revision `since`, in order, each with the event that it tells."""
    game, voice = cast("SomeGame", setup.game), Voice(setup.game, setup.names, lang)
    lines: list[tuple[E | None, Narration]] = []
    announcement = None  # the game's own announcement of its result
    voice_for = cache(lambda resigned: _with_stand_ins(voice, game, resigned))
    for revision, event in news(setup, last, seat, since):
        if resignations and event.code in hook(game, "words.RESULT_CODES", ()):
            announcement = event  # its winner may have resigned, so the match's result is told
            continue
        resigned = resigned_seats(resigned_by(resignations, revision - 1))
        text = in_words(event, game, voice_for(resigned))
        lines.append((event, Narration(text, event.code, event.rule, revision)))
    for each in resignations:
        if each.counts_from > since:
            text = voice.say("{seat} resigns.", seat=voice.name(each.seat))
            lines.append((None, Narration(text, "resigned", RULE, each.counts_from)))
    if resignations and (result := result_of(setup, last.state, resignations)):
        code = "game-tied" if len(result.winners) > 1 else "game-won"
        ended_at = max(last.revision, resignations[-1].counts_from)
        if ended_at > since:
            text = in_words(result, game, voice)
            lines.append((announcement, Narration(text, code, RULE, ended_at)))
    return sorted(lines, key=lambda line: line[1].revision)


def _with_stand_ins(voice: Voice, game: SomeGame, resigned: tuple[int, ...]) -> Voice:
    """Someone else plays for a seat that has resigned, so its moves are not the player's."""
    if not resigned:
        return voice
    names = list(voice.names)
    for seat in resigned:
        names[seat] = voice.say("{name}'s stand-in", name=names[seat])
    return Voice(game, names, voice.lang)
