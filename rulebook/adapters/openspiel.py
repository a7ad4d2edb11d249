"""The games as OpenSpiel games. It needs the extra `openspiel`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from random import Random
from typing import Literal
from urllib.parse import quote, unquote

import attrs

from rulebook._json.decoding import from_json
from rulebook._json.encoding import to_json
from rulebook._kernel.dependencies import needs_extra
from rulebook._kernel.errors import RulebookError
from rulebook._kernel.event import Event
from rulebook._kernel.game import A, Config, E, S, SomeConfig, V, has_secrets
from rulebook._kernel.games import find_game, hook, sound_games
from rulebook._kernel.inputs import argument
from rulebook._kernel.pace import paced
from rulebook._kernel.plain import every
from rulebook._kernel.values import Shared
from rulebook.adapters._adapted import Adapted

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel

__all__ = ["game"]

_CHANCE, _TERMINAL = pyspiel.PlayerId.CHANCE, pyspiel.PlayerId.TERMINAL


def game(config: Config[S, A, V, E], *, reward: Literal["win", "score"] = "win") -> pyspiel.Game:
    """An OpenSpiel game with explicit chance, and information states with perfect recall.

    An action is an index into `all_moves(config)`. The returns are each seat's share of the win,
    or its score.

    Raises:
        ConfigError: The options need a clock, the game has no encoding, or `reward` is unknown.

    Example:
        >>> from rulebook.adapters import openspiel
        >>> game = openspiel.game(ukai.Config(players=2))
        >>> game.num_players(), game.new_initial_state().is_chance_node()
        (2, True)
    """
    return _load(Adapted(config, reward).game.name, _parameters(config, reward))


def _load(name: str, parameters: Mapping[str, str]) -> _Game:
    return _registered(name)(parameters)


def _parameters(config: object, reward: str) -> dict[str, str]:
    # OpenSpiel's own serialisation writes parameters between commas and brackets.
    return {"options": quote(to_json(config), safe=""), "reward": reward}


def _config(name: str, options: str) -> SomeConfig:
    return from_json(find_game(name).types.config, unquote(options))


class _Tables(Adapted):
    def __init__(self, config: SomeConfig, reward: str) -> None:
        super().__init__(config, reward)
        outcomes = hook(self.game, "encoding.outcomes", lambda _: every(self.game.types.entry))
        self.outcomes = list(outcomes(config))
        self.outcome_numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}
        self.recall = hook(self.game, "encoding.recall")


# A state carries only this key, since OpenSpiel deep-copies and pickles all that it has.
@lru_cache(maxsize=64)
def _tables(name: str, options: str, reward: str) -> _Tables:
    return _Tables(_config(name, options), reward)


def _game_type(cls: type[_Game], tables: _Tables) -> pyspiel.GameType:
    kinds = pyspiel.GameType
    name, secrets, by_score = cls.name, has_secrets(tables.game), tables.reward == "score"
    fewest, most = hook(tables.game, "encoding.PLAYERS", (tables.seats, tables.seats))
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
        provides_information_state_tensor=tables.recall is not None,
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
        params = _parameters(config, given["reward"])
        self.key = (self.name, params["options"], params["reward"])
        tables = _tables(*self.key)
        bound = tables.encoding("score_bound")(tables.config) if tables.reward == "score" else None
        info = pyspiel.GameInfo(
            num_distinct_actions=len(tables.moves),
            max_chance_outcomes=len(tables.outcomes),
            num_players=tables.seats,
            min_utility=-bound if bound else 0.0,
            max_utility=bound or 1.0,
            utility_sum=None if bound else 1.0,
            max_game_length=tables.encoding("longest_game")(tables.config),
        )
        super().__init__(_game_type(type(self), tables), info, params)

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (self.name, self.get_parameters())

    def new_initial_state(self) -> _State:
        return _State(self)

    def make_py_observer(
        self, iig_obs_type: pyspiel.IIGObservationType | None = None, params: object = None
    ) -> _Observer | None:
        """`None` for a kind that the game cannot give: one with all secrets, or with only those."""
        tables, kind = _tables(*self.key), iig_obs_type
        if kind is not None:
            for_all = kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
            if not kind.public_info or (for_all and has_secrets(tables.game)):
                return None
        return _Observer(tables, kind)


@attrs.frozen
class _Told(Shared):
    """What each viewer has been told of a history's first actions, and where those lead."""

    actions: int
    position: object
    events: Mapping[int | None, tuple[object, ...]]
    texts: Mapping[int | None, str]

    def __reduce__(self) -> tuple[object, ...]:
        return tuple, ()  # it is only a cache, and equal states must serialise alike


class _State(pyspiel.State):
    _told: _Told | tuple[()] = ()  # also for a state that 0.1.0 serialised

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._told = ()
        self.key = game.key
        self.state = self.tables.start

    @property
    def tables(self) -> _Tables:
        return _tables(*self.key)

    def current_player(self) -> int:
        seat = self.tables.game.to_act(self.state)
        if seat is not None:
            return seat
        return int(_TERMINAL if self.is_terminal() else _CHANCE)

    def is_terminal(self) -> bool:
        return self.tables.game.result(self.state) is not None

    def returns(self) -> list[float]:
        return self.tables.returns(self.state)

    def _legal_actions(self, player: int) -> list[int]:
        return self.tables.legal(self.state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        tables = self.tables
        odds = tables.game.chance_outcomes(self.state)
        total = sum(weight for _, weight in odds)
        return sorted((tables.outcome_numbers[outcome], weight / total) for outcome, weight in odds)

    def _action(self, player: int, number: int) -> object:
        tables = self.tables
        if player != _CHANCE:
            return tables.move(number)
        return tables.outcomes[argument.integer("outcome", number, 0, len(tables.outcomes) - 1)]

    def _apply_action(self, action: int) -> None:
        self.state = self.tables.game.apply(self.state, self._action(self.current_player(), action))

    def _action_to_string(self, player: int, action: int) -> str:
        return str(self._action(player, action))

    def told(self) -> _Told:
        """Events are replayed only when asked for, and only once. That keeps rollouts cheap."""
        tables, game = self.tables, self.tables.game
        viewers = [*range(tables.seats), None]
        blank = _Told(
            0, tables.start, dict.fromkeys(viewers, ()), {n: f"seat {n}" for n in viewers}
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
            events={n: told.events[n] + seen[n] * bool(tables.recall) for n in viewers},
            texts={n: "\n".join([told.texts[n], *map(str, seen[n])]) for n in viewers},
        )
        return self._told

    def actions(self) -> list[object]:
        return [self._action(each.player, each.action) for each in self.full_history()]

    def resample_from_infostate(self, player_id: int, sampler: Callable[[], float]) -> _State:
        """A history that the player cannot tell from this one, drawn with the exact odds."""
        tables = self.tables
        guess = tables.game.sample_state(tables.game.view(self.state, player_id), Random(sampler()))
        resampled = _State(self.get_game())
        retold = self.actions()
        if has_secrets(tables.game):
            retold = tables.encoding("retold")(retold, guess)
        for action, number in zip(retold, self.history(), strict=True):
            resampled.apply_action(tables.outcome_numbers.get(action, number))
        return resampled

    def __str__(self) -> str:
        return "\n".join(map(str, self.actions()))


class _Observer:
    def __init__(self, tables: _Tables, kind: pyspiel.IIGObservationType | None) -> None:
        self._tables = tables
        self._recalls = kind is not None and kind.perfect_recall
        self._public = kind is not None and kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = np.array(self._numbers(tables.start, 0, ()), np.float32)
        name = "information_state" if self._recalls else "observation"
        self.dict = {name: self.tensor} if self.tensor.size else {}

    def _numbers(self, state: object, seat: int | None, events: tuple[object, ...]) -> list[float]:
        tables = self._tables
        if not self._recalls:
            return tables.observation(state, seat)
        if not tables.recall:
            return []
        return [*tables.observation(state, seat), *tables.recall(tables.config, events)]

    def set_from(self, state: _State, player: int) -> None:
        seat = None if self._public else player
        events = state.told().events[seat] if self._recalls and self._tables.recall else ()
        self.tensor[:] = self._numbers(state.state, seat, events)

    def string_from(self, state: _State, player: int) -> str:
        seat = None if self._public else player
        return state.told().texts[seat] if self._recalls else self._tables.text(state.state, seat)


@cache
def _registered(name: str) -> type[_Game]:
    """OpenSpiel finds a game's class by its name to load or deserialise it."""
    usual = _parameters(paced(find_game(name).types.config()), "win")
    cls: type[_Game] = type("_Game", (_Game,), {"name": name, "usual": usual})
    pyspiel.register_game(_game_type(cls, _tables(name, **usual)), cls)
    return cls


for _each in sound_games():
    with suppress(RulebookError):  # it has no encoding
        _registered(_each.name)
