"""Cutting a simulation into batches, and playing them here or on an executor."""

import math
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from random import Random
from typing import Final, Generic, SupportsIndex, cast

import attrs

from rulebook._core.config import Config, game_of
from rulebook._core.errors import ConfigError, IllegalAction
from rulebook._core.inputs import setting, show
from rulebook._core.pace import require_paced
from rulebook._core.result import Result
from rulebook._core.typevars import A, E, S, V
from rulebook._match.seed import NO_OUTCOMES, draws, next_outcome
from rulebook._match.setup import read_seed
from rulebook.bots import Bot, make
from rulebook.bots._report import Comparison, Report
from rulebook.bots._tally import OTHER_WINNERS, Tally

_BATCHES: Final = 200  # enough to keep many workers busy and a progress bar moving
_MOST_DEALS_PER_BATCH: Final = 50
_MOST_IN_FLIGHT: Final = 256


def simulate(
    config: Config[S, A, V, E],
    bots: Sequence[str | Bot[V, A]],
    *,
    games: int,
    seed: str | SupportsIndex,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play many games between bots, and return a `Report` of their wins and scores.

    A *deal* is the luck of one game: its cards or dice. To be fair to the bots, each deal is played
    once for each rotation of the bots through the seats.

    Args:
        config: The game's options. Turns must be able to end without a real clock, so Fish or Cut
            Bait needs `roll_ms`.
        bots: One bot for each seat. Each is a name that `bots.make` accepts, such as `"greedy"`, or
            a function `bot(view, moves, rng)` that returns a move.
        games: The total number of games to play, at least 1. Each rotation counts as a game.
        seed: A string or an integer that determines the deals and the bots' random choices. The
            same seed gives the same report.
        executor: A `concurrent.futures.Executor`, such as a process pool, on which to play games in
            parallel. By default they are played in the calling thread. The report is the same
            either way.
        progress: A function that is called after each batch of games, with the number of games
            finished so far.

    Raises:
        ConfigError: An argument is not allowed, or a bot returns something that is not a move.
        IllegalAction: A bot's move is against the rules.

    Example:
        >>> config = ukai.Config(players=2)
        >>> rulebook.simulate(config, ["greedy", "random"], games=20, seed=1).win_share
        (0.7, 0.3)
    """
    (tally,) = _run([config], bots, games, seed, executor, progress, "simulate")
    return tally.report(rule.id for rule in config.game.rules)


def compare(
    config: Config[S, A, V, E],
    other: Config[S, A, V, E],
    bots: Sequence[str | Bot[V, A]],
    *,
    games: int,
    seed: str | SupportsIndex,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Comparison:
    """Simulate two sets of options on the same deals, to measure what a house rule changes.

    The `Comparison` that it returns has the `simulate` report for each config, and the differences
    between them.

    Args:
        config: The options to compare against. As in `simulate`, turns must be able to end without
            a real clock.
        other: The changed options, for the same game and the same number of players. Each
            difference is the figure for `other` minus the figure for `config`.
        bots: One bot for each seat, as a name that `bots.make` accepts or as a function. They play
            under both configs.
        games: The number of games to play under each config, at least 1.
        seed: A string or an integer that determines the deals and the bots' random choices.
        executor: A `concurrent.futures.Executor` on which to play games in parallel. The result is
            the same with or without one.
        progress: A function that is called after each batch of games, with the number of games
            finished so far under each config.

    Raises:
        ConfigError: The configs differ in their game or number of players, another argument is not
            allowed, or a bot returns something that is not a move.
        IllegalAction: A bot's move is against the rules.

    Example:
        >>> usual, short = ukai.Config(), ukai.Config(torches=4)
        >>> found = rulebook.compare(usual, short, ["random"] * 3, games=30, seed=1)
        >>> [round(change) for change in found.difference.seat_mean_score]
        [-11, -10, -12]
    """
    game = game_of(config)
    if game_of(other) != game or game.seats(other) != game.seats(config):
        raise ConfigError("compare needs two configs of one game, for the same number of players")
    first, second, change = _run([config, other], bots, games, seed, executor, progress, "compare")
    change.rules.update(second.rules)
    change.rules.subtract(first.rules)
    rules = [rule.id for rule in game.rules]
    return Comparison(
        first=first.report(rules),
        second=second.report(rules),
        difference=change.report(rules, lowest_share=-1),
        other_winners=change.mean(OTHER_WINNERS),
        other_winners_margin=change.margin(OTHER_WINNERS),
    )


def _run(
    configs: Sequence[Config[S, A, V, E]],
    bots: Sequence[str | Bot[V, A]],
    games: int,
    seed: str | SupportsIndex,
    executor: Executor | None,
    progress: Callable[[int], object] | None,
    caller: str,
) -> list[Tally]:
    """A tally for each config and, if there are two, one of their differences."""
    for config in configs:
        require_paced(config, caller)
    seats = configs[0].game.seats(configs[0])
    setting.items("bots (one for each seat)", bots, seats, seats)
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise ConfigError(f"executor must be a concurrent.futures.Executor, not {show(executor)}")
    if progress is not None and not callable(progress):
        raise ConfigError(f"progress must be callable, not {show(progress)}")
    if cast("object", seed) is None:
        raise ConfigError(f"{caller} needs a seed, so that its report can be made again")
    lineups = tuple(
        _Lineup(config, tuple(bot if callable(bot) else make(bot, config) for bot in bots))
        for config in configs
    )
    job = _Job(lineups, setting.integer("games", games, 1, 10**15), read_seed(seed))
    totals = job.play(range(0))
    with closing(_tallies(job, executor)) as batches:
        for batch in batches:
            for total, tally in zip(totals, batch, strict=True):
                total.merge(tally)
            if progress:
                progress(totals[0].games)
    return totals


@attrs.frozen
class _Lineup(Generic[S, A, V, E]):
    """A config, and the bots that play under it."""

    config: Config[S, A, V, E]
    bots: tuple[Bot[V, A], ...]

    def play(self, deal: str, seating: list[int], tally: Tally) -> Result:
        game, draw = self.config.game, draws(deal)
        # Each bot has a generator of its own, which tells it nothing about the deal.
        rngs = [Random(draw(f"bot {bot} in seat {n}", 2**64)) for n, bot in enumerate(seating)]
        state, count = game.start(self.config), NO_OUTCOMES
        while (result := game.result(state)) is None:
            seat = game.to_act(state)
            if seat is None:
                action, count = next_outcome(game, state, draw, count)
            else:
                moves = game.legal_moves(state)
                action = self.bots[seating[seat]](game.view(state, seat), moves, rngs[seat])
                # The reducer would take a report too, and let a bot name its own catch.
                if not isinstance(action, game.types.move):
                    raise ConfigError(f"bot {seating[seat]} returned {show(action)}, not a move")
            try:
                step = game.step(state, action)
            except IllegalAction as error:
                error.add_note(f"Bot {seating[game.to_act(state) or 0]} played {action}.")
                raise
            state = step.state
            tally.rules.update([event.rule for event in step.events])
        return result


@attrs.frozen
class _Job(Generic[S, A, V, E]):
    lineups: tuple[_Lineup[S, A, V, E], ...]
    games: int
    seed: str

    def batches(self) -> Iterator[range]:
        deals = range(math.ceil(self.games / len(self.lineups[0].bots)))
        size = max(1, min(len(deals) // _BATCHES, _MOST_DEALS_PER_BATCH))
        return (deals[first : first + size] for first in deals[::size])

    def play(self, deals: range) -> list[Tally]:
        seats = len(self.lineups[0].bots)
        tallies, change = [Tally(seats) for _ in self.lineups], Tally(seats)
        for deal in deals:
            turns = range(min(seats, self.games - deal * seats))
            seatings = [[(seat + turn) % seats for seat in range(seats)] for turn in turns]
            results, totals = [], []
            for lineup, tally in zip(self.lineups, tallies, strict=True):
                results.append([lineup.play(f"{self.seed}/{deal}", s, tally) for s in seatings])
                totals.append(tally.totals(zip(seatings, results[-1], strict=True)))
                tally.add_deal(totals[-1], len(turns))
            if len(tallies) > 1:
                gaps = {key: total - totals[0][key] for key, total in totals[1].items()}
                changed = sum(a.winners != b.winners for a, b in zip(*results, strict=True))
                change.add_deal({**gaps, OTHER_WINNERS: changed * change.win}, len(turns))
        return [*tallies, change] if len(tallies) > 1 else tallies


def _tallies(
    job: _Job[S, A, V, E], executor: Executor | None
) -> Generator[list[Tally], None, None]:
    if executor is None:
        yield from map(job.play, job.batches())
        return
    # Executor.map would submit every batch at once, and Dask's refuses a generator.
    pending = deque[Future[list[Tally]]]()
    try:
        for batch in job.batches():
            pending.append(executor.submit(job.play, batch))
            if len(pending) == _MOST_IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
