"""The view just after one event, for the frames between two states.

This decides no rule. It only copies into the view what each event says has happened.
"""

import attrs

from rulebook import ukai
from rulebook._core.values import put
from rulebook.ukai import Card, Event, SeenGlimpse, SeenLoss, View
from rulebook.ukai._components import PLACE, with_card, without_card


def after(view: View, event: Event) -> View:
    match event:
        case ukai.RowDealt(_, backs):
            return attrs.evolve(view, river=view.river + backs)
        case ukai.TurnBegan(seat):
            return attrs.evolve(view, active=seat, phase=ukai.Sailing())
        case ukai.TurnSkipped(seat):
            return attrs.evolve(view, active=seat)
        case ukai.Sailed(seat, _, space):
            return attrs.evolve(view, boats=put(view.boats, seat, space))
        case ukai.CardFlipped(_, space, card):
            was_peeked_at = view.glimpse and view.glimpse.space is space
            return attrs.evolve(
                view,
                river=put(view.river, PLACE[space], None),
                carrying=(*view.carrying, card),
                glimpse=None if was_peeked_at else view.glimpse,
            )
        case ukai.CardPeeked(seat, space, card):
            return attrs.evolve(view, glimpse=SeenGlimpse(seat, space, card))
        case ukai.CardStolen(seat, victim, card):
            return _gain(_lose(view, victim, card, robber=seat), seat, card)
        case ukai.CardDiscarded(seat, card):
            return _lose(view, seat, card, robber=None)
        case ukai.CardKept(seat, card):
            flipped = put(view.flipped, seat, with_card(view.flipped[seat], card))
            view = attrs.evolve(view, carrying=view.carrying[:-1], flipped=flipped)
            return _gain(view, seat, card)
        case ukai.TorchWentOut(left):
            return attrs.evolve(view, torches=left)
        case ukai.PlayEnded():
            return attrs.evolve(view, phase=ukai.Over())
        case ukai.HandShown(seat, cards):
            return _with_hand(view, seat, cards)
        case ukai.PenaltyPaid(seat, _, points):
            score = (view.scores[seat] or 0) - points
            return attrs.evolve(view, scores=put(view.scores, seat, score))
        case _:
            return view


def _gain(view: View, seat: int, card: Card | None) -> View:
    view = attrs.evolve(view, hand_sizes=put(view.hand_sizes, seat, view.hand_sizes[seat] + 1))
    hand = view.hands[seat]
    return view if hand is None or card is None else _with_hand(view, seat, with_card(hand, card))


def _lose(view: View, seat: int, card: Card | None, robber: int | None) -> View:
    view = attrs.evolve(
        view,
        hand_sizes=put(view.hand_sizes, seat, view.hand_sizes[seat] - 1),
        losses=(*view.losses, SeenLoss(seat, view.flipped[seat], robber, card)),
    )
    hand = view.hands[seat]
    if hand is None or card is None:
        return view
    return _with_hand(view, seat, without_card(hand, card))


def _with_hand(view: View, seat: int, hand: tuple[Card, ...]) -> View:
    """Show a hand, and the score that the rules give for it before any penalty."""
    start = ukai.start(view.config)
    holding_it = attrs.evolve(start, hands=put(start.hands, seat, hand), flipped=view.flipped)
    score = ukai.scores(holding_it)[seat]
    return attrs.evolve(
        view, hands=put(view.hands, seat, hand), scores=put(view.scores, seat, score)
    )
