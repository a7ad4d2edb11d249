"""Bots for Fish or Cut Bait. Both go for the biggest catch, whatever the standings."""

from functools import partial
from random import Random

from rulebook._kernel.pace import PACE_MS
from rulebook.fish_or_cut_bait import Config, Flip, Move, Stop, Take, View
from rulebook.fish_or_cut_bait._config import MOST_ROLLS
from rulebook.fish_or_cut_bait._extras.solver import locate, rolls_left
from rulebook.fish_or_cut_bait._state import Table


def bots(config: Config, pace_ms: int) -> dict[str, object]:
    return {"greedy": _greedy, "expert": partial(_expert, pace_ms)}


def paced(config: Config) -> Config:
    """The usual pace, or the nearest to it that the length of a turn allows."""
    roll_ms = max(min(PACE_MS, config.turn_ms), -(-config.turn_ms // MOST_ROLLS))
    return config if config.roll_ms else config.replace(roll_ms=roll_ms)


def _greedy(view: View, moves: tuple[Move, ...], _rng: Random) -> Move:
    """It looks one roll ahead. Without a rig that shows no points, so then it looks two."""
    if not isinstance(view.phase, Table):
        return _from_the_leader(view, moves)
    solver, node = locate(view.config, view.phase)
    move = solver.best(node, 1)
    return solver.best(node, 2) if move == Stop() and not view.catch else move


def _expert(pace_ms: int, view: View, moves: tuple[Move, ...], _rng: Random) -> Move:
    if not isinstance(view.phase, Table):
        return _from_the_leader(view, moves)
    solver, node = locate(view.config, view.phase)
    return solver.best(node, rolls_left(view.config, view.phase.used_ms, pace_ms))


def _from_the_leader(view: View, moves: tuple[Move, ...]) -> Move:
    takes = [move for move in moves if isinstance(move, Take)]
    return max(takes, key=lambda take: (view.sheet[take.seat].total, take.points), default=Flip())
