"""`rulebook simulate`."""

import atexit
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import active_children, get_context, parent_process
from threading import Thread

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

import rulebook
from rulebook import Comparison, Report, RulebookError
from rulebook._core.config import SomeConfig
from rulebook._core.pace import paced
from rulebook._core.text.voice import translatable
from rulebook.bots._make import own_bots
from rulebook.cli._screen import Screen
from rulebook.extras import BotSettings

_MOST_JOBS_ON_WINDOWS = 61


def simulate(
    given: Sequence[SomeConfig],
    bots: Sequence[str] | None,
    screen: Screen,
    *,
    games: int,
    seed: str,
    jobs: int | None,
    as_json: bool,
) -> None:
    config, *other = configs = list(map(paced, given))
    if configs != given:
        note = screen.voice.say("Bots have no clock, so each roll is given a fixed time (roll_ms).")
        print(note, file=sys.stderr)
    usual = "greedy" if "greedy" in own_bots(config, BotSettings()) else "random"
    names = [name.lower().removeprefix("bot:") for name in bots or [usual] * config.players]
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with _workers(jobs) as pool, bar:
        task = bar.add_task(f"{games} games", total=games)
        run: Callable[..., Report | Comparison] = partial(rulebook.simulate, config)
        if other:
            run = partial(rulebook.compare, config, other[0])
        report = run(
            names,
            games=games,
            seed=seed,
            executor=pool,
            progress=lambda done: bar.update(task, completed=done),
        )
    if as_json:
        print(rulebook.to_json(report))
    elif isinstance(report, Report):
        _print(report, names, screen)
        _print_rules(report, screen)
    else:
        for title, each in (
            (translatable("Under the first rules:"), report.first),
            (translatable("Under the other rules:"), report.second),
            (translatable("The second less the first:"), report.difference),
        ):
            screen.say(title, "bold")
            _print(each, names, screen)
        share = _about(report.other_winners, report.other_winners_margin, ".1%").strip()
        screen.say("Games with other winners: {share}. Intervals are at 95%.", share=share)


@contextmanager
def _workers(jobs: int | None) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    most = _MOST_JOBS_ON_WINDOWS if sys.platform == "win32" else sys.maxsize
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    # Spawned, since the progress bar runs a thread.
    pool = ProcessPoolExecutor(jobs and min(jobs, most), get_context("spawn"), _start_worker)
    # Not `with pool`: its own shutdown would withdraw `cancel_futures` before the pool has seen it.
    try:
        yield pool
    except BaseException as error:
        # The batches under way could take minutes.
        pool.shutdown(wait=False, cancel_futures=True)
        # This keeps the pool alive. If Python 3.11 collects it before its own thread has dropped
        # the cancelled batches, that thread prints a traceback when it sees the dead workers.
        atexit.register(pool.shutdown)
        for worker in active_children():
            worker.kill()
        if isinstance(error, BrokenExecutor):
            why = "a worker process died, perhaps for want of memory; try fewer --jobs"
            raise RulebookError(why) from None
        raise
    pool.shutdown()


def _start_worker() -> None:
    """Ctrl-C is for the parent to handle. If that is killed outright, the worker follows it."""

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow, daemon=True).start()


def _print(report: Report, names: Sequence[str], screen: Screen) -> None:
    r, voice = report, screen.voice
    by_bot = zip(r.win_share, r.win_share_margin, r.mean_score, r.mean_score_margin, strict=True)
    by_seat = zip(
        r.seat_win_share,
        r.seat_win_share_margin,
        r.seat_mean_score,
        r.seat_mean_score_margin,
        strict=True,
    )
    table = Table("", voice.say("wins"), voice.say("mean score"), box=box.SIMPLE_HEAD)
    for labels, rows in ((names, by_bot), (list(map(voice.name, range(len(names)))), by_seat)):
        for label, (wins, wins_margin, score, score_margin) in zip(labels, rows, strict=True):
            table.add_row(
                label, _about(wins, wins_margin, ".1%"), _about(score, score_margin, ".2f")
            )
        table.add_section()
    screen.console.print(table)


def _print_rules(r: Report, screen: Screen) -> None:
    screen.say(
        "{n} games, with confidence intervals (95%). Rules cited in an average game:", n=r.games
    )
    for rule, count in sorted(r.rule_counts.items(), key=lambda pair: -pair[1]):
        if count:
            screen.print(f"{count / r.games:9.2f}  {rule}", "dim")


def _about(mean: float, margin: float | None, spec: str) -> str:
    return f"{mean:6{spec}}" + ("" if margin is None else f" ± {margin:{spec}}")
