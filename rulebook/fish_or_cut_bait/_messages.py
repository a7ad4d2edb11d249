"""Every sentence that the game can say, by code."""

from collections.abc import Mapping
from typing import Final

from rulebook._core.rule import Message, by_code
from rulebook._core.violation import Violation

# fmt: off
VIOLATIONS: Final = (
    ("flip-due", "fish.flip", "seat {seat} must flip the timer first"),
    ("already-flipped", "fish.flip", "the timer is already running"),
    ("roll-all", "fish.first-roll", "no dice are showing, so throw them all: {dice}"),
    ("no-rig-yet", "fish.reroll", "the {die} die is for fishing, and the rig is not done"),
    ("no-boat", "fish.partial-rig", "the {die} die takes a full rig, with a boat"),
    ("no-way-back", "fish.no-way-back", "die {die} is a rig die, and fishing has begun"),
    ("already-fishing", "fish.no-way-back", "fishing has already begun"),
    ("no-partial-rig", "fish.partial-rig", "fishing takes a pole, a lure and a bobber"),
    ("dice-in-air", "fish.dice-in-air", "the dice in the air must land first"),
    ("nothing-thrown", "fish.dice-in-air", "no dice are in the air"),
    ("wrong-face-count", "fish.dice-in-air", "give one face for each die thrown: {dice}"),
    ("no-such-rig-face", "fish.rig-dice",
        "die {die} has no face {face}. House rules can set its real faces"),
    ("no-such-fish-face", "fish.fish-dice",
        "the {die} die has no face {face}. House rules can set its real faces"),
    ("timer-not-running", "fish.clock", "the timer is not running"),
    ("wrong-turn", "fish.clock", "that reading is for another turn; this is turn {turn}"),
    ("turn-under-way", "fish.reported-catch",
        "a catch is reported in place of a whole turn, and this one is under way"),
    ("catch-too-big", "fish.reported-catch", "no catch can be more than {most}"),
    ("take-due", "fish.lucky-seven-split", "seat {seat} must first take {owed} for Lucky 7"),
    ("nothing-to-take", "fish.lucky-seven", "points are taken only after a Lucky 7"),
    ("not-another-seat", "fish.lucky-seven-split", "seat {seat} is not one of the other players"),
    ("not-owed", "fish.lucky-seven-split", "take at least 1, and at most the {owed} still owed"),
    ("too-few-points", "fish.lucky-seven-short", "seat {seat} has only {total}"),
    ("game-over", "fish.game-end", "the game is over"),
)

EVENTS: Final = (
    ("turn-began", "fish.turn-order", "Round {round}: it is seat {seat}'s turn."),
    ("timer-flipped", "fish.flip", "Seat {seat} flips the timer."),
    ("dice-thrown", "fish.first-roll", "Seat {seat} rolls {dice}."),
    ("dice-thrown-again", "fish.reroll", "Seat {seat} rolls {dice} again."),
    ("dice-landed", "fish.dice-in-air", "The roll shows {faces}."),
    ("chip-earned", "fish.chip", "Three {part}s earn seat {seat} the snag-free chip."),
    ("rig-snagged", "fish.rig-snag", "A snag clears seat {seat}'s dice."),
    ("rig-snagged-despite-triple", "fish.triple-with-snag",
        "The snag beside the triple clears seat {seat}'s dice."),
    ("rig-snagged-despite-rig", "fish.snag-beats-rig",
        "The snag beside the partial rig clears seat {seat}'s dice."),
    ("snag-ignored", "fish.ignored-snag", "The chip keeps seat {seat} safe from the snag."),
    ("fishing-began-partial", "fish.partial-rig",
        "Seat {seat} goes fishing with a partial rig and two dice."),
    ("fishing-began-full", "fish.full-rig",
        "Seat {seat} has a full rig, and goes fishing with three dice."),
    ("catch-snagged", "fish.fishing-snag", "A snag costs seat {seat} the fish and the rig."),
    ("clock-read", "fish.clock", "Seat {seat}'s timer is at {used_ms}."),
    ("stopped", "fish.stop", "Seat {seat} stops."),
    ("time-ran-out", "fish.timer", "Time is up for seat {seat}."),
    ("chip-returned", "fish.chip-lifetime", "Seat {seat} gives the chip back."),
    ("catch-reported", "fish.reported-catch", "Seat {seat} reports a catch of {points}."),
    ("catch-scored", "fish.catch",
        "Seat {seat} scores {points} in round {round}, for a total of {total}."),
    ("lucky-seven", "fish.lucky-seven", "Lucky 7! Seat {seat} takes {owed} from the others."),
    ("points-taken", "fish.lucky-seven-split", "Seat {seat} takes {points} from seat {victim}."),
    ("game-won", "fish.game-end", "Seat {winners} wins. Final scores: {scores}."),
    ("game-tied", "fish.tie", "Seats {winners} share the win. Final scores: {scores}."),
)
# fmt: on

MESSAGES: Final[Mapping[str, Message]] = by_code(*VIOLATIONS, *EVENTS)
"""The template of every violation and event, by code."""


def refuse(code: str, **params: int | str) -> Violation:
    return MESSAGES[code].violation(**params)
