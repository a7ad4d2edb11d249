"""The laws of `draw_outcome`, which only a game that is seeded from its start can show."""

from random import Random
from typing import Generic

from rulebook._core.game import Game
from rulebook._core.typevars import A, E, S, V
from rulebook._match.seed import NO_OUTCOMES, draws, next_outcome
from rulebook.testing._audit import tolerance
from rulebook.testing._laws import holds


class Dealer(Generic[S, A, V, E]):
    """Gives one game its outcomes as a match would, and notes where each falls in its odds."""

    def __init__(self, game: Game[S, A, V, E], seed: int, quantiles: list[float]) -> None:
        self._game, self._draw, self._rng = game, draws(str(seed)), Random(f"quantiles {seed}")
        self._quantiles, self._count = quantiles, NO_OUTCOMES
        self._used: set[object] = set()

    def outcome(self, state: S) -> A:
        keys = []

        def draw(key: str, n: int) -> int:
            keys.append(key)
            return self._draw(key, n)

        again, _ = next_outcome(self._game, state, self._draw, self._count)
        outcome, self._count = next_outcome(self._game, state, draw, self._count)
        holds(outcome == again, "draw_outcome depends on more than its draws")
        use = (type(outcome), *keys)
        holds(not keys or use not in self._used, f"draw_outcome uses the keys {keys} a second time")
        self._used.add(use)
        odds = dict(self._game.chance_outcomes(state))
        holds(outcome in odds, "draw_outcome gives an unlisted outcome")
        below = sum(list(odds.values())[: list(odds).index(outcome)])
        self._quantiles.append((below + self._rng.random() * odds[outcome]) / sum(odds.values()))
        return outcome


def check_fair(quantiles: list[float]) -> None:
    """Whatever the odds were, the quantiles of fair outcomes are spread evenly."""
    count = len(quantiles)
    gaps = (abs(quantile - (n + 0.5) / count) for n, quantile in enumerate(sorted(quantiles)))
    fair = all(gap < tolerance(count) for gap in gaps)
    holds(fair, "draw_outcome and chance_outcomes have different odds")
