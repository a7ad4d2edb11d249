"""Running sums. They are whole numbers, so the order in which parts arrive cannot matter."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import fsum, lcm, sqrt
from typing import Final, TypeAlias

from rulebook._core.result import Result
from rulebook._core.values import FrozenMap
from rulebook.bots._report import Report

Key: TypeAlias = tuple[str, str, int]  # wins or score, by bot or by seat, and of which one
OTHER_WINNERS: Final = ("wins", "changed", 0)

_Z_95: Final = 1.959964
_T_95: Final = {1: 12.7062, 2: 4.3027, 3: 3.1824}
# A few deals can all come out alike by luck. So a share's spread counts this many more deals at
# each end of its range, much as Agresti and Coull do. With fewer, 0 wins in n would not cover 3/n.
_DEALS_AT_EACH_END: Final = 2.5


def _t_95(freedom: int) -> float:
    """Student's quantile, by the first terms of its expansion round the normal one."""
    z = _Z_95
    terms = [z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96]
    terms.append((3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return _T_95.get(freedom) or fsum(term / freedom**n for n, term in enumerate(terms))


class Tally:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.win = lcm(*range(1, seats + 1))  # so that any tie splits it evenly
        self.sums = Counter[object]()
        self.rules = Counter[str]()

    @property
    def games(self) -> int:
        return self.sums["games"]

    def totals(self, games: Iterable[tuple[Sequence[int], Result]]) -> Counter[Key]:
        """Of the games of one deal, each with the bot in every seat."""
        deal = Counter[Key]()
        for seating, result in games:
            for seat, bot in enumerate(seating):
                won = self.win // len(result.winners) if seat in result.winners else 0
                for by, who in (("bot", bot), ("seat", seat)):
                    deal["wins", by, who] += won
                    deal["score", by, who] += result.scores[seat]
        return deal

    def add_deal(self, totals: Mapping[Key, int], size: int) -> None:
        self.sums.update(deals=1, games=size, sizes_squared=size**2)
        for key, total in totals.items():
            self.sums.update({key: total, (key, "squared"): total**2, (key, "sized"): total * size})

    def merge(self, other: "Tally") -> None:
        self.sums.update(other.sums)
        self.rules.update(other.rules)

    def report(self, rule_ids: Iterable[str], lowest_share: int = 0) -> Report:
        """A difference of two shares can be as low as -1."""

        def column(what: str, by: str) -> tuple[tuple[float, ...], tuple[float | None, ...]]:
            keys = [(what, by, who) for who in range(self.seats)]
            return tuple(map(self.mean, keys)), tuple(self.margin(k, lowest_share) for k in keys)

        wins, scores = column("wins", "bot"), column("score", "bot")
        seat_wins, seat_scores = column("wins", "seat"), column("score", "seat")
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

    def _unit(self, key: Key) -> int:
        return self.win if key[0] == "wins" else 1

    def mean(self, key: Key) -> float:
        return self.sums[key] / (self.games * self._unit(key))

    def margin(self, key: Key, lowest_share: int = 0) -> float | None:
        """From the spread of each deal's total round what the mean expects of that many games."""
        sums, games, deals = self.sums, self.games, self.sums["deals"]
        if deals == 1:
            return None
        total, squared, sized = sums[key], sums[key, "squared"], sums[key, "sized"]
        spread = games**2 * squared - 2 * games * total * sized + total**2 * sums["sizes_squared"]
        squares = spread * (deals / (games**2 * self._unit(key))) ** 2
        ends = (self.mean(key) - lowest_share, 1 - self.mean(key))
        is_share = key[0] == "wins"
        # Scores have no ends, but they come in whole points.
        squares += _DEALS_AT_EACH_END * fsum(end**2 for end in ends) if is_share else 1
        margin = _t_95(deals - 1) * sqrt(squares / (deals * (deals - 1)))
        return min(margin, max(ends)) if is_share else margin
