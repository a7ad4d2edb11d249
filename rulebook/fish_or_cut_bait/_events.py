"""Everything that can happen. `seat` is always the seat whose turn it is."""

from typing import Literal, TypeAlias, final

import attrs

from rulebook._kernel import event as kernel
from rulebook.fish_or_cut_bait._components import FISH_DICE, Die, Face
from rulebook.fish_or_cut_bait._messages import MESSAGES


class _Event(kernel.Event):
    __slots__ = ()
    messages = MESSAGES


@final
@attrs.frozen
class TurnBegan(_Event):
    """The dice passed to the next seat."""

    seat: int
    turn: int
    round: int


@final
@attrs.frozen
class TimerFlipped(_Event):
    """The timer started for this turn of the game."""

    seat: int
    turn: int


@final
@attrs.frozen
class DiceThrown(_Event):
    """Dice left the hand. `again` is true if dice were showing already."""

    seat: int
    dice: tuple[Die, ...]
    again: bool

    @property
    def code(self) -> str:
        return "dice-thrown-again" if self.again else "dice-thrown"


@final
@attrs.frozen
class DiceLanded(_Event):
    """The thrown `dice` show `faces`, and the turn has now used `used_ms`."""

    seat: int
    dice: tuple[Die, ...]
    faces: tuple[Face | int, ...]
    used_ms: int


@final
@attrs.frozen
class ChipEarned(_Event):
    """Three dice showed `part`, which earned the snag-free chip."""

    seat: int
    part: Face


@final
@attrs.frozen
class RigSnagged(_Event):
    """A snag cleared the rig dice, perhaps `despite` a triple or a partial rig beside it."""

    seat: int
    despite: Literal["triple", "rig"] | None

    @property
    def code(self) -> str:
        return f"rig-snagged-despite-{self.despite}" if self.despite else "rig-snagged"


@final
@attrs.frozen
class SnagIgnored(_Event):
    """A snag is showing, and the chip makes it harmless."""

    seat: int


@final
@attrs.frozen
class FishingBegan(_Event):
    """The player went fishing with these dice."""

    seat: int
    dice: tuple[Die, ...]

    @property
    def code(self) -> str:
        return "fishing-began-full" if self.dice == FISH_DICE else "fishing-began-partial"


@final
@attrs.frozen
class CatchSnagged(_Event):
    """A snag lost the fish and the rig."""

    seat: int


@final
@attrs.frozen
class ClockRead(_Event):
    """The host reported the time, and the turn has now used `used_ms`."""

    seat: int
    used_ms: int


@final
@attrs.frozen
class Stopped(_Event):
    """The player ended the turn."""

    seat: int


@final
@attrs.frozen
class TimeRanOut(_Event):
    """The timer ended the turn."""

    seat: int


@final
@attrs.frozen
class ChipReturned(_Event):
    """The turn is over, so the chip went back to the table."""

    seat: int


@final
@attrs.frozen
class CatchReported(_Event):
    """A scorekeeper reported a whole turn."""

    seat: int
    points: int


@final
@attrs.frozen
class CatchScored(_Event):
    """`points` went into the box of this round, which makes the running `total`."""

    seat: int
    round: int
    points: int
    total: int


@final
@attrs.frozen
class LuckySeven(_Event):
    """The catch was exactly 7, so the others owe the player `owed` points."""

    seat: int
    owed: int


@final
@attrs.frozen
class PointsTaken(_Event):
    """Lucky 7 moved `points` from `victim`. The totals are those afterwards."""

    seat: int
    victim: int
    points: int
    total: int
    victim_total: int


@final
@attrs.frozen
class GameEnded(_Event):
    """The last turn is over."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def code(self) -> str:
        return "game-tied" if len(self.winners) > 1 else "game-won"


Event: TypeAlias = (
    TurnBegan
    | TimerFlipped
    | DiceThrown
    | DiceLanded
    | ChipEarned
    | RigSnagged
    | SnagIgnored
    | FishingBegan
    | CatchSnagged
    | ClockRead
    | Stopped
    | TimeRanOut
    | ChipReturned
    | CatchReported
    | CatchScored
    | LuckySeven
    | PointsTaken
    | GameEnded
)
"""Anything that a step can report."""
