"""Playing whole games that go out of their way to meet what earlier games have not.

At each step, a few actions are tried. Each has *traits*, which are small facts about the events
that it would cause, such as "card-stolen, with victim 3" or "card-peeked, after an extra step".
The action with the rarest trait so far is the most likely to be played. Nothing here knows what
a trait means, so it works for any game.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from enum import Enum
from random import Random
from typing import Final

import attrs

from rulebook._cases.case import Case
from rulebook._core.config import SomeConfig, configure, options_of
from rulebook._core.errors import RulebookError
from rulebook._core.event import Event
from rulebook._core.game import SomeGame

_MOST_STEPS: Final = 2000  # a longer game is cut off there
_MOST_PLAYERS: Final = 12
_SAMPLE: Final = 4  # how many moves or outcomes are tried at each step
_SMALL_NUMBERS: Final = range(16)  # these may be seats or rounds, unlike totals and times
_TIMES_A_REFUSAL_IS_KEPT: Final = 3


class Explorer:
    """Plays any number of games, and remembers the traits of them all."""

    def __init__(self, game: SomeGame) -> None:
        self._game = game
        self._rng = Random(0)
        self._seen = Counter[object]()

    def configs(self) -> list[SomeConfig]:
        """The options to play under, in turn."""
        options = self._game.teaching().options() or _variations(self._game)
        return [configure(self._game.types.config, each) for each in options]

    def play(self, config: SomeConfig) -> Case:
        game, case = self._game, Case.start(config)
        this_turn: set[str] = set()  # the codes of the events so far in the turn
        while game.result(case.now.state) is None and len(case.moments) < _MOST_STEPS:
            turn = game.turn(case.now.state)
            case.play(self._choose(case, this_turn))
            this_turn |= {event.code for event in case.now.events}
            if game.turn(case.now.state) != turn:
                this_turn = set()
        self._is_refused(case, self._rng.choice(game.all_moves(config)))
        return case

    def _choose(self, case: Case, this_turn: set[str]) -> object:
        game, state = self._game, case.now.state
        round_number = (game.turn(state) - 1) // game.seats(case.config)
        context = [*this_turn, round_number]
        candidates, weights = [], []
        for action in self._tries(case.config, state):
            if not self._is_refused(case, action):
                traits = set(_traits(game.step(state, action).events, context))
                rarest = min((self._seen[trait] for trait in traits), default=0)
                candidates.append((action, traits))
                weights.append(1 / (1 + rarest))
        ((action, traits),) = self._rng.choices(candidates, weights)
        self._seen.update(traits)
        return action

    def _is_refused(self, case: Case, action: object) -> bool:
        """The first few refusals of each kind are also noted in the case."""
        violation = self._game.check(case.now.state, action)
        if violation:
            kind = (violation.code, type(action))
            self._seen[kind] += 1
            if self._seen[kind] <= _TIMES_A_REFUSAL_IS_KEPT:
                case.now.refused[str(action)] = violation
        return violation is not None

    def _tries(self, config: SomeConfig, state: object) -> Sequence[object]:
        game, rng = self._game, self._rng
        tries = game.teaching().tries(state, rng)
        if tries is None and (moves := game.legal_moves(state)):
            tries = rng.sample(moves, min(len(moves), _SAMPLE))
        elif tries is None:
            tries = [game.sample_outcome(state, rng) for _ in range(_SAMPLE)]
        return [*tries, rng.choice(game.all_moves(config))]  # the last is usually refused


def _traits(events: Sequence[Event], context: Sequence[Hashable]) -> Iterator[Hashable]:
    for event in events:
        yield from ((event.code, fact) for fact in context)
        for name, value in attrs.asdict(event, recurse=False).items():
            if isinstance(value, Enum) or (isinstance(value, int) and value in _SMALL_NUMBERS):
                yield event.code, name, value


def _variations(game: SomeGame) -> list[Mapping[str, object]]:
    """The default options, and each change of one option that can be found by its type."""
    changes: list[Mapping[str, object]] = [{}]
    for name, default in options_of(game.types.config()).items():
        values: Sequence[object] = []
        if isinstance(default, bool):
            values = [not default]
        elif isinstance(default, Enum):
            values = list(type(default))
        elif name == "players":
            values = range(1, _MOST_PLAYERS + 1)
        changes += [{name: value} for value in values if value != default]
    return [change for change in changes if _is_allowed(game, change)]


def _is_allowed(game: SomeGame, options: Mapping[str, object]) -> bool:
    try:
        game.start(configure(game.types.config, options))
    except (RulebookError, ValueError):  # attrs' own validators raise `ValueError`
        return False
    return True
