"""Solving one turn for any goal, such as "a catch of 12 or more wins".

A goal is given as a `Worth`: what each possible catch is worth to the player. `solve` then works
back from the last roll. With no roll left, a position is worth its catch. With one more, it is
worth the better of stopping and its best throw, and a throw is worth the average of where it lands.

The exact solver does the same for the expected catch, on the whole graph and in fractions. The
judge needs hundreds of solutions for one answer, so this one uses floats, and first makes the graph
small. Positions from which the turn can only go on in the same ways are merged into one *group*.
For example, the order of the dice rarely matters. Throws that land in the same groups are merged
too.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from math import fsum
from operator import mul
from typing import NamedTuple, TypeAlias

from rulebook.fish_or_cut_bait import Move
from rulebook.fish_or_cut_bait._play.graph import WAYS, Graph, Node, Throw

Worth: TypeAlias = Mapping[int, float]
# What each group of throws is worth, with some number of rolls left.
Layer: TypeAlias = list[float]


class _Group(NamedTuple):
    """A group of positions, and what can be done there before any time passes."""

    timeout: int  # the catch if time runs out
    stops: tuple[int, ...]  # the catches with which the player can end the turn
    throws: tuple[int, ...]  # the groups of throws that the player can make


class _ThrowGroup(NamedTuple):
    lands_in: tuple[int, ...]  # groups of positions
    chances: list[float]


class Turn:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.catches = sorted({node.timeout for node in graph.nodes})
        # Start with one group for each catch, and split groups until nothing tells two positions
        # of a group apart.
        group_of = _number_alike(node.timeout for node in graph.nodes)
        while True:
            landings = [_landings(throw, group_of) for throw in graph.throws]
            self._group_of_throw = _number_alike(frozenset(each.items()) for each in landings)
            options = [self._options(node) for node in graph.nodes]
            finer = _number_alike(zip(group_of, options, strict=True))
            if finer == group_of:
                break
            group_of = finer
        # Any member stands for its whole group, so the dicts keep one of each.
        self._groups = list(dict(zip(group_of, options, strict=True)).values())
        self._throw_groups = [
            _ThrowGroup(tuple(weights), [weight / WAYS for weight in weights.values()])
            for weights in dict(zip(self._group_of_throw, landings, strict=True)).values()
        ]
        landings_in_all = sum(len(each.lands_in) for each in self._throw_groups)
        self.work_per_roll = landings_in_all + sum(len(each.throws) for each in self._groups)

    def _options(self, node: Node) -> _Group:
        stops, throws = set(node.ends), {self._group_of_throw[n] for n in node.throws}
        for step in node.steps:  # a step takes no time, so what follows it can be done here too
            further = self._options(self.graph.nodes[step])
            stops.update(further.stops)
            throws.update(further.throws)
        return _Group(node.timeout, tuple(sorted(stops)), tuple(sorted(throws)))

    def solve(self, worth: Worth, rolls: int) -> list[Layer]:
        """What the throws are worth with one roll left, with two, and so on up to `rolls`."""
        values = [worth[group.timeout] for group in self._groups]
        best_stops = [max(map(worth.__getitem__, group.stops)) for group in self._groups]
        layers = []
        for _ in range(rolls):
            layer = [
                fsum(map(mul, chances, map(values.__getitem__, lands_in)))
                for lands_in, chances in self._throw_groups
            ]
            layers.append(layer)
            values = [
                max(best_stop, *map(layer.__getitem__, group.throws))
                for best_stop, group in zip(best_stops, self._groups, strict=True)
            ]
        return layers

    def move_values(self, node: int, worth: Worth, layer: Layer) -> dict[Move, float]:
        """What each move of a node of the graph is worth, given the layer for the rolls left."""
        here = self.graph.nodes[node]
        values = [
            *(worth[catch] for catch in here.ends),
            *(max(self.move_values(step, worth, layer).values()) for step in here.steps),
            *(layer[self._group_of_throw[throw]] for throw in here.throws),
        ]
        return dict(zip(here.moves, values, strict=True))

    def odds_of_catches(self, worth: Worth, rolls: int) -> dict[int, float]:
        """The chance of each catch, if a whole turn is played as well as possible for this goal."""
        caught = dict.fromkeys(self.catches, 0.0)
        reached = {0: 1.0}  # the chance of being in each group; a turn starts in the first
        for layer in reversed(self.solve(worth, rolls)):
            following: dict[int, float] = {}
            for number, chance in reached.items():
                group = self._groups[number]
                stop = max(group.stops, key=worth.__getitem__)
                throw = max(group.throws, key=layer.__getitem__)
                if worth[stop] >= layer[throw]:
                    caught[stop] += chance
                else:
                    for landing, odds in zip(*self._throw_groups[throw], strict=True):
                        following[landing] = following.get(landing, 0) + chance * odds
            reached = following
        for number, chance in reached.items():
            caught[self._groups[number].timeout] += chance
        return {catch: chance for catch, chance in caught.items() if chance}


def _number_alike(keys: Iterable[Hashable]) -> list[int]:
    """Give equal keys the same number, counting from 0: `a b a c` becomes `0 1 0 2`."""
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]


def _landings(throw: Throw, group_of: list[int]) -> Counter[int]:
    """The weight with which a throw lands in each group."""
    weights = Counter[int]()
    for node, weight in zip(throw.nodes, throw.weights, strict=True):
        weights[group_of[node]] += weight
    return weights
