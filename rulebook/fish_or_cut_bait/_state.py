"""A position: the score sheet, and how far the turn has come."""

from typing import TypeAlias, final

import attrs

from rulebook._kernel.values import Shared, Tagged
from rulebook.fish_or_cut_bait._components import Die, Face, FishFace
from rulebook.fish_or_cut_bait._config import Config


@final
@attrs.frozen
class Line:
    """One seat's line of the score sheet: a box per round played, and the running total.

    `taken` and `lost` are the points that Lucky 7 has moved.
    """

    boxes: tuple[int, ...]
    taken: int
    lost: int
    total: int


@final
@attrs.frozen
class Ready(Tagged):
    """The timer has yet to be flipped."""


@final
@attrs.frozen
class Rigging(Tagged):
    """The player is building a rig. `faces` is what dice 1 to 4 show, or is empty."""

    faces: tuple[Face, ...]
    chip: bool
    used_ms: int


@final
@attrs.frozen
class Fishing(Tagged):
    """The player is fishing with `dice`. `faces` is what they show, or is empty."""

    dice: tuple[Die, ...]
    faces: tuple[FishFace, ...]
    chip: bool
    used_ms: int


@final
@attrs.frozen
class InAir(Tagged):
    """`dice` have been thrown out of the position `before`, and have yet to land."""

    before: Rigging | Fishing
    dice: tuple[Die, ...]


@final
@attrs.frozen
class Taking(Tagged):
    """After a Lucky 7, the player is choosing whom to take the points still `owed` from."""

    owed: int


@final
@attrs.frozen
class Over(Tagged):
    """The game has ended."""


Phase: TypeAlias = Ready | Rigging | Fishing | InAir | Taking | Over
"""How far the turn has come."""
Timed: TypeAlias = Rigging | Fishing  # the timer runs, and no dice are in the air


@final
@attrs.frozen
class State(Shared):
    """A position. Get one from `start`, `apply` or `from_json`; the constructor checks nothing.

    `turn` counts from 1 over all seats, and `sheet` has a line per seat.
    """

    config: Config
    turn: int
    sheet: tuple[Line, ...]
    phase: Phase

    @property
    def active(self) -> int:
        """The seat whose turn it is, also while its dice are in the air."""
        config = self.config  # its first_seat is whoever was chosen (fish.first-player)
        return (config.first_seat + self.turn - 1) % config.players  # fish.turn-order

    @property
    def round(self) -> int:
        """The round in progress, counted from 1."""
        return (self.turn - 1) // self.config.players + 1

    def validate(self) -> None:
        """Raise `RulebookError` if this state breaks an invariant of the game.

        Example:
            >>> import attrs
            >>> attrs.evolve(fish.start(fish.Config()), turn=2).validate()
            Traceback (most recent call last):
            RulebookError: broken invariant: each seat has a box per turn that it has played
        """
        # Imported here, because the invariants are checked with the rules, which import this class.
        from rulebook.fish_or_cut_bait._invariants import validate  # noqa: PLC0415

        validate(self)


def with_phase(state: State, phase: Phase) -> State:
    return State(state.config, state.turn, state.sheet, phase)
