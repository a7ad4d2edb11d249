"""What the cards and the spaces are called, in every language."""

from functools import cache, partial
from typing import Final

from rulebook._core.text.languages import Domain
from rulebook._core.text.voice import Voice, in_every_language
from rulebook.ukai._components import Card, Space

DOMAIN: Final = Domain("ukai", translations="rulebook.ukai")


def card_name(card: Card, voice: Voice) -> str:
    return voice.translate(card.label)


def space_name(space: Space, voice: Voice) -> str:
    return voice.say("the goal") if space is Space.GOAL else space


def _space_names(space: Space, voice: Voice) -> list[str]:
    return [space_name(space, voice)]


def _card_names(card: Card, voice: Voice) -> list[str]:
    names = [card_name(card, voice)]
    if (fish := card.removeprefix("ayu-")).isdigit():
        # Translators: the short ways to type an ayu, between bars.
        names += voice.say("ayu {fish}|{fish} ayu", fish=fish).split("|")
    return names


@cache
def card_spellings() -> dict[str, list[str]]:
    """Each card, with the names that people may type for it."""
    return {card: [card, *in_every_language(DOMAIN, partial(_card_names, card))] for card in Card}


@cache
def space_spellings() -> dict[str, list[str]]:
    """Each space, with the names that people may type for it."""
    return {at: [at, *in_every_language(DOMAIN, partial(_space_names, at))] for at in Space}
