"""What a seat sees (ukai.secrets). Nothing gets into a view unless it is named here."""

from typing import final

import attrs

from rulebook._core.inputs import argument, expect, wrong_type
from rulebook._core.notebook import Pictured
from rulebook.ukai._components import Back, Card, Space
from rulebook.ukai._config import MOST_PLAYERS, Config
from rulebook.ukai._events import CardPeeked, CardStolen, Event
from rulebook.ukai._scoring import score
from rulebook.ukai._state import Glimpse, Loss, Over, Phase, State


@final
@attrs.frozen
class SeenLoss:
    """A theft or a discard, as one player or a spectator knows it.

    It has the same fields as `Loss`. For a theft, `card` is `None` unless the viewer is the robber
    or the victim.
    """

    seat: int
    flipped: tuple[Card, ...]
    robber: int | None
    card: Card | None


@final
@attrs.frozen
class SeenGlimpse:
    """A peek at a card, as one player or a spectator knows it.

    It has the same fields as `Glimpse`, but `card` is `None` unless the viewer is the player who
    peeked.
    """

    seat: int
    space: Space
    card: Card | None


@attrs.frozen
class View(Pictured):
    """The part of a state that one player, or a spectator, may know.

    Get one from `view`. It is safe to send to that player. Fields that `State` also has mean the
    same here, with the secrets left out.
    """

    config: Config
    seat: int | None
    """The seat (player number) whose view this is, or `None` for a spectator."""
    phase: Phase
    active: int
    torches: int
    river: tuple[Back | None, ...]
    boats: tuple[Space, ...]
    carrying: tuple[Card, ...]
    resting: int | None
    flipped: tuple[tuple[Card, ...], ...]
    hand_sizes: tuple[int, ...]
    """The number of cards that each seat holds."""
    hands: tuple[tuple[Card, ...] | None, ...]
    """The cards that each seat holds. Other seats' hands are `None` until the game is over."""
    scores: tuple[int | None, ...]
    """Each seat's score. Other seats' scores are `None` until the game is over."""
    losses: tuple[SeenLoss, ...]
    glimpse: SeenGlimpse | None
    resigned: tuple[int, ...] = attrs.field(default=(), metadata={"if_absent": ()})
    """The seats that have resigned, in order. Only a `Match` fills this in."""

    def validate(self) -> None:
        """Raise `RulebookError` if this view could not have come from any valid state.

        Example:
            >>> import attrs
            >>> view = ukai.view(ukai.start(ukai.Config()), 1)
            >>> attrs.evolve(view, scores=(0, 0, 0)).validate()
            Traceback (most recent call last):
            RulebookError: broken invariant: a view shows what its seat may know
        """
        # Imported here, because a view is checked with `sample_state`, which imports this class.
        from rulebook.ukai._beliefs import validate  # noqa: PLC0415

        validate(self)


def view(state: State, seat: int | None) -> View:
    """Return everything that one player may know about a state, and nothing else.

    Args:
        state: The whole state of the game, including its secrets.
        seat: Whose point of view to take, or `None` for a spectator.

    Raises:
        RulebookError: The game has no such seat.

    Example:
        >>> ukai.view(ukai.start(ukai.Config()), 1).scores
        (None, 0, None)
    """
    config = expect("state", state, State).config
    seat = argument.viewer(seat, config.players)
    hands: list[tuple[Card, ...] | None] = [None] * config.players
    scores: list[int | None] = [None] * config.players
    for each in range(config.players):
        if each == seat or type(state.phase) is Over:
            hands[each], scores[each] = state.hands[each], score(state, each)
    return View(
        config=config,
        seat=seat,
        phase=state.phase,
        active=state.active,
        torches=state.torches,
        river=state.river,
        boats=state.boats,
        carrying=state.carrying,
        resting=state.resting,
        flipped=state.flipped,
        hand_sizes=tuple(map(len, state.hands)),
        hands=tuple(hands),
        scores=tuple(scores),
        losses=tuple([_seen_loss(loss, seat) for loss in state.losses]),
        glimpse=_seen_glimpse(state.glimpse, seat) if state.glimpse else None,
    )


def _seen_loss(loss: Loss, seat: int | None) -> SeenLoss:
    seen = loss.robber is None or seat in {loss.robber, loss.seat}
    card = loss.card if seen else None
    return SeenLoss(loss.seat, loss.flipped, loss.robber, card)


def _seen_glimpse(glimpse: Glimpse, seat: int | None) -> SeenGlimpse:
    return SeenGlimpse(glimpse.seat, glimpse.space, glimpse.card if seat == glimpse.seat else None)


def event_for(event: Event, seat: int | None) -> Event:
    """Return an event as one player may see it.

    A stolen card is replaced by `None` for everyone but the robber and the victim. A card that was
    peeked at is replaced by `None` for everyone but the player who peeked. All other events are
    returned unchanged.

    Args:
        event: An event that `step` returned.
        seat: Whose point of view to take, or `None` for a spectator.

    Raises:
        RulebookError: `seat` is not `None` or a number from 0 to 3.

    Example:
        >>> theft = ukai.CardStolen(seat=0, victim=1, card=ukai.Card.AYU_5)
        >>> ukai.event_for(theft, 1).card, ukai.event_for(theft, 2).card
        ('ayu-5', None)
    """
    if not isinstance(event, Event):
        raise wrong_type("event", event, "an event of Ukai")
    seat = argument.viewer(seat, MOST_PLAYERS)
    if type(event) is CardStolen and seat not in {event.seat, event.victim}:
        return CardStolen(event.seat, event.victim, None)
    if type(event) is CardPeeked and seat != event.seat:
        return CardPeeked(event.seat, event.space, None)
    return event
