"""Random games that go out of their way to meet rare positions.

Uniform play seldom flips the one card that allows a peek, or catches exactly 7. So each step tries
a few legal actions, and favours the one that leads to the kind of position that this game has seen
least. It knows nothing of any one game, and every action that it plays is legal.
"""

from collections import Counter
from enum import Enum
from random import Random
from typing import Final, Generic

import attrs

from rulebook._core.config import Config
from rulebook._core.conventions import phase_of
from rulebook._core.game import Game
from rulebook._core.typevars import A, E, S, V
from rulebook._json.parsing import MOST_ACTIONS

_OUTCOMES_TRIED: Final = 3
_WASTED_TURN: Final = 0.05  # the weight of a move that ends the turn and scores nothing
_DETOURS: Final = 150
_GUIDED_STEPS: Final = 1000  # the rest of a longer game is uniform, which is quicker


@attrs.frozen
class Tour(Generic[S, A]):
    """A whole game. There is one more state than there are actions."""

    states: list[S]
    actions: list[A]


def kind_of(game: Game[S, A, V, E], state: S) -> object:
    """What tells two screens of a front-end apart: the phase, and the types of move on offer."""
    phase = phase_of(state)
    moves = frozenset(map(type, game.legal_moves(state)))
    is_over = not moves and game.result(state) is not None
    return phase if isinstance(phase, str | Enum) else type(phase), moves, is_over


def tour(config: Config[S, A, V, E], rng: Random) -> Tour[S, A]:
    game = config.game
    states, actions = [game.start(config)], list[A]()
    visits = Counter[object]()
    while game.result(state := states[-1]) is None and len(actions) < MOST_ACTIONS:
        moves = game.legal_moves(state)
        if len(actions) < _GUIDED_STEPS:
            action, after = _guided_step(game, state, moves, visits, rng)
        else:
            action = rng.choice(moves) if moves else game.sample_outcome(state, rng)
            after = game.apply(state, action)
        actions.append(action)
        states.append(after)
    return Tour(states, actions)


def _guided_step(
    game: Game[S, A, V, E], state: S, moves: tuple[A, ...], visits: Counter[object], rng: Random
) -> tuple[A, S]:
    """An action and the state after it. The kind of that state is counted in `visits`."""
    if moves:
        tried = _one_of_each_type(moves, rng)
    else:
        tried = [game.sample_outcome(state, rng) for _ in range(_OUTCOMES_TRIED)]
    steps, weights = [], []
    for action in tried:
        after = game.apply(state, action)
        kind = kind_of(game, after)
        steps.append((action, after, kind))
        weight = 1 / (1 + visits[kind])
        if len(tried) > 1 and _wastes_turn(game, state, after):
            weight *= _WASTED_TURN
        weights.append(weight)
    ((action, after, kind),) = rng.choices(steps, weights)
    visits[kind] += 1
    return action, after


def detours(game: Game[S, A, V, E], played: list[S], rng: Random) -> list[S]:
    """Positions that a game just missed: those after another outcome, and one move later."""
    forks = [state for state in played[:-1] if game.to_act(state) is None]
    found = []
    for fork in rng.choices(forks, k=_DETOURS) if forks else ():
        after = game.apply(fork, game.sample_outcome(fork, rng))
        moves = _one_of_each_type(game.legal_moves(after), rng)
        found += [after, *(game.apply(after, move) for move in moves)]
    return found


def _one_of_each_type(moves: tuple[A, ...], rng: Random) -> list[A]:
    return list({type(move): move for move in rng.sample(moves, len(moves))}.values())


def _wastes_turn(game: Game[S, A, V, E], before: S, after: S) -> bool:
    return game.turn(after) != game.turn(before) and game.scores(after) == game.scores(before)
