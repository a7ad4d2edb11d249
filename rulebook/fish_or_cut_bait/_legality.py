"""What may happen now, and why anything else may not."""

from itertools import combinations
from typing import Final, TypeAlias

from rulebook._kernel.inputs import expect, wrong_type
from rulebook._kernel.rule import Violation
from rulebook.fish_or_cut_bait._actions import (
    Action,
    Caught,
    Clock,
    Fish,
    Flip,
    Move,
    Roll,
    Rolled,
    Stop,
    Take,
)
from rulebook.fish_or_cut_bait._chance import sides_of
from rulebook.fish_or_cut_bait._components import (
    BIGGEST_FISH,
    FISH_DICE,
    PARTIAL_RIG_DICE,
    PLACE,
    RIG_DICE,
    Die,
)
from rulebook.fish_or_cut_bait._config import Config
from rulebook.fish_or_cut_bait._dice import can_fish, dice_in_play, timed
from rulebook.fish_or_cut_bait._messages import refuse
from rulebook.fish_or_cut_bait._scoring import LUCKY, most_to_take
from rulebook.fish_or_cut_bait._state import Fishing, InAir, Over, Ready, Rigging, State, Taking

BIGGEST_CATCH: Final = BIGGEST_FISH * len(FISH_DICE)


def _rolls(dice: tuple[Die, ...]) -> tuple[Roll, ...]:
    return tuple(Roll(some) for n in range(len(dice), 0, -1) for some in combinations(dice, n))


_Moves: TypeAlias = dict[tuple[Die, ...], tuple[Move, ...]]
_SETS_OF_DICE: Final = (RIG_DICE, PARTIAL_RIG_DICE, FISH_DICE)
_FLIP: Final = (Flip(),)
_FIRST_ROLL: Final[_Moves] = {dice: (Roll(dice), Stop()) for dice in _SETS_OF_DICE}
# fish.reroll, fish.kept-dice: no die is ever locked.
_REROLLS: Final[_Moves] = {dice: (*_rolls(dice), Stop()) for dice in _SETS_OF_DICE}
_WITH_PARTIAL_RIG: Final[tuple[Move, ...]] = (*_rolls(RIG_DICE), Fish(), Stop())


def to_act(state: State) -> int | None:
    """The seat that must move. `None` while dice are in the air, and at the end."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    kind = type(state.phase)
    return None if kind is InAir or kind is Over else state.active


def legal_moves(state: State) -> tuple[Move, ...]:
    """What the seat to act may do, in a stable order. Reports are not listed."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state.phase
    if type(phase) is Rigging:
        if not phase.faces:
            return _FIRST_ROLL[RIG_DICE]
        return _WITH_PARTIAL_RIG if can_fish(phase.faces) else _REROLLS[RIG_DICE]
    if type(phase) is Ready:
        return _FLIP
    if type(phase) is Fishing:
        return (_REROLLS if phase.faces else _FIRST_ROLL)[phase.dice]
    if type(phase) is Taking:
        return tuple(
            Take(points, seat)
            for seat in range(state.config.players)
            for points in range(1, most_to_take(state, seat, phase.owed) + 1)
        )
    return ()


def legal_rolls(phase: Rigging | Fishing) -> set[tuple[Die, ...]]:
    moves = (_REROLLS if phase.faces else _FIRST_ROLL)[dice_in_play(phase)]
    return {move.dice for move in moves if type(move) is Roll}


def all_moves(config: Config) -> tuple[Move, ...]:
    """Every move that can ever be legal under these options, in a stable order."""
    expect("config", config, Config)
    can_split = config.lucky_seven and config.players - 1 > 1
    seats = range(config.players if can_split else 0)
    takes = [Take(points, seat) for seat in seats for points in range(1, LUCKY + 1)]
    return (Flip(), *_rolls(RIG_DICE), *_rolls(FISH_DICE), Fish(), Stop(), *takes)


def check(state: State, action: Action) -> Violation | None:
    """Why the action cannot happen now, or `None` if it can."""
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state.phase
    if type(phase) is InAir:
        if type(action) is Rolled:
            return _check_landing(state.config, phase, action)
    elif type(phase) is Rigging or type(phase) is Fishing:
        if type(action) is Roll:
            return _check_roll(phase, action)
        if type(action) is Stop:  # fish.stop
            return None
        if type(action) is Fish:
            return _check_fish(phase)
    elif type(phase) is Ready:
        if type(action) is Flip:
            return None
        if type(action) is Caught:  # fish.reported-catch
            too_big = action.points > BIGGEST_CATCH
            return refuse("catch-too-big", most=BIGGEST_CATCH) if too_big else None
    elif type(phase) is Taking and type(action) is Take:
        return _check_take(state, phase, action)
    if type(action) is Clock and timed(phase):  # fish.clock
        return None if action.turn == state.turn else refuse("wrong-turn", turn=state.turn)
    return _out_of_place(state, action)


def _check_roll(phase: Rigging | Fishing, roll: Roll) -> Violation | None:
    in_play = dice_in_play(phase)
    for die in roll.dice:
        if die not in in_play:
            if type(phase) is Rigging:
                return refuse("no-rig-yet", die=die)
            return refuse("no-way-back" if die in RIG_DICE else "no-boat", die=die)
    if not phase.faces and roll.dice != in_play:  # fish.first-roll
        return refuse("roll-all", dice=" ".join(in_play))
    return None


def _check_fish(phase: Rigging | Fishing) -> Violation | None:
    if type(phase) is Rigging:
        return None if can_fish(phase.faces) else refuse("no-partial-rig")
    return refuse("already-fishing")  # fish.no-way-back


def _check_landing(config: Config, phase: InAir, rolled: Rolled) -> Violation | None:
    if len(rolled.faces) != len(phase.dice):
        return refuse("wrong-face-count", dice=" ".join(phase.dice))
    sides = sides_of(config, phase)
    for n, die in enumerate(phase.dice):
        if rolled.faces[n] not in sides[PLACE[die]]:
            code = "no-such-rig-face" if die in RIG_DICE else "no-such-fish-face"
            return refuse(code, die=die, face=rolled.faces[n])
    return None


def _check_take(state: State, phase: Taking, take: Take) -> Violation | None:
    if take.seat == state.active or take.seat >= state.config.players:
        return refuse("not-another-seat", seat=take.seat)
    if not 1 <= take.points <= phase.owed:
        return refuse("not-owed", owed=phase.owed)
    if take.points > most_to_take(state, take.seat, phase.owed):
        return refuse("too-few-points", seat=take.seat, total=state.sheet[take.seat].total)
    return None


def _out_of_place(state: State, action: object) -> Violation:
    """The refusal of an action that does not belong to this phase at all."""
    if not isinstance(action, Action):
        raise wrong_type("action", action, "an action of Fish or Cut Bait (see parse_action)")
    match state.phase, action:
        case Over(), _:
            return refuse("game-over")
        case _, Clock():
            return refuse("timer-not-running")
        case _, Caught():
            return refuse("turn-under-way")
        case InAir(), _:
            return refuse("dice-in-air")
        case _, Rolled():
            return refuse("nothing-thrown")
        case Taking(owed), _:
            return refuse("take-due", seat=state.active, owed=owed)
        case _, Take():
            return refuse("nothing-to-take")
        case Ready(), _:
            return refuse("flip-due", seat=state.active)
        case _:
            return refuse("already-flipped")
