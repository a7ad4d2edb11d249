"""Typing Ukai."""

from collections.abc import Sequence
from typing import Final, assert_never

from rulebook import ukai

TIP: Final = "[*] is a card with a marked back, and <0> is seat 0's boat. b1 is short for sail b1."
TABLE_TIP: Final = "Type the backs of each row, nearest the bank first; then each move and card."
STYLES: Final = {r"\[\*\]": "bold cyan", r"\[ \]| ~ ": "blue"} | {
    f"<{seat}>": f"bold {colour}"
    for seat, colour in enumerate(["yellow", "green", "red", "magenta"])
}


def ask_table(view: ukai.View) -> tuple[str, Sequence[str]] | None:
    match view.phase:
        case ukai.Dealing():
            row = ukai.RIVER[len(view.river)].row
            return f"the backs of row {row}, such as *..** (a star is marked)", []
        case ukai.Flipping():
            return "the card that was flipped, such as ayu-3", list(ukai.Card)
        case ukai.Peeking() | ukai.Stealing():
            return "the card, such as ayu-3, in private", []
        case ukai.Discarding():  # the legal moves would show the hand to the table
            return "the card to discard", list(ukai.Card)
        case ukai.Sailing() | ukai.SailingOn() | ukai.Robbing() | ukai.Eyeing() | ukai.Over():
            return None
        case _:
            assert_never(view.phase)
