"""The artwork of the faces of the dice."""

from typing import Final

from rulebook._present.paint import FISH, HULL, line, solid
from rulebook.fish_or_cut_bait import Die

_DIE_COLOURS: Final = {Die.RED: "#f59b8f", Die.WHITE: "#ffffff", Die.BLUE: "#9cc8f5"}
_WOOD: Final = "#e6c594"

ART: Final = {
    "fish": FISH,
    "boat": solid(HULL + "M11 2l8 9h-8zM9.5 5v6H5z"),
    "pole": line("M3 22L19 3", 2.4)
    + line("M19 3v13a2 2 0 1 1-4 0M9 17a2.5 2.5 0 1 0 .01 0", 1.2),
    "lure": solid("M12 2c5 3 5 9 0 13-5-4-5-10 0-13zM12 5a1 1 0 1 0 .01 0z")
    + line("M12 15v5a2.5 2.5 0 0 0 5-1M12 20a2.5 2.5 0 0 1-5-1", 1.4),
    "bobber": solid("M5 13a7 7 0 0 1 14 0z") + line("M5 13a7 7 0 0 0 14 0M12 1v5M12 20v3"),
    "snag": solid("M5 6h9v7l6 2c2 1 2 3 2 5H5zM5 21h17v2H5z") + line("M9 0v4a2 2 0 0 0 3 0", 1.2),
    "blank": "",
}  # fmt: skip


def colour_of(die: Die) -> str:
    return _DIE_COLOURS.get(die, _WOOD)
