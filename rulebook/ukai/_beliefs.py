"""Working out which states are possible, given only what one seat can see."""

from collections import Counter
from functools import lru_cache
from itertools import chain
from random import Random

from rulebook._core.chance import Odds, pick
from rulebook._core.conventions import with_resigned
from rulebook._core.inputs import expect, require
from rulebook._core.result import require_resigned_seats
from rulebook.ukai import _view
from rulebook.ukai._components import BACK, DECK, PLACE, RIVER, Card, without_card
from rulebook.ukai._ledger import Past, Piles, pasts, validate_ledger
from rulebook.ukai._state import Glimpse, State
from rulebook.ukai._view import SeenLoss, View


def sample_state(view: View, rng: Random) -> State:
    """Return a random state that agrees with everything in a player's view.

    A view leaves out secrets, such as a card that another player stole or peeked at. This function
    guesses them, so that a bot can try out moves without cheating.

    Each possible state is picked with its exact probability, given all that the player has seen.
    Only the odds of the cards count. Another player's move is evidence that the move was legal, but
    nothing is inferred from why they chose it.

    Args:
        view: What one player or a spectator knows, as the function `view` returns it.
        rng: The random number generator to use.

    Raises:
        RulebookError: The cards in the view contradict each other.

    Example:
        >>> view = Match.new(ukai.Config(), seed=1).play(0, "sail a1").view(1)
        >>> ukai.view(ukai.sample_state(view, Random(1)), 1) == view
        True
    """
    expect("view", view, View)
    odds = _possible_pasts(view.flipped, view.losses, view.hands)
    require(odds.weighted, "the hands follow from the flips and the losses")
    past = odds.pick(rng)
    peeked = pick(rng, _cards_peeked_at(view)) if view.glimpse else None
    return _state_behind(view, past, peeked)


def possible_states(view: View) -> list[tuple[State, float]]:
    """Every state that gives this view, with the weight by which `sample_state` draws it."""
    peeks = Counter[Card | None](_cards_peeked_at(view) if view.glimpse else [None])
    return [
        (_state_behind(view, past, card), weight * copies)
        for past, weight in _possible_pasts(view.flipped, view.losses, view.hands).weighted
        for card, copies in peeks.items()
    ]


def _cards_peeked_at(view: View) -> list[Card]:
    """The cards that the peek may have seen, with one item for each copy.

    They are equally likely, because every later flip was drawn from the other cards.
    """
    assert view.glimpse
    back, seen = view.river[PLACE[view.glimpse.space]], view.glimpse.card
    face_down = _face_down(view.flipped, view.carrying)
    cards = [card for card in face_down if BACK[card] is back and seen in {None, card}]
    require(cards, "the peeked card is still in the river")
    return cards


def _state_behind(view: View, past: Past, peeked: Card | None) -> State:
    unseen, glimpse = _face_down(view.flipped, view.carrying), None
    if view.glimpse and peeked:
        glimpse = Glimpse(view.glimpse.seat, view.glimpse.space, peeked)
        unseen = without_card(unseen, peeked)
    return State(
        config=view.config,
        phase=view.phase,
        active=view.active,
        torches=view.torches,
        river=view.river,
        boats=view.boats,
        carrying=view.carrying,
        resting=view.resting,
        flipped=view.flipped,
        hands=past.hands,
        losses=past.losses,
        glimpse=glimpse,
        unseen=unseen,
    )


# This is cached because a bot's search samples the same view many times.
@lru_cache(maxsize=16)
def _possible_pasts(
    flipped: Piles, losses: tuple[SeenLoss, ...], hands: tuple[tuple[Card, ...] | None, ...]
) -> Odds[Past]:
    return Odds(
        (past, weight)
        for past, weight in pasts(flipped, losses)
        if all(hands[seat] in {None, hand} for seat, hand in enumerate(past.hands))
    )


@lru_cache(maxsize=16)
def _face_down(flipped: Piles, carrying: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple((Counter(DECK) - Counter(chain(carrying, *flipped))).elements())


def validate(view: View) -> None:
    require(len(view.flipped) == len(view.hands) == view.config.players, "there is a hand per seat")
    validate_ledger(view.flipped, view.losses)
    if view.glimpse:
        require(view.glimpse.space in RIVER[: len(view.river)], "a peeked card is in the river")
    state = sample_state(view, Random(0))
    state.validate()
    require_resigned_seats(view.config.players, view.resigned)
    require(
        with_resigned(_view.view(state, view.seat), view.resigned) == view,
        "a view shows what its seat may know",
    )
