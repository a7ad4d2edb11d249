"""Every state that the invariant allows, every action, and real states in the same terms."""

from itertools import product

import attrs

from rulebook import ukai
from rulebook.ukai import _state as phases
from rulebook.ukai._components import GOAL, WIDTH, Back, Card
from tests.proofs.ukai.invariant import CARRIED, invariant, lengths, space_due
from tests.proofs.ukai.stand_ins import (
    CODE,
    FACE,
    NUMBER,
    Boats,
    Losses,
    Options,
    Pile,
    River,
    Seen,
    Spot,
    number,
    place,
    space_at,
)
from tests.proofs.ukai.symbolic import call, every, pick, some, unknown


def _pile(name):
    return Pile({card: unknown(f"{name}.{card}") for card in Card})


def _river(length):
    unknown("river", takes="Int")

    def at(place):
        code = call("river", place)
        return pick(some(*(code == CODE[back] for back in Back)), code, CODE[None])

    return River(length, at, {back: unknown(f"river.{back.name}") for back in Back})


def _phases(kind, players):
    if kind is phases.Stealing:
        return [kind(victim) for victim in range(players)]
    return [kind(Spot(unknown("peeking"))) if kind is phases.Peeking else kind()]


def positions(players, kind):
    """Pairs of a state and what is given about its unknowns. Some are contradictory."""
    seats = range(players)
    flags = unknown("closed", "Bool"), unknown("peek_costs_turn", "Bool")
    glimpses = None, Seen(Spot(unknown("glimpse.space")), unknown("glimpse.card"))
    for phase, active, carrying, length, glimpse, resting in product(
        _phases(kind, players),
        seats,
        CARRIED[kind],
        lengths(kind),
        glimpses,
        [None, unknown("resting")],
    ):
        state = ukai.State(
            config=Options(players, unknown("first_seat"), *flags),
            phase=phase,
            active=active,
            torches=unknown("torches"),
            river=_river(length),
            boats=Boats(tuple(unknown(f"boat{seat}") for seat in seats)),
            carrying=carrying,
            resting=resting,
            flipped=tuple(_pile(f"flipped{seat}") for seat in seats),
            hands=tuple(_pile(f"hand{seat}") for seat in seats),
            losses=Losses(_pile("discards")),
            glimpse=glimpse,
            unseen=_pile("unseen"),
        )
        counted = state.river.counts_in(place(space_due(state)), place(unknown("glimpse.space")))
        yield state, every(counted, *invariant(state).values())


def unchecked(cls, value):
    """An action that holds unknowns, which its converter would refuse."""
    action = object.__new__(cls)
    object.__setattr__(action, attrs.fields(cls)[0].name, value)
    return action


def aim(cls, state, target):
    """Equal spaces must be one object, because `_sail` asks if the glimpse's `is` the target."""
    known = state.glimpse is not None and number(state.glimpse.space) == target
    return unchecked(cls, state.glimpse.space if known else space_at(target))


def actions(state):
    """Makers of every action that can be built, legal or not. Call them on a path."""
    target, beyond = unknown("target"), unknown("beyond")
    anywhere = pick(every(target >= 0, target < NUMBER[GOAL]), target, NUMBER[GOAL])
    players = state.config.players
    backs = (unknown(f"marked{column}", "Bool") for column in range(WIDTH))
    plain = [
        ukai.Decline(),
        *(cls(card) for cls in (ukai.Revealed, ukai.Stolen, ukai.Discard) for card in Card),
        *map(ukai.Rob, range(players)),
        unchecked(ukai.Rob, pick(beyond > players, beyond, players)),
        unchecked(ukai.Dealt, tuple(pick(b, CODE[Back.MARKED], CODE[Back.PLAIN]) for b in backs)),
    ]
    return [
        *(lambda action=action: action for action in plain),
        *(lambda cls=cls: aim(cls, state, anywhere) for cls in (ukai.Sail, ukai.Peek)),
    ]


def pile_of(cards):
    return Pile({card: cards.count(card) for card in Card})


def river_of(backs):
    def at(place):
        return sum(pick(place == n, CODE[back], 0) for n, back in enumerate(backs))

    return River(len(backs), at, {back: backs.count(back) for back in Back})


def lift(state):
    """A real state as stand-ins that hold its values."""
    config, phase, glimpse = state.config, state.phase, state.glimpse
    closed = config.emptied_spaces == "closed"
    return attrs.evolve(
        state,
        config=Options(config.players, config.first_seat, closed, config.peek_costs_turn),
        phase=phases.Peeking(Spot(NUMBER[phase.space])) if type(phase) is phases.Peeking else phase,
        river=river_of(state.river),
        boats=Boats(tuple(map(number, state.boats))),
        flipped=tuple(map(pile_of, state.flipped)),
        hands=tuple(map(pile_of, state.hands)),
        losses=Losses(pile_of([loss.card for loss in state.losses if loss.robber is None])),
        glimpse=glimpse and Seen(Spot(NUMBER[glimpse.space]), FACE[glimpse.card]),
        unseen=pile_of(state.unseen),
    )
