"""The ids of the cards that have left the river, worked out from one seat's view and events.

A card in the river is named after its space, as in `card-b1`. It keeps that id for as long as the
seat can see it: while it takes effect, in the seat's own hand, and if the seat discards it.

A card that goes into someone else's hand loses its id, or it could be followed through a theft.
When it comes out again, it is named after that theft or discard, as in `loss-2`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from rulebook import ukai
from rulebook.ukai import Card, Event, Space, View

_Loss = ukai.CardStolen | ukai.CardDiscarded
_ABOUT_CARDS = {ukai.CardFlipped, ukai.CardKept, ukai.CardStolen, ukai.CardDiscarded}


def id_in_river(space: Space) -> str:
    return f"card-{space}"


class CardIds:
    """The history may begin in the middle of a game, so some cards have no known origin."""

    def __init__(self, view: View, history: Iterable[Event]) -> None:
        self._view = view
        self._last_flipped: dict[Card, str] = {}
        self._held: defaultdict[Card, list[str]] = defaultdict(list)
        self._unknown_lost: Counter[Card] = Counter()  # cards of no known origin that have gone
        self._lost: dict[int, str] = {}  # by their index in `view.losses`

        events = [event for event in history if type(event) in _ABOUT_CARDS]
        losses_told = sum(isinstance(event, _Loss) for event in events)
        loss = len(view.losses) - losses_told  # the index in `view.losses` of the next one
        for event in events:
            self._follow(event, loss)
            if isinstance(event, _Loss):
                loss += 1

    def _follow(self, event: Event, loss: int) -> None:
        me = self._view.seat
        match event:
            case ukai.CardFlipped(space=space, card=card):
                self._last_flipped[card] = id_in_river(space)
            case ukai.CardKept(seat=seat, card=card) if seat == me:
                self._held[card].append(self.in_play(card))
            case ukai.CardStolen(seat=robber, card=Card() as card) if robber == me:
                self._held[card].append(self.lost(loss))
            case ukai.CardStolen(victim=victim, card=Card() as card) if victim == me:
                self._give_up(card)
            case ukai.CardDiscarded(seat=seat, card=card) if seat == me:
                self._lost[loss] = self._give_up(card)
            case _:
                pass

    def in_play(self, card: Card) -> str:
        """The id of a card that is taking effect. Two cards that are in play always differ."""
        return self._last_flipped.get(card, f"in-play-{card}")

    def lost(self, index: int) -> str:
        """The id of the card of `view.losses[index]`."""
        return self._lost.get(index, f"loss-{index + 1}")

    def in_hand(self, seat: int) -> Iterator[tuple[str, Card | None]]:
        """Each card of a hand with its id. In another seat's hand, the id is only a position."""
        hand = self._view.hands[seat]
        if hand is None or seat != self._view.seat:
            for position in range(self._view.hand_sizes[seat]):
                yield f"hand-{seat}-{position + 1}", hand[position] if hand else None
            return
        for card, copies in Counter(hand).items():
            known = self._held[card]
            unknown = [self._unknown(card, n) for n in range(copies - len(known))]
            yield from ((each, card) for each in [*unknown, *known])

    def _give_up(self, card: Card) -> str:
        if self._held[card]:
            return self._held[card].pop()
        gone = self._unknown(card, 0)
        self._unknown_lost[card] += 1
        return gone

    def _unknown(self, card: Card, n: int) -> str:
        return f"held-{card}-{self._unknown_lost[card] + n + 1}"
