"""Turning a chain into a record, and back.

A record lists its actions one after another, and does not say where each revision begins. Loading
works that out by playing every action again, which also checks that each one is legal.
"""

from collections.abc import Callable
from functools import cache
from typing import Generic, cast

import attrs

from rulebook._kernel.errors import ConfigError, DecodeError, IllegalAction, NotationError
from rulebook._kernel.event import Event
from rulebook._kernel.game import A, E, S, SomeConfig, V
from rulebook._match.chain import MOST_ROLLS, Link, extend_to, first_link, links_after, links_around
from rulebook._match.clock import Clock, is_clock_report, timed_out
from rulebook._match.messages import refusal
from rulebook._match.record import Record
from rulebook._match.resigning import Resignation, Resignations, abandoned, resigned_seats
from rulebook._match.setup import Setup, set_up, starting_from


def write_record(
    setup: Setup[S, A, V, E],
    last: Link[S, A],
    revision: int,
    clock: Clock,
    resignations: Resignations,
) -> Record:
    actions: list[str] = []
    jumps, previous = [], -1
    for _, link in links_after(last):
        # A revision jumps after an undo, which only a table has.
        if not setup.draw and link.revision != _next_revision(previous, resignations):
            jumps.append((len(actions), link.revision))
        actions += link.texts
        previous = link.revision
    return Record(
        format=_format(setup, resignations),
        game=setup.game.name,
        rules_version=setup.game.rules_version,
        config=cast("SomeConfig", setup.config),
        names=setup.names,
        seed=setup.seed,
        table=setup.draw is None,
        realtime=setup.timer is not None,
        revision=revision,
        now_ms=clock.now_ms,
        deadline_ms=clock.deadline_ms,
        jumps=tuple(jumps),
        actions=tuple(actions),
        resignations=tuple((each.seat, each.made_at) for each in resignations),
        moved_resignations=tuple(
            (each.seat, each.counts_from)
            for each in resignations
            if each.counts_from != each.made_at
        ),
        state=setup.first_state,
        faces=setup.faces,
    )


def _format(setup: Setup[S, A, V, E], resignations: Resignations) -> int:
    """The oldest format that can hold the match, so that older releases can open it if possible."""
    if setup.first_state is not None:
        return 3
    return 2 if resignations else 1


def _next_revision(revision: int, resignations: Resignations) -> int:
    """The first revision after this one that was not made by a resignation."""
    following = revision + 1
    for resignation in resignations:
        if resignation.made_at == following:
            following += 1
    return following


def read_resignations(record: Record) -> Resignations:
    moved = dict(record.moved_resignations)
    _require(record.table or not moved, "moved_resignations", "only a table has amend")
    no_repeats = len(moved) == len(record.moved_resignations)
    all_resigned = moved.keys() <= {seat for seat, _ in record.resignations}
    _require(
        no_repeats and all_resigned,
        "moved_resignations",
        "each is of a different seat that has resigned",
    )
    return tuple(
        Resignation(seat, made_at=revision, counts_from=moved.get(seat, revision))
        for seat, revision in record.resignations
    )


def read_setup(record: Record) -> Setup[object, object, object, Event]:
    _require(record.table or record.seed is not None, "seed", "only a table has no seed")
    _require(record.state is not None or not record.faces, "faces", "they come only with a state")
    try:
        setup = set_up(record.config, record.seed, record.names, record.table, record.realtime)
        return setup if record.state is None else starting_from(setup, record.state, record.faces)
    except ConfigError as error:
        raise DecodeError(f"$: {error}") from None


@attrs.frozen
class _Actions(Generic[A]):
    """A record's actions, which are parsed as they are needed."""

    texts: tuple[str, ...]
    parse: Callable[[str], A]

    def at(self, position: int) -> A:
        if position >= len(self.texts):
            raise DecodeError(f"$.actions[{position}]: the record ends in the middle of a move")
        try:
            return self.parse(self.texts[position])
        except NotationError as error:
            raise DecodeError(f"$.actions[{position}]: {error}") from None

    def check_outcomes(self, link: Link[S, A], given: int) -> None:
        """Check that the record has the same outcomes as the seed gave for this link.

        The link's first `given` actions came from the record. The rest came from the seed.
        """
        first = link.length - len(link.actions)
        if self.texts[first : link.length] == link.texts:  # true unless the record was edited
            return
        for n in range(given, len(link.actions)):
            if self.at(first + n) != link.actions[n]:
                why = "this is not the outcome that the seed gives"
                raise DecodeError(f"$.actions[{first + n}]: {why}")


def read_chain(setup: Setup[S, A, V, E], record: Record, resignations: Resignations) -> Link[S, A]:
    texts, jumps = record.actions, dict(record.jumps)
    _require(record.table or not jumps, "jumps", "only a table has undo")
    _require(len(jumps) == len(record.jumps), "jumps", "a position stands twice")
    actions = _Actions(texts, cache(setup.game.parse_action))
    last = first_link(setup)
    actions.check_outcomes(last, 0)
    while last.length < len(texts):
        revision = jumps.pop(last.length, _next_revision(last.revision, resignations))
        _require(revision > last.revision, "jumps", "revisions only rise")
        last = _read_link(setup, last, revision, actions)
    _require(not jumps, "jumps", "a position is not where a revision begins")
    newest = _next_revision(last.revision, resignations) - 1
    fits = record.revision >= newest if record.table else record.revision == newest
    _require(fits, "revision", f"the actions lead to revision {newest}")
    _require(
        record.format == _format(setup, resignations),
        "format",
        "it is 2 just if someone has resigned, except that it is 3 with a state",
    )
    _check_resignations(setup, last, record, resignations)
    return last


def _check_resignations(
    setup: Setup[S, A, V, E], last: Link[S, A], record: Record, resignations: Resignations
) -> None:
    seats = len(setup.names)
    for n, resignation in enumerate(resignations):
        field, earlier, revision = f"resignations[{n}]", resignations[:n], resignation.made_at
        is_playing = resignation.seat in range(seats)
        is_playing = is_playing and resignation.seat not in resigned_seats(earlier)
        _require(is_playing, field, "a seat resigns once")
        previous = earlier[-1] if earlier else Resignation(seat=0, made_at=0, counts_from=0)
        _require(previous.made_at < revision <= record.revision, field, "revisions only rise")
        in_order = max(previous.counts_from, revision) <= resignation.counts_from <= record.revision
        _require(in_order, "moved_resignations", "revisions only rise")
        link, after = links_around(last, revision)
        _require(link.revision != revision, field, "that revision is a move's")
        over = abandoned(seats, earlier) or setup.game.result(link.state)
        _require(not over, field, "the game was already over")
        # At a table, what was entered before the end may have been amended after it.
        ends = abandoned(seats, resignations[: n + 1]) and not record.table
        _require(not (ends and after), field, "play goes on after the last resignation")


def _read_link(
    setup: Setup[S, A, V, E], last: Link[S, A], revision: int, stored: _Actions[A]
) -> Link[S, A]:
    """Read the next move, entry or timeout, with its clock report and its seeded outcomes."""
    game, types, position = setup.game, setup.game.types, last.length
    actions, state = [stored.at(position)], last.state
    try:
        is_timeout = False
        if (setup.timer or last.rolls >= MOST_ROLLS) and is_clock_report(game, actions[0]):
            state = game.apply(state, actions[0])
            is_timeout = timed_out(game, last.state, state)
            if not is_timeout:  # the report belongs to the action after it
                position += 1
                actions.append(stored.at(position))
        if not is_timeout:
            if not isinstance(actions[-1], types.move if setup.draw else (types.move, types.entry)):
                raise refusal("match.not-a-move")
            state = game.apply(state, actions[-1])
        link = extend_to(setup, last, revision, actions, state)
    except IllegalAction as error:
        raise DecodeError(f"$.actions[{position}]: {error}") from None
    stored.check_outcomes(link, len(actions))
    return link


def read_clock(setup: Setup[S, A, V, E], state: S, record: Record) -> Clock:
    clock = Clock(record.now_ms, record.deadline_ms)
    _require(setup.timer or clock.now_ms is None, "now_ms", "only a real-time match reads a clock")
    _require(
        clock.with_deadline(setup, state) == clock,
        "deadline_ms",
        "it is set just while a timer runs",
    )
    if setup.timer and (left_ms := clock.left_ms) is not None:
        _require(left_ms <= setup.timer.limit_ms(state), "deadline_ms", "it is over a turn away")
        for report in clock.reports(setup, state):
            ended = timed_out(setup.game, state, setup.game.apply(state, report))
            _require(not ended, "deadline_ms", "it has passed, yet the turn has not ended")
    return clock


def _require(holds: object, field: str, why: str) -> None:
    if not holds:
        raise DecodeError(f"$.{field}: {why}")
