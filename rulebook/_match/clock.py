"""The host's clock, and how it becomes the reducer's reports."""

from typing import Final

import attrs

from rulebook._kernel.game import A, E, S, V
from rulebook._kernel.inputs import argument
from rulebook._match.setup import Setup

_FARTHEST_MS: Final = 2**63


@attrs.frozen
class Clock:
    """The latest reading, and the one at which the running turn ends."""

    now_ms: int | None = None
    deadline_ms: int | None = None

    def read(self, at_ms: object) -> "Clock":
        """A reading earlier than the last counts as the last."""
        now_ms = _reading(at_ms)
        return Clock(now_ms if self.now_ms is None else max(now_ms, self.now_ms), self.deadline_ms)

    def shifted(self, at_ms: object) -> "Clock":
        """The same instant, on a clock that now reads `at_ms`."""
        now_ms, left_ms = _reading(at_ms), self.left_ms
        return Clock(now_ms, None if left_ms is None else now_ms + left_ms)

    @property
    def left_ms(self) -> int | None:
        if self.now_ms is None or self.deadline_ms is None:
            return None
        return self.deadline_ms - self.now_ms

    def timing(self, setup: Setup[S, A, V, E], state: S, *, afresh: bool = False) -> "Clock":
        """This clock, with a deadline exactly if the state's timer runs."""
        timer = setup.timer
        if timer is None or self.now_ms is None or (used_ms := timer.used_ms(state)) is None:
            return Clock(self.now_ms)
        if self.deadline_ms is not None and not afresh:
            return self
        return Clock(self.now_ms, self.now_ms + timer.limit_ms(state) - used_ms)

    def after(self, setup: Setup[S, A, V, E], before: S, state: S) -> "Clock":
        """This clock, once play has gone from `before` to `state`."""
        return self.timing(setup, state, afresh=timed_out(setup, before, state))

    def reports(self, setup: Setup[S, A, V, E], state: S) -> list[A]:
        """The report that brings a state up to this reading, if it is behind."""
        timer, left_ms = setup.timer, self.left_ms
        if timer is None or left_ms is None:
            return []
        elapsed_ms = timer.limit_ms(state) - max(left_ms, 0)
        behind = elapsed_ms > (timer.used_ms(state) or 0)
        return [timer.report(state, elapsed_ms)] if behind else []


def own_clock(setup: Setup[S, A, V, E], state: S) -> Clock:
    """A clock that read 0 when the running turn began."""
    used_ms = setup.timer.used_ms(state) if setup.timer else None
    return Clock(used_ms).timing(setup, state)


def _reading(at_ms: object) -> int:
    return argument.integer("at_ms", at_ms, -_FARTHEST_MS, _FARTHEST_MS)


def timed_out(setup: Setup[S, A, V, E], before: S, after: S) -> bool:
    """Whether the timer that ran in `before` has stopped by `after`."""
    game, timer = setup.game, setup.timer
    assert timer is not None
    return timer.used_ms(after) is None or game.turn(after) != game.turn(before)
