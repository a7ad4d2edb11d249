"""Strategies for Fish or Cut Bait."""

import math

from hypothesis import strategies as st

from rulebook.fish_or_cut_bait import Config, Face, TripleWithSnag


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
    return Config(
        players=players,
        first_seat=draw(st.integers(0, players - 1)),
        rounds=draw(st.integers(1, max_rounds)),
        turn_ms=turn_ms,
        roll_ms=math.ceil(turn_ms / rolls) if rolls else 0,
        lucky_seven=draw(st.sampled_from([False, True, True])),  # often, as a Lucky 7 is rare
        negative_totals=draw(st.booleans()),
        triple_with_snag=draw(st.sampled_from(TripleWithSnag)),
        rig_dice=draw(st.just(usual.rig_dice) | st.tuples(*[rig_die] * 4)),
        fish_dice=draw(st.just(usual.fish_dice) | st.tuples(*[fish_die] * 3)),
    )
