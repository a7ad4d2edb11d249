"""The exact value of a paced turn of Fish or Cut Bait, by backward induction on the rolls left."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from operator import mul
from typing import Final

import attrs

from rulebook import fish_or_cut_bait as fish
from rulebook._core.errors import ConfigError
from rulebook._core.extras.bots import PACE_MS
from rulebook._core.inputs import expect, setting
from rulebook._core.pace import require_paced
from rulebook._core.values import FrozenMap
from rulebook.fish_or_cut_bait import Config, Move, View
from rulebook.fish_or_cut_bait._config import MOST_ROLLS
from rulebook.fish_or_cut_bait._dice import rolls_left
from rulebook.fish_or_cut_bait._play.graph import WAYS, Graph, Node
from rulebook.fish_or_cut_bait._state import Timed

# Values grow to a kilobyte each, so beyond this many rolls only every such layer is kept.
_CHECKPOINT: Final = 32
# A bot looks no further ahead than this. More rolls are slow to solve, and rarely change a move.
_MOST_ROLLS_PLANNED: Final = 128


def optimal_catch(config: Config) -> Fraction:
    """Return the exact average catch of one turn of Fish or Cut Bait, with the best play.

    Points that are taken with Lucky 7 are not counted.

    Args:
        config: The game's options. `roll_ms` must be set, because it determines how many rolls fit
            in a turn.

    Raises:
        ConfigError: The config has no `roll_ms`, or is another game's.

    Example:
        >>> round(float(bots.optimal_catch(fish.Config(turn_ms=30_000, roll_ms=6000))), 2)
        3.01
    """
    require_paced(config, "optimal_catch")
    if not isinstance(config, Config):
        raise ConfigError(f"optimal_catch is for fish-or-cut-bait, not {config.game.name}")
    return move_values(fish.view(fish.start(config), None))[fish.Flip()]


def move_values(view: View, *, pace_ms: int = PACE_MS) -> Mapping[Move, Fraction]:
    """Return the exact expected catch after each legal move of Fish or Cut Bait.

    The values assume the best play for the rest of the turn, and do not count Lucky 7. The mapping
    is empty if no seat is to move, or if a player is taking points after a Lucky 7.

    Args:
        view: The position, as any seat or a spectator sees it.
        pace_ms: The milliseconds that each roll is assumed to take. It is used only if the config
            has no `roll_ms`.

    Raises:
        ConfigError: `pace_ms` is not a positive integer.

    Example:
        >>> match = Match.new(fish.Config(roll_ms=6000), seed=1).play(0, "flip")
        >>> {str(move): round(float(v), 2) for move, v in bots.move_values(match.view(0)).items()}
        {'stop': 0.0, 'roll 1 2 3 4': 5.78}
    """
    config, phase = expect("view", view, View).config, view.phase
    setting.integer("pace_ms", pace_ms, 1)
    if isinstance(phase, fish.Ready):
        solver, node = locate(solver_of(config), config, after_the_flip(config))
        best = max(solver.values(node, _rolls_to_solve(config, 0, pace_ms)).values())
        return FrozenMap([(fish.Flip(), best)])
    if not isinstance(phase, Timed):
        return FrozenMap({})
    solver, node = locate(solver_of(config), config, phase)
    return FrozenMap(solver.values(node, _rolls_to_solve(config, phase.used_ms, pace_ms)))


def _rolls_to_solve(config: Config, used_ms: int, pace_ms: int) -> int:
    return min(rolls_left(config, used_ms, config.roll_ms or pace_ms), MOST_ROLLS)


def rolls_to_plan(config: Config, used_ms: int, pace_ms: int) -> int:
    """The rolls that a bot counts on."""
    return min(_rolls_to_solve(config, used_ms, pace_ms), _MOST_ROLLS_PLANNED)


class Solver:
    """With n rolls left, a value is a whole number over WAYS**n. Fractions are far slower.

    Threads may share one: each write stores what any other thread would store.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._layers = {0: [node.timeout for node in graph.nodes]}
        self._choices: dict[int, bytes] = {}

    def values(self, node: int, rolls: int) -> dict[Move, Fraction]:
        options = self._options(self._layer(rolls - 1), rolls)[node]
        moves = self.graph.nodes[node].moves
        return {m: Fraction(value, WAYS**rolls) for m, value in zip(moves, options, strict=True)}

    def best(self, node: int, rolls: int) -> Move:
        if rolls not in self._choices:
            self._layer(rolls)
        return self.graph.nodes[node].moves[self._choices[rolls][node]]

    def _layer(self, rolls: int) -> list[int]:
        """Each node's value."""
        known = next(n for n in range(rolls, -1, -1) if n in self._layers)
        layer = self._layers[known]
        for n in range(known + 1, rolls + 1):
            options = self._options(layer, n)
            layer = list(map(max, options))
            self._choices[n] = bytes(map(list.index, options, layer))
            if n <= _CHECKPOINT or not n % _CHECKPOINT:
                self._layers[n] = layer
        return layer

    def _options(self, after: list[int], rolls: int) -> list[list[int]]:
        """The value of each move of each node, given the nodes' values with one roll fewer."""
        graph, whole = self.graph, WAYS**rolls
        throws = [sum(map(mul, t.weights, map(after.__getitem__, t.nodes))) for t in graph.throws]

        def of(node: Node) -> list[int]:
            ends = [catch * whole for catch in node.ends]
            steps = [max(of(graph.nodes[step])) for step in node.steps]
            return [*ends, *steps, *map(throws.__getitem__, node.throws)]

        return list(map(of, graph.nodes))


def locate(solver: Solver, config: Config, position: Timed) -> tuple[Solver, int]:
    """The position's node, in the solver for these dice."""
    position = attrs.evolve(position, used_ms=0)
    if position not in solver.graph.numbers:  # it was decoded, and play could never reach it
        solver = Solver(Graph(one_untimed_turn(config), position))
    return solver, solver.graph.numbers[position]


@lru_cache(maxsize=256)
def one_untimed_turn(config: Config) -> Config:
    """Only the dice and the ruling that a turn depends on. Configs that agree on them are equal."""
    return Config(
        players=1,
        rounds=1,
        turn_ms=1,
        triple_with_snag=config.triple_with_snag,
        rig_dice=config.rig_dice,
        fish_dice=config.fish_dice,
    )


def after_the_flip(config: Config) -> Timed:
    phase = fish.apply(fish.start(config), fish.Flip()).phase
    assert isinstance(phase, Timed)
    return phase


def solver_of(config: Config) -> Solver:
    return _solver_for_dice(one_untimed_turn(config))


@lru_cache(maxsize=32)
def _solver_for_dice(config: Config) -> Solver:
    return Solver(Graph(config, after_the_flip(config)))
