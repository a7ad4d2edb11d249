"""The conditions that every state must meet. A state is checked when it is read from JSON."""

from collections import Counter
from itertools import chain
from typing import assert_never

import attrs

from rulebook._core.inputs import require
from rulebook.ukai import _state as phases
from rulebook.ukai._chance import undealt
from rulebook.ukai._components import BACK, DECK, GOAL, PLACE, RIVER, WIDTH, Card
from rulebook.ukai._ledger import pasts, validate_ledger
from rulebook.ukai._reach import can_sail, has_card, peekable, victims
from rulebook.ukai._reducer import ASKING, phase_that_asks, start
from rulebook.ukai._rounds import torches_danced_out
from rulebook.ukai._state import State


def validate(state: State) -> None:
    if type(state.phase) is phases.Dealing:
        _deal(state)
        return
    players = state.config.players
    per_seat = len(state.boats) == len(state.hands) == len(state.flipped) == players
    require(per_seat, "there is a fisherman and a hand per seat")
    require(state.active in range(players), "the active seat is a seat of this game")
    require(len(state.river) == len(RIVER), "the river has 30 spaces")
    _cards(state)
    _boats(state)
    _peek(state)
    _torches(state)
    _phase(state)


def _deal(state: State) -> None:
    river = state.river
    require(len(river) in range(0, len(RIVER), WIDTH), "the river is dealt a row at a time")
    require(None not in river and min(undealt(river)) >= 0, "the backs dealt are the deck's")
    untouched = attrs.evolve(start(state.config), river=river)
    require(state == untouched, "nothing else happens during the deal")


def _cards(state: State) -> None:
    in_river = (*state.unseen, state.glimpse.card) if state.glimpse else state.unseen
    discards = [loss.card for loss in state.losses if loss.robber is None]
    everywhere = Counter(chain(in_river, state.carrying, discards, *state.hands))
    wrong = [card for card in Card if everywhere[card] != DECK.count(card)]
    require(not wrong, f"the cards make up the deck, but the count of {', '.join(wrong)} is off")
    backs = Counter(back for back in state.river if back)
    require(backs == Counter(BACK[card] for card in in_river), "the backs fit the river's cards")
    piles = (state.unseen, *state.flipped, *(loss.flipped for loss in state.losses))
    require(all(list(pile) == sorted(pile) for pile in piles), "every pile is sorted")
    validate_ledger(state.flipped, state.losses)
    hands = [past.hands for past, _ in pasts(state.flipped, state.losses)]
    require(hands == [state.hands], "the hands follow from the flips and the losses")


def _boats(state: State) -> None:
    afloat = [space for space in state.boats if space is not GOAL]
    require(len(set(afloat)) == len(afloat), "no two fishermen share a space")
    for seat, (space, home) in enumerate(zip(state.boats, start(state.config).boats, strict=True)):
        unmoved = space is home and not state.flipped[seat]
        require(space.row or unmoved, "a fisherman on the bank has not moved")
        flip_due = seat == state.active and type(state.phase) is phases.Flipping
        require(has_card(state, space) == flip_due, "a fisherman is on a card just until its flip")


def _peek(state: State) -> None:
    peekers = [seat for seat, cards in enumerate(state.flipped) if Card.EYES in cards]
    if state.resting is not None:
        owes = state.config.peek_costs_turn and state.resting in peekers
        require(owes, "only a peek under peek_costs_turn costs a turn")
        skipped = state.resting != state.active or type(state.phase) is phases.Over
        require(skipped, "a resting seat is skipped")
    if glimpse := state.glimpse:
        require(glimpse.seat in peekers, "only the seat that flipped eyes has peeked")
        lies = glimpse.space in PLACE and state.river[PLACE[glimpse.space]] is BACK[glimpse.card]
        require(lies and glimpse.space not in state.boats, "a peeked card is in the river")


def _torches(state: State) -> None:
    most = state.config.torches - torches_danced_out(state)
    require(0 <= state.torches <= most, "torches never rise or go below 0")
    ended = not state.torches or set(state.boats) == {GOAL}
    require(
        ended == (type(state.phase) is phases.Over),
        "the game ends in the dark, or with all arrived",
    )


def _phase(state: State) -> None:
    match phase := state.phase:
        case phases.Dealing() | phases.Sailing() | phases.Over():
            require(not state.carrying, "no card is carried out between turns")
            require(
                phase != phases.Sailing() or can_sail(state), "a seat that cannot sail is skipped"
            )
        case phases.Flipping():
            _carries(state)
        case phases.Stealing(victim):
            require(victim in victims(state), "the victim is another seat with a card")
            _carries(state, Card.PECKISH)
        case phases.Peeking(space):
            require(space in peekable(state), "the card peeked at is within reach")
            _carries(state, Card.EYES)
        case phases.Robbing() | phases.Discarding() | phases.Eyeing() | phases.SailingOn():
            asking = [card for card in ASKING if phase_that_asks(state, card) == phase]
            require(asking, "an effect asks only if it has a target")
            _carries(state, *asking)
        case _:
            assert_never(phase)


def _carries(state: State, *effect: Card) -> None:
    require(state.boats[state.active] in PLACE, "cards are flipped on the river")
    fits = state.carrying in {effect, (Card.HIGH_SPIRITS, *effect)}
    require(fits, "the cards being carried out fit the phase")
