"""Makes the plots of the strategy page, in a few minutes: python -m docs._ext.strategy"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

import matplotlib.pyplot as plt

from docs._ext import worked
from rulebook import Match, bots, simulate, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._kernel.pace import PACE_MS

STATIC = Path(__file__).parent.parent / "_static"
SEAT_GAMES, DEALS = 12_000, 2000
VARIANTS = {
    "no penalties": {"penalties": [0] * 7},
    "1 a step": {"penalties": range(1, 8)},
    "2 a step": {"penalties": range(2, 15, 2)},
    "6 a step": {"penalties": range(6, 43, 6)},
    "rocks twice as bad": {"card_points": {"rock-small": -2, "rock-medium": -4, "rock-large": -6}},
    "emptied spaces closed": {"emptied_spaces": "closed"},
    "a peek costs a turn": {"peek_costs_turn": True},
    "bonus to the holder": {"bonus_goes_to": "holder"},
}
plt.rcParams.update({"svg.hashsalt": "rulebook", "svg.fonttype": "none", "font.size": 11})
plt.rcParams.update({"axes.spines.top": False, "axes.spines.right": False})


def figure(columns=1, **shared):
    return plt.subplots(1, columns, figsize=(7, 3.4), layout="constrained", **shared)


def save(name):
    plt.savefig(STATIC / f"strategy-{name}.svg", metadata={"Date": None, "Creator": None})


def partial_rig():
    _, axes = figure(2, sharey=True)
    throw, rolls = "flip; roll 1 2 3 4; rolled pole", range(1, 15)
    positions = {
        "Without the chip": f"{throw} lure bobber pole",
        "With the chip": f"{throw} pole pole lure; roll 3; rolled bobber",
    }
    for ax, (title, position) in zip(axes, positions.items(), strict=True):
        scripts = [f"{position}; clock 1 {45_000 - PACE_MS * left}" for left in rolls]
        values = [bots.move_values(fish.view(worked.position(fish.GAME, s), 0)) for s in scripts]
        settle = [float(each[fish.Fish()]) for each in values]
        go_on = [
            float(max(v for move, v in each.items() if move != fish.Fish())) for each in values
        ]
        ax.plot(rolls, settle, "o-", label="go fishing now")
        ax.plot(rolls, go_on, "s--", label="roll on")
        ax.set(title=title, xlabel="rolls left", xticks=rolls[1::2])
        print(
            title, "settle with", [n for n in rolls if settle[n - 1] >= go_on[n - 1]], "rolls left"
        )
    axes[0].set(ylabel="expected catch", ylim=(0, 15))
    axes[0].legend(loc="lower right")
    save("partial-rig")


def more_time():
    _, ax = figure()
    rolls = range(1, 41)
    for ruling, style in zip(fish.TripleWithSnag, ("-", "--", ":"), strict=True):
        config = fish.Config(roll_ms=PACE_MS, triple_with_snag=ruling)
        catches = [float(bots.optimal_catch(config.replace(turn_ms=PACE_MS * n))) for n in rolls]
        ax.plot(rolls, catches, style, label=f"{ruling}: {catches[14]:.2f} in 15 rolls")
        print(ruling, {n: round(catches[n - 1], 2) for n in (5, 10, 15, 16, 20, 30, 40)})
    ax.axvline(15, color="grey", linewidth=0.5)
    ax.set(xlabel="rolls in a turn", ylabel="best expected catch", ylim=(0, 15))
    ax.legend(loc="lower right")
    save("time")


def seats(pool):
    _, axes = figure(3, sharey=True, width_ratios=[2, 3, 4])
    for ax, players in zip(axes, (2, 3, 4), strict=True):
        config, names = ukai.Config(players=players), [f"seat {n}" for n in range(players)]
        report = simulate(config, ["greedy"] * players, games=SEAT_GAMES, seed=0, executor=pool)
        shares = [100 * share for share in report.seat_win_share]
        bars = ax.bar(
            names, shares, yerr=[100 * m for m in report.seat_win_share_margin], capsize=4
        )
        ax.bar_label(bars, fmt="%.1f", label_type="center", color="white")
        ax.axhline(100 / players, color="grey", linestyle="--", linewidth=1)
        ax.set(title=f"{players} players")
        print(players, "players", shares, report.seat_win_share_margin)
    axes[0].set(ylabel="share of the wins, %")
    save("seats")


def result_of(config, seed):
    match, bot = Match.new(config, seed=seed), bots.make("greedy", config)
    while (seat := match.to_act) is not None:
        # Seeded by the turn, so that an option changes a choice only where it matters.
        rng = Random(f"{seed}/{ukai.GAME.turn(match.state)}")
        match = match.play(seat, bot(match.view(seat), match.legal_moves(seat), rng))
    return match.result


def variants(pool):
    def results(**options):
        return list(
            pool.map(partial(result_of, ukai.Config(**options)), range(DEALS), chunksize=50)
        )

    usual, changed, shifts = results(), [], []
    for options in VARIANTS.values():
        pairs = list(zip(usual, results(**options), strict=True))
        changed.append(100 * fmean(a.winners != b.winners for a, b in pairs))
        shifts.append(fmean(fmean(b.scores) - fmean(a.scores) for a, b in pairs))
    _, (left, right) = figure(2, sharey=True)
    margins = [1.96 * sqrt(share * (100 - share) / DEALS) for share in changed]
    left.bar_label(left.barh(list(VARIANTS), changed, xerr=margins), fmt="%.0f", padding=3)
    right.bar_label(right.barh(list(VARIANTS), shifts), fmt="%+.1f", padding=3)
    left.set(xlabel="games with other winners, %")
    right.set(xlabel="change in the mean score")
    left.margins(x=0.15)
    right.margins(x=0.3)
    left.invert_yaxis()
    print(*zip(VARIANTS, changed, shifts, strict=True), sep="\n")
    save("variants")


if __name__ == "__main__":
    partial_rig()
    more_time()
    with ProcessPoolExecutor() as pool:
        seats(pool)
        variants(pool)
