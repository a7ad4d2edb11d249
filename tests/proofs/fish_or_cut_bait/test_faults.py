"""Each proof about Fish or Cut Bait fails when a fault is planted in the code that it is about."""

from functools import partial

import pytest
from attrs import evolve

from rulebook import fish_or_cut_bait as fish
from rulebook._core.values import put
from rulebook.fish_or_cut_bait import _dice, _legality, _reducer, _scoring
from tests.proofs.faults import Fault, each, refutes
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
from tests.proofs.proxy import NotModelledError
from tests.support.faults import Edited, Wrapped

pytestmark = pytest.mark.proof

CLOCK_REPORT = partial(playing, fish.Rigging, fish.Clock)
LANDING = partial(playing, fish.InAir, fish.Rolled)


def with_line(state, seat, **fields):
    return evolve(state, sheet=put(state.sheet, seat, evolve(state.sheet[seat], **fields)))


def scoring_extra(extra):
    """A catch adds `extra(state, line, points)` more to the total than it should."""

    def wrong(right, state, points, tell):
        line = state.sheet[state.active]
        total = line.total + extra(state, line, points)
        return right(with_line(state, state.active, total=total), points, tell)

    return Wrapped(_scoring.score_catch, wrong)


def keeping_99_boxes(right, state, points, tell):
    boxes = tuple(state.sheet[state.active].boxes)[-98:]
    return right(with_line(state, state.active, boxes=boxes), points, tell)


def taking_from_the_bank(right, state, points, victim, tell):
    after = right(state, points, victim, tell)
    return evolve(after, sheet=put(after.sheet, victim, state.sheet[victim]))


def allowing_any_amount(right, state, owed, take):
    is_a_rival = take.seat != state.active and take.seat < state.config.players
    return None if is_a_rival and 1 <= take.points <= owed else right(state, owed, take)


def refusing_the_last_point(right, state, owed, take):
    violation = right(state, owed, take)
    is_the_last = violation is None and take.points == state.sheet[take.seat].total
    return "refused" if is_the_last else violation


def accepting(when):
    return Wrapped(
        fish.check,
        lambda right, state, action: None if when(state, action) else right(state, action),
    )


BELIEVING_ANY_READING = Wrapped(
    _reducer._read_clock,
    lambda right, state, *rest: right(evolve(state, phase=evolve(state.phase, used_ms=0)), *rest),
)

# fmt: off
FAULTS = {
    # Totals
    "a head start": Fault(
        Wrapped(fish.start, lambda right, config: with_line(right(config), 0, total=1)),
        partial(starting, 2), ADDS_UP),
    "a catch of 211 is not added": Fault(
        scoring_extra(lambda state, line, points: -211 if points == 211 else 0),
        partial(scoring, 2), ADDS_UP),
    "a catch of 15 counts double when a seat has 7 boxes": Fault(
        scoring_extra(lambda state, line, n: 15 if n == 15 and len(line.boxes) == 7 else 0),
        partial(scoring, 2), ADDS_UP),
    "the hundredth box replaces the first": Fault(
        Wrapped(_scoring.score_catch, keeping_99_boxes), partial(scoring, 1), BOXED),
    "the victim keeps the points": Fault(
        Wrapped(_scoring._transfer, taking_from_the_bank), partial(taking, 3), BALANCED),
    # With three players, taking the rest happens to undo this one.
    "a take may overdraw": Fault(
        Wrapped(_legality._check_take, allowing_any_amount), partial(taking, 4), FLOOR),
    "Lucky 7 ignores the floor": Fault(
        Wrapped(_scoring.most_to_take,
            lambda _, state, victim, owed: 0 if victim == state.active else owed),
        partial(collecting, 2), FLOOR),
    "a clock report wipes the sheet": Fault(
        Wrapped(_reducer._read_clock, lambda right, *args: evolve(right(*args), sheet=())),
        partial(playing, fish.InAir, fish.Clock), UNTOUCHED),
    # Time
    "a late reading turns time back": Fault(BELIEVING_ANY_READING, CLOCK_REPORT, FORWARD),
    "a late reading adds to the work left": Fault(BELIEVING_ANY_READING, CLOCK_REPORT, SHRINKS),
    "a snag resets the timer": Fault(
        Wrapped(_reducer._cleared, lambda right, rig: evolve(right(rig), used_ms=0)),
        LANDING, FORWARD),
    "rolls are free": Fault(
        Wrapped(_reducer._land, lambda right, config, seat, phase, *rest:
            evolve(right(config, seat, phase, *rest), used_ms=phase.before.used_ms)),
        LANDING, SHRINKS),
    "what is owed never falls": Fault(
        Wrapped(_scoring.take, lambda right, state, points, victim, owed, tell:
            right(state, points, victim, owed + points, tell)),
        partial(taking, 3), SHRINKS),
    "a player is asked to take from nobody": Fault(
        Wrapped(_scoring.has_choice, lambda *_: True), partial(collecting, 2), NOT_STUCK),
    # Legality
    "a full rig stays on the table": Fault(
        Wrapped(_dice.is_full_rig, lambda *_: False), LANDING, GOES_FISHING),
    "a blank on the last die spoils a partial rig": Fault(
        Wrapped(_dice.can_fish, lambda right, faces: right(faces) and faces[3] != "blank"),
        partial(dice_position, fish.Rigging), LISTED),
    "the chip lets a player fish with no rig": Fault(
        accepting(lambda state, action: action == fish.Fish() and state.phase.chip),
        partial(dice_position, fish.Rigging), ACCEPTED),
    "a red fish of 77 cannot be kept": Fault(
        Wrapped(_legality.legal_rolls, lambda right, timed:
            right(evolve(timed, faces=()) if timed.faces and timed.faces[0] == 77 else timed)),
        partial(dice_position, fish.Fishing), LISTED),
    "a player may stop with dice in the air in turn 90": Fault(
        accepting(lambda state, action: action == fish.Stop() and state.turn == 90),
        partial(dice_position, fish.InAir), ACCEPTED),
    "the last point of a seat cannot be taken": Fault(
        Wrapped(_legality._check_take, refusing_the_last_point),
        partial(takes_from_any_totals, 3), ACCEPTED),
    "seat 11 is not offered to Lucky 7": Fault(
        Wrapped(_scoring.on_offer,
            lambda right, *args: {seat: n for seat, n in right(*args).items() if seat != 11}),
        partial(takes_from_equal_totals, 12), LISTED),
}
# fmt: on


@each(FAULTS)
def test_there_is_a_counterexample_that_holds_on_plain_ints(fault):
    with fault.change.planted():
        with refutes(fault.breaks) as caught:
            prove_lemma(fault.proof, only=fault.breaks)
        claims = fault.proof(Replay(caught.value.inputs))
    assert claims[fault.breaks] is False


@pytest.mark.parametrize("name", ["Lucky 7 ignores the floor", "a late reading turns time back"])
def test_crosshair_finds_one_too(name):
    fault = FAULTS[name]
    with fault.change.planted():
        state, message = verdict(fault.proof, only=fault.breaks)
    assert state == "POST_FAIL", message


@pytest.mark.parametrize(
    "when",
    [
        lambda state, line: 15 in line.boxes,
        lambda state, line: any(box == 15 for box in line.boxes),
        lambda state, line: len(state.config.rig_dice[0]) == 6,
        lambda state, line: state.config == fish.Config(),
        lambda state, line: isinstance(state.phase, fish.Ready),
    ],
)
def test_a_fault_cannot_hide_behind_a_proxy(when):
    fault = scoring_extra(lambda state, line, _: 1 if when(state, line) else 0)
    with fault.planted(), pytest.raises(NotModelledError):
        prove_lemma(partial(scoring, 2))


@pytest.mark.release
def test_min_may_be_given_a_list():
    arguments = "owed, state.sheet[victim].total"
    with Edited(_scoring.most_to_take, f"min({arguments})", f"min([{arguments}])").planted():
        assert prove_lemma(partial(taking, 3))
