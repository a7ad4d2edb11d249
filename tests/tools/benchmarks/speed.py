"""Playouts, the solver and import time: python -m tests.tools.benchmarks.speed"""

import subprocess
import sys
import time
from functools import partial
from random import Random
from statistics import median

import open_spiel.python.games  # noqa: F401 - registers the games written in Python
import pyspiel

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai

ROUNDS, SECONDS = 15, 0.3


def ours(config, rng):
    game, steps = config.game, 0
    result, legal_moves, apply = game.result, game.legal_moves, game.apply
    state = game.start(config)
    while result(state) is None:
        moves = legal_moves(state)
        state = apply(state, rng.choice(moves) if moves else game.sample_outcome(state, rng))
        steps += 1
    return steps


def peer(game, rng):
    """Its outcomes are all equally likely, so it is spared a weighted draw."""
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
        steps += 1
    return steps


def rate(playout):
    rng, steps, began = Random(1), 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        steps += playout(rng)
    return steps / spent


def playouts():
    players = {
        "fish": partial(ours, fish.Config(roll_ms=3000)),
        "python_kuhn_poker": partial(peer, pyspiel.load_game("python_kuhn_poker")),
        "ukai": partial(ours, ukai.Config()),
        "pig": partial(peer, pyspiel.load_game("pig")),
    }
    # In turns, so that a machine that speeds up or slows down does so for all.
    rounds = [{name: rate(playout) for name, playout in players.items()} for _ in range(ROUNDS)]
    for name in players:
        kuhn, pig = (median(r[name] / r[to] for r in rounds) for to in ("python_kuhn_poker", "pig"))
        steps = median(r[name] for r in rounds)
        print(f"{name:18} {steps:9,.0f} steps/s {kuhn:6.2f} x kuhn {pig:5.2f} x pig")


def cold(statement):
    """The CPU seconds and peak megabytes of a statement in a new interpreter."""
    code = (
        f"import time; began = time.process_time(); {statement};"
        "spent = time.process_time() - began;"
        "peak = [line for line in open('/proc/self/status') if 'VmHWM' in line];"
        "print(spent, int(peak[0].split()[1]) / 1000)"
    )
    return tuple(map(float, subprocess.check_output([sys.executable, "-c", code]).split()))


def solver():
    # Dice whose six faces all differ make the largest graph.
    widest = "rig_dice=[list(r.fish_or_cut_bait.Face)] * 4"
    for rolls, dice in ((15, ""), (1000, ""), (1000, widest)):
        config = f"r.fish_or_cut_bait.Config(roll_ms={45_000 // rolls}, {dice})"
        seconds, peak = cold(f"import rulebook as r; r.bots.optimal_catch({config})")
        which = "widest" if dice else "usual"
        print(f"optimal_catch, {rolls} rolls, {which} dice: {seconds:.2f} s, {peak:.0f} MB")


def imports():
    ratios = [cold("import rulebook.ukai")[0] / cold("import attrs")[0] for _ in range(ROUNDS)]
    print(f"import rulebook.ukai: {median(ratios):.2f} x import attrs")


if __name__ == "__main__":
    playouts()
    solver()
    imports()
