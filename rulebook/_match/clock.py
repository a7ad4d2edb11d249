"""The host's clock, and how its readings reach the reducer.

A reducer reads no clock. It is told how much of the turn is used by a clock report, which is an
action. A match stores a report only together with a move, or when the report ends the turn.
"""

from typing import Final

import attrs

from rulebook._core.game import Game
from rulebook._core.inputs import argument
from rulebook._core.typevars import A, E, S, V
from rulebook._match.setup import Setup

_FARTHEST_MS: Final = 2**63


@attrs.frozen
class Clock:
    """The latest reading of the host's clock, and the reading at which the running turn ends."""

    now_ms: int | None = None
    deadline_ms: int | None = None
    is_held: bool = False  # a bot pays for its rolls, so the timer waits for its next move

    def read(self, at_ms: object) -> "Clock":
        """This clock, advanced to `at_ms`. It never goes back: an earlier time is ignored."""
        now_ms = reading(at_ms) if self.now_ms is None else max(reading(at_ms), self.now_ms)
        return self.shifted(now_ms) if self.is_held else Clock(now_ms, self.deadline_ms)

    def shifted(self, at_ms: object) -> "Clock":
        """This clock, reset to `at_ms`. The deadline moves too, so the time left is unchanged."""
        now_ms, left_ms = reading(at_ms), self.left_ms
        return Clock(now_ms, None if left_ms is None else now_ms + left_ms, self.is_held)

    def held(self, is_held: bool) -> "Clock":
        return Clock(self.now_ms, self.deadline_ms, is_held and self.deadline_ms is not None)

    @property
    def left_ms(self) -> int | None:
        if self.now_ms is None or self.deadline_ms is None:
            return None
        return self.deadline_ms - self.now_ms

    def with_deadline(
        self, setup: Setup[S, A, V, E], state: S, *, restart: bool = False
    ) -> "Clock":
        """This clock, with a deadline if the state's timer runs, and with none if it does not.

        A deadline that is already set is kept, unless `restart` is true.
        """
        timer = setup.timer
        if timer is None or self.now_ms is None or (used_ms := timer.used_ms(state)) is None:
            return Clock(self.now_ms)
        if self.deadline_ms is not None and not restart:
            return self
        return Clock(self.now_ms, self.now_ms + timer.limit_ms(state) - used_ms)

    def after(self, setup: Setup[S, A, V, E], before: S, state: S) -> "Clock":
        """This clock, once play has gone from `before` to `state`."""
        return self.with_deadline(setup, state, restart=timed_out(setup.game, before, state))

    def reports(self, setup: Setup[S, A, V, E], state: S) -> list[A]:
        """The clock report that brings a state up to this reading, or none if it is not behind."""
        timer, left_ms = setup.timer, self.left_ms
        if timer is None or left_ms is None:
            return []
        elapsed_ms = timer.limit_ms(state) - max(left_ms, 0)
        behind = elapsed_ms > (timer.used_ms(state) or 0)
        return [timer.report(state, elapsed_ms)] if behind else []


def clock_from_turn_start(setup: Setup[S, A, V, E], state: S) -> Clock:
    """A clock that read 0 when the running turn began."""
    used_ms = setup.timer.used_ms(state) if setup.timer else None
    return Clock(used_ms).with_deadline(setup, state)


def reading(at_ms: object) -> int:
    return argument.integer("at_ms", at_ms, -_FARTHEST_MS, _FARTHEST_MS)


def is_clock_report(game: Game[S, A, V, E], action: A) -> bool:
    """Every action except a move or an entry is a clock report."""
    return not isinstance(action, (game.types.move, game.types.entry))


def timed_out(game: Game[S, A, V, E], before: S, after: S) -> bool:
    """Whether the timer that ran in `before` has stopped by `after`."""
    assert game.timer is not None
    return game.timer.used_ms(after) is None or game.turn(after) != game.turn(before)
