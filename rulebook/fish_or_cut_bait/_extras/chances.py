"""Each move's chance of winning: the turn is solved for what each catch does to the standings."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from random import Random
from typing import Final, TypeAlias

import attrs

from rulebook import fish_or_cut_bait as fish
from rulebook._kernel.pace import Settings
from rulebook._kernel.result import winners_without
from rulebook.fish_or_cut_bait import Config, Move, State, Take, View
from rulebook.fish_or_cut_bait._extras.graph import Graph
from rulebook.fish_or_cut_bait._extras.outlook import Outlook
from rulebook.fish_or_cut_bait._extras.solver import fresh, rolls_to_plan, solo, solver_of
from rulebook.fish_or_cut_bait._extras.turn import Turn
from rulebook.fish_or_cut_bait._scoring import LUCKY, READY
from rulebook.fish_or_cut_bait._state import Line, Table

Totals: TypeAlias = tuple[int, ...]
Worths: TypeAlias = tuple[tuple[int, float], ...]  # each catch, and the chance that it leaves

# In a game of two, so many of the last turns are solved exactly.
_LAST_SOLVED: Final = 6
# So are this many of the next ones while a total is low, since a Lucky 7 then takes less than the
# outlook expects.
_NEXT_SOLVED: Final = 2
_LOW: Final = 2 * LUCKY
# With more catches or rolls than these that would take too long, and only the last round is solved.
_FEW_CATCHES, _FEW_ROLLS = 24, 50


class Judge:
    """It keeps what it has worked out, which serves every game under these options."""

    def __init__(self, config: Config, settings: Settings) -> None:
        self._config, self._resigned = config, settings.resigned
        self._pace_ms = pace_ms = settings.pace_ms
        self._rolls, self._last_turn = (
            rolls_to_plan(config, 0, pace_ms),
            config.players * config.rounds,
        )
        self._turn = Turn(solver_of(config).graph)
        is_quick = len(self._turn.catches) <= _FEW_CATCHES and self._rolls <= _FEW_ROLLS
        self._first_solved = (
            max(self._last_turn - (_LAST_SOLVED if is_quick else config.players), 0) + 1
        )
        self._ahead = _NEXT_SOLVED if is_quick else 0
        self._can_run_short = config.lucky_seven and not config.negative_totals
        self._layers = lru_cache(maxsize=4)(self._solve)
        self._best = lru_cache(maxsize=4096)(self._whole_turn)
        self._worths = lru_cache(maxsize=1024)(self._of_each_catch)
        self._between = lru_cache(maxsize=65_536)(self._between_turns)
        self._guess = lru_cache(maxsize=65_536)(self._by_outlook)

    def __call__(self, view: View, rng: Random) -> Mapping[Move, list[float]]:
        state, phase, turn = fish.sample_state(view, rng), view.phase, self._turn
        if isinstance(phase, fish.Taking):
            after = {move: fish.apply(state, move) for move in fish.legal_moves(state)}
            return {move: [self._after(each, view.active, 0)] for move, each in after.items()}
        if not isinstance(phase, Table):
            return {
                fish.Flip(): [
                    self._best(self._worths(turn, view.turn, fish.scores(state), self._ahead))
                ]
            }
        position = attrs.evolve(phase, used_ms=0)
        if position not in turn.graph.numbers:  # it was decoded, and play could never reach it
            turn = Turn(Graph(solo(self._config), position))
        worths = self._worths(turn, view.turn, fish.scores(state), self._ahead)
        thrown = self._layers(turn, worths)[
            rolls_to_plan(self._config, phase.used_ms, self._pace_ms) - 1
        ]
        values = turn.values(turn.graph.numbers[position], dict(worths), thrown)
        return {move: [value] for move, value in values.items()}

    def _solve(self, turn: Turn, worths: Worths) -> list[list[float]]:
        return turn.solve(dict(worths), self._rolls)

    def _whole_turn(self, worths: Worths) -> float:
        if len({worth for _, worth in worths}) == 1:  # the game is decided
            return worths[0][1]
        node = self._turn.graph.numbers[fresh(self._config)]
        thrown = self._solve(self._turn, worths)[-1]
        return max(self._turn.values(node, dict(worths), thrown).values())

    def _of_each_catch(self, solved: Turn, turn: int, totals: Totals, ahead: int) -> Worths:
        state = self._state(turn, totals)
        caught = ((catch, fish.apply(state, fish.Caught(catch))) for catch in solved.catches)
        return tuple((n, self._after(each, state.active, ahead)) for n, each in caught)

    def _after(self, state: State, seat: int, ahead: int) -> float:
        """A seat's chance once a catch is scored. What is still owed comes from the leaders."""
        while isinstance(state.phase, fish.Taking):
            state = fish.apply(state, self._from_the_leader(state))
        if result := fish.result(state):
            winners = winners_without(result, self._resigned - {seat})
            return (seat in winners) / len(winners)
        # Points that nobody can lose any more count only for the lead that they give.
        totals, rounds = fish.scores(state), self._config.rounds - state.round + 1
        safe = max(min(totals) - LUCKY * rounds, 0) if self._can_run_short else min(totals)
        totals, is_solved = (
            tuple(total - safe for total in totals),
            state.turn >= self._first_solved,
        )
        return self._between(seat, state.turn, totals, 0 if is_solved else ahead)

    def _between_turns(self, seat: int, turn: int, totals: Totals, ahead: int) -> float:
        state, is_duel = self._state(turn, totals), len(totals) == 2 and not self._resigned
        is_low = self._can_run_short and min(totals) < _LOW
        if is_duel and (turn >= self._first_solved or (is_low and ahead)):
            chance = self._best(self._worths(self._turn, turn, totals, max(ahead - 1, 0)))
            return chance if seat == state.active else 1 - chance
        return self._guess(seat, turn, tuple(total - totals[seat] for total in totals))

    def _by_outlook(self, seat: int, turn: int, leads: Totals) -> float:
        turns = self._turns_left(turn)
        chance = self._outlook.chance(seat, leads, turns, self._resigned)
        if len(leads) != 2 or self._resigned:
            return chance
        # The edge is a few points at most, so it counts for less the more is still to be played.
        edge = math.pow(
            self._edge, math.sqrt((self._last_turn - self._first_solved + 1) / sum(turns))
        )
        odds = chance * (edge if seat == self._config.first_seat else 1 / edge)
        return odds / (odds + 1 - chance)

    @cached_property
    def _edge(self) -> float:
        """What playing to the standings does to the first seat's odds, from level totals."""
        seat, turn, level = self._config.first_seat, self._first_solved, (_LOW, _LOW)
        exact = self._between(seat, turn, level, 0)
        guessed = self._outlook.chance(seat, level, self._turns_left(turn), ())
        return exact / (1 - exact) * (1 - guessed) / guessed if 0 < exact < 1 else 1

    def _from_the_leader(self, state: State) -> Move:
        turns, totals = self._turns_left(state.turn + 1), fish.scores(state)
        ones = [move for move in fish.legal_moves(state) if type(move) is Take and move.points == 1]
        return max(
            ones,
            key=lambda take: (
                take.seat not in self._resigned,
                totals[take.seat] + turns[take.seat] * self._outlook.mean,
            ),
        )

    def _turns_left(self, turn: int) -> list[int]:
        turns, players = [0] * self._config.players, self._config.players
        for first in range(turn, turn + players):
            seat = self._state(first, ()).active
            turns[seat] = len(range(first, self._last_turn + 1, players))
        return turns

    def _state(self, turn: int, totals: Iterable[int]) -> State:
        """Only the totals bear on who wins."""
        sheet = tuple(Line(boxes=(total,), taken=0, lost=0, total=total) for total in totals)
        return State(config=self._config, turn=turn, sheet=sheet, phase=READY)

    @cached_property
    def _swings(self) -> dict[int, int]:
        """What each catch gains on the others, on average, when all have plenty to lose."""
        state = self._state(1, [_LOW] * self._config.players)
        swings = {}
        for catch in self._turn.catches:
            after = fish.apply(state, fish.Caught(catch))
            while isinstance(after.phase, fish.Taking):
                after = fish.apply(after, fish.legal_moves(after)[0])
            others = list(fish.scores(after))
            mine = others.pop(state.active)
            swings[catch] = mine - round(sum(others) / len(others) if others else _LOW)
        return swings

    @cached_property
    def _outlook(self) -> Outlook:
        odds = defaultdict[int, float](float)
        for catch, chance in self._turn.odds(self._swings, self._rolls).items():
            odds[self._swings[catch]] += chance
        return Outlook(odds)
