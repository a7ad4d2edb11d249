"""`rulebook simulate`."""

import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

import rulebook
from rulebook import Report
from rulebook._kernel.game import SomeConfig
from rulebook._kernel.pace import paced
from rulebook.cli._screen import Screen


def simulate(
    given: SomeConfig,
    bots: Sequence[str] | None,
    screen: Screen,
    *,
    games: int,
    seed: str,
    jobs: int | None,
    as_json: bool,
) -> None:
    config = paced(given)
    if config != given:
        note = screen.voice.say("Bots have no clock, so each roll is given a fixed time (roll_ms).")
        print(note, file=sys.stderr)
    names = [name.lower() for name in bots or ["greedy"] * config.game.seats(config)]
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with _workers(jobs) as pool, bar:
        task = bar.add_task(f"{games} games", total=games)
        report = rulebook.simulate(
            config,
            names,
            games=games,
            seed=seed,
            executor=pool,
            progress=lambda done: bar.update(task, completed=done),
        )
    if as_json:
        print(rulebook.to_json(report))
    else:
        _print(report, names, screen)


@contextmanager
def _workers(jobs: int | None) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    # Spawned, since the progress bar runs a thread. Ctrl-C is for this process to handle.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, deaf) as pool:
        try:
            yield pool
        except BaseException:
            # The batches under way could take minutes.
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in active_children():
                worker.terminate()
            raise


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
    screen.say(
        "{n} games, with confidence intervals (95%). Rules cited in an average game:", n=r.games
    )
    for rule, count in sorted(r.rule_counts.items(), key=lambda pair: -pair[1]):
        if count:
            screen.print(f"{count / r.games:9.2f}  {rule}", "dim")


def _about(mean: float, margin: float | None, spec: str) -> str:
    return f"{mean:6{spec}}" + ("" if margin is None else f" ± {margin:{spec}}")
