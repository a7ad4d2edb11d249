"""The odds of the deal, of a card's face and of a theft."""

from collections import Counter
from functools import lru_cache, partial
from itertools import product
from math import perm
from random import Random
from typing import Final, assert_never
from weakref import WeakKeyDictionary

from rulebook._core.chance import Draw, Odds, checked_draw, no_chance_due, pick
from rulebook._core.inputs import expect, wrong_type
from rulebook.ukai import _state as phases
from rulebook.ukai._actions import Dealt, Outcome, Revealed, Stolen
from rulebook.ukai._components import BACK, DECK, PLACE, WIDTH, Back, Card
from rulebook.ukai._state import State

_ROWS: Final = {backs: Dealt(backs) for backs in product(Back, repeat=WIDTH)}
_REVEALED: Final = {card: Revealed(card) for card in Card}
_STOLEN: Final = {card: Stolen(card) for card in Card}
_COPIES: Final = Counter(BACK[card] for card in DECK)
_MARKED, _PLAIN = Back.MARKED, Back.PLAIN
# A cache of the cards that each seed has dealt, so that a flip need not shuffle again. The keys are
# weak, so an item is dropped when its match is garbage collected.
_DEALT: Final = WeakKeyDictionary[Draw, tuple[Card, ...]]()


def chance_outcomes(state: State) -> tuple[tuple[Outcome, int], ...]:
    """Return everything that chance could decide in this state, as `(outcome, weight)` pairs.

    Chance decides the backs of each row that is dealt, the face of a card when it is first seen,
    and which card is stolen. An outcome's probability is its weight divided by the sum of the
    weights. The tuple is empty if the game is waiting for a player, or is over.

    Do not show the outcomes to players, because they reveal secrets such as the cards in a hand.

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
    """Pick one of the outcomes in `chance_outcomes` at random, in proportion to its weight.

    Args:
        state: A state that is waiting for chance, such as for the face of a flipped card.
        rng: The random number generator to use.

    Raises:
        RulebookError: The game is waiting for a player, or is over.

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
    """The outcome that a match's seed gives. The seed fixes one shuffle of the whole river.

    Do not change the keys that are passed to `draw`, or saved records will replay differently.
    """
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
    """The cards that the seed puts on the river, in order. At least `count` are returned."""
    # Not every callable can be a weak key. A `partial` can, and that is what a match passes.
    can_remember = isinstance(draw, partial)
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
    """The possible rows. A row's weight is the number of ways to deal it (ukai.deal)."""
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
    """The unseen cards with the same back as the card being revealed (ukai.faces-on-demand)."""
    back = back_due(state)
    return [card for card in state.unseen if BACK[card] is back]
