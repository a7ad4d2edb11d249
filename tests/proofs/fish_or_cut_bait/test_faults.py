"""Each proof about Fish or Cut Bait fails when a fault is planted in the code that it is about."""

from functools import partial

import pytest

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import _dice, _legality, _reducer, _scoring
from tests.proofs.faults import Fault, edited, refutes
from tests.proofs.fish_or_cut_bait.legality import (
    ACCEPTED,
    LISTED,
    dice_position,
    takes_from_any_totals,
    takes_from_equal_totals,
)
from tests.proofs.fish_or_cut_bait.lemmas import (
    NOT_STUCK,
    UNTOUCHED,
    collecting,
    playing,
    scoring,
    starting,
    taking,
)
from tests.proofs.fish_or_cut_bait.second_prover import verdict
from tests.proofs.fish_or_cut_bait.sources import Replay, prove_lemma
from tests.proofs.fish_or_cut_bait.theorems import (
    ADDS_UP,
    BALANCED,
    BOXED,
    FLOOR,
    FORWARD,
    GOES_FISHING,
    SHRINKS,
)
from tests.proofs.stand_in import NotModelledError

pytestmark = pytest.mark.proof

CLOCK_REPORT = partial(playing, fish.Rigging, fish.Clock)
LANDING = partial(playing, fish.InAir, fish.Rolled)


FAULTS = {
    # Totals
    "a head start": Fault(_reducer.start, "total=0", "total=1", partial(starting, 2), ADDS_UP),
    "a catch of 211 is not added": Fault(
        _scoring.score_catch,
        "+ points",
        "+ (0 if points == 211 else points)",
        partial(scoring, 2),
        ADDS_UP,
    ),
    "a catch of 15 counts double when a seat has 7 boxes": Fault(
        _scoring.score_catch,
        "+ points",
        "+ points * (2 if points == 15 and len(old.boxes) == 7 else 1)",
        partial(scoring, 2),
        ADDS_UP,
    ),
    "the hundredth box replaces the first": Fault(
        _scoring.score_catch,
        "(*old.boxes, points)",
        "(*old.boxes, points)[-99:]",
        partial(scoring, 1),
        BOXED,
    ),
    "the victim keeps the points": Fault(
        _scoring._transfer,
        "lost=theirs.lost + points, total=theirs.total - points",
        "",
        partial(taking, 3),
        BALANCED,
    ),
    # With three players, taking the rest happens to undo this one.
    "a take may overdraw": Fault(
        _legality._check_take,
        "most_to_take(state, take.seat, owed)",
        "owed",
        partial(taking, 4),
        FLOOR,
    ),
    "Lucky 7 ignores the floor": Fault(
        _scoring.most_to_take,
        "min(owed, state.sheet[victim].total)",
        "owed",
        partial(collecting, 2),
        FLOOR,
    ),
    "a clock report wipes the sheet": Fault(
        _reducer._read_clock,
        "with_phase(state,",
        "with_phase(State(state.config, state.turn, (), phase),",
        partial(playing, fish.InAir, fish.Clock),
        UNTOUCHED,
    ),
    # Time
    "a late reading turns time back": Fault(
        _reducer._read_clock, "max(timed.used_ms, elapsed_ms)", "elapsed_ms", CLOCK_REPORT, FORWARD
    ),
    "a late reading adds to the work left": Fault(
        _reducer._read_clock, "max(", "min(", CLOCK_REPORT, SHRINKS
    ),
    "a snag resets the timer": Fault(_reducer._cleared, "rig.used_ms", "0", LANDING, FORWARD),
    "rolls are free": Fault(_reducer._land, " + config.roll_ms", "", LANDING, SHRINKS),
    "what is owed never falls": Fault(
        _scoring.take, "owed - points", "owed", partial(taking, 3), SHRINKS
    ),
    "a player is asked to take from nobody": Fault(
        _scoring._collect, "has_choice(state, owed)", "True", partial(collecting, 2), NOT_STUCK
    ),
    # Legality
    "a full rig stays on the table": Fault(
        _reducer._rig, "not is_full_rig(rig.faces)", "True", LANDING, GOES_FISHING
    ),
    "a blank on the last die spoils a partial rig": Fault(
        _dice.can_fish,
        ".issubset(faces)",
        ".issubset(faces) and faces[3] is not Face.BLANK",
        partial(dice_position, fish.Rigging),
        LISTED,
    ),
    "the chip lets a player fish with no rig": Fault(
        _legality.check,
        "if can_fish(phase.faces)",
        "if can_fish(phase.faces) or phase.chip",
        partial(dice_position, fish.Rigging),
        ACCEPTED,
    ),
    "a red fish of 77 cannot be kept": Fault(
        _legality.legal_rolls,
        "not timed.faces",
        "not timed.faces or timed.faces[0] == 77",
        partial(dice_position, fish.Fishing),
        LISTED,
    ),
    "a player may stop with dice in the air in turn 90": Fault(
        _legality.check,
        "is Stop and (",
        "is Stop and (state.turn == 90 or ",
        partial(dice_position, fish.InAir),
        ACCEPTED,
    ),
    "the last point of a seat cannot be taken": Fault(
        _legality._check_take,
        "take.points > most_to_take(state, take.seat, owed)",
        "take.points >= state.sheet[take.seat].total",
        partial(takes_from_any_totals, 3),
        ACCEPTED,
    ),
    "seat 11 is not offered to Lucky 7": Fault(
        _scoring.on_offer,
        "range(state.config.players)",
        "range(state.config.players)[:11]",
        partial(takes_from_equal_totals, 12),
        LISTED,
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_there_is_a_counterexample_that_holds_on_plain_ints(name):
    fault = FAULTS[name]
    with edited(fault.function, fault.right, fault.wrong):
        with refutes(fault.breaks) as caught:
            prove_lemma(fault.proof, only=fault.breaks)
        claims = fault.proof(Replay(caught.value.inputs))
    assert claims[fault.breaks] is False


@pytest.mark.parametrize("name", ["Lucky 7 ignores the floor", "a late reading turns time back"])
def test_crosshair_finds_one_too(name):
    fault = FAULTS[name]
    with edited(fault.function, fault.right, fault.wrong):
        state, message = verdict(fault.proof, only=fault.breaks)
    assert state == "POST_FAIL", message


@pytest.mark.parametrize(
    "condition",
    [
        "15 in old.boxes",
        "any(box == 15 for box in old.boxes)",
        "len(config.rig_dice[0]) == 6",
        "config == Config()",
        "isinstance(state.phase, Ready)",
    ],
)
def test_a_fault_cannot_hide_behind_a_stand_in(condition):
    wrong = f"+ (0 if {condition} else points)"
    with edited(_scoring.score_catch, "+ points", wrong), pytest.raises(NotModelledError):
        prove_lemma(partial(scoring, 2))


def test_min_may_be_given_a_list():
    arguments = "owed, state.sheet[victim].total"
    with edited(_scoring.most_to_take, f"min({arguments})", f"min([{arguments}])"):
        assert prove_lemma(partial(taking, 3))
