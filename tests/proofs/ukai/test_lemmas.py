"""Each stand-in does what the thing that it replaces does."""

from functools import partial
from itertools import combinations, product
from operator import contains
from types import SimpleNamespace

import attrs
import pytest

from rulebook import ukai
from rulebook.ukai import _legality, _reach
from rulebook.ukai import _state as phases
from rulebook.ukai._components import (
    DECK,
    GOAL,
    PLACE,
    RIVER,
    Back,
    Card,
    Space,
    with_card,
    without_card,
)
from rulebook.ukai._config import EmptiedSpaces
from tests.proofs.ukai.stand_ins import CODE, NUMBER, Neighbours, Places, River, Spot, StandIn
from tests.proofs.ukai.symbolic import every, explore, implies, one_if, pick, prove, unknown

pytestmark = pytest.mark.proof


class Ranked(StandIn):
    """A card of which nothing is known but how it sorts against the one added or taken."""

    def __init__(self, rank):
        self.rank = rank

    def __lt__(self, other):
        assert 0 in {self.rank, other.rank}
        return self.rank < other.rank


def test_a_sorted_pile_gains_or_loses_just_that_card_and_stays_sorted():
    assert list(DECK) == sorted(DECK)
    assert all((a < b) != (b < a) for a, b in combinations(Card, 2))
    card = Ranked(0)
    for below, copies, above in product(range(len(DECK) + 1), repeat=3):
        if below + copies + above <= len(DECK):
            low, high = [Ranked(-1) for _ in range(below)], [Ranked(1) for _ in range(above)]
            pile = (*low, *[card] * copies, *high)
            for change, left in [(with_card, copies + 1), (without_card, copies - 1)]:
                if left >= 0:
                    changed = change(pile, card)
                    assert type(changed) is tuple
                    assert list(map(id, changed)) == list(map(id, (*low, *[card] * left, *high)))


def test_numbers_give_the_real_rows_and_places():
    def run(space):
        spot = Spot(NUMBER[space])
        assert spot.row == space.row
        assert (spot in Places()) == (space in PLACE)
        assert space not in PLACE or Places()[spot] == PLACE[space]
        same = unknown("space") == NUMBER[space]
        prove({"so do unknown ones": implies(same, Spot(unknown("space")).row == space.row)})

    assert len(explore([partial(run, space) for space in Space])) == len(Space)


def test_the_real_table_of_neighbours_is_among_those_explored():
    for origin, to in product(Space, repeat=2):
        answers = explore([partial(contains, Neighbours()[origin], to)])
        assert (to in _reach.NEIGHBOURS[origin]) in answers


def _any_river(length):
    """Its totals are true sums, unlike those of the rivers in the induction."""
    cells = [unknown(f"cell{n}") for n in range(length)]

    def at(place):
        code = CODE[None]
        for n, cell in enumerate(cells):
            code = pick(place == n, cell, code)
        return code

    return River(length, at, {b: sum(one_if(cell == CODE[b]) for cell in cells) for b in Back})


@pytest.mark.parametrize("length", range(0, len(RIVER) + 1, 5))
def test_the_totals_of_a_river_stay_true(length):
    river = _any_river(length)

    def adds_up(river):
        cells = [river.at(n) for n in range(len(river))]
        sums = {back: sum(one_if(cell == CODE[back]) for cell in cells) for back in Back}
        prove({"the totals are sums": every(*(river.count(b) == sums[b] for b in Back))})

    def counted(first):
        places = range(-1, length + 1)  # one off each end stands for any place outside
        for second in places[first + 1 :]:
            both = every(river.counts_in(first, second), river.counts_in(second, first))
            prove({"the totals count any two places": both})

    runs = [
        *(partial(counted, first) for first in range(-1, length + 1)),
        *(lambda n=n: adds_up(river.put(n, None)) for n in range(length)),
        lambda: adds_up(river + tuple(unknown(f"back{n}") for n in range(5))),
    ]
    assert len(explore(runs)) == len(runs)


def test_can_enter_and_has_card_read_only_the_boats_the_river_and_one_option():
    """So the same position gives the same answer, and never an error."""
    for space, back, taken, emptied in product(Space, CODE, [False, True], EmptiedSpaces):
        draft = SimpleNamespace(
            config=SimpleNamespace(emptied_spaces=emptied),
            boats=(space,) * taken,
            river={PLACE[space]: back} if space in PLACE else {},
        )
        card = space in RIVER and back is not None
        assert _reach.has_card(draft, space) == card
        free = not taken and (card or emptied == "open")
        assert _reach.can_enter(draft, space) == (space is GOAL or free)


def sailing_on_offer():
    """Where `can_sail` is true, `legal_moves` has a step and `check` accepts it."""
    blank = attrs.evolve(
        ukai.start(ukai.Config()),
        **dict.fromkeys(attrs.fields_dict(ukai.State), StandIn()),
    )

    def can_enter(_table, space):
        return bool(unknown(f"enter.{space}", "Bool"))

    def run(origin):
        state = attrs.evolve(blank, phase=phases.Sailing(), active=0, boats=(origin,))
        can, moves = _reach.can_sail(state), ukai.legal_moves(state)
        accepted = all(ukai.check(state, move) is None for move in moves)
        prove({"a seat that can sail has a step": can == bool(moves) and accepted}, origin)
        # `peekable` is wholly free in the induction, and need only return.
        full = attrs.evolve(state, river=(Back.PLAIN,) * len(RIVER))
        assert _reach.peekable(full) == [move.space for move in moves if move.space is not GOAL]

    with pytest.MonkeyPatch.context() as patch:
        for module in (_reach, _legality):
            patch.setattr(module, "can_enter", can_enter)
        return len(explore([partial(run, origin) for origin in Space]))


def test_a_seat_that_can_sail_has_a_step():
    assert sailing_on_offer() == sum(2 ** len(near) for near in _reach.NEIGHBOURS.values())
