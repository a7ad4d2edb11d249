"""One turn of Fish or Cut Bait as a graph, found by playing the reducer with the timer stopped.

A *node* is a position of the dice, and node 0 is the one that the graph starts from. Each move
there is an *end*, which stops with a catch; a *step*, which leads to another node and takes no
time; or a *throw*, which uses up a roll and lands in one of several nodes.
"""

from collections import Counter
from typing import Final, NamedTuple

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Config, InAir, Move, State
from rulebook.fish_or_cut_bait._dice import dice_in_play, showing
from rulebook.fish_or_cut_bait._state import Timed, with_phase

# The ways in which the most dice that are ever thrown together can land.
WAYS: Final = 6**4


class Node(NamedTuple):
    """A position's moves, in the order in which ties are settled: ends, then steps, then throws."""

    moves: tuple[Move, ...]
    ends: tuple[int, ...]  # the catch of each move that ends the turn
    steps: tuple[int, ...]  # the node after each move that takes no time
    throws: tuple[int, ...]  # the throw of each roll
    timeout: int  # the catch if time ran out here


class Throw(NamedTuple):
    nodes: tuple[int, ...]
    weights: tuple[int, ...]  # they add up to WAYS


class Graph:
    def __init__(self, config: Config, root: Timed) -> None:
        self._start = fish.start(config)
        self._throw_numbers: dict[object, int] = {}
        self._positions: list[Timed] = []
        self.numbers: dict[Timed, int] = {}
        self.throws: list[Throw] = []
        self._number(root)
        # The list grows while it is walked.
        self.nodes = [self._node(position) for position in self._positions]

    def _number(self, position: object) -> int:
        assert isinstance(position, Timed)
        number = self.numbers.setdefault(position, len(self.numbers))
        if number == len(self._positions):
            self._positions.append(position)
        return number

    def _node(self, position: Timed) -> Node:
        state = with_phase(self._start, position)
        ends, steps, throws = {}, {}, {}
        for move in fish.legal_moves(state):
            after = fish.apply(state, move)
            if isinstance(after.phase, InAir):
                throws[move] = self._throw(after, after.phase)
            elif isinstance(after.phase, Timed):
                steps[move] = self._number(after.phase)
            else:
                ends[move] = fish.scores(after)[0]
        timed_out = fish.apply(state, fish.Clock(state.turn, state.config.turn_ms))
        return Node(
            moves=(*ends, *steps, *throws),
            ends=tuple(ends.values()),
            steps=tuple(steps.values()),
            throws=tuple(throws.values()),
            timeout=fish.scores(timed_out)[0],
        )

    def _throw(self, state: State, phase: InAir) -> int:
        # What a die showed before it was thrown cannot matter, which saves 98% of the work.
        timed = phase.before
        kept = [face for die, face in showing(timed).items() if die not in phase.dice]
        key = (dice_in_play(timed), phase.dice, timed.chip, *kept)
        if key not in self._throw_numbers:
            landings = Counter[int]()
            for outcome, weight in fish.chance_outcomes(state):
                landings[self._number(fish.apply(state, outcome).phase)] += weight
            scale = WAYS // landings.total()
            self._throw_numbers[key] = len(self.throws)
            self.throws.append(Throw(tuple(landings), tuple(scale * w for w in landings.values())))
        return self._throw_numbers[key]
