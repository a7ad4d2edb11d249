"""Reading the dice that are showing."""

from typing import Final

from rulebook.fish_or_cut_bait._components import PARTS, RIG_DICE, SNAG, Die, Face
from rulebook.fish_or_cut_bait._state import Fishing, InAir, Phase, Rigging

FULL_RIG: Final = frozenset(PARTS)
_PARTIAL_RIG: Final = FULL_RIG - {Face.BOAT}
_ALIKE_FOR_CHIP: Final = 3


def triple(faces: tuple[Face, ...]) -> Face | None:
    """The part that three or more of the rig dice show (fish.chip-counts-kept)."""
    # Three of four always include one of the first two.
    for face in faces[:2]:
        if faces.count(face) >= _ALIKE_FOR_CHIP and face in FULL_RIG:
            return face
    return None


def can_fish(faces: tuple[Face, ...]) -> bool:
    """Whether a pole, a lure and a bobber show (fish.partial-rig)."""
    return _PARTIAL_RIG.issubset(faces)


def catch(phase: Phase) -> int:
    """What the turn would score if it ended now (fish.catch)."""
    if type(phase) is Fishing:
        return sum(face for face in phase.faces if face is not SNAG)
    return 0


def dice_in_play(phase: Rigging | Fishing) -> tuple[Die, ...]:
    return RIG_DICE if type(phase) is Rigging else phase.dice


def timed(phase: Phase) -> Rigging | Fishing | None:
    """The dice on the table, if the timer is running."""
    if type(phase) is InAir:
        return phase.before
    return phase if isinstance(phase, Rigging | Fishing) else None
