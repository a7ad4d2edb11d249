"""Judging the moves of any game by playing it out at random."""

from collections.abc import Callable, Sequence
from math import ceil, log2
from random import Random
from statistics import fmean
from typing import Final, TypeAlias, cast

import attrs

from rulebook._core.game import SomeGame

Worths: TypeAlias = dict[object, list[float]]  # what each move led to, in each world

_FEWEST_WORLDS: Final = 8
_LONGEST_PLAYOUT: Final = 1000


@attrs.define
class Playouts:
    """Plays moves out in worlds that fit a view. `worth` says what an end is worth to a seat."""

    game: SomeGame
    worth: Callable[[SomeGame, object, int], float]
    view: object
    rng: Random
    _found: Worths = attrs.field(init=False, factory=dict)
    _steps: int = attrs.field(init=False, default=0)

    def of_every_move(self, budget: float) -> Worths:
        moves, worlds = self._moves(), 0
        while self._steps < budget or worlds < _FEWEST_WORLDS:
            self._try(moves)
            worlds += 1
        return self._found

    def of_the_best(self, budget: float) -> Worths:
        """Sequential halving: after each equal share of the budget, the worse half drops out."""
        moves = list(self._moves())
        shares = max(ceil(log2(len(moves))), 1)
        for share in range(1, shares + 1):
            if share > 1:
                moves.sort(key=lambda move: -fmean(self._found[move]))
                del moves[ceil(len(moves) / 2) :]
            self._try(moves)
            while self._steps < budget * share / shares:
                self._try(moves)
        return {move: self._found[move] for move in moves}

    def _moves(self) -> Sequence[object]:
        return self.game.legal_moves(self.game.sample_state(self.view, Random(0)))

    def _try(self, moves: Sequence[object]) -> None:
        """Each move is tried in the same world, and with the same luck."""
        world, luck = self.game.sample_state(self.view, self.rng), self.rng.random()
        seat = cast("int", self.game.to_act(world))
        for move in moves:
            end = self._end_after(world, move, Random(luck))
            self._found.setdefault(move, []).append(self.worth(self.game, end, seat))

    def _end_after(self, state: object, action: object, rng: Random) -> object:
        """The last state, which in a very long game is not the end."""
        game = self.game
        for _ in range(_LONGEST_PLAYOUT + 1):
            state = game.advance(state, action).state  # the game listed it, so it needs no check
            self._steps += 1
            if game.result(state):
                break
            moves = game.legal_moves(state)
            action = rng.choice(moves) if moves else game.sample_outcome(state, rng)
        return state
