"""Which actions are allowed in a state, and why the others are refused."""

from typing import Final, assert_never

from rulebook._core.inputs import expect, wrong_type
from rulebook._core.violation import Violation
from rulebook.ukai._actions import (
    Action,
    Dealt,
    Decline,
    Discard,
    Move,
    Peek,
    Revealed,
    Rob,
    Sail,
    Stolen,
)
from rulebook.ukai._chance import back_due, undealt
from rulebook.ukai._components import BACK, GOAL, RIVER, Back, Card, Space
from rulebook.ukai._config import Config
from rulebook.ukai._messages import refuse
from rulebook.ukai._reach import NEIGHBOURS, can_enter, has_card, peekable, steps, victims
from rulebook.ukai._state import (
    Dealing,
    Discarding,
    Eyeing,
    Flipping,
    Over,
    Peeking,
    Robbing,
    Sailing,
    SailingOn,
    State,
    Stealing,
)

_SAIL: Final = {space: Sail(space) for space in (*RIVER, GOAL)}
_PEEK: Final = {space: Peek(space) for space in RIVER}
_DISCARD: Final = {card: Discard(card) for card in Card}
_DECLINE: Final = Decline()


def to_act(state: State) -> int | None:
    """Return the seat (player number) of the player who must move in this state.

    It returns `None` if the game is over, or is waiting for chance to deal, reveal or steal a card.

    Example:
        >>> state = ukai.start(ukai.Config(first_seat=2))
        >>> ukai.to_act(state), ukai.to_act(Match.new(state.config).state)
        (None, 2)
    """
    match phase := expect("state", state, State).phase:
        case Sailing() | SailingOn() | Robbing() | Discarding() | Eyeing():
            return state.active
        case Flipping() | Dealing() | Stealing() | Peeking() | Over():
            return None
        case _:
            assert_never(phase)


def legal_moves(state: State) -> tuple[Move, ...]:
    """Return the moves that the current player may make in this state.

    The order is always the same for the same state. The tuple is empty if the game is waiting for
    chance, or is over. Show the moves only to that player, because they can reveal the cards in the
    player's hand.

    Example:
        >>> state = Match.new(ukai.Config(), seed=1).state
        >>> ukai.legal_moves(state)
        (Sail(space='a1'), Sail(space='b1'))
    """
    if type(state) is not State:
        raise wrong_type("state", state, State)
    # Most positions are in these two phases, and `match` is slower than `is`.
    phase = state.phase
    if type(phase) is Sailing:  # ukai.must-sail
        return tuple([_SAIL[space] for space in steps(state)])
    if type(phase) is Flipping:
        return ()
    match phase:
        case Dealing() | Stealing() | Peeking() | Over():
            return ()
        case Robbing():  # ukai.peckish
            return tuple(map(Rob, victims(state)))
        case Discarding():  # ukai.bass-choice
            return tuple(_DISCARD[card] for card in dict.fromkeys(state.hands[state.active]))
        case Eyeing():  # ukai.eyes
            return (*(_PEEK[space] for space in peekable(state)), _DECLINE)
        case SailingOn():  # ukai.high-spirits
            return (*(_SAIL[space] for space in steps(state)), _DECLINE)
        case _:
            assert_never(phase)


def all_moves(config: Config) -> tuple[Move, ...]:
    """Return every move that can ever be legal in a game with the options in `config`.

    The order is always the same for the same options.

    Example:
        >>> moves = ukai.all_moves(ukai.Config(players=2))
        >>> [move for move in moves if isinstance(move, ukai.Rob)]
        [Rob(seat=0), Rob(seat=1)]
    """
    robs = map(Rob, range(expect("config", config, Config).players))
    return (*_SAIL.values(), *robs, *_DISCARD.values(), *_PEEK.values(), _DECLINE)


def check(state: State, action: Action) -> Violation | None:
    """Return a `Violation` that says why an action is not allowed, or `None` if it is allowed.

    Args:
        state: The current state of the game.
        action: The player's move, or the outcome of chance, to check.

    Example:
        >>> state = Match.new(ukai.Config(), seed=1).state
        >>> ukai.check(state, ukai.Sail("e1")).message
        'e1 is not one step from a0'
    """
    if type(state) is not State:
        raise wrong_type("state", state, State)
    phase = state.phase
    kind = type(phase)
    if type(action) is Sail and (kind is Sailing or kind is SailingOn):
        return _check_step(state, action.space)
    if type(action) is Revealed and (kind is Flipping or kind is Peeking):
        return _check_face(state, action.card)
    if type(action) is Dealt and kind is Dealing:
        return _check_row(state, action.backs)
    if type(action) is Rob and kind is Robbing:
        return _check_victim(state, action.seat)
    if type(action) is Stolen and type(phase) is Stealing:
        held = action.card in state.hands[phase.victim]
        return None if held else refuse("not-in-that-hand", seat=phase.victim)
    if type(action) is Discard and kind is Discarding:
        return None if action.card in state.hands[state.active] else refuse("not-in-hand")
    if type(action) is Peek and kind is Eyeing:
        return _check_peek(state, action.space)
    if type(action) is Decline and (kind is Eyeing or kind is SailingOn):
        return None
    return _out_of_place(state, action)


def _out_of_place(state: State, action: object) -> Violation:
    """The violation for a kind of action that the current phase never accepts."""
    if not isinstance(action, Action):
        raise wrong_type("action", action, "an action of Ukai (see parse_action)")
    match state.phase:
        case Dealing():
            code = "deal-due"
        case Sailing():
            code = "must-sail" if type(action) is Decline else "sail-due"
        case Flipping() | Peeking():
            code = "face-due"
        case Robbing():
            code = "rob-due"
        case Stealing():
            code = "theft-due"
        case Discarding():
            code = "discard-due"
        case Eyeing():
            code = "peek-due"
        case SailingOn():
            code = "extra-step-due"
        case Over():
            code = "game-over"
        case _:
            assert_never(state.phase)
    return refuse(code, seat=state.active)


def _check_step(state: State, space: Space) -> Violation | None:
    origin = state.boats[state.active]
    if space not in NEIGHBOURS[origin]:
        if space is GOAL:
            return refuse("goal-too-far", origin=origin)
        if space.row < origin.row:
            return refuse("backward", origin=origin, space=space)
        return refuse("too-far" if space.row else "on-the-bank", origin=origin, space=space)
    if can_enter(state, space):
        return None
    if space in state.boats:
        return refuse("space-taken", space=space, seat=state.boats.index(space))
    return refuse("space-closed", space=space)


def _check_peek(state: State, space: Space) -> Violation | None:
    if not has_card(state, space):
        return refuse("nothing-to-see", space=space)
    return None if space in peekable(state) else refuse("out-of-sight", space=space)


def _check_victim(state: State, seat: int) -> Violation | None:
    if seat in victims(state):
        return None
    if seat == state.active or seat >= state.config.players:
        return refuse("not-another-seat", seat=seat)
    return refuse("empty-handed", seat=seat)


def _check_row(state: State, backs: tuple[Back, ...]) -> Violation | None:
    if min(undealt(state.river + backs)) < 0:
        marked, plain = undealt(state.river)
        return refuse("too-few-backs", marked=marked, plain=plain)
    return None


def _check_face(state: State, card: Card) -> Violation | None:
    # No refusal names the card: it may be the one that somebody has peeked at.
    if BACK[card] is not back_due(state):
        return refuse("back-is-plain" if BACK[card] is Back.MARKED else "back-is-marked")
    return None if card in state.unseen else refuse("no-copy-left")
