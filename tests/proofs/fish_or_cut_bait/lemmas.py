"""The induction. A lemma returns its claims, or none where its precondition is not met.

Dice times seats is too many paths, so the step is cut at `score_catch`: `playing` follows every
action up to that call, and `scoring` goes on from it. `taking` is the one action that is left.
"""

from typing import NamedTuple

import attrs

from rulebook import fish_or_cut_bait as fish
from rulebook._kernel.event import silence
from rulebook.fish_or_cut_bait import _reducer, _scoring
from rulebook.fish_or_cut_bait._config import MOST_PLAYERS
from tests.proofs.fish_or_cut_bait import unknowns
from tests.proofs.fish_or_cut_bait.theorems import (
    LUCKY,
    SHRINKS,
    Unread,
    every,
    measure,
    progress,
    totals,
    well_formed,
)

UNTOUCHED = "only scoring changes the sheet, the turn or the options"
NOT_STUCK = "a player who must take points can take one"
SCORABLE = (fish.Ready, fish.Rigging, fish.Fishing, fish.InAir)


class Scored(NamedTuple):
    """A call of `score_catch` that was not followed."""

    state: fish.State
    points: int
    tell: object


def starting(players, source):
    state = fish.start(unknowns.config(source, players))
    return totals(state) | well_formed(state)


def playing(phase_kind, action_kind, source):
    config = unknowns.config(source, source.integer("players", 1, MOST_PLAYERS))
    phase = unknowns.phase(source, phase_kind, action_kind)
    before = fish.State(config, source.integer("turn", 1), Unread(), phase)
    action = unknowns.action(source, action_kind, phase)
    if not source.assume(every(well_formed(before).values())):
        return {}
    if fish.check(before, action) is not None:
        return {}
    real, _reducer.score_catch = _reducer.score_catch, Scored  # mock.patch is slow
    try:
        after = fish.apply(before, action)
    finally:
        _reducer.score_catch = real
    if type(after) is Scored:
        return {
            UNTOUCHED: after.state is before,
            "scoring gets what it assumes": phase_kind in SCORABLE and after.points >= 0,
            SHRINKS: measure(before, before.turn) > LUCKY,  # scoring leaves at most that
        }
    same = after.sheet is before.sheet and after.config is config and after.turn == before.turn
    clock = action_kind is fish.Clock
    return {UNTOUCHED: same} | well_formed(after) | progress(before, after, clock)


def scoring(players, source):
    kind = source.choice("phase", SCORABLE)
    before = _position(source, players, kind(*(Unread() for _ in attrs.fields(kind))))
    if before is None:
        return {}
    after = _scoring.score_catch(before, source.integer("catch", 0), silence)
    return _settled(before, after) | {SHRINKS: measure(after, before.turn) <= LUCKY}


def taking(players, source):
    return _whole_step(players, fish.Taking, fish.Take, source)


def reporting(players, source):
    """`caught N` with no cut, which `playing` and `scoring` also cover between them."""
    return _whole_step(players, fish.Ready, fish.Caught, source)


def _whole_step(players, phase_kind, action_kind, source):
    before = _position(source, players, unknowns.phase(source, phase_kind, action_kind))
    if before is None:
        return {}
    action = unknowns.action(source, action_kind, before.phase)
    if fish.check(before, action) is not None:
        return {}
    after = fish.apply(before, action)
    return _settled(before, after) | progress(before, after)


def _position(source, players, phase):
    config, sheet = unknowns.config(source, players), unknowns.sheet(source, players)
    state = fish.State(config, source.integer("turn", 1), sheet, phase)
    return state if source.assume(every(totals(state).values())) else None


def _settled(before, after):
    kind = type(after.phase)
    turn = before.turn + 1 if kind is fish.Ready else before.turn
    stopped = kind in (fish.Ready, fish.Taking, fish.Over) and after.turn == turn
    claims = {"the timer is done for this turn": stopped, UNTOUCHED: after.config is before.config}
    if kind is fish.Taking:  # the one phase whose moves depend on numbers
        takes = (fish.Take(1, seat) for seat in range(len(after.sheet)))
        claims[NOT_STUCK] = any(fish.check(after, take) is None for take in takes)
    return totals(after) | well_formed(after) | claims
