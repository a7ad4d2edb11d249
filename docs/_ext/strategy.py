"""Makes the plots of the strategy page, in a few minutes: python -m docs._ext.strategy"""

import io
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import fmean

import matplotlib.pyplot as plt

from docs._ext import worked
from rulebook import bots, compare, simulate, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core.extras.bots import PACE_MS

STATIC = Path(__file__).parent.parent / "_static"
SEAT_GAMES, GAMES = 12_000, 1500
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
FULL_RIG = "flip; roll 1 2 3 4; rolled pole lure bobber boat; roll red white blue; rolled"
# The ink follows the page's colour scheme, and the other colours suit both.
INK = "#010203"
STYLE = "<style>svg{color:#222}@media (prefers-color-scheme:dark){svg{color:#ddd}}</style>"
plt.rcParams.update({"svg.hashsalt": "rulebook", "svg.fonttype": "none", "font.size": 11})
plt.rcParams.update({"axes.spines.top": False, "axes.spines.right": False, "legend.frameon": False})
plt.rcParams["axes.prop_cycle"] = plt.cycler(color=["#3d8fd1", "#e07b28", "#3aa56b"])
INKED = ("text.color", "axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color")
plt.rcParams.update(dict.fromkeys(INKED, INK))


def figure(rows=1, height=2.9, **shared):
    """As narrow as a phone, so that its labels keep their size there."""
    return plt.subplots(rows, figsize=(4, height * rows), layout="constrained", **shared)


def save(name):
    file = io.StringIO()
    plt.savefig(file, format="svg", metadata={"Date": None, "Creator": None}, transparent=True)
    svg = file.getvalue().replace(INK, "currentColor").replace("<defs>", f"{STYLE}<defs>", 1)
    (STATIC / f"strategy-{name}.svg").write_text(svg, "utf-8")


def chances(script, **options):
    """The chance of winning by stopping, and by the best other move, in percent."""
    state = worked.position(fish.GAME, script, options)
    found = dict(bots.win_chances(fish.view(state, None), Random(0)))
    return 100 * found.pop(fish.Stop(), 0), 100 * max(found.values())


def going_for_seven():
    _, axes = figure(2, sharex=True)
    rolls = range(1, 13)
    level = "caught 10; caught 10;" * 3
    for ax, (title, before, turn) in zip(
        axes, [("First turn of the game", "", 1), ("Round 4, level at 30", level, 7)], strict=True
    ):
        scripts = [f"{before} {FULL_RIG} 5 4 3; clock {turn} {45_000 - PACE_MS * n}" for n in rolls]
        stop, roll = zip(*(chances(each, lucky_seven=True) for each in scripts), strict=True)
        ax.plot(rolls, stop, "o-", label="stop with 12")
        ax.plot(rolls, roll, "s--", label="roll on")
        ax.set(title=title, ylabel="chance of winning, %", ylim=(30, 50))
        print(title, "roll on with", [n for n in rolls if roll[n - 1] > stop[n - 1]], stop, roll)
    axes[0].legend(loc="lower right")
    axes[1].set(xlabel="rolls left")
    save("seven")


def from_behind():
    _, ax = figure()
    leads = range(-20, 21)
    for played, style in ((1, "-"), (6, "--"), (7, ":")):
        gains = []
        for lead in leads:
            before = f"caught {30 + lead}; caught 30;" + "caught 0; caught 0;" * (played - 1)
            stop, roll = chances(f"{before} {FULL_RIG} 4 4 3; clock {2 * played + 1} 33000")
            gains.append(roll - stop)
        ax.plot(leads, gains, style, label=f"round {played + 1}")
        print(
            "round",
            played + 1,
            "roll at",
            [n for n, g in zip(leads, gains, strict=True) if g > 0.05],
        )
    ax.axhline(0, color="grey", linewidth=0.5)
    ax.set(xlabel="lead before the turn", ylabel="gain from rolling on, %")
    ax.legend(loc="lower left")
    save("behind")


def going_last():
    _, ax = figure()
    rounds = range(1, 9)
    for lucky, label, style in ((False, "usual rules", "o-"), (True, "Lucky 7", "s--")):
        last = [100 - chances("", rounds=n, lucky_seven=lucky)[1] for n in rounds]
        ax.plot(rounds, last, style, label=label)
        print(label, last)
    ax.set(xlabel="rounds", ylabel="wins of the last seat, %", xticks=rounds, ylim=(50, 85))
    ax.legend()
    save("last")


def partial_rig():
    _, axes = figure(2, sharex=True)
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
        ax.set(title=title, ylabel="expected catch", ylim=(0, 15), xticks=rolls[1::2])
        print(
            title, "settle with", [n for n in rolls if settle[n - 1] >= go_on[n - 1]], "rolls left"
        )
    axes[1].set(xlabel="rolls left")
    axes[0].legend(loc="lower right")
    save("partial-rig")


def more_time():
    _, ax = figure()
    rolls = range(1, 41)
    for ruling, style in zip(fish.TripleWithSnag, ("-", "--", ":"), strict=True):
        config = fish.Config(roll_ms=PACE_MS, triple_with_snag=ruling)
        catches = [float(bots.optimal_catch(config.replace(turn_ms=PACE_MS * n))) for n in rolls]
        ax.plot(rolls, catches, style, label=ruling)
        print(ruling, {n: round(catches[n - 1], 2) for n in (5, 10, 15, 16, 20, 30, 40)})
    ax.axvline(15, color="grey", linewidth=0.5)
    ax.set(xlabel="rolls in a turn", ylabel="best expected catch", ylim=(0, 15))
    ax.legend(loc="lower right")
    save("time")


def seats(pool):
    _, axes = figure(3, height=1.9)
    for ax, players in zip(axes, (2, 3, 4), strict=True):
        config, names = ukai.Config(players=players), [f"seat {n}" for n in range(players)]
        report = simulate(config, ["greedy"] * players, games=SEAT_GAMES, seed=0, executor=pool)
        shares = [100 * share for share in report.seat_win_share]
        bars = ax.bar(
            names,
            shares,
            yerr=[100 * m for m in report.seat_win_share_margin],
            capsize=4,
            ecolor=INK,
        )
        ax.bar_label(bars, fmt="%.1f", label_type="center", color="black")
        ax.axhline(100 / players, color="grey", linestyle="--", linewidth=1)
        ax.set(title=f"{players} players", ylabel="wins, %")
        print(players, "players", shares, report.seat_win_share_margin)
    save("seats")


def variants(pool):
    usual, names = ukai.Config(), ["greedy"] * 3
    found = [
        compare(usual, usual.replace(**options), names, games=GAMES, seed=0, executor=pool)
        for options in VARIANTS.values()
    ]
    changed = [100 * each.other_winners for each in found]
    margins = [100 * each.other_winners_margin for each in found]
    shifts = [fmean(each.difference.mean_score) for each in found]
    _, (upper, lower) = figure(2, sharey=True)
    bars = upper.barh(list(VARIANTS), changed, xerr=margins, ecolor=INK)
    upper.bar_label(bars, fmt="%.0f", padding=3)
    lower.bar_label(lower.barh(list(VARIANTS), shifts), fmt="%+.1f", padding=3)
    upper.set(xlabel="other winners, %")
    lower.set(xlabel="change in mean score")
    upper.margins(x=0.25)
    lower.margins(x=0.7)
    upper.invert_yaxis()
    print(*zip(VARIANTS, changed, shifts, strict=True), sep="\n")
    save("variants")


if __name__ == "__main__":
    for plot in (going_for_seven, from_behind, going_last, partial_rig, more_time):
        plot()
    with ProcessPoolExecutor() as pool:
        seats(pool)
        variants(pool)
