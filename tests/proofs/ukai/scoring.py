"""A score equals its breakdown in every state with at most 30 cards a hand, reachable or not.

The induction shows that no hand is larger, and that every pile is a part of the deck.
"""

from functools import partial
from itertools import groupby, product
from types import SimpleNamespace

import attrs
import pytest

from rulebook import ukai
from rulebook._kernel.result import ScoreItem
from rulebook.ukai import _scoring
from rulebook.ukai import _state as phases
from rulebook.ukai._components import DECK, ROWS, Card, Space
from rulebook.ukai._config import BonusGoesTo
from tests.proofs.ukai.stand_ins import StandIn
from tests.proofs.ukai.symbolic import every, explore, prove, unknown

AGREES = "a score equals its breakdown"
BY_THE_RULE = "a score is the points plus the bonuses, less the penalty at the end"
REPORTED = "`scores` and `result` report each seat's own"
BONUSES = [(), (Card.DANCING_BOAT,), (Card.HIGH_SPIRITS,), (Card.DANCING_BOAT, Card.HIGH_SPIRITS)]
SEAT = object()  # any seat: it is good only for looking up that seat's own things


class AnyCard(StandIn):
    """It has points of its own, so a hand of these covers every hand of that size."""

    value = "card"
    __hash__ = object.__hash__


def one_seat():
    """`score` against `_itemise`, given the seat's bonus cards. Gives the number of cases."""
    cards = tuple(AnyCard() for _ in DECK)
    points = {card: unknown(f"points{n}") for n, card in enumerate((*cards, *Card))}
    penalties = tuple(unknown(f"penalty{n}") for n in range(ROWS + 1))
    config = SimpleNamespace(card_points=points, penalties=penalties)
    # The real deck too, in case the code singles out a card.
    hands = [*(cards[:size] for size in range(len(DECK) + 1)), DECK]
    playing = [kind for kind in phases.Phase.__args__ if kind is not phases.Over]
    ends = [*((phases.Over, space) for space in Space), *((kind, None) for kind in playing)]

    def run(hand, bonuses, end):
        kind, space = end
        state = SimpleNamespace(
            config=config,
            phase=object.__new__(kind),
            hands={SEAT: hand},
            boats={SEAT: space} if space else {},
            bonuses={SEAT: list(bonuses)},
        )
        score = _scoring.score(state, SEAT)
        owed = (*penalties[::-1], 0)[space.row] if space else 0
        claims = {BY_THE_RULE: score == sum(points[card] for card in hand) + len(bonuses) - owed}
        if kind is phases.Over:
            claims[AGREES] = score == sum(item.points for item in _scoring._itemise(state, SEAT))
        prove(claims, f"{len(hand)} cards, {bonuses}, {kind.__name__}, on {space}")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_scoring, "_bonuses", lambda state, seat: state.bonuses[seat])
        return len(explore([partial(run, *case) for case in product(hands, BONUSES, ends)]))


def every_seat(players):
    """`scores` and `result`, given that each seat's items add up. Gives the sets of winners."""
    seats = range(players)
    items = [[ScoreItem("", unknown(f"item{seat}.{n}"), "") for n in range(2)] for seat in seats]
    totals = [sum(item.points for item in each) for each in items]
    state = attrs.evolve(ukai.start(ukai.Config(players=players)), phase=phases.Over())

    def run():
        result = ukai.result(state)
        sums = [sum(item.points for item in each) for each in result.breakdown]
        rows = zip(totals, ukai.scores(state), result.scores, sums, strict=True)
        prove({REPORTED: every(*(total == each for total, *found in rows for each in found))})
        return result.winners

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_scoring, "score", lambda _state, seat: totals[seat])
        patch.setattr(_scoring, "_itemise", lambda _state, seat: iter(items[seat]))
        return set(explore([run]))


def parts_of_the_deck():
    """Every sorted pile that the deck can make, with the bonus cards in it."""
    kinds = [[(card,) * n for n in range(card.copies + 1)] for card, _ in groupby(DECK)]

    def piles(kinds):
        joined = (sum(parts, ()) for parts in product(*kinds))
        return [(pile, [card for card in pile if card in BONUSES[-1]]) for pile in joined]

    for (low, first), (high, second) in product(piles(kinds[:5]), piles(kinds[5:])):
        yield low + high, first + second


def bonuses_of(owner):
    """`_bonuses` on every pile that it can meet. Gives the number of piles."""
    piles = {}
    field = {BonusGoesTo.DRAWER: "flipped", BonusGoesTo.HOLDER: "hands"}[owner]
    state = SimpleNamespace(config=SimpleNamespace(bonus_goes_to=owner), **{field: piles})
    tried = 0
    for pile, bonuses in parts_of_the_deck():
        piles[SEAT] = pile
        assert _scoring._bonuses(state, SEAT) == bonuses
        tried += 1
    return tried
