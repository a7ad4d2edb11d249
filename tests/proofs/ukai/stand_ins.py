"""The parts of a state, made of unknowns. Each has only the operations that the reducer uses."""

from contextlib import contextmanager

import attrs
import pytest

from rulebook._kernel import values
from rulebook.ukai import _chance, _legality, _reach, _reducer, _rounds
from rulebook.ukai._components import GOAL, RIVER, WIDTH, Back, Card, Space
from rulebook.ukai._config import EmptiedSpaces
from tests.proofs.ukai.symbolic import every, one_if, pick, prove, text, unknown

NUMBER = {space: number for number, space in enumerate(Space)}
FACE = {card: number for number, card in enumerate(Card)}
CODE = {None: 0, Back.MARKED: 1, Back.PLAIN: 2}


class StandIn:
    """It refuses what Python would otherwise answer by default, and perhaps wrongly."""

    def _refuse(self, *_):
        raise NotImplementedError(f"{type(self).__name__} does not model this")

    __eq__ = __bool__ = __iter__ = __hash__ = _refuse


model = attrs.frozen(eq=False)


@model
class Pile(StandIn):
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


@model
class Losses(StandIn):
    discards: Pile

    def __add__(self, losses):
        (loss,) = losses
        return Losses(with_card(self.discards, loss.card)) if loss.robber is None else self


@model
class Spot(StandIn):
    """Any space but the goal, which the reducer tells by identity and so is always the real one."""

    number: object

    @property
    def row(self):
        return row(self.number)


def number(space):
    return space.number if type(space) is Spot else NUMBER[space]


def row(number):
    return sum(one_if(number >= first) for first in range(WIDTH, len(Space), WIDTH))


def place(number):
    return number - WIDTH


def on_river(number):
    return every(place(number) >= 0, place(number) < len(RIVER))


def space_at(number):
    return GOAL if number == NUMBER[GOAL] else Spot(number)


class Places(StandIn):
    def __contains__(self, space):
        return bool(on_river(number(space)))

    def __getitem__(self, space):
        prove({"only a space of the river has a place": on_river(number(space))})
        return place(number(space))


@model
class Neighbours(StandIn):
    """More than the real table: any space off the bank and not behind may or may not be near."""

    origin: object = None

    def __getitem__(self, origin):
        return Neighbours(number(origin))

    def __contains__(self, space):
        to = number(space)
        near = unknown(f"|near {text(self.origin)} {text(to)}|", "Bool")
        return bool(every(near, row(to) > 0, row(to) >= row(self.origin)))


@model
class Boats(StandIn):
    numbers: tuple

    def __len__(self):
        return len(self.numbers)

    def __getitem__(self, seat):
        return space_at(self.numbers[seat])

    def __contains__(self, space):
        return bool(self.count(space) > 0)

    def count(self, space):
        return sum(one_if(each == number(space)) for each in self.numbers)

    def index(self, space):
        return self.numbers.index(number(space))

    def put(self, seat, space):
        return Boats(values.put(self.numbers, seat, number(space)))


@model
class River(StandIn):
    """`at` gives the `CODE` on a place. The totals are kept apart: sums of 30 terms are slow."""

    length: int
    at: object
    totals: dict

    def __len__(self):
        return self.length

    def _code(self, place):
        prove({"a place has been dealt": every(place >= 0, place < self.length)})
        return self.at(place)

    def __getitem__(self, place):
        code = self._code(place)
        return next(back for back in CODE if code == CODE[back])

    def count(self, back):
        return self.totals[back]

    def _with(self, length, place, old, new):
        totals = {
            b: n - one_if(old == CODE[b]) + one_if(new == CODE[b]) for b, n in self.totals.items()
        }
        return River(length, lambda asked: pick(asked == place, new, self.at(asked)), totals)

    def put(self, place, back):
        return self._with(self.length, place, self._code(place), CODE[back])

    def __add__(self, backs):
        river = self
        for back in backs:
            code = CODE[back] if type(back) is Back else back
            river = river._with(river.length + 1, river.length, CODE[None], code)
        return river

    def counts_in(self, first, second):
        """True of any real river: its totals include whatever lies on any two places."""

        def shows(place, back):
            return every(place >= 0, place < self.length, self.at(place) == CODE[back])

        return every(
            *(
                total >= one_if(shows(first, b)) + one_if(every(shows(second, b), first != second))
                for b, total in self.totals.items()
            )
        )


@model
class Seen:
    """A `Glimpse`, whose card is settled only on the paths that look at it."""

    space: Spot
    face: object

    @property
    def card(self):
        return next(card for card in Card if self.face == FACE[card])


@model
class Options:
    """A `Config`. It lacks the other options, so no proof can depend on them unnoticed."""

    players: int
    first_seat: object
    closed: object
    costly: object

    @property
    def emptied_spaces(self):
        return EmptiedSpaces.CLOSED if self.closed else EmptiedSpaces.OPEN

    @property
    def peek_costs_turn(self):
        return bool(self.costly)


def _answer(question, draft):
    """Free to go either way, but the same for the same seat, boats and river."""
    river = draft.river.at(unknown("anywhere"))
    asked = " ".join(map(text, (draft.active, *draft.boats.numbers, river)))
    return unknown(f"|{question} {asked}|", "Bool")


def can_sail(draft):
    return _answer("can_sail", draft)


@model
class Peekable(StandIn):
    draft: object

    def __bool__(self):
        return bool(_answer("can_peek", self.draft))

    def __contains__(self, space):
        return bool(_answer(f"can_peek_at {text(number(space))}", self.draft))


def put(items, index, item):
    return values.put(items, index, item) if type(items) is tuple else items.put(index, item)


@contextmanager
def standing_in():
    """All that is replaced in the reducer, apart from the cuts of `induction`."""
    with pytest.MonkeyPatch.context() as patch:
        for name, stand_in, modules in [
            ("with_card", with_card, [_reducer]),
            ("without_card", without_card, [_reducer]),
            ("put", put, [_reducer]),
            ("PLACE", Places(), [_reducer, _reach, _chance]),
            ("NEIGHBOURS", Neighbours(), [_legality]),
            ("can_sail", can_sail, [_reducer, _rounds]),
            ("peekable", Peekable, [_reducer, _legality]),
        ]:
            for module in modules:
                patch.setattr(module, name, stand_in)
        yield patch
