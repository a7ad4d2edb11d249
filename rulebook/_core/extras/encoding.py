"""The extra `encoding`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Generic

from rulebook._core.typevars import A, C, E, S, V


class Encoding(Generic[C, S, A, V, E]):
    """The extra `encoding`, which represents a game as numbers for machine learning.

    The PettingZoo and OpenSpiel adapters both require `features`. OpenSpiel also requires
    `longest_game`, and uses the other methods if the game has them.
    """

    PLAYERS: tuple[int, int] | None = None
    """The minimum and maximum number of players. With `None`, both are the config's `players`."""

    def features(self, view: V, /) -> Iterable[float] | None:
        """Return a view as floats from -1 to 1. The number of floats must be the same throughout.

        Args:
            view: What one player or a spectator knows.
        """
        return None

    def longest_game(self, config: C, /) -> int | None:
        """Return an upper bound on the number of moves in a game with the options `config`."""
        return None

    def score_bound(self, config: C, /) -> int | None:
        """Return an upper bound on the absolute value of a score.

        OpenSpiel needs this for `reward="score"`.

        Args:
            config: The game's options.
        """
        return None

    def outcomes(self, config: C, /) -> Iterable[A] | None:
        """Return every possible outcome of chance, or `None` to use all values of `types.entry`.

        Args:
            config: The game's options.
        """
        return None

    def recall(self, config: C, events: Sequence[E], /) -> Iterable[float] | None:
        """Return floats for what a player saw earlier and can no longer see in the current view.

        The number of floats must be the same throughout a game. OpenSpiel's information-state
        tensor consists of `features` followed by these. If you return `None`, the game has no such
        tensor.

        Args:
            config: The game's options.
            events: The events so far, as that player saw them.
        """
        return None

    def retold(self, actions: Sequence[A], state: S, /) -> Sequence[A] | None:
        """Return a game's actions, with their hidden details changed so that they lead to `state`.

        OpenSpiel needs this for `resample_from_infostate` in a game that has secrets.

        Args:
            actions: Every action that has really been played. Return the same number of actions.
            state: A state from `sample_state`, which one player cannot tell from the real one.
        """
        return None
