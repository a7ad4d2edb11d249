"""The proofs fail on a reducer with a planted fault, and say for which inputs."""

import inspect
from functools import partial

import pytest

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import _legality, _reducer, _scoring
from tests.proofs.fish_or_cut_bait.crosshair_paths import verdict
from tests.proofs.fish_or_cut_bait.lemmas import (
    NOT_STUCK,
    UNTOUCHED,
    playing,
    scoring,
    starting,
    taking,
)
from tests.proofs.fish_or_cut_bait.paths import Replay, counterexample, prove
from tests.proofs.fish_or_cut_bait.theorems import ADDS_UP, BALANCED, FLOOR, FORWARD, SHRINKS

pytestmark = pytest.mark.proof

CLOCK, LANDING = (
    partial(playing, fish.Rigging, fish.Clock),
    partial(playing, fish.InAir, fish.Rolled),
)

# The function, its right and its wrong text, the lemma that notices, and the claim that breaks.
# fmt: off
FAULTS = {
    "a head start": (_reducer.start, "total=0", "total=1", partial(starting, 2), ADDS_UP),
    "a catch of 211 is not added": (
        _scoring.score_catch, "+ points", "+ (0 if points == 211 else points)",
        partial(scoring, 2), ADDS_UP),
    "the victim keeps the points": (
        _scoring._transfer, "lost=theirs.lost + points, total=theirs.total - points", "",
        partial(taking, 3), BALANCED),
    "a take may overdraw": (
        _legality._check_take, "most_to_take(state, take.seat, owed)", "owed",
        partial(taking, 4), FLOOR),  # with three, taking the rest happens to undo it
    "Lucky 7 ignores the floor": (
        _scoring.most_to_take, "min(owed, state.sheet[victim].total)", "owed",
        partial(scoring, 2), FLOOR),
    "a clock report wipes the sheet": (
        _reducer._read_clock, "with_phase(state,", "with_phase(attrs.evolve(state, sheet=()),",
        partial(playing, fish.InAir, fish.Clock), UNTOUCHED),
    "a late reading turns time back": (
        _reducer._read_clock, "max(timed.used_ms, elapsed_ms)", "elapsed_ms", CLOCK, FORWARD),
    "a late reading raises the measure": (
        _reducer._read_clock, "max(", "min(", CLOCK, SHRINKS),
    "a snag resets the timer": (_reducer._cleared, "rig.used_ms", "0", LANDING, FORWARD),
    "rolls are free": (_reducer._land, " + config.roll_ms", "", LANDING, SHRINKS),
    "what is owed never falls": (
        _scoring.take, "owed - points", "owed", partial(taking, 3), SHRINKS),
    "a player is asked to take from nobody": (
        _scoring._collect, "has_choice(state, owed)", "True", partial(scoring, 2), NOT_STUCK),
}
# fmt: on


def plant(monkeypatch, function, right, wrong):
    """Swap the function's code, so that every module that has imported it runs the fault."""
    source, scope = inspect.getsource(function), dict(function.__globals__)
    assert source.count(right) == 1
    exec(source.replace(right, wrong), scope)
    monkeypatch.setattr(function, "__code__", scope[function.__name__].__code__)


@pytest.mark.parametrize("fault", FAULTS)
def test_z3_gives_a_counterexample_that_holds_on_plain_ints(fault, monkeypatch):
    *change, lemma, claim = FAULTS[fault]
    plant(monkeypatch, *change)
    with pytest.raises(AssertionError, match="false for"):
        prove(lemma)
    inputs = counterexample(lemma, claim)
    assert lemma(Replay(inputs))[claim] is False


@pytest.mark.parametrize("fault", ["Lucky 7 ignores the floor", "a late reading turns time back"])
def test_crosshair_refutes(fault, monkeypatch):
    *change, lemma, claim = FAULTS[fault]
    plant(monkeypatch, *change)
    state, message = verdict(lemma, only=claim)
    assert state == "POST_FAIL", message
