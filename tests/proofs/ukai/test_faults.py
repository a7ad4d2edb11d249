"""Each proof about Ukai fails when a fault is planted in the code that it is about."""

from functools import partial

import pytest

from rulebook.ukai import _legality, _reach, _reducer, _rounds, _scoring, _view
from rulebook.ukai import _state as phases
from rulebook.ukai._components import Space
from rulebook.ukai._config import BonusGoesTo
from tests.proofs.faults import Fault, edited, refutes
from tests.proofs.stand_in import NotModelledError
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

pytestmark = pytest.mark.proof


def step_from(kind):
    return partial(prove_step, 2, kind)


def moves_from(space):
    return partial(legality.prove_steps_and_peeks, Space(space))


VIEWS = partial(secrecy.prove_view, players=3, viewer=1)

FAULTS = {
    # Cards
    "the deck starts a card short": Fault(
        _reducer.start, "unseen=DECK", "unseen=DECK[1:]", partial(prove_start, 2), CONSERVED
    ),
    "the deck starts unsorted for some start columns": Fault(
        _reducer.start,
        "unseen=DECK",
        "unseen=DECK[::-1] if config.start_columns[0] == 'd' else DECK",
        partial(prove_start, 2),
        SORTED,
    ),
    "a stolen card stays with the victim too": Fault(
        _reducer._steal,
        "_lose(draft, victim, card, robber=seat)",
        "pass",
        step_from(phases.Stealing),
        CONSERVED,
    ),
    "High spirits is dropped on the extra step": Fault(
        _reducer._flip,
        "carrying += (card,)",
        "carrying = (card,)",
        step_from(phases.Flipping),
        CONSERVED,
    ),
    "a peeked card stays in the river when it is flipped": Fault(
        _reducer._sail,
        "glimpse.card, None",
        "glimpse.card, draft.glimpse",
        step_from(phases.Sailing),
        CONSERVED,
    ),
    # Scores
    "the breakdown adds the penalty": Fault(
        _scoring._itemise, "-penalty(", "penalty(", scoring.prove_one_seat, scoring.AGREES
    ),
    "the score leaves out the eleventh card": Fault(
        _scoring.score,
        "state.hands[seat]",
        "state.hands[seat][:10]",
        scoring.prove_one_seat,
        scoring.BY_THE_RULE,
    ),
    "the penalty is one row out": Fault(
        _scoring.penalty, "- 1]", "- 2]", scoring.prove_one_seat, scoring.BY_THE_RULE
    ),
    "every seat gets the first breakdown": Fault(
        _scoring.result,
        "_itemise(state, seat)",
        "_itemise(state, 0)",
        partial(scoring.prove_every_seat, 2),
        scoring.REPORTED,
    ),
    "the result leaves out the twentieth item": Fault(
        _scoring.result,
        "_itemise(state, seat)",
        "list(_itemise(state, seat))[:19]",
        partial(scoring.prove_every_seat, 2),
        scoring.REPORTED,
    ),
    "a bonus is lost in a large pile": Fault(
        _scoring._bonuses,
        "in cards if",
        "in cards[:12] if",
        partial(scoring.prove_bonuses, BonusGoesTo.DRAWER),
        scoring.BONUSES_FOUND,
    ),
    # Boats
    "a boat may sail onto another": Fault(
        _reach.can_enter, "return space is GOAL", "return True", step_from(phases.Sailing), APART
    ),
    "a boat may sail back": Fault(
        _legality._check_step,
        "not in NEIGHBOURS[origin]",
        "not in NEIGHBOURS[origin] and not 0 < space.row < origin.row",
        step_from(phases.Sailing),
        FORWARD,
    ),
    # The game ends, and is never stuck
    "no torch goes out after a skipped turn": Fault(
        _rounds._pass_on,
        "config.first_seat:",
        'config.first_seat and why == "round":',
        step_from(Beginning),
        PROGRESS,
    ),
    "the thousandth torch never goes out": Fault(
        _rounds.put_out_torch,
        "-= 1",
        "-= 0 if draft.torches == 1000 else 1",
        step_from(Ending),
        PROGRESS,
    ),
    "play goes on after Dancing boat puts out the last torch": Fault(
        _rounds.end_turn, "if not draft.torches:", "if False:", step_from(Ending), TORCHES
    ),
    "a blocked seat gets the turn": Fault(
        _rounds._why_skipped, 'else "blocked"', "else None", step_from(Beginning), TARGET
    ),
    "Black bass asks an empty hand": Fault(
        _reducer.phase_that_asks,
        "if state.hands[state.active]",
        "if True",
        step_from(phases.Flipping),
        TARGET,
    ),
    "the last marked card cannot be dealt": Fault(
        _legality._check_row, "< 0", "<= 0", partial(prove_not_stuck, 2, phases.Dealing), NOT_STUCK
    ),
    "can_sail overlooks what is in the way": Fault(
        _reach.can_sail, "can_enter(state, to)", "to", moves_from("a1"), legality.CAN_SAIL
    ),
    # Legality
    "the goal holds one boat": Fault(
        _reach.can_enter,
        "return space is GOAL",
        "return False",
        moves_from("c6"),
        legality.CAN_SAIL,
    ),
    "a step may go two rows ahead from c4": Fault(
        _legality._check_step,
        "    if space not in",
        "    if (origin, space) == ('c4', 'c6'):\n        return None\n    if space not in",
        moves_from("c4"),
        legality.ACCEPTED,
    ),
    "a plain card cannot be peeked at": Fault(
        _reach.peekable,
        "has_card(state, space)",
        "space in PLACE and state.river[PLACE[space]] == '*'",
        moves_from("e5"),
        legality.ASKS,
    ),
    "a marked card in the last row can be peeked at from anywhere": Fault(
        _legality._check_peek,
        "in peekable(state)",
        "in peekable(state) or (space.row == 6 and state.river[RIVER.index(space)] == '*')",
        moves_from("a1"),
        legality.ACCEPTED,
    ),
    "the extra step cannot be declined": Fault(
        _legality.legal_moves,
        "steps(state)), _DECLINE)",
        "steps(state)),)",
        moves_from("a1"),
        legality.LISTED,
    ),
    "seat 3 cannot rob seat 2": Fault(
        _legality._check_victim,
        "in victims(state)",
        "in victims(state) and (state.active, seat) != (3, 2)",
        partial(legality.prove_robs, 4),
        legality.ACCEPTED,
    ),
    "a discard is listed once for each copy": Fault(
        _legality.legal_moves, "dict.fromkeys(", "(", legality.prove_discards, legality.LISTED
    ),
    "a robbery can be declined": Fault(
        _legality.check,
        "(kind is Eyeing or",
        "(kind is Robbing or kind is Eyeing or",
        partial(legality.prove_other_actions_are_refused, phases.Robbing),
        legality.OUT_OF_PLACE,
    ),
    # Secrecy
    "hands are shown by the last torch": Fault(
        _view.view,
        "if each == seat or",
        "if each == seat or state.torches == 1 or",
        VIEWS,
        secrecy.NOT_RETURNED,
    ),
    "the score of a resting seat is shown": Fault(
        _view.view,
        "score(state, each)",
        "score(state, each)\n"
        "        if state.resting is not None and state.resting == each:\n"
        "            scores[each] = score(state, each)",
        VIEWS,
        secrecy.NOT_RETURNED,
    ),
    "hand sizes leave out Eyes": Fault(
        _view.view,
        "map(len, state.hands)",
        "len(hand) - (Card.EYES in hand) for hand in state.hands",
        partial(secrecy.prove_view, players=3, viewer=None),
        secrecy.NOT_READ,
    ),
    "the active seat's losses are shown to everyone": Fault(
        _view.view,
        "_seen_loss(loss, seat)",
        "_seen_loss(loss, state.active)",
        VIEWS,
        secrecy.NOT_RETURNED,
    ),
    "a glimpse of High spirits is shown to everyone": Fault(
        _view._seen_glimpse,
        "if seat == glimpse.seat",
        "if seat == glimpse.seat or glimpse.card is Card.HIGH_SPIRITS",
        VIEWS,
        secrecy.NOT_READ,
    ),
    "a spectator sees a theft by seat 3": Fault(
        _view._seen_loss,
        "loss.robber is None or",
        "loss.robber is None or (seat, loss.robber) == (None, 3) or",
        secrecy.prove_seen_loss,
        secrecy.NOT_READ,
    ),
    "everyone is told of a peek at a large rock": Fault(
        _view.event_for,
        "seat != event.seat",
        "seat != event.seat and event.card is not Card.ROCK_LARGE",
        secrecy.prove_secret_events,
        secrecy.EVENT_IS_RIGHT,
    ),
    "only a seat with a five can be robbed": Fault(
        _reach.victims,
        "if hand and",
        "if 'ayu-5' in hand and",
        partial(legality.prove_robs, 2),
        secrecy.NOT_READ,
    ),
    "a refusal carries the hands": Fault(
        _legality._check_victim,
        '"empty-handed", seat=seat',
        '"empty-handed", seat=seat, hands=state.hands',
        partial(legality.prove_robs, 2),
        secrecy.NOT_RETURNED,
    ),
}

# Each of these reads something that a stand-in does not model. `breaks` is part of the error.
FAULTS_THAT_READ_TOO_MUCH = {
    "can_sail looks at the wrong boat for seat 3": Fault(
        _reach.can_sail,
        "boats[state.active]",
        "boats[state.active % 3]",
        moves_from("a1"),
        "__mod__",
    ),
    "a boat in the goal closes every gap": Fault(
        _reach.can_enter,
        "is _OPEN",
        "is _OPEN and GOAL not in state.boats",
        moves_from("a1"),
        "not next to a1",
    ),
    "a gap on e6 closes every gap": Fault(
        _reach.can_enter,
        "is _OPEN",
        "is _OPEN and has_card(state, Space.E6)",
        moves_from("a1"),
        "further off",
    ),
    "a refusal tells whether a rock was peeked at": Fault(
        _legality._check_step,
        "if space is GOAL:",
        "if space is GOAL or (state.glimpse is not None and 'rock' in state.glimpse.card):",
        moves_from("a1"),
        "glimpse",
    ),
    "seat 3 scores double": Fault(
        _scoring.score,
        "[points[card] for",
        "[points[card] * (1 + (seat == 3)) for",
        scoring.prove_one_seat,
        "__eq__",
    ),
    "a bonus card has no points of its own": Fault(
        _scoring.score,
        "in state.hands[seat]",
        "in state.hands[seat] if card not in BONUS_CARDS",
        scoring.prove_one_seat,
        "__hash__",
    ),
    "a score counts the hand of seat 0": Fault(
        _scoring.score,
        "state.hands[seat]",
        "state.hands[0]",
        scoring.prove_one_seat,
        "any other item",
    ),
    "the fifth loss is not written down": Fault(
        _reducer._lose,
        "    draft.losses +=",
        "    if len(draft.losses) < 4: draft.losses +=",
        step_from(phases.Discarding),
        "__len__",
    ),
    "a card is lost on c3": Fault(
        _reducer._flip,
        "carrying += (card,)",
        "carrying += () if str(space) == 'c3' else (card,)",
        step_from(phases.Flipping),
        "__str__",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_there_is_a_counterexample(name):
    fault = FAULTS[name]
    with edited(fault.function, fault.right, fault.wrong), refutes(fault.breaks):
        fault.proof()


@pytest.mark.parametrize("name", FAULTS_THAT_READ_TOO_MUCH)
def test_a_fault_cannot_hide_behind_a_stand_in(name):
    fault = FAULTS_THAT_READ_TOO_MUCH[name]
    with (
        edited(fault.function, fault.right, fault.wrong),
        pytest.raises((NotModelledError, AttributeError), match=fault.breaks),
    ):
        fault.proof()
