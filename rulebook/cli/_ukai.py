"""Typing Ukai."""

from collections.abc import Sequence

from rulebook import ukai
from rulebook.cli._manners import Manners


class UkaiManners(Manners):
    tip = "[*] is a card with a marked back, and <0> is seat 0's boat. b1 is short for sail b1."
    table_tip = "Type the backs of each row, nearest the bank first; then each move and each card."

    def ask_table(self, view: object, moves: Sequence[str]) -> tuple[str, Sequence[str]]:
        assert isinstance(view, ukai.View)
        cards = list(ukai.Card)
        match view.phase:
            case ukai.Dealing():
                row = ukai.RIVER[len(view.river)].row
                return f"the backs of row {row}, such as *..** (a star is marked)", []
            case ukai.Flipping():
                return "the card that was flipped, such as ayu-3", cards
            case ukai.Peeking() | ukai.Stealing():
                return "the card, such as ayu-3, in private", []
            case ukai.Discarding():  # the legal moves would show the hand to the table
                return "the card to discard", cards
            case _:
                return super().ask_table(view, moves)
