"""Strategies for Ukai."""

from typing import cast

from hypothesis import strategies as st

from rulebook.testing._configs import configs as _configs_of
from rulebook.ukai import GAME, Card, Column, Config

__all__ = ["configs"]


def configs(*, max_torches: int = 12) -> st.SearchStrategy[Config]:
    """Configs that vary every option. The limit keeps their games short.

    Raises:
        ConfigError: The limit is more or less than the game allows.

    Example:
        >>> from hypothesis import find
        >>> find(rulebook.testing.ukai.configs(max_torches=2), lambda c: c.torches > 1).torches
        2
    """
    return _configs(Config(torches=max_torches).torches)


@st.composite
def _configs(draw: st.DrawFn, max_torches: int) -> Config:
    players = draw(st.integers(2, 4))
    usual = Config()
    varied = _configs_of(
        GAME,
        players=st.just(players),
        first_seat=st.integers(0, players - 1),
        start_columns=st.permutations(list(Column)).map(lambda columns: columns[:players]),
        torches=st.integers(1, max_torches),
        card_points=st.dictionaries(st.sampled_from(Card), st.integers(-99, 99), max_size=4),
        penalties=st.just(usual.penalties) | st.tuples(*[st.integers(0, 999)] * 7),
    )
    return cast("Config", draw(varied))
