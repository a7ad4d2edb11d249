"""The adapters beside the frameworks' own games: python -m tests.tools.benchmarks.adapters"""

from functools import partial
from statistics import median

import numpy as np
import pyspiel
from pettingzoo.classic import tictactoe_v3

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from rulebook.adapters import openspiel, pettingzoo
from tests.tools.benchmarks.speed import ROUNDS, rate

CONFIGS = {"ukai": ukai.Config(), "fish": fish.Config(roll_ms=3000)}


def episode(env, rng):
    """One game between random agents, in PettingZoo's usual loop. Returns the number of moves."""
    env.reset(seed=rng.getrandbits(32))
    moves = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(int(rng.choice(np.flatnonzero(observation["action_mask"]))))
            moves += 1
    return moves


def observed_game(game, rng):
    """One random game in OpenSpiel, with an observation tensor before each move."""
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        if not state.is_chance_node():
            state.observation_tensor()
            moves += 1
        state.apply_action(rng.choice(state.legal_actions()))
    return moves


def compare(title, players):
    """The last of the players is the peer. They take turns, to share the machine's load."""
    rounds = [{name: rate(playout) for name, playout in players.items()} for _ in range(ROUNDS)]
    *_, peer = players
    for name in players:
        moves, ratio = median(r[name] for r in rounds), median(r[name] / r[peer] for r in rounds)
        print(f"{title}, {name:20} {moves:8,.0f} moves/s {ratio:5.2f} x {peer}")


if __name__ == "__main__":
    envs = {name: pettingzoo.env(config) for name, config in CONFIGS.items()}
    envs["tictactoe_v3"] = tictactoe_v3.env()
    compare("PettingZoo", {name: partial(episode, env) for name, env in envs.items()})
    games = {name: openspiel.game(config) for name, config in CONFIGS.items()}
    games["python_tic_tac_toe"] = pyspiel.load_game("python_tic_tac_toe")
    compare("OpenSpiel", {name: partial(observed_game, game) for name, game in games.items()})
