"""The short cases for ports, at least one for each rule. An action after `!` must be refused."""

from rulebook.extras import Script

LUCKY = {"lucky_seven": True}
THREE_LUCKY = LUCKY | {"players": 3}
DEBT = LUCKY | {"negative_totals": True}

THROW = "flip; roll 1 2 3 4;"
PARTIAL = f"{THROW} rolled pole lure bobber pole;"
FULL = f"{THROW} rolled pole lure bobber boat;"
CHIP = f"{THROW} rolled pole pole pole lure;"
FULL_WITH_CHIP = f"{CHIP} roll 2 3; rolled bobber boat;"
SEVEN = f"{FULL} roll red white blue; rolled 1 2 4;"
TRIPLE_AND_SNAG = f"{THROW} rolled lure lure pole boat; roll 3 4; rolled lure snag;"
# A snag clears these dice unless the player has the chip.
TEST_THE_CHIP = "roll 1 2 3 4; rolled pole lure boat snag"

# fmt: off
SCRIPTS = (
    Script("fish.players", "one player", "caught 3; caught 4", {"players": 1, "rounds": 2}),
    Script("fish.players", "twelve players",
        "".join(f"caught {seat};" for seat in range(12)), {"players": 12, "rounds": 1}),
    Script("fish.first-player", "seat 2 starts", "caught 5", {"players": 3, "first_seat": 2}),
    Script("fish.turn-order", "a round wraps around",
        "caught 1; caught 2; caught 3; caught 4", {"players": 3, "first_seat": 1}),
    Script("fish.rig-dice", "the usual faces",
        f"{THROW} !rolled pole lure boat blank; !rolled pole lure boat 1;"
        "rolled pole lure boat boat; roll 4; rolled pole"),
    Script("fish.rig-dice", "faces from the options",
        f"{THROW} !rolled lure lure bobber blank; rolled blank blank blank boat",
        {"rig_dice": [["blank"] * 5 + [part] for part in ("pole", "lure", "bobber", "boat")]}),
    Script("fish.fish-dice", "the usual faces",
        f"{FULL} roll red white blue; !rolled 1 2 6; !rolled 0 1 2; !rolled 1 2 pole;"
        "rolled 1 3 5"),
    Script("fish.fish-dice", "faces from the options",
        f"{FULL} roll red white blue; !rolled 99 0 7; rolled 0 99 7; stop",
        {"fish_dice": [[0] * 5 + ["snag"], [99] * 6, [7, 7, 8, 8, 9, 9]]}),
    Script("fish.flip", "it starts a turn", "!roll 1 2 3 4; !stop; !fish; flip; !flip"),
    Script("fish.first-roll", "all the dice are thrown",
        "flip; !roll 1 2 3; roll 1 2 3 4; rolled pole lure bobber boat; !roll red white"),
    Script("fish.reroll", "any of the rig dice",
        f"{THROW} rolled pole lure boat pole; !roll red; !roll 1 red; roll 2 4; rolled boat lure"),
    Script("fish.kept-dice", "a partial rig may be broken up",
        f"{PARTIAL} roll 4; rolled lure; roll 2 3; rolled pole boat; !fish"),
    Script("fish.dice-in-air", "they must land first",
        "!rolled pole; flip; !rolled pole; roll 1 2 3 4; !stop; !flip; !roll 1; !take 1 from 1;"
        "!rolled pole lure; rolled pole lure boat pole"),
    Script("fish.dice-in-air", "there is no catch meanwhile", f"{SEVEN} roll red; clock 1 9000"),
    Script("fish.rig-snag", "it clears the kept dice too",
        f"{THROW} rolled pole lure boat boat; roll 4; rolled snag; !roll 4"),
    Script("fish.chip", "three alike", f"{CHIP} {TEST_THE_CHIP}"),
    Script("fish.chip", "two pairs are not enough",
        f"{THROW} rolled pole pole lure lure; {TEST_THE_CHIP}"),
    Script("fish.chip-counts-kept", "kept dice count",
        f"{THROW} rolled boat lure boat pole; roll 4; rolled boat; {TEST_THE_CHIP}"),
    Script("fish.chip-counts-kept", "four alike",
        f"{THROW} rolled lure lure lure lure; {TEST_THE_CHIP}"),
    Script("fish.chip-counts-kept", "snags and fish do not count",
        f"{THROW} rolled snag snag snag pole; roll 1 2 3 4; rolled pole lure bobber boat;"
        "roll red white blue; rolled 3 3 3; roll red; rolled snag"),
    Script("fish.chip-lifetime", "it lasts for the turn and no longer",
        f"{FULL_WITH_CHIP} roll red white blue; rolled 5 snag 4; roll white; rolled snag; stop;"
        f"flip; {TEST_THE_CHIP}", {"players": 1}),
    Script("fish.chip-at-setup", "the first player has no chip", f"flip; {TEST_THE_CHIP}"),
    Script("fish.ignored-snag", "it is no part and is worth nothing",
        f"{CHIP} roll 2 3; rolled bobber snag; fish; roll red white; rolled snag 4; stop"),
    *(Script("fish.triple-with-snag", ruling, TRIPLE_AND_SNAG + TEST_THE_CHIP,
        {"triple_with_snag": ruling}) for ruling in ("chip-and-reroll", "chip-saves", "snag-wins")),
    Script("fish.partial-rig", "two fish dice",
        f"{PARTIAL} fish; !roll red white blue; roll red white; rolled 4 2; !roll blue; stop"),
    Script("fish.partial-rig", "a boat is no substitute",
        "flip; !fish; roll 1 2 3 4; rolled pole lure boat boat; !fish"),
    Script("fish.fishing-is-free", "two rolls fit the turn",
        f"{PARTIAL} fish; roll red white; rolled 4 2", {"turn_ms": 6000, "roll_ms": 3000}),
    Script("fish.snag-beats-rig", "the partial rig is lost",
        f"{PARTIAL} roll 4; rolled snag; !fish"),
    Script("fish.full-rig", "fishing begins at once", f"{PARTIAL} roll 4; rolled boat; !roll 4"),
    Script("fish.fishing", "some fish are kept",
        f"{SEVEN} roll red white; rolled 5 3; roll blue; rolled 1; stop"),
    Script("fish.no-way-back", "it is too late for the boat",
        f"{PARTIAL} fish; !roll 4; !roll 4 blue; !fish"),
    Script("fish.fishing-snag", "the fish and the rig are lost",
        f"{SEVEN} clock 1 9000; roll red; rolled snag; !roll red white blue"),
    Script("fish.stop", "in each phase", f"flip; stop; {PARTIAL} stop; {FULL} stop; {SEVEN} stop"),
    Script("fish.catch", "the boxes add up", f"{SEVEN} stop; caught 2; {SEVEN} stop"),
    Script("fish.reported-catch", "from 0 to 297, before the flip",
        "!caught 298; caught 297; caught 0; flip; !caught 5; !caught 298; roll 1 2 3 4; !caught 5"),
    Script("fish.timer", "45 seconds", f"{SEVEN} clock 1 44999; clock 1 45000"),
    Script("fish.clock", "readings may come out of order",
        "!clock 1 0; !clock 2 0; caught 1; flip; !clock 1 0; !clock 3 0; "
        "clock 2 9000; clock 2 2000"),
    Script("fish.last-roll", "the fish count", f"{SEVEN} roll red; clock 1 46000; rolled 5"),
    Script("fish.last-roll", "a snag counts", f"{SEVEN} roll red; clock 1 45000; rolled snag"),
    Script("fish.paced", "the last roll may run over",
        f"{SEVEN} roll red; rolled 5", {"turn_ms": 7000, "roll_ms": 3000}),
    Script("fish.paced", "rolls add to a clock reading",
        f"{FULL} clock 1 42000; roll red white blue; rolled 1 2 3", {"roll_ms": 3000}),
    Script("fish.lucky-seven", "it is off by default", "caught 10; caught 7; !take 7 from 0"),
    Script("fish.lucky-seven", "after a stop", f"caught 10; {SEVEN} stop", LUCKY),
    Script("fish.lucky-seven", "after the timer", f"caught 10; {SEVEN} clock 2 45000", LUCKY),
    Script("fish.lucky-seven", "in each of the eight rounds", "caught 20; caught 7;" * 8, LUCKY),
    Script("fish.lucky-seven-short", "the others have only five",
        "caught 2; caught 3; caught 7", THREE_LUCKY),
    Script("fish.lucky-seven-short", "a seat gives no more than it has",
        "caught 2; caught 9; caught 7; !take 3 from 0; take 1 from 0", THREE_LUCKY),
    Script("fish.lucky-seven-split", "one choice, and the rest follows",
        "caught 2; caught 9; caught 7; !flip; !caught 1; !clock 3 0; !take 1 from 2;"
        "!rolled pole; !take 1 from 3; !take 0 from 1; !take 8 from 1; take 2 from 0", THREE_LUCKY),
    Script("fish.lucky-seven-split", "only one other seat has points",
        "caught 0; caught 9; caught 7", THREE_LUCKY),
    Script("fish.lucky-seven-debt", "with two players",
        "caught 3; caught 7; caught 0; caught 7", DEBT),
    Script("fish.lucky-seven-debt", "with three players",
        "caught 7; take 3 from 1; take 4 from 1; caught 0; caught 7; take 7 from 1",
        DEBT | {"players": 3}),
    Script("fish.game-end", "the last Lucky 7 is still taken",
        "caught 12; caught 9; caught 7; take 7 from 0; !flip; !caught 1; !clock 3 0",
        THREE_LUCKY | {"rounds": 1}),
    Script("fish.tie", "two of three share the win",
        "caught 4; caught 3; caught 4", {"players": 3, "rounds": 1}),
)
# fmt: on
