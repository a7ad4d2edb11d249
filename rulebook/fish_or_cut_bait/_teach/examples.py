"""The worked examples: a position, and the actions that the reducer plays from it."""

from rulebook.extras import Example

THROW = "flip; roll 1 2 3 4;"
PARTIAL = f"{THROW} rolled pole lure bobber pole;"
CHIP = f"{THROW} rolled pole pole pole lure;"
NINE = f"{THROW} rolled pole lure bobber boat; roll red white blue; rolled 1 3 5;"
LUCKY = {"players": 3, "lucky_seven": True}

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
}
# fmt: on
