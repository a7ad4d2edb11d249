"""Strategies for Ukai."""

from hypothesis import strategies as st

from rulebook.ukai import BonusGoesTo, Card, Column, Config, EmptiedSpaces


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
    return Config(
        players=players,
        first_seat=draw(st.integers(0, players - 1)),
        start_columns=draw(st.permutations(list(Column)))[:players],
        torches=draw(st.integers(1, max_torches)),
        emptied_spaces=draw(st.sampled_from(EmptiedSpaces)),
        peek_costs_turn=draw(st.booleans()),
        bonus_goes_to=draw(st.sampled_from(BonusGoesTo)),
        card_points=draw(st.dictionaries(st.sampled_from(Card), st.integers(-99, 99), max_size=4)),
        penalties=draw(st.just(Config().penalties) | st.tuples(*[st.integers(0, 999)] * 7)),
    )
