"""The events that `step` returns. `seat` is always the seat whose turn it is."""

from typing import Literal, TypeAlias, final

import attrs

from rulebook._core import event as kernel
from rulebook.fish_or_cut_bait._components import FISH_DICE, Die, Face
from rulebook.fish_or_cut_bait._messages import MESSAGES


class _Event(kernel.Event):
    __slots__ = ()
    messages = MESSAGES


@final
@attrs.frozen
class TurnBegan(_Event):
    """The next player's turn began. `turn` and `round` are both counted from 1."""

    seat: int
    turn: int
    round: int


@final
@attrs.frozen
class TimerFlipped(_Event):
    """The player flipped the timer, which started it for this turn."""

    seat: int
    turn: int


@final
@attrs.frozen
class DiceThrown(_Event):
    """The player threw `dice`. `again` is true if dice were already showing before this throw."""

    seat: int
    dice: tuple[Die, ...]
    again: bool

    @property
    def code(self) -> str:
        return "dice-thrown-again" if self.again else "dice-thrown"


@final
@attrs.frozen
class DiceLanded(_Event):
    """The thrown `dice` landed on `faces`. The turn has now used `used_ms` milliseconds."""

    seat: int
    dice: tuple[Die, ...]
    faces: tuple[Face | int, ...]
    used_ms: int


@final
@attrs.frozen
class ChipEarned(_Event):
    """Three or more dice showed `part`, so the player got the chip that protects against snags."""

    seat: int
    part: Face


@final
@attrs.frozen
class RigSnagged(_Event):
    """A die showed a snag while the player was building a rig, so all four dice were cleared."""

    seat: int
    despite: Literal["triple", "rig"] | None
    """What the other dice showed.

    It is `"triple"` for three of a kind, `"rig"` for a partial rig (a pole, a lure and a bobber),
    or `None` for anything else.
    """

    @property
    def code(self) -> str:
        return f"rig-snagged-despite-{self.despite}" if self.despite else "rig-snagged"


@final
@attrs.frozen
class SnagIgnored(_Event):
    """A die shows a snag, but it does no harm because the player holds the snag-free chip."""

    seat: int


@final
@attrs.frozen
class FishingBegan(_Event):
    """The player began fishing with `dice`: two for a partial rig, or three for a full rig."""

    seat: int
    dice: tuple[Die, ...]

    @property
    def code(self) -> str:
        return "fishing-began-full" if self.dice == FISH_DICE else "fishing-began-partial"


@final
@attrs.frozen
class CatchSnagged(_Event):
    """A fish die showed a snag, so the player lost this turn's fish and must build a new rig."""

    seat: int


@final
@attrs.frozen
class ClockRead(_Event):
    """The time was reported with `Clock`. The turn has now used `used_ms` milliseconds."""

    seat: int
    used_ms: int


@final
@attrs.frozen
class Stopped(_Event):
    """The player chose to end the turn."""

    seat: int


@final
@attrs.frozen
class TimeRanOut(_Event):
    """The time ran out, which ended the turn."""

    seat: int


@final
@attrs.frozen
class ChipReturned(_Event):
    """The player gave back the snag-free chip, because the turn is over."""

    seat: int


@final
@attrs.frozen
class CatchReported(_Event):
    """The points of a whole turn were reported with `Caught`."""

    seat: int
    points: int


@final
@attrs.frozen
class CatchScored(_Event):
    """The player scored `points` for this round, and their total is now `total`."""

    seat: int
    round: int
    points: int
    total: int


@final
@attrs.frozen
class LuckySeven(_Event):
    """The player caught exactly 7 in the Lucky 7 variant, so the others owe them `owed` points."""

    seat: int
    owed: int
    """The points to be taken. It is 7, or less if the others do not have that many to give."""


@final
@attrs.frozen
class PointsTaken(_Event):
    """The player took `points` from the seat `victim`, under the Lucky 7 rule."""

    seat: int
    victim: int
    points: int
    total: int
    """The player's total after taking the points."""
    victim_total: int
    """The victim's total after losing the points."""


@final
@attrs.frozen
class GameEnded(_Event):
    """The game ended. `scores` has each player's score, and `winners` has the seats that won."""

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
"""One thing that happened in the game, as `step` reports it.

An event's `seat` is the one whose turn it is.
"""
