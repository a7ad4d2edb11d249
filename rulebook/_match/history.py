"""A match's history: its moves, entries, timeouts and resignations, in the order of play.

Revisions only rise, but `undo` takes links off the chain. So the revisions of the links have gaps:

    enter A, enter B, undo, enter C    makes the revisions 1, 2, 3 and 4,
                                       and leaves the links A (1) and C (4).

Revision 2 is gone for good. Revision 3 is the position just before C, so it can be shown again.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, reduce
from typing import Generic, NamedTuple, cast

import attrs

from rulebook._core.conventions import with_resigned
from rulebook._core.errors import RulebookError
from rulebook._core.event import Step
from rulebook._core.match_rules import RESIGN_RULE
from rulebook._core.result import Result, ScoreItem, is_abandoned, winners_without
from rulebook._core.text.voice import translatable
from rulebook._core.typevars import A, E, S, V
from rulebook._match import chain
from rulebook._match.chain import Link, links_after, links_around
from rulebook._match.clock import Clock, is_clock_report, timed_out
from rulebook._match.setup import Setup


@attrs.frozen
class Played(Generic[A]):
    """A move that was made in a match, as listed by `Match.moves`."""

    revision: int
    """The match's revision (its version number) just after the move."""
    seat: int
    """The seat that made the move."""
    move: A
    """The move itself."""


class Decision(NamedTuple, Generic[S, A]):
    """A move, or a timeout that stands for the move with the same effect."""

    played: Played[A]
    timed_out: bool
    state: S  # in which it was made
    resigned: tuple[int, ...]  # by then


@attrs.frozen(eq=False, repr=False)
class History(Generic[S, A, V, E]):
    setup: Setup[S, A, V, E]
    last: Link[S, A]
    revision: int  # above that of `last` after an undo

    # Making the next one

    def then(self, actions: list[A], clock: Clock | None) -> History[S, A, V, E]:
        """The history with one more entry: these actions, and the seeded chance that follows."""
        return self._ending_with(
            chain.extend(self.setup, self.last, self.revision + 1, actions, clock)
        )

    def resign(self, seat: int, clock: Clock | None) -> History[S, A, V, E]:
        return self._ending_with(chain.resign(self.last, self.revision + 1, seat, clock))

    def _ending_with(self, link: Link[S, A]) -> History[S, A, V, E]:
        return History(self.setup, link, link.revision)

    def without(self, link: Link[S, A]) -> History[S, A, V, E]:
        """The history in which this link and all later ones are taken back."""
        return History(self.setup, link.before, self.revision + 1)

    def up_to(self, revision: int) -> History[S, A, V, E]:
        return History(self.setup, links_around(self.last, revision)[0], revision)

    def at(self, revision: int) -> History[S, A, V, E]:
        """`up_to`, for an earlier revision at which the match really stood like that."""
        link, after = links_around(self.last, revision)
        if link.revision != revision and not (after and after.revision == revision + 1):
            raise RulebookError(f"revision {revision} was undone")
        return History(self.setup, link, revision)

    # Reading it

    @property
    def is_abandoned(self) -> bool:
        return is_abandoned(len(self.setup.names), self.last.resigned)

    @property
    def result(self) -> Result | None:
        """The game's own result, corrected for the seats that have resigned."""
        game, state, resigned = self.setup.game, self.last.state, self.last.resigned
        if self.is_abandoned:
            scores, label = game.scores(state), translatable("score")
            winners = tuple(seat for seat in range(len(scores)) if seat not in resigned)
            items = tuple((ScoreItem(label, score, RESIGN_RULE),) for score in scores)
            return Result(scores, winners, items, resigned)
        result = game.result(state)
        if not (result and resigned):
            return result
        return attrs.evolve(result, winners=winners_without(result, resigned), resigned=resigned)

    def view(self, state: S, resigned: tuple[int, ...], seat: int | None) -> V:
        return with_resigned(self.setup.game.view(state, seat), resigned)

    def links(self, since: int = -1) -> list[Link[S, A]]:
        return links_after(self.last, since)

    def steps(self, link: Link[S, A]) -> list[tuple[S, Step[S, E]]]:
        """Each step of a link that players are told of, with the state before it."""
        return self._latest_steps if link is self.last else list(self._replay(link))

    @cached_property
    def _latest_steps(self) -> list[tuple[S, Step[S, E]]]:
        """A host asks for these once for every seat."""
        return list(self._replay(self.last))

    def _replay(self, link: Link[S, A]) -> Iterator[tuple[S, Step[S, E]]]:
        game, state = self.setup.game, link.before.state
        for action in link.actions:
            step = game.step(state, action)
            # Players are told of a clock report only if it ends the turn.
            if not is_clock_report(game, action) or timed_out(game, state, step.state):
                yield state, step
            state = step.state

    def events(self, link: Link[S, A], seat: int | None) -> list[E]:
        """A link's events as the game tells them to a seat."""
        event_for = self.setup.game.event_for
        return [event_for(event, seat) for _, step in self.steps(link) for event in step.events]

    def move_in(self, link: Link[S, A]) -> Decision[S, A] | None:
        game, before = self.setup.game, link.before.state
        for n, action in enumerate(link.actions):
            if isinstance(action, game.types.move):
                return self._decision(link, reduce(game.apply, link.actions[:n], before), action)
        return None

    def decision_in(self, link: Link[S, A]) -> Decision[S, A] | None:
        """A link's move. If only time passed, it is the move with the same result, if any."""
        game, before = self.setup.game, link.before.state
        if not (link.actions and is_clock_report(game, link.actions[-1])):
            return self.move_in(link)
        same = (move for move in game.legal_moves(before) if game.apply(before, move) == link.state)
        return next((self._decision(link, before, move, timed_out=True) for move in same), None)

    def _decision(
        self, link: Link[S, A], state: S, move: A, timed_out: bool = False
    ) -> Decision[S, A]:
        seat = cast("int", self.setup.game.to_act(state))
        return Decision(Played(link.revision, seat, move), timed_out, state, link.resigned)
