"""Every state that the invariant allows, every action, and real states in the same terms."""

from itertools import product

import attrs

from rulebook import ukai
from rulebook.ukai import _state as phases
from rulebook.ukai._components import GOAL, WIDTH, Back, Card
from tests.proofs.explorer import assume, choice, prove
from tests.proofs.proxy import built_from
from tests.proofs.terms import Integer, every, function, if_else, integer, some, truth
from tests.proofs.ukai.invariant import CARRIED, invariant, river_lengths, space_due
from tests.proofs.ukai.proxies import (
    CODE,
    FACE,
    NUMBER,
    AnyGlimpse,
    AnySpace,
    Boats,
    Losses,
    Options,
    Pile,
    River,
    number,
    place,
    space_at,
)

SORTED = "every pile is a sorted tuple"

EVERY_ROW = [ukai.Dealt(backs) for backs in product(Back, repeat=WIDTH)]
CARD_ACTIONS = [kind(card) for kind in (ukai.Revealed, ukai.Stolen, ukai.Discard) for card in Card]


def positions(players, kind):
    """Pairs of a state in this phase, and what the invariant says about its unknowns.

    Some pairs are contradictory, such as a glimpse during the deal. They have no path.
    """
    seats = range(players)
    options = Options(players, integer("first_seat"), truth("closed"), truth("peek_costs_turn"))
    any_glimpse = AnyGlimpse(AnySpace(integer("glimpse.space")), integer("glimpse.card"))
    for phase, active, carrying, length, glimpse, resting in product(
        _phases(kind, players),
        seats,
        CARRIED[kind],
        river_lengths(kind),
        [None, any_glimpse],
        [None, integer("resting")],
    ):
        state = ukai.State(
            config=options,
            phase=phase,
            active=active,
            torches=integer("torches"),
            river=_any_river(length),
            boats=Boats(tuple(integer(f"boat{seat}") for seat in seats)),
            carrying=carrying,
            resting=resting,
            flipped=tuple(_any_pile(f"flipped{seat}") for seat in seats),
            hands=tuple(_any_pile(f"hand{seat}") for seat in seats),
            losses=Losses(_any_pile("discards")),
            glimpse=glimpse,
            unseen=_any_pile("unseen"),
        )
        places = place(space_due(state)), place(any_glimpse.space.number)
        yield state, every(state.river.totals_include(*places), *invariant(state).values())


def _phases(kind, players):
    if kind is phases.Stealing:
        return [kind(victim) for victim in range(players)]
    return [kind(AnySpace(integer("peeking"))) if kind is phases.Peeking else kind()]


def _any_pile(name):
    return Pile({card: integer(f"{name}.{card}") for card in Card})


def _any_river(length):
    any_number = function("river", arguments=1, returns=Integer)

    def at(place):
        code = any_number(place)
        return if_else(some(*(code == CODE[back] for back in Back)), code, CODE[None])

    return River(length, at, {back: integer(f"river.{back.name}") for back in Back})


def any_action(state):
    """Any action that can be built, legal or not."""
    players = state.config.players
    kind = choice("kind", [ukai.Sail, ukai.Peek, ukai.Rob, "the rest"])
    if kind in {ukai.Sail, ukai.Peek}:
        target = integer("target")
        assume(every(target >= 0, target <= NUMBER[GOAL]))
        return aimed_at(kind, state, target)
    if kind is ukai.Rob:
        nobody = integer("nobody")
        assume(nobody >= players)
        return built_from(kind, seat=choice("victim", [*range(players), nobody]))
    return choice("action", [ukai.Decline(), *CARD_ACTIONS, *EVERY_ROW])


def aimed_at(kind, state, target):
    """A `Sail` or a `Peek` to the space with this number.

    `_sail` compares its space with the glimpse's by `is`, so equal spaces have to be one object.
    """
    is_glimpsed = state.glimpse is not None and number(state.glimpse.space) == target
    return built_from(kind, space=state.glimpse.space if is_glimpsed else space_at(target))


def as_proxies(state):
    """A real state, with each part replaced by a proxy that holds its value."""
    config, phase, glimpse = state.config, state.phase, state.glimpse
    if type(phase) is phases.Peeking:
        phase = phases.Peeking(AnySpace(NUMBER[phase.space]))
    if glimpse is not None:
        glimpse = AnyGlimpse(AnySpace(NUMBER[glimpse.space]), FACE[glimpse.card])
    discards = sorted(loss.card for loss in state.losses if loss.robber is None)
    closed = config.emptied_spaces == "closed"
    return attrs.evolve(
        state,
        config=Options(config.players, config.first_seat, closed, config.peek_costs_turn),
        phase=phase,
        river=_river_of(state.river),
        boats=Boats(tuple(map(number, state.boats))),
        flipped=tuple(map(_pile_of, state.flipped)),
        hands=tuple(map(_pile_of, state.hands)),
        losses=Losses(_pile_of(tuple(discards))),
        glimpse=glimpse,
        unseen=_pile_of(state.unseen),
    )


def _pile_of(cards):
    # The real `without_card` removes the wrong card from a pile that is out of order.
    prove({SORTED: cards == tuple(sorted(cards)) and all(type(card) is Card for card in cards)})
    return Pile({card: cards.count(card) for card in Card})


def _river_of(backs):
    def at(place):
        return sum(if_else(place == index, CODE[back], 0) for index, back in enumerate(backs))

    return River(len(backs), at, {back: backs.count(back) for back in Back})
