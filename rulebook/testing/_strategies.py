"""Hypothesis strategies for any game. All that they give can come up in play."""

from collections.abc import Iterable
from random import Random
from types import UnionType
from typing import Final, TypeAlias, get_args

from hypothesis import reject
from hypothesis import strategies as st

from rulebook._core.config import Config
from rulebook._core.conventions import phase_classes, phase_of
from rulebook._core.errors import RulebookError
from rulebook._core.inputs import name_of, wrong_type
from rulebook._core.typevars import A, E, S, V
from rulebook.testing._tour import detours, kind_of, tour

Configs: TypeAlias = (
    Config[S, A, V, E] | Iterable[Config[S, A, V, E]] | st.SearchStrategy[Config[S, A, V, E]]
)
Phases: TypeAlias = type | UnionType | Iterable[type]

# One seed stands for a whole game: a draw per action would overrun Hypothesis's buffer.
_SEEDS: Final = st.integers(0, 2**32)
# How many games one example plays in search of its phase. A strategy gets more, because many of
# the configs that it gives may be unable to reach that phase.
_GAMES_OF_LISTED_CONFIGS: Final = 2
_GAMES_OF_A_STRATEGY: Final = 4
_GAMES_BEFORE_GIVING_UP: Final = 40  # after so many, a phase counts as out of a config's reach


def as_strategy(configs: Configs[S, A, V, E]) -> st.SearchStrategy[Config[S, A, V, E]]:
    return configs if isinstance(configs, st.SearchStrategy) else st.sampled_from(_listed(configs))


def _listed(configs: Config[S, A, V, E] | Iterable[Config[S, A, V, E]]) -> list[Config[S, A, V, E]]:
    listed = list(configs) if isinstance(configs, Iterable) else [configs]
    if not listed:
        raise RulebookError("configs is empty")
    if not all(isinstance(config, Config) for config in listed):
        raise wrong_type("configs", configs, "a config, a list of them or a strategy")
    return listed


def states(configs: Configs[S, A, V, E], *, phase: Phases | None = None) -> st.SearchStrategy[S]:
    """Return a Hypothesis strategy that generates states from randomly played games.

    The states are spread over every phase, and over early and late play. The usual 100 examples
    normally include every phase, but may miss one that few of the configs can reach. If `configs`
    is a strategy that never reaches `phase`, Hypothesis reports that it discarded every example.

    Args:
        configs: The options to play with: a config, a list of configs, or a strategy that generates
            them.
        phase: Generate only states in this phase. It is a class such as `ukai.Discarding`, or a
            union or list of such classes. By default every phase is included.

    Raises:
        RulebookError: `configs` is empty or contains something that is not a config, or its games
            do not reach `phase`.

    Example:
        >>> from hypothesis import find
        >>> discarding = rulebook.testing.states(ukai.Config(), phase=ukai.Discarding)
        >>> find(discarding, lambda state: True).carrying[-1]
        'black-bass'
    """
    return _configs_and_states(configs, phase).map(lambda pair: pair[1])


def views(configs: Configs[S, A, V, E], *, phase: Phases | None = None) -> st.SearchStrategy[V]:
    """Return a Hypothesis strategy that generates views of the states that `states` generates.

    Each view belongs to one of the seats, or to a spectator.

    Args:
        configs: The options to play with: a config, a list of configs, or a strategy that generates
            them.
        phase: Generate only views in this phase or these phases, as in `states`.

    Raises:
        RulebookError: `configs` is empty or contains something that is not a config, or its games
            do not reach `phase`.

    Example:
        >>> from hypothesis import find
        >>> find(rulebook.testing.views(ukai.Config()), lambda view: view.seat == 1).hands
        (None, (), None)
    """

    def of(pair: tuple[Config[S, A, V, E], S]) -> st.SearchStrategy[V]:
        config, state = pair
        seats = st.sampled_from([*range(config.game.seats(config)), None])
        return seats.map(lambda seat: config.game.view(state, seat))

    return _configs_and_states(configs, phase).flatmap(of)


def actions(configs: Configs[S, A, V, E]) -> st.SearchStrategy[A]:
    """Return a Hypothesis strategy that generates a game's moves and outcomes of chance.

    It can generate any of the game's moves, and the outcomes that occur in random games. The
    actions are not tied to a state, so in any given state most of them are illegal.

    Args:
        configs: The options to play with: a config, a list of configs, or a strategy that generates
            them.

    Raises:
        RulebookError: `configs` is empty, or contains something that is not a config.

    Example:
        >>> from hypothesis import find
        >>> find(rulebook.testing.actions(ukai.Config()), lambda action: action == ukai.Rob(0))
        Rob(seat=0)
    """

    def of(config: Config[S, A, V, E]) -> st.SearchStrategy[A]:
        played = _SEEDS.flatmap(lambda seed: st.sampled_from(tour(config, Random(seed)).actions))
        return st.sampled_from(config.game.all_moves(config)) | played

    return as_strategy(configs).flatmap(of)


def _configs_and_states(
    configs: Configs[S, A, V, E], phase: Phases | None
) -> st.SearchStrategy[tuple[Config[S, A, V, E], S]]:
    """Each example picks a phase first, and then plays games until one of them meets it."""
    wanted = () if phase is None else _read_phases(phase)
    # For listed configs, some states of each wanted phase, for an example whose own games miss it.
    fallbacks = {}
    if isinstance(configs, st.SearchStrategy):
        strategy, games = configs, _GAMES_OF_A_STRATEGY
    else:
        listed = _listed(configs)
        strategy, games = st.sampled_from(listed), _GAMES_OF_LISTED_CONFIGS
        fallbacks = {each: _game_that_meets(each, listed) for each in wanted}

    @st.composite
    def examples(draw: st.DrawFn) -> tuple[Config[S, A, V, E], S]:
        # Every config is drawn now, because Hypothesis drops a varied example that draws more.
        to_try = [draw(strategy) for _ in range(games)]
        seed, lateness = draw(_SEEDS), draw(st.integers(0, 99))
        phases = list(fallbacks) or _phases_to_seek(wanted, to_try[:1])
        # Hypothesis makes most examples by changing one draw of an earlier example, so a phase that
        # was simply drawn would come up in long runs. This one changes whenever any draw does.
        # With a seed of 0 it is the first phase, so that an example can shrink to the start.
        target = Random(f"{to_try!r} {seed} {lateness}").choice(phases) if seed else phases[0]
        rng = Random(seed)
        for config in to_try:
            if found := _search(config, target, rng):
                break
        else:
            if wanted and not fallbacks:
                reject()
            config, found = fallbacks.get(target) or (config, tour(config, rng).states)
        alike = rng.choice(_by_kind(config, found))
        return config, alike[lateness * len(alike) // 100]

    return examples()


def _read_phases(phase: object) -> tuple[type, ...]:
    if isinstance(phase, type):
        return (phase,)
    given = get_args(phase) or (tuple(phase) if isinstance(phase, Iterable) else ())
    if not given or not all(isinstance(each, type) for each in given):
        raise wrong_type("phase", phase, "a phase class, such as ukai.Sailing, or several")
    # A set has no fixed order, and Hypothesis needs one to replay a failure.
    return tuple(sorted(given, key=name_of))


def _phases_to_seek(wanted: tuple[type, ...], configs: list[Config[S, A, V, E]]) -> list[type]:
    """The wanted phases that the configs' games have, or all of theirs if none is asked for."""
    known = tuple(dict.fromkeys(cls for config in configs for cls in phase_classes(config.game)))
    if not wanted:
        return list(known) or [object]  # in a game without phases, any state will do
    if found := [each for each in wanted if any(issubclass(each, cls) for cls in known)]:
        return found
    hint = f"choose from {', '.join(map(name_of, known))}" if known else "its states have no phase"
    names = " or ".join(map(name_of, wanted))
    raise RulebookError(f"{configs[0].game.name} has no phase {names}; {hint}")


def _game_that_meets(
    phase: type, configs: list[Config[S, A, V, E]]
) -> tuple[Config[S, A, V, E], list[S]]:
    _phases_to_seek((phase,), configs)  # another game's phase gets an error of its own
    for seed in range(_GAMES_BEFORE_GIVING_UP):
        for config in configs:
            if found := _search(config, phase, Random(seed)):
                return config, found
    raise RulebookError(
        f"the phase {name_of(phase)} never came up in {_GAMES_BEFORE_GIVING_UP} games of each"
        " config, so it seems that these options cannot reach it"
    )


def _search(config: Config[S, A, V, E], phase: type, rng: Random) -> list[S]:
    """The states of one game that are in a phase, or else those of its detours."""
    played = tour(config, rng).states
    return _in_phase(played, phase) or _in_phase(detours(config.game, played, rng), phase)


def _in_phase(played: list[S], phase: type) -> list[S]:
    return [state for state in played if isinstance(phase_of(state), phase)]


def _by_kind(config: Config[S, A, V, E], played: list[S]) -> list[list[S]]:
    game = config.game
    kinds: dict[object, list[S]] = {}
    for state in played:
        kinds.setdefault(kind_of(game, state), []).append(state)
    return list(kinds.values())
