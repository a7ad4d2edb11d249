"""Running sums. They are whole numbers, so the order in which parts arrive cannot matter."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import lcm, sqrt
from typing import Final

from rulebook._kernel.result import Result
from rulebook._kernel.values import FrozenMap
from rulebook._simulation.report import Report

_Z_95: Final = 1.96


class Tally:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.win = lcm(*range(1, seats + 1))  # so that any tie splits it evenly
        self.sums = Counter[object]()
        self.rules = Counter[str]()

    @property
    def games(self) -> int:
        return self.sums["games"]

    def add_deal(self, games: Sequence[tuple[Sequence[int], Result]]) -> None:
        """The games of one deal, each with the bot in every seat."""
        deal = Counter[tuple[str, str, int]]()
        for seating, result in games:
            for seat, bot in enumerate(seating):
                won = self.win // len(result.winners) if seat in result.winners else 0
                for by, who in (("bot", bot), ("seat", seat)):
                    deal["wins", by, who] += won
                    deal["score", by, who] += result.scores[seat]
        size = len(games)
        self.sums.update(deals=1, games=size, sizes_squared=size**2)
        for key, total in deal.items():
            self.sums.update({key: total, (key, "squared"): total**2, (key, "sized"): total * size})

    def merge(self, other: "Tally") -> None:
        self.sums.update(other.sums)
        self.rules.update(other.rules)

    def report(self, rule_ids: Iterable[str]) -> Report:
        wins, scores = self._column("wins", "bot"), self._column("score", "bot")
        seat_wins, seat_scores = self._column("wins", "seat"), self._column("score", "seat")
        return Report(
            games=self.games,
            win_share=wins[0],
            win_share_margin=wins[1],
            mean_score=scores[0],
            mean_score_margin=scores[1],
            seat_win_share=seat_wins[0],
            seat_win_share_margin=seat_wins[1],
            seat_mean_score=seat_scores[0],
            seat_mean_score_margin=seat_scores[1],
            rule_counts=FrozenMap((rule, self.rules[rule]) for rule in rule_ids),
        )

    def _column(self, what: str, by: str) -> tuple[tuple[float, ...], tuple[float | None, ...]]:
        keys = [(what, by, who) for who in range(self.seats)]
        unit = self.win if what == "wins" else 1
        means = tuple(self.sums[key] / (self.games * unit) for key in keys)
        return means, tuple(self._margin(key, unit) for key in keys)

    def _margin(self, key: object, unit: int) -> float | None:
        """From the spread of each deal's total round what the mean expects of that many games."""
        sums, games, deals = self.sums, self.games, self.sums["deals"]
        if deals == 1:
            return None
        total, squared, sized = sums[key], sums[key, "squared"], sums[key, "sized"]
        spread = games**2 * squared - 2 * games * total * sized + total**2 * sums["sizes_squared"]
        return _Z_95 * sqrt(spread * deals / (deals - 1)) / (games**2 * unit)
