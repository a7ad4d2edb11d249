"""Ukai in numbers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Final, get_args

from rulebook import extras, ukai
from rulebook._core.extras.floats import ZERO, as_floats, fraction, one_hot, packed
from rulebook.ukai import RIVER, Action, Back, Card, Config, SeenLoss, Space, State, View
from rulebook.ukai._components import MOST_LOSSES
from rulebook.ukai._config import FEWEST_PLAYERS, MOST_PLAYERS

# For each kind of back: whether a space has it, by what lies there.
_HAS_BACK: Final = [{lies: packed([lies is back]) for lies in (*Back, None)} for back in Back]
_COPIES: Final = {card: card.copies for card in Card}


class UkaiEncoding(extras.Encoding[Config, State, Action, View, ukai.Event]):
    PLAYERS = (FEWEST_PLAYERS, MOST_PLAYERS)

    def outcomes(self, config: Config) -> list[Action]:
        rows = map(ukai.Dealt, product(Back, repeat=len(ukai.Column)))
        return [*rows, *map(ukai.Revealed, Card), *map(ukai.Stolen, Card)]

    def longest_game(self, config: Config) -> int:
        return config.torches * config.players + len(RIVER)

    def score_bound(self, config: Config) -> int:
        cards = sum((abs(n) + 1) * card.copies for card, n in config.card_points.items())
        return cards + max(config.penalties)

    def features(self, view: View) -> Sequence[float]:
        seats, phase, glimpse = range(view.config.players), view.phase, view.glimpse
        victim = phase.victim if type(phase) is ukai.Stealing else None
        peeking_at = phase.space if type(phase) is ukai.Peeking else None
        runs = [
            _turn(type(phase).__name__, (view.seat, view.active, view.resting, victim), seats),
            fraction(view.torches, view.config.torches),
        ]
        undealt = ZERO * (len(RIVER) - len(view.river))
        for has_this_back in _HAS_BACK:
            runs += [b"".join(map(has_this_back.__getitem__, view.river)), undealt]
        for seat in seats:
            runs += [
                one_hot(view.boats[seat], Space),
                fraction(view.hand_sizes[seat], len(RIVER)),
                _counts(view.flipped[seat]),
                _counts(view.hands[seat] or ()),
            ]
        runs += [
            _counts(view.carrying),
            one_hot(glimpse.space if glimpse else peeking_at, RIVER),
            one_hot(glimpse and glimpse.card, Card),
        ]
        for loss in view.losses:
            runs += _loss(loss, seats)
        floats_in_a_loss = 2 * len(seats) + 2 * len(_COPIES)
        runs.append(ZERO * floats_in_a_loss * (MOST_LOSSES - len(view.losses)))
        return as_floats(runs)

    def recall(self, config: Config, events: Sequence[ukai.Event]) -> Sequence[float]:
        """What a seat was told and its view has forgotten: the deal, each step, flip and peek."""
        return as_floats(_recall(config, events))

    def retold(self, actions: Sequence[Action], state: State) -> list[Action]:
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


@lru_cache(maxsize=256)
def _turn(phase: str, named_seats: tuple[int | None, ...], seats: range) -> bytes:
    phases = tuple(cls.__name__ for cls in get_args(ukai.Phase))
    return b"".join([one_hot(phase, phases), *(one_hot(seat, seats) for seat in named_seats)])


def _loss(loss: SeenLoss, seats: range) -> list[bytes]:
    who = [one_hot(loss.seat, seats), one_hot(loss.robber, seats)]
    return [*who, one_hot(loss.card, Card), _counts(loss.flipped)]


def _recall(config: Config, events: Sequence[ukai.Event]) -> Iterator[bytes]:
    backs = [back for event in events if isinstance(event, ukai.RowDealt) for back in event.backs]
    yield packed([back is Back.MARKED for back in backs] + [0] * (len(RIVER) - len(backs)))
    steps = [event.space for event in events if isinstance(event, ukai.Sailed)]
    most = config.torches * config.players + Card.HIGH_SPIRITS.copies
    for space in (*steps, *[None] * (most - len(steps))):
        yield one_hot(space, (*RIVER, Space.GOAL))
    flips = {event.space: event.card for event in events if isinstance(event, ukai.CardFlipped)}
    for space in RIVER:
        yield one_hot(flips.get(space), Card)
    peek = next((event for event in events if isinstance(event, ukai.CardPeeked)), None)
    yield one_hot(peek and peek.space, RIVER)


@lru_cache(maxsize=4096)  # a pile stays the same for many steps
def _counts(cards: tuple[Card, ...]) -> bytes:
    shares = dict.fromkeys(_COPIES, 0.0)
    for card in cards:
        shares[card] = cards.count(card) / _COPIES[card]
    return packed(list(shares.values()))
