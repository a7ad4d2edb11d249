"""`legal_moves`, `check` and the naive model agree on which moves are legal.

Each proof builds a state with only the parts that the rules let a move depend on. Any other part
raises an error if it is read, so the result holds whatever that part is. For a step or a peek,
those parts are the ruling on emptied spaces and the *local arrangement*: for each space next to
the active boat, whether it has a boat, a gap, a marked card or a plain card.

No state here has a secret that can be read or returned, except the hand of a player who must
discard. So these are also the proofs that `legal_moves` and `check` give away no secret.
"""

from itertools import product
from random import Random
from unittest.mock import patch

from rulebook import ukai
from rulebook.ukai import _legality, _reach, _reducer
from rulebook.ukai import _state as phases
from rulebook.ukai._components import GOAL, RIVER, Back, Card, Space
from rulebook.ukai._config import EmptiedSpaces
from tests.proofs.explorer import assume, choice, explore, prove
from tests.proofs.proxy import OneItem, Only, Proxy, built_from
from tests.proofs.terms import integer
from tests.proofs.ukai.positions import CARD_ACTIONS, EVERY_ROW
from tests.proofs.ukai.secrecy import HiddenHand, prove_nothing_hidden_in
from tests.ukai.model import Model

LISTED = "`legal_moves` lists the model's moves, each once"
ACCEPTED = "`check` accepts the model's moves, and no others"
ASKS = "a card asks the player just when the model has something to ask"
CAN_SAIL = "`can_sail` is true just when the model has a step"
OUT_OF_PLACE = "an action of another phase is refused"

# Any seat of any game. It is good only for looking up that seat's own things.
SEAT = Proxy()

BOAT = "boat"
BACKS_OR_GAP = [Back.MARKED, Back.PLAIN, None]
CARD_WITH_BACK = {Back.MARKED: "ayu-4", Back.PLAIN: "ayu-1"}

SAILS = [ukai.Sail(space) for space in Space]
PEEKS = [ukai.Peek(space) for space in Space]
DISCARDS = [ukai.Discard(card) for card in Card]
DECLINE = ukai.Decline()


def _explore(run):
    """Explore with refusals left unworded, since a proxy cannot be formatted."""

    def refuse(code, **params):
        prove_nothing_hidden_in(*params.values())
        return code

    with patch.object(_legality, "refuse", refuse):
        return explore(run)


def _compare(state, expected, accepted, about):
    listed = ukai.legal_moves(state)
    prove_nothing_hidden_in(listed)
    claims = {
        LISTED: sorted(map(str, listed)) == sorted(expected),
        ACCEPTED: sorted(map(str, accepted)) == sorted(expected),
    }
    prove(claims, about)


def _accepted(state, moves):
    return [move for move in moves if ukai.check(state, move) is None]


def _moves_offered(model, card):
    """The model's moves once this card is flipped. There are none if it has no target."""
    question = next(model.effect(card), None)
    return question["moves"] if question else []


def _prove_asks(fields, card, phase, expected, about):
    """The card leads to its phase just when the model offers some moves."""
    asked = _reducer.phase_that_asks(Only(**fields), card)
    prove({ASKS: asked == (phase if expected else None)}, about)


# Sailing, the extra step and the peek


class NearbyBoats(Proxy):
    """The boats, of which only the active one and those next to it can be asked about."""

    def __init__(self, origin, arrangement):
        self.origin = origin
        self.arrangement = arrangement

    def __getitem__(self, seat):
        if seat is not SEAT:
            self.refuse("another seat's boat")
        return self.origin

    def __contains__(self, space):
        if space not in self.arrangement:
            self.refuse(f"a boat on {space}, which is not next to {self.origin}")
        return self.arrangement[space] == BOAT

    def index(self, space):
        assert space in self
        return Proxy()  # some other seat


class KnownBacks(Proxy):
    """The river, of which only some spaces can be read."""

    def __init__(self, backs):
        self.backs = backs

    def __getitem__(self, place):
        if type(place) is not int or RIVER[place] not in self.backs:
            self.refuse("a space that is further off, or under a boat")
        return self.backs[RIVER[place]]


def prove_steps_and_peeks(origin):
    """For a boat on this space, in every local arrangement. Returns the number of cases."""
    model = Model({"players": 2, "emptied_spaces": "open"}, Random(0))
    model.boats = [origin]
    nearby = [Space(space) for space in model.steps()]

    def run():
        emptied = choice("emptied_spaces", list(EmptiedSpaces))
        arrangement = {
            space: choice(space, [BOAT, None] if space is GOAL else [BOAT, *BACKS_OR_GAP])
            for space in nearby
        }
        about = f"from {origin}, with emptied spaces {emptied}, and nearby {arrangement}"
        backs = {space: back for space, back in arrangement.items() if back != BOAT}

        model.options["emptied_spaces"] = emptied
        model.boats = [origin, *(space for space in nearby if space not in backs)]
        model.river = {space: CARD_WITH_BACK[back] for space, back in backs.items() if back}

        fields = {
            "config": Only(emptied_spaces=emptied),
            "active": SEAT,
            "boats": NearbyBoats(origin, arrangement),
            "river": KnownBacks(backs),
        }
        # The reducer asks this between turns, so there is no phase.
        prove({CAN_SAIL: _reach.can_sail(Only(**fields)) == bool(model.steps())}, about)
        _prove_sailing(fields, model, about)
        _prove_extra_step(fields, model, about)
        _prove_peek(fields, model, about)

    return len(_explore(run))


def _prove_sailing(fields, model, about):
    state = built_from(ukai.State, **fields, phase=phases.Sailing())
    expected = [f"sail {space}" for space in model.steps()]
    _compare(state, expected, _accepted(state, SAILS), about)


def _prove_extra_step(fields, model, about):
    expected = _moves_offered(model, "high-spirits")
    _prove_asks(fields, Card.HIGH_SPIRITS, phases.SailingOn(), expected, about)
    if expected:
        state = built_from(ukai.State, **fields, phase=phases.SailingOn())
        _compare(state, expected, _accepted(state, [*SAILS, DECLINE]), about)


def _prove_peek(fields, model, about):
    expected = _moves_offered(model, "eyes")
    _prove_asks(fields, Card.EYES, phases.Eyeing(), expected, about)
    if not expected:
        return
    state = built_from(ukai.State, **fields, phase=phases.Eyeing())
    known = state.river.backs
    elsewhere = [peek for peek in PEEKS if peek.space not in known]
    here = [peek for peek in PEEKS if peek.space in known]
    _compare(state, expected, _accepted(state, [*here, DECLINE]), about)

    # To say why it refuses, `check` looks at the space that a peek names, however far off that is.
    for peek, back in product(elsewhere, BACKS_OR_GAP):
        state.river.backs = known | {peek.space: back}
        if ukai.check(state, peek) is None:
            prove({ACCEPTED: False}, f"{peek}, {about}")
    state.river.backs = known


# Robbing and discarding


def prove_robs(players):
    """For every active seat, and hands of any size. Returns the number of cases."""
    seats = range(players)

    def run():
        active = choice("active", seats)
        hands = tuple(HiddenHand(seat) for seat in seats)
        fields = {"config": Only(players=players), "active": active, "hands": hands}

        model = Model({"players": players}, Random(0))
        model.seat = active
        model.hands = [["ayu-1"] if hand else [] for hand in hands]
        expected = _moves_offered(model, "peckish")

        about = f"seat {active} robs, and the hands are like {model.hands}"
        _prove_asks(fields, Card.PECKISH, phases.Robbing(), expected, about)
        state = built_from(ukai.State, **fields, phase=phases.Robbing())
        _compare(state, expected, _accepted(state, map(ukai.Rob, seats)), about)
        prove({ACCEPTED: ukai.check(state, _rob_of_nobody(players)) is not None}, about)

    return len(_explore(run))


def _rob_of_nobody(players):
    nobody = integer("nobody")
    assume(nobody >= players)
    return built_from(ukai.Rob, seat=nobody)


def prove_discards():
    """For any seat, with each card missing, held once, or held as often as the deck allows.

    Returns the number of hands.
    """
    model = Model({}, Random(0))
    runs = [[(card,) * count for count in sorted({0, 1, card.copies})] for card in sorted(Card)]

    def run():
        hands = [sum(chosen, ()) for chosen in product(*runs)]
        for hand in hands:
            model.hands[model.seat] = list(hand)
            expected = _moves_offered(model, "black-bass")
            fields = {"active": SEAT, "hands": OneItem(SEAT, hand)}
            _prove_asks(fields, Card.BLACK_BASS, phases.Discarding(), expected, hand)
            state = built_from(ukai.State, **fields, phase=phases.Discarding())
            _compare(state, expected, _accepted(state, DISCARDS), hand)
        return len(hands)

    return sum(_explore(run))


# Actions that belong to another phase

ACTIONS_OF = {
    phases.Dealing: {ukai.Dealt},
    phases.Sailing: {ukai.Sail},
    phases.Flipping: {ukai.Revealed},
    phases.Robbing: {ukai.Rob},
    phases.Stealing: {ukai.Stolen},
    phases.Discarding: {ukai.Discard},
    phases.Eyeing: {ukai.Peek, ukai.Decline},
    phases.Peeking: {ukai.Revealed},
    phases.SailingOn: {ukai.Sail, ukai.Decline},
    phases.Over: set(),
}
MOVE_KINDS = {ukai.Sail, ukai.Rob, ukai.Discard, ukai.Peek, ukai.Decline}


def prove_other_actions_are_refused(kind):
    """In any position of this phase. Returns the number of actions tried."""
    any_rob = built_from(ukai.Rob, seat=Proxy())
    actions = [*SAILS, *PEEKS, DECLINE, any_rob, *CARD_ACTIONS, *EVERY_ROW]
    others = [action for action in actions if type(action) not in ACTIONS_OF[kind]]
    state = built_from(ukai.State, phase=built_from(kind), active=SEAT)

    def run():
        prove({OUT_OF_PLACE: ukai.check(state, choice("action", others)) is not None})
        if ACTIONS_OF[kind].isdisjoint(MOVE_KINDS):
            prove({LISTED: ukai.legal_moves(state) == ()})

    return len(_explore(run))
