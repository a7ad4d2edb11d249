"""Bots for Fish or Cut Bait. Greedy and expert go for the catch, whatever the standings."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from random import Random
from typing import TypeAlias

from rulebook import extras
from rulebook._core.extras.bots import PACE_MS, Bot
from rulebook.extras import BotSettings, Judge
from rulebook.fish_or_cut_bait import Config, Flip, Move, Stop, Take, View
from rulebook.fish_or_cut_bait._actions import Action
from rulebook.fish_or_cut_bait._config import MOST_ROLLS
from rulebook.fish_or_cut_bait._play.chances import judge_for
from rulebook.fish_or_cut_bait._play.solver import (
    Solver,
    after_the_flip,
    locate,
    rolls_to_plan,
    solver_of,
)
from rulebook.fish_or_cut_bait._state import Timed

Solvers: TypeAlias = Callable[[Config], Solver]


class FishBots(extras.Bots[Config, Action, View]):
    def make_bots(self, config: Config, settings: BotSettings) -> dict[str, Bot[View, Action]]:
        # A solver takes long to make, so a bot keeps its own even if the shared cache drops it.
        solvers = cache(solver_of)
        return {
            "greedy": partial(_greedy, solvers),
            "expert": partial(_expert, solvers, settings),
        }

    def make_judge(self, config: Config, settings: BotSettings) -> Judge[View, Action]:
        return judge_for(config, settings)

    def make_solo_judge(self, config: Config, settings: BotSettings) -> Judge[View, Action]:
        return partial(_final_scores, solver_of(config), settings.pace_ms)

    def paced(self, config: Config) -> Config:
        """The usual pace, or the nearest to it that the length of a turn allows."""
        roll_ms = max(min(PACE_MS, config.turn_ms), math.ceil(config.turn_ms / MOST_ROLLS))
        return config if config.roll_ms else config.replace(roll_ms=roll_ms)


def _final_scores(
    solver: Solver, pace_ms: int, view: View, _rng: Random
) -> dict[Action, list[float]]:
    """The total that a lone player can expect after each move, with the best play."""

    def catches(position: Timed) -> dict[Move, Fraction]:
        found, node = locate(solver, view.config, position)
        return found.values(node, rolls_to_plan(view.config, position.used_ms, pace_ms))

    whole_turn = max(catches(after_the_flip(view.config)).values())
    this_turn = catches(view.phase) if isinstance(view.phase, Timed) else {Flip(): whole_turn}
    other_turns = view.sheet[0].total + whole_turn * (view.config.rounds - view.round)
    return {move: [float(other_turns + catch)] for move, catch in this_turn.items()}


def _greedy(solvers: Solvers, view: View, moves: tuple[Action, ...], _rng: Random) -> Move:
    """It looks one roll ahead. Without a rig that shows no points, so then it looks two."""
    if not isinstance(view.phase, Timed):
        return _from_the_leader(view, moves)
    solver, node = locate(solvers(view.config), view.config, view.phase)
    move = solver.best(node, 1)
    return solver.best(node, 2) if move == Stop() and not view.catch else move


def _expert(
    solvers: Solvers, settings: BotSettings, view: View, moves: tuple[Action, ...], _rng: Random
) -> Move:
    if not isinstance(view.phase, Timed):
        return _from_the_leader(view, moves)
    solver, node = locate(solvers(view.config), view.config, view.phase)
    return solver.best(node, rolls_to_plan(view.config, view.phase.used_ms, settings.pace_ms))


def _from_the_leader(view: View, moves: tuple[Action, ...]) -> Move:
    """Take a Lucky 7's points from the leading rival. Before the turn, flip the timer."""

    def gain(take: Take) -> tuple[bool, int, int]:
        return take.seat not in view.resigned, view.sheet[take.seat].total, take.points

    return max((move for move in moves if isinstance(move, Take)), key=gain, default=Flip())
