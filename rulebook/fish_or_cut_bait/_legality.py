"""Which actions are allowed in a state, and why the others are refused."""

from collections.abc import Mapping
from itertools import combinations
from typing import Final, assert_never

from rulebook._core.inputs import expect, wrong_type
from rulebook._core.violation import Violation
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
from rulebook.fish_or_cut_bait._components import (
    BIGGEST_FISH,
    FISH_DICE,
    PARTIAL_RIG_DICE,
    PLACE,
    RIG_DICE,
    Die,
)
from rulebook.fish_or_cut_bait._config import Config
from rulebook.fish_or_cut_bait._dice import can_fish, dice_in_play, sides_of, timed_part
from rulebook.fish_or_cut_bait._messages import refuse
from rulebook.fish_or_cut_bait._scoring import LUCKY, most_to_take, on_offer
from rulebook.fish_or_cut_bait._state import (
    Fishing,
    InAir,
    Over,
    Ready,
    Rigging,
    State,
    Taking,
    Timed,
)

BIGGEST_CATCH: Final = BIGGEST_FISH * len(FISH_DICE)

_SETS: Final[tuple[tuple[Die, ...], ...]] = (RIG_DICE, PARTIAL_RIG_DICE, FISH_DICE)
_ANY_OF: Final = {
    dice: {some: Roll(some) for n in range(len(dice), 0, -1) for some in combinations(dice, n)}
    for dice in _SETS
}
_ALL_OF: Final = {dice: {dice: Roll(dice)} for dice in _SETS}
_FLIP, _FISH, _STOP = Flip(), Fish(), Stop()


def legal_rolls(timed: Timed) -> Mapping[tuple[Die, ...], Roll]:
    """The rolls that are allowed now, keyed by the dice that each throws."""
    if not timed.faces:  # fish.first-roll
        return _ALL_OF[dice_in_play(timed)]
    return _ANY_OF[dice_in_play(timed)]  # fish.reroll, fish.fishing, fish.kept-dice


def to_act(state: State) -> int | None:
    """Return the seat (player number) of the player who must move in this state.

    It returns `None` if the game is over, or if dice have been thrown and have not yet landed.

    Example:
        >>> state = fish.start(fish.Config())
        >>> fish.to_act(state), fish.to_act(fish.apply(state, fish.Caught(11)))
        (0, 1)
    """
    match phase := expect("state", state, State).phase:
        case Rigging() | Fishing() | Ready() | Taking():
            return state.active
        case InAir() | Over():  # fish.dice-in-air
            return None
        case _:
            assert_never(phase)


def legal_moves(state: State) -> tuple[Move, ...]:
    """Return the moves that the current player may make in this state.

    The order is always the same for the same state. The tuple is empty if dice are waiting to land,
    or the game is over. `Caught` and `Clock` are reports rather than moves, so they are never
    listed.

    Example:
        >>> state = fish.apply(fish.start(fish.Config()), fish.Flip())
        >>> [str(move) for move in fish.legal_moves(state)]
        ['roll 1 2 3 4', 'stop']
    """
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state.phase
    if type(phase) is InAir or type(phase) is Over:
        return ()
    if type(phase) is Rigging and can_fish(phase.faces):  # fish.partial-rig
        return (*legal_rolls(phase).values(), _FISH, _STOP)
    if type(phase) is Rigging or type(phase) is Fishing:
        return (*legal_rolls(phase).values(), _STOP)  # fish.stop
    if type(phase) is Ready:
        return (_FLIP,)  # fish.flip
    if type(phase) is Taking:  # fish.lucky-seven-split
        offers = on_offer(state, phase.owed).items()
        return tuple(Take(points, seat) for seat, most in offers for points in range(1, most + 1))
    assert_never(phase)


def all_moves(config: Config) -> tuple[Move, ...]:
    """Return every move that can ever be legal in a game with the options in `config`.

    The order is always the same for the same options.

    Example:
        >>> moves = fish.all_moves(fish.Config(players=2))
        >>> len(moves), moves[0]
        (25, Flip())
    """
    expect("config", config, Config)
    can_split = config.lucky_seven and config.players - 1 > 1
    seats = range(config.players if can_split else 0)
    takes = [Take(points, seat) for seat in seats for points in range(1, LUCKY + 1)]
    rolls = (*_ANY_OF[RIG_DICE].values(), *_ANY_OF[FISH_DICE].values())
    return (_FLIP, *rolls, _FISH, _STOP, *takes)


def check(state: State, action: Action) -> Violation | None:
    """Return a `Violation` that says why an action is not allowed, or `None` if it is allowed.

    Args:
        state: The current state of the game.
        action: The move, outcome of the dice, or report to check.

    Example:
        >>> fish.check(fish.start(fish.Config()), fish.Stop()).message
        'seat 0 must flip the timer first'
    """
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state.phase
    if type(action) is Roll and (type(phase) is Rigging or type(phase) is Fishing):
        return None if action.dice in legal_rolls(phase) else _bad_roll(phase, action)
    if type(action) is Rolled and type(phase) is InAir:
        return _check_landing(state.config, phase, action)
    if type(action) is Flip and type(phase) is Ready:  # fish.flip
        return None
    if type(action) is Stop and (type(phase) is Rigging or type(phase) is Fishing):  # fish.stop
        return None
    if type(action) is Fish and type(phase) is Rigging:
        return None if can_fish(phase.faces) else refuse("no-partial-rig")
    if type(action) is Take and type(phase) is Taking:
        return _check_take(state, phase.owed, action)
    if type(action) is Caught and type(phase) is Ready:
        too_big = action.points > BIGGEST_CATCH
        return refuse("catch-too-big", most=BIGGEST_CATCH) if too_big else None
    if type(action) is Clock and timed_part(phase):
        return None if action.turn == state.turn else refuse("wrong-turn", turn=state.turn)
    return _out_of_place(state, action)


def _bad_roll(timed: Timed, roll: Roll) -> Violation:
    in_play = dice_in_play(timed)
    for die in roll.dice:
        if die not in in_play:
            if type(timed) is Rigging:
                return refuse("no-rig-yet", die=die)
            return refuse("no-way-back" if die in RIG_DICE else "no-boat", die=die)
    return refuse("roll-all", dice=" ".join(in_play))


def _check_landing(config: Config, phase: InAir, rolled: Rolled) -> Violation | None:
    if len(rolled.faces) != len(phase.dice):
        return refuse("wrong-face-count", dice=" ".join(phase.dice))
    sides = sides_of(config, phase.before)
    for n, die in enumerate(phase.dice):
        if rolled.faces[n] not in sides[PLACE[die]]:
            code = "no-such-rig-face" if die in RIG_DICE else "no-such-fish-face"
            return refuse(code, die=die, face=rolled.faces[n])
    return None


def _check_take(state: State, owed: int, take: Take) -> Violation | None:
    if take.seat == state.active or take.seat >= state.config.players:
        return refuse("not-another-seat", seat=take.seat)
    if not 1 <= take.points <= owed:
        return refuse("not-owed", owed=owed)
    if take.points > most_to_take(state, take.seat, owed):
        return refuse("too-few-points", seat=take.seat, total=state.sheet[take.seat].total)
    return None


def _out_of_place(state: State, action: object) -> Violation:
    """The violation for a kind of action that the current phase never accepts."""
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
        case Fishing(), Fish():
            return refuse("already-fishing")
        case _:  # a flip, which is all that is left to refuse while the timer runs
            return refuse("already-flipped")
