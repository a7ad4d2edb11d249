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
from rulebook._match.chain import MOST_ROLLS, Link, extend, first_link, links_after, links_around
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
    """One game in progress, with its players, chance, clock and history.

    Start one with `Match.new`. A match is immutable: each method that plays returns a new match,
    and a call that raises an error changes nothing.

    The *host* is your program, which holds the match. A *seat* is a player's number, counted from
    0. The *revision* is a counter that starts at 0 and rises as the match is played. In *table
    mode* (`table=True`), people use real dice or cards, and you pass what those show to `enter`.
    Each thing that you enter is an *entry*.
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
        """Start a new match. Its revision is 0.

        Args:
            config: A game's options, such as `ukai.Config()`. Its class says which game to play.
            seed: A string or an integer, of at most 64 characters, that determines every roll and
                card. By default a random, secret seed is used.
            names: The players' names, one for each seat. A name must not be blank, and has at most
                64 characters. By default the players are called by their seat numbers.
            table: Pass `True` to play with real dice or cards, and give what they show to `enter`.
                You cannot also pass a seed.
            realtime: Whether turns are timed by the clock readings that you pass as `at_ms`. By
                default this is true if the game has a timer that nothing else advances, and `table`
                is false.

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
        """Start a match at revision 0 from any valid state, even in the middle of a turn.

        If the state is waiting for chance, the outcome is drawn from the seed at once. If a timer
        is running, it continues from the first clock reading that you pass to the match.

        Args:
            state: A state of any game, such as one from `ukai.position`.
            seed: As in `new`. It also decides the cards that nobody has seen, so that each card
                matches the back that is showing.
            names: The players' names, as in `new`.
            table: Whether real dice or cards are used, as in `new`.
            realtime: Whether turns are timed by your clock, as in `new`.
            faces: The face-down cards that must lie on particular spaces, such as
                `{"a1": "ayu-5"}`. They stay hidden from the players like any other card.
            config: The game's options. This is needed only if the game's states have no `config`
                field and the options are not the defaults.

        Raises:
            ConfigError: The state is not valid, `faces` does not fit it, or an argument is not
                allowed.

        Example:
            >>> config = ukai.Config(players=2)
            >>> state = ukai.position(config, boats=["a0", "e0"], river={"a1": "*"})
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
        """Restore a saved match, by replaying and checking every action in its record.

        Args:
            record: The saved match, from `Match.record` or from `from_json`.
            game: The game that you expect, such as `ukai.GAME`. If you pass it, a record of another
                game is an error, and a type checker knows the types of the match.

        Raises:
            DecodeError: A field is invalid, an action cannot be replayed, or the record is of
                another game.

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
        """Return a `Record` of the match, which you can save with `to_json`.

        The record contains every secret, so do not show it to players.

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
        """The options that the game is played with."""
        return self._setup.config

    @property
    def names(self) -> tuple[str, ...]:
        """The name of each seat."""
        return self._setup.names

    @property
    def table(self) -> bool:
        """Whether the match uses real dice or cards, whose outcomes you pass to `enter`."""
        return self._setup.draw is None

    @property
    def realtime(self) -> bool:
        """Whether turns are timed by your clock. If so, `play` requires `at_ms`."""
        return self._setup.timer is not None

    @property
    def revision(self) -> int:
        """A counter that rises with every move, entry, timeout, resignation and correction."""
        return self._revision

    @property
    def deadline_ms(self) -> int | None:
        """The clock reading at which the running turn ends, or `None` if no timer runs."""
        return None if self._abandoned else self._clock.deadline_ms

    @property
    def to_act(self) -> int | None:
        """The seat that must move next.

        It is `None` when the game is over, and in table mode while the match is waiting for you to
        `enter` an outcome.
        """
        return None if self._abandoned else self.game.to_act(self._last.state)

    @property
    def result(self) -> Result | None:
        """The final scores and winners, or `None` until the game is over.

        A player who has resigned never wins.
        """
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
        """Return the match as it was at an earlier revision.

        A running timer has as much time left as it had at that move.

        Args:
            revision: The revision to go back to, from 0 to the current one.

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
        """Return the position with nothing hidden, for a replay viewer.

        It includes every hand, and the face-down cards that the seed has determined.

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
        """The game's state at the latest clock reading. It contains every secret."""
        state = self._last.state
        for report in self._clock.reports(self._setup, state):
            state = self.game.apply(state, report)
        return state

    def view(self, seat: int | None) -> V:
        """Return everything that one player may know about the current position.

        Args:
            seat: The seat whose point of view to take, counted from 0, or `None` for a spectator.

        Raises:
            RulebookError: There is no such seat.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1).play(0, "sail a1")
            >>> match.view(0).hands, match.view(None).hands
            ((('black-bass',), None, None), (None, None, None))
        """
        return self.game.view(self.state, argument.viewer(seat, len(self.names)))

    def legal_moves(self, seat: int | None) -> tuple[A, ...]:
        """Return the moves that a seat may play now. There are none unless it is to move.

        Args:
            seat: The seat to ask about. `None` is a spectator, who never has a move.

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
        """Return the events of the match, without the secrets that a seat may not know.

        `undo` and `amend` change the past, so read the history again from 0 after either.
        Resignations are not events, and the events do not take them into account.

        Args:
            seat: The seat whose point of view to take, counted from 0, or `None` for a spectator.
            since: Return only the events after this revision. The default, 0, returns all of them,
                including the initial deal.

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
        """Return a seat's `history` as sentences, with the players' names and any resignations.

        Args:
            seat: The seat whose point of view to take, counted from 0, or `None` for a spectator.
            since: Describe only what happened after this revision. The default, 0, describes
                everything, including the initial deal.
            lang: The language of the text, as a tag such as `"en"` or `"ja"`.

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
        """Return what a seat sees and can do, as places, pieces and choices to draw.

        Args:
            seat: The seat whose point of view to take, counted from 0, or `None` for a spectator.
            lang: The language of the text, as a tag such as `"en"` or `"ja"`.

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

    def frames(
        self, seat: int | None, since: int, *, until: int | None = None, lang: str = "en"
    ) -> tuple[Frame[A, E], ...]:
        """Return the steps of an animation: each event, with the scene just after it.

        After you have shown the frames, draw `scene`. Only that scene has the player's choices, and
        `undo` changes it without adding a frame.

        Args:
            seat: The seat whose point of view to take, counted from 0, or `None` for a spectator.
            since: Return only what happened after this revision. Pass the revision that you last
                showed, or -1 to begin with the initial deal.
            until: Stop after this revision, to get a long history in parts.
            lang: The language of the text, as a tag such as `"en"` or `"ja"`.

        Raises:
            ConfigError: There is no language `lang`.
            RulebookError: There is no such seat, or `since` is below -1.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1).play(0, "sail a1")
            >>> [(frame.code, frame.touched) for frame in match.frames(0, since=0)[:2]]
            [('sailed', ('boat-0',)), ('card-flipped', ('card-a1',))]
        """
        viewer, since = self._viewer(seat, lang), argument.integer("since", since, -1)
        until = self._revision if until is None else argument.integer("until", until)
        last, resignations = (
            links_around(self._last, until)[0],
            resigned_by(self._resignations, until),
        )
        state = self.state if last is self._last else last.state
        return tuple(frames_after(self._setup, last, resignations, viewer, since, state))

    def parse(self, text: str, *, lang: str = "en") -> A:
        """Convert what a person typed into an action, using the current position.

        The action is not necessarily legal. The person may leave out the verb, and may give a
        player's name in place of a seat number. If the text can be read in several ways, exact
        notation is preferred, then an exact name, and then a name in any letter case.

        Args:
            text: What the person typed, in any language that the game is translated into.
            lang: The language of the error message, as a tag such as `"en"` or `"ja"`.

        Raises:
            ConfigError: There is no language `lang`.
            NotationError: The text matches no action, or more than one. The message suggests what
                can be played now, and contains no secrets.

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
        """Return the reason why `play` would reject a move, or `None` if the move is legal.

        Unlike `play`, it does not check the time or the revision.

        Args:
            seat: The seat that wants to move.
            move: An action, or its notation, such as `"sail a1"`.

        Raises:
            NotationError: It is the seat's turn, and `move` is a string that is not valid notation.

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
        """Play a move, and return the new match.

        If the move leads to a roll or a card, the outcome is drawn from the seed as part of the
        same revision. In table mode you `enter` the outcome instead. A timed turn runs out with its
        1,000th roll, which takes one more revision.

        Args:
            seat: The seat that moves, counted from 0.
            move: An action, or its notation, such as `"sail a1"`. Pass what a person typed through
                `parse` first.
            at_ms: The time on your clock, in milliseconds from any starting point. It is required
                if the match is `realtime`, as Fish or Cut Bait is by default, and ignored
                otherwise.
            revision: The revision that the player was looking at. If you pass it, the move is
                rejected when the match has changed since, so a move that is sent twice is played
                only once.

        Raises:
            IllegalAction: The move is against the rules, out of turn or for another revision. In a
                real-time match, also if it is too late or `at_ms` is missing.
            NotationError: `move` is a string that is not valid notation.
            RulebookError: The match is real-time, and `at_ms` is not an integer.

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
            clock = attrs.evolve(clock.read(at_ms), is_held=False)
            if clock.left_ms is not None and clock.left_ms <= 0:
                raise refusal("match.late", deadline_ms=cast("int", clock.deadline_ms))
        return self._commit(clock, action)

    def tick(self, at_ms: int) -> Match[S, A, V, E]:
        """Tell the match that time has passed without a move, and return the new match.

        If the time has reached `deadline_ms`, the turn ends. The revision rises only in that case.
        A match that is not `realtime` is returned unchanged.

        Args:
            at_ms: The time on your clock, in milliseconds, as in `play`.

        Example:
            >>> match = Match.new(fish.Config()).play(0, "flip", at_ms=0)
            >>> match.tick(match.deadline_ms - 1).to_act, match.tick(match.deadline_ms).to_act
            (0, 1)
        """
        if not self.realtime or self._abandoned:
            return self
        before = self._last.state
        later = attrs.evolve(self, clock=self._clock.read(at_ms).with_deadline(self._setup, before))
        if self.deadline_ms is not None and timed_out(self.game, before, later.state):
            return self._commit(later._clock)
        return later

    def resume(self, at_ms: int) -> Match[S, A, V, E]:
        """Continue on a different clock, such as after a restart, and return the new match.

        The timer continues from the last clock reading that the match was given, so the player
        loses no time. A match that is not `realtime` is returned unchanged.

        Args:
            at_ms: The current time on the new clock, in milliseconds.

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
        """Enter what the real dice or cards showed, and return the new match.

        This works only in table mode (`table=True`).

        Args:
            outcome: An action or its notation. It is an outcome of chance, such as
                `"revealed ayu-5"`, or a summary of a whole turn, such as `"caught 11"`.

        Raises:
            IllegalAction: The match is not in table mode, or this cannot be entered now.
            NotationError: `outcome` is a string that is not valid notation.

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
        """Take back the last move, entry or timeout, and return the new match.

        This works only in table mode (`table=True`). A timer is set back too. The revision still
        rises, and resignations are not taken back.

        Raises:
            IllegalAction: The match is not in table mode, there is nothing to take back, or a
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
        """Correct an earlier entry or move, replay what followed, and return the new match.

        This works only in table mode (`table=True`). The replacement and every later move or entry
        get new revisions. A resignation still comes after the same entry as before.

        Args:
            revision: The revision that the wrong entry or move led to.
            entry: The entry or move to put in its place, as an action or its notation.

        Raises:
            IllegalAction: The match is not in table mode, nothing was entered at that revision, or
                the new entry or a later one is illegal. If it is a later one, the error says which.
            NotationError: `entry` is a string that is not valid notation.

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
        """Resign for a player, and return the new match.

        A player who has resigned cannot win. The game ends when only one player is left. Until then
        the seat still gets its turns, so someone, such as a bot, must play them.

        Args:
            seat: The seat that resigns. It need not be that seat's turn.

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
        if last.rolls >= MOST_ROLLS and (timer := self.game.timer):
            timeout = timer.report(last.state, timer.limit_ms(last.state))
            last = extend(setup, last, revision + 1, [timeout], last.clock)
        return Match(setup, last, last.revision, last.clock or clock, self._resignations)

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
"""The type of a match of any game. Use it, for example, for a dict that holds several games."""


# The functions below are for the library's own bots, command and protocol. They are not methods, so
# that they stay out of the public interface.


def latest_ms(match: AnyMatch) -> int | None:
    """The latest reading of the host's clock."""
    return match._clock.now_ms


def with_timer_held(match: Match[S, A, V, E]) -> Match[S, A, V, E]:
    """The match in which time that passes before the next move costs nothing."""
    clock = attrs.evolve(match._clock, is_held=match.deadline_ms is not None)
    return attrs.evolve(match, clock=clock)


def seed_of(match: AnyMatch) -> str | None:
    return match._setup.seed


def event_revisions(match: AnyMatch, since: int, until: int) -> list[int]:
    """The revision of each event in a part of the history."""
    links = links_after(links_around(match._last, until)[0], since)
    return [link.revision for _, link in links for _ in events_of(match._setup, link)]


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
    """The moves that seats made before they resigned, and their timeouts.

    Each comes with the state in which it was made, whether it stands for a timeout, and the seats
    that had resigned by then.
    """
    game = match.game
    for before, link in links_after(match._last):
        if revisions is None or link.revision in revisions:
            timeout = timeout_as_a_move(game, before, link)
            found = timeout or move_in(game, before, link)
            resigned = resigned_seats(resigned_by(match._resignations, link.revision - 1))
            if found and found[1].seat not in resigned:
                yield *found, timeout is not None, resigned
