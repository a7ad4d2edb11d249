"""The phrases that the sentences, the scene and the text picture share."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import assert_never

import attrs

from rulebook import ukai
from rulebook._core.result import is_abandoned
from rulebook._core.text.results import player_or_stand_in
from rulebook._core.text.voice import Voice, translatable
from rulebook._core.values import put
from rulebook.ukai import Back, Card, Config, Space, View
from rulebook.ukai._names import card_name
from rulebook.ukai._reveal import OpenView


def pile(cards: Iterable[Card], voice: Voice) -> str:
    return voice.listed(
        voice.say("{card} ({n} cards)", card=card_name(card, voice), n=n)
        if n > 1
        else card_name(card, voice)
        for card, n in Counter(cards).items()
    )


def hand(cards: Iterable[Card], config: Config, voice: Voice) -> str:
    """Like `pile`, with what each card is worth."""
    said = []
    for card, n in Counter(cards).items():
        name, each = card_name(card, voice), worth(card, config, voice)
        if n > 1:
            said.append(voice.say("{card} ({n} cards, {points} each)", card=name, n=n, points=each))
        else:
            said.append(voice.say("{what} ({points})", what=name, points=each))
    return voice.listed(said)


def worth(card: Card, config: Config, voice: Voice) -> str:
    return points(points_for_holding(card, config), voice)


def points_for_holding(card: Card, config: Config) -> int:
    """What holding the card adds to a score. That includes its bonus, if a bonus goes with it."""
    start = ukai.start(config)
    return ukai.scores(attrs.evolve(start, hands=put(start.hands, 0, (card,))))[0]


def points_for_flipping(card: Card, config: Config) -> int:
    """What having flipped the card adds to a score, wherever the card is now."""
    start = ukai.start(config)
    return ukai.scores(attrs.evolve(start, flipped=put(start.flipped, 0, (card,))))[0]


def points(n: int, voice: Voice) -> str:
    return voice.count("{n} point", "{n} points", n)


def score(total: int | None, voice: Voice) -> str:
    return voice.say("score {score}", score="?" if total is None else total)


def back_in_words(back: Back, voice: Voice) -> str:
    return voice.say("marked") if back is Back.MARKED else voice.say("plain")


def status(view: View, name: str, voice: Voice) -> str:
    if is_abandoned(view.config.players, view.resigned):
        return voice.say("Game over")
    match view.phase:
        case ukai.Dealing():
            template = translatable("The river is being dealt")
        case ukai.Sailing():
            template = translatable("{name} to sail")
        case ukai.Flipping():
            template = translatable("{name} flips a card")
        case ukai.Robbing():
            template = translatable("{name} to rob")
        case ukai.Stealing():
            template = translatable("{name} steals a card")
        case ukai.Discarding():
            template = translatable("{name} to discard")
        case ukai.Eyeing():
            template = translatable("{name} may peek")
        case ukai.Peeking():
            template = translatable("{name} peeks")
        case ukai.SailingOn():
            template = translatable("{name} may sail on")
        case ukai.Over():
            template = translatable("Game over")
        case _:
            assert_never(view.phase)
    return voice.say(template, name=player_or_stand_in(name, view.active, view.resigned, voice))


def player_in_words(view: View, seat: int, voice: Voice) -> Iterator[str]:
    name, space, shown = voice.name(seat), view.boats[seat], view.hands[seat]
    held = hand(shown, view.config, voice) if shown else cards(view.hand_sizes[seat], voice)
    if space is Space.GOAL:
        yield voice.say("{name} is in the goal, and holds {cards}.", name=name, cards=held)
    elif space.row:
        yield voice.say(
            "{name} is on {space}, and holds {cards}.", name=name, space=space, cards=held
        )
    else:
        yield voice.say("{name} is on the bank at {space}.", name=name, space=space)
    if (total := view.scores[seat]) is not None:
        yield voice.count("{name} has {n} point.", "{name} has {n} points.", total, name=name)


def cards(n: int, voice: Voice) -> str:
    return voice.count("{n} card", "{n} cards", n)


def asides(view: View, voice: Voice) -> Iterator[str]:
    """What is neither in the river nor in a hand."""
    if view.carrying:
        yield voice.say("Still taking effect: {cards}.", cards=pile(view.carrying, voice))
    if (seen := view.glimpse) and seen.card:
        blanks = {"name": voice.name(seen.seat), "card": card_name(seen.card, voice)}
        yield voice.say("{name} has seen {card} at {space}.", space=seen.space, **blanks)
    elif seen:
        yield voice.say(
            "{name} has peeked at {space}.", name=voice.name(seen.seat), space=seen.space
        )
    if discards := [loss.card for loss in view.losses if loss.robber is None and loss.card]:
        yield voice.say("Discarded: {cards}.", cards=pile(discards, voice))


def face_down_rows(view: View, voice: Voice) -> Iterator[str]:
    """The cards in the river, for a view that hides nothing."""
    faces = view.faces if isinstance(view, OpenView) else {}
    for row in sorted({Space(space).row for space in faces}):
        cards = (
            voice.say("{card} at {space}", card=card_name(Card(card), voice), space=space)
            for space, card in sorted(faces.items())
            if Space(space).row == row
        )
        yield voice.say("Face down in row {row}: {cards}.", row=row, cards=voice.listed(cards))
