"""Each proof about Ukai fails when a fault is planted in the code that it is about."""

from functools import partial

import pytest
from attrs import evolve

from rulebook import Result, ukai
from rulebook.ukai import _legality, _reach, _reducer, _rounds, _scoring, _view
from rulebook.ukai import _state as phases
from rulebook.ukai._components import BONUS_CARDS, DECK, GOAL, RIVER, Card, Space
from rulebook.ukai._config import BonusGoesTo
from tests.proofs.faults import Fault, each, refutes
from tests.proofs.proxy import NotModelledError
from tests.proofs.ukai import legality, scoring, secrecy
from tests.proofs.ukai.induction import NOT_STUCK, prove_not_stuck, prove_start, prove_step
from tests.proofs.ukai.invariant import (
    APART,
    CONSERVED,
    FORWARD,
    PROGRESS,
    TARGET,
    TORCHES,
    Beginning,
    Ending,
)
from tests.proofs.ukai.positions import SORTED
from tests.support.faults import Edited, Wrapped

pytestmark = pytest.mark.proof


def step_from(kind):
    return partial(prove_step, 2, kind)


def moves_from(space):
    return partial(legality.prove_steps_and_peeks, Space(space))


VIEWS = partial(secrecy.prove_view, players=3, viewer=1)


def then(function, change):
    """What the function returns is passed through `change(returned, *arguments)`."""
    return Wrapped(function, lambda right, *args: change(right(*args), *args))


def skipped(function, when):
    """If `when(*arguments)` holds, the function returns `None`. For a check, that accepts."""
    return Wrapped(function, lambda right, *args: None if when(*args) else right(*args))


def refusing(function, when):
    return then(function, lambda found, *args: "refused" if when(*args) else found)


def dropping_what_is_carried(right, draft, *rest):
    draft.carrying = ()
    right(draft, *rest)


def each_copy(moves, state):
    return tuple(map(ukai.Discard, state.hands[state.active]))


# fmt: off
FAULTS = {
    # Cards
    "the deck starts a card short": Fault(
        then(ukai.start, lambda state, _: evolve(state, unseen=DECK[1:])),
        partial(prove_start, 2), CONSERVED),
    "the deck starts unsorted for some start columns": Fault(
        then(ukai.start, lambda state, config:
            evolve(state, unseen=DECK[::-1]) if config.start_columns[0] == "d" else state),
        partial(prove_start, 2), SORTED),
    "a stolen card stays with the victim too": Fault(
        Wrapped(_reducer._lose, lambda *_, **__: None), step_from(phases.Stealing), CONSERVED),
    "High spirits is dropped on the extra step": Fault(
        Wrapped(_reducer._flip, dropping_what_is_carried), step_from(phases.Flipping), CONSERVED),
    "a peeked card stays in the river when it is flipped": Fault(
        Edited(_reducer._sail, "glimpse.card, None", "glimpse.card, draft.glimpse"),
        step_from(phases.Sailing), CONSERVED),
    # Scores
    "the breakdown adds the penalty": Fault(
        then(_scoring._itemise, lambda items, *_:
            [evolve(it, points=-it.points) if it.rule == "ukai.penalty" else it for it in items]),
        scoring.prove_one_seat, scoring.AGREES),
    "the score leaves out the eleventh card": Fault(
        Edited(_scoring.score, "state.hands[seat]", "state.hands[seat][:10]"),
        scoring.prove_one_seat, scoring.BY_THE_RULE),
    "the penalty is one row out": Fault(
        then(_scoring._distance, lambda distance, _: distance - 1),
        scoring.prove_one_seat, scoring.BY_THE_RULE),
    "every seat gets the first breakdown": Fault(
        then(ukai.result, lambda result, _: Result.highest_wins(result.breakdown[:1] * 2)),
        partial(scoring.prove_every_seat, 2), scoring.REPORTED),
    "the result leaves out the twentieth item": Fault(
        then(ukai.result,
            lambda result, _: Result.highest_wins(items[:19] for items in result.breakdown)),
        partial(scoring.prove_every_seat, 2), scoring.REPORTED),
    "a bonus is lost in a large pile": Fault(
        Edited(_scoring._bonuses, "in cards if", "in cards[:12] if"),
        partial(scoring.prove_bonuses, BonusGoesTo.DRAWER), scoring.BONUSES_FOUND),
    # Boats
    "a boat may sail onto another": Fault(
        then(_reach.can_enter, lambda can, state, space: can or space in state.boats),
        step_from(phases.Sailing), APART),
    "a boat may sail back": Fault(
        skipped(_legality._check_step, lambda state, space:
            0 < space.row < state.boats[state.active].row and _reach.can_enter(state, space)),
        step_from(phases.Sailing), FORWARD),
    # The game ends, and is never stuck
    "no torch goes out after a skipped turn": Fault(
        skipped(_rounds.put_out_torch, lambda draft, why, _: why == "skipped"),
        step_from(Beginning), PROGRESS),
    "the thousandth torch never goes out": Fault(
        skipped(_rounds.put_out_torch, lambda draft, *_: draft.torches == 1000),
        step_from(Ending), PROGRESS),
    "play goes on after Dancing boat puts out the last torch": Fault(
        Edited(_rounds.end_turn, "if not draft.torches:", "if False:"), step_from(Ending), TORCHES),
    "a blocked seat gets the turn": Fault(
        then(_rounds._why_skipped, lambda why, _: None if why == "blocked" else why),
        step_from(Beginning), TARGET),
    "Black bass asks an empty hand": Fault(
        then(_reducer.phase_that_asks,
            lambda phase, _, card: phases.Discarding() if card is Card.BLACK_BASS else phase),
        step_from(phases.Flipping), TARGET),
    "the last marked card cannot be dealt": Fault(
        Edited(_legality._check_row, "< 0", "<= 0"),
        partial(prove_not_stuck, 2, phases.Dealing), NOT_STUCK),
    "can_sail overlooks what is in the way": Fault(
        Wrapped(_reach.can_sail, lambda *_: True), moves_from("a1"), legality.CAN_SAIL),
    # Legality
    "the goal holds one boat": Fault(
        then(_reach.can_enter, lambda can, state, space: can and space not in state.boats),
        moves_from("c6"), legality.CAN_SAIL),
    "a step may go two rows ahead from c4": Fault(
        skipped(_legality._check_step,
            lambda state, space: (state.boats[state.active], space) == ("c4", "c6")),
        moves_from("c4"), legality.ACCEPTED),
    "a plain card cannot be peeked at": Fault(
        then(_reach.peekable,
            lambda spaces, state: [to for to in spaces if state.river[RIVER.index(to)] == "*"]),
        moves_from("e5"), legality.ASKS),
    "a marked card in the last row can be peeked at from anywhere": Fault(
        skipped(_legality._check_peek,
            lambda state, space: space.row == 6 and state.river[RIVER.index(space)] == "*"),
        moves_from("a1"), legality.ACCEPTED),
    "the extra step cannot be declined": Fault(
        then(ukai.legal_moves,
            lambda moves, state: moves[:-1] if type(state.phase) is phases.SailingOn else moves),
        moves_from("a1"), legality.LISTED),
    "seat 3 cannot rob seat 2": Fault(
        refusing(_legality._check_victim, lambda state, seat: (state.active, seat) == (3, 2)),
        partial(legality.prove_robs, 4), legality.ACCEPTED),
    "a discard is listed once for each copy": Fault(
        then(ukai.legal_moves, each_copy), legality.prove_discards, legality.LISTED),
    "a robbery can be declined": Fault(
        skipped(ukai.check, lambda _, action: action == ukai.Decline()),
        partial(legality.prove_other_actions_are_refused, phases.Robbing), legality.OUT_OF_PLACE),
    # Secrecy
    "hands are shown by the last torch": Fault(
        then(ukai.view, lambda view, state, _:
            evolve(view, hands=tuple(state.hands)) if state.torches == 1 else view),
        VIEWS, secrecy.NOT_RETURNED),
    "the score of a resting seat is shown": Fault(
        then(ukai.view, lambda view, state, _: view if state.resting is None else
            evolve(view, scores=tuple(_view.score(state, seat) for seat in range(3)))),
        VIEWS, secrecy.NOT_RETURNED),
    "hand sizes leave out Eyes": Fault(
        then(ukai.view, lambda view, state, _:
            evolve(view, hand_sizes=tuple(len(h) - (Card.EYES in h) for h in state.hands))),
        partial(secrecy.prove_view, players=3, viewer=None), secrecy.NOT_READ),
    "the active seat's losses are shown to everyone": Fault(
        then(ukai.view, lambda view, state, _:
            evolve(view, losses=tuple(_view._seen_loss(n, state.active) for n in state.losses))),
        VIEWS, secrecy.NOT_RETURNED),
    "a glimpse of High spirits is shown to everyone": Fault(
        Wrapped(_view._seen_glimpse, lambda right, glimpse, seat:
            right(glimpse, glimpse.seat if glimpse.card is Card.HIGH_SPIRITS else seat)),
        VIEWS, secrecy.NOT_READ),
    "a spectator sees a theft by seat 3": Fault(
        Wrapped(_view._seen_loss, lambda right, loss, seat:
            right(loss, 3 if (seat, loss.robber) == (None, 3) else seat)),
        secrecy.prove_seen_loss, secrecy.NOT_READ),
    "everyone is told of a peek at a large rock": Fault(
        then(ukai.event_for, lambda seen, event, _:
            event if type(event) is ukai.CardPeeked and event.card is Card.ROCK_LARGE else seen),
        secrecy.prove_secret_events, secrecy.EVENT_IS_RIGHT),
    "only a seat with a five can be robbed": Fault(
        then(_reach.victims, lambda seats, state: [n for n in seats if "ayu-5" in state.hands[n]]),
        partial(legality.prove_robs, 2), secrecy.NOT_READ),
    "a refusal carries the hands": Fault(
        then(_legality._check_victim, lambda found, state, seat:
            None if found is None else _legality.refuse("empty-handed", hands=state.hands)),
        partial(legality.prove_robs, 2), secrecy.NOT_RETURNED),
}

# Each of these reads something that a proxy does not model. `breaks` is part of the error.
FAULTS_THAT_READ_TOO_MUCH = {
    "can_sail is false for seat 3": Fault(
        then(_reach.can_sail, lambda can, state: can and state.active % 4 != 3),
        moves_from("a1"), "__mod__"),
    "a boat in the goal closes every space": Fault(
        then(_reach.can_enter, lambda can, state, _: can and GOAL not in state.boats),
        moves_from("a1"), "not next to a1"),
    "a gap on e6 closes every space": Fault(
        then(_reach.can_enter, lambda can, state, _: can and _reach.has_card(state, Space.E6)),
        moves_from("a1"), "further off"),
    "a refusal tells whether a rock was peeked at": Fault(
        refusing(_legality._check_step, lambda state, _: "rock" in state.glimpse.card),
        moves_from("a1"), "glimpse"),
    "seat 3 scores double": Fault(
        then(_scoring.score, lambda score, _, seat: score * 2 if seat == 3 else score),
        scoring.prove_one_seat, "__eq__"),
    "a bonus card has no points of its own": Fault(
        then(_scoring.score, lambda score, state, seat: score - sum(
            state.config.card_points[card] for card in state.hands[seat] if card in BONUS_CARDS)),
        scoring.prove_one_seat, "__hash__"),
    "a score counts the hand of seat 0": Fault(
        Wrapped(_scoring.score, lambda right, state, _: right(state, 0)),
        scoring.prove_one_seat, "any other item"),
    "the fifth loss is not carried out": Fault(
        Wrapped(_reducer._lose, lambda right, draft, *rest, **robber:
            right(draft, *rest, **robber) if len(draft.losses) < 4 else None),
        step_from(phases.Discarding), "__len__"),
    "a card is lost on c3": Fault(
        skipped(_reducer._flip, lambda draft, *_: str(draft.boats[draft.active]) == "c3"),
        step_from(phases.Flipping), "__str__"),
}
# fmt: on


@each(FAULTS)
def test_there_is_a_counterexample(fault):
    with fault.change.planted(), refutes(fault.breaks):
        fault.proof()


@each(FAULTS_THAT_READ_TOO_MUCH)
def test_a_fault_cannot_hide_behind_a_proxy(fault):
    errors = (NotModelledError, AttributeError)
    with fault.change.planted(), pytest.raises(errors, match=fault.breaks):
        fault.proof()
