"""A strategy for any game's configs, made from its declared options."""

from typing import cast

from hypothesis import reject
from hypothesis import strategies as st

from rulebook._core.config import Config, configure
from rulebook._core.errors import ConfigError
from rulebook._core.game import Game
from rulebook._core.games import checked_game
from rulebook._core.inputs import show, suggest
from rulebook._core.options import Option, declared_options
from rulebook._core.typevars import A, E, S, V


def configs(
    game: Game[S, A, V, E], /, **strategies: st.SearchStrategy[object]
) -> st.SearchStrategy[Config[S, A, V, E]]:
    """Return a Hypothesis strategy that generates a game's configs.

    Each flag, word and number with limits varies. Any other option keeps its default.

    Args:
        game: The game, such as `ukai.GAME`.
        **strategies: Your own strategy for any option.

    Raises:
        ConfigError: `game` is not a game, or it has no such option.

    Example:
        >>> from hypothesis import find
        >>> find(rulebook.testing.configs(ukai.GAME), lambda config: config.torches > 9).torches
        10
    """
    cls = checked_game(game).types.config
    declared = {option.name: _values_of(option) for option in declared_options(cls)}
    for name in strategies.keys() - declared.keys():
        raise ConfigError(f"there is no option {show(name)}; {suggest(name, declared)}")

    def build(options: dict[str, object]) -> Config[S, A, V, E]:
        try:
            return cast("Config[S, A, V, E]", configure(cls, options))
        except ConfigError:  # the options do not fit together
            reject()

    varied = {name: values for name, values in declared.items() if values is not None}
    return st.fixed_dictionaries(varied | strategies).map(build)


def _values_of(option: Option) -> st.SearchStrategy[object] | None:
    if isinstance(option.default, bool):
        return st.booleans()
    if option.choices:
        return st.sampled_from(list(option.choices))
    if isinstance(option.default, int) and option.limits and not option.allowed:
        return st.integers(*option.limits)
    return None
