"""The games as OpenSpiel games. This needs the optional dependency `openspiel`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from random import Random
from typing import Literal
from urllib.parse import quote, unquote

import attrs

from rulebook._core.config import Config, SomeConfig
from rulebook._core.errors import RulebookError, needs_extra
from rulebook._core.event import Event
from rulebook._core.game import SomeGame
from rulebook._core.games import all_games, find_game, game_names, register
from rulebook._core.inputs import argument
from rulebook._core.pace import paced
from rulebook._core.plain import all_values
from rulebook._core.typevars import A, E, S, V
from rulebook._core.values import Shared
from rulebook._json.decoding import from_json
from rulebook._json.encoding import to_json
from rulebook.adapters._adapted import Adapted

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel

__all__ = ["game"]

_CHANCE, _TERMINAL = pyspiel.PlayerId.CHANCE, pyspiel.PlayerId.TERMINAL


def game(
    config: Config[S, A, V, E], *, reward: Literal["win", "score"] | None = None
) -> pyspiel.Game:
    """Return an OpenSpiel game that is played with these options.

    The game has explicit chance nodes, and information states with perfect recall. A player's
    action is an index into `all_moves(config)`. Ukai has an information-state tensor. Fish or Cut
    Bait has none, since its observation holds all that matters. `make_py_observer` returns `None`
    for an observer of every player's secrets, or of secrets alone.

    The games are also registered as `rulebook_ukai` and `rulebook_fish_or_cut_bait`. Their
    parameter `options` is the config as JSON, which may be percent-encoded, and `players` overrides
    the number of players in it.

    Args:
        config: The game's options. Turns must be able to end without a real clock, so Fish or Cut
            Bait needs `roll_ms`.
        reward: What each player's return is. With `"win"`, the winners share 1 equally and the
            others get 0. With `"score"`, it is the player's final score. The default is `"win"`,
            or `"score"` in a solo game.

    Raises:
        ConfigError: The options need a real clock, the game has no numeric encoding (see
            `rulebook.extras.Encoding`), or `reward` is unknown.

    Example:
        >>> from rulebook.adapters import openspiel
        >>> game = openspiel.game(ukai.Config(players=2))
        >>> game.num_players(), game.new_initial_state().is_chance_node()
        (2, True)
    """
    adapted = Adapted(config, reward)
    return _load(adapted.game, _parameters(config, adapted.reward))


def _load(rules: SomeGame, parameters: Mapping[str, str]) -> _Game:
    if rules.name not in game_names():  # it came from a process in which it was registered
        register(rules)
    return _registered(rules.name)(parameters)


def _replayed(spiel: _Game, history: list[int]) -> _State:
    state = spiel.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def _parameters(config: object, reward: str) -> dict[str, str]:
    # OpenSpiel's own serialisation writes parameters between commas and brackets.
    return {"options": quote(to_json(config), safe=""), "reward": reward}


def _config(name: str, options: str) -> SomeConfig:
    return from_json(find_game(name).types.config, unquote(options))


class _Numbered(Adapted):
    """A config with numbers for its outcomes too, since OpenSpiel makes chance explicit."""

    def __init__(self, config: SomeConfig, reward: str) -> None:
        super().__init__(config, reward or None)  # OpenSpiel's parameters cannot be None
        outcomes = self.encoding.outcomes(config)
        self.outcomes = list(all_values(self.game.types.entry) if outcomes is None else outcomes)
        self.outcome_numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}
        self.has_recall = self.encoding.recall(config, ()) is not None


# A state carries only this key, since OpenSpiel deep-copies and pickles all that it has.
@lru_cache(maxsize=64)
def _numbered(name: str, options: str, reward: str) -> _Numbered:
    return _Numbered(_config(name, options), reward)


def _game_type(cls: type[_Game], adapted: _Numbered) -> pyspiel.GameType:
    kinds = pyspiel.GameType
    name, secrets, by_score = cls.name, adapted.game.has_secrets, adapted.reward == "score"
    fewest, most = adapted.encoding.PLAYERS or (adapted.seats, adapted.seats)
    return pyspiel.GameType(
        short_name=f"rulebook_{name.replace('-', '_')}",
        long_name=f"rulebook {name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            kinds.Information.IMPERFECT_INFORMATION
            if secrets
            else kinds.Information.PERFECT_INFORMATION
        ),
        utility=kinds.Utility.GENERAL_SUM if by_score else kinds.Utility.CONSTANT_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=most,
        min_num_players=fewest,
        provides_information_state_string=True,
        provides_information_state_tensor=adapted.has_recall,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**cls.usual, "players": 0},
    )


class _Game(pyspiel.Game):
    name: str
    usual: dict[str, str]

    def __init__(self, params: Mapping[str, str]) -> None:
        given = {**self.usual, **params}
        config = _config(self.name, given["options"])
        if (players := int(given.get("players", 0))) and players != config.players:
            config = config.replace(players=players)
        adapted = _numbered(self.name, **_parameters(config, given["reward"]))
        params = _parameters(config, adapted.reward)
        self.key = (self.name, params["options"], params["reward"])
        bound = None
        if adapted.reward == "score":
            bound = adapted.required("score_bound", adapted.encoding.score_bound(config))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(adapted.moves),
            max_chance_outcomes=len(adapted.outcomes),
            num_players=adapted.seats,
            min_utility=-bound if bound else 0.0,
            max_utility=bound or 1.0,
            utility_sum=None if bound else 1.0,
            max_game_length=adapted.required("longest_game", adapted.encoding.longest_game(config)),
        )
        super().__init__(_game_type(type(self), adapted), info, params)

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (find_game(self.name), self.get_parameters())

    def new_initial_state(self) -> _State:
        return _State(self)

    def make_py_observer(
        self, iig_obs_type: pyspiel.IIGObservationType | None = None, params: object = None
    ) -> _Observer | None:
        """`None` for a kind that the game cannot give: one with all secrets, or with only those."""
        adapted, kind = _numbered(*self.key), iig_obs_type
        if kind is not None:
            for_all = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
            if not kind.public_info or (for_all and adapted.game.has_secrets):
                return None
        return _Observer(adapted, kind)


@attrs.frozen
class _Told(Shared):
    """What each viewer has been told of a history's first actions, and where those lead."""

    actions: int
    position: object
    events: Mapping[int | None, tuple[Event, ...]]
    texts: Mapping[int | None, str]

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, ()  # it is only a cache, and equal states must serialise alike


class _State(pyspiel.State):
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._told: _Told | tuple[()] = ()
        self.key = game.key
        self.state = self.adapted.start

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own pickle has only the game's name, which another process may not know."""
        return _replayed, (self.get_game(), self.history())

    @property
    def adapted(self) -> _Numbered:
        return _numbered(*self.key)

    def current_player(self) -> int:
        seat = self.adapted.game.to_act(self.state)
        if seat is not None:
            return seat
        return int(_TERMINAL if self.is_terminal() else _CHANCE)

    def is_terminal(self) -> bool:
        return self.adapted.game.result(self.state) is not None

    def returns(self) -> list[float]:
        return self.adapted.returns(self.state)

    def _legal_actions(self, player: int) -> list[int]:
        return self.adapted.legal(self.state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        adapted = self.adapted
        odds = adapted.game.chance_outcomes(self.state)
        total = sum(weight for _, weight in odds)
        return sorted(
            (adapted.outcome_numbers[outcome], weight / total) for outcome, weight in odds
        )

    def _action(self, player: int, number: int) -> object:
        adapted = self.adapted
        if player != _CHANCE:
            return adapted.move(number)
        return adapted.outcomes[argument.integer("outcome", number, 0, len(adapted.outcomes) - 1)]

    def _apply_action(self, action: int) -> None:
        self.state = self.adapted.game.apply(
            self.state, self._action(self.current_player(), action)
        )

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._action(player, action))

    def told(self) -> _Told:
        """Events are replayed only when asked for, and only once. That keeps rollouts cheap."""
        adapted, game = self.adapted, self.adapted.game
        viewers = [*range(adapted.seats), None]
        blank = _Told(
            0, adapted.start, dict.fromkeys(viewers, ()), {n: f"seat {n}" for n in viewers}
        )
        told = self._told or blank
        position, news = told.position, list[Event]()
        for number in (history := self.history())[told.actions :]:
            step = game.step(
                position, self._action(_CHANCE if game.to_act(position) is None else 0, number)
            )
            position = step.state
            news += step.events
        seen = {n: tuple(game.event_for(event, n) for event in news) for n in viewers}
        self._told = _Told(
            actions=len(history),
            position=position,
            events={n: told.events[n] + seen[n] if adapted.has_recall else () for n in viewers},
            texts={n: "\n".join([told.texts[n], *map(str, seen[n])]) for n in viewers},
        )
        return self._told

    def actions(self) -> list[object]:
        return [self._action(each.player, each.action) for each in self.full_history()]

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> _State:
        """A history that the player cannot tell from this one, drawn with the exact odds."""
        adapted = self.adapted
        guess = adapted.game.sample_state(
            adapted.game.view(self.state, player_id), Random(sampler())
        )
        resampled = _State(self.get_game())
        retold: Sequence[object] = self.actions()
        if adapted.game.has_secrets:
            retold = adapted.required("retold", adapted.encoding.retold(retold, guess))
        for action, number in zip(retold, self.history(), strict=True):
            resampled.apply_action(adapted.outcome_numbers.get(action, number))
        return resampled

    def __str__(self) -> str:
        return "\n".join(map(str, self.actions()))


class _Observer:
    def __init__(self, adapted: _Numbered, kind: pyspiel.IIGObservationType | None) -> None:
        self._adapted = adapted
        self._recalls = kind is not None and kind.perfect_recall
        self._public = kind is not None and kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = np.array(self._numbers(adapted.start, 0, ()), np.float32)
        name = "information_state" if self._recalls else "observation"
        self.dict = {name: self.tensor} if self.tensor.size else {}

    def _numbers(self, state: object, seat: int | None, events: Sequence[Event]) -> Sequence[float]:
        adapted = self._adapted
        if not self._recalls:
            return adapted.observation(state, seat)
        recalled = adapted.encoding.recall(adapted.config, events)
        return [] if recalled is None else [*adapted.observation(state, seat), *recalled]

    def set_from(self, state: _State, player: int) -> None:
        seat = None if self._public else player
        events = state.told().events[seat] if self._recalls and self._adapted.has_recall else ()
        self.tensor[:] = self._numbers(state.state, seat, events)

    def string_from(self, state: _State, player: int) -> str:
        seat = None if self._public else player
        return state.told().texts[seat] if self._recalls else self._adapted.text(state.state, seat)


@cache
def _registered(name: str) -> type[_Game]:
    """OpenSpiel finds a game's class by its name to load or deserialise it."""
    usual = _parameters(paced(find_game(name).types.config()), "")
    cls: type[_Game] = type("_Game", (_Game,), {"name": name, "usual": usual})
    pyspiel.register_game(_game_type(cls, _numbered(name, **usual)), cls)
    return cls


for _each in all_games():
    with suppress(RulebookError):  # it has no encoding
        _registered(_each.name)
