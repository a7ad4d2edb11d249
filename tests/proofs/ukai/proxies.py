"""The parts of a state, made of unknowns. Each has only the operations that the reducer uses.

Z3 knows only numbers, so spaces, cards and backs are numbered here.
"""

from contextlib import contextmanager

import pytest

from rulebook._core import values
from rulebook.ukai import _chance, _legality, _reach, _reducer, _rounds
from rulebook.ukai._components import GOAL, RIVER, WIDTH, Back, Card, Space
from rulebook.ukai._config import EmptiedSpaces
from tests.proofs.explorer import prove
from tests.proofs.proxy import Proxy, unworded_refusal, with_fields
from tests.proofs.terms import Truth, every, function, if_else, integer, one_if, text_of, truth

NUMBER = {space: number for number, space in enumerate(Space)}  # a0 is 0, a1 is 5, the goal is 35
FACE = {card: number for number, card in enumerate(Card)}
CODE = {None: 0, Back.MARKED: 1, Back.PLAIN: 2}


# Cards


@with_fields
class Pile(Proxy):
    """A sorted tuple of cards, as the count of each card."""

    counts: dict

    def __contains__(self, card):
        return bool(self.counts[card] > 0)

    def __bool__(self):
        return bool(self.size > 0)

    @property
    def size(self):
        return sum(self.counts.values())


def with_card(pile, card):
    return Pile(pile.counts | {card: pile.counts[card] + 1})


def without_card(pile, card):
    prove({"a card is taken only from a pile that has it": pile.counts[card] > 0})
    return Pile(pile.counts | {card: pile.counts[card] - 1})


@with_fields
class Losses(Proxy):
    """The thefts and discards, which can only be added to. It remembers the discarded cards."""

    discards: Pile

    def __add__(self, losses):
        (loss,) = losses
        is_discard = loss.robber is None
        return Losses(with_card(self.discards, loss.card) if is_discard else self.discards)


# Spaces


@with_fields
class AnySpace(Proxy):
    """Any space but the goal. The reducer tests for the goal with `is`, so that is always real."""

    number: object

    @property
    def row(self):
        return row(self.number)


def number(space):
    return space.number if type(space) is AnySpace else NUMBER[space]


def row(number):
    return sum(one_if(number >= first) for first in range(WIDTH, len(Space), WIDTH))


def place(number):
    """The index in the river of the space with this number."""
    return number - WIDTH


def on_river(number):
    return every(place(number) >= 0, place(number) < len(RIVER))


def space_at(number):
    return GOAL if number == NUMBER[GOAL] else AnySpace(number)


class Places(Proxy):
    """The table `PLACE`."""

    def __contains__(self, space):
        return bool(on_river(number(space)))

    def __getitem__(self, space):
        prove({"only a space of the river has a place": on_river(number(space))})
        return place(number(space))


class NeighbourTable(Proxy):
    """The table `NEIGHBOURS`."""

    def __getitem__(self, origin):
        return Neighbours(number(origin))


@with_fields
class Neighbours(Proxy):
    """More than the real ones: any space off the bank and not behind may or may not be near."""

    origin: object

    def __contains__(self, space):
        is_near = function("is_near", arguments=2, returns=Truth)
        to = number(space)
        return bool(every(is_near(self.origin, to), row(to) > 0, row(to) >= row(self.origin)))


@with_fields
class Boats(Proxy):
    """A tuple of spaces, as their numbers."""

    numbers: tuple

    def __len__(self):
        return len(self.numbers)

    def __getitem__(self, seat):
        if type(seat) is not int:
            self.refuse("a slice")
        return space_at(self.numbers[seat])

    def __contains__(self, space):
        return bool(self.count(space) > 0)

    def count(self, space):
        return sum(one_if(each == number(space)) for each in self.numbers)

    def index(self, space):
        return self.numbers.index(number(space))

    def put(self, seat, space):
        return Boats(values.put(self.numbers, seat, number(space)))


@with_fields
class River(Proxy):
    """A tuple of backs. `at(place)` gives the `CODE` of one.

    `totals` has the number of each back. It is stored, because Z3 is slow at a sum of 30 terms.
    """

    length: int
    at: object
    totals: dict

    def __len__(self):
        return self.length

    def __getitem__(self, place):
        code = self._dealt_code(place)
        return next(back for back in CODE if code == CODE[back])

    def __add__(self, backs):
        river = self
        for back in backs:
            river = river._changed(river.length + 1, river.length, CODE[None], CODE[back])
        return river

    def count(self, back):
        if back is None:
            self.refuse("the number of gaps")
        return self.totals[back]

    def put(self, place, back):
        return self._changed(self.length, place, self._dealt_code(place), CODE[back])

    def _dealt_code(self, place):
        prove({"a place has been dealt": every(place >= 0, place < self.length)})
        return self.at(place)

    def _changed(self, length, place, old, new):
        totals = {
            back: total - one_if(old == CODE[back]) + one_if(new == CODE[back])
            for back, total in self.totals.items()
        }
        return River(length, lambda asked: if_else(asked == place, new, self.at(asked)), totals)

    def totals_include(self, first, second):
        """True of any real river: its totals count whatever lies on these two places."""

        def shows(place, back):
            return every(place >= 0, place < self.length, self.at(place) == CODE[back])

        def copies(back):
            return one_if(shows(first, back)) + one_if(every(shows(second, back), first != second))

        return every(*(total >= copies(back) for back, total in self.totals.items()))


# The rest of a state


@with_fields
class AnyGlimpse(Proxy):
    """A `Glimpse`. The path splits over its card only if the reducer looks at that."""

    space: AnySpace
    face: object

    @property
    def card(self):
        return next(card for card in Card if self.face == FACE[card])


@with_fields
class Options(Proxy):
    """A `Config`, with only the options that the reducer needs."""

    players: int
    first_seat: object
    closed: object
    costly_peek: object

    @property
    def emptied_spaces(self):
        return EmptiedSpaces.CLOSED if self.closed else EmptiedSpaces.OPEN

    @property
    def peek_costs_turn(self):
        return bool(self.costly_peek)


# Functions of the library. `legality` proves that the real ones read no more than these do.


def _free_answer(question, draft):
    """True or false, but the same whenever the seat, the boats and the river are the same."""
    river = draft.river.at(integer("any_place"))
    position = " ".join(map(text_of, (draft.active, *draft.boats.numbers, river)))
    return truth(f"|{question} {position}|")  # bars quote a name that has spaces in it


def can_sail(draft):
    return _free_answer("can_sail", draft)


@with_fields
class Peekable(Proxy):
    """The list that `peekable` returns."""

    draft: object

    def __bool__(self):
        return bool(_free_answer("can_peek", self.draft))

    def __contains__(self, space):
        return bool(_free_answer(f"can_peek_at {text_of(number(space))}", self.draft))


def put(items, index, item):
    return values.put(items, index, item) if type(items) is tuple else items.put(index, item)


@contextmanager
def standing_in():
    """Replace the tables and functions of the library that cannot work on proxies."""
    with pytest.MonkeyPatch.context() as patch:
        for name, proxy, modules in [
            ("with_card", with_card, [_reducer]),
            ("without_card", without_card, [_reducer]),
            ("put", put, [_reducer]),
            ("PLACE", Places(), [_reducer, _reach, _chance]),
            ("NEIGHBOURS", NeighbourTable(), [_legality]),
            ("can_sail", can_sail, [_reducer, _rounds]),
            ("peekable", Peekable, [_reducer, _legality]),
            ("refuse", unworded_refusal, [_legality]),
        ]:
            for module in modules:
                patch.setattr(module, name, proxy)
        yield patch
