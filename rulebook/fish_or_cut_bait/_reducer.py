"""The course of a turn: flip the timer, build a rig, go fishing."""

from typing import Final, assert_never, cast

from rulebook._core.errors import IllegalAction
from rulebook._core.event import Step, Story, Tell, silence
from rulebook._core.inputs import expect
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
    Take,
)
from rulebook.fish_or_cut_bait._components import (
    FISH_DICE,
    PARTIAL_RIG_DICE,
    SNAG,
    Die,
    Face,
    FishFace,
)
from rulebook.fish_or_cut_bait._config import Config, TripleWithSnag
from rulebook.fish_or_cut_bait._dice import (
    can_fish,
    catch,
    faces_after,
    is_full_rig,
    timed_part,
    triple,
)
from rulebook.fish_or_cut_bait._events import Event
from rulebook.fish_or_cut_bait._legality import check
from rulebook.fish_or_cut_bait._scoring import READY, score_catch, take
from rulebook.fish_or_cut_bait._state import (
    Fishing,
    InAir,
    Line,
    Rigging,
    State,
    Taking,
    Timed,
    with_phase,
)

# fish.flip, fish.chip-at-setup: no dice showing, no chip, no time used.
_FRESH_TURN: Final = Rigging(faces=(), chip=False, used_ms=0)


def start(config: Config) -> State:
    """Return the first state of a game with the options in `config`.

    The score sheet is empty, and the game is waiting for the first player to flip the timer.

    Example:
        >>> state = fish.start(fish.Config(players=3, first_seat=2))
        >>> state.active, state.round, state.phase
        (2, 1, Ready())
    """
    expect("config", config, Config)
    blank = Line(boxes=(), taken=0, lost=0, total=0)
    return State(config=config, turn=1, sheet=(blank,) * config.players, phase=READY)


def apply(state: State, action: Action) -> State:
    """Carry out an action, and return the new state.

    Args:
        state: The state before the action. It is not changed.
        action: A player's move, an outcome of the dice, or a report such as `Clock`.

    Raises:
        IllegalAction: The action is not allowed in this state. `check` gives the same reason.

    Example:
        >>> fish.apply(fish.start(fish.Config()), fish.Caught(11)).sheet[0]
        Line(boxes=(11,), taken=0, lost=0, total=11)
    """
    return _reduce(state, action, silence)


def step(state: State, action: Action) -> Step[State, Event]:
    """Carry out an action like `apply`, and also report what happened.

    The result has the new `state`, and `events` with one event for each thing that happened.

    Args:
        state: The state before the action. It is not changed.
        action: A player's move, an outcome of the dice, or a report such as `Clock`.

    Raises:
        IllegalAction: The action is not allowed in this state. `check` gives the same reason.

    Example:
        >>> step = fish.step(fish.start(fish.Config()), fish.Caught(11))
        >>> [event.code for event in step.events]
        ['catch-reported', 'catch-scored', 'turn-began']
    """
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
        return with_phase(state, InAir(phase, action.dice))
    if type(action) is Rolled:
        assert type(phase) is InAir
        # fish.last-roll: the dice count in full before the timer is looked at.
        return _go_on(state, _land(state.config, seat, phase, action, tell), tell)
    if type(action) is Flip:
        tell(events.TimerFlipped, seat, state.turn)
        return with_phase(state, _FRESH_TURN)
    if type(action) is Stop:  # fish.stop
        assert type(phase) is Rigging or type(phase) is Fishing
        tell(events.Stopped, seat)
        return _end_turn(state, phase, tell)
    if type(action) is Fish:  # fish.partial-rig, fish.fishing-is-free
        assert type(phase) is Rigging
        return with_phase(state, _go_fishing(seat, PARTIAL_RIG_DICE, phase, tell))
    if type(action) is Clock:
        return _read_clock(state, action.elapsed_ms, tell)
    if type(action) is Caught:  # fish.reported-catch
        tell(events.CatchReported, seat, action.points)
        return score_catch(state, action.points, tell)
    if type(action) is Take:
        assert type(phase) is Taking
        return take(state, action.points, action.seat, phase.owed, tell)
    assert_never(action)


def _land(config: Config, seat: int, phase: InAir, rolled: Rolled, tell: Tell[Event]) -> Timed:
    before, faces = phase.before, faces_after(phase, rolled.faces)
    used_ms = before.used_ms + config.roll_ms  # fish.paced
    tell(events.DiceLanded, seat, phase.dice, rolled.faces, used_ms)
    if type(before) is Rigging:
        rig = Rigging(cast("tuple[Face, ...]", faces), before.chip, used_ms)
        return _rig(config, seat, rig, tell)
    if SNAG in faces and not before.chip:  # fish.fishing-snag
        tell(events.CatchSnagged, seat)
        return Rigging(faces=(), chip=False, used_ms=used_ms)
    if SNAG in faces:  # fish.ignored-snag
        tell(events.SnagIgnored, seat)
    return Fishing(before.dice, cast("tuple[FishFace, ...]", faces), before.chip, used_ms)


def _rig(config: Config, seat: int, rig: Rigging, tell: Tell[Event]) -> Timed:
    """Decide what follows once the rig dice have landed. The rules have four cases."""
    if SNAG in rig.faces:  # 1. A snag.
        return _snag(config, seat, rig, tell)
    if not rig.chip and (part := triple(rig.faces)):  # 2. Three alike.
        return _earn_chip(seat, part, rig, tell)
    if not is_full_rig(rig.faces):  # 3. A partial rig, or less: the player chooses what is next.
        return rig
    return _go_fishing(seat, FISH_DICE, rig, tell)  # 4. fish.full-rig


def _snag(config: Config, seat: int, rig: Rigging, tell: Tell[Event]) -> Rigging:
    if rig.chip:  # fish.ignored-snag
        tell(events.SnagIgnored, seat)
        return rig
    part = triple(rig.faces)
    if part is None:  # fish.rig-snag, fish.snag-beats-rig
        tell(events.RigSnagged, seat, "rig" if can_fish(rig.faces) else None)
        return _cleared(rig)
    match config.triple_with_snag:  # fish.triple-with-snag
        case TripleWithSnag.CHIP_AND_REROLL:
            with_chip = _earn_chip(seat, part, rig, tell)
            tell(events.RigSnagged, seat, "triple")
            return _cleared(with_chip)
        case TripleWithSnag.CHIP_SAVES:
            with_chip = _earn_chip(seat, part, rig, tell)
            tell(events.SnagIgnored, seat)
            return with_chip
        case TripleWithSnag.SNAG_WINS:
            tell(events.RigSnagged, seat, "triple")
            return _cleared(rig)
        case _:
            assert_never(config.triple_with_snag)


def _cleared(rig: Rigging) -> Rigging:
    return Rigging(faces=(), chip=rig.chip, used_ms=rig.used_ms)


def _earn_chip(seat: int, part: Face, rig: Rigging, tell: Tell[Event]) -> Rigging:
    tell(events.ChipEarned, seat, part)
    return Rigging(faces=rig.faces, chip=True, used_ms=rig.used_ms)  # fish.chip


def _go_fishing(seat: int, dice: tuple[Die, ...], rig: Rigging, tell: Tell[Event]) -> Fishing:
    tell(events.FishingBegan, seat, dice)
    return Fishing(dice=dice, faces=(), chip=rig.chip, used_ms=rig.used_ms)


def _read_clock(state: State, elapsed_ms: int, tell: Tell[Event]) -> State:
    """Time used never falls, so readings may repeat or come out of order (fish.clock)."""
    phase, timed = state.phase, timed_part(state.phase)
    assert timed is not None
    later = _with_time_used(timed, max(timed.used_ms, elapsed_ms))
    tell(events.ClockRead, state.active, later.used_ms)
    if type(phase) is InAir:  # fish.last-roll
        return with_phase(state, InAir(later, phase.dice))
    return _go_on(state, later, tell)


def _with_time_used(timed: Timed, used_ms: int) -> Timed:
    if type(timed) is Rigging:
        return Rigging(timed.faces, timed.chip, used_ms)
    return Fishing(timed.dice, timed.faces, timed.chip, used_ms)


def _go_on(state: State, timed: Timed, tell: Tell[Event]) -> State:
    """Play on with these dice if there is time left (fish.timer)."""
    if timed.used_ms < state.config.turn_ms:
        return with_phase(state, timed)
    tell(events.TimeRanOut, state.active)
    return _end_turn(state, timed, tell)


def _end_turn(state: State, timed: Timed, tell: Tell[Event]) -> State:
    if timed.chip:  # fish.chip-lifetime
        tell(events.ChipReturned, state.active)
    return score_catch(state, catch(timed), tell)
