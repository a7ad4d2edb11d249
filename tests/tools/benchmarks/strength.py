"""The bots against each other: python -m tests.tools.benchmarks.strength [PART ...]

The parts are times, any_game, fish, calibration, expert and master. Together they take an hour.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from math import sqrt
from random import Random
from statistics import fmean, stdev

from docs._ext.trace import ROOT
from rulebook import Match, bots, simulate, ukai
from rulebook import fish_or_cut_bait as fish

LUCKY = fish.Config(roll_ms=3000, lucky_seven=True)
CALIBRATION_GAMES = 240
MASTER_DEALS = 300


def thinking_ms(name, config):
    """The first move of all, and the mean of those with a choice once four games are played."""
    bot, spent = bots.make(name, config), []

    def timed(view, moves, rng):
        began = time.process_time()
        move = bot(view, moves, rng)
        spent.extend([1000 * (time.process_time() - began)] * (len(moves) > 1))
        return move

    simulate(config, [timed] * config.players, games=4, seed=0)
    warm = len(spent)
    simulate(config, [timed] * config.players, games=4, seed=1)
    return spent[0], fmean(spent[warm:])


def times(_pool):
    games = {"fish": LUCKY.replace(lucky_seven=False), "lucky 7": LUCKY, "ukai": ukai.Config()}
    for title, config in (games | {"lucky 7, 12 players": LUCKY.replace(players=12)}).items():
        first, usual = thinking_ms("master", config)
        seats = dict.fromkeys(range(config.players), bots.make("greedy", config))
        match = bots.play_on(Match.new(config, seed=0), seats, Random(0))
        began = time.process_time()
        moves = len(bots.review(match))
        review = f"a review of {moves} moves {time.process_time() - began:.1f} s"
        print(f"{title}: the first move {first:.0f} ms, then {usual:.1f} ms; {review}", flush=True)


def any_game(_pool):
    """The master has no knowledge of Liar's dice, which has up to 90 legal moves."""
    sys.path.append(str(ROOT / "docs" / "examples" / "liars_dice"))
    configs = ukai.Config(), import_module("liars_dice").Config()
    usual, other = (thinking_ms("master", config)[1] for config in configs)
    print(f"a move in Liar's dice: {other:.0f} ms, {other / usual:.1f} x one in Ukai", flush=True)


def contest(config, names, games):
    def run(pool):
        report = simulate(config, names, games=games, seed="strength", executor=pool)
        share = f"{report.win_share[0]:.1%} ± {report.win_share_margin[0]:.1%}"
        print(f"{config.game.name}, {' v '.join(names)}: {share} of {games} games", flush=True)

    return run


def forecasts(seed):
    """What masters say of their moves in a game of two, three or four, and what comes of it."""
    config, rng, said = ukai.Config(players=2 + seed % 3), Random(seed), []
    match = Match.new(config, seed=f"calibration {seed}")
    while (seat := match.to_act) is not None:
        chances = bots.win_chances(match.view(seat), rng)
        said.append((seat, max(chances.values())))
        match = match.play(seat, max(chances, key=chances.get))
    winners = match.result.winners
    return [(chance, (seat in winners) / len(winners)) for seat, chance in said]


def calibration(pool):
    pairs = [pair for game in pool.map(forecasts, range(CALIBRATION_GAMES)) for pair in game]
    for fifth in range(5):
        said, won = zip(*(p for p in pairs if min(int(p[0] * 5), 4) == fifth), strict=True)
        print(f"said {fmean(said):.1%}, won {fmean(won):.1%}, in {len(said)} moves", flush=True)


def masters_share(seed):
    """Of two duels on one deal, with the master in each seat in turn.

    Both bots get the same `Random` for the same revision. So the two games differ only where the
    master leaves the expert's move, and most of the luck cancels out.
    """
    config = ukai.Config(players=2)
    master, expert = (bots.make(name, config) for name in ("master", "expert"))

    def play_on(match, players, until_torches):
        while (seat := match.to_act) is not None and match.view(seat).torches > until_torches:
            view, moves, rng = match.view(seat), match.legal_moves(seat), Random(match.revision)
            match = match.play(seat, players[seat](view, moves, rng))
        return match

    # The search never fits this early, so the opening is played only once.
    opening = play_on(Match.new(config, seed=f"master {seed}"), [expert, expert], 4)
    ends = [play_on(opening, each, 0).result for each in ([master, expert], [expert, master])]
    return fmean((seat in end.winners) / len(end.winners) for seat, end in enumerate(ends))


def master_against_expert(pool):
    shares = list(pool.map(masters_share, range(MASTER_DEALS)))
    margin = 1.96 * stdev(shares) / sqrt(len(shares))
    print(f"ukai, master v expert: {fmean(shares):.1%} ± {margin:.1%} of {2 * len(shares)} games")


PARTS = {
    "times": times,
    "any_game": any_game,
    "fish": contest(LUCKY, ["master", "expert"], 1000),
    "calibration": calibration,
    "expert": contest(ukai.Config(), ["expert", "greedy", "greedy"], 2000),
    "master": master_against_expert,
}

if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for part in sys.argv[1:] or PARTS:
            PARTS[part](pool)
