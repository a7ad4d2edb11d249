"""The induction: the theorems hold at the start, and every action that `check` accepts keeps them.

Each lemma returns its claims, or no claims if `check` refuses the action.

Every roll of the dice times every score sheet would be too many paths. So a step is followed in
up to three parts. One lemma stops where the reducer calls the next part, and proves what the next
lemma assumes:

1. `playing` follows every action up to `score_catch`.
2. `scoring` follows `score_catch` up to `_collect`, which only a Lucky 7 reaches.
3. `collecting` follows `_collect` to the end of the step.

`taking` follows the move `take` from start to end, and `reporting` does the same for `caught`.
"""

from contextlib import contextmanager

from rulebook import fish_or_cut_bait as fish
from rulebook._core.event import silence
from rulebook.fish_or_cut_bait import _reducer, _scoring
from tests.proofs.fish_or_cut_bait import unknowns
from tests.proofs.fish_or_cut_bait.theorems import (
    LUCKY,
    SHRINKS,
    no_full_rig_stays,
    sheet_is_sound,
    time_moves_on,
    totals_add_up,
    totals_follow_the_boxes,
    well_formed,
    work_left,
)
from tests.proofs.proxy import Proxy
from tests.proofs.terms import every

UNTOUCHED = "only scoring changes the sheet, the turn or the options"
NOT_STUCK = "a player who must take points can take one"
HANDED_OVER = "the next part gets what it assumes"
MOST_PLAYERS = 12


class StoppedCall(Proxy):
    """What a call returns if it is not followed. The caller can do nothing but pass it on."""

    def __init__(self, state, points, _tell):
        self.stopped_at = state, points


@contextmanager
def _stopping_at(module, name):
    # This runs on every path, and `mock.patch` is slow.
    real = getattr(module, name)
    setattr(module, name, StoppedCall)
    try:
        yield
    finally:
        setattr(module, name, real)


def starting(players, source):
    state = fish.start(unknowns.config(source, players))
    return totals_add_up(state) | sheet_is_sound(state) | well_formed(state)


def playing(phase_kind, action_kind, source):
    config = unknowns.config(source, source.integer("players", 1, MOST_PLAYERS))
    reads_the_rig = (phase_kind, action_kind) in {
        (fish.Rigging, fish.Fish),
        (fish.InAir, fish.Rolled),
    }
    phase = unknowns.phase(source, phase_kind, real_rig_faces=reads_the_rig)
    before = fish.State(config, source.integer("turn", 1), sheet=Proxy(), phase=phase)
    source.assume(every(*well_formed(before).values()))
    action = unknowns.action(source, action_kind, phase)
    if fish.check(before, action) is not None:
        return {}
    with _stopping_at(_reducer, "score_catch"):
        after = fish.apply(before, action)

    if type(after) is StoppedCall:
        state, catch = after.stopped_at
        return {
            UNTOUCHED: state is before,
            HANDED_OVER: catch >= 0,
            SHRINKS: work_left(before, before.turn) > LUCKY,  # scoring leaves at most that
        }
    same = after.sheet is before.sheet and after.config is config and after.turn == before.turn
    return (
        {UNTOUCHED: same}
        | well_formed(after)
        | no_full_rig_stays(before, after)
        | time_moves_on(before, after, is_clock_report=action_kind is fish.Clock)
    )


def scoring(players, source):
    before = _state(source, players, phase=Proxy())
    catch = source.integer("catch", 0)
    with _stopping_at(_scoring, "_collect"):
        after = _scoring.score_catch(before, catch, silence)

    if type(after) is StoppedCall:
        state, owed = after.stopped_at
        return (
            {
                UNTOUCHED: state.config is before.config and state.turn == before.turn,
                HANDED_OVER: (owed >= 0) & (owed <= LUCKY),
            }
            | totals_follow_the_boxes(before, state, catch)
            | sheet_is_sound(state)
        )
    return _scored(before, after, catch) | {SHRINKS: work_left(after, before.turn) <= LUCKY}


def collecting(players, source):
    before = _state(source, players, phase=Proxy())
    after = _scoring._collect(before, source.integer("owed", 0, LUCKY), silence)
    return _scored(before, after) | {SHRINKS: work_left(after, before.turn) <= LUCKY}


def taking(players, source):
    before = _state(source, players, unknowns.phase(source, fish.Taking))
    action = unknowns.action(source, fish.Take, before.phase)
    if fish.check(before, action) is not None:
        return {}
    after = fish.apply(before, action)
    return _scored(before, after) | time_moves_on(before, after)


def reporting(players, box_counts, source):
    """The three parts already cover `caught`. This follows it whole, for the second prover."""
    before = _state(source, players, fish.Ready(), box_counts)
    action = unknowns.action(source, fish.Caught, before.phase)
    if fish.check(before, action) is not None:
        return {}
    after = fish.apply(before, action)
    return _scored(before, after, action.points) | time_moves_on(before, after)


def _state(source, players, phase, box_counts=unknowns.EVERY_BOX_COUNT):
    config = unknowns.config(source, players)
    sheet = unknowns.sheet(source, players, box_counts)
    state = fish.State(config, source.integer("turn", 1), sheet, phase)
    source.assume(every(*sheet_is_sound(state).values()))
    return state


def _scored(before, after, catch=None):
    """The claims about a step that has changed the sheet."""
    kind = type(after.phase)
    turn = before.turn + 1 if kind is fish.Ready else before.turn
    timer_is_done = kind in (fish.Ready, fish.Taking, fish.Over) and after.turn == turn
    claims = {
        "the timer is done for this turn": timer_is_done,
        UNTOUCHED: after.config is before.config,
    }
    if kind is fish.Taking:
        takes = (fish.Take(1, seat) for seat in range(len(after.sheet)))
        claims[NOT_STUCK] = any(fish.check(after, take) is None for take in takes)
    return (
        claims
        | totals_follow_the_boxes(before, after, catch)
        | sheet_is_sound(after)
        | well_formed(after)
    )
