"""The worked examples. Each is a position, and the actions that the reducer plays from it."""

from typing import NamedTuple


class Example(NamedTuple):
    caption: str
    before: str
    actions: str
    options: dict | None = None
    refused: str = ""  # an action that is tried afterwards
    seat: int | None = 0  # whose view is drawn


THROW = "flip; roll 1 2 3 4;"
PARTIAL = f"{THROW} rolled pole lure bobber pole;"
CHIP = f"{THROW} rolled pole pole pole lure;"
NINE = f"{THROW} rolled pole lure bobber boat; roll red white blue; rolled 1 3 5;"
LUCKY = {"players": 3, "lucky_seven": True}

TWO = {"players": 2}
TWO_EACH = """
    sail a1; revealed ayu-5; sail e1; revealed ayu-1
    sail a2; revealed rock-large; sail d2; revealed ayu-3;"""
ROW_SIX = "".join(
    f"sail b{row}; revealed ayu-{left}; sail d{row}; revealed ayu-{right};"
    for row, (left, right) in enumerate(["13", "24", "31", "22", "53", "41"], 1)
)
HEMMED = {"start_columns": ["b", "c", "a"]}
ONE_EACH = "sail a1; revealed ayu-5; sail c1; revealed ayu-2; sail e1; revealed ayu-1;"

# fmt: off
EXAMPLES = {
    "fish.reroll": Example("keeping three dice",
        f"{THROW} rolled pole lure boat pole", "roll 4; rolled lure"),
    "fish.kept-dice": Example("breaking up a partial rig to try for the chip",
        PARTIAL, "roll 2 3; rolled pole boat"),
    "fish.rig-snag": Example("one snag clears the kept dice",
        f"{THROW} rolled pole lure boat boat", "roll 4; rolled snag"),
    "fish.chip-counts-kept": Example("a third pole joins two that were kept",
        f"{THROW} rolled pole pole lure boat", "roll 4; rolled pole"),
    "fish.chip-lifetime": Example("the chip still works while fishing",
        f"{CHIP} roll 2 3; rolled bobber boat", "roll red white blue; rolled 5 snag 4"),
    "fish.ignored-snag": Example("a partial rig beside a harmless snag",
        CHIP, "roll 2 3; rolled bobber snag"),
    "fish.triple-with-snag": Example("both printed rules apply",
        f"{THROW} rolled lure lure pole boat", "roll 3 4; rolled lure snag",
        {"triple_with_snag": "chip-and-reroll"}),
    "fish.partial-rig": Example("settling for two dice",
        PARTIAL, "fish; roll red white; rolled 4 2", refused="roll blue"),
    "fish.snag-beats-rig": Example("going for the boat, and losing the rig",
        PARTIAL, "roll 4; rolled snag", refused="fish"),
    "fish.full-rig": Example("the boat turns up", PARTIAL, "roll 4; rolled boat"),
    "fish.no-way-back": Example("too late for the boat", PARTIAL, "fish", refused="roll 4"),
    "fish.fishing-snag": Example("one throw too many", NINE, "roll red; rolled snag"),
    "fish.timer": Example("time runs out", f"{NINE} clock 1 41000", "clock 1 45000",
        {"turn_ms": 45000}),
    "fish.last-roll": Example("the die lands after the bell",
        f"{NINE} clock 1 44000", "roll red; clock 1 46000; rolled 5", {"turn_ms": 45000}),
    "fish.clock": Example("a reading that arrives late changes nothing",
        "flip", "clock 1 9000; clock 1 2000", refused="clock 2 0"),
    "fish.paced": Example("a roll costs three seconds",
        "flip", "roll 1 2 3 4; rolled pole pole lure boat", {"roll_ms": 3000}),
    "fish.reported-catch": Example("a turn played with real dice", "caught 8", "caught 11"),
    "fish.lucky-seven": Example("a swing of 21 points",
        "caught 10", "caught 7", {"lucky_seven": True}),
    "fish.lucky-seven-short": Example("the others have only five",
        "caught 2; caught 3", "caught 7", LUCKY),
    "fish.lucky-seven-split": Example("one choice, and the rest follows",
        "caught 2; caught 9", "caught 7; take 2 from 0", LUCKY),
    "fish.lucky-seven-debt": Example("an opponent goes into debt",
        "caught 3", "caught 7", {"lucky_seven": True, "negative_totals": True}),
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

# The picture at the head of each rulebook, and in the README.
SHOWCASE = {
    "fish-or-cut-bait": "caught 9; caught 12; caught 6;"
    + f"{CHIP} roll 2 3; rolled bobber boat; clock 4 19000; roll red white blue; rolled 5 snag 3",
    "ukai": """
        sail b1; revealed ayu-4; sail c1; revealed ayu-2; sail d1; revealed rock-small
        sail b2; revealed ayu-3; sail c2; revealed ayu-5; sail e2; revealed ayu-1
        sail a3; revealed eyes; peek b4; revealed ayu-5
        sail c3; revealed ayu-2; sail d2; revealed ayu-3
    """,
}
