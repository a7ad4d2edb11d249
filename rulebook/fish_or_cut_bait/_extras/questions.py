"""Each ruling as a player would ask about it, with the answer under the default options."""

# fmt: off
QUESTIONS = {
    "fish.players": (
        "How many people can play?",
        "One to twelve; alone, you play for a high score."),
    "fish.chip-at-setup": (
        "Does the first player start with the chip?",
        "No, every turn starts without it."),
    "fish.kept-dice": (
        "Can I roll a die again after I have kept it?",
        "Yes, no die is ever locked."),
    "fish.chip-counts-kept": (
        "Must three of a kind come in one roll to earn the chip?",
        "No, dice that you kept count too, and so does four of a kind."),
    "fish.ignored-snag": (
        "What happens to a snag when I have the chip?",
        "It stays on the table and counts for nothing, and you may roll it again."),
    "fish.triple-with-snag": (
        "I rolled three of a kind and a snag. Do I get the chip?",
        "Yes, but you must roll all four dice again."),
    "fish.snag-beats-rig": (
        "I have a pole, a lure, a bobber and a snag. Can I go fishing?",
        "Not without the chip: the snag clears your dice."),
    "fish.no-way-back": (
        "Can I go back for the boat once I am fishing?",
        "No, only a snag sends you back to the rig dice."),
    "fish.last-roll": (
        "Time ran out while my dice were in the air. Do they count?",
        "Yes, in full, and so does a snag among them."),
    "fish.paced": (
        "Can we play without the timer?",
        "Yes, give everyone 15 rolls a turn instead."),
    "fish.fishing-is-free": (
        "Without the timer, does going fishing use up a roll?",
        "No, only throwing dice does."),
    "fish.lucky-seven-short": (
        "What if the others have fewer than 7 points for my Lucky 7?",
        "You take what they have, and no more."),
    "fish.lucky-seven-split": (
        "Must I take the points of a Lucky 7, and can I split them?",
        "You must take them, and you may divide them among the others as you like."),
    "fish.lucky-seven-debt": (
        "Can a Lucky 7 take a total below zero?",
        "No, unless you agree to that as a house rule."),
    "fish.tie": (
        "Who wins a tie?",
        "Everyone who has the highest total."),
    "fish.dice-in-air": (
        "Can anyone move between a throw and its landing?",
        "No, the outcome comes first."),
    "fish.clock": (
        "How do the rules know the time?",
        "The host reports it."),
    "fish.reported-catch": (
        "Must a scorekeeper type every roll?",
        "No, a whole turn can be reported as its catch."),
}
# fmt: on

# The rules that only a program needs.
FOR_PROGRAMS = ("fish.dice-in-air", "fish.clock", "fish.reported-catch")
