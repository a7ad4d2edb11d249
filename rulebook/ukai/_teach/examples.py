"""The worked examples: a position, and the actions that the reducer plays from it."""

import re

from rulebook.extras import Example
from rulebook.ukai import Card


def backs_met(actions: str) -> dict[str, str]:
    """The back of the card that these actions find on each space. The deal must fit them."""
    met = re.findall(r"(?:sail|peek) (\w\d)[;\s]+revealed ([\w-]+)", actions)
    return {space: Card(card).back for space, card in met}


TWO = {"players": 2}
TWO_EACH = {
    "boats": ["a2", "d2"],
    "hands": [["ayu-5", "rock-large"], ["ayu-1", "ayu-3"]],
    "torches": 6,
}
ROW_SIX = {
    "boats": ["b6", "d6"],
    "hands": [[f"ayu-{fish}" for fish in hand] for hand in ("122345", "112334")],
    "torches": 2,
}
HEMMED = {"start_columns": ["b", "c", "a"]}
BEFORE_A_THEFT = {
    "boats": ["a2", "c1", "e1"],
    "hands": [["ayu-3", "ayu-5"], ["ayu-2"], ["ayu-1"]],
    "torches": 7,
    "active": 1,
}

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
    "ukai.goal": Example("arriving", "", "sail goal", TWO, position=ROW_SIX),
    "ukai.arrived": Example("the goal is no shelter from a robber",
        "sail goal", "sail e6; revealed peckish; rob 0; stolen ayu-5", TWO, position=ROW_SIX),
    "ukai.no-target": Example("a black bass and an empty hand",
        "", "sail a1; revealed black-bass"),
    "ukai.peckish-blind": Example("the robber draws the rock",
        "sail a3; revealed ayu-2", "sail d3; revealed peckish; rob 0; stolen rock-large",
        TWO, seat=1, position=TWO_EACH),
    "ukai.stolen-no-effect": Example("a stolen Dancing boat puts out no torch",
        "sail a1; revealed dancing-boat", "sail c1; revealed peckish; rob 0; stolen dancing-boat",
        seat=1),
    "ukai.bass-choice": Example("getting rid of a rock",
        "", "sail a3; revealed black-bass; discard rock-large", TWO, position=TWO_EACH),
    "ukai.eyes-timing": Example("a look ahead",
        "", "sail b1; revealed eyes; peek b2; revealed ayu-5", {"peek_costs_turn": False}),
    "ukai.high-spirits-chain": Example("the extra step finds a black bass",
        "", "sail b3; revealed high-spirits; sail c4; revealed black-bass; discard rock-large",
        TWO, position=TWO_EACH),
    "ukai.dancing-boat": Example("two torches in one turn",
        "sail a1; revealed ayu-1", "sail e1; revealed dancing-boat", TWO, seat=1),
    "ukai.bonus-owner": Example("the card goes, and the point stays",
        "sail a1; revealed dancing-boat", "sail e1; revealed peckish; rob 0; stolen dancing-boat",
        {"players": 2, "bonus_goes_to": "drawer"}),
    "ukai.torch-when-skipped": Example("the last seat is blocked",
        "sail b1; revealed ayu-3", "sail a1; revealed ayu-2", {"start_columns": ["c", "b", "a"]}),
    "ukai.last-torch": Example("two seats never get their turn",
        "", "sail a1; revealed dancing-boat", {"torches": 1}),
    "ukai.all-arrived": Example("torches to spare",
        "sail goal", "sail goal", TWO, position=ROW_SIX),
    "ukai.penalty-amounts": Example("one step short",
        "sail goal", "sail c6; revealed ayu-2", TWO, seat=1, position=ROW_SIX | {"torches": 1}),
    "ukai.secrets": Example("what the third seat sees of a theft",
        "", "sail c2; revealed peckish; rob 0; stolen ayu-5", seat=2, position=BEFORE_A_THEFT),
}
# fmt: on
