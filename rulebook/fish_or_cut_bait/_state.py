"""The state of a game: the score sheet, and the stage that the turn has reached."""

from typing import TypeAlias, final

import attrs

from rulebook._core.values import Shared, Tagged
from rulebook.fish_or_cut_bait._components import Die, Face, FishFace
from rulebook.fish_or_cut_bait._config import Config


@final
@attrs.frozen
class Line:
    """One player's line of the score sheet."""

    boxes: tuple[int, ...]
    """The points that the player caught in each round that they have played."""
    taken: int
    """The points that the player has taken from others in the Lucky 7 variant."""
    lost: int
    """The points that others have taken from the player in the Lucky 7 variant."""
    total: int
    """The player's score so far: the sum of `boxes`, plus `taken`, minus `lost`."""


@final
@attrs.frozen
class Ready(Tagged):
    """The phase at the start of a turn, before the player has flipped the timer with `Flip`."""


@final
@attrs.frozen
class Rigging(Tagged):
    """The phase in which the player rolls dice 1 to 4 to build a rig (their fishing gear).

    With a pole, a lure and a bobber, the player may start fishing with two dice. With a boat as
    well, fishing starts at once with three dice.
    """

    faces: tuple[Face, ...]
    """What dice 1 to 4 show. It is empty before the first roll, and after a snag clears them."""
    chip: bool
    """Whether the player holds the chip that makes snags (the bad faces) harmless."""
    used_ms: int
    """The milliseconds of this turn that have been used."""


@final
@attrs.frozen
class Fishing(Tagged):
    """The phase in which the player rolls the fish dice for points."""

    dice: tuple[Die, ...]
    """The dice in use: red and white, and also blue if the player rolled a boat for the rig."""
    faces: tuple[FishFace, ...]
    """What those dice show. It is empty until they have been rolled."""
    chip: bool
    """Whether the player holds the chip that makes snags (the bad faces) harmless."""
    used_ms: int
    """The milliseconds of this turn that have been used."""


@final
@attrs.frozen
class InAir(Tagged):
    """The phase in which dice have been thrown, and the game waits for their faces in `Rolled`."""

    before: Rigging | Fishing
    """The phase that the dice were thrown from. It has the faces of the dice that were kept."""
    dice: tuple[Die, ...]
    """The dice that were thrown."""


@final
@attrs.frozen
class Taking(Tagged):
    """The phase in which the player chooses whom to take points from, with `Take`.

    It can follow a catch of exactly 7 in the Lucky 7 variant.
    """

    owed: int
    """The points that the player has yet to take."""


@final
@attrs.frozen
class Over(Tagged):
    """The phase after the game has ended. No action is allowed."""


Phase: TypeAlias = Ready | Rigging | Fishing | InAir | Taking | Over
"""The stage that the turn has reached, which says what kind of action the game is waiting for."""
Timed: TypeAlias = Rigging | Fishing  # the timer runs, and no dice are in the air


@final
@attrs.frozen
class State(Shared):
    """The whole game at one moment.

    Get a state from `start`, `apply`, `position` or `from_json`, because the constructor does not
    check its arguments.
    """

    config: Config
    """The game's options."""
    turn: int
    """The number of the current turn. It starts at 1, and counts the turns of all players."""
    sheet: tuple[Line, ...]
    """The score sheet, with one line for each player, in seat order."""
    phase: Phase
    """The stage that the turn has reached."""

    @property
    def active(self) -> int:
        """The seat (player number) whose turn it is, even while the dice have yet to land."""
        config = self.config  # its first_seat is whoever was chosen (fish.first-player)
        return (config.first_seat + self.turn - 1) % config.players  # fish.turn-order

    @property
    def round(self) -> int:
        """The current round, counted from 1. Each player has one turn in a round."""
        return (self.turn - 1) // self.config.players + 1

    def validate(self) -> None:
        """Raise `RulebookError` if this state breaks a condition that every state must meet.

        For example, each player must have one score on the sheet for each turn that they played.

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
