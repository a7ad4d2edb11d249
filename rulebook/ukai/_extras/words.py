"""Ukai in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import assert_never

import attrs

from rulebook import extras, ukai
from rulebook._kernel.result import ScoreItem, is_abandoned
from rulebook._kernel.values import put
from rulebook._text.results import player_or_stand_in
from rulebook._text.spelling import normalized
from rulebook._text.voice import Voice, scores_in_words, translatable
from rulebook.ukai import Action, Back, Card, Config, Space, View
from rulebook.ukai._components import RIVER
from rulebook.ukai._names import card_name, space_name
from rulebook.ukai._reach import NEIGHBOURS


def blank(name: str, value: object, voice: Voice) -> str | None:
    match name, value:
        case "card", str(card):
            return card_name(Card(card), voice)
        case "cards", tuple(cards):
            return pile(map(Card, cards), voice)
        case "backs", tuple(backs):
            return voice.listed(_back(Back(back), voice) for back in backs)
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


def score(view: View, seat: int, voice: Voice) -> str:
    return voice.say("score {score}", score="?" if view.scores[seat] is None else view.scores[seat])


def _back(back: Back, voice: Voice) -> str:
    return voice.say("marked") if back is Back.MARKED else voice.say("plain")


def item(item: ScoreItem, voice: Voice) -> str:
    if item.rule == "ukai.penalty":
        return voice.say("Short of the goal")
    card = card_name(Card(item.label.split()[0]), voice)
    return voice.say("Bonus for {card}", card=card) if item.rule == "ukai.bonus" else card


def action(action: Action, voice: Voice) -> str:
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
            return voice.say("the row is {backs}", backs=blank("backs", backs, voice))
        case ukai.Revealed(card):
            return voice.say("the card is {card}", card=card_name(card, voice))
        case ukai.Stolen(card):
            return voice.say("the stolen card is {card}", card=card_name(card, voice))
        case _:
            assert_never(action)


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


def view(view: View, voice: Voice) -> Iterator[str]:
    yield voice.say("{status}.", status=status(view, voice.name(view.active), voice))
    yield voice.count("{n} torch is left.", "{n} torches are left.", view.torches)
    for seat in range(view.config.players):
        yield from _player(view, seat, voice)
    yield from asides(view, voice)
    for back in Back:
        # Naming every card of the river would take a minute to hear.
        near = [at for at, lies in zip(RIVER, view.river, strict=False) if lies is back]
        if near := [at for at in near if at in NEIGHBOURS[view.boats[view.active]]]:
            yield voice.say(
                "Next to {name}, the backs are {back} on {spaces}.",
                name=voice.name(view.active),
                back=_back(back, voice),
                spaces=voice.listed(near),
            )


def _player(view: View, seat: int, voice: Voice) -> Iterator[str]:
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


def shorthand(text: str, view: View, at_table: bool) -> list[str]:
    """Where a face is due, a number is an ayu of that many fish."""
    if isinstance(view.phase, ukai.Flipping | ukai.Peeking | ukai.Stealing):
        verb = "stolen" if isinstance(view.phase, ukai.Stealing) else "revealed"
        return [f"{verb} ayu {text}"] if normalized(text).isdigit() else []
    return []


class UkaiWords(extras.Words[Action, View]):
    RESULT_CODES = ("game-won", "game-tied")
    blank = staticmethod(blank)
    action = staticmethod(action)
    item = staticmethod(item)
    view = staticmethod(view)
    shorthand = staticmethod(shorthand)


EXTRA = UkaiWords()
