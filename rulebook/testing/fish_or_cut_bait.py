"""Strategies for Fish or Cut Bait."""

import math
from typing import cast

from hypothesis import strategies as st

from rulebook.fish_or_cut_bait import GAME, Config, Face
from rulebook.testing._configs import configs as _configs_of

__all__ = ["configs"]


def configs(*, max_players: int = 4, max_rounds: int = 3) -> st.SearchStrategy[Config]:
    """Return a Hypothesis strategy that generates configs in which every option varies.

    Args:
        max_players: The largest number of players, from 1 to 12.
        max_rounds: The largest number of rounds, from 1 to 100. Low limits keep the games short.

    Raises:
        ConfigError: A limit is out of range.

    Example:
        >>> from hypothesis import find
        >>> configs = rulebook.testing.fish_or_cut_bait.configs(max_players=2)
        >>> find(configs, lambda config: config.first_seat > 0).players
        2
    """
    largest = Config(players=max_players, rounds=max_rounds)
    return _configs(largest.players, largest.rounds)


@st.composite
def _configs(draw: st.DrawFn, max_players: int, max_rounds: int) -> Config:
    players, turn_ms = draw(st.integers(1, max_players)), draw(st.integers(1, 60_000))
    rolls = draw(st.integers(0, 30))
    rig_die = st.tuples(*[st.sampled_from(Face)] * 6)
    fish_die = st.tuples(*[st.integers(0, 9) | st.just(Face.SNAG)] * 6)
    usual = Config()
    varied = _configs_of(
        GAME,
        players=st.just(players),
        first_seat=st.integers(0, players - 1),
        rounds=st.integers(1, max_rounds),
        turn_ms=st.just(turn_ms),
        roll_ms=st.just(math.ceil(turn_ms / rolls) if rolls else 0),
        lucky_seven=st.sampled_from([False, True, True]),  # often, as a Lucky 7 is rare
        rig_dice=st.just(usual.rig_dice) | st.tuples(*[rig_die] * 4),
        fish_dice=st.just(usual.fish_dice) | st.tuples(*[fish_die] * 3),
    )
    return cast("Config", draw(varied))
