"""The course of a turn: sail, flip the card, carry out its effect."""

from typing import Final, assert_never, get_args

from rulebook._core.errors import IllegalAction
from rulebook._core.event import Step, Story, Tell, silence
from rulebook._core.inputs import expect
from rulebook._core.values import put
from rulebook.ukai import _events as events
from rulebook.ukai._actions import (
    Action,
    Dealt,
    Decline,
    Discard,
    Peek,
    Revealed,
    Rob,
    Sail,
    Stolen,
)
from rulebook.ukai._components import (
    BONUS_CARDS,
    DECK,
    GOAL,
    PLACE,
    RIVER,
    WIDTH,
    Asking,
    Back,
    Card,
    Space,
    with_card,
    without_card,
)
from rulebook.ukai._config import Config
from rulebook.ukai._draft import Draft, StateOrDraft, draft_of, finished
from rulebook.ukai._events import Event
from rulebook.ukai._legality import check
from rulebook.ukai._reach import can_sail, peekable, victims
from rulebook.ukai._rounds import begin_turn, end_turn, put_out_torch
from rulebook.ukai._scoring import closing_events
from rulebook.ukai._state import (
    Dealing,
    Discarding,
    Eyeing,
    Flipping,
    Glimpse,
    Loss,
    Peeking,
    Phase,
    Robbing,
    SailingOn,
    State,
    Stealing,
)

_FLIPPING: Final = Flipping()
_DANCING_BOAT: Final = Card.DANCING_BOAT
ASKING: Final[tuple[Asking, ...]] = get_args(Asking)


def start(config: Config) -> State:
    """Return the first state of a game with the options in `config`.

    The boats are on the bank and all the torches are lit. No cards have been dealt yet, so the game
    is waiting for a `Dealt` outcome for each row of the river. `Match.new` deals them for you.

    Example:
        >>> state = ukai.start(ukai.Config(players=2))
        >>> state.boats, state.torches, state.phase
        (('a0', 'e0'), 8, Dealing())
    """
    nothing = ((),) * expect("config", config, Config).players
    return State(
        config=config,
        phase=Dealing(),
        active=config.first_seat,  # ukai.first-player
        torches=config.torches,  # ukai.torch
        river=(),
        boats=tuple(Space(f"{column}0") for column in config.start_columns),  # ukai.start
        carrying=(),
        resting=None,
        flipped=nothing,
        hands=nothing,
        losses=(),
        glimpse=None,
        unseen=DECK,
    )


def apply(state: State, action: Action) -> State:
    """Carry out an action, and return the new state.

    Args:
        state: The state before the action. It is not changed.
        action: A player's move, or an outcome of chance.

    Raises:
        IllegalAction: The action is not allowed in this state. `check` gives the same reason.

    Example:
        >>> state = Match.new(ukai.Config(), seed=1).state
        >>> ukai.apply(state, ukai.Sail("b1")).boats
        ('b1', 'c0', 'e0')
    """
    return _reduce(state, action, silence)


def step(state: State, action: Action) -> Step[State, Event]:
    """Carry out an action like `apply`, and also report what happened.

    The result has the new `state`, and `events` with one event for each thing that happened. Events
    can contain secrets, so pass each through `event_for` before you show it to a player.

    Args:
        state: The state before the action. It is not changed.
        action: A player's move, or an outcome of chance.

    Raises:
        IllegalAction: The action is not allowed in this state. `check` gives the same reason.

    Example:
        >>> step = ukai.step(Match.new(ukai.Config(), seed=1).state, ukai.Sail("b1"))
        >>> [str(event) for event in step.events]
        ['Seat 0 sails from a0 to b1.']
    """
    story: Story[Event] = Story()
    after = _reduce(state, action, story)
    return Step(after, (*story, *closing_events(after)))


def _reduce(state: State, action: Action, tell: Tell[Event]) -> State:
    violation = check(state, action)
    if violation is not None:
        raise IllegalAction(violation)
    draft = draft_of(state)
    if type(action) is Sail:
        _sail(draft, action.space, tell)
    elif type(action) is Revealed:
        _reveal(draft, action.card, tell)
    elif type(action) is Dealt:
        _deal(draft, action.backs, tell)
    elif type(action) is Rob:
        tell(events.VictimChosen, draft.active, action.seat)
        draft.phase = Stealing(action.seat)
    elif type(action) is Stolen:
        _steal(draft, action.card, tell)
    elif type(action) is Discard:  # ukai.black-bass
        tell(events.CardDiscarded, draft.active, action.card)
        _lose(draft, draft.active, action.card, robber=None)
        _finish(draft, tell)
    elif type(action) is Peek:
        tell(events.PeekChosen, draft.active, action.space)
        draft.phase = Peeking(action.space)
    elif type(action) is Decline:
        tell(events.Declined, draft.active, draft.carrying[-1])
        _finish(draft, tell)
    else:
        assert_never(action)
    return finished(draft)


def _deal(draft: Draft, backs: tuple[Back, ...], tell: Tell[Event]) -> None:
    draft.river += backs
    tell(events.RowDealt, len(draft.river) // WIDTH, backs)
    if len(draft.river) == len(RIVER):  # ukai.deal
        begin_turn(draft, tell)


def _sail(draft: Draft, space: Space, tell: Tell[Event]) -> None:
    """Move the boat one step. An extra step works like any other (ukai.high-spirits-chain)."""
    seat = draft.active
    tell(events.Sailed, seat, draft.boats[seat], space)
    draft.boats = put(draft.boats, seat, space)
    if space is GOAL:  # ukai.goal
        _finish(draft, tell)
    elif draft.river[PLACE[space]] is None:  # ukai.emptied-space
        tell(events.NothingFound, seat, space)
        _finish(draft, tell)
    elif draft.glimpse is not None and draft.glimpse.space is space:  # ukai.faces-on-demand
        card, draft.glimpse = draft.glimpse.card, None
        _flip(draft, card, tell)
    else:
        draft.phase = _FLIPPING


def _reveal(draft: Draft, card: Card, tell: Tell[Event]) -> None:
    draft.unseen = without_card(draft.unseen, card)
    if type(draft.phase) is Peeking:
        _peek(draft, draft.phase.space, card, tell)
    else:
        _flip(draft, card, tell)


def _flip(draft: Draft, card: Card, tell: Tell[Event]) -> None:
    """The card leaves the river, and joins the hand once its effect is done (ukai.flip)."""
    seat = draft.active
    space = draft.boats[seat]
    tell(events.CardFlipped, seat, space, card)
    draft.river = put(draft.river, PLACE[space], None)
    draft.carrying += (card,)
    if card in ASKING:
        if phase := phase_that_asks(draft, card):
            tell(events.ChoiceOffered, seat, card)
            draft.phase = phase
            return
        tell(events.NoTarget, seat, card)  # ukai.no-target
    elif card is _DANCING_BOAT:  # ukai.dancing-boat
        put_out_torch(draft, "dancing-boat", tell)
    _finish(draft, tell)


def phase_that_asks(state: StateOrDraft, card: Asking) -> Phase | None:
    """The phase in which a card waits for the player, or `None` if it has nothing to act on."""
    match card:
        case Card.PECKISH:  # ukai.peckish
            return Robbing() if victims(state) else None
        case Card.BLACK_BASS:  # ukai.black-bass
            return Discarding() if state.hands[state.active] else None
        case Card.EYES:  # ukai.eyes
            return Eyeing() if peekable(state) else None
        case Card.HIGH_SPIRITS:  # ukai.high-spirits
            return SailingOn() if can_sail(state) else None
        case _:
            assert_never(card)


def _peek(draft: Draft, space: Space, card: Card, tell: Tell[Event]) -> None:
    """The card stays where it is, and does nothing yet (ukai.eyes-timing)."""
    tell(events.CardPeeked, draft.active, space, card)
    draft.glimpse = Glimpse(seat=draft.active, space=space, card=card)
    if draft.config.peek_costs_turn:  # ukai.eyes-timing
        draft.resting = draft.active
    _finish(draft, tell)


def _steal(draft: Draft, card: Card, tell: Tell[Event]) -> None:
    """The card goes straight into the robber's hand (ukai.stolen-no-effect)."""
    assert type(draft.phase) is Stealing
    seat, victim = draft.active, draft.phase.victim
    tell(events.CardStolen, seat, victim, card)
    _lose(draft, victim, card, robber=seat)
    draft.hands = put(draft.hands, seat, with_card(draft.hands[seat], card))
    _finish(draft, tell)


def _lose(draft: Draft, seat: int, card: Card, robber: int | None) -> None:
    draft.hands = put(draft.hands, seat, without_card(draft.hands[seat], card))
    draft.losses += (Loss(seat=seat, flipped=draft.flipped[seat], robber=robber, card=card),)


def _finish(draft: Draft, tell: Tell[Event]) -> None:
    """End the turn once every effect is done. The flipped cards join the hand, latest first."""
    seat = draft.active
    for card in draft.carrying[::-1]:  # ukai.high-spirits-chain
        draft.hands = put(draft.hands, seat, with_card(draft.hands[seat], card))
        draft.flipped = put(draft.flipped, seat, with_card(draft.flipped[seat], card))
        tell(events.CardKept, seat, card)
        if card in BONUS_CARDS:  # ukai.bonus
            tell(events.BonusEarned, seat, card)
    draft.carrying = ()
    end_turn(draft, tell)
