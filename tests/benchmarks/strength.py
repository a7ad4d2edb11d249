"""Ukai's expert against two greedy bots: python -m tests.benchmarks.strength [GAMES]"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

from rulebook import bots, simulate, ukai


def thinking_ms(config):
    expert, spent = bots.make("expert", config), []

    def timed(view, moves, rng):
        began = time.process_time()
        move = expert(view, moves, rng)
        spent.extend([time.process_time() - began] * (len(moves) > 1))
        return move

    simulate(config, [timed, "greedy", "greedy"], games=9, seed=0)
    return 1000 * sum(spent) / len(spent)


if __name__ == "__main__":
    config, games = ukai.Config(), int(sys.argv[1]) if sys.argv[1:] else 2000
    print(f"{thinking_ms(config):.0f} ms for each move with a choice", flush=True)
    with ProcessPoolExecutor() as pool:
        report = simulate(
            config, ["expert", "greedy", "greedy"], games=games, seed="strength", executor=pool
        )
    print(f"wins {report.win_share[0]:.1%} ± {report.win_share_margin[0]:.1%} of {games} games")
    print("mean scores", *(f"{score:.2f}" for score in report.mean_score))
