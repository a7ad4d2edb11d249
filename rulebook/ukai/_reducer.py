"""The course of a turn: sail, flip the card, carry out its effect."""

from typing import Final, Literal, TypeAlias, cast

from rulebook._kernel.errors import IllegalAction
from rulebook._kernel.event import Step, Story, Tell, silence
from rulebook._kernel.inputs import expect
from rulebook._kernel.values import put
from rulebook.ukai import _events as events
from rulebook.ukai._actions import Action, Dealt, Discard, Peek, Revealed, Rob, Sail, Stolen
from rulebook.ukai._components import (
    BONUS_CARDS,
    DECK,
    GOAL,
    PLACE,
    RIVER,
    WIDTH,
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
    Robbing,
    SailingOn,
    State,
    Stealing,
)
from rulebook.ukai._table import Table, freeze, lay_out

_Asking: TypeAlias = Literal[Card.PECKISH, Card.BLACK_BASS, Card.EYES, Card.HIGH_SPIRITS]

_FLIPPING: Final = Flipping()
_DANCING_BOAT: Final = Card.DANCING_BOAT
# The cards that ask the player something, and the phase in which each waits for the answer.
ASKS: Final[dict[Card, Phase]] = {
    Card.PECKISH: Robbing(),  # ukai.peckish
    Card.BLACK_BASS: Discarding(),  # ukai.black-bass
    Card.EYES: Eyeing(),  # ukai.eyes
    Card.HIGH_SPIRITS: SailingOn(),  # ukai.high-spirits
}


def start(config: Config) -> State:
    """The fishermen on the bank and the torches lit, with the first row about to be dealt."""
    nothing = ((),) * expect("config", config, Config).players
    return State(
        config=config,
        phase=Dealing(),
        active=config.first_seat,  # ukai.first-player
        torches=config.torches,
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
    """The state after the action. Raises `IllegalAction` if it cannot happen now."""
    return _reduce(state, action, silence)


def step(state: State, action: Action) -> Step[State, Event]:
    """Like `apply`, with an event for everything that happened. Pass them through `event_for`."""
    story: Story[Event] = Story()
    after = _reduce(state, action, story)
    return Step(after, (*story, *reckoning(after)))


def _reduce(state: State, action: Action, tell: Tell[Event]) -> State:
    violation = check(state, action)
    if violation is not None:
        raise IllegalAction(violation)
    table = lay_out(state, tell)
    if type(action) is Sail:
        _sail(table, action.space)
    elif type(action) is Revealed:
        _reveal(table, action.card)
    elif type(action) is Dealt:
        _deal(table, action.backs)
    elif type(action) is Rob:
        tell(events.VictimChosen, table.active, action.seat)
        table.phase = Stealing(action.seat)
    elif type(action) is Stolen:
        _steal(table, action.card)
    elif type(action) is Discard:
        tell(events.CardDiscarded, table.active, action.card)
        _lose(table, table.active, action.card, robber=None)
        _finish(table)
    elif type(action) is Peek:
        tell(events.PeekChosen, table.active, action.space)
        table.phase = Peeking(action.space)
    else:
        tell(events.Declined, table.active, table.carrying[-1])
        _finish(table)
    return freeze(table)


def _deal(table: Table, backs: tuple[Back, ...]) -> None:
    table.river += backs
    table.tell(events.RowDealt, len(table.river) // WIDTH, backs)
    if len(table.river) == len(RIVER):
        begin_turn(table)


def _sail(table: Table, space: Space) -> None:
    """A turn's step, or the extra one, which is no different (ukai.high-spirits-chain)."""
    seat = table.active
    table.tell(events.Sailed, seat, table.boats[seat], space)
    table.boats = put(table.boats, seat, space)
    if space is GOAL:
        _finish(table)
    elif table.river[PLACE[space]] is None:
        table.tell(events.NothingFound, seat, space)
        _finish(table)
    elif table.glimpse is not None and table.glimpse.space is space:
        card, table.glimpse = table.glimpse.card, None
        _flip(table, card)
    else:
        table.phase = _FLIPPING


def _reveal(table: Table, card: Card) -> None:
    table.unseen = without_card(table.unseen, card)
    if type(table.phase) is Peeking:
        _peek(table, table.phase.space, card)
    else:
        _flip(table, card)


def _flip(table: Table, card: Card) -> None:
    """The card leaves the river, and joins the hand once its effect is done (ukai.flip)."""
    seat = table.active
    space = table.boats[seat]
    table.tell(events.CardFlipped, seat, space, card)
    table.river = put(table.river, PLACE[space], None)
    table.carrying += (card,)
    if card in ASKS:
        if has_target(table, card):
            table.tell(events.ChoiceOffered, seat, cast("_Asking", card))
            table.phase = ASKS[card]
            return
        table.tell(events.NoTarget, seat, card)
    elif card is _DANCING_BOAT:  # ukai.dancing-boat
        put_out_torch(table, "dancing-boat")
    _finish(table)


def has_target(table: State | Table, card: Card) -> bool:
    """Whether the card's effect has anything to act on (ukai.no-target)."""
    if card is Card.PECKISH:
        return bool(victims(table))
    if card is Card.BLACK_BASS:
        return bool(table.hands[table.active])
    if card is Card.EYES:
        return bool(peekable(table))
    return can_sail(table)


def _peek(table: Table, space: Space, card: Card) -> None:
    """The card stays where it is, and does nothing yet (ukai.eyes-timing)."""
    table.tell(events.CardPeeked, table.active, space, card)
    table.glimpse = Glimpse(table.active, space, card)
    if table.config.peek_costs_turn:
        table.resting = table.active
    _finish(table)


def _steal(table: Table, card: Card) -> None:
    """The card goes straight into the robber's hand (ukai.stolen-no-effect)."""
    assert type(table.phase) is Stealing
    seat, victim = table.active, table.phase.victim
    table.tell(events.CardStolen, seat, victim, card)
    _lose(table, victim, card, robber=seat)
    table.hands = put(table.hands, seat, with_card(table.hands[seat], card))
    _finish(table)


def _lose(table: Table, seat: int, card: Card, robber: int | None) -> None:
    table.hands = put(table.hands, seat, without_card(table.hands[seat], card))
    table.losses += (Loss(seat, table.flipped[seat], robber, card),)


def _finish(table: Table) -> None:
    """Every effect is done. The cards join the hand, the latest first, and the turn ends."""
    seat = table.active
    for card in table.carrying[::-1]:
        table.hands = put(table.hands, seat, with_card(table.hands[seat], card))
        table.flipped = put(table.flipped, seat, with_card(table.flipped[seat], card))
        table.tell(events.CardKept, seat, card)
        if card in BONUS_CARDS:
            table.tell(events.BonusEarned, seat, card)
    table.carrying = ()
    end_turn(table)
