"""Hypothesis strategies for any game. All that they give can come up in play."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import TypeAlias

from hypothesis import strategies as st

from rulebook._json.parsing import MOST_ACTIONS
from rulebook._kernel.errors import RulebookError
from rulebook._kernel.game import A, Config, E, Game, S, V
from rulebook._kernel.inputs import wrong_type

Configs: TypeAlias = (
    Config[S, A, V, E] | Iterable[Config[S, A, V, E]] | st.SearchStrategy[Config[S, A, V, E]]
)


def as_strategy(configs: Configs[S, A, V, E]) -> st.SearchStrategy[Config[S, A, V, E]]:
    if isinstance(configs, st.SearchStrategy):
        return configs
    listed = list(configs) if isinstance(configs, Iterable) else [configs]
    if not listed:
        raise RulebookError("configs is empty")
    if not all(isinstance(config, Config) for config in listed):
        raise wrong_type("configs", configs, "a config, a list of them or a strategy")
    return st.sampled_from(listed)


def states(configs: Configs[S, A, V, E]) -> st.SearchStrategy[S]:
    """Positions of random games, from the start to the end. They shrink toward the start.

    Raises:
        RulebookError: `configs` is empty, or holds something that is no config.

    Example:
        >>> from hypothesis import find
        >>> find(rulebook.testing.states(ukai.Config()), lambda state: state.torches < 8).torches
        7
    """
    return as_strategy(configs).flatmap(_states)


def views(configs: Configs[S, A, V, E]) -> st.SearchStrategy[V]:
    """What a seat or a spectator sees in the positions of `states`, whose errors it shares.

    Example:
        >>> from hypothesis import find
        >>> find(rulebook.testing.views(ukai.Config()), lambda view: view.seat == 1).hands
        (None, (), None)
    """

    def of(config: Config[S, A, V, E]) -> st.SearchStrategy[V]:
        seats = st.sampled_from([*range(config.game.seats(config)), None])
        return st.builds(config.game.view, _states(config), seats)

    return as_strategy(configs).flatmap(of)


def actions(configs: Configs[S, A, V, E]) -> st.SearchStrategy[A]:
    """Any of the game's moves, and the outcomes of random games. In most positions, illegal.

    It has the same errors as `states`.

    Example:
        >>> from hypothesis import find
        >>> find(rulebook.testing.actions(ukai.Config()), lambda action: action == ukai.Rob(0))
        Rob(seat=0)
    """

    def of(config: Config[S, A, V, E]) -> st.SearchStrategy[A]:
        played = _games(config).flatmap(lambda game: st.sampled_from([pair[1] for pair in game]))
        return st.sampled_from(config.game.all_moves(config)) | played

    return as_strategy(configs).flatmap(of)


def _games(config: Config[S, A, V, E]) -> st.SearchStrategy[list[tuple[S, A]]]:
    # One seed stands for a whole game: a draw per action would overrun Hypothesis's buffer.
    def play(seed: int) -> list[tuple[S, A]]:
        game = config.game
        return list(islice(_playout(game, game.start(config), Random(seed)), MOST_ACTIONS))

    return st.integers(0, 2**32).map(play)


def _states(config: Config[S, A, V, E]) -> st.SearchStrategy[S]:
    def positions(played: list[tuple[S, A]]) -> st.SearchStrategy[S]:
        every = [*(state for state, _ in played), config.game.apply(*played[-1])]
        return st.integers(0, len(played)).map(every.__getitem__)

    return _games(config).flatmap(positions)


def _playout(game: Game[S, A, V, E], state: S, rng: Random) -> Iterator[tuple[S, A]]:
    """Each position of a random game but the last, with the action played in it."""
    while game.result(state) is None:
        moves = game.legal_moves(state)
        action = rng.choice(moves) if moves else game.sample_outcome(state, rng)
        yield state, action
        state = game.apply(state, action)
