"""Dealing the cards that are face down in a given state, for a match that starts there."""

from collections import Counter
from collections.abc import Mapping

from rulebook._core.chance import Draw
from rulebook._core.errors import ConfigError
from rulebook._core.inputs import setting
from rulebook.ukai._components import DECK, RIVER, Back, Card, Space
from rulebook.ukai._state import State


def lay_out(state: State, draw: Draw, faces: Mapping[str, str]) -> Draw:
    """Return a `Draw` that shuffles the deck into a river that agrees with `state` and `faces`.

    `_chance.shuffled` lays out every match's river, by drawing the keys `card 0` to `card 29`. This
    function deals the cards first. The `Draw` that it returns then answers each of those keys with
    the number that picks the card that was dealt there.
    """
    cards = _deal(state, draw, faces)
    # `shuffled` picks a card for every space, so the gaps get the cards that are gone.
    gone = (Counter(DECK) - Counter(cards.values())).elements()
    deck, picks = list(DECK), {}
    for place, space in enumerate(RIVER):
        card = cards.get(space) or next(gone)
        picks[f"card {place}"] = deck.index(card)
        deck.remove(card)
    return lambda key, n: picks[key] if key in picks else draw(key, n)


def _deal(state: State, draw: Draw, faces: Mapping[str, str]) -> dict[Space, Card]:
    """Choose the card for each space that has a card, or has yet to be dealt one.

    Do not change the keys that are passed to `draw`, or saved records will replay differently.
    """
    backs = dict(zip(RIVER, state.river, strict=False))  # during the deal, the river is short
    cards = {state.glimpse.space: state.glimpse.card} if state.glimpse else {}
    unseen = list(state.unseen)
    for key, text in faces.items():
        space = setting.word("a space in faces", key, RIVER)
        card = setting.word(f"faces.{space}", text, Card)
        _check_face(state, backs, space, card)
        if card not in unseen:
            raise ConfigError(
                f"faces has {[*faces.values()].count(card)} of {card}, but the river's unseen cards"
                f" include {state.unseen.count(card)}"
            )
        cards[space] = card
        unseen.remove(card)
    for space in RIVER:
        is_gap = space in backs and backs[space] is None
        if space not in cards and not is_gap:
            fitting = [card for card in unseen if _fits(card, space, backs)]
            if not fitting:
                raise ConfigError(f"faces leaves no card with the back that lies on {space}")
            cards[space] = fitting[draw(f"face {space}", len(fitting))]
            unseen.remove(cards[space])
    return cards


def _fits(card: Card, space: Space, backs: dict[Space, Back | None]) -> bool:
    """Any card fits a space that has yet to be dealt."""
    return space not in backs or backs[space] is card.back


def _check_face(state: State, backs: dict[Space, Back | None], space: Space, card: Card) -> None:
    if not _fits(card, space, backs):
        back = backs[space]
        found = f"the back there is {back.name.lower()}" if back else "the card there is gone"
        raise ConfigError(f"faces puts {card} on {space}, but {found}")
    if state.glimpse and state.glimpse.space is space:
        raise ConfigError(f"faces puts {card} on {space}, but a peek saw another card there")
