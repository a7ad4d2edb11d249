"""Bots for Fish or Cut Bait. Greedy and expert go for the catch, whatever the standings."""

from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import TypeAlias

from rulebook._kernel.pace import PACE_MS, Settings
from rulebook.fish_or_cut_bait import Config, Flip, Move, Stop, Take, View
from rulebook.fish_or_cut_bait._config import MOST_ROLLS
from rulebook.fish_or_cut_bait._extras.chances import Judge
from rulebook.fish_or_cut_bait._extras.solver import Solver, locate, rolls_to_plan, solver_of
from rulebook.fish_or_cut_bait._state import Table

Solvers: TypeAlias = Callable[[Config], Solver]


def make_bots(config: Config, settings: Settings) -> dict[str, object]:
    solvers = cache(solver_of)  # the shared cache may turn over, and a solver takes long to make
    return {
        "greedy": partial(_greedy, solvers, settings),
        "expert": partial(_expert, solvers, settings),
    }


make_judge = Judge


def paced(config: Config) -> Config:
    """The usual pace, or the nearest to it that the length of a turn allows."""
    roll_ms = max(min(PACE_MS, config.turn_ms), -(-config.turn_ms // MOST_ROLLS))
    return config if config.roll_ms else config.replace(roll_ms=roll_ms)


def _greedy(
    solvers: Solvers, settings: Settings, view: View, moves: tuple[Move, ...], _rng: Random
) -> Move:
    """It looks one roll ahead. Without a rig that shows no points, so then it looks two."""
    if not isinstance(view.phase, Table):
        return _from_the_leader(view, moves, settings.resigned)
    solver, node = locate(solvers(view.config), view.config, view.phase)
    move = solver.best(node, 1)
    return solver.best(node, 2) if move == Stop() and not view.catch else move


def _expert(
    solvers: Solvers, settings: Settings, view: View, moves: tuple[Move, ...], _rng: Random
) -> Move:
    if not isinstance(view.phase, Table):
        return _from_the_leader(view, moves, settings.resigned)
    solver, node = locate(solvers(view.config), view.config, view.phase)
    return solver.best(node, rolls_to_plan(view.config, view.phase.used_ms, settings.pace_ms))


def _from_the_leader(view: View, moves: tuple[Move, ...], resigned: frozenset[int]) -> Move:
    """Take a Lucky 7's points from the leading rival. Before the turn, flip the timer."""

    def gain(take: Take) -> tuple[bool, int, int]:
        return take.seat not in resigned, view.sheet[take.seat].total, take.points

    return max((move for move in moves if isinstance(move, Take)), key=gain, default=Flip())
