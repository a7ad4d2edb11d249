"""Each proof finds a counterexample when a fault is planted in the code that it is about."""

import pytest

from rulebook.ukai import _legality, _reach, _reducer, _rounds, _scoring
from rulebook.ukai import _state as phases
from tests.proofs.ukai.faults import refuted
from tests.proofs.ukai.induction import NOT_STUCK, base, step, way_on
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
from tests.proofs.ukai.scoring import AGREES, BY_THE_RULE, REPORTED, every_seat, one_seat
from tests.proofs.ukai.test_lemmas import sailing_on_offer

pytestmark = pytest.mark.proof


def test_the_deck_starts_a_card_short():
    with refuted(CONSERVED, _reducer.start, "unseen=DECK", "unseen=DECK[1:]"):
        base(2)


def test_a_stolen_card_stays_with_the_victim_too():
    with refuted(CONSERVED, _reducer._steal, "_lose(draft, victim, card, robber=seat)", "pass"):
        step(2, phases.Stealing)


def test_high_spirits_is_dropped_on_the_extra_step():
    with refuted(CONSERVED, _reducer._flip, "carrying += (card,)", "carrying = (card,)"):
        step(2, phases.Flipping)


def test_a_peeked_card_stays_in_the_river_when_flipped():
    with refuted(CONSERVED, _reducer._sail, "glimpse.card, None", "glimpse.card, draft.glimpse"):
        step(2, phases.Sailing)


def test_the_breakdown_adds_the_penalty():
    with refuted(AGREES, _scoring._itemise, "-penalty(", "penalty("):
        one_seat()


def test_the_score_leaves_out_the_eleventh_card():
    with refuted(AGREES, _scoring.score, "state.hands[seat]", "state.hands[seat][:10]"):
        one_seat()


def test_the_penalty_is_one_row_out():
    with refuted(BY_THE_RULE, _scoring.penalty, "- 1]", "- 2]"):
        one_seat()


def test_every_seat_gets_the_first_breakdown():
    with refuted(REPORTED, _scoring.result, "_itemise(state, seat)", "_itemise(state, 0)"):
        every_seat(2)


def test_a_boat_may_sail_onto_another():
    with refuted(APART, _reach.can_enter, "return space is GOAL", "return True"):
        step(2, phases.Sailing)


def test_a_boat_may_sail_back():
    allowed = "if space not in NEIGHBOURS[origin] and not 0 < space.row < origin.row:"
    with refuted(FORWARD, _legality._check_step, "if space not in NEIGHBOURS[origin]:", allowed):
        step(2, phases.Sailing)


def test_no_torch_goes_out_after_a_skipped_turn():
    spared = 'config.first_seat and why == "round":'
    with refuted(PROGRESS, _rounds._pass_on, "config.first_seat:", spared):
        step(2, Beginning)


def test_the_thousandth_torch_never_goes_out():
    with refuted(PROGRESS, _rounds.put_out_torch, "-= 1", "-= 0 if draft.torches == 1000 else 1"):
        step(2, Ending)


def test_play_goes_on_after_dancing_boat_puts_out_the_last_torch():
    with refuted(TORCHES, _rounds.end_turn, "if not draft.torches:", "if False:"):
        step(2, Ending)


def test_a_blocked_seat_gets_the_turn():
    with refuted(TARGET, _rounds._why_skipped, 'else "blocked"', "else None"):
        step(2, Beginning)


def test_black_bass_asks_an_empty_hand():
    with refuted(TARGET, _reducer.phase_that_asks, "if state.hands[state.active]", "if True"):
        step(2, phases.Flipping)


def test_the_last_marked_card_cannot_be_dealt():
    with refuted(NOT_STUCK, _legality._check_row, "< 0", "<= 0"):
        way_on(2, phases.Dealing)


def test_can_sail_overlooks_what_is_in_the_way():
    with refuted("a seat that can sail has a step", _reach.can_sail, "can_enter(state, to)", "to"):
        sailing_on_offer()
