"""A game that has been played for a case, before it is written as JSON."""

from collections.abc import Iterator

import attrs

from rulebook._core.config import SomeConfig
from rulebook._core.event import Event
from rulebook._core.violation import Violation


@attrs.define
class Moment:
    """One step of a case: an action, the state after it, and what is refused in that state."""

    action: object  # `None` at the start of the game
    state: object
    events: tuple[Event, ...] = ()
    refused: dict[str, Violation] = attrs.Factory(dict)  # by the action's notation


@attrs.define
class Case:
    config: SomeConfig
    moments: list[Moment]

    @classmethod
    def start(cls, config: SomeConfig) -> "Case":
        return cls(config, [Moment(None, config.game.start(config))])

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def play(self, action: object) -> None:
        step = self.config.game.step(self.now.state, action)
        self.moments.append(Moment(action, step.state, step.events))

    def rules_named_in(self, moment: Moment) -> Iterator[str]:
        """The rules that a moment's events, refusals and final scores cite."""
        yield from (event.rule for event in moment.events)
        yield from (violation.rule for violation in moment.refused.values())
        if result := self.config.game.result(moment.state):
            yield from (item.rule for items in result.breakdown for item in items)
