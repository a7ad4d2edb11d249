"""What a seat is shown does not depend on the cards that are hidden from it.

Each hidden card or pile is replaced by an object that fails the proof if it is read. If the code
runs without reading one, and returns none of them, then it returns the same whatever they are.

`card is Card.EYES` would read a card unnoticed. So the code never gets hold of a hidden card: a
hidden hand cannot be iterated, and asking a loss or a glimpse for its hidden card already fails.

This file covers `view` and `event_for`. `legality` covers `legal_moves` and `check`.
"""

from functools import cached_property
from typing import get_args
from unittest.mock import patch

import attrs

from rulebook import ukai
from rulebook.ukai import _state as phases
from rulebook.ukai import _view
from rulebook.ukai._components import MOST_LOSSES, RIVER, Card
from tests.proofs.explorer import assume, choice, explore, prove
from tests.proofs.proxy import Only, Proxy
from tests.proofs.terms import every, integer
from tests.proofs.ukai.invariant import CARRIED

NOT_READ = "no hidden card is read"
NOT_RETURNED = "nothing hidden is inside what is returned"
SHOWN = "a seat is shown the cards that it may know"
EVENT_IS_RIGHT = "an event loses its card just for the seats that may not know it"


class Hidden(Proxy):
    """Something that the viewer may not know."""

    def refuse(self, operation):
        prove({NOT_READ: False}, f"{operation} was used on a {type(self).__name__}")


class OpenHand(Proxy):
    """A hand that the viewer may see, of any size."""

    def __init__(self, seat):
        self.size = integer(f"hand_size{seat}")
        assume(self.size >= 0)

    def __bool__(self):
        return bool(self.size > 0)


class HiddenHand(Hidden, OpenHand):
    """A hand of which only the size is public."""


class WithHiddenCard(Hidden, Only):
    """A `Loss` or a `Glimpse`, of which only the given attributes are public."""

    def __bool__(self):
        return True


def prove_nothing_hidden_in(*values):
    """Look through tuples and attrs classes. Any other container is an error."""
    for value in values:
        kind = type(value)
        if value is None or issubclass(kind, int | str):
            continue
        if issubclass(kind, Hidden):
            prove({NOT_RETURNED: False}, f"it holds a {kind.__name__}")
        elif kind is tuple:
            prove_nothing_hidden_in(*value)
        elif not issubclass(kind, Proxy):
            prove_nothing_hidden_in(*(getattr(value, field.name) for field in attrs.fields(kind)))


# Views


class AnyRulings(Only):
    """A ruling is chosen when it is first read, so a path that ignores it covers every value."""

    @cached_property
    def emptied_spaces(self):
        return choice("emptied_spaces", list(ukai.EmptiedSpaces))

    @cached_property
    def peek_costs_turn(self):
        return choice("peek_costs_turn", [False, True])

    @cached_property
    def bonus_goes_to(self):
        return choice("bonus_goes_to", list(ukai.BonusGoesTo))


def prove_view(players, viewer):
    """`view`, for this viewer of every shape of position. Returns the number of shapes.

    Three functions that `view` calls are replaced. `len` must return a real int, so it could not
    give an unknown size. `score` reads no hand but the seat's own, as `scoring` proves. And
    `_seen_loss` has a proof of its own, because there are millions of sequences of losses.
    """
    seats = range(players)

    def run():
        state = _position_seen_by(viewer, players)
        seen = ukai.view(state, viewer)
        prove_nothing_hidden_in(seen)

        open_seats = [seat for seat in seats if type(state.hands[seat]) is OpenHand]
        shown = [seen.hands[seat] is state.hands[seat] for seat in open_seats]
        if type(state.glimpse) is phases.Glimpse:
            shown.append(seen.glimpse.card is state.glimpse.card)
        prove({SHOWN: all(shown)})

    def size(items):
        return items.size if issubclass(type(items), OpenHand) else len(items)

    def score(state, seat):
        return Hidden() if type(state.hands[seat]) is HiddenHand else integer(f"score{seat}")

    def seen_loss(_loss, seat):
        return Proxy() if seat is viewer else Hidden()

    with (
        patch.object(_view, "len", size, create=True),
        patch.object(_view, "score", score),
        patch.object(_view, "_seen_loss", seen_loss),
    ):
        return len(explore(run))


def _position_seen_by(viewer, players):
    """Any position. The public parts that `view` only copies are proxies too."""
    seats = range(players)
    kind = choice("phase", get_args(phases.Phase))
    if kind is phases.Stealing:
        phase = kind(_any_seat("victim", players))
    else:
        phase = kind(Proxy()) if kind is phases.Peeking else kind()

    glimpse = None
    peeker = choice("peeker", [None, *seats])
    if peeker is not None and peeker == viewer:
        glimpse = phases.Glimpse(seat=peeker, space=Proxy(), card=Proxy())
    elif peeker is not None:
        glimpse = WithHiddenCard(seat=peeker, space=Proxy())

    losses = choice("losses", range(MOST_LOSSES + 1))
    return ukai.State(
        config=AnyRulings(players=players),
        phase=phase,
        active=_any_seat("active", players),
        torches=integer("torches"),
        river=Proxy(),
        boats=Proxy(),
        carrying=choice("carrying", CARRIED[kind]),
        resting=choice("resting", [None, _any_seat("resting", players)]),
        flipped=Proxy(),
        hands=tuple(
            OpenHand(seat) if seat == viewer or kind is phases.Over else HiddenHand(seat)
            for seat in seats
        ),
        losses=tuple(Hidden() for _ in range(losses)),
        glimpse=glimpse,
        unseen=Hidden(),
    )


def _any_seat(name, players):
    seat = integer(name)
    assume(every(seat >= 0, seat < players))
    return seat


def prove_seen_loss():
    """`_seen_loss`, for every theft, discard and viewer. Returns the number of cases."""
    seats = range(4)

    def run():
        viewer, loser = choice("viewer", [None, *seats]), choice("loser", seats)
        robber = choice("robber", [None, *(seat for seat in seats if seat != loser)])
        public = {"seat": loser, "flipped": Proxy(), "robber": robber}
        is_discard = robber is None
        if is_discard or viewer in {loser, robber}:
            loss = phases.Loss(**public, card=choice("card", list(Card)))
            prove({SHOWN: _view._seen_loss(loss, viewer).card is loss.card})
        else:
            prove_nothing_hidden_in(_view._seen_loss(WithHiddenCard(**public), viewer))

    return len(explore(run))


# Events


def prove_secret_events():
    """`event_for` on every theft and peek that there is, with real cards. Returns their number."""
    seats = range(4)

    def run():
        viewer, seat = choice("viewer", [None, *seats]), choice("seat", seats)
        card = choice("card", list(Card))
        if choice("event", ["theft", "peek"]) == "theft":
            victim = choice("victim", [other for other in seats if other != seat])
            event, knowers = ukai.CardStolen(seat, victim, card), {seat, victim}
        else:
            event, knowers = ukai.CardPeeked(seat, choice("space", RIVER), card), {seat}
        expected = event if viewer in knowers else attrs.evolve(event, card=None)
        prove({EVENT_IS_RIGHT: ukai.event_for(event, viewer) == expected}, f"{event!r}, {viewer}")

    return len(explore(run))
