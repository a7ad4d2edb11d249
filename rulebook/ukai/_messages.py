"""Every sentence that the game can say, by code."""

from collections.abc import Mapping
from typing import Final

from rulebook._core.rule import Message, by_code
from rulebook._core.violation import Violation

# fmt: off
VIOLATIONS: Final = (
    ("deal-due", "ukai.deal", "the river must be dealt first"),
    ("too-few-backs", "ukai.deck",
        "the backs left to deal are {marked} marked and {plain} plain"),
    ("sail-due", "ukai.sail", "it is seat {seat}'s turn to sail"),
    ("must-sail", "ukai.must-sail", "seat {seat} can sail, and so must"),
    ("too-far", "ukai.sail", "{space} is not one step from {origin}"),
    ("backward", "ukai.sail", "{space} is behind {origin}, and nobody sails backward"),
    ("on-the-bank", "ukai.bank", "{space} is on the bank, and a step goes onto the river"),
    ("goal-too-far", "ukai.goal", "the goal is entered from row 6, not from {origin}"),
    ("space-taken", "ukai.sail", "{space} is taken by seat {seat}'s fisherman"),
    ("space-closed", "ukai.emptied-space", "{space} has no card left, so it is closed"),
    ("face-due", "ukai.faces-on-demand", "the face of seat {seat}'s card must be revealed first"),
    ("back-is-marked", "ukai.faces-on-demand", "the back is marked, and that card's is plain"),
    ("back-is-plain", "ukai.faces-on-demand", "the back is plain, and that card's is marked"),
    ("no-copy-left", "ukai.deck", "every copy of that card is somewhere else"),
    ("rob-due", "ukai.peckish", "seat {seat} must choose whom to rob"),
    ("not-another-seat", "ukai.peckish", "seat {seat} is not one of the other players"),
    ("empty-handed", "ukai.peckish-blind", "seat {seat} has no card to take"),
    ("theft-due", "ukai.peckish-blind", "the card that seat {seat} steals must be drawn first"),
    ("not-in-that-hand", "ukai.peckish-blind", "seat {seat} does not hold that card"),
    ("discard-due", "ukai.black-bass", "seat {seat} must discard a card"),
    ("not-in-hand", "ukai.bass-choice", "that card is not in the hand"),
    ("peek-due", "ukai.eyes", "seat {seat} must peek or decline"),
    ("nothing-to-see", "ukai.eyes", "there is no card to look at on {space}"),
    ("out-of-sight", "ukai.eyes", "the fisherman could not sail to {space} from here"),
    ("extra-step-due", "ukai.high-spirits", "seat {seat} must sail once more or decline"),
    ("game-over", "ukai.game-end", "the game is over"),
)

EVENTS: Final = (
    ("row-dealt", "ukai.deal", "Row {row} is dealt ({backs})."),
    ("turn-began", "ukai.turn-order", "It is seat {seat}'s turn."),
    ("turn-skipped-arrived", "ukai.arrived", "Seat {seat} waits in the goal."),
    ("turn-skipped-peeked", "ukai.eyes-timing", "Seat {seat} misses a turn for the peek."),
    ("turn-skipped-blocked", "ukai.blocked", "Seat {seat} has nowhere to sail, and is skipped."),
    ("sailed", "ukai.sail", "Seat {seat} sails from {origin} to {space}."),
    ("sailed-to-goal", "ukai.goal", "Seat {seat} sails from {origin} into the goal."),
    ("nothing-found", "ukai.emptied-space", "Seat {seat} finds no card at {space}."),
    ("card-flipped", "ukai.flip", "Seat {seat} flips {card} at {space}."),
    ("choice-offered-peckish", "ukai.peckish", "Seat {seat} must rob another player."),
    ("choice-offered-black-bass", "ukai.black-bass", "Seat {seat} must discard a card."),
    ("choice-offered-eyes", "ukai.eyes", "Seat {seat} may peek at a card within reach."),
    ("choice-offered-high-spirits", "ukai.high-spirits", "Seat {seat} may sail once more."),
    ("no-target", "ukai.no-target", "Seat {seat}'s card, {card}, has nothing to act on."),
    ("victim-chosen", "ukai.peckish", "Seat {seat} reaches for seat {victim}'s hand."),
    ("card-stolen", "ukai.peckish-blind", "Seat {seat} steals {card} from seat {victim}."),
    ("card-stolen-unseen", "ukai.peckish-blind", "Seat {seat} steals a card from seat {victim}."),
    ("card-discarded", "ukai.black-bass", "Seat {seat} discards {card}."),
    ("peek-chosen", "ukai.eyes", "Seat {seat} peeks at {space}."),
    ("card-peeked", "ukai.eyes", "Seat {seat} sees {card} at {space}."),
    ("card-peeked-unseen", "ukai.eyes", "Seat {seat} now knows the card at {space}."),
    ("declined-peek", "ukai.eyes", "Seat {seat} does not peek."),
    ("declined-step", "ukai.high-spirits", "Seat {seat} sails no further."),
    ("card-kept", "ukai.flip", "Seat {seat} keeps {card}."),
    ("bonus-earned", "ukai.bonus", "Seat {seat} gets a bonus point with {card}."),
    ("torch-went-out-round", "ukai.torch", "The round ends and a torch goes out, leaving {left}."),
    ("torch-went-out-skipped", "ukai.torch-when-skipped",
        "The round ends and a torch goes out, leaving {left}."),
    ("torch-went-out-dancing-boat", "ukai.dancing-boat",
        "The dancing boat puts out a torch, leaving {left}."),
    ("play-ended-dark", "ukai.game-end", "The river is dark, and the game is over."),
    ("play-ended-dancing-boat", "ukai.last-torch", "That was the last torch, so the game is over."),
    ("play-ended-all-arrived", "ukai.all-arrived", "Everyone is in the goal, so the game is over."),
    ("hand-shown", "ukai.secrets", "Seat {seat} shows {cards}."),
    ("hand-shown-empty", "ukai.secrets", "Seat {seat} has no cards to show."),
    ("penalty-paid", "ukai.penalty",
        "Seat {seat} is {distance} short of the goal, and loses {points}."),
    ("game-won", "ukai.score", "Seat {winners} wins. Final scores: {scores}."),
    ("game-tied", "ukai.tie", "Seats {winners} share the win. Final scores: {scores}."),
)
# fmt: on

MESSAGES: Final[Mapping[str, Message]] = by_code(*VIOLATIONS, *EVENTS)
"""The template of every violation and event, by code."""


def refuse(code: str, **params: int | str) -> Violation:
    return MESSAGES[code].violation(**params)
