"""The worked examples: a position, and the actions that the reducer plays from it."""

import re

from rulebook._kernel.rule import Example
from rulebook.ukai._components import DECK, RIVER, WIDTH, Back, Card

TWO = {"players": 2}
TWO_EACH = """
    sail a1; revealed ayu-5; sail e1; revealed ayu-1
    sail a2; revealed rock-large; sail d2; revealed ayu-3;"""
ROW_SIX = "".join(
    f"sail b{row}; revealed ayu-{fish[0]}; sail d{row}; revealed ayu-{fish[1]};"
    for row, fish in enumerate(["13", "24", "31", "22", "53", "41"], 1)
)
HEMMED = {"start_columns": ["b", "c", "a"]}
ONE_EACH = "sail a1; revealed ayu-5; sail c1; revealed ayu-2; sail e1; revealed ayu-1;"

# fmt: off
EXAMPLES = {
    "ukai.faces-on-demand": Example("the face is settled by the flip",
        "sail a1", "revealed ayu-3"),
    "ukai.sail": Example("a diagonal step, which takes the space from seat 1",
        "", "sail b1; revealed ayu-3", refused="sail b1"),
    "ukai.emptied-space": Example("sailing back to an empty space",
        "sail a1; revealed ayu-1; sail e1; revealed ayu-1; sail b1; revealed ayu-2;"
        "sail e2; revealed ayu-1", "sail a1", {"players": 2, "emptied_spaces": "open"}),
    "ukai.blocked": Example("seat 2 cannot leave the bank",
        "sail a1; revealed ayu-1", "sail b1; revealed ayu-2", HEMMED),
    "ukai.goal": Example("arriving", ROW_SIX, "sail goal", TWO),
    "ukai.arrived": Example("the goal is no shelter from a robber",
        f"{ROW_SIX} sail goal", "sail e6; revealed peckish; rob 0; stolen ayu-5", TWO),
    "ukai.no-target": Example("a black bass and an empty hand",
        "", "sail a1; revealed black-bass"),
    "ukai.peckish-blind": Example("the robber draws the rock",
        TWO_EACH + "sail a3; revealed ayu-2", "sail d3; revealed peckish; rob 0; stolen rock-large",
        TWO, seat=1),
    "ukai.stolen-no-effect": Example("a stolen Dancing boat puts out no torch",
        "sail a1; revealed dancing-boat", "sail c1; revealed peckish; rob 0; stolen dancing-boat",
        seat=1),
    "ukai.bass-choice": Example("getting rid of a rock",
        TWO_EACH, "sail a3; revealed black-bass; discard rock-large", TWO),
    "ukai.eyes-timing": Example("a look ahead",
        "", "sail b1; revealed eyes; peek b2; revealed ayu-5", {"peek_costs_turn": False}),
    "ukai.high-spirits-chain": Example("the extra step finds a black bass",
        TWO_EACH, "sail b3; revealed high-spirits; sail c4; revealed black-bass;"
        "discard rock-large", TWO),
    "ukai.dancing-boat": Example("two torches in one turn",
        "sail a1; revealed ayu-1", "sail e1; revealed dancing-boat", TWO, seat=1),
    "ukai.bonus-owner": Example("the card goes, and the point stays",
        "sail a1; revealed dancing-boat", "sail e1; revealed peckish; rob 0; stolen dancing-boat",
        {"players": 2, "bonus_goes_to": "drawer"}),
    "ukai.torch-when-skipped": Example("the last seat is blocked",
        "sail b1; revealed ayu-3", "sail a1; revealed ayu-2", {"start_columns": ["c", "b", "a"]}),
    "ukai.last-torch": Example("two seats never get their turn",
        "", "sail a1; revealed dancing-boat", {"torches": 1}),
    "ukai.all-arrived": Example("torches to spare", f"{ROW_SIX} sail goal", "sail goal", TWO),
    "ukai.penalty-amounts": Example("one step short",
        f"{ROW_SIX} sail goal", "sail c6; revealed ayu-2", {"players": 2, "torches": 7}, seat=1),
    "ukai.secrets": Example("what the third seat sees of a theft",
        ONE_EACH + "sail a2; revealed ayu-3", "sail c2; revealed peckish; rob 0; stolen ayu-5",
        seat=2),
}
# fmt: on

SHOWCASE = """sail b1; revealed ayu-4; sail c1; revealed ayu-2; sail d1; revealed rock-small
    sail b2; revealed ayu-3; sail c2; revealed ayu-5; sail e2; revealed ayu-1; sail a3
    revealed eyes; peek b4; revealed ayu-5; sail c3; revealed ayu-2; sail d2; revealed ayu-3"""


def opening(script: str) -> str:
    """A deal whose backs fit the script. The others are scattered, as after a shuffle."""
    seen = re.finditer(r"(?:sail|peek) (\w\d)[;\s]+revealed ([\w-]+)", script)
    backs = {found[1]: Card(found[2]).back for found in seen}
    plain = sum(card.back is Back.PLAIN for card in DECK) - [*backs.values()].count(Back.PLAIN)
    for space in (RIVER[n * 13 % len(RIVER)] for n in range(len(RIVER))):
        if space not in backs:
            backs[space], plain = Back.PLAIN if plain > 0 else Back.MARKED, plain - 1
    dealt = "".join(backs[space] for space in RIVER)
    return "".join(f"dealt {dealt[n : n + WIDTH]};" for n in range(0, len(RIVER), WIDTH))
