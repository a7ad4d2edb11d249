import multiprocessing
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from math import comb, sqrt
from statistics import fmean, stdev

import pytest

from rulebook import (
    ConfigError,
    IllegalAction,
    Report,
    bots,
    compare,
    from_json,
    simulate,
    to_json,
    ukai,
)
from rulebook import fish_or_cut_bait as fish
from rulebook.bots._tally import Tally

pytestmark = [pytest.mark.long, pytest.mark.unmutated]

SHORT = ukai.Config(torches=2)
BOTS = ["greedy", "random", "random"]


def quitter(view, moves, rng):
    return moves[-1]


def test_bots_rotate_through_the_seats_over_the_same_deals():
    seen = []

    def watcher(view, moves, rng):
        if view.boats[view.seat].row == 0:
            seen.append((view.seat, view.river[10:]))
        return moves[0]

    simulate(SHORT, [watcher, "random", "random"], games=7, seed=1)
    seats, rivers = zip(*seen, strict=True)
    assert [sorted(seats[:3]), sorted(seats[3:6]), seats[6:]] == [[0, 1, 2], [0, 1, 2], (0,)]
    assert [rivers.count(river) for river in dict.fromkeys(rivers)] == [3, 3, 1]


def test_a_tie_splits_its_win_and_rules_are_counted():
    report = simulate(fish.Config(players=3, roll_ms=3000), [quitter] * 3, games=2, seed=1)
    assert report.win_share == report.seat_win_share == (1 / 3,) * 3
    assert (report.mean_score, report.mean_score_margin) == ((0, 0, 0), (None,) * 3)
    assert (report.rule_counts["fish.stop"], report.rule_counts["fish.chip"]) == (2 * 3 * 8, 0)
    assert from_json(Report, to_json(report)) == report


def test_the_margin_is_the_usual_one_over_deals():
    config = fish.Config(players=1, rounds=1, roll_ms=3000)
    totals = [
        round(n * simulate(config, ["greedy"], games=n, seed=1).mean_score[0]) for n in range(1, 13)
    ]
    scores = [now - before for before, now in zip([0, *totals], totals, strict=False)]
    report = simulate(config, ["greedy"], games=12, seed=1)
    assert report.mean_score == report.seat_mean_score == pytest.approx([fmean(scores)])
    # Student's t for 11 degrees of freedom, and one more point squared in the spread.
    spread = sqrt(stdev(scores) ** 2 + 1 / 11)
    assert report.mean_score_margin == pytest.approx([2.201 * spread / sqrt(12)], rel=1e-3)


def test_few_games_that_come_out_alike_are_not_certain():
    report = simulate(ukai.Config(players=2, torches=3), ["random"] * 2, games=4, seed=1)
    assert (report.win_share[0], report.win_share_margin[0]) == (0.75, 0.75)


@pytest.mark.parametrize("deals", [2, 3, 5, 10, 30, 100])
def test_a_margin_covers_the_true_share_at_least_about_95_times_in_100(deals):
    """Exactly, by the binomial distribution, for deals that are each won or lost."""
    key, margins = ("wins", "bot", 0), []
    for wins in range(deals + 1):
        tally = Tally(1)
        for deal in range(deals):
            tally.add_deal({key: int(deal < wins)}, 1)
        margins.append(tally.margin(key))
    for share in (n / 200 for n in range(1, 200)):
        covered = [wins for wins in range(deals + 1) if abs(wins / deals - share) <= margins[wins]]
        odds = (comb(deals, n) * share**n * (1 - share) ** (deals - n) for n in covered)
        assert sum(odds) > 0.94


def test_two_sets_of_rules_are_compared_on_the_same_deals():
    # Boats that cannot leave row 1 all pay the same penalty, so nothing but the scores can move.
    usual, names = ukai.Config(torches=1), ["random"] * 3
    harsh = usual.replace(penalties=[3, 6, 9, 12, 20, 23, 26])
    found = compare(usual, harsh, names, games=60, seed=1)
    assert (found.first, found.second) == tuple(
        simulate(c, names, games=60, seed=1) for c in (usual, harsh)
    )
    gap = found.difference
    assert (gap.mean_score, gap.win_share, found.other_winners) == ((-5,) * 3, (0,) * 3, 0)
    assert gap.mean_score_margin[0] < found.first.mean_score_margin[0] / 2
    assert (set(gap.rule_counts.values()), found.other_winners_margin > 0) == ({0}, True)
    rocky = compare(usual, usual.replace(card_points={"ayu-2": -9}), names, games=60, seed=1)
    assert rocky.other_winners > 0
    with pytest.raises(
        ConfigError, match="two configs of one game, for the same number of players"
    ):
        compare(usual, usual.replace(players=2), names, games=1, seed=1)


def test_the_report_is_the_same_on_threads_and_processes():
    alone = simulate(SHORT, BOTS, games=50, seed="s")
    assert alone != simulate(SHORT, BOTS, games=50, seed="t")
    spawn = multiprocessing.get_context("spawn")
    for executor in (ThreadPoolExecutor(3), ProcessPoolExecutor(2, spawn)):
        with executor:
            assert simulate(SHORT, BOTS, games=50, seed="s", executor=executor) == alone


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")
def test_the_report_is_the_same_on_dask():
    from dask.distributed import Client, LocalCluster

    alone = simulate(SHORT, BOTS, games=50, seed="s")
    local = {"host": "127.0.0.1", "dashboard_address": None, "n_workers": 2}
    with LocalCluster(**local) as cluster, Client(cluster) as client:
        for executor in (client.get_executor(pure=False), client.get_executor()):
            assert simulate(SHORT, BOTS, games=50, seed="s", executor=executor) == alone


def test_progress_rises_to_the_number_of_games():
    done = []
    simulate(SHORT, ["random"] * 3, games=7, seed=1, progress=done.append)
    assert done == [3, 6, 7]


def test_a_huge_run_submits_little_ahead_and_cancels_it_when_interrupted():
    submitted = []

    class FirstOnly:
        def submit(self, function, *args):
            submitted.append(future := Future())
            if len(submitted) == 1:
                future.set_result(function(*args))
            return future

    def interrupt(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(SHORT, BOTS, games=10**12, seed=1, executor=FirstOnly(), progress=interrupt)
    assert [future.cancelled() for future in submitted] == [False] + [True] * 255


def test_an_illegal_move_is_laid_at_its_bots_door():
    with pytest.raises(IllegalAction, match=r"Bot 1 played decline\."):
        simulate(SHORT, ["random", lambda *_: ukai.Decline(), "random"], games=1, seed=1)


def test_any_game_can_be_simulated(pig):
    assert sum(simulate(pig.Config(goal=9), ["random"] * 2, games=8, seed=1).win_share) == 1


@pytest.mark.parametrize(
    ("config", "given", "cause"),
    [
        (fish.Config(), {}, "simulate has no clock, and with roll_ms 0 nothing limits the rolls"),
        (SHORT, {"bots": ["greedy"]}, r"bots \(one for each seat\) must be a list of 3, but it"),
        (SHORT, {"bots": ["greedy", "greedy", 3]}, "ukai has no bot 3"),
        (SHORT, {"bots": [lambda *_: "sail a1"] * 3}, "bot 0 returned 'sail a1', not a move"),
        (SHORT, {"games": 0}, "games must be a whole number from 1"),
        (SHORT, {"executor": 4}, "executor must be a concurrent.futures.Executor, not 4"),
        (SHORT, {"executor": ThreadPoolExecutor}, "executor must be a concurrent"),
        (SHORT, {"seed": None}, "simulate needs a seed"),
        (SHORT, {"progress": True}, "progress must be callable"),
    ],
)
def test_bad_input(config, given, cause):
    with pytest.raises(ConfigError, match=cause):
        simulate(config, **{"bots": BOTS, "games": 1, "seed": 1} | given)


def test_no_figure_depends_on_how_python_adds_floats(monkeypatch):
    """`sum` rounds floats differently from Python 3.12 on, and `fsum` is the same in all."""

    def whole_numbers_only(items, start=0, add=sum):
        items = list(items)
        assert not any(isinstance(item, float) for item in items)
        return add(items, start)

    monkeypatch.setattr("builtins.sum", whole_numbers_only)
    dice = fish.Config(rounds=1, players=3, turn_ms=9000, roll_ms=3000)
    for config in (dice, ukai.Config(torches=2)):
        seats = [bots.make("master", config, effort=0.05), "random", "random"]
        assert simulate(config, seats, games=15, seed=1).win_share_margin[0] > 0
