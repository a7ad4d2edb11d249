"""A config as both frameworks see it: numbered moves, observations and rewards."""

from typing import cast

from rulebook._kernel.errors import ConfigError
from rulebook._kernel.game import A, Config, E, S, V
from rulebook._kernel.inputs import argument, show
from rulebook._match.games import SomeConfig
from rulebook.adapters import _fish_or_cut_bait, _ukai
from rulebook.adapters._encoding import Encoding
from rulebook.bots._pace import require_paced


class Adapted:
    def __init__(self, config: Config[S, A, V, E], reward: str) -> None:
        require_paced(config, "an adapter")
        if reward not in ("win", "score"):
            raise ConfigError(f"reward must be 'win' or 'score', not {show(reward)}")
        encoding = _fish_or_cut_bait.encoding(config) or _ukai.encoding(config)
        if encoding is None:
            raise ConfigError(f"{config.game.name} has no numeric encoding, so it has no adapter")
        self.config, self.reward = cast("SomeConfig", config), reward
        self.encoding = cast("Encoding[object, object, object]", encoding)
        self.game = self.config.game
        self.seats = self.game.seats(self.config)
        self.start = self.game.start(self.config)
        self.moves = self.game.all_moves(self.config)
        self._numbers = {move: number for number, move in enumerate(self.moves)}

    def move(self, number: object) -> object:
        return self.moves[argument.integer("action", number, 0, len(self.moves) - 1)]

    def legal(self, state: object) -> list[int]:
        return sorted(self._numbers[move] for move in self.game.legal_moves(state))

    def observation(self, state: object, seat: int | None) -> list[float]:
        return list(self.encoding.features(self.game.view(state, seat)))

    def returns(self, state: object) -> list[float]:
        result = self.game.result(state)
        if result is None:
            return [0.0] * self.seats
        if self.reward == "score":
            return list(map(float, result.scores))
        return [(seat in result.winners) / len(result.winners) for seat in range(self.seats)]
