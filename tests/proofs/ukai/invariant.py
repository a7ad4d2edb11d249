"""What is proved. The clauses lean on each other, so one induction proves them together."""

from itertools import combinations

import attrs

from rulebook.ukai import _state as phases
from rulebook.ukai._components import GOAL, RIVER, WIDTH, Back, Card
from tests.proofs.terms import every, if_else, implies, one_if, some
from tests.proofs.ukai import proxies
from tests.proofs.ukai.proxies import CODE, FACE, NUMBER, AnyGlimpse, number, on_river, place, row

CONSERVED = "the thirty cards are conserved"
APART = "no two boats share a space, but for the goal"
FORWARD = "no boat goes back"
PROGRESS = "the work left falls, and not below 0"
TORCHES = "a torch burns while play goes on"
TARGET = "the phase has something to act on"


@attrs.frozen
class Ending:
    """Not a phase of the game: the reducer is about to call `end_turn`."""


@attrs.frozen
class Beginning:
    """Not a phase of the game: the reducer is at the top of the loop in `begin_turn`."""


def _alone_or_on_the_extra_step(*cards):
    return [cards, (Card.HIGH_SPIRITS, *cards)]


# The cards that can be in the middle of their effects, in each phase.
CARRIED = {
    phases.Dealing: [()],
    Beginning: [()],
    phases.Sailing: [()],
    phases.Flipping: _alone_or_on_the_extra_step(),
    phases.SailingOn: [(Card.HIGH_SPIRITS,)],
    phases.Robbing: _alone_or_on_the_extra_step(Card.PECKISH),
    phases.Stealing: _alone_or_on_the_extra_step(Card.PECKISH),
    phases.Discarding: _alone_or_on_the_extra_step(Card.BLACK_BASS),
    phases.Eyeing: _alone_or_on_the_extra_step(Card.EYES),
    phases.Peeking: _alone_or_on_the_extra_step(Card.EYES),
    Ending: [()],
    phases.Over: [()],
}


def river_lengths(kind):
    return range(0, len(RIVER), WIDTH) if kind is phases.Dealing else [len(RIVER)]


def invariant(state, can_sail=proxies.can_sail):
    kind, seats = type(state.phase), range(state.config.players)
    boats = state.boats.numbers
    dark, arrived = state.torches == 0, state.boats.count(GOAL) == len(seats)
    return {
        # `positions` tries every shape that this clause allows.
        "the state has a known shape": every(
            state.active in seats,
            len(boats) == len(state.hands) == len(state.flipped) == len(seats),
            state.carrying in CARRIED[kind],
            len(state.river) in river_lengths(kind),
            kind is not phases.Stealing or state.phase.victim in seats,
            every(state.config.first_seat >= 0, state.config.first_seat < len(seats)),
        ),
        **_cards(state),
        **_river(state),
        "boats are on the board": every(*(every(n >= 0, n <= NUMBER[GOAL]) for n in boats)),
        APART: every(*(some(a != b, a == NUMBER[GOAL]) for a, b in combinations(boats, 2))),
        TORCHES: state.torches >= (0 if kind in {Ending, phases.Over} else 1),
        "play ends only in the dark or with all arrived": implies(
            kind is phases.Over, some(dark, arrived)
        ),
        TARGET: _has_target(state, can_sail),
    }


def glimpsed(state, card):
    glimpse = state.glimpse
    if glimpse is None:
        return False
    return glimpse.face == FACE[card] if type(glimpse) is AnyGlimpse else glimpse.card is card


def _cards(state):
    def face_down(card):
        return state.unseen.counts[card] + one_if(glimpsed(state, card))

    def total(piles, card):
        return sum(pile.counts[card] for pile in piles)

    def make_the_deck(piles):
        found = {c: face_down(c) + state.carrying.count(c) + total(piles, c) for c in Card}
        return every(*(found[card] == card.copies for card in Card))

    played = (*state.hands, state.losses.discards)
    piles = (state.unseen, *played, *state.flipped)
    return {
        "no count is negative": every(*(n >= 0 for pile in piles for n in pile.counts.values())),
        CONSERVED: make_the_deck(played),
        "each card is flipped at most once": make_the_deck(state.flipped),
        # There is one Eyes, so no second peek can overwrite the first and lose its card.
        "a peek has used up Eyes": state.glimpse is None or total(played, Card.EYES) == 1,
    }


def _river(state):
    river, glimpse = state.river, state.glimpse
    down = {
        back: sum(
            state.unseen.counts[c] + one_if(glimpsed(state, c)) for c in Card if c.back is back
        )
        for back in Back
    }
    if type(state.phase) is phases.Dealing:
        fits = every(
            glimpse is None,
            state.unseen.size == len(RIVER),
            sum(river.totals.values()) == len(river),
            *(river.count(back) <= down[back] for back in Back),
        )
    else:
        fits = every(*(river.count(back) == down[back] for back in Back))
    lies = True
    if glimpse is not None:
        at = number(glimpse.space)
        faces = (every(glimpsed(state, c), river.at(place(at)) == CODE[c.back]) for c in Card)
        lies = every(on_river(at), some(*faces))
    return {"the backs fit the cards face down": fits, "a peeked card is in the river": lies}


def space_due(state):
    """The number of the space whose face is due, if one is."""
    peeking = type(state.phase) is phases.Peeking
    return number(state.phase.space) if peeking else state.boats.numbers[state.active]


def _has_target(state, can_sail):
    victims = {seat: hand.size > 0 for seat, hand in enumerate(state.hands) if seat != state.active}
    match state.phase:
        case phases.Sailing():
            return can_sail(state)
        case phases.Flipping() | phases.Peeking():
            at = space_due(state)
            unknown = state.glimpse is None or number(state.glimpse.space) != at
            return every(on_river(at), state.river.at(place(at)) != CODE[None], unknown)
        case phases.Robbing():
            return some(*victims.values())
        case phases.Stealing(victim):
            return victims.get(victim, False)
        case phases.Discarding():
            return state.hands[state.active].size > 0
    return True


# How far from its end a turn is. Every action leads to a lower stage.
STAGE = {
    phases.Dealing: 8,
    Beginning: 8,
    phases.Sailing: 7,
    phases.Flipping: 6,  # 4 on the extra step
    phases.SailingOn: 5,
    phases.Robbing: 3,
    phases.Discarding: 3,
    phases.Eyeing: 3,
    phases.Stealing: 2,
    phases.Peeking: 2,
    Ending: 1,
}


def work_left(state):
    """More than the number of actions to come: rows, then turns, then stages of this turn."""
    kind, players = type(state.phase), state.config.players
    if kind is phases.Over:
        return 0
    stage = 4 if kind is phases.Flipping and state.carrying else STAGE[kind]
    ahead = state.active - state.config.first_seat
    turns = (state.torches + 1) * players - if_else(ahead < 0, ahead + players, ahead) - 1
    return (len(RIVER) - len(state.river)) // WIDTH + 8 * turns + stage


def change(before, after):
    """What holds between a state and the next."""
    moves = zip(before.boats.numbers, after.boats.numbers, strict=True)
    return {
        FORWARD: every(*(row(new) >= row(old) for old, new in moves)),
        "torches never rise": after.torches <= before.torches,
        PROGRESS: every(work_left(after) < work_left(before), work_left(after) >= 0),
    }
