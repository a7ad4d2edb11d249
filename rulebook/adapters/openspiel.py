"""The games as OpenSpiel games. It needs the extra `openspiel`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from random import Random
from typing import Literal
from urllib.parse import quote, unquote

from rulebook._json.decoding import from_json
from rulebook._json.encoding import to_json
from rulebook._kernel.dependencies import needs_extra
from rulebook._kernel.errors import RulebookError
from rulebook._kernel.game import A, Config, E, S, SomeConfig, V, has_secrets
from rulebook._kernel.games import find_game, hook, sound_games
from rulebook._kernel.inputs import argument
from rulebook._kernel.pace import paced
from rulebook._kernel.plain import every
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
    """
    return _load(Adapted(config, reward).game.name, _parameters(config, reward))


def _load(name: str, parameters: Mapping[str, str]) -> _Game:
    return _registered(name)(parameters)


def _parameters(config: object, reward: str) -> dict[str, str]:
    # OpenSpiel's own serialisation writes parameters between commas and brackets.
    return {"options": quote(to_json(config), safe=""), "reward": reward}


class _Tables(Adapted):
    def __init__(self, config: SomeConfig, reward: str) -> None:
        super().__init__(config, reward)
        outcomes = hook(self.game, "encoding.outcomes", lambda _: every(self.game.types.entry))
        self.outcomes = list(outcomes(config))
        self.outcome_numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}


# A state carries only this key, since OpenSpiel deep-copies and pickles all that it has.
@lru_cache(maxsize=64)
def _tables(name: str, options: str, reward: str) -> _Tables:
    config: SomeConfig = from_json(find_game(name).types.config, unquote(options))
    return _Tables(config, reward)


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
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=cls.usual,
    )


class _Game(pyspiel.Game):
    name: str
    usual: dict[str, str]

    def __init__(self, params: Mapping[str, str]) -> None:
        params = {**self.usual, **params}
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
    ) -> _Observer:
        return _Observer(_tables(*self.key), iig_obs_type)


class _State(pyspiel.State):
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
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
        size = 0 if self._recalls else len(tables.observation(tables.start, 0))
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor} if size else {}

    def set_from(self, state: _State, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = self._tables.observation(state.state, None if self._public else player)

    def string_from(self, state: _State, player: int) -> str:
        game, seat = self._tables.game, None if self._public else player
        if not self._recalls:
            return self._tables.text(state.state, seat)
        # Events are replayed only when asked for, which keeps rollouts and clones cheap.
        lines, position = [f"seat {seat}"], self._tables.start
        for action in state.actions():
            step = game.step(position, action)
            lines += [str(game.event_for(event, seat)) for event in step.events]
            position = step.state
        return "\n".join(lines)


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
