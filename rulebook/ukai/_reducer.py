"""The course of a turn: sail, flip the card, carry out its effect."""

from typing import Final, assert_never, get_args

from rulebook._kernel.errors import IllegalAction
from rulebook._kernel.event import Step, Story, Tell, silence
from rulebook._kernel.inputs import expect
from rulebook._kernel.values import put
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
from rulebook.ukai._events import Event
from rulebook.ukai._legality import check
from rulebook.ukai._reach import can_sail, peekable, victims
from rulebook.ukai._rounds import begin_turn, end_turn, put_out_torch
from rulebook.ukai._scoring import reckoning
from rulebook.ukai._state import (
    Dealing,
    Discarding,
    Eyeing,
    Flipping,
    Glimpse,
    Loss,
    Peeking,
    Phase,
    Position,
    Robbing,
    SailingOn,
    State,
    Stealing,
)
from rulebook.ukai._table import Table, freeze, lay_out

_FLIPPING: Final = Flipping()
_DANCING_BOAT: Final = Card.DANCING_BOAT
ASKING: Final[tuple[Asking, ...]] = get_args(Asking)


def start(config: Config) -> State:
    """The fishermen on the bank and the torches lit, with the first row about to be dealt.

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
    """The state after the action.

    Raises:
        IllegalAction: It cannot happen now, for the reason that `check` gives.

    Example:
        >>> state = Match.new(ukai.Config(), seed=1).state
        >>> ukai.apply(state, ukai.Sail("b1")).boats
        ('b1', 'c0', 'e0')
    """
    return _reduce(state, action, silence)


def step(state: State, action: Action) -> Step[State, Event]:
    """Like `apply`, with an event for everything that happened. Pass them through `event_for`.

    Example:
        >>> step = ukai.step(Match.new(ukai.Config(), seed=1).state, ukai.Sail("b1"))
        >>> [str(event) for event in step.events]
        ['Seat 0 sails from a0 to b1.']
    """
    story: Story[Event] = Story()
    after = _reduce(state, action, story)
    return Step(after, (*story, *reckoning(after)))


def _reduce(state: State, action: Action, tell: Tell[Event]) -> State:
    violation = check(state, action)
    if violation is not None:
        raise IllegalAction(violation)
    table = lay_out(state)
    if type(action) is Sail:
        _sail(table, action.space, tell)
    elif type(action) is Revealed:
        _reveal(table, action.card, tell)
    elif type(action) is Dealt:
        _deal(table, action.backs, tell)
    elif type(action) is Rob:
        tell(events.VictimChosen, table.active, action.seat)
        table.phase = Stealing(action.seat)
    elif type(action) is Stolen:
        _steal(table, action.card, tell)
    elif type(action) is Discard:  # ukai.black-bass
        tell(events.CardDiscarded, table.active, action.card)
        _lose(table, table.active, action.card, robber=None)
        _finish(table, tell)
    elif type(action) is Peek:
        tell(events.PeekChosen, table.active, action.space)
        table.phase = Peeking(action.space)
    elif type(action) is Decline:
        tell(events.Declined, table.active, table.carrying[-1])
        _finish(table, tell)
    else:
        assert_never(action)
    return freeze(table)


def _deal(table: Table, backs: tuple[Back, ...], tell: Tell[Event]) -> None:
    table.river += backs
    tell(events.RowDealt, len(table.river) // WIDTH, backs)
    if len(table.river) == len(RIVER):  # ukai.deal
        begin_turn(table, tell)


def _sail(table: Table, space: Space, tell: Tell[Event]) -> None:
    """A turn's step, or the extra one, which is no different (ukai.high-spirits-chain)."""
    seat = table.active
    tell(events.Sailed, seat, table.boats[seat], space)
    table.boats = put(table.boats, seat, space)
    if space is GOAL:  # ukai.goal
        _finish(table, tell)
    elif table.river[PLACE[space]] is None:  # ukai.emptied-space
        tell(events.NothingFound, seat, space)
        _finish(table, tell)
    elif table.glimpse is not None and table.glimpse.space is space:  # ukai.faces-on-demand
        card, table.glimpse = table.glimpse.card, None
        _flip(table, card, tell)
    else:
        table.phase = _FLIPPING


def _reveal(table: Table, card: Card, tell: Tell[Event]) -> None:
    table.unseen = without_card(table.unseen, card)
    if type(table.phase) is Peeking:
        _peek(table, table.phase.space, card, tell)
    else:
        _flip(table, card, tell)


def _flip(table: Table, card: Card, tell: Tell[Event]) -> None:
    """The card leaves the river, and joins the hand once its effect is done (ukai.flip)."""
    seat = table.active
    space = table.boats[seat]
    tell(events.CardFlipped, seat, space, card)
    table.river = put(table.river, PLACE[space], None)
    table.carrying += (card,)
    if card in ASKING:
        if phase := question(table, card):
            tell(events.ChoiceOffered, seat, card)
            table.phase = phase
            return
        tell(events.NoTarget, seat, card)  # ukai.no-target
    elif card is _DANCING_BOAT:  # ukai.dancing-boat
        put_out_torch(table, "dancing-boat", tell)
    _finish(table, tell)


def question(table: Position, card: Asking) -> Phase | None:
    """The phase in which a card waits for the player, or `None` if it has nothing to act on."""
    match card:
        case Card.PECKISH:  # ukai.peckish
            return Robbing() if victims(table) else None
        case Card.BLACK_BASS:  # ukai.black-bass
            return Discarding() if table.hands[table.active] else None
        case Card.EYES:  # ukai.eyes
            return Eyeing() if peekable(table) else None
        case Card.HIGH_SPIRITS:  # ukai.high-spirits
            return SailingOn() if can_sail(table) else None
        case _:
            assert_never(card)


def _peek(table: Table, space: Space, card: Card, tell: Tell[Event]) -> None:
    """The card stays where it is, and does nothing yet (ukai.eyes-timing)."""
    tell(events.CardPeeked, table.active, space, card)
    table.glimpse = Glimpse(seat=table.active, space=space, card=card)
    if table.config.peek_costs_turn:  # ukai.eyes-timing
        table.resting = table.active
    _finish(table, tell)


def _steal(table: Table, card: Card, tell: Tell[Event]) -> None:
    """The card goes straight into the robber's hand (ukai.stolen-no-effect)."""
    assert type(table.phase) is Stealing
    seat, victim = table.active, table.phase.victim
    tell(events.CardStolen, seat, victim, card)
    _lose(table, victim, card, robber=seat)
    table.hands = put(table.hands, seat, with_card(table.hands[seat], card))
    _finish(table, tell)


def _lose(table: Table, seat: int, card: Card, robber: int | None) -> None:
    table.hands = put(table.hands, seat, without_card(table.hands[seat], card))
    table.losses += (Loss(seat=seat, flipped=table.flipped[seat], robber=robber, card=card),)


def _finish(table: Table, tell: Tell[Event]) -> None:
    """Every effect is done. The cards join the hand, the latest first, and the turn ends."""
    seat = table.active
    for card in table.carrying[::-1]:  # ukai.high-spirits-chain
        table.hands = put(table.hands, seat, with_card(table.hands[seat], card))
        table.flipped = put(table.flipped, seat, with_card(table.flipped[seat], card))
        tell(events.CardKept, seat, card)
        if card in BONUS_CARDS:  # ukai.bonus
            tell(events.BonusEarned, seat, card)
    table.carrying = ()
    end_turn(table, tell)
