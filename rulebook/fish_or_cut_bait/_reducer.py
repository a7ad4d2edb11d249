"""The course of a turn: flip the timer, build a rig, go fishing."""

from typing import Final, cast

import attrs

from rulebook._kernel.errors import IllegalAction
from rulebook._kernel.event import Step, Story, Tell, silence
from rulebook._kernel.inputs import expect
from rulebook.fish_or_cut_bait import _events as events
from rulebook.fish_or_cut_bait._actions import (
    Action,
    Caught,
    Clock,
    Fish,
    Flip,
    Roll,
    Rolled,
    Stop,
)
from rulebook.fish_or_cut_bait._components import (
    FISH_DICE,
    PARTIAL_RIG_DICE,
    PLACE,
    SNAG,
    Face,
    FishFace,
)
from rulebook.fish_or_cut_bait._config import Config, TripleWithSnag
from rulebook.fish_or_cut_bait._dice import FULL_RIG, can_fish, catch, triple
from rulebook.fish_or_cut_bait._events import Event
from rulebook.fish_or_cut_bait._legality import check
from rulebook.fish_or_cut_bait._scoring import READY, score_catch, take
from rulebook.fish_or_cut_bait._state import Fishing, InAir, Line, Rigging, State, Taking

# fish.flip, fish.chip-at-setup: no dice showing, no chip, no time used.
_FRESH_TURN: Final = Rigging(faces=(), chip=False, used_ms=0)


def start(config: Config) -> State:
    """An empty score sheet, with the first seat about to flip the timer."""
    expect("config", config, Config)
    return State(config, 1, (Line((), 0, 0, 0),) * config.players, READY)


def apply(state: State, action: Action) -> State:
    """The state after the action. Raises `IllegalAction` if it cannot happen now."""
    return _reduce(state, action, silence)


def step(state: State, action: Action) -> Step[State, Event]:
    """Like `apply`, with an event for everything that happened."""
    story: Story[Event] = Story()
    return Step(_reduce(state, action, story), tuple(story))


def _reduce(state: State, action: Action, tell: Tell[Event]) -> State:
    violation = check(state, action)
    if violation is not None:
        raise IllegalAction(violation)
    # check has paired the action with its phase; the asserts tell that to the type checker.
    phase, seat = state.phase, state.active
    if type(action) is Roll:
        assert type(phase) is Rigging or type(phase) is Fishing
        tell(events.DiceThrown, seat, action.dice, bool(phase.faces))
        return State(state.config, state.turn, state.sheet, InAir(phase, action.dice))
    if type(action) is Rolled:
        assert type(phase) is InAir
        # fish.last-roll: the dice count in full before the timer is looked at.
        return _go_on(state, _land(state.config, seat, phase, action, tell), tell)
    if type(action) is Flip:
        tell(events.TimerFlipped, seat, state.turn)
        return State(state.config, state.turn, state.sheet, _FRESH_TURN)
    if type(action) is Stop:
        assert type(phase) is Rigging or type(phase) is Fishing
        tell(events.Stopped, seat)
        return _end_turn(state, phase, tell)
    if type(action) is Fish:
        assert type(phase) is Rigging
        tell(events.FishingBegan, seat, PARTIAL_RIG_DICE)
        return _go_on(state, Fishing(PARTIAL_RIG_DICE, (), phase.chip, phase.used_ms), tell)
    if type(action) is Clock:
        return _read_clock(state, action.elapsed_ms, tell)
    if type(action) is Caught:
        tell(events.CatchReported, seat, action.points)
        return score_catch(state, action.points, tell)
    assert type(phase) is Taking
    return take(state, action.points, action.seat, phase.owed, tell)


def _land(
    config: Config, seat: int, phase: InAir, rolled: Rolled, tell: Tell[Event]
) -> Rigging | Fishing:
    before, faces = phase.before, rolled.faces
    used_ms = before.used_ms + config.roll_ms  # fish.paced
    tell(events.DiceLanded, seat, phase.dice, faces, used_ms)
    if len(faces) < len(before.faces):
        showing: list[Face | int] = list(before.faces)
        for n, die in enumerate(phase.dice):
            showing[PLACE[die]] = faces[n]
        faces = tuple(showing)
    if type(before) is Rigging:
        return _rig(config, seat, cast("tuple[Face, ...]", faces), before.chip, used_ms, tell)
    if SNAG in faces and not before.chip:  # fish.fishing-snag
        tell(events.CatchSnagged, seat)
        return Rigging((), False, used_ms)
    if SNAG in faces:
        tell(events.SnagIgnored, seat)
    return Fishing(before.dice, cast("tuple[FishFace, ...]", faces), before.chip, used_ms)


def _rig(
    config: Config, seat: int, faces: tuple[Face, ...], chip: bool, used_ms: int, tell: Tell[Event]
) -> Rigging | Fishing:
    """What four rig dice come to."""
    part = None if chip else triple(faces)
    snagged = SNAG in faces and not chip  # fish.rig-snag
    if part is not None:  # fish.chip
        ruling = config.triple_with_snag if snagged else None  # fish.triple-with-snag
        if ruling != TripleWithSnag.SNAG_WINS:
            tell(events.ChipEarned, seat, part)
            chip = True
        snagged = snagged and ruling != TripleWithSnag.CHIP_SAVES
    if snagged:  # fish.snag-beats-rig: even if the other three dice make a partial rig
        tell(events.RigSnagged, seat, "triple" if part else "rig" if can_fish(faces) else None)
        return Rigging((), chip, used_ms)
    if SNAG in faces:  # fish.ignored-snag
        tell(events.SnagIgnored, seat)
    if FULL_RIG.issubset(faces):  # fish.full-rig
        tell(events.FishingBegan, seat, FISH_DICE)
        return Fishing(FISH_DICE, (), chip, used_ms)
    return Rigging(faces, chip, used_ms)


def _read_clock(state: State, elapsed_ms: int, tell: Tell[Event]) -> State:
    """Time used never falls, so readings may repeat or come out of order (fish.clock)."""
    phase = state.phase
    table = phase.before if type(phase) is InAir else phase
    assert type(table) is Rigging or type(table) is Fishing
    later = attrs.evolve(table, used_ms=max(table.used_ms, elapsed_ms))
    tell(events.ClockRead, state.active, later.used_ms)
    if type(phase) is InAir:
        return State(state.config, state.turn, state.sheet, InAir(later, phase.dice))
    return _go_on(state, later, tell)


def _go_on(state: State, phase: Rigging | Fishing, tell: Tell[Event]) -> State:
    """Play on from `phase` if there is time left (fish.timer)."""
    if phase.used_ms < state.config.turn_ms:
        return State(state.config, state.turn, state.sheet, phase)
    tell(events.TimeRanOut, state.active)
    return _end_turn(state, phase, tell)


def _end_turn(state: State, phase: Rigging | Fishing, tell: Tell[Event]) -> State:
    if phase.chip:  # fish.chip-lifetime
        tell(events.ChipReturned, state.active)
    return score_catch(state, catch(phase), tell)
