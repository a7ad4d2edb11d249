"""Prompting for Ukai."""

from collections.abc import Sequence
from typing import assert_never

from rulebook import extras, ukai
from rulebook._text.voice import Voice, translatable
from rulebook.ukai._extras import words
from rulebook.ukai._names import card_name

_DISCARD = translatable("the card to discard")


def offer(moves: Sequence[ukai.Action], config: ukai.Config, voice: Voice) -> list[str]:
    """The moves in words. A discard comes with what its card is worth."""
    said = []
    for move in moves:
        text = words.action(move, voice)
        if isinstance(move, ukai.Discard):
            points = words.worth(move.card, config, voice)
            text = voice.say("{what} ({points})", what=text, points=points)
        said.append(text)
    return said


def ask_secret_move(view: ukai.View, voice: Voice) -> str | None:
    """The legal discards would show the hand."""
    return voice.say(_DISCARD) if isinstance(view.phase, ukai.Discarding) else None


def ask_table(view: ukai.View, voice: Voice) -> tuple[str, Sequence[str]] | None:
    cards = [card_name(card, voice) for card in ukai.Card]
    match view.phase:
        case ukai.Dealing():
            row = ukai.RIVER[len(view.river)].row
            return voice.say(
                "the backs of row {row}, such as *..** (a star is marked)", row=row
            ), []
        case ukai.Flipping():
            return voice.say("the card that was flipped, such as ayu 3"), cards
        case ukai.Peeking() | ukai.Stealing():
            return voice.say("the secret card, such as ayu 3"), []
        case ukai.Discarding():
            return voice.say(_DISCARD), cards
        case ukai.Sailing() | ukai.SailingOn() | ukai.Robbing() | ukai.Eyeing() | ukai.Over():
            return None
        case _:
            assert_never(view.phase)


class UkaiPrompts(extras.Prompts[ukai.Config, ukai.Action, ukai.View]):
    TIP = translatable(
        "[*] is a card with a marked back, ~ a space whose card is gone, and <0> the first player's"
        " boat. Type b1 to sail there."
    )
    TABLE_TIP = translatable(
        "Type the backs of each row, nearest the bank first; then each move and each card."
    )
    STYLES = {r"\[\*\]": "bold cyan", r"\[ \]| ~ ": "blue"} | {
        f"<{seat}>": f"bold {colour}"
        for seat, colour in enumerate(["yellow", "green", "red", "magenta"])
    }
    offer = staticmethod(offer)
    ask_secret_move = staticmethod(ask_secret_move)
    ask_table = staticmethod(ask_table)


EXTRA = UkaiPrompts()
