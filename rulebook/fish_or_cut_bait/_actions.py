"""The actions that `apply` accepts. `str(action)` gives an action's text form, or notation."""

from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias, final

import attrs

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import argument, as_int
from rulebook._core.plain import PlainAction
from rulebook.fish_or_cut_bait._components import RIG_DICE, Die, Face


def _dice(value: Sequence[str | int]) -> tuple[Die, ...]:
    named = [_die(die) for die in argument.items("the dice", value, 1, len(RIG_DICE))]
    if len(set(named)) < len(named):
        raise RulebookError("a roll names each die once")
    return tuple(die for die in Die if die in named)


def _die(value: object) -> Die:
    if as_int(value) is None:
        return argument.word("a die", value, Die)
    return RIG_DICE[argument.integer("a rig die", value, 1, len(RIG_DICE)) - 1]


def _faces(value: Sequence[str | int]) -> tuple[Face | int, ...]:
    return tuple(
        argument.word("a face", face, Face)
        if isinstance(face, str)
        else argument.integer("a face", face, 0, 10**9)
        for face in argument.items("the faces", value, 1, len(RIG_DICE))
    )


def _points(value: SupportsIndex) -> int:
    return argument.integer("points", value)


def _seat(value: SupportsIndex) -> int:
    return argument.integer("seat", value)


def _turn(value: SupportsIndex) -> int:
    return argument.integer("turn", value)


def _elapsed_ms(value: SupportsIndex) -> int:
    return argument.integer("elapsed_ms", value)


@final
@attrs.frozen
class Flip(PlainAction):
    """A move that turns the sand timer over, which starts the player's turn."""


@final
@attrs.frozen
class Roll(PlainAction):
    """A move that throws the given dice, and leaves the others as they are."""

    dice: tuple[Die, ...] = attrs.field(converter=_dice)
    """The dice to throw, in any order: 1 to 4, or `"red"`, `"white"` and `"blue"`.

    If no dice are showing, you must throw all the dice that you are using.
    """


@final
@attrs.frozen
class Fish(PlainAction):
    """A move that starts fishing with two dice, once a pole, a lure and a bobber are showing."""


@final
@attrs.frozen
class Stop(PlainAction):
    """A move that ends the turn, and scores the points that the fish dice are showing."""


@final
@attrs.frozen
class Take(PlainAction):
    """A move that takes points from another player, after a catch of exactly 7 in Lucky 7."""

    points: int = attrs.field(converter=_points)
    """The number of points to take, from 1 to the number that the player is still owed."""
    seat: int = attrs.field(converter=_seat)
    """The seat (player number) to take them from."""

    def __str__(self) -> str:
        return f"take {self.points} from {self.seat}"


@final
@attrs.frozen
class Rolled(PlainAction):
    """A chance outcome that says what the thrown dice show."""

    faces: tuple[Face | int, ...] = attrs.field(converter=_faces)
    """One face for each die that was thrown, in the order 1, 2, 3, 4 or red, white, blue."""


@final
@attrs.frozen
class Caught(PlainAction):
    """A report that a whole turn was played with real dice, and scored this many points."""

    points: int = attrs.field(converter=_points)


@final
@attrs.frozen
class Clock(PlainAction):
    """A report of how much time has passed since the timer was flipped in this turn."""

    turn: int = attrs.field(converter=_turn)
    """The number of the current turn, as in `State.turn`. Any other number is refused."""
    elapsed_ms: int = attrs.field(converter=_elapsed_ms)
    """The milliseconds that have passed since the timer was flipped."""


Move: TypeAlias = Flip | Roll | Fish | Stop | Take
"""An action that a player chooses."""
Outcome: TypeAlias = Rolled
"""An action that chance decides. In this game, that is how the dice land."""
Report: TypeAlias = Caught | Clock
"""An action by which your program tells the game the time, or the points of a whole turn.

`legal_moves` and `all_moves` never list reports.
"""
Action: TypeAlias = Move | Outcome | Report
"""Anything that you can pass to `apply`: a player's move, an outcome of chance, or a report."""
