"""One game in progress."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import UnionType
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    Protocol,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    cast,
    final,
    overload,
)

import attrs

from rulebook._core.config import Config, Options, SomeConfig
from rulebook._core.conventions import config_of
from rulebook._core.errors import DecodeError, IllegalAction, NotationError
from rulebook._core.event import Event
from rulebook._core.game import Game, SomeGame
from rulebook._core.games import game_of_value
from rulebook._core.inputs import argument, as_int, expect, show, wrong_type
from rulebook._core.match_rules import refusal
from rulebook._core.notebook import Pictured
from rulebook._core.result import Result
from rulebook._core.reveal import Reveal
from rulebook._core.scene import Scene
from rulebook._core.text.notation import LONGEST_NOTATION
from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, E, S, V
from rulebook._core.values import FrozenMap
from rulebook._core.violation import Violation
from rulebook._json.parsing import MOST_ACTIONS
from rulebook._match.chain import MOST_ROLLS, first_link
from rulebook._match.clock import Clock, clock_from_turn_start, timed_out
from rulebook._match.correction import Correcting
from rulebook._match.frames import Frame, frames_after, scene_now
from rulebook._match.history import History, Played
from rulebook._match.narration import Narration, Narrator, events_for
from rulebook._match.record import Record, checked_record, record_of, restored
from rulebook._match.setup import checked_state, set_up, starting_from
from rulebook._present import misreading
from rulebook._present.draw import view_in_words
from rulebook._present.reading import Reader
from rulebook._present.scenes import Viewer

if TYPE_CHECKING:
    from rulebook._match.config_type import ConfigOfTheState

# The static methods need type variables of their own, or pyright loses the game's types.
S2 = TypeVar("S2")
A2 = TypeVar("A2")
V2 = TypeVar("V2")
E2 = TypeVar("E2", bound=Event)
SpaceName = TypeVar("SpaceName", bound=str)  # plain text, or a game's own enum of spaces

_WITHOUT_A_CLOCK = (
    "Pass at_ms. To play without a clock, set roll_ms in the config, or start the match with"
    " realtime=False or table=True."
)


class _HasConfig(Protocol[S2, A2, V2, E2]):
    """A state whose `config` tells a type checker which game it is of."""

    @property
    def config(self) -> Config[S2, A2, V2, E2]: ...


@final
@attrs.frozen(eq=False, repr=False)
class Match(Pictured, Generic[S, A, V, E]):
    """One game in progress, with its players, chance, clock and history.

    Start one with `Match.new`. A match is immutable: each method that plays returns a new match,
    and a call that raises an error changes nothing.
    """

    # The library's own bots, room and protocol read these too.
    _history: History[S, A, V, E]
    _clock: Clock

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
            names: The players' names, one for each seat. A name has at most 64 characters, none of
                them a control character, and is not blank. The default is the seats' numbers.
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
        return Match(History(setup, first_link(setup), 0), Clock())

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

        The state is checked by its method `validate`, or else by the types of its fields. If it is
        waiting for chance, the outcome is drawn from the seed at once. If a timer is running, it
        continues from the first clock reading that you pass to the match.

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
        return Match(History(setup, first_link(setup), 0), Clock())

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
        return Match(*restored(record))

    def record(self) -> Record:
        """Return a `Record` of the match, which you can save with `to_json`.

        The record contains every secret, so do not show it to players.

        Example:
            >>> Match.new(fish.Config(), table=True).enter("caught 11").record().actions
            ('caught 11',)
        """
        return record_of(self._history, self._clock)

    @property
    def game(self) -> Game[S, A, V, E]:
        """The game being played."""
        return self._history.setup.game

    if TYPE_CHECKING:
        config = ConfigOfTheState()
    else:

        @property
        def config(self) -> Config[S, A, V, E]:
            """The options that the game is played with."""
            return self._history.setup.config

    @property
    def names(self) -> tuple[str, ...]:
        """The name of each seat."""
        return self._history.setup.names

    @property
    def table(self) -> bool:
        """Whether the match uses real dice or cards, whose outcomes you pass to `enter`."""
        return self._history.setup.draw is None

    @property
    def realtime(self) -> bool:
        """Whether turns are timed by your clock. If so, `play` requires `at_ms`."""
        return self._history.setup.timer is not None

    @property
    def revision(self) -> int:
        """A counter that rises with every move, entry, timeout, resignation and correction."""
        return self._history.revision

    @property
    def deadline_ms(self) -> int | None:
        """The clock reading at which the running turn ends, or `None` if no timer runs."""
        return None if self._history.is_abandoned else self._clock.deadline_ms

    @property
    def to_act(self) -> int | None:
        """The seat that must move next.

        It is `None` when the game is over, and at a table while the match is waiting for you to
        `enter` an outcome.
        """
        return None if self._history.is_abandoned else self.game.to_act(self._history.last.state)

    @property
    def result(self) -> Result | None:
        """The final scores and winners, or `None` until the game is over.

        A player who has resigned never wins.
        """
        return self._history.result

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have resigned, in the order in which they did."""
        return self._history.last.resigned

    @property
    def moves(self) -> tuple[Played[A], ...]:
        """Every move so far. Do not show them to players: a move can reveal a secret."""
        found = map(self._history.move_in, self._history.links())
        return tuple(each.played for each in found if each)

    def at(self, revision: int) -> Match[S, A, V, E]:
        """Return the match as it was at an earlier revision.

        A running timer has as much time left as it had at that move. A record does not keep past
        readings of your clock, so in a loaded match they count from 0 at the start of each turn.

        Args:
            revision: The revision to go back to, from 0 to the current one.

        Raises:
            RulebookError: There is no such revision, or a correction at a table has removed it.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1)
            >>> match.play(0, "sail a1").at(0) == match
            True
        """
        revision = argument.integer("revision", revision, 0, self.revision)
        if revision == self.revision:
            return self
        then = self._history.at(revision)
        return Match(then, then.last.clock or clock_from_turn_start(then.setup, then.last.state))

    def reveal(self) -> Reveal[S, V]:
        """Return the position with nothing hidden, for a replay viewer.

        It includes every hand, and the face-down cards that the seed has determined. To read one
        from JSON, give its types, as in `from_json(Reveal[ukai.State, ukai.View], text)`.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1)
            >>> match.reveal().faces["a1"]
            'black-bass'
        """
        game, state = self.game, self.state
        faces = game.face_down(state, self._history.setup.draw)
        view, scores = self.view(None), game.scores(state)
        return Reveal(view=view, state=state, scores=scores, faces=FrozenMap(faces))

    @property
    def state(self) -> S:
        """The game's state at the latest clock reading. It contains every secret."""
        state = self._history.last.state
        for report in self._clock.reports(self._history.setup, state):
            state = self.game.apply(state, report)
        return state

    def view(self, seat: int | None) -> V:
        """Return everything that one player may know about the current position.

        Args:
            seat: Whose point of view to take, or `None` for a spectator.

        Raises:
            RulebookError: There is no such seat.

        Example:
            >>> match = Match.new(ukai.Config(), seed=1).play(0, "sail a1")
            >>> match.view(0).hands, match.view(None).hands
            ((('black-bass',), None, None), (None, None, None))
        """
        return self._history.view(self.state, self.resigned, self._viewer(seat))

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
        seat = self._viewer(seat)
        waits = seat is None or seat != self.to_act
        return () if waits else self.game.legal_moves(self.state)

    def history(self, seat: int | None, since: int = -1) -> tuple[E, ...]:
        """Return the events of the match, without the secrets that a seat may not know.

        A resignation is not one of a game's events, so only `narrate` tells of it.

        Args:
            seat: Whose point of view to take, or `None` for a spectator.
            since: Return only the events after this revision. The deal is revision 0, so the
                default returns them all.

        Raises:
            RulebookError: There is no such seat, or `since` is below -1.

        Example:
            >>> match = Match.new(fish.Config(), table=True).enter("caught 11").enter("caught 4")
            >>> [event.code for event in match.history(None, since=1)]
            ['catch-reported', 'catch-scored', 'turn-began']
        """
        return tuple(events_for(self._history, self._viewer(seat), _since(since)))

    def narrate(
        self, seat: int | None, since: int = -1, *, lang: str = "en"
    ) -> tuple[Narration[E], ...]:
        """Return a seat's `history` as sentences, with the players' names and any resignations.

        Args:
            seat: Whose point of view to take, or `None` for a spectator.
            since: Describe only what happened after this revision, as in `history`.
            lang: The language of the text, as a tag such as `"en"` or `"ja"`.

        Raises:
            ConfigError: There is no language `lang`.
            RulebookError: There is no such seat, or `since` is below -1.

        Example:
            >>> match = Match.new(fish.Config(players=2), names=["Ann", "Bo"], table=True)
            >>> [line.text for line in match.resign(1).narrate(0)]
            ['Bo resigns.', 'Bo resigned. Ann wins. Final scores: Ann has 0 and Bo has 0.']
        """
        narrator = Narrator(self._history, self._viewer(seat), self._voice(lang))
        return tuple(narrator.lines(_since(since)))

    def scene(self, seat: int | None, *, lang: str = "en") -> Scene[A]:
        """Return what a seat sees and can do, as places, pieces and choices to draw.

        Args:
            seat: Whose point of view to take, or `None` for a spectator.
            lang: The language of the text, as a tag such as `"en"` or `"ja"`.

        Raises:
            ConfigError: There is no language `lang`.
            RulebookError: There is no such seat.

        Example:
            >>> scene = Match.new(ukai.Config(players=2), names=["Ann", "Bo"]).scene(0)
            >>> scene.status, [(choice.label, choice.pick) for choice in scene.choices]
            ('Ann to sail', [('sail to a1', ('a1',)), ('sail to b1', ('b1',))])
        """
        seat, voice = self._viewer(seat), self._voice(lang)
        scene = scene_now(self._history, self.state, seat, voice)
        if self.result:
            return attrs.evolve(scene, prompt="")
        scene = Viewer(self.game, seat, voice).with_choices(scene, self.legal_moves(seat))
        description = view_in_words(self.view(seat), cast("SomeGame", self.game), voice)
        return attrs.evolve(scene, description=description)

    def _shown(self) -> object:
        return self.scene(None)

    def frames(
        self, seat: int | None, since: int = -1, *, until: int | None = None, lang: str = "en"
    ) -> tuple[Frame[A, E], ...]:
        """Return the steps of an animation: each event, with the scene just after it.

        After you have shown the frames, draw `scene`. Only that scene has the player's choices, and
        `undo` changes it without adding a frame.

        Args:
            seat: Whose point of view to take, or `None` for a spectator.
            since: Return only what happened after this revision, as in `history`.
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
        history = self._history
        if until is not None:
            history = history.up_to(argument.integer("until", until))
        state = self.state if history.last is self._history.last else history.last.state
        seat, voice = self._viewer(seat), self._voice(lang)
        return tuple(frames_after(history, state, seat, voice, _since(since)))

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
        voice = self._voice(lang)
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
            self._check_turn(seat, None)
            self._commit(self._clock, self._move(move))
        except IllegalAction as error:
            return error.violation
        return None

    def play(
        self, seat: int, move: A | str, *, at_ms: int | None = None, revision: int | None = None
    ) -> Match[S, A, V, E]:
        """Play a move, and return the new match.

        If the move leads to a roll or a card, the outcome is drawn from the seed as part of the
        same revision. At a table you `enter` the outcome instead. A timed turn runs out with its
        1,000th roll, which takes one more revision.

        Args:
            seat: The seat that moves.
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
        self._check_turn(seat, revision)
        action, clock = self._move(move), self._clock
        if self.realtime:
            if at_ms is None:
                raise refusal("match.no-time", advice=_WITHOUT_A_CLOCK)
            clock = clock.read(at_ms).held(False)
            if clock.left_ms is not None and clock.left_ms <= 0:
                advice = "Match.tick or Room.advance ends the turn."
                raise refusal("match.late", advice=advice, deadline_ms=clock.deadline_ms or 0)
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
        if not self._follows_the_clock:
            return self
        if self._history.is_abandoned:  # the timer stands still, in case of an undo
            return attrs.evolve(self, clock=self._clock.shifted(self._clock.read(at_ms).now_ms))
        before = self._history.last.state
        later = attrs.evolve(
            self, clock=self._clock.read(at_ms).with_deadline(self._history.setup, before)
        )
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
        if not self._follows_the_clock:
            return self
        clock = self._clock.shifted(at_ms).with_deadline(
            self._history.setup, self._history.last.state
        )
        return attrs.evolve(self, clock=clock)

    def enter(self, outcome: A | str) -> Match[S, A, V, E]:
        """Enter what the real dice or cards showed, and return the new match.

        This works only at a table.

        Args:
            outcome: An action or its notation. It is an outcome of chance, such as
                `"revealed ayu-5"`, or a summary of a whole turn, such as `"caught 11"`.

        Raises:
            IllegalAction: The match is not at a table, or this cannot be entered now.
            NotationError: `outcome` is a string that is not valid notation.

        Example:
            >>> match = Match.new(fish.Config(players=2), table=True).enter("caught 11")
            >>> fish.scores(match.state)
            (11, 0)
        """
        self._check_table("enter")
        if self._history.is_abandoned:
            raise refusal("match.over")
        action = self._read(outcome, self.game.types.entry, "match.not-an-entry")
        return self._commit(self._clock, action)

    def undo(self) -> Match[S, A, V, E]:
        """Take back the last move, entry, timeout or resignation, and return the new match.

        This works only at a table. A timer is set back too. The revision still
        rises.

        Raises:
            IllegalAction: The match is not at a table, or there is nothing to take back.

        Example:
            >>> match = Match.new(fish.Config(players=2), table=True).enter("caught 11").undo()
            >>> fish.scores(match.state), match.revision
            ((0, 0), 2)
        """
        self._check_table("undo")
        last = self._history.last
        if last.revision == 0:
            raise refusal("match.nothing-to-undo")
        return self._rewritten(self._history.without(last), restart=not last.is_resignation)

    def amend(self, revision: int, entry: A | str) -> Match[S, A, V, E]:
        """Correct an earlier entry or move, replay what followed, and return the new match.

        This works only at a table. The replacement and everything after it get
        new revisions. A timeout or a resignation cannot be amended, and a later one keeps its
        place. If the correction may change a Lucky 7, use `correct`.

        Args:
            revision: The revision that the wrong entry or move led to.
            entry: The entry or move to put in its place, as an action or its notation.

        Raises:
            IllegalAction: The match is not at a table, nothing was entered at that revision, or
                the new entry or a later one is illegal. If it is a later one, the error says which.
            NotationError: `entry` is a string that is not valid notation.

        Example:
            >>> match = Match.new(fish.Config(players=2), table=True)
            >>> match = match.enter("caught 11").enter("caught 4")
            >>> fish.scores(match.amend(1, "caught 12").state)
            (12, 4)
        """
        correcting = self._correcting("amend", revision, entry)
        correcting.play_the_rest()
        return self._rewritten(correcting.history)

    def correct(
        self,
        revision: int,
        entry: A | str,
        choices: Sequence[A | str] = (),
        *,
        choose_again: bool = False,
    ) -> Correction[S, A, V, E]:
        """Correct an entry as `amend` does, even if that changes how a Lucky 7 was split.

        A split that no longer fits is dropped. If it must be chosen again, the `Correction` has no
        `match` yet. Call this method again on the same match, with that choice added to `choices`.

        Args:
            revision: The revision that the wrong entry or move led to.
            entry: The entry or move to put in its place, as an action or its notation.
            choices: The moves that were chosen so far, such as `["take 7 from 1"]`.
            choose_again: Whether to drop this entry's own split even if it still fits.

        Raises:
            IllegalAction: As in `amend`, or a choice is illegal or is not needed.
            NotationError: `entry` or a choice is a string that is not valid notation.

        Example:
            >>> match = Match.new(fish.Config(players=3, lucky_seven=True), table=True)
            >>> match = match.enter("caught 9").enter("caught 9").enter("caught 1")
            >>> match.correct(3, "caught 7").waiting.to_act
            2
            >>> fish.scores(match.correct(3, "caught 7", ["take 7 from 1"]).match.state)
            (9, 2, 14)
        """
        correcting = self._correcting("correct", revision, entry)
        if argument.flag("choose_again", choose_again):
            correcting.drop_the_split()
        given = argument.items("choices", choices, 0, MOST_ACTIONS)
        is_complete = correcting.play_the_rest_with([self._move(cast("A", n)) for n in given])
        so_far, dropped = (
            self._rewritten(correcting.history),
            map(self._history.move_in, correcting.dropped),
        )
        return Correction(
            match=so_far if is_complete else None,
            waiting=None if is_complete else so_far,
            after=None if is_complete else correcting.latest_entry,
            dropped=tuple(each.played for each in dropped if each),
        )

    def resign(self, seat: int) -> Match[S, A, V, E]:
        """Resign for a player, and return the new match.

        A player who has resigned cannot win. The game ends when only one player is left. Until then
        the seat still gets its turns. In a `Room`, a bot plays them.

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
        return Match(self._history.resign(seat, self._clock), self._clock)

    def _viewer(self, seat: int | None) -> int | None:
        return argument.viewer(seat, len(self.names))

    def _voice(self, lang: str) -> Voice:
        return Voice(self.game, self.names, lang)

    def _check_table(self, method: str) -> None:
        if not self.table:
            raise refusal("match.table", advice="Start the match with table=True.", method=method)

    def _correcting(self, method: str, revision: int, entry: A | str) -> Correcting[S, A, V, E]:
        self._check_table(method)
        types, revision = self.game.types, argument.integer("revision", revision)
        action = self._read(entry, types.move | types.entry, "match.not-an-entry")
        return Correcting(self._history, revision, action)

    @property
    def _follows_the_clock(self) -> bool:
        """At a table, `undo` can reopen a game that a resignation has ended."""
        return self.realtime and (self.table or not self._history.is_abandoned)

    def _rewritten(self, history: History[S, A, V, E], restart: bool = False) -> Match[S, A, V, E]:
        clock = self._clock.with_deadline(history.setup, history.last.state, restart=restart)
        return Match(history, clock)

    def _check_turn(self, seat: object, revision: object) -> None:
        due = self.to_act
        if isinstance(seat, str):
            raise refusal("match.seat-is-text")
        if due is None:
            raise refusal("match.over" if self.result else "match.outcome-due")
        if as_int(seat) != due:
            raise refusal("match.seat", seat=due)
        if isinstance(revision, str):
            raise refusal("match.revision-is-text")
        if revision is not None and as_int(revision) != self.revision:
            raise refusal("match.stale", revision=self.revision)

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
        reports = clock.reports(self._history.setup, self._history.last.state)
        history = self._history.then([*reports, *actions], clock)
        last, timer = history.last, self.game.timer
        if timer and last.rolls >= MOST_ROLLS:
            history = history.then(
                [timer.report(last.state, timer.limit_ms(last.state))], last.clock
            )
        return Match(history, history.last.clock or clock)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return self.revision == other.revision and self.record() == other.record()

    def __hash__(self) -> int:
        return hash((self.revision, self._history.last.state, self._clock))

    def __reduce__(self) -> tuple[object, ...]:
        return Match.from_record, (self.record(),)

    def __repr__(self) -> str:
        return f"<Match of {self.game.name}, revision {self.revision}, to_act {self.to_act}>"


AnyMatch: TypeAlias = Match[Any, Any, Any, Any]
"""The type of a match of any game. Use it, for example, for a dict that holds several games."""


@attrs.frozen(kw_only=True)
class Correction(Generic[S, A, V, E]):
    """How far `Match.correct` has come. It has a `match`, or else a position that is `waiting`."""

    match: Match[S, A, V, E] | None
    """The corrected match, or `None` if a move must be chosen first."""
    waiting: Match[S, A, V, E] | None
    """The position in which a move must be chosen. It lacks every later entry, so only show it."""
    after: int | None
    """The revision of the entry whose split is waiting, as the uncorrected match numbers it."""
    dropped: tuple[Played[A], ...]
    """The moves of the uncorrected match that have been dropped so far."""


def _since(since: int) -> int:
    return argument.integer("since", since, -1)
