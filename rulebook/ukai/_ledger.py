"""Replaying the thefts and discards, to find out which cards they may have moved."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from rulebook._core.inputs import require
from rulebook.ukai._components import DECK, MOST_LOSSES, Card
from rulebook.ukai._state import Loss
from rulebook.ukai._view import SeenLoss

Piles: TypeAlias = tuple[tuple[Card, ...], ...]


class Past(NamedTuple):
    """One possible history of the thefts and discards, and the hands that result from it."""

    losses: tuple[Loss, ...]
    hands: Piles


def pasts(
    flipped: Piles, losses: Sequence[Loss | SeenLoss], known: tuple[Loss, ...] = (), weight: int = 1
) -> Iterator[tuple[Past, int]]:
    """Yield every way to fill in the hidden cards of `losses`, with its relative probability.

    `known` holds the first losses, which are already filled in, and `weight` is their weight.

    Hand sizes are public, so the weight of a theft is just the number of copies of that card that
    the victim held. A discard was the player's choice, so it shows only that they held a copy.
    """
    if len(known) == len(losses):
        hands = (_hand(seat, cards, known).elements() for seat, cards in enumerate(flipped))
        yield Past(known, tuple(tuple(sorted(hand)) for hand in hands)), weight
        return
    loss = losses[len(known)]
    for card, copies in _hand(loss.seat, loss.flipped, known).items():
        if copies and loss.card in {None, card}:
            filled = Loss(seat=loss.seat, flipped=loss.flipped, robber=loss.robber, card=card)
            odds = 1 if loss.robber is None else copies
            yield from pasts(flipped, losses, (*known, filled), weight * odds)


def _hand(seat: int, flipped: tuple[Card, ...], losses: tuple[Loss, ...]) -> Counter[Card]:
    hand = Counter(flipped)
    hand.update(loss.card for loss in losses if loss.robber == seat)
    hand.subtract(loss.card for loss in losses if loss.seat == seat)
    return hand


def validate_ledger(flipped: Piles, losses: Sequence[Loss | SeenLoss]) -> None:
    """Check that the flips and losses are consistent enough for `pasts` to replay.

    This also limits the number of losses, which keeps the replay short.
    """
    excess = Counter(card for cards in flipped for card in cards) - Counter(DECK)
    require(not excess, f"no more is flipped than the deck has, but {', '.join(excess)} is")
    require(len(losses) <= MOST_LOSSES, "there is at most one loss per peckish and black bass")
    seats = range(len(flipped))
    unspent = [Counter(cards) for cards in flipped]
    so_far = [Counter[Card]() for _ in seats]
    for loss in losses:
        doer = loss.seat if loss.robber is None else loss.robber
        require(loss.seat in seats and doer in seats, "a loss names seats of this game")
        require(loss.robber != loss.seat, "nobody robs themselves")
        require(loss.card or loss.robber is not None, "a discard is shown to all")
        cause = Card.BLACK_BASS if loss.robber is None else Card.PECKISH
        require(unspent[doer][cause], "each loss comes from a flipped peckish or black bass")
        unspent[doer][cause] -= 1
        then = Counter(loss.flipped)
        grows = so_far[loss.seat] <= then <= Counter(flipped[loss.seat])
        require(grows, "what a seat has flipped only grows")
        so_far[loss.seat] = then
