"""A score follows the rule and equals its breakdown, in every state with at most 30 cards a hand.

The induction shows that no hand is larger, and that every pile is a sorted part of the deck. The
proof has three parts, and each replaces the functions that another part is about.
"""

from itertools import product
from typing import get_args
from unittest.mock import patch

from rulebook import ukai
from rulebook._core.result import ScoreItem
from rulebook.ukai import _scoring
from rulebook.ukai import _state as phases
from rulebook.ukai._components import DECK, ROWS, Card, Space
from rulebook.ukai._config import BonusGoesTo
from tests.proofs.explorer import choice, explore, prove
from tests.proofs.proxy import OneItem, Only, Proxy, built_from
from tests.proofs.terms import every, integer

AGREES = "a score equals its breakdown"
BY_THE_RULE = "a score is the points plus the bonuses, less the penalty at the end"
REPORTED = "`scores` and `result` report each seat's own"
BONUSES_FOUND = "the bonuses are the bonus cards of the right pile"

BONUS_CARDS = (Card.DANCING_BOAT, Card.HIGH_SPIRITS)
BONUSES = [[], [Card.DANCING_BOAT], [Card.HIGH_SPIRITS], list(BONUS_CARDS)]
MOST_ITEMS = len(DECK) + len(BONUS_CARDS) + 1  # the last one is the penalty

# Any seat. It is good only for looking up that seat's own things.
SEAT = Proxy()


class AnyCard(Proxy):
    """It has unknown points of its own, so a hand of these covers every hand of that size."""

    def __init__(self, name):
        self.unknown_points = integer(f"points.{name}")
        self.value = Proxy()


class CardPoints(Proxy):
    """The option `card_points`."""

    def __getitem__(self, card):
        return card.unknown_points if type(card) is AnyCard else integer(f"points.{card}")


def prove_one_seat():
    """`score` and `_itemise`, given the seat's bonus cards. Returns the phase of each case."""
    cards = tuple(AnyCard(index) for index in range(len(DECK)))
    # The real deck is a hand too, in case the code singles out a card with `is`.
    hands = [*(cards[:size] for size in range(len(DECK) + 1)), DECK]
    points = CardPoints()
    penalties = tuple(integer(f"penalty{steps}") for steps in range(1, ROWS + 2))

    def run():
        hand, bonuses = choice("hand", hands), choice("bonuses", BONUSES)
        kind = choice("phase", get_args(phases.Phase))
        state = Only(
            config=Only(card_points=points, penalties=penalties),
            phase=built_from(kind),
            hands=OneItem(SEAT, hand),
        )
        penalty = 0
        if kind is phases.Over:
            space = choice("space", list(Space))
            state.boats = OneItem(SEAT, space)
            steps_short = ROWS + 1 - space.row
            penalty = penalties[steps_short - 1] if steps_short else 0

        by_the_rule = sum(points[card] for card in hand) + len(bonuses) - penalty
        with patch.object(_scoring, "_bonuses", lambda _state, seat: OneItem(SEAT, bonuses)[seat]):
            score = _scoring.score(state, SEAT)
            claims = {BY_THE_RULE: score == by_the_rule}
            if kind is phases.Over:  # only a finished game has a breakdown
                items = _scoring._itemise(state, SEAT)
                claims[AGREES] = score == sum(item.points for item in items)
        prove(claims, f"{len(hand)} cards and the bonuses {bonuses}, in {kind.__name__}")
        return kind

    return explore(run)


def prove_every_seat(players):
    """`scores` and `result`, given each seat's score and items. Returns the sets of winners.

    Each seat in turn has every number of items, while the other seats have one item each.
    """
    seats = range(players)
    state = built_from(ukai.State, config=Only(players=players), phase=phases.Over())

    def run():
        counts = [1] * players
        counts[choice("seat", seats)] = choice("items", range(MOST_ITEMS + 1))
        items = [
            [ScoreItem(Proxy(), integer(f"item{seat}.{n}"), Proxy()) for n in range(count)]
            for seat, count in enumerate(counts)
        ]
        totals = [sum(item.points for item in each) for each in items]
        with (
            patch.object(_scoring, "score", lambda _state, seat: totals[seat]),
            patch.object(_scoring, "_itemise", lambda _state, seat: iter(items[seat])),
        ):
            scores, result = ukai.scores(state), ukai.result(state)
        breakdowns = [sum(item.points for item in each) for each in result.breakdown]
        rows = zip(totals, scores, result.scores, breakdowns, strict=True)
        prove({REPORTED: every(*(total == each for total, *found in rows for each in found))})
        return result.winners

    return set(explore(run))


def parts_of_the_deck():
    """Every sorted pile that the deck can make."""

    def piles_of(cards):
        runs = [[(card,) * count for count in range(card.copies + 1)] for card in cards]
        return [sum(chosen, ()) for chosen in product(*runs)]

    # Joining two halves is much faster than joining thirteen runs for every pile.
    cards = sorted(Card)
    return (low + high for low, high in product(piles_of(cards[:5]), piles_of(cards[5:])))


def prove_bonuses(owner):
    """`_bonuses` on every pile that it can meet. Returns the number of piles."""
    field = {BonusGoesTo.DRAWER: "flipped", BonusGoesTo.HOLDER: "hands"}[owner]
    state = Only(config=Only(bonus_goes_to=owner))

    def run():
        tried = 0
        for pile in parts_of_the_deck():
            setattr(state, field, OneItem(SEAT, pile))
            expected = [card for card in BONUS_CARDS if card in pile]
            if _scoring._bonuses(state, SEAT) != expected:
                prove({BONUSES_FOUND: False}, pile)
            tried += 1
        return tried

    return sum(explore(run))
