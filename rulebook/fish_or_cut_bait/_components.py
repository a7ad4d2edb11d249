"""What is in the box: seven dice and their faces."""

from typing import Final, Literal, TypeAlias

from rulebook._kernel.inputs import Word


class Face(Word):
    """A face of a rig die. A fish die shows a number or the snag."""

    POLE = "pole"
    LURE = "lure"
    BOBBER = "bobber"
    BOAT = "boat"
    SNAG = "snag"
    BLANK = "blank"


class Die(Word):
    """One of the four rig dice, or of the three fish dice."""

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    RED = "red"
    WHITE = "white"
    BLUE = "blue"


FishFace: TypeAlias = int | Literal[Face.SNAG]
"""A face of a fish die: the points of its fish, or the snag."""

SNAG: Final = Face.SNAG
PARTS: Final = (Face.POLE, Face.LURE, Face.BOBBER, Face.BOAT)
SIDES: Final = 6
BIGGEST_FISH: Final = 99

RIG_DICE: Final = (Die.ONE, Die.TWO, Die.THREE, Die.FOUR)
FISH_DICE: Final = (Die.RED, Die.WHITE, Die.BLUE)
PARTIAL_RIG_DICE: Final = (Die.RED, Die.WHITE)
# Where a die stands among those of its phase.
PLACE: Final = {die: place for dice in (RIG_DICE, FISH_DICE) for place, die in enumerate(dice)}

# fish.rig-dice
RIG_FACES: Final = (Face.POLE, Face.POLE, Face.LURE, Face.BOBBER, Face.BOAT, SNAG)
# fish.fish-dice
FISH_FACES: Final[tuple[FishFace, ...]] = (1, 2, 3, 4, 5, SNAG)
