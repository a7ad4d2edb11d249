"""The odds of the deal, of a card's face and of a theft."""

from collections import Counter
from functools import lru_cache, partial
from itertools import product
from math import perm
from random import Random
from typing import Final, assert_never
from weakref import WeakKeyDictionary

from rulebook._kernel.chance import Draw, Odds, checked_draw, no_chance_due, pick
from rulebook._kernel.inputs import expect, wrong_type
from rulebook.ukai import _state as phases
from rulebook.ukai._actions import Dealt, Outcome, Revealed, Stolen
from rulebook.ukai._components import BACK, DECK, PLACE, WIDTH, Back, Card
from rulebook.ukai._state import State

_ROWS: Final = {backs: Dealt(backs) for backs in product(Back, repeat=WIDTH)}
_REVEALED: Final = {card: Revealed(card) for card in Card}
_STOLEN: Final = {card: Stolen(card) for card in Card}
_COPIES: Final = Counter(BACK[card] for card in DECK)
_MARKED, _PLAIN = Back.MARKED, Back.PLAIN
# What each seed has dealt, so that a flip need not shuffle again. An entry goes with its match.
_DEALT: Final = WeakKeyDictionary[Draw, tuple[Card, ...]]()


def chance_outcomes(state: State) -> tuple[tuple[Outcome, int], ...]:
    """Each outcome that chance could give now, with its weight. They give away secrets.

    Example:
        >>> state = ukai.apply(Match.new(ukai.Config(), seed=1).state, ukai.Sail("b1"))
        >>> ukai.chance_outcomes(state)[0]
        (Revealed(card='ayu-4'), 3)
    """
    match phase := expect("state", state, State).phase:
        case phases.Dealing():
            return _row_odds(*undealt(state.river)).weighted
        case phases.Stealing(victim):  # ukai.peckish-blind
            return tuple(Counter(_STOLEN[card] for card in state.hands[victim]).items())
        case phases.Flipping() | phases.Peeking():
            return tuple(Counter(_REVEALED[card] for card in _candidates(state)).items())
        case (
            phases.Sailing()
            | phases.SailingOn()
            | phases.Robbing()
            | phases.Discarding()
            | phases.Eyeing()
            | phases.Over()
        ):
            return ()
        case _:
            assert_never(phase)


def sample_outcome(state: State, rng: Random) -> Outcome:
    """One of `chance_outcomes`, drawn by weight.

    Raises:
        RulebookError: No outcome is due.

    Example:
        >>> print(ukai.sample_outcome(ukai.start(ukai.Config()), Random(1)))
        dealt **..*
    """
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state.phase
    if type(phase) is phases.Flipping or type(phase) is phases.Peeking:
        return _REVEALED[pick(rng, _candidates(state))]
    if type(phase) is phases.Dealing:
        return _row_odds(*undealt(state.river)).pick(rng)
    if type(phase) is phases.Stealing:  # ukai.peckish-blind
        return _STOLEN[pick(rng, state.hands[phase.victim])]
    raise no_chance_due()


def draw_outcome(state: State, draw: Draw, _nth: int) -> Outcome:
    """What a seed gives. It shuffles the whole river once. Records depend on these keys."""
    phase, draw = expect("state", state, State).phase, checked_draw(draw)
    if type(phase) is phases.Stealing:
        hand = state.hands[phase.victim]
        return _STOLEN[hand[draw(f"loss {len(state.losses) + 1}", len(hand))]]
    if type(phase) is phases.Dealing:
        row = shuffled(draw, len(state.river) + WIDTH)[len(state.river) :][:WIDTH]
        return _ROWS[tuple([BACK[card] for card in row])]
    if type(phase) is phases.Flipping or type(phase) is phases.Peeking:
        place = _place_due(state)
        return _REVEALED[shuffled(draw, place + 1)[place]]
    raise no_chance_due()


def shuffled(draw: Draw, count: int) -> tuple[Card, ...]:
    """The cards on the first spaces of the river, and perhaps on more of them."""
    can_remember = isinstance(draw, partial)  # as a match's is; not all callables can be weak keys
    cards = _DEALT.get(draw, ()) if can_remember else ()
    if len(cards) < count:
        deck = list(DECK)
        for card in cards:
            deck.remove(card)
        places = range(len(cards), count)
        cards += tuple([deck.pop(draw(f"card {place}", len(deck))) for place in places])
        if can_remember:
            _DEALT[draw] = cards
    return cards


def undealt(river: tuple[Back | None, ...]) -> tuple[int, int]:
    """How many marked and how many plain cards have yet to be dealt."""
    return _COPIES[_MARKED] - river.count(_MARKED), _COPIES[_PLAIN] - river.count(_PLAIN)


@lru_cache(maxsize=128)
def _row_odds(marked: int, plain: int) -> Odds[Dealt]:
    """A row weighs as many as the ways to deal it from what is left (ukai.deal)."""
    stars = [backs.count(Back.MARKED) for backs in _ROWS]
    weights = [perm(marked, n) * perm(plain, WIDTH - n) for n in stars]
    return Odds(
        (row, weight) for row, weight in zip(_ROWS.values(), weights, strict=True) if weight
    )


def _place_due(state: State) -> int:
    phase = state.phase
    return PLACE[phase.space if type(phase) is phases.Peeking else state.boats[state.active]]


def back_due(state: State) -> Back | None:
    return state.river[_place_due(state)]


def _candidates(state: State) -> list[Card]:
    """A face is any unseen card with the right back (ukai.faces-on-demand)."""
    back = back_due(state)
    return [card for card in state.unseen if BACK[card] is back]
