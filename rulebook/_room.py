"""A match with its bots, as a host runs it. The host brings the clock, storage and sockets."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final, Generic, cast, final

import attrs

from rulebook._core.errors import ConfigError, DecodeError, IllegalAction
from rulebook._core.event import Event
from rulebook._core.inputs import argument, expect, setting
from rulebook._core.match_rules import refusal
from rulebook._core.result import Result
from rulebook._core.scene import Scene, in_notation
from rulebook._core.values import FrozenMap
from rulebook._json import shapes
from rulebook._match.clock import reading
from rulebook._match.frames import Frame
from rulebook._match.match import A2, E2, S2, V2, Match
from rulebook._match.narration import Narration
from rulebook._match.record import Record, check_version
from rulebook.bots._chances import read_effort
from rulebook.bots._make import make
from rulebook.bots._play_on import after_a_move_of, rng_at, with_timer_held

# With these defaults, a bare `Room` or `Update` annotates one of any game.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    S = TypeVar("S", default=Any)
    A = TypeVar("A", default=Any)
    V = TypeVar("V", default=Any)
    E = TypeVar("E", bound=Event, default=Any)
    V_co = TypeVar("V_co", covariant=True, default=object)
    E_co = TypeVar("E_co", covariant=True, default=Event)
else:
    from typing import TypeVar

    from rulebook._core.typevars import A, E, S, V

    V_co = TypeVar("V_co", covariant=True)
    E_co = TypeVar("E_co", covariant=True)

PAUSE_MS: Final = 500
LONGEST_WAIT_MS: Final = 1000  # while a timer runs
_STAND_IN: Final = "master"
_FORMAT: Final = 1


@attrs.frozen(kw_only=True)
class Update(Generic[V_co, E_co]):
    """Everything that one seat may be sent. Get it from `Room.update`."""

    revision: int
    """The revision that this shows. The client sends it back with a move, and as `since`."""
    view: V_co
    """The seat's view."""
    scene: Scene[str]
    """What to draw. The `move` of each choice is text that `Room.play` accepts."""
    lines: tuple[Narration[E_co], ...]
    """What happened after the revision `since`, in sentences."""
    frames: tuple[Frame[str, E_co], ...]
    """The same lines, each with a scene to animate. It is empty unless you ask for it."""
    left_ms: int | None
    """The time that is left in the turn, or `None` if no timer runs."""
    result: Result | None
    """The final scores and winners, or `None` until the game is over."""


@final
@attrs.frozen(repr=False)
class Room(Generic[S, A, V, E]):
    """A match together with the bots that sit in it.

    Open one with `Room.new`. A room is immutable, and does no I/O. Each time that you pass is a
    reading of your own clock, in milliseconds from any starting point.

    Save a room with `to_json`, which writes every secret. Load it with
    `from_json(Room, text).resume(now_ms)`.
    """

    _match: Match[S, A, V, E]
    _bots: Mapping[int, str]  # without the stand-ins
    _pause_ms: int
    _effort: float
    _changed_ms: int  # a bot's pause counts from here

    @staticmethod
    def new(
        match: Match[S2, A2, V2, E2],
        bots: Mapping[int, str] | None = None,
        *,
        at_ms: int,
        pause_ms: int = PAUSE_MS,
        effort: float = 1.0,
    ) -> Room[S2, A2, V2, E2]:
        """Open a room for a match. If its timer is running, that goes on from `at_ms`.

        Args:
            match: A match with a seed. It may be under way.
            bots: The name of the bot in each seat that has one. The other seats are people.
            at_ms: The time on your clock.
            pause_ms: How long a bot waits before each move, so that people can follow it. It is
                at most 1,000, and costs the bot none of a timed turn.
            effort: How much the bots search, as in `bots.make`.

        Raises:
            ConfigError: The match is at a table, or there is no such seat or bot.

        Example:
            >>> room = rulebook.Room.new(Match.new(ukai.Config()), {0: "greedy"}, at_ms=0)
            >>> room.wake_ms
            500
        """
        if expect("match", match, Match).table:
            raise ConfigError("a room needs a match with a seed, and this one has table=True")
        named = {
            setting.integer("a seat in bots", seat, 0, len(match.names) - 1): cast("str", name)
            for seat, name in setting.mapping("bots", {} if bots is None else bots).items()
        }
        for name in named.values():
            make(name, match.config)
        pause_ms = setting.integer("pause_ms", pause_ms, 0, LONGEST_WAIT_MS)
        return Room(match, FrozenMap(named), pause_ms, read_effort(effort), 0).resume(at_ms)

    @property
    def match(self) -> Match[S, A, V, E]:
        """The match, for its record or a review. It has every secret."""
        return self._match

    @property
    def bots(self) -> Mapping[int, str]:
        """The name of the bot in each seat that has one, including those who have resigned."""
        return FrozenMap({**dict.fromkeys(self._match.resigned, _STAND_IN), **self._bots})

    @property
    def wake_ms(self) -> int | None:
        """When to call `advance` next, or `None` if nothing happens until a person acts.

        While a timer runs, it is at most a second away. So if you save after each call, a crash
        gives a player at most a second back.
        """
        match = self._match
        if match.to_act in self.bots:
            return self._changed_ms + self._pause_ms
        if match.deadline_ms is None:
            return None
        return min(match.deadline_ms, self._changed_ms + LONGEST_WAIT_MS)

    def play(
        self, seat: int, text: str, *, revision: int, at_ms: int, lang: str = "en"
    ) -> Room[S, A, V, E]:
        """Play a person's move, and return the new room.

        Args:
            seat: The seat that moves. Take it from your own login data, never from the request.
            text: The `move` of a choice in an `Update`, or anything that `Match.parse` reads.
            revision: The revision that the player was looking at. At any other the move is
                refused, so a move that is sent twice is played once.
            at_ms: The time on your clock.
            lang: The language of a `NotationError`.

        Raises:
            IllegalAction: The move is against the rules, out of turn, stale or too late, or the
                seat has resigned or is a bot's.
            NotationError: The text matches no move, or more than one.

        Example:
            >>> room = rulebook.Room.new(Match.new(ukai.Config(), seed=1), at_ms=0)
            >>> room.play(0, "B1", revision=0, at_ms=900).match.moves
            (Played(revision=1, seat=0, move=Sail(space='b1')),)
        """
        match, revision = self._match, argument.integer("revision", revision)
        self._check_person(seat)
        match._check_turn(seat, revision)  # first, since stale text may not be readable any more
        return self._with(match.play(seat, match.parse(text, lang=lang), at_ms=at_ms), at_ms)

    def resign(self, seat: int, *, at_ms: int) -> Room[S, A, V, E]:
        """Resign for a person, and return the new room. The bot `master` takes the seat over.

        Args:
            seat: The seat that resigns. It need not be that seat's turn.
            at_ms: The time on your clock. A turn that has run out by then ends first.

        Raises:
            IllegalAction: The game is over, or the seat has resigned before or is a bot's.

        Example:
            >>> rulebook.Room.new(Match.new(ukai.Config()), at_ms=0).resign(1, at_ms=5).bots
            {1: 'master'}
        """
        self._check_person(seat)
        match = self._match
        with suppress(IllegalAction):  # a match that is too long to go on can still be given up
            match = match.tick(at_ms)
        return self._with(match.resign(seat), at_ms)

    def advance(self, at_ms: int) -> Room[S, A, V, E]:
        """End a turn that has run out, or play one move of a bot, and return the new room.

        A bot does not move before `wake_ms`. Its random numbers come from the match's seed, so it
        plays the same turn however late you call. It may think for a moment, so an asynchronous
        host calls this in a thread.

        Args:
            at_ms: The time on your clock.

        Raises:
            IllegalAction: The match has reached the limit of a record's length. Its players can
                then only resign.

        Example:
            >>> room = rulebook.Room.new(Match.new(ukai.Config()), {0: "greedy"}, at_ms=0)
            >>> room.advance(100).match.revision, room.advance(room.wake_ms).match.revision
            (0, 1)
        """
        at_ms, match, wake_ms = reading(at_ms), self._match, self.wake_ms
        if wake_ms is None:
            return self
        if match.to_act is None or match.to_act not in self.bots:
            return self._with(match.tick(at_ms), at_ms)
        if at_ms < wake_ms:
            return self
        bot = make(self.bots[match.to_act], match.config, effort=self._effort)
        rng = rng_at(match._history.setup.seed, match)
        return self._with(after_a_move_of(bot, match.tick(at_ms), rng), at_ms)

    def resume(self, at_ms: int) -> Room[S, A, V, E]:
        """Continue on a different clock, such as after a restart. No player loses any time.

        Args:
            at_ms: The time on the new clock.

        Example:
            >>> room = rulebook.Room.new(Match.new(fish.Config()), at_ms=0)
            >>> saved = rulebook.to_json(room.play(0, "flip", revision=0, at_ms=0).advance(5000))
            >>> rulebook.from_json(rulebook.Room, saved).resume(0).match.deadline_ms
            40000
        """
        restarted = attrs.evolve(self, changed_ms=reading(at_ms))
        return restarted._with(self._match.resume(at_ms), at_ms)

    def update(
        self,
        seat: int | None,
        since: int = -1,
        *,
        at_ms: int,
        lang: str = "en",
        frames: bool = False,
    ) -> Update[V, E]:
        """Return everything that a seat may be sent.

        Args:
            seat: The seat to send it to, or `None` for a spectator.
            since: The revision of the last update that this client got. By default, it is told the
                whole story.
            at_ms: The time on your clock. Once the turn's time is up, the scene has no choices.
            lang: The language of the text, as a tag such as `"en"` or `"ja"`.
            frames: Whether to include frames.

        Raises:
            ConfigError: There is no language `lang`.
            RulebookError: There is no such seat, or `since` is below -1.

        Example:
            >>> update = rulebook.Room.new(Match.new(ukai.Config()), at_ms=0).update(0, at_ms=0)
            >>> update.revision, [choice.move for choice in update.scene.choices]
            (0, ['sail a1', 'sail b1'])
        """
        clock, seat = self._match._clock.read(at_ms), self._match._viewer(seat)
        left_ms = None if self._match.deadline_ms is None else max(clock.left_ms or 0, 0)
        # Only `advance` ends a turn, so that no client sees a revision that has not been saved.
        match = self._match.tick(cast("int", clock.deadline_ms) - 1 if left_ms == 0 else at_ms)
        scene = match.scene(seat, lang=lang)
        if left_ms == 0 or seat in self.bots:
            scene = attrs.evolve(scene, choices=(), prompt="")
        shown = match.frames(seat, since, lang=lang) if argument.flag("frames", frames) else ()
        return Update(
            revision=match.revision,
            view=match.view(seat),
            scene=in_notation(scene),
            lines=match.narrate(seat, since, lang=lang),
            frames=cast("tuple[Frame[str, E], ...]", shown),  # a frame has no choices
            left_ms=left_ms,
            result=match.result,
        )

    def _check_person(self, seat: int) -> None:
        seat = argument.integer("seat", seat, 0, len(self._match.names) - 1)
        if self._match.result:
            raise refusal("match.over")
        if seat in self._match.resigned:
            raise refusal("match.already-resigned", seat=seat)
        if seat in self._bots:
            raise refusal("match.bot", seat=seat)

    def _with(self, match: Match[S, A, V, E], at_ms: int) -> Room[S, A, V, E]:
        room = attrs.evolve(self, match=match, changed_ms=max(reading(at_ms), self._changed_ms))
        return attrs.evolve(room, match=with_timer_held(match, match.to_act in room.bots))

    def _json_form(self) -> SavedRoom:
        return SavedRoom(
            format=_FORMAT,
            record=self._match.record(),
            bots=tuple(map(self._bots.get, range(len(self._match.names)))),
            pause_ms=self._pause_ms,
            effort=self._effort,
            changed_ms=self._changed_ms,
        )

    @staticmethod
    def _json_shape() -> _RoomShape:
        return _RoomShape()

    def __repr__(self) -> str:
        match = self._match
        return f"<Room of {match.game.name}, revision {match.revision}, wake_ms {self.wake_ms}>"


@attrs.frozen(kw_only=True)
class SavedRoom:
    """A saved room. It contains every secret."""

    format: int
    record: Record
    bots: tuple[str | None, ...]
    pause_ms: int
    effort: float
    changed_ms: int


class _RoomShape:
    kind = "object"

    def decode(self, data: object) -> Room:
        if isinstance(data, dict):
            if "actions" in data:
                raise shapes.Fault("this is the record of a match, and not a saved room")
            check_version(data, "format", _FORMAT, "room")
        saved = cast("SavedRoom", shapes.shape_of(SavedRoom).decode(data))
        try:
            match = Match.from_record(saved.record)
        except DecodeError as error:
            path, _, why = str(error).removeprefix("$").partition(": ")
            raise shapes.Fault(why, f".record{path}") from None
        if len(saved.bots) != len(match.names):
            raise shapes.Fault("has a bot's name or null for each seat", ".bots")
        bots = {seat: name for seat, name in enumerate(saved.bots) if name is not None}
        try:
            return Room.new(
                match, bots, at_ms=saved.changed_ms, pause_ms=saved.pause_ms, effort=saved.effort
            )
        except ConfigError as error:
            raise shapes.Fault(str(error)) from None

    def schema(self, definitions: shapes.Schema) -> shapes.Schema:
        return attrs.evolve(shapes.class_shape(SavedRoom, ()), title="SavedRoom").schema(
            definitions
        )
