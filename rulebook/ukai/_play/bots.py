"""Bots for Ukai. They guess at what they cannot see with `sample_state`."""

from fractions import Fraction
from functools import partial
from math import pow
from random import Random
from statistics import fmean
from typing import Final

import attrs

from rulebook import extras, ukai
from rulebook._core.endgame import SAME, uncertain
from rulebook._core.extras.bots import Bot
from rulebook.extras import BotSettings, Judge
from rulebook.ukai import Action, Config, State, View
from rulebook.ukai._play.endgame import exact_chances
from rulebook.ukai._play.expert import expert, raw_chances

_GUESSES_AT_A_HAND: Final = 16
# A logistic regression of who won on what the search said, in 200 games of masters.
_SURENESS, _HOPE = 0.7, 0.73
_OVER: Final = ukai.Over()


class UkaiBots(extras.Bots[Config, Action, View]):
    def make_bots(self, config: Config, settings: BotSettings) -> dict[str, Bot[View, Action]]:
        return {
            "greedy": _greedy,
            "expert": partial(expert, settings),
            "master": partial(_master, settings),
        }

    def make_judge(self, config: Config, settings: BotSettings) -> Judge[View, Action]:
        return partial(_chances, settings)


def _master(settings: BotSettings, view: View, moves: tuple[Action, ...], rng: Random) -> Action:
    """The expert, which at the end may choose only among the moves that are exactly best."""
    if exact := exact_chances(view, settings):
        best = max(exact.get(move, 0) for move in moves)
        moves = tuple(move for move in moves if exact.get(move, 0) > best - SAME)
    return moves[0] if len(moves) == 1 else expert(settings, view, moves, rng)


def _chances(settings: BotSettings, view: View, rng: Random) -> dict[Action, list[float]]:
    if exact := exact_chances(view, settings):
        return {move: [chance] for move, chance in exact.items()}
    return _estimates(settings, view, rng)


def _estimates(settings: BotSettings, view: View, rng: Random) -> dict[Action, list[float]]:
    """The worlds that all the moves were tried in, shifted so that their mean is the guess."""
    found = raw_chances(settings, view, ukai.legal_moves(ukai.sample_state(view, Random(0))), rng)
    best, shared, chances = next(iter(found.values())), min(map(len, found.values())), {}
    for move, raw in found.items():
        # A move is compared with the expert's in the same worlds, and at best ties with it.
        behind = max(fmean(best[: len(raw)]) - fmean(raw), 0)
        guess = _calibrated(fmean(best) - behind if len(set(raw)) > 1 else min(raw[0], fmean(best)))
        chances[move] = [each - fmean(raw[:shared]) + guess for each in raw[:shared]]
    return chances


def _calibrated(raw: float) -> float:
    """The search is too sure, and too hopeful: its opponents play only by rules of thumb."""
    raw = min(max(raw, 0), 1)
    wins, losses = _HOPE * pow(raw, _SURENESS), pow(1 - raw, _SURENESS)
    return uncertain(wins / (wins + losses))


def _greedy(view: View, moves: tuple[Action, ...], rng: Random) -> Action:
    """The best expected score if the game ended after this move, so with its penalty."""
    if isinstance(view.phase, ukai.Eyeing):  # a look scores nothing by itself
        return moves[-1] if view.config.peek_costs_turn else rng.choice(moves[:-1])
    guesses = _GUESSES_AT_A_HAND if isinstance(view.phase, ukai.Robbing) else 1
    states = [ukai.sample_state(view, rng) for _ in range(guesses)]
    worth = [sum(_expected(ukai.apply(s, move), view.active) for s in states) for move in moves]
    best = max(worth)
    return rng.choice([move for move, each in zip(moves, worth, strict=True) if each == best])


def _expected(state: State, seat: int) -> Fraction:
    odds = ukai.chance_outcomes(state)
    if not odds:
        return Fraction(_final_scores(state)[seat])
    total = sum(weight * _final_scores(ukai.apply(state, each))[seat] for each, weight in odds)
    return Fraction(total, sum(weight for _, weight in odds))


def _final_scores(state: State) -> tuple[int, ...]:
    return ukai.scores(attrs.evolve(state, phase=_OVER))
