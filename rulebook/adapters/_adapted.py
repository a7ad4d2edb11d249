"""A config as both frameworks see it: numbered moves, observations and rewards."""

from array import array
from collections.abc import Sequence
from typing import TypeVar, cast

from rulebook._core.config import Config, SomeConfig
from rulebook._core.errors import ConfigError
from rulebook._core.inputs import argument, show
from rulebook._core.pace import require_paced
from rulebook._core.result import Result
from rulebook._core.text.languages import ENGLISH
from rulebook._core.text.voice import voice_for
from rulebook._core.typevars import A, E, S, V
from rulebook._present.draw import text_or_fields

T = TypeVar("T")


class Adapted:
    def __init__(self, config: Config[S, A, V, E], reward: str | None) -> None:
        require_paced(config, "an adapter")
        if reward is None:  # a lone player always wins, which would teach an agent nothing
            reward = "score" if config.players == 1 else "win"
        if reward not in ("win", "score"):
            raise ConfigError(f"reward must be 'win' or 'score', not {show(reward)}")
        self.config, self.reward = cast("SomeConfig", config), reward
        self.game = self.config.game
        self.encoding = self.game.encoding()
        self.seats = self.game.seats(self.config)
        self.start = self.game.start(self.config)
        self.observation(self.start, 0)  # so that a game without an encoding is refused at once
        self.moves = self.game.all_moves(self.config)
        self._numbers = {move: number for number, move in enumerate(self.moves)}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.config, self.reward)  # an extra need not be picklable

    def required(self, name: str, answer: T | None) -> T:
        """The answer of the encoding's method `name`, whose default gives `None`."""
        if answer is None:
            raise ConfigError(f"{self.game.name} has no numeric encoding: its extras lack {name}")
        return answer

    def text(self, state: object, seat: int | None) -> str:
        voice = voice_for(self.game, self.seats, None, ENGLISH)
        return text_or_fields(self.game.view(state, seat), self.game, voice)

    def move(self, number: object) -> object:
        return self.moves[argument.integer("action", number, 0, len(self.moves) - 1)]

    def legal(self, state: object) -> list[int]:
        return sorted([self._numbers[move] for move in self.game.legal_moves(state)])

    def mask(self, state: object, seat: int) -> bytearray:
        """For each move, whether this seat may play it."""
        mask = bytearray(len(self.moves))
        if seat == self.game.to_act(state):
            for move in self.game.legal_moves(state):
                mask[self._numbers[move]] = 1
        return mask

    def observation(self, state: object, seat: int | None) -> Sequence[float]:
        """An `array` is passed on as it is, because NumPy copies one far faster than a list."""
        numbers = self.required("features", self.encoding.features(self.game.view(state, seat)))
        return numbers if isinstance(numbers, array) else list(numbers)

    def returns(self, state: object) -> list[float]:
        result = self.game.result(state)
        return [0.0] * self.seats if result is None else self.rewards(result)

    def rewards(self, result: Result) -> list[float]:
        if self.reward == "score":
            return list(map(float, result.scores))
        return [(seat in result.winners) / len(result.winners) for seat in range(self.seats)]
