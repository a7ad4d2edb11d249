"""What is in the box: seven dice and their faces."""

from typing import Final, Literal, TypeAlias

from rulebook._core.inputs import Word


class Face(Word):
    """A face of one of the four dice that build the rig, which is the player's fishing gear.

    The pole, lure, bobber and boat are the parts of a rig. The snag is the bad face, which can make
    the player start again. A blank does nothing, and the default dice have none. The fish dice show
    either a number or `SNAG`.
    """

    POLE = "pole"
    LURE = "lure"
    BOBBER = "bobber"
    BOAT = "boat"
    SNAG = "snag"
    BLANK = "blank"


class Die(Word):
    """One of the seven dice.

    Dice 1 to 4 are the rig dice, which a player rolls first to collect fishing gear. The red, white
    and blue dice are the fish dice, which the player then rolls for points.
    """

    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    RED = "red"
    WHITE = "white"
    BLUE = "blue"


FishFace: TypeAlias = int | Literal[Face.SNAG]
"""A face of a fish die: either a number of points, or `Face.SNAG`, the bad face."""

SNAG: Final = Face.SNAG
PARTS: Final = (Face.POLE, Face.LURE, Face.BOBBER, Face.BOAT)
SIDES: Final = 6
BIGGEST_FISH: Final = 99

RIG_DICE: Final = (Die.ONE, Die.TWO, Die.THREE, Die.FOUR)
FISH_DICE: Final = (Die.RED, Die.WHITE, Die.BLUE)
PARTIAL_RIG_DICE: Final = (Die.RED, Die.WHITE)
# The index of each die among the rig dice, or among the fish dice.
PLACE: Final = {die: place for dice in (RIG_DICE, FISH_DICE) for place, die in enumerate(dice)}

# fish.rig-dice
RIG_FACES: Final = (Face.POLE, Face.POLE, Face.LURE, Face.BOBBER, Face.BOAT, SNAG)
# fish.fish-dice
FISH_FACES: Final[tuple[FishFace, ...]] = (1, 2, 3, 4, 5, SNAG)
