"""Each move's chance of winning at Fish or Cut Bait.

A turn affects the game only through its catch. So a move is judged in two steps:

1. `_Standings.chances_after` gives the player's chance of winning after each possible catch.
2. `Turn.solve` finds the play that makes the most of those chances, and what each move is worth.

Step 1 needs the chance of winning from the start of the next turn, which `_Standings.chance` gives.
In a duel near its end, it solves that turn in the same two steps, and so on to the last turn. In
every other case it takes the estimate of `Outlook`.

Three results are cached, and serve every game with the same dice, rolls and scoring:

- the chance of each standing, because many orders of catches lead to the same totals;
- the value of a whole turn for each goal, because many standings set the same goal;
- the solution of the turn in progress, because every move of that turn needs it.
"""

import math
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache, partial
from random import Random
from typing import Concatenate, Final, ParamSpec, TypeAlias, TypeVar, cast

import attrs

from rulebook import fish_or_cut_bait as fish
from rulebook._core.endgame import short_of_certain
from rulebook._core.result import winners_without
from rulebook._core.values import FrozenMap
from rulebook.extras import BotSettings, Judge
from rulebook.fish_or_cut_bait import Action, Config, Move, State, Take, View
from rulebook.fish_or_cut_bait._play.certainty import Certainty
from rulebook.fish_or_cut_bait._play.graph import Graph
from rulebook.fish_or_cut_bait._play.outlook import PLENTY, Outlook, state_with_totals
from rulebook.fish_or_cut_bait._play.solver import one_untimed_turn, rolls_to_plan, solver_of
from rulebook.fish_or_cut_bait._play.turn import Layer, Turn, Worth
from rulebook.fish_or_cut_bait._scoring import LUCKY
from rulebook.fish_or_cut_bait._state import Timed

Owner = TypeVar("Owner")
P = ParamSpec("P")
T = TypeVar("T")
Totals: TypeAlias = tuple[int, ...]

# How many of a duel's last rounds are solved exactly, if the work allows it.
_LAST_ROUNDS_SOLVED: Final = 3
# While a total is low, a Lucky 7 takes less than the outlook expects. Then this many of the next
# turns are solved as well, however far off the end is.
_NEXT_TURNS_SOLVED: Final = 2
_LEVEL: Final = (PLENTY, PLENTY)
# Work is counted in the multiplications of `Turn.solve`. Three rounds of the usual game with
# Lucky 7 take 13 million.
_MOST_WORK: Final = 23_000_000
_WORK_PER_CATCH: Final = 250  # for scoring one catch and looking up its chance
_ROUNDING: Final = 1e-12


class _TooMuchWorkError(Exception):
    pass


def judge_for(config: Config, settings: BotSettings) -> Judge[View, Action]:
    """A judge for these settings. It shares its solutions with all that have the same problem."""
    rolls = rolls_to_plan(config, 0, settings.pace_ms)
    timeless = config.replace(
        turn_ms=1, roll_ms=0, negative_totals=config.negative_totals and config.lucky_seven
    )

    @cache
    def judge_after(resigned: frozenset[int]) -> ChanceJudge:
        standings = _standings_for(timeless, rolls, resigned, settings.effort)
        return ChanceJudge(config, settings.pace_ms, standings)

    return lambda view, rng: judge_after(frozenset(view.resigned))(view, rng)


@lru_cache(maxsize=32)
def _standings_for(
    config: Config, rolls: int, resigned: frozenset[int], effort: float
) -> "_Standings":
    standings = _Standings(config, _turn_for(one_untimed_turn(config)), rolls, resigned)
    standings.solve_the_last_rounds(effort)
    return standings


@lru_cache(maxsize=32)
def _turn_for(dice: Config) -> Turn:
    return Turn(solver_of(dice).graph)


def cache_on_instance(
    maxsize: int,
) -> Callable[[Callable[Concatenate[Owner, P], T]], "cached_property[Callable[P, T]]"]:
    """`lru_cache` for a method. Each instance has a cache of its own, which goes when it does."""

    def decorate(method: Callable[Concatenate[Owner, P], T]) -> "cached_property[Callable[P, T]]":
        def bind(owner: Owner) -> Callable[P, T]:
            return cast("Callable[P, T]", lru_cache(maxsize)(partial(method, owner)))

        return cached_property(bind)

    return decorate


class ChanceJudge:
    def __init__(self, config: Config, pace_ms: int, standings: "_Standings") -> None:
        self._config = config
        self._pace_ms = pace_ms
        self._standings = standings

    def __call__(self, view: View, rng: Random) -> Mapping[Action, list[float]]:
        state = fish.sample_state(view, rng)
        if isinstance(state.phase, fish.Ready):
            flipped = fish.view(fish.apply(state, fish.Flip()), view.seat)
            return {fish.Flip(): max(self(flipped, rng).values())}
        is_taking = isinstance(state.phase, fish.Taking)
        chances, certain = self._of_takes(state) if is_taking else self._of_a_turn(state)
        return {
            move: [
                float(certain[move])
                if _looks_certain(chance) and move in certain
                else short_of_certain(chance)
            ]
            for move, chance in chances.items()
        }

    def _of_takes(self, state: State) -> tuple[Mapping[Move, float], Mapping[Move, int]]:
        """The chance after each move, and the chances that are certain."""
        after = {move: fish.apply(state, move) for move in fish.legal_moves(state)}
        chances = {
            move: self._standings.chance_after(after[move], state.active, 0) for move in after
        }
        ends = {
            move: self._standings.certainty(state.active).after_catch(after[move]) for move in after
        }
        return chances, {move: end for move, end in ends.items() if end is not None}

    def _of_a_turn(self, state: State) -> tuple[Mapping[Move, float], Mapping[Move, int]]:
        assert isinstance(state.phase, Timed)
        position, turn = attrs.evolve(state.phase, used_ms=0), self._standings.turn
        if position not in turn.graph.numbers:  # it was decoded, and play could never reach it
            turn = Turn(Graph(one_untimed_turn(self._config), position))
        worth, layers = self._standings.solution(turn, state.turn, fish.scores(state))
        rolls = rolls_to_plan(self._config, state.phase.used_ms, self._pace_ms)
        node = turn.graph.numbers[position]
        chances = turn.move_values(node, worth, layers[rolls - 1])
        if not any(map(_looks_certain, chances.values())):
            return chances, {}
        return chances, self._standings.certainty(state.active).of_moves(state, turn, node)


def _looks_certain(chance: float) -> bool:
    return math.isclose(chance, round(chance), abs_tol=_ROUNDING, rel_tol=0)


class _Standings:
    """The chance of winning between two turns, when all that matters is each seat's total.

    `ahead` is how many more turns may be solved before the last ones, which always are.
    """

    def __init__(self, config: Config, turn: Turn, rolls: int, resigned: frozenset[int]) -> None:
        self._config = config
        self.turn = turn
        self._rolls = rolls
        self._resigned = resigned
        self._last_turn = config.players * config.rounds
        self._is_duel = config.players == 2 and not resigned
        self._can_run_short = config.lucky_seven and not config.negative_totals
        self._first_solved = self._last_turn + 1
        self._look_ahead = 0
        self._work_left = math.inf

    def solve_the_last_rounds(self, effort: float) -> None:
        """In a duel, solve one more round from a level score, until the work runs out.

        This settles once how far to solve, so an answer never depends on what was asked before it.
        """
        if not self._is_duel:
            return
        most = self._config.rounds if effort > 1 else min(_LAST_ROUNDS_SOLVED, self._config.rounds)
        self._work_left = _MOST_WORK * effort
        for rounds in range(1, most + 1):
            fitted, self._first_solved = self._first_solved, self._last_turn - 2 * rounds + 1
            try:
                self.chances_after(self.turn.catches, max(self._first_solved - 1, 1), _LEVEL, 0)
            except _TooMuchWorkError:
                self._first_solved = fitted
                break
            if rounds == _LAST_ROUNDS_SOLVED:
                self._look_ahead = _NEXT_TURNS_SOLVED
        self._work_left = math.inf

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise _TooMuchWorkError

    @cache_on_instance(maxsize=4)
    def solution(self, turn: Turn, number: int, totals: Totals) -> tuple[Worth, list[Layer]]:
        """The goal of the turn in progress, and what its throws are worth."""
        worth = self.chances_after(turn.catches, number, totals, self._look_ahead)
        return worth, turn.solve(worth, self._rolls)

    def chances_after(self, catches: list[int], turn: int, totals: Totals, ahead: int) -> Worth:
        """The chance that the player of this turn wins, after each of these catches."""
        self._spend(len(catches) * _WORK_PER_CATCH)
        state = state_with_totals(self._config, turn, totals)
        return {
            catch: self.chance_after(fish.apply(state, fish.Caught(catch)), state.active, ahead)
            for catch in catches
        }

    def chance_after(self, state: State, seat: int, ahead: int) -> float:
        """A seat's chance once a catch is scored."""
        state = self._finish_taking(state)
        if result := fish.result(state):
            winners = winners_without(result, self._resigned - {seat})
            return 1 / len(winners) if seat in winners else 0
        totals = fish.scores(state)
        if not self._is_solved(state.turn, totals, ahead):
            return self.chance(seat, state.turn, _lowered(totals, by=min(totals)), None)
        # Points that no Lucky 7 can reach any more count only for the lead that they give.
        at_risk = LUCKY * (self._config.rounds - state.round + 1) if self._can_run_short else None
        safe = min(totals) if at_risk is None else max(min(totals) - at_risk, 0)
        ahead = 0 if state.turn >= self._first_solved else ahead - 1
        mover = self.chance(state.active, state.turn, _lowered(totals, by=safe), ahead)
        return mover if seat == state.active else 1 - mover

    def certainty(self, seat: int) -> Certainty:
        return Certainty(seat, self._resigned, max(self.turn.catches), self._finish_taking)

    def _finish_taking(self, state: State) -> State:
        while isinstance(state.phase, fish.Taking):
            state = fish.apply(state, self._one_point_from_the_leader(state))
        return state

    def _is_solved(self, turn: int, totals: Totals, ahead: int) -> bool:
        is_low = self._can_run_short and min(totals) < PLENTY
        return self._is_duel and (turn >= self._first_solved or (is_low and ahead > 0))

    @cache_on_instance(maxsize=16_384)
    def chance(self, seat: int, turn: int, totals: Totals, ahead: int | None) -> float:
        """A seat's chance at the start of a turn.

        With `None` for `ahead` it is estimated. Otherwise the turn is the seat's, and is solved.
        """
        if ahead is None:
            return self._estimate(seat, turn, totals)
        worth = self.chances_after(self.turn.catches, turn, totals, ahead)
        return self._chance_with_best_play(FrozenMap(worth))

    @cache_on_instance(maxsize=2048)
    def _chance_with_best_play(self, worth: Worth) -> float:
        if min(worth.values()) == max(worth.values()):  # the game is decided
            return min(worth.values())
        self._spend(self.turn.work_per_roll * self._rolls)
        layer = self.turn.solve(dict(worth), self._rolls)[-1]
        return max(self.turn.move_values(0, worth, layer).values())  # node 0 follows the flip

    def _estimate(self, seat: int, turn: int, totals: Totals) -> float:
        turns = self._turns_left(turn)
        chance = self._outlook.chance(seat, totals, turns, self._resigned)
        if not self._is_duel or self._first_solved > self._last_turn:
            return chance
        # The edge is worth a few points at most, so it counts for less the more is left to play.
        share_solved = (self._last_turn - self._first_solved + 1) / sum(turns)
        edge = math.pow(self._first_seats_edge, math.sqrt(share_solved))
        odds = chance * (edge if seat == self._config.first_seat else 1 / edge)
        return odds / (odds + 1 - chance)

    @cached_property
    def _first_seats_edge(self) -> float:
        """The factor by which the outlook misjudges the first seat's odds in the solved turns.

        The outlook ignores the standings, but the second seat gains from knowing what it needs.
        """
        seat, turn = self._config.first_seat, self._first_solved
        exact = self.chance(seat, turn, _LEVEL, 0)
        estimate = self._outlook.chance(seat, _LEVEL, self._turns_left(turn), resigned=())
        return exact / (1 - exact) * (1 - estimate) / estimate if 0 < exact < 1 else 1

    def _one_point_from_the_leader(self, state: State) -> Take:
        turns, totals = self._turns_left(state.turn + 1), fish.scores(state)

        def threat(take: Take) -> tuple[bool, float]:
            expected = totals[take.seat] + turns[take.seat] * self._outlook.mean_swing
            return take.seat not in self._resigned, expected

        moves = fish.legal_moves(state)
        return max((move for move in moves if type(move) is Take and move.points == 1), key=threat)

    def _turns_left(self, turn: int) -> list[int]:
        """How many turns each seat has from this one on."""
        players = self._config.players
        turns = [0] * players
        for first in range(turn, turn + players):
            seat = state_with_totals(self._config, first, ()).active
            turns[seat] = len(range(first, self._last_turn + 1, players))
        return turns

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._config, self.turn, self._rolls)


def _lowered(totals: Totals, by: int) -> Totals:
    """Standings that differ only by a constant then share one entry of the cache."""
    return tuple(total - by for total in totals)
