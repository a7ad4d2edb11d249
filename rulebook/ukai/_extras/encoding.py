"""Ukai in numbers."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import get_args

from rulebook import extras, ukai
from rulebook.adapters._adapted import one_hot
from rulebook.ukai import RIVER, Action, Back, Card, Config, Space, State, View
from rulebook.ukai._components import MOST_LOSSES
from rulebook.ukai._config import FEWEST_PLAYERS, MOST_PLAYERS


def outcomes(config: Config) -> list[Action]:
    rows = map(ukai.Dealt, product(Back, repeat=len(ukai.Column)))
    return [*rows, *map(ukai.Revealed, Card), *map(ukai.Stolen, Card)]


def longest_game(config: Config) -> int:
    return config.torches * config.players + len(RIVER)


def score_bound(config: Config) -> int:
    cards = sum((abs(n) + 1) * card.copies for card, n in config.card_points.items())
    return cards + max(config.penalties)


def features(view: View) -> Iterator[float]:
    seats, glimpse = range(view.config.players), view.glimpse
    yield from one_hot(type(view.phase), get_args(ukai.Phase))
    for seat in (view.seat, view.active, view.resting, getattr(view.phase, "victim", None)):
        yield from one_hot(seat, seats)
    yield view.torches / view.config.torches
    river = view.river + (None,) * (len(RIVER) - len(view.river))
    for back in Back:
        yield from one_hot(back, river)
    for seat in seats:
        yield from one_hot(view.boats[seat], Space)
        yield view.hand_sizes[seat] / len(RIVER)
        yield from _counts(view.flipped[seat])
        yield from _counts(view.hands[seat] or ())
    yield from _counts(view.carrying)
    yield from one_hot(glimpse.space if glimpse else getattr(view.phase, "space", None), RIVER)
    yield from one_hot(glimpse and glimpse.card, Card)
    for loss in (*view.losses, *[None] * (MOST_LOSSES - len(view.losses))):
        yield from one_hot(loss and loss.seat, seats)
        yield from one_hot(loss and loss.robber, seats)
        yield from one_hot(loss and loss.card, Card)
        yield from _counts(loss.flipped if loss else ())


def recall(config: Config, events: Sequence[ukai.Event]) -> Iterator[float]:
    """All that a seat was told and its view has forgotten: the deal, each step, flip and peek."""
    backs = [back for event in events if isinstance(event, ukai.RowDealt) for back in event.backs]
    yield from one_hot(Back.MARKED, [*backs, *[None] * (len(RIVER) - len(backs))])
    steps = [event.space for event in events if isinstance(event, ukai.Sailed)]
    most = config.torches * config.players + Card.HIGH_SPIRITS.copies
    for space in (*steps, *[None] * (most - len(steps))):
        yield from one_hot(space, (*RIVER, Space.GOAL))
    flips = {event.space: event.card for event in events if isinstance(event, ukai.CardFlipped)}
    for space in RIVER:
        yield from one_hot(flips.get(space), Card)
    peek = next((event for event in events if isinstance(event, ukai.CardPeeked)), None)
    yield from one_hot(peek and peek.space, RIVER)


def retold(actions: Sequence[Action], state: State) -> list[Action]:
    """The same history, with the secrets that `state` has."""
    stolen = (loss.card for loss in state.losses if loss.robber is not None)
    retold: list[Action] = []
    for action in actions:
        if isinstance(action, ukai.Stolen):
            retold.append(ukai.Stolen(next(stolen)))
        elif state.glimpse and retold[-1:] == [ukai.Peek(state.glimpse.space)]:
            retold.append(ukai.Revealed(state.glimpse.card))
        else:
            retold.append(action)
    return retold


def _counts(cards: tuple[Card, ...]) -> Iterator[float]:
    return (cards.count(card) / card.copies for card in Card)


class UkaiEncoding(extras.Encoding[Config, State, Action, View, ukai.Event]):
    PLAYERS = (FEWEST_PLAYERS, MOST_PLAYERS)
    features = staticmethod(features)
    longest_game = staticmethod(longest_game)
    score_bound = staticmethod(score_bound)
    outcomes = staticmethod(outcomes)
    recall = staticmethod(recall)
    retold = staticmethod(retold)


EXTRA = UkaiEncoding()
