"""The extra `bots`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Final, Generic, TypeAlias

import attrs

from rulebook._core.typevars import A, C, V

# How long a roll is taken to last where nobody times it. That is about what a person needs.
PACE_MS: Final = 3000

Bot: TypeAlias = Callable[[V, tuple[A, ...], Random], A]
"""A function that takes a player's view, the legal moves and a `Random`, and returns one move."""

Judge: TypeAlias = Callable[[V, Random], Mapping[A, Sequence[float]]]
"""A function that estimates the chance of winning after each legal move.

It takes the view of the player who must move, and a `Random`. It returns a mapping from each legal
move to a sequence of probabilities, one for each guess at the hidden cards and the future luck.
Every move must be tried against the same guesses. A judge that calculates the exact chance returns
a single probability for each move.
"""


@attrs.frozen(kw_only=True)
class BotSettings:
    """The settings that a bot needs and cannot get from a player's view."""

    pace_ms: int = PACE_MS
    """How many milliseconds the bot assumes that each roll takes in a real-time game."""
    effort: float = 1.0
    """A multiplier for the number of steps in a search. For example, 2.0 does twice the work."""


class Bots(Generic[C, A, V]):
    """The extra `bots`, which adds computer players and a way to estimate who will win.

    Without this extra, the library's bots and estimates rely on random play.
    """

    def make_bots(self, config: C, settings: BotSettings, /) -> Mapping[str, Bot[V, A]]:
        """Return the game's own bots, keyed by name.

        Every game also has the bots `random` and `master`. A bot of yours with one of those names
        replaces the library's.

        Args:
            config: The game's options.
            settings: The time that a roll takes, and how much to search.
        """
        return {}

    def make_judge(self, config: C, settings: BotSettings, /) -> Judge[V, A] | None:
        """Return the game's `Judge`, or `None` to estimate the chances of winning by random play.

        The judge is used by `bots.win_chances`, `bots.review` and the bot `master`.

        Args:
            config: The game's options.
            settings: The time that a roll takes, and how much to search.
        """
        return None

    def make_solo_judge(self, config: C, settings: BotSettings, /) -> Judge[V, A] | None:
        """Return a `Judge` that gives expected final scores in place of chances of winning.

        Hints, `bots.review` and the bot `master` use it in a game for one player. Return `None` to
        estimate the scores by random play.

        Args:
            config: The game's options.
            settings: The time that a roll takes, and how much to search.
        """
        return None

    def paced(self, config: C, /) -> C:
        """Return options with which a timed game can be played without a real clock.

        For example, Fish or Cut Bait sets `roll_ms`, so that each roll uses up part of the turn.
        The default returns `config` unchanged.

        Args:
            config: The options to start from. Change as few of them as possible.
        """
        return config
