"""The interface that every game implements, and the base class of its options."""

from __future__ import annotations

from abc import ABC
from collections.abc import Mapping
from enum import Enum
from random import Random
from types import UnionType
from typing import TYPE_CHECKING, Generic, Protocol, Self, TypeAlias, TypeVar, cast

import attrs

from rulebook._kernel.chance import Draw
from rulebook._kernel.errors import ConfigError
from rulebook._kernel.event import Event, Step
from rulebook._kernel.inputs import name_of, show, suggest
from rulebook._kernel.registry import owner_of
from rulebook._kernel.result import Result
from rulebook._kernel.rule import Message, Rule
from rulebook._kernel.violation import Violation

C = TypeVar("C")
S = TypeVar("S")
A = TypeVar("A")
V = TypeVar("V")
E = TypeVar("E", bound=Event)
S_contra = TypeVar("S_contra", contravariant=True)
A_co = TypeVar("A_co", covariant=True)


class Options:
    """What the configs of all games have in common, whatever their types."""

    __slots__ = ()

    players: int
    """The number of players. It is available even if the game has no `players` option."""

    # This supplies `players` if a config has no such field. A property would block the field.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> int:
            if name != "players":
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            return self.game.seats(self)


class Config(Options, ABC, Generic[S, A, V, E]):
    """The base class of every game's options, such as `ukai.Config`.

    A subclass must be a frozen, keyword-only attrs class, with one field for each option.
    """

    __slots__ = ()

    # This gives a misspelt option a clear error. Type checkers must not see it, because they would
    # then accept any keyword.
    if not TYPE_CHECKING:

        def __new__(cls, /, *args: object, **options: object) -> Self:
            if cls is Config:
                raise ConfigError("use a game's own Config, such as rulebook.ukai.Config")
            if args:
                raise ConfigError("options are given by name, as in Config(players=3)")
            known = attrs.fields_dict(cls)
            for name in options:
                if name not in known:
                    raise ConfigError(f"there is no option {show(name)}; {suggest(name, known)}")
            return super().__new__(cls)

    @property
    def game(self) -> Game[S, A, V, E]:
        """The game that these options belong to."""
        if game := owner_of(type(self)):
            return cast("Game[S, A, V, E]", game)
        raise ConfigError(
            f"no game has {name_of(type(self))} as its config; export the game as GAME from that"
            " module, or pass it to rulebook.register"
        )

    def replace(self, /, **options: object) -> Self:
        """Return a copy of this config with some options changed.

        Args:
            **options: The new value of each option that you want to change.

        Raises:
            ConfigError: An option is unknown, or its value is not allowed.

        Example:
            >>> config = fish.Config(players=4).replace(rounds=3)
            >>> config.players, config.rounds
            (4, 3)
        """
        return configure(type(self), options_of(self) | options)


def game_of(config: Config[S, A, V, E]) -> Game[S, A, V, E]:
    if not isinstance(cast("object", config), Config):
        raise ConfigError(f"config must be a game's Config, not {show(config)}")
    return config.game


def configure(cls: type[C], options: Mapping[str, object]) -> C:
    """`cls(**options)` for values of unknown types. The config's converters check them."""
    return cls(**options)


def options_of(config: object) -> dict[str, object]:
    return attrs.asdict(cast("attrs.AttrsInstance", config), recurse=False)


def _any_config_class(cls: type) -> type[Config[object, object, object, Event]]:
    """Only for type checkers: it lets `Types` accept the config class of any game."""
    return cls


class _NoAction(Enum):
    """The type of a kind of action that a game does not have. It has no values."""


def _or_no_action(form: type | UnionType | None) -> type | UnionType:
    return _NoAction if form is None else form


@attrs.frozen(kw_only=True)
class Types:
    """The classes that a game uses for its options, states, views, actions and events.

    The library uses them in `isinstance` checks, and to read and write JSON.
    """

    config: type[Config[object, object, object, Event]] = attrs.field(converter=_any_config_class)
    """The class of the game's options."""
    state: type
    """The class of a state, which is the whole position, including its secrets."""
    view: type
    """The class of a view, which is the part of a state that one player may know."""
    action: type | UnionType
    """The class or union of all actions. An action is anything that changes the state."""
    move: type | UnionType
    """The class or union of the actions that a player chooses."""
    entry: type | UnionType = attrs.field(default=None, converter=_or_no_action)
    """The class or union of the actions that `Match.enter` accepts.

    People enter these when they play with real dice or cards. They are the outcomes of chance, and
    summaries of a turn such as `caught 11`, but not the timer's actions. A game without chance
    omits this argument.
    """
    event: type | UnionType
    """The class or union of the game's events."""
    follow_up: type | UnionType = attrs.field(default=None, converter=_or_no_action)
    """The class or union of the moves that only settle an earlier entry, if the game has any.

    An example is a take after a Lucky 7. `Match.correct` may drop these, and ask for them again.
    """


class Timer(Protocol[S_contra, A_co]):
    """The methods that a `Match` needs in order to run a game whose turns have a time limit.

    A game's rules never read a clock. Instead, the match works out how much time has passed, calls
    `report` to turn that into an action, and applies the action like any other. All times are in
    milliseconds.
    """

    def needs_clock(self, state: S_contra, /) -> bool:
        """Return whether the options of `state` leave only a real clock to limit a turn."""

    def limit_ms(self, state: S_contra, /) -> int:
        """Return the time that is allowed for a whole turn in `state`."""

    def used_ms(self, state: S_contra, /) -> int | None:
        """Return how much of the turn's time is used in `state`, or `None` if no timer runs."""

    def report(self, state: S_contra, elapsed_ms: int, /) -> A_co:
        """Return the action that tells the rules how much of the turn's time has passed.

        Args:
            state: A state in which the timer is running.
            elapsed_ms: The total time since the timer started.
        """


class Game(Protocol[S, A, V, E]):
    """The interface that every game implements: its rules, as pure functions.

    A *state* is the whole position, including its secrets. An *action* is anything that changes the
    state, such as a *move* that a player chooses, or an *outcome* that chance decides. An *event*
    describes one thing that an action caused. A *seat* is a player's number, counted from 0, and a
    *view* is the part of a state that one seat may know. A game is always waiting for a player,
    waiting for chance, or over.

    The four type parameters are the game's state, action, view and event. A built-in game's module
    has a `Game` called `GAME`, such as `ukai.GAME`, and also exports the methods as plain functions
    with more specific types. To write your own game, subclass `BaseGame` or `OpenGame`.
    """

    @property
    def name(self) -> str:
        """The name that identifies the game in saved matches and house-rules files.

        It is in kebab case, such as `fish-or-cut-bait`.
        """

    @property
    def rules_version(self) -> int:
        """The version number of the rules, which is stored in every saved match.

        It rises when a new release can save matches that earlier releases cannot replay.
        """

    @property
    def rules(self) -> tuple[Rule, ...]:
        """All of the game's rules, in the order in which they come up in play."""

    @property
    def messages(self) -> Mapping[str, Message]:
        """The English template of each event and each violation, keyed by its code."""

    @property
    def types(self) -> Types:
        """The classes of the game's options, states, views, actions and events."""

    @property
    def timer(self) -> Timer[S, A] | None:
        """The game's `Timer`, or `None` if its turns have no time limit."""

    def seats(self, config: Config[S, A, V, E], /) -> int:
        """Return the number of players in a game with the options `config`."""

    def start(self, config: Config[S, A, V, E], /) -> S:
        """Return the first state of a game with the options `config`, before any action."""

    def turn(self, state: S, /) -> int:
        """Return the number of the turn in `state`. All players' turns count, starting from 1."""

    def to_act(self, state: S, /) -> int | None:
        """Return the seat that must move next.

        Args:
            state: The current state. If it is waiting for chance or the game is over, the result is
                `None`.
        """

    def legal_moves(self, state: S, /) -> tuple[A, ...]:
        """Return the moves that can be made in `state`, always in the same order."""

    def all_moves(self, config: Config[S, A, V, E], /) -> tuple[A, ...]:
        """Return every move that can ever be legal with the options `config`, in a fixed order."""

    def chance_outcomes(self, state: S, /) -> tuple[tuple[A, int], ...]:
        """Return each outcome that chance can give next, paired with its weight.

        A *weight* is an integer that says how likely an outcome is, relative to the others.

        Args:
            state: The current state. If it is not waiting for chance, there are no outcomes.
        """

    def sample_outcome(self, state: S, rng: Random, /) -> A:
        """Return a random one of `chance_outcomes`, with a probability in proportion to its weight.

        Args:
            state: A state that is waiting for chance.
            rng: The random number generator to use.

        Raises:
            RulebookError: The game is not waiting for chance.
        """

    def draw_outcome(self, state: S, draw: Draw, nth: int, /) -> A:
        """Return the outcome of chance that a match's seed determines.

        Args:
            state: A state that is waiting for chance.
            draw: The function that gives the seed's random numbers. See `Draw`.
            nth: Which outcome of the current turn this is, counted from 1.
        """

    def check(self, state: S, action: A, /) -> Violation | None:
        """Return the reason why an action is not allowed, or `None` if it is allowed.

        Args:
            state: The current state.
            action: The action to check.
        """

    def apply(self, state: S, action: A, /) -> S:
        """Return the state after an action.

        Args:
            state: The state before the action. It is not changed.
            action: The action to apply.

        Raises:
            IllegalAction: The action is not allowed in this state.
        """

    def step(self, state: S, action: A, /) -> Step[S, E]:
        """Return the state after an action, together with the events that the action caused.

        Args:
            state: The state before the action. It is not changed.
            action: The action to apply.

        Raises:
            IllegalAction: The action is not allowed in this state.
        """

    def scores(self, state: S, /) -> tuple[int, ...]:
        """Return each player's score so far in `state`, in seat order."""

    def result(self, state: S, /) -> Result | None:
        """Return the final scores and winners in `state`, or `None` if the game is not over."""

    def view(self, state: S, seat: int | None, /) -> V:
        """Return the part of a state that one player may know.

        Args:
            state: The whole state, including its secrets.
            seat: The player's seat, or `None` for a spectator, who sees only what is public.
        """

    def event_for(self, event: E, seat: int | None, /) -> E:
        """Return an event without the details that one player may not know.

        Args:
            event: An event from `step`, which may contain secrets.
            seat: The player's seat, or `None` for a spectator, who sees only what is public.
        """

    def sample_state(self, view: V, rng: Random, /) -> S:
        """Return a random state that is consistent with a view.

        The hidden parts, such as other players' cards, are drawn with their true probabilities.

        Args:
            view: What one player or a spectator knows.
            rng: The random number generator to use.
        """

    def parse_action(self, text: str, /) -> A:
        """Convert text to an action. This is the inverse of `str(action)`.

        Args:
            text: The action in the game's notation, such as `sail b1`.

        Raises:
            NotationError: The text is not an action of this game.
        """


# For code that works with any game, and never looks inside its states, actions or views.
SomeGame: TypeAlias = Game[object, object, object, Event]
SomeConfig: TypeAlias = Config[object, object, object, Event]


def needs_clock(config: Config[S, A, V, E]) -> bool:
    """Whether only a real clock can end a turn under these options."""
    game = game_of(config)
    return game.timer is not None and game.timer.needs_clock(game.start(config))
