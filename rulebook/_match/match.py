"""One game in progress, as a host runs it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from types import UnionType
from typing import Generic, SupportsIndex, TypeVar, cast, final

import attrs

from rulebook._kernel.errors import IllegalAction
from rulebook._kernel.event import Event
from rulebook._kernel.game import A, Config, E, Game, S, SomeConfig, V
from rulebook._kernel.inputs import argument, as_int, expect
from rulebook._kernel.result import Result
from rulebook._kernel.rule import Violation
from rulebook._match import replay
from rulebook._match.clock import Clock, timed_out
from rulebook._match.log import Entry, extend, opening
from rulebook._match.messages import refusal
from rulebook._match.narration import Narration, narration, news
from rulebook._match.reading import read_at_prompt
from rulebook._match.record import Record, checked_record
from rulebook._match.setup import Setup, set_up

# A static method needs variables of its own, or pyright loses the game's types.
S2 = TypeVar("S2")
A2 = TypeVar("A2")
V2 = TypeVar("V2")
E2 = TypeVar("E2", bound=Event)


@final
@attrs.frozen(eq=False, repr=False, getstate_setstate=False)
class Match(Generic[S, A, V, E]):
    """A game with its seats, chance, clock and history. Start one with `Match.new`.

    It is immutable: each method that plays returns a new match, and a refusal changes nothing.
    """

    _setup: Setup[S, A, V, E]
    _last: Entry[S, A]
    _revision: int
    _clock: Clock

    @staticmethod
    def new(
        config: Config[S2, A2, V2, E2],
        *,
        seed: str | SupportsIndex | None = None,
        names: Sequence[str] | None = None,
        table: bool = False,
        realtime: bool | None = None,
    ) -> Match[S2, A2, V2, E2]:
        """Start a match. Chance comes from `seed`, or from a secret random one.

        With `table=True` there is no seed, and outcomes are given to `enter`. By default a match
        runs in real time if nothing else would limit a turn and it is not at a table.
        """
        setup = set_up(config, seed, names, table, realtime)
        return Match(setup, opening(setup), 0, Clock())

    @staticmethod
    def from_record(record: Record) -> Match[object, object, object, Event]:
        """The match that was saved. Raises `DecodeError` at the first action that fails."""
        record = checked_record(expect("record", record, Record))
        setup = replay.read_setup(record)
        last = replay.read_log(setup, record)
        return Match(setup, last, record.revision, replay.read_clock(setup, last.state, record))

    def record(self) -> Record:
        """The match as a value to store. It holds every secret."""
        return replay.write(self._setup, self._last, self._revision, self._clock)

    @property
    def game(self) -> Game[S, A, V, E]:
        """The game being played."""
        return self._setup.game

    @property
    def config(self) -> Config[S, A, V, E]:
        """Its options."""
        return self._setup.config

    @property
    def names(self) -> tuple[str, ...]:
        """The name of each seat."""
        return self._setup.names

    @property
    def table(self) -> bool:
        """Whether outcomes are entered by hand."""
        return self._setup.draw is None

    @property
    def realtime(self) -> bool:
        """Whether moves need `at_ms`."""
        return self._setup.timer is not None

    @property
    def revision(self) -> int:
        """Rises with every move, entry, undo and timeout."""
        return self._revision

    @property
    def deadline_ms(self) -> int | None:
        """The clock reading at which the running turn ends, or `None` if no timer runs."""
        return self._clock.deadline_ms

    @property
    def to_act(self) -> int | None:
        """The seat that must move. `None` at the end, and while a table's outcome is due."""
        return self.game.to_act(self._last.state)

    @property
    def result(self) -> Result | None:
        """How the game came out, or `None` while it goes on."""
        return self.game.result(self._last.state)

    @property
    def state(self) -> S:
        """The reducer's state as of the latest clock reading. It holds every secret."""
        state = self._last.state
        for report in self._clock.reports(self._setup, state):
            state = self.game.apply(state, report)
        return state

    def view(self, seat: int | None) -> V:
        """All that a seat may know. `None` is a spectator."""
        return self.game.view(self.state, argument.viewer(seat, len(self.names)))

    def legal_moves(self, seat: int | None) -> tuple[A, ...]:
        """What a seat may play, which is nothing while it waits."""
        waits = argument.viewer(seat, len(self.names)) != self.to_act
        return () if waits else self.game.legal_moves(self.state)

    def history(self, seat: int | None, since: int = 0) -> tuple[E, ...]:
        """The events after revision `since`, as the seat saw them. From 0, the deal is included.

        After an `undo`, read it again from 0.
        """
        seat, since = argument.viewer(seat, len(self.names)), argument.integer("since", since)
        return tuple(event for _, event in news(self._setup, self._last, seat, since))

    def narrate(
        self, seat: int | None, since: int = 0, *, lang: str = "en"
    ) -> tuple[Narration, ...]:
        """A seat's history in words, with the players' names.

        Raises `ConfigError` for an unknown `lang`.
        """
        seat, since = argument.viewer(seat, len(self.names)), argument.integer("since", since)
        return tuple(narration(self._setup, self._last, seat, since, lang))

    def parse(self, text: str) -> A:
        """The action that a person at the prompt means, here and now. It may still be illegal.

        The verb may be left out, and a name may stand for a seat. Exact notation wins, then an
        exact name, and then a name in any letter case. Raises `NotationError` for text that has no
        reading, or two.
        """
        config, view = cast("SomeConfig", self.config), partial(self.view, None)
        return cast("A", read_at_prompt(text, config, view, self.names, self.table))

    def check(self, seat: int, move: A | str) -> Violation | None:
        """Why `play` would refuse this move, time and revision aside."""
        try:
            self._check_seat(seat)
            self._commit(self._clock, self._move(move))
        except IllegalAction as error:
            return error.violation
        return None

    def play(
        self, seat: int, move: A | str, *, at_ms: int | None = None, revision: int | None = None
    ) -> Match[S, A, V, E]:
        """The match after a seat's move, given as an action or in notation.

        `at_ms` is the host's clock, of any origin. Pass the `revision` that the player was looking
        at, and a move sent twice is played once. A refusal is an `IllegalAction`.
        """
        self._check_seat(seat)
        if isinstance(revision, str):
            raise refusal("match.revision-is-text")
        if revision is not None and as_int(revision) != self._revision:
            raise refusal("match.stale", revision=self._revision)
        action, clock = self._move(move), self._clock
        if self.realtime:
            if at_ms is None:
                raise refusal("match.no-time")
            clock = clock.read(at_ms)
            if clock.left_ms is not None and clock.left_ms <= 0:
                raise refusal("match.late", deadline_ms=cast("int", clock.deadline_ms))
        return self._commit(clock, action)

    def tick(self, at_ms: int) -> Match[S, A, V, E]:
        """Time passed and nobody moved. At or after `deadline_ms`, this ends the turn."""
        if not self.realtime:
            return self
        before = self._last.state
        later = attrs.evolve(self, clock=self._clock.read(at_ms).timing(self._setup, before))
        if self.deadline_ms is not None and timed_out(self._setup, before, later.state):
            return self._commit(later._clock)
        return later

    def resume(self, at_ms: int) -> Match[S, A, V, E]:
        """The host restarted, and its clock now reads `at_ms`. The player loses no time."""
        if not self.realtime:
            return self
        clock = self._clock.shifted(at_ms).timing(self._setup, self._last.state)
        return attrs.evolve(self, clock=clock)

    def enter(self, outcome: A | str) -> Match[S, A, V, E]:
        """At a table: what the dice or cards showed, or a report such as `caught 11`."""
        if not self.table:
            raise refusal("match.table", method="enter")
        action = self._read(outcome, self.game.types.entry, "match.not-an-entry")
        return self._commit(self._clock, action)

    def undo(self) -> Match[S, A, V, E]:
        """At a table: take back the last move, entry or timeout. A timer goes back with it."""
        if not self.table:
            raise refusal("match.table", method="undo")
        previous = self._last.previous
        if previous is None or not self._last.revision:
            raise refusal("match.nothing-to-undo")
        clock = self._clock.timing(self._setup, previous.state, afresh=True)
        return Match(self._setup, previous, self._revision + 1, clock)

    def _check_seat(self, seat: object) -> None:
        due = self.to_act
        if isinstance(seat, str):
            raise refusal("match.seat-is-text")
        if due is None:
            raise refusal("match.over" if self.result else "match.outcome-due")
        if as_int(seat) != due:
            raise refusal("match.seat", seat=due)

    def _move(self, move: A | str) -> A:
        return self._read(move, self.game.types.move, "match.not-a-move")

    def _read(self, given: A | str, kind: type | UnionType, code: str) -> A:
        action = self.game.parse_action(given) if isinstance(given, str) else given
        if not isinstance(action, kind):
            raise refusal(code)
        return action

    def _commit(self, clock: Clock, *actions: A) -> Match[S, A, V, E]:
        """A new revision: the clock's report if it has news, the actions, and seeded chance."""
        setup, before, revision = self._setup, self._last.state, self._revision + 1
        last = extend(setup, self._last, revision, [*clock.reports(setup, before), *actions])
        if setup.timer:
            clock = clock.timing(setup, last.state, afresh=timed_out(setup, before, last.state))
        return Match(setup, last, revision, clock)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return self._revision == other._revision and self.record() == other.record()

    def __hash__(self) -> int:
        return hash((self._revision, self._last.state, self._clock))

    def __reduce__(self) -> tuple[object, ...]:
        return Match.from_record, (self.record(),)

    def __repr__(self) -> str:
        return f"<Match of {self.game.name}, revision {self._revision}, to_act {self.to_act}>"
