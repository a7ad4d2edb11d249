"""The artwork of the cards, boats and torches."""

from typing import Final

from rulebook._present.paint import EYE, FISH, HULL, line, solid
from rulebook.ukai import Card

ART: Final = {
    "fish": FISH,
    "rock": solid("M2 20l2-8 5-6 6-1 5 6 2 9zM9 8l2 6-3 4 4-4z"),
    "star": solid("M12 2l2.8 6.8 7.2.6-5.5 4.8 1.7 7.1L12 17.5l-6.2 3.8 1.7-7.1L2 9.4l7.2-.6z"),
    "peckish": solid(
        "M4 23c-1-6 5-8 3-13-1-4 1-8 5-8 2 0 3 1 4 2l8 1-7 2 6 3-8-1c-3 0-3 3-2 6 1 3 1 6 0 8z"
        "M12 4a1 1 0 1 0 .01 0z"
    ),
    "black-bass": solid(
        f"M0 9c3-3 5-4 8-4l1-3 2 3 2-2 1 3 2-1 1 5 7-4-2 6 2 6-7-4c-4 6-12 6-16 1l5-2z{EYE}"
    ),
    "eyes": line("M2 12q10-13 20 0-10 13-20 0z") + solid("M12 8.5a3.5 3.5 0 1 0 .01 0z"),
    "high-spirits": line("M4 12l8-8 8 8M4 20l8-8 8 8", 3),
    "dancing-boat": f'<g transform="rotate(-20 12 12)">{solid(HULL + "M11 2l8 9h-8z")}</g>'
    + line("M3 22q3-2 6 0t6 0 6 0", 1.2),
    "hull": solid("M0 12h24c-2 6-5 8-8 8H8c-3 0-6-2-8-8z"),
    "torch-out": line("M12 15v8", 2.6),
    "torch": line("M12 15v8", 2.6)
    + solid("M12 0c1 4 6 6 6 10a6 5.5 0 0 1-12 0c0-2 1-3 2-5l2 2c1-2 2-4 2-7z", "#ffb03b"),
}  # fmt: skip


def art_of(card: Card) -> str:
    """The key in `ART` of a card's drawing."""
    return {"ayu": "fish", "rock": "rock"}.get(card.partition("-")[0], card)
