"""A quick estimate of who wins, for the turns that are too far from the end to solve.

It assumes that every turn to come goes for the largest *swing*, whatever the standings. A swing is
what a turn gains on the other players: its catch, and what a Lucky 7 takes from them. Swings are
then independent, so the odds of a seat's final total follow from adding up the odds of its turns.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate
from math import ceil, fsum, prod, sqrt
from statistics import fmean
from typing import Final, NamedTuple

from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Config, Line, State
from rulebook.fish_or_cut_bait._play.turn import Turn
from rulebook.fish_or_cut_bait._scoring import LUCKY, READY

# A total from which two Lucky 7s can each take all seven points.
PLENTY: Final = 2 * LUCKY
_NEGLIGIBLE: Final = 1e-12
_DOUBT: Final = 1e-9  # an estimate is never certain
_WIDEST: Final = 300


def state_with_totals(config: Config, turn: int, totals: Iterable[int]) -> State:
    """The start of a turn. Only the totals matter for who wins, so the boxes are made up."""
    sheet = tuple(Line(boxes=(total,), taken=0, lost=0, total=total) for total in totals)
    return State(config=config, turn=turn, sheet=sheet, phase=READY)


class _Gain(NamedTuple):
    """The odds of what some number of turns gain together."""

    least: int
    odds: list[float]  # of gaining `least`, one more than that, and so on
    below: list[float]  # for each of those, the chance of gaining less


class Outlook:
    def __init__(self, config: Config, turn: Turn, rolls: int) -> None:
        swing_of = {catch: _swing(config, catch) for catch in turn.catches}
        odds_of_catches = turn.odds_of_catches(swing_of, rolls)
        self.mean_swing = fsum(swing_of[catch] * odds for catch, odds in odds_of_catches.items())
        # With very large fish the lists of odds would be too long, so points are counted in lots.
        self._lot = max(ceil(max(swing_of.values()) * sqrt(config.rounds) / _WIDEST), 1)
        self._odds_of_swings = defaultdict[int, float](float)
        for catch, odds in odds_of_catches.items():
            self._odds_of_swings[round(swing_of[catch] / self._lot)] += odds
        self._gains = [_Gain(0, [1.0], [0.0, 1.0])]  # for no turns, one turn, and so on

    def chance(
        self, seat: int, totals: Sequence[int], turns: Sequence[int], resigned: Collection[int]
    ) -> float:
        """A seat's chance of winning, given each seat's total and how many turns it has left."""
        totals = [round(total / self._lot) for total in totals]
        gain = self._gain(turns[seat])
        lowest = totals[seat] + gain.least
        finals = range(lowest, lowest + len(gain.odds))
        rivals = (n for n in range(len(totals)) if n != seat and n not in resigned)
        beaten = [self._chances_of_ending_below(finals, totals[n], turns[n]) for n in rivals]
        if not beaten:
            return 1
        chance = fsum(map(prod, zip(gain.odds, *beaten, strict=True)))
        return min(max(chance, _DOUBT), 1 - _DOUBT)

    def _chances_of_ending_below(self, finals: range, total: int, turns: int) -> list[float]:
        """For each final total, the chance that a rival ends below it. A tie counts as half."""
        least, odds, below = self._gain(turns)
        places = (final - total - least for final in finals)
        return [0 if n < 0 else 1 if n >= len(odds) else below[n] + odds[n] / 2 for n in places]

    def _gain(self, turns: int) -> _Gain:
        gains = self._gains
        while len(gains) <= turns:
            gains = [*gains, self._with_one_more_turn(gains[-1])]
        self._gains = gains  # replaced as a whole, so that threads can share this object
        return gains[turns]

    def _with_one_more_turn(self, gain: _Gain) -> _Gain:
        wider = [0.0] * (len(gain.odds) + max(self._odds_of_swings))
        for swing, chance in self._odds_of_swings.items():
            for n, each in enumerate(gain.odds, swing):
                wider[n] += each * chance
        kept = [n for n, each in enumerate(wider) if each > _NEGLIGIBLE]
        odds = wider[kept[0] : kept[-1] + 1]
        return _Gain(gain.least + kept[0], odds, list(accumulate(odds, initial=0.0)))


def _swing(config: Config, catch: int) -> int:
    """What a catch gains on the average other player, when all have plenty of points to lose."""
    before = state_with_totals(config, 1, [PLENTY] * config.players)
    after = fish.apply(before, fish.Caught(catch))
    while isinstance(after.phase, fish.Taking):
        after = fish.apply(after, fish.legal_moves(after)[0])
    others = list(fish.scores(after))
    mine = others.pop(before.active)
    return mine - round(fmean(others)) if others else mine - PLENTY
