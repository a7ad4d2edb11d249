"""Prompting for Ukai."""

from collections.abc import Sequence
from typing import Final, assert_never

from rulebook import ukai
from rulebook._kernel.voice import Voice, marked
from rulebook.ukai._extras import words

TIP: Final = marked(
    "[*] is a card with a marked back, ~ a space whose card is gone, and <0> the first player's"
    " boat. Type b1 to sail there."
)
TABLE_TIP: Final = marked(
    "Type the backs of each row, nearest the bank first; then each move and each card."
)
STYLES: Final = {r"\[\*\]": "bold cyan", r"\[ \]| ~ ": "blue"} | {
    f"<{seat}>": f"bold {colour}"
    for seat, colour in enumerate(["yellow", "green", "red", "magenta"])
}


def offer(moves: Sequence[ukai.Move], config: ukai.Config, voice: Voice) -> list[str]:
    """The moves in words. A discard comes with what its card is worth."""
    said = []
    for move in moves:
        text = words.action(move, voice)
        if isinstance(move, ukai.Discard):
            points = words.worth(move.card, config, voice)
            text = voice.say("{what} ({points})", what=text, points=points)
        said.append(text)
    return said


def ask_table(view: ukai.View, voice: Voice) -> tuple[str, Sequence[str]] | None:
    cards = [words.card_name(card, voice) for card in ukai.Card]
    match view.phase:
        case ukai.Dealing():
            row = ukai.RIVER[len(view.river)].row
            return voice.say(
                "the backs of row {row}, such as *..** (a star is marked)", row=row
            ), []
        case ukai.Flipping():
            return voice.say("the card that was flipped, such as ayu 3"), cards
        case ukai.Peeking() | ukai.Stealing():
            return voice.say("the secret card, such as ayu 3 (your typing stays hidden)"), []
        case ukai.Discarding():  # the legal moves would show the hand to the table
            return voice.say("the card to discard"), cards
        case ukai.Sailing() | ukai.SailingOn() | ukai.Robbing() | ukai.Eyeing() | ukai.Over():
            return None
        case _:
            assert_never(view.phase)
