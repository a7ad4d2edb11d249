"""Turning a history into the lists of a record, and back.

A record lists its actions one after another, and does not say where each revision begins. Loading
works that out by playing every action again, which also checks that each one is legal.
"""

from collections import deque
from collections.abc import Callable
from functools import cache
from typing import Generic, NamedTuple, TypeAlias

import attrs

from rulebook._core.errors import DecodeError, IllegalAction, NotationError
from rulebook._core.match_rules import refusal
from rulebook._core.result import is_abandoned
from rulebook._core.typevars import A, E, S, V
from rulebook._match.chain import MOST_ROLLS, Link, extend_to, first_link, resign
from rulebook._match.clock import is_clock_report, timed_out
from rulebook._match.history import History
from rulebook._match.setup import Setup

Pairs: TypeAlias = tuple[tuple[int, int], ...]


class Entries(NamedTuple):
    """The fields of a record that hold its history."""

    actions: tuple[str, ...]
    jumps: Pairs
    resignations: Pairs
    revision: int


def entries_of(history: History[S, A, V, E]) -> Entries:
    links, actions, jumps, expected = history.links(), list[str](), [], 0
    resignations = tuple((n.resigned[-1], n.revision) for n in links if n.is_resignation)
    shared = {revision for _, revision in resignations}  # only in an upgraded record
    for link in links:
        if link.texts and (link.revision != expected or link.revision in shared):
            jumps.append((len(actions), link.revision))
        if link.texts or link.revision == expected:
            expected = link.revision + 1
        actions += link.texts
    return Entries(tuple(actions), tuple(jumps), resignations, history.revision)


def history_of(setup: Setup[S, A, V, E], entries: Entries) -> History[S, A, V, E]:
    is_table, jumps, resignations = not setup.draw, dict(entries.jumps), deque(entries.resignations)
    require(is_table or not jumps, "jumps", "only a table has undo")
    require(len(jumps) == len(entries.jumps), "jumps", "a position stands twice")
    actions = _Actions(entries.actions, cache(setup.game.parse_action))
    last = first_link(setup)
    actions.check_outcomes(last, 0)
    while (has_more := last.length < len(entries.actions)) or resignations:
        # Unless a jump says when the next action comes, a resignation may have the next revision.
        due = jumps.get(last.length, last.revision + 2)
        if resignations and (resignations[0][1] < due or not has_more):
            last = _read_resignation(setup, last, *resignations.popleft())
        else:
            revision = jumps.pop(last.length, last.revision + 1)
            require(revision > last.revision, "jumps", "revisions only rise")
            # In release 0.2.0, `amend` at a table left entries behind the last resignation.
            goes_on = is_table or not is_abandoned(len(setup.names), last.resigned)
            require(goes_on, "resignations", "play goes on after the last one")
            last = _read_link(setup, last, revision, actions)
    require(not jumps, "jumps", "a position is not where a revision begins")
    fits = entries.revision >= last.revision if is_table else entries.revision == last.revision
    require(fits, "revision", f"the actions lead to revision {last.revision}")
    return History(setup, last, entries.revision)


def _read_resignation(
    setup: Setup[S, A, V, E], last: Link[S, A], seat: int, revision: int
) -> Link[S, A]:
    field, seats = f"resignations[{len(last.resigned)}]", len(setup.names)
    require(seat in range(seats) and seat not in last.resigned, field, "a seat resigns once")
    is_shared = not setup.draw and revision == last.revision > 0
    is_next = revision == last.revision + 1 if setup.draw else revision > last.revision
    require(is_next or is_shared, field, "revisions rise in order")
    is_over = is_abandoned(seats, last.resigned) or (
        setup.game.result(last.state) and not is_shared
    )
    require(not is_over, field, "the game was already over")
    return resign(last, revision, seat)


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


def require(holds: object, field: str, why: str) -> None:
    if not holds:
        raise DecodeError(f"$.{field}: {why}")
