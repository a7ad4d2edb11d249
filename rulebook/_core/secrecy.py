"""What may be shown on a screen that every player sees."""

from random import Random
from typing import Final

from rulebook._core.game import Game
from rulebook._core.typevars import A, E, S, V

_GUESSES: Final = 16


def is_secret(game: Game[S, A, V, E], state: S, action: A) -> bool:
    """Whether any detail of this action's events is hidden from a spectator."""
    return any(game.event_for(event, None) != event for event in game.step(state, action).events)


def public_moves(game: Game[S, A, V, E], spectators_view: V) -> tuple[A, ...] | None:
    """The legal moves, or `None` if they depend on a secret, such as the cards in a hand.

    It compares guesses at the hidden state. It never reads the real one, so it cannot leak it.
    """
    rng = Random(0)
    guesses = {game.legal_moves(game.sample_state(spectators_view, rng)) for _ in range(_GUESSES)}
    return guesses.pop() if len(guesses) == 1 else None
