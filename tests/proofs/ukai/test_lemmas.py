"""Each proxy of the induction does what the thing that it replaces does.

The proxies for `can_sail` and `peekable` are justified by `legality`.
"""

from functools import partial
from itertools import combinations, product
from operator import contains

import pytest

from rulebook.ukai import _reach
from rulebook.ukai._components import (
    DECK,
    PLACE,
    RIVER,
    WIDTH,
    Back,
    Card,
    Space,
    with_card,
    without_card,
)
from tests.proofs.explorer import assume, choice, explore, prove
from tests.proofs.proxy import Proxy
from tests.proofs.terms import every, if_else, integer, one_if
from tests.proofs.ukai.proxies import CODE, NUMBER, AnySpace, NeighbourTable, Places, River

pytestmark = pytest.mark.proof


class Ranked(Proxy):
    """A card of which nothing is known but how it sorts against the one added or taken, rank 0."""

    def __init__(self, rank):
        self.rank = rank

    def __lt__(self, other):
        if 0 not in {self.rank, other.rank}:
            self.refuse("the order of two other cards")
        return self.rank < other.rank


def test_a_sorted_pile_gains_or_loses_just_that_card_and_stays_sorted():
    assert all((a < b) != (b < a) for a, b in combinations(Card, 2))
    card = Ranked(0)
    for below, copies, above in product(range(len(DECK) + 1), repeat=3):
        if below + copies + above > len(DECK):
            continue
        low, high = [Ranked(-1) for _ in range(below)], [Ranked(1) for _ in range(above)]
        pile = (*low, *[card] * copies, *high)
        assert same_cards(with_card(pile, card), (*low, *[card] * (copies + 1), *high))
        if copies:
            assert same_cards(without_card(pile, card), (*low, *[card] * (copies - 1), *high))


def same_cards(pile, expected):
    return type(pile) is tuple and list(map(id, pile)) == list(map(id, expected))


def test_numbers_give_the_real_rows_and_places():
    def run():
        space = choice("space", list(Space))
        proxy = AnySpace(integer("number"))
        assume(proxy.number == NUMBER[space])
        claims = {
            "the row is the same": proxy.row == space.row,
            "it is on the river if the real one is": (proxy in Places()) == (space in PLACE),
            "the place is the same": space not in PLACE or Places()[proxy] == PLACE[space],
        }
        prove(claims, space)

    assert len(explore(run)) == len(Space)


def test_the_real_table_of_neighbours_is_among_those_explored():
    for origin, to in product(Space, repeat=2):
        answers = explore(partial(contains, NeighbourTable()[origin], to))
        assert (to in _reach.NEIGHBOURS[origin]) in answers


def river_with_true_totals(length):
    """Its totals are sums over its places, unlike those of the rivers in the induction."""
    codes = [integer(f"code{place}") for place in range(length)]

    def at(asked):
        found = CODE[None]
        for place, code in enumerate(codes):
            found = if_else(asked == place, code, found)
        return found

    return River(length, at, {back: count_of(back, codes) for back in Back})


def count_of(back, codes):
    return sum(one_if(code == CODE[back]) for code in codes)


def prove_totals_are_sums(river):
    codes = [river.at(place) for place in range(len(river))]
    sums = every(*(river.count(back) == count_of(back, codes) for back in Back))
    prove({"the totals are sums": sums})


def test_the_totals_stay_true_when_a_card_leaves_the_river():
    river = river_with_true_totals(len(RIVER))

    def run():
        prove_totals_are_sums(river.put(choice("place", range(len(RIVER))), None))

    assert len(explore(run)) == len(RIVER)


@pytest.mark.parametrize("length", range(0, len(RIVER), WIDTH))
def test_the_totals_stay_true_when_a_row_is_dealt(length):
    river, rows = river_with_true_totals(length), list(product(Back, repeat=WIDTH))

    def run():
        prove_totals_are_sums(river + choice("row", rows))

    assert len(explore(run)) == len(rows)


@pytest.mark.parametrize("length", range(0, len(RIVER) + 1, WIDTH))
def test_the_totals_include_any_two_places(length):
    river = river_with_true_totals(length)
    places = range(-1, length + 1)  # one off each end stands for any place outside

    def run():
        first, second = choice("first", places), choice("second", places)
        prove({"the totals count any two places": river.totals_include(first, second)})

    assert len(explore(run)) == len(places) ** 2
