"""What a seat sees (ukai.secrets). Nothing gets into a view unless it is named here."""

from typing import final

import attrs

from rulebook._kernel.inputs import argument, expect, wrong_type
from rulebook._pictures import Pictured
from rulebook.ukai._components import Back, Card, Space
from rulebook.ukai._config import MOST_PLAYERS, Config
from rulebook.ukai._events import CardPeeked, CardStolen, Event
from rulebook.ukai._scoring import score
from rulebook.ukai._state import Glimpse, Loss, Over, Phase, State


@final
@attrs.frozen
class SeenLoss:
    """A `Loss` as one seat knows it: `card` is `None` for a theft between two others."""

    seat: int
    flipped: tuple[Card, ...]
    robber: int | None
    card: Card | None


@final
@attrs.frozen
class SeenGlimpse:
    """A `Glimpse` as one seat knows it: `card` is `None` unless that seat peeked."""

    seat: int
    space: Space
    card: Card | None


@final
@attrs.frozen
class View(Pictured):
    """The table as `seat` sees it, or a spectator if that is `None`.

    The fields mean what they do in `State`. Until the game is over, `hands` and `scores` hold
    `None` for every other seat.
    """

    config: Config
    seat: int | None
    phase: Phase
    active: int
    torches: int
    river: tuple[Back | None, ...]
    boats: tuple[Space, ...]
    carrying: tuple[Card, ...]
    resting: int | None
    flipped: tuple[tuple[Card, ...], ...]
    hand_sizes: tuple[int, ...]
    hands: tuple[tuple[Card, ...] | None, ...]
    scores: tuple[int | None, ...]
    losses: tuple[SeenLoss, ...]
    glimpse: SeenGlimpse | None

    def validate(self) -> None:
        """Raise `RulebookError` if no valid state gives this view.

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
    """All that a seat may know, and nothing else. `None` is a spectator.

    Raises:
        RulebookError: There is no such seat.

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
    """An event as that seat sees it: without a card that others stole or peeked at.

    Raises:
        RulebookError: No game of Ukai has such a seat.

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
