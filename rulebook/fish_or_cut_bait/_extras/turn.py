"""Solving one turn for any worth of each catch: in floats, and on a graph made small."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from operator import mul
from typing import TypeAlias

from rulebook.fish_or_cut_bait import Move
from rulebook.fish_or_cut_bait._extras.graph import WAYS, Graph, Node

Worth: TypeAlias = Mapping[int, float]


def _numbered(keys: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]


class Turn:
    """Positions that can only go on alike count as one, as do dice in another order."""

    def __init__(self, graph: Graph) -> None:
        self.graph, self.catches = graph, sorted({node.timeout for node in graph.nodes})
        kinds, known = _numbered(node.timeout for node in graph.nodes), 0
        while True:  # split the kinds until none can be told apart any further
            landings = [Counter[int]() for _ in graph.throws]
            for counter, throw in zip(landings, graph.throws, strict=True):
                for node, weight in zip(*throw, strict=True):
                    counter[kinds[node]] += weight
            self._throw_kinds = _numbered(frozenset(each.items()) for each in landings)
            if len(set(kinds)) == known:
                break
            known = len(set(kinds))
            kinds = _numbered(zip(kinds, map(self._options, graph.nodes), strict=True))
        nodes = dict(zip(kinds, graph.nodes, strict=True)).values()
        self._nodes = [(node.timeout, *self._options(node)) for node in nodes]
        odds = dict(zip(self._throw_kinds, landings, strict=True)).values()
        self._throws = [(tuple(each), [w / WAYS for w in each.values()]) for each in odds]

    def _options(self, node: Node) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The catches and the kinds of throw that are within reach before any time passes."""
        ends, throws = set(node.ends), {self._throw_kinds[n] for n in node.throws}
        for step in node.steps:
            more_ends, more_throws = self._options(self.graph.nodes[step])
            ends, throws = {*ends, *more_ends}, {*throws, *more_throws}
        return tuple(sorted(ends)), tuple(sorted(throws))

    def solve(self, worth: Worth, rolls: int) -> list[list[float]]:
        """The worth of each kind of throw as the last roll, the last but one, and so on."""
        values = [worth[timeout] for timeout, _, _ in self._nodes]
        stops = [max(map(worth.__getitem__, ends)) for _, ends, _ in self._nodes]
        layers = []
        for _ in range(rolls):
            thrown = [sum(map(mul, odds, map(values.__getitem__, to))) for to, odds in self._throws]
            layers.append(thrown)
            values = [
                max(stop, *map(thrown.__getitem__, throws))
                for stop, (_, _, throws) in zip(stops, self._nodes, strict=True)
            ]
        return layers

    def values(self, node: int, worth: Worth, thrown: list[float]) -> dict[Move, float]:
        """The worth of each move of a node of the graph, given a layer of `solve`."""
        here = self.graph.nodes[node]
        values = [
            *map(worth.__getitem__, here.ends),
            *(max(self.values(step, worth, thrown).values()) for step in here.steps),
            *(thrown[self._throw_kinds[throw]] for throw in here.throws),
        ]
        return dict(zip(here.moves, values, strict=True))

    def odds(self, worth: Worth, rolls: int) -> dict[int, float]:
        """The chance of each catch, in a whole turn that is played for this worth."""
        caught, reached = dict.fromkeys(self.catches, 0.0), {0: 1.0}
        for thrown in reversed(self.solve(worth, rolls)):
            following: dict[int, float] = {}
            for kind, chance in reached.items():
                _, ends, throws = self._nodes[kind]
                end, throw = max(ends, key=worth.__getitem__), max(throws, key=thrown.__getitem__)
                if worth[end] >= thrown[throw]:
                    caught[end] += chance
                    continue
                for to, odds in zip(*self._throws[throw], strict=True):
                    following[to] = following.get(to, 0) + chance * odds
            reached = following
        for kind, chance in reached.items():
            caught[self._nodes[kind][0]] += chance
        return {catch: chance for catch, chance in caught.items() if chance}
