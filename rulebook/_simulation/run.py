"""Cutting a simulation into batches, and playing them here or on an executor."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from random import Random
from typing import Final, Generic, SupportsIndex, cast

import attrs

from rulebook._kernel.errors import ConfigError, IllegalAction
from rulebook._kernel.game import A, Config, E, S, V
from rulebook._kernel.inputs import option, show
from rulebook._kernel.pace import require_paced
from rulebook._kernel.result import Result
from rulebook._match.seed import NOTHING_ROLLED, draws, next_outcome
from rulebook._match.setup import read_seed
from rulebook._simulation.report import Report
from rulebook._simulation.tally import Tally
from rulebook.bots import Bot, make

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
    """Play `games` games between bots, one for each seat, given by name or as callables.

    Each deal is played once for each rotation of the bots through the seats. The report is the
    same with any `executor` or none. `progress` is called with the number of games done so far.
    """
    require_paced(config, "simulate")
    seats = config.game.seats(config)
    option.items("bots (one for each seat)", bots, seats, seats)
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise ConfigError(f"executor must be a concurrent.futures.Executor, not {show(executor)}")
    if progress is not None and not callable(progress):
        raise ConfigError(f"progress must be callable, not {show(progress)}")
    if cast("object", seed) is None:
        raise ConfigError("simulate needs a seed, so that its report can be made again")
    players = tuple(bot if callable(bot) else make(bot, config) for bot in bots)
    job = _Job(config, players, option.integer("games", games, 1, 10**15), read_seed(seed))
    total = Tally(seats)
    with closing(_tallies(job, executor)) as tallies:
        for tally in tallies:
            total.merge(tally)
            if progress:
                progress(total.games)
    return total.report(rule.id for rule in config.game.rules)


@attrs.frozen
class _Job(Generic[S, A, V, E]):
    config: Config[S, A, V, E]
    bots: tuple[Bot[V, A], ...]
    games: int
    seed: str

    def batches(self) -> Iterator[range]:
        deals = range(-(-self.games // len(self.bots)))
        size = max(1, min(len(deals) // _BATCHES, _MOST_DEALS_PER_BATCH))
        return (deals[first : first + size] for first in deals[::size])

    def play(self, deals: range) -> Tally:
        seats = len(self.bots)
        tally = Tally(seats)
        for deal in deals:
            turns = range(min(seats, self.games - deal * seats))
            seatings = [[(seat + turn) % seats for seat in range(seats)] for turn in turns]
            tally.add_deal([(each, self._game(deal, each, tally)) for each in seatings])
        return tally

    def _game(self, deal: int, seating: list[int], tally: Tally) -> Result:
        game, draw = self.config.game, draws(f"{self.seed}/{deal}")
        # Each bot has a generator of its own, which tells it nothing about the deal.
        rngs = [Random(draw(f"bot {bot} in seat {n}", 2**64)) for n, bot in enumerate(seating)]
        state, rolled = game.start(self.config), NOTHING_ROLLED
        while (result := game.result(state)) is None:
            seat = game.to_act(state)
            if seat is None:
                action, rolled = next_outcome(game, state, draw, rolled)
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


def _tallies(job: _Job[S, A, V, E], executor: Executor | None) -> Generator[Tally, None, None]:
    if executor is None:
        yield from map(job.play, job.batches())
        return
    # Executor.map would submit every batch at once, and Dask's refuses a generator.
    pending = deque[Future[Tally]]()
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
