"""A seat's history, as events and as sentences."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import cast

import attrs

from rulebook._kernel.event import Step
from rulebook._kernel.game import A, E, S, SomeGame, V
from rulebook._load_extras import extras_of
from rulebook._match.chain import Link
from rulebook._match.clock import is_clock_report, timed_out
from rulebook._match.describe import in_words
from rulebook._match.resigning import (
    RESIGN_RULE,
    Resignations,
    resigned_by,
    resigned_seats,
    result_of,
)
from rulebook._match.setup import Setup
from rulebook._text.voice import Voice


@attrs.frozen
class Narration:
    """A readable description of one thing that happened, as one player saw it.

    Get these from `Match.narrate`.
    """

    text: str
    """What happened, in the language that you asked for."""
    code: str
    """The event's code, or `resigned` for a resignation.

    If anyone has resigned, the final result has the code `game-tied` when several players share the
    win, and `game-won` otherwise.
    """
    rule: str
    """The id of the rule that caused it."""
    revision: int
    """The match's revision (its version number) at which it happened."""


def steps_of(setup: Setup[S, A, V, E], link: Link[S, A]) -> Iterator[tuple[S, Step[S, E]]]:
    """Replay a link, and yield each step that players are told of, with the state before it."""
    assert link.previous
    game, state = setup.game, link.previous.state
    for action in link.actions:
        step = game.step(state, action)
        # Players are told of a clock report only if it ends the turn.
        if not is_clock_report(game, action) or timed_out(game, state, step.state):
            yield state, step
        state = step.state


def events_of(setup: Setup[S, A, V, E], link: Link[S, A]) -> tuple[E, ...]:
    """Everything that happened in a link, secrets included."""
    return tuple([event for _, step in steps_of(setup, link) for event in step.events])


def narration(
    setup: Setup[S, A, V, E],
    last: Link[S, A],
    resignations: Resignations,
    news: Iterable[tuple[int, E]],
    since: int,
    lang: str,
) -> list[tuple[E | None, Narration]]:
    """The lines after revision `since`, in order, each with the event that it tells.

    `news` has the events after that revision as one seat saw them, each with its own revision.
    """
    game, voice = cast("SomeGame", setup.game), Voice(setup.game, setup.names, lang)
    lines: list[tuple[E | None, Narration]] = []
    announcement = None  # the game's own announcement of its result

    @cache
    def voice_after(resigned: tuple[int, ...]) -> Voice:
        return _with_stand_ins(voice, game, resigned)

    for revision, event in news:
        if resignations and event.code in extras_of(game).words.RESULT_CODES:
            # This event may name a winner who has resigned. The match's result replaces it below.
            announcement = event
            continue
        resigned = resigned_seats(resigned_by(resignations, revision - 1))
        text = in_words(event, game, voice_after(resigned))
        lines.append((event, Narration(text, event.code, event.rule, revision)))
    for each in resignations:
        if each.counts_from > since:
            text = voice.say("{seat} resigns.", seat=voice.name(each.seat))
            lines.append((None, Narration(text, "resigned", RESIGN_RULE, each.counts_from)))
    if resignations and (result := result_of(setup, last.state, resignations)):
        code = "game-tied" if len(result.winners) > 1 else "game-won"
        ended_at = max(last.revision, resignations[-1].counts_from)
        if ended_at > since:
            text = in_words(result, game, voice)
            lines.append((announcement, Narration(text, code, RESIGN_RULE, ended_at)))
    return sorted(lines, key=lambda line: line[1].revision)


def _with_stand_ins(voice: Voice, game: SomeGame, resigned: tuple[int, ...]) -> Voice:
    """A voice that renames each resigned seat, as in "Ann's stand-in": someone else plays it."""
    if not resigned:
        return voice
    names = list(voice.names)
    for seat in resigned:
        names[seat] = voice.say("{name}'s stand-in", name=names[seat])
    return Voice(game, names, voice.lang)
