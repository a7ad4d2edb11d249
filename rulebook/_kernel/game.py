"""What a game offers to everything built on it."""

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
    """How many play, also in a game that has no option for it."""

    # This supplies `players` if a config has no such field. A property would block the field.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> int:
            if name != "players":
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            return self.game.seats(self)


class Config(Options, ABC, Generic[S, A, V, E]):
    """Base of every game's options. A subclass is a frozen, keyword-only attrs class."""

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
        """The game that these are the options of."""
        if game := owner_of(type(self)):
            return cast("Game[S, A, V, E]", game)
        raise ConfigError(
            f"no game has {name_of(type(self))} as its config; export the game as GAME from that"
            " module, or pass it to rulebook.register"
        )

    def replace(self, /, **options: object) -> Self:
        """A copy with some options changed.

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


class _NoEntry(Enum):
    """The entry type of a game without chance. It has no values."""


def _entry_type(form: type | UnionType | None) -> type | UnionType:
    return _NoEntry if form is None else form


@attrs.frozen(kw_only=True)
class Types:
    """A game's classes and unions, for `isinstance` and for JSON.

    `entry` is the type of the actions that `Match.enter` accepts when people play with real dice
    or cards: outcomes of chance, and summaries of a turn such as `caught 11`. It excludes the
    timer's actions. A game without chance omits it.
    """

    config: type[Config[object, object, object, Event]] = attrs.field(converter=_any_config_class)
    state: type
    view: type
    action: type | UnionType
    move: type | UnionType
    entry: type | UnionType = attrs.field(default=None, converter=_entry_type)
    event: type | UnionType


class Timer(Protocol[S_contra, A_co]):
    """How a match passes the elapsed time to a game whose turns are timed."""

    def needs_clock(self, state: S_contra, /) -> bool:
        """Whether, under this state's options, nothing but a real clock limits a turn."""

    def limit_ms(self, state: S_contra, /) -> int:
        """How long a turn lasts."""

    def used_ms(self, state: S_contra, /) -> int | None:
        """How much of the turn is used, or `None` while no timer runs."""

    def report(self, state: S_contra, elapsed_ms: int, /) -> A_co:
        """The action which says that the running timer was started `elapsed_ms` ago."""


class Game(Protocol[S, A, V, E]):
    """A game as pure functions, generic in its state, action, view and event.

    Each game's module exports the same functions, with narrower types, and bundles them as `GAME`.
    To write a game, subclass `BaseGame` or `OpenGame`.
    """

    @property
    def name(self) -> str:
        """The name in records and house rules, in kebab case."""

    @property
    def rules_version(self) -> int:
        """It rises when a release can write records that earlier releases cannot replay."""

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Every rule, in the order of play."""

    @property
    def messages(self) -> Mapping[str, Message]:
        """The template of every violation and event, by code."""

    @property
    def types(self) -> Types:
        """The game's classes."""

    @property
    def timer(self) -> Timer[S, A] | None:
        """The turn timer, if the game has one."""

    def seats(self, config: Config[S, A, V, E], /) -> int:
        """How many play."""

    def start(self, config: Config[S, A, V, E], /) -> S:
        """The state before anything has happened."""

    def turn(self, state: S, /) -> int:
        """The number of the turn in progress, counted from 1 over all seats."""

    def to_act(self, state: S, /) -> int | None:
        """The seat that must move. `None` while chance is due, and at the end."""

    def legal_moves(self, state: S, /) -> tuple[A, ...]:
        """What that seat may do, in a stable order."""

    def all_moves(self, config: Config[S, A, V, E], /) -> tuple[A, ...]:
        """Every move that can ever be legal, in a stable order."""

    def chance_outcomes(self, state: S, /) -> tuple[tuple[A, int], ...]:
        """Each outcome that chance could give now, with its weight."""

    def sample_outcome(self, state: S, rng: Random, /) -> A:
        """One of those outcomes, drawn by weight. Raises `RulebookError` if none is due."""

    def draw_outcome(self, state: S, draw: Draw, nth: int, /) -> A:
        """The outcome that a seed fixes. It is the `nth` of this turn, counted from 1."""

    def check(self, state: S, action: A, /) -> Violation | None:
        """Why the action cannot happen now, or `None` if it can."""

    def apply(self, state: S, action: A, /) -> S:
        """The state after the action. Raises `IllegalAction` if it cannot happen now."""

    def step(self, state: S, action: A, /) -> Step[S, E]:
        """Like `apply`, with the events."""

    def scores(self, state: S, /) -> tuple[int, ...]:
        """Each seat's score so far."""

    def result(self, state: S, /) -> Result | None:
        """How the game came out, or `None` while it goes on."""

    def view(self, state: S, seat: int | None, /) -> V:
        """All that a seat may know. `None` is a spectator."""

    def event_for(self, event: E, seat: int | None, /) -> E:
        """An event as that seat sees it."""

    def sample_state(self, view: V, rng: Random, /) -> S:
        """A random state that fits this view. Hidden parts follow their true probabilities."""

    def parse_action(self, text: str, /) -> A:
        """The action written as `text`: the inverse of `str(action)`.

        Raises:
            NotationError: The text is no action of the game.
        """


# For code that works with any game, and never looks inside its states, actions or views.
SomeGame: TypeAlias = Game[object, object, object, Event]
SomeConfig: TypeAlias = Config[object, object, object, Event]


def needs_clock(config: Config[S, A, V, E]) -> bool:
    """Whether only a real clock can end a turn under these options."""
    game = game_of(config)
    return game.timer is not None and game.timer.needs_clock(game.start(config))
