"""Everything that can be submitted to the reducer. `str()` of an action is its notation."""

from collections.abc import Sequence
from typing import SupportsIndex, TypeAlias, final

import attrs

from rulebook._kernel.errors import RulebookError
from rulebook._kernel.inputs import argument, as_int
from rulebook._kernel.plain import PlainAction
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
    """Turn the timer over, which starts the turn."""


@final
@attrs.frozen
class Roll(PlainAction):
    """Throw these dice and keep the rest. They may be named in any order."""

    dice: tuple[Die, ...] = attrs.field(converter=_dice)


@final
@attrs.frozen
class Fish(PlainAction):
    """Settle for a partial rig, and go fishing with two dice."""


@final
@attrs.frozen
class Stop(PlainAction):
    """End the turn and score the fish that are showing."""


@final
@attrs.frozen
class Take(PlainAction):
    """After a Lucky 7, take this many points from that seat."""

    points: int = attrs.field(converter=_points)
    seat: int = attrs.field(converter=_seat)

    def __str__(self) -> str:
        return f"take {self.points} from {self.seat}"


@final
@attrs.frozen
class Rolled(PlainAction):
    """What the thrown dice show, in the order 1, 2, 3, 4 or red, white, blue."""

    faces: tuple[Face | int, ...] = attrs.field(converter=_faces)


@final
@attrs.frozen
class Caught(PlainAction):
    """A whole turn was played with real dice, and caught this many points."""

    points: int = attrs.field(converter=_points)


@final
@attrs.frozen
class Clock(PlainAction):
    """The timer of this turn of the game was flipped so many milliseconds ago."""

    turn: int = attrs.field(converter=_turn)
    elapsed_ms: int = attrs.field(converter=_elapsed_ms)


Move: TypeAlias = Flip | Roll | Fish | Stop | Take
"""What a player chooses."""
Outcome: TypeAlias = Rolled
"""What chance gives."""
Report: TypeAlias = Caught | Clock
"""What the host observes. Reports are never listed."""
Action: TypeAlias = Move | Outcome | Report
"""Anything that the reducer takes."""
