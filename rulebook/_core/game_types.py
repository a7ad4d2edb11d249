"""What a game declares besides its methods: its classes, and its timer."""

from __future__ import annotations

from enum import Enum
from types import UnionType
from typing import Protocol, TypeVar

import attrs

from rulebook._core.config import Config
from rulebook._core.event import Event

S_contra = TypeVar("S_contra", contravariant=True)
A_co = TypeVar("A_co", covariant=True)


def _any_config_class(cls: type) -> type[Config[object, object, object, Event]]:
    """Only for type checkers: it lets `Types` accept the config class of any game."""
    return cls


class _NoAction(Enum):
    """The type of a kind of action that a game does not have. It has no values."""


def _or_no_action(form: type | UnionType | None) -> type | UnionType:
    return _NoAction if form is None else form


def _moves_and_entries(types: Types) -> type | UnionType:
    return types.move if types.entry is _NoAction else types.move | types.entry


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
    move: type | UnionType
    """The class or union of the actions that a player chooses."""
    entry: type | UnionType = attrs.field(default=None, converter=_or_no_action)
    """The class or union of the actions that `Match.enter` accepts.

    People enter these when they play with real dice or cards. They are the outcomes of chance, and
    summaries of a turn such as `caught 11`, but not the timer's actions. A game without chance
    omits this argument.
    """
    action: type | UnionType = attrs.Factory(_moves_and_entries, takes_self=True)
    """The class or union of all actions. By default, those are the moves and the entries."""
    event: type | UnionType
    """The class or union of the game's events."""
    follow_up: type | UnionType = attrs.field(default=None, converter=_or_no_action)
    """The class or union of the moves that only settle an earlier entry, if the game has any.

    An example is a take after a Lucky 7. `Match.correct` may drop these, and ask for them again.
    """
    position: type | None = None
    """The attrs class into which the protocol's `new` reads a `position`, if the game has any.

    Its method `state(config)` must return the state that it describes.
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
