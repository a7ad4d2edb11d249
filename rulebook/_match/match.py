"""One game in progress, as a host runs it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from types import UnionType
from typing import Any, Generic, Protocol, SupportsIndex, TypeAlias, TypeVar, cast, final, overload

import attrs

from rulebook._kernel.conventions import config_of
from rulebook._kernel.errors import DecodeError, IllegalAction, NotationError
from rulebook._kernel.event import Event
from rulebook._kernel.game import A, Config, E, Game, Options, S, SomeConfig, SomeGame, V
from rulebook._kernel.games import game_of_value
from rulebook._kernel.inputs import argument, as_int, expect, show, wrong_type
from rulebook._kernel.result import Result
from rulebook._kernel.reveal import Reveal
from rulebook._kernel.scene import Frame, Scene
from rulebook._kernel.values import FrozenMap
from rulebook._kernel.violation import Violation
from rulebook._load_extras import extras_of
from rulebook._match import misreading, replay
from rulebook._match.chain import Link, extend, first_link, links_after
from rulebook._match.clock import Clock, clock_from_turn_start, timed_out
from rulebook._match.frames import frames_after, with_result
from rulebook._match.messages import refusal
from rulebook._match.narration import Narration, events_of, narration
from rulebook._match.past import (
    Played,
    amend_chain,
    link_at,
    move_in,
    move_resignations,
    timeout_as_a_move,
)
from rulebook._match.reading import Reader
from rulebook._match.record import Record, checked_record
from rulebook._match.resigning import (
    Resignation,
    Resignations,
    abandoned,
    resigned_by,
    resigned_seats,
    result_of,
)
from rulebook._match.setup import Setup, checked_state, set_up, starting_from
from rulebook._pictures.draw import view_in_words
from rulebook._pictures.scenes import Viewer
from rulebook._text.notation import LONGEST_NOTATION
from rulebook._text.voice import Voice

# The static methods need type variables of their own, or pyright loses the game's types.
S2 = TypeVar("S2")
A2 = TypeVar("A2")
V2 = TypeVar("V2")
E2 = TypeVar("E2", bound=Event)
SpaceName = TypeVar("SpaceName", bound=str)  # plain text, or a game's own enum of spaces


class _HasConfig(Protocol[S2, A2, V2, E2]):
    """A state whose `config` tells a type checker which game it is of."""

    @property
    def config(self) -> Config[S2, A2, V2, E2]: ...


@final
@attrs.frozen(eq=False, repr=False, getstate_setstate=False)
class Match(Generic[S, A, V, E]):
    """A game with its seats, chance, clock and history. Start one with `Match.new`.

    It is immutable: each method that plays returns a new match, and a refusal changes nothing.
    """

    _setup: Setup[S, A, V, E]
    _last: Link[S, A]
    _revision: int
    _clock: Clock
    _resignations: Resignations = ()

    @overload
    @staticmethod
    def new(
        config: Config[S2, A2, V2, E2],
        *,
        seed: str | SupportsIndex | None = ...,
        names: Sequence[str] | None = ...,
        table: bool = ...,
        realtime: bool | None = ...,
    ) -> Match[S2, A2, V2, E2]: ...
    @overload
    @staticmethod
    def new(
        config: Options,
        *,
        seed: str | SupportsIndex | None = ...,
        names: Sequence[str] | None = ...,
        table: bool = ...,
        realtime: bool | None = ...,
    ) -> AnyMatch: ...
    @staticmethod
    def new(
        config: Options,
        *,
        seed: str | SupportsIndex | None = None,
        names: Sequence[str] | None = None,
        table: bool = False,
        realtime: bool | None = None,
    ) -> AnyMatch:
        """Start a match, at revision 0.

        Args:
            config: A game's options, which also say what game it is.
            seed: Text or a number that fixes all chance. By default it is random and secret.
            names: One for each seat.
            table: Whether outcomes are given to `enter`. Such a match takes no seed.
            realtime: Whether the host's clock limits a turn. By default it does if nothing else
                would and the match is not at a table.

        Raises:
            ConfigError: An argument is not allowed, such as `realtime` in a game with no timer.

        Example:
            >>> Match.new(ukai.Config(players=2), seed=1, names=["Ann", "Bo"])
            <Match of ukai, revision 0, to_act 0>
            >>> Match.new(fish.Config()).realtime, Match.new(fish.Config(roll_ms=3000)).realtime
            (True, False)
        """
        setup = set_up(cast("SomeConfig", config), seed, names, table, realtime)
        return Match(setup, first_link(setup), 0, Clock())

    @overload
    @staticmethod
    def from_state(
        state: _HasConfig[S2, A2, V2, E2],
        *,
        seed: str | SupportsIndex | None = ...,
        names: Sequence[str] | None = ...,
        table: bool = ...,
        realtime: bool | None = ...,
        faces: Mapping[SpaceName, str] | None = ...,
        config: Options | None = ...,
    ) -> Match[S2, A2, V2, E2]: ...
    @overload
    @staticmethod
    def from_state(
        state: object,
        *,
        seed: str | SupportsIndex | None = ...,
        names: Sequence[str] | None = ...,
        table: bool = ...,
        realtime: bool | None = ...,
        faces: Mapping[SpaceName, str] | None = ...,
        config: Options | None = ...,
    ) -> AnyMatch: ...
    @staticmethod
    def from_state(
        state: object,
        *,
        seed: str | SupportsIndex | None = None,
        names: Sequence[str] | None = None,
        table: bool = False,
        realtime: bool | None = None,
        faces: Mapping[SpaceName, str] | None = None,
        config: Options | None = None,
    ) -> AnyMatch:
        """Start a match from any valid state, even in the middle of a turn. That is revision 0.

        If chance is due in the state, the seed settles it at once. A timer that is running goes on
        from the first reading of the host's clock.

        Args:
            state: A state of any game, such as one from `ukai.position`.
            seed: As in `new`. It also deals the cards that nobody has seen, to fit their backs.
            names: As in `new`.
            table: As in `new`.
            realtime: As in `new`.
            faces: Maps spaces to the cards that must lie there. No player learns them early.
            config: Only for a game whose states have no field `config`: the options, if they are
                not the defaults.

        Raises:
            ConfigError: The state is not valid, `faces` does not fit it, or an argument is not
                allowed.

        Example:
            >>> config = ukai.Config(players=2)
            >>> state = ukai.position(config, boats=["a0", "e0"], river={"a1": "ayu-5"})
            >>> Match.from_state(state, faces={"a1": "ayu-5"}).play(0, "sail a1").view(0).hands
            (('ayu-5',), None)
        """
        state = checked_state(state)
        if config is None:
            config = config_of(state, cast("SomeGame", game_of_value(state)))
        setup = set_up(cast("SomeConfig", config), seed, names, table, realtime)
        setup = starting_from(setup, state, faces)
        return Match(setup, first_link(setup), 0, Clock())

    @overload
    @staticmethod
    def from_record(record: Record, game: None = ...) -> Match[object, object, object, Event]: ...
    @overload
    @staticmethod
    def from_record(record: Record, game: Game[S2, A2, V2, E2]) -> Match[S2, A2, V2, E2]: ...
    @staticmethod
    def from_record(record: Record, game: Game[S2, A2, V2, E2] | None = None) -> AnyMatch:
        """The match that was saved, played again and checked. A `game` gives it that game's types.

        Raises:
            DecodeError: A field or an action does not fit, or the record is of another game.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1).play(0, "sail a1")
            >>> Match.from_record(match.record(), ukai.GAME) == match
            True
        """
        record = checked_record(expect("record", record, Record))
        if game is not None and not hasattr(game, "types"):
            raise wrong_type("game", game, "a rulebook.Game, such as rulebook.ukai.GAME")
        if game is not None and game.name != record.game:
            raise DecodeError(f"$.game: this is a record of {record.game}, not of {game.name}")
        setup = replay.read_setup(record)
        resignations = replay.read_resignations(record)
        last = replay.read_chain(setup, record, resignations)
        clock = replay.read_clock(setup, last.state, record)
        return Match(setup, last, record.revision, clock, resignations)

    def record(self) -> Record:
        """The match as a value to store, with `to_json`. It holds every secret.

        Example:
            >>> Match.new(fish.Config(), table=True).enter("caught 11").record().actions
            ('caught 11',)
        """
        return replay.write_record(
            self._setup, self._last, self._revision, self._clock, self._resignations
        )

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
        """Rises with every move, entry, timeout, resignation and correction."""
        return self._revision

    @property
    def deadline_ms(self) -> int | None:
        """The clock reading at which the running turn ends, or `None` if no timer runs."""
        return None if self._abandoned else self._clock.deadline_ms

    @property
    def to_act(self) -> int | None:
        """The seat that must move. `None` at the end, and while a table's outcome is due."""
        return None if self._abandoned else self.game.to_act(self._last.state)

    @property
    def result(self) -> Result | None:
        """How the game came out, or `None` while it goes on. Nobody who has resigned wins."""
        return result_of(self._setup, self._last.state, self._resignations)

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have resigned, in the order in which they did."""
        return resigned_seats(self._resignations)

    @property
    def _abandoned(self) -> bool:
        return abandoned(len(self._setup.names), self._resignations)

    @property
    def moves(self) -> tuple[Played[A], ...]:
        """Every move so far. Do not show them to players: a move can reveal a secret."""
        found = (move_in(self.game, before, link) for before, link in links_after(self._last))
        return tuple(played for _, played in filter(None, found))

    def at(self, revision: int) -> Match[S, A, V, E]:
        """The match as it stood at a revision, with as much time left as it had at that move.

        Raises:
            RulebookError: There is no such revision, or it was undone.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1)
            >>> match.play(0, "sail a1").at(0) == match
            True
        """
        revision = argument.integer("revision", revision, 0, self._revision)
        if revision == self._revision:
            return self
        link = link_at(self._last, self._revision, self._resignations, revision)
        clock = link.clock or clock_from_turn_start(self._setup, link.state)
        return Match(self._setup, link, revision, clock, resigned_by(self._resignations, revision))

    def reveal(self) -> Reveal[S, V]:
        """Everything, for a replay viewer: each hand, and what the seed has laid face down.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1)
            >>> match.reveal().faces["a1"]
            'black-bass'
        """
        game, state = self.game, self.state
        faces = extras_of(game).reveal.faces(state, self._setup.draw)
        view, scores = game.view(state, None), game.scores(state)
        return Reveal(view=view, state=state, scores=scores, faces=FrozenMap(faces))

    @property
    def state(self) -> S:
        """The reducer's state as of the latest clock reading. It holds every secret."""
        state = self._last.state
        for report in self._clock.reports(self._setup, state):
            state = self.game.apply(state, report)
        return state

    def view(self, seat: int | None) -> V:
        """All that a seat may know. `None` is a spectator.

        Raises:
            RulebookError: There is no such seat.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1).play(0, "sail a1")
            >>> match.view(0).hands, match.view(None).hands
            ((('black-bass',), None, None), (None, None, None))
        """
        return self.game.view(self.state, argument.viewer(seat, len(self.names)))

    def legal_moves(self, seat: int | None) -> tuple[A, ...]:
        """What a seat may play, which is nothing while it waits, or for a spectator's `None`.

        Raises:
            RulebookError: There is no such seat.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1)
            >>> match.legal_moves(0), match.legal_moves(1)
            ((Sail(space='a1'), Sail(space='b1')), ())
        """
        seat = argument.viewer(seat, len(self.names))
        waits = seat is None or seat != self.to_act
        return () if waits else self.game.legal_moves(self.state)

    def history(self, seat: int | None, since: int = 0) -> tuple[E, ...]:
        """The events after revision `since`, as the seat saw them. From 0, the deal is included.

        After `undo` or `amend`, read it again from 0. The events know nothing of resignations.

        Raises:
            RulebookError: There is no such seat, or `since` is negative.

        Example:
            >>> match = Match.new(fish.Config(), table=True).enter("caught 11").enter("caught 4")
            >>> [event.code for event in match.history(None, since=1)]
            ['catch-reported', 'catch-scored', 'turn-began']
        """
        seat, since = argument.viewer(seat, len(self.names)), argument.integer("since", since)
        return tuple(event for _, event in self._events_since(seat, since))

    def narrate(
        self, seat: int | None, since: int = 0, *, lang: str = "en"
    ) -> tuple[Narration, ...]:
        """A seat's `history` in words, with the players' names and any resignations.

        Raises:
            ConfigError: There is no language `lang`.
            RulebookError: There is no such seat, or `since` is negative.

        Example:
            >>> match = Match.new(fish.Config(players=2), names=["Ann", "Bo"], table=True)
            >>> [line.text for line in match.resign(1).narrate(0)]
            ['Bo resigns.', 'Bo resigned. Ann wins. Final scores: Ann has 0 and Bo has 0.']
        """
        seat, since = argument.viewer(seat, len(self.names)), argument.integer("since", since)
        return tuple(line for _, line in narrated_events(self, seat, since, lang))

    def scene(self, seat: int | None, *, lang: str = "en") -> Scene[A]:
        """What a seat sees and can do, as places, pieces and choices. `None` is a spectator.

        Raises:
            ConfigError: There is no language `lang`.
            RulebookError: There is no such seat.

        Example:
            >>> scene = Match.new(ukai.Config(players=2), names=["Ann", "Bo"]).scene(0)
            >>> scene.status, [(choice.label, choice.pick) for choice in scene.choices]
            ('Ann to sail', [('sail to a1', ('a1',)), ('sail to b1', ('b1',))])
        """
        viewer = self._viewer(seat, lang)
        view, moves = self.view(viewer.seat), self.legal_moves(viewer.seat)
        history = (event for _, event in self._events_since(viewer.seat, 0))
        scene = viewer.scene(view, history, self.to_act)
        scene = attrs.evolve(
            scene,
            choices=viewer.choices(scene, moves),
            prompt=scene.prompt if moves else "",
            description=view_in_words(view, cast("SomeGame", self.game), viewer.voice),
        )
        return with_result(scene, self.result, viewer.voice)

    def frames(self, seat: int | None, since: int, *, lang: str = "en") -> tuple[Frame[A, E], ...]:
        """What has happened after revision `since`, as a seat saw it, with a scene for each event.

        Pass the revision that you last showed, or -1 to begin with the deal. Afterwards, draw
        `scene`: it has the choices, and `undo` changes it without adding a frame.

        Raises:
            ConfigError: There is no language `lang`.
            RulebookError: There is no such seat, or `since` is below -1.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1).play(0, "sail a1")
            >>> [(frame.code, frame.touched) for frame in match.frames(0, since=0)[:2]]
            [('sailed', ('boat-0',)), ('card-flipped', ('card-a1',))]
        """
        viewer, since = self._viewer(seat, lang), argument.integer("since", since, -1)
        frames = frames_after(
            self._setup, self._last, self._resignations, viewer, since, self.state
        )
        return tuple(frames)

    def parse(self, text: str, *, lang: str = "en") -> A:
        """Turn what a person typed into an action, using the current position. It may be illegal.

        The verb may be left out, and a name may stand for a seat. Exact notation wins, then an
        exact name, and then a name in any letter case. The text may be in any language.

        Raises:
            ConfigError: There is no language `lang`.
            NotationError: The text matches no action, or more than one. The message is in `lang`,
                offers what can be played now, and holds no secret.

        Example:
            >>> match = Match.new(ukai.Config(players=2), names=["Ann", "Bo"])
            >>> match.parse("B1"), match.parse("rob bo")
            (Sail(space='b1'), Rob(seat=1))
        """
        config, view = cast("SomeConfig", self.config), self.view(None)
        voice = Voice(self.game, self.names, lang)
        if not isinstance(text, str):
            raise NotationError(f"notation must be text, not {show(text)}")
        if len(text) > LONGEST_NOTATION:
            raise misreading.too_long(text, voice)
        meanings = Reader(config, view, self.names, self.table).read(text)
        if len(meanings) == 1:
            return cast("A", meanings[0])
        if self.result:
            raise misreading.game_is_over(text, voice)
        raise misreading.unreadable(text, meanings, config, view, self.table, voice)

    def check(self, seat: int, move: A | str) -> Violation | None:
        """Why `play` would refuse this move, or `None`. Time and revision are not checked.

        Raises:
            NotationError: It is the seat's turn, and `move` is text that is no action.

        Example:
            >>> Match.new(ukai.Config()).check(1, "sail c1").message
            "it is seat 0's move"
        """
        try:
            self._check_seat(seat)
            self._commit(self._clock, self._move(move))
        except IllegalAction as error:
            return error.violation
        return None

    def play(
        self, seat: int, move: A | str, *, at_ms: int | None = None, revision: int | None = None
    ) -> Match[S, A, V, E]:
        """The match after a seat's move, and after any seeded chance that follows it.

        Args:
            seat: Who moves, counted from 0.
            move: An action, or its notation. Pass what a person typed through `parse` first.
            at_ms: The host's clock, of any origin. It is required if the match is `realtime`,
                as Fish or Cut Bait is by default, and ignored otherwise.
            revision: The one that the player was looking at. With it, a move that is sent twice
                is refused the second time.

        Raises:
            IllegalAction: The move is against the rules, out of turn, for another revision, or
                in real time is late or lacks `at_ms`.
            NotationError: `move` is text that is no action of the game.
            RulebookError: In real time, `at_ms` is not a whole number.

        Example:
            >>> Match.new(ukai.Config(), seed=1).play(0, "sail a1", revision=0)
            <Match of ukai, revision 1, to_act 1>
            >>> Match.new(fish.Config(turn_ms=30_000)).play(0, "flip", at_ms=500).deadline_ms
            30500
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
        """The match at `at_ms`, if nobody has moved. At or after `deadline_ms`, the turn ends.

        The revision rises only if the turn ends. A match that is not `realtime` is unchanged.

        Example:
            >>> match = Match.new(fish.Config()).play(0, "flip", at_ms=0)
            >>> match.tick(match.deadline_ms - 1).to_act, match.tick(match.deadline_ms).to_act
            (0, 1)
        """
        if not self.realtime or self._abandoned:
            return self
        before = self._last.state
        later = attrs.evolve(self, clock=self._clock.read(at_ms).with_deadline(self._setup, before))
        if self.deadline_ms is not None and timed_out(self._setup, before, later.state):
            return self._commit(later._clock)
        return later

    def resume(self, at_ms: int) -> Match[S, A, V, E]:
        """The match on a restarted host, whose clock now reads `at_ms`. The player loses no time.

        Example:
            >>> match = Match.new(fish.Config(turn_ms=30_000)).play(0, "flip", at_ms=0)
            >>> match.tick(10_000).resume(0).deadline_ms
            20000
        """
        if not self.realtime or self._abandoned:
            return self
        clock = self._clock.shifted(at_ms).with_deadline(self._setup, self._last.state)
        return attrs.evolve(self, clock=clock)

    def enter(self, outcome: A | str) -> Match[S, A, V, E]:
        """At a table: enter what the dice or cards showed, or a summary such as `caught 11`.

        Raises:
            IllegalAction: The match is not at a table, or this cannot be entered now.
            NotationError: `outcome` is text that is no action of the game.

        Example:
            >>> match = Match.new(fish.Config(players=2), table=True).enter("caught 11")
            >>> fish.scores(match.state)
            (11, 0)
        """
        if not self.table:
            raise refusal("match.table", method="enter")
        if self._abandoned:
            raise refusal("match.over")
        action = self._read(outcome, self.game.types.entry, "match.not-an-entry")
        return self._commit(self._clock, action)

    def undo(self) -> Match[S, A, V, E]:
        """At a table: take back the last move, entry or timeout. A timer goes back with it.

        The revision still rises, and a resignation stands.

        Raises:
            IllegalAction: The match is not at a table, there is nothing to take back, or a
                resignation has ended the game.

        Example:
            >>> match = Match.new(fish.Config(players=2), table=True).enter("caught 11").undo()
            >>> fish.scores(match.state), match.revision
            ((0, 0), 2)
        """
        if not self.table:
            raise refusal("match.table", method="undo")
        # An undo does not cancel a resignation, so nobody could enter the removed entry again.
        if self._abandoned:
            raise refusal("match.ended-by-resignation")
        previous = self._last.previous
        if previous is None or self._last.revision == 0:
            raise refusal("match.nothing-to-undo")
        clock = self._clock.with_deadline(self._setup, previous.state, restart=True)
        return Match(self._setup, previous, self._revision + 1, clock, self._resignations)

    def amend(self, revision: int, entry: A | str) -> Match[S, A, V, E]:
        """At a table: replace the entry or move of a revision, and play all that followed again.

        The replacement and every later move or entry get new revisions. A resignation still comes
        after the same entry as before.

        Raises:
            IllegalAction: The match is not at a table, nothing was entered at that revision, or
                the new entry or a later one is illegal. If it is a later one, the error says which.
            NotationError: `entry` is text that is no action of the game.

        Example:
            >>> match = Match.new(fish.Config(players=2), table=True)
            >>> match = match.enter("caught 11").enter("caught 4")
            >>> fish.scores(match.amend(1, "caught 12").state)
            (12, 4)
        """
        if not self.table:
            raise refusal("match.table", method="amend")
        types, revision = self.game.types, argument.integer("revision", revision)
        action = self._read(entry, types.move | types.entry, "match.not-an-entry")
        last = amend_chain(self._setup, self._last, self._revision, revision, action)
        clock = self._clock.with_deadline(self._setup, last.state)
        resignations = move_resignations(self._resignations, revision, self._last, last)
        return Match(self._setup, last, last.revision, clock, resignations)

    def resign(self, seat: int) -> Match[S, A, V, E]:
        """A seat gives up, in or out of turn. Its turns still come, until one seat is left.

        Raises:
            IllegalAction: The game is over, or the seat has resigned before.
            RulebookError: There is no such seat.

        Example:
            >>> Match.new(ukai.Config(players=2)).resign(0).result.winners
            (1,)
        """
        seat = argument.integer("seat", seat, 0, len(self.names) - 1)
        if self.result:
            raise refusal("match.over")
        if seat in self.resigned:
            raise refusal("match.already-resigned", seat=seat)
        revision = self._revision + 1
        resignations = (*self._resignations, Resignation(seat, revision, revision))
        return attrs.evolve(self, revision=revision, resignations=resignations)

    def _viewer(self, seat: int | None, lang: str) -> Viewer[S, A, V, E]:
        seat = argument.viewer(seat, len(self.names))
        return Viewer(self.game, seat, Voice(self.game, self.names, lang))

    def _events_since(self, seat: int | None, since: int) -> Iterator[tuple[int, E]]:
        """The events after a revision as a seat saw them, each with its own revision."""
        for _, link in links_after(self._last, since):
            events = self._latest_events if link is self._last else events_of(self._setup, link)
            for event in events:
                yield link.revision, self.game.event_for(event, seat)

    @cached_property
    def _latest_events(self) -> tuple[E, ...]:
        """The last link's events, cached because a host asks for them once for every seat."""
        return events_of(self._setup, self._last)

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
        """An action or its notation. If it is not of this kind, it is refused with `code`."""
        action = self.game.parse_action(given) if isinstance(given, str) else given
        if not isinstance(action, kind):
            raise refusal(code)
        return action

    def _commit(self, clock: Clock, *actions: A) -> Match[S, A, V, E]:
        """The next revision: a clock report if time has passed, the actions, and seeded chance."""
        setup, before, revision = self._setup, self._last.state, self._revision + 1
        last = extend(setup, self._last, revision, [*clock.reports(setup, before), *actions], clock)
        return Match(setup, last, revision, last.clock or clock, self._resignations)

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


AnyMatch: TypeAlias = Match[Any, Any, Any, Any]
"""A match of any game, such as the values of a host's dict of matches."""


# The functions below are for the library's own bots, command and protocol. They are not methods, so
# that they stay out of the public interface.


def latest_ms(match: AnyMatch) -> int | None:
    """The latest reading of the host's clock."""
    return match._clock.now_ms


def is_abandoned(match: AnyMatch) -> bool:
    """Whether resignations ended the game."""
    return match._abandoned


def entry_revisions(match: AnyMatch) -> list[int]:
    """The revision of each move, entry and timeout that stands, in order."""
    return [link.revision for _, link in links_after(match._last) if link.revision > 0]


def narrated_events(
    match: Match[S, A, V, E], seat: int | None, since: int, lang: str
) -> list[tuple[E | None, Narration]]:
    """The lines of `Match.narrate`, each with the event that it tells, if it has one."""
    return narration(
        match._setup,
        match._last,
        match._resignations,
        match._events_since(seat, since),
        since,
        lang,
    )


def own_moves(
    match: Match[S, A, V, E], revisions: Collection[int] | None
) -> Iterator[tuple[S, Played[A], bool, tuple[int, ...]]]:
    """The moves that seats made before they resigned. Given `revisions`, their timeouts count too.

    Each comes with the state in which it was made, whether it stands for a timeout, and the seats
    that had resigned by then.
    """
    game = match.game
    for before, link in links_after(match._last):
        if revisions is None or link.revision in revisions:
            timeout = None if revisions is None else timeout_as_a_move(game, before, link)
            found = timeout or move_in(game, before, link)
            resigned = resigned_seats(resigned_by(match._resignations, link.revision - 1))
            if found and found[1].seat not in resigned:
                yield *found, timeout is not None, resigned
