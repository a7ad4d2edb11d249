"""Ukai in words, and its prompts."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from rulebook import extras, ukai
from rulebook._core.result import ScoreItem
from rulebook._core.text.spelling import normalized
from rulebook._core.text.voice import Voice, scores_in_words, translatable
from rulebook.ukai import Action, Back, Card, Space, View
from rulebook.ukai._components import RIVER
from rulebook.ukai._names import card_name, space_name
from rulebook.ukai._present.phrases import (
    asides,
    back_in_words,
    face_down_rows,
    pile,
    player_in_words,
    points,
    status,
    worth,
)
from rulebook.ukai._reach import NEIGHBOURS

_DISCARD = translatable("the card to discard")


class UkaiWords(extras.Words[Action, View]):
    RESULT_CODES = ("game-won", "game-tied")
    MINOR_CODES = ("row-dealt", "card-kept", "sailed", "victim-chosen", "peek-chosen")
    TURN_CODES = ("turn-began",)
    EXPLAINED_BY = {
        ("card", Card.PECKISH): "ukai.peckish",
        ("card", Card.BLACK_BASS): "ukai.black-bass",
        ("card", Card.EYES): "ukai.eyes",
        ("card", Card.HIGH_SPIRITS): "ukai.high-spirits",
        ("card", Card.DANCING_BOAT): "ukai.dancing-boat",
    }
    TIP = translatable(
        "[*] is a card with a marked back, ~ a space whose card is gone, and <0> the first player's"
        " boat. Type b1 to sail there."
    )
    TABLE_TIP = translatable(
        "Type the backs of each row, nearest the bank first; then each move and each card."
    )

    def blank(self, name: str, value: object, voice: Voice) -> str | None:
        match name, value:
            case "card", str(card):
                return card_name(Card(card), voice)
            case "cards", tuple(cards):
                return pile(map(Card, cards), voice)
            case "backs", tuple(backs):
                return voice.listed(back_in_words(Back(back), voice) for back in backs)
            case "space" | "origin", str(space):
                return space_name(Space(space), voice)
            case "scores", tuple(scores):
                return scores_in_words(scores, voice)
            case "left", int(n):
                return voice.count("{n} torch", "{n} torches", n)
            case "distance", int(n):
                return voice.count("{n} step", "{n} steps", n)
            case "points", int(n):
                return points(n, voice)
            case _:
                return None

    def action(self, action: Action, voice: Voice) -> str:
        match action:
            case ukai.Sail(space):
                return voice.say("sail to {space}", space=space_name(space, voice))
            case ukai.Rob(seat):
                return voice.say("rob {name}", name=voice.name(seat))
            case ukai.Discard(card):
                return voice.say("discard {card}", card=card_name(card, voice))
            case ukai.Peek(space):
                return voice.say("peek at {space}", space=space_name(space, voice))
            case ukai.Decline():
                return voice.say("decline")
            case ukai.Dealt(backs):
                return voice.say("the row is {backs}", backs=self.blank("backs", backs, voice))
            case ukai.Revealed(card):
                return voice.say("the card is {card}", card=card_name(card, voice))
            case ukai.Stolen(card):
                return voice.say("the stolen card is {card}", card=card_name(card, voice))
            case _:
                assert_never(action)

    def item(self, item: ScoreItem, voice: Voice) -> str:
        if item.rule == "ukai.penalty":
            return voice.say("Short of the goal")
        card = card_name(Card(item.label.split()[0]), voice)
        return voice.say("Bonus for {card}", card=card) if item.rule == "ukai.bonus" else card

    def view(self, view: View, voice: Voice) -> Iterator[str]:
        yield voice.say("{status}.", status=status(view, voice.name(view.active), voice))
        yield voice.count("{n} torch is left.", "{n} torches are left.", view.torches)
        for seat in range(view.config.players):
            yield from player_in_words(view, seat, voice)
        yield from asides(view, voice)
        for back in Back:
            # Naming every card of the river would take a minute to hear.
            near = [at for at, lies in zip(RIVER, view.river, strict=False) if lies is back]
            if near := [at for at in near if at in NEIGHBOURS[view.boats[view.active]]]:
                yield voice.say(
                    "Next to {name}, the backs are {back} on {spaces}.",
                    name=voice.name(view.active),
                    back=back_in_words(back, voice),
                    spaces=voice.listed(near),
                )
        yield from face_down_rows(view, voice)

    def shorthand(self, text: str, view: View, at_table: bool) -> list[str]:
        """Where a face is due, a number is an ayu of that many fish."""
        if isinstance(view.phase, ukai.Flipping | ukai.Peeking | ukai.Stealing):
            verb = "stolen" if isinstance(view.phase, ukai.Stealing) else "revealed"
            return [f"{verb} ayu {text}"] if normalized(text).isdigit() else []
        return []

    def offer(self, moves: Sequence[Action], view: View, voice: Voice) -> list[str]:
        """The moves in words. A discard comes with what its card is worth."""
        said = []
        for move in moves:
            text = self.action(move, voice)
            if isinstance(move, ukai.Discard):
                each = worth(move.card, view.config, voice)
                text = voice.say("{what} ({points})", what=text, points=each)
            said.append(text)
        return said

    def ask_secret_move(self, view: View, voice: Voice) -> str | None:
        """The legal discards would show the hand."""
        return voice.say(_DISCARD) if isinstance(view.phase, ukai.Discarding) else None

    def ask_table(self, view: View, voice: Voice) -> tuple[str, Sequence[str]] | None:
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
