"""Reading the dice that are showing."""

from math import ceil
from typing import Final, assert_never

from rulebook.fish_or_cut_bait import _state as phases
from rulebook.fish_or_cut_bait._components import PARTS, PLACE, RIG_DICE, SNAG, Die, Face
from rulebook.fish_or_cut_bait._config import Config
from rulebook.fish_or_cut_bait._state import Fishing, Phase, Rigging, Timed

_FULL_RIG: Final = frozenset(PARTS)
_PARTIAL_RIG: Final = _FULL_RIG - {Face.BOAT}
_ALIKE_FOR_CHIP: Final = 3


def triple(faces: tuple[Face, ...]) -> Face | None:
    """The part that three or more of the rig dice show (fish.chip-counts-kept)."""
    # Three of four always include one of the first two.
    for face in faces[:2]:
        if faces.count(face) >= _ALIKE_FOR_CHIP and face in _FULL_RIG:
            return face
    return None


def can_fish(faces: tuple[Face, ...]) -> bool:
    """Whether a pole, a lure and a bobber show (fish.partial-rig)."""
    return _PARTIAL_RIG.issubset(faces)


def is_full_rig(faces: tuple[Face, ...]) -> bool:
    return _FULL_RIG.issubset(faces)  # fish.full-rig


def catch(phase: Phase) -> int:
    """What the turn would score if it ended now (fish.catch)."""
    if type(phase) is Fishing:
        return sum(face for face in phase.faces if face is not SNAG)
    return 0


def dice_in_play(timed: Timed) -> tuple[Die, ...]:
    return RIG_DICE if type(timed) is Rigging else timed.dice


def sides_of(config: Config, timed: Timed) -> tuple[tuple[Face | int, ...], ...]:
    """The six faces of each die in play."""
    return config.rig_dice if type(timed) is Rigging else config.fish_dice


def rolls_left(config: Config, used_ms: int, ms_per_roll: int) -> int:
    """How many more rolls fit into the turn. The last one may run over (fish.last-roll)."""
    return max(ceil((config.turn_ms - used_ms) / ms_per_roll), 0)


def showing(timed: Timed) -> dict[Die, Face | int]:
    return dict(zip(dice_in_play(timed), timed.faces, strict=False))


def faces_after(phase: phases.InAir, landed: tuple[Face | int, ...]) -> tuple[Face | int, ...]:
    """The faces of all the dice in play: those that just landed, and those that were kept."""
    if not phase.before.faces:
        return landed
    faces: list[Face | int] = list(phase.before.faces)
    for n, die in enumerate(phase.dice):
        faces[PLACE[die]] = landed[n]
    return tuple(faces)


def timed_part(phase: Phase) -> Timed | None:
    """The dice, the chip and the time used, if the timer is running."""
    match phase:
        case Rigging() | Fishing():
            return phase
        case phases.InAir():
            return phase.before
        case phases.Ready() | phases.Taking() | phases.Over():
            return None
        case _:
            assert_never(phase)
