"""Searching a game to its end, for each move's exact chance of winning.

Every seat plays the move that gives it the best chance, and picks at random among equally good
ones. Chance is averaged by its odds.

Hidden cards are handled with *worlds*. A world is a state that could be the real one, with its
odds. The search carries along all the worlds that look the same to a spectator. Where a seat has to
move, it must choose one move for all the worlds that it cannot tell apart, so it never plays on a
secret that it does not have. As in `sample_state`, nobody draws conclusions from another's choice.

Real players may choose otherwise. So a chance of 0 or 1 stands only if a second search finds that
no legal play changes it.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from math import fsum
from typing import Final, Generic, TypeAlias

from rulebook._core.game import Game
from rulebook._core.result import winners_without
from rulebook._core.typevars import A, E, S, V

SAME: Final = 1e-9  # chances this close differ only by rounding
DOUBT: Final = 1e-6  # the least chance of anything that is still possible
_DEEPEST: Final = 100  # actions from the root, which keeps the search within Python's stack

World: TypeAlias = tuple[S, float]
Shares: TypeAlias = list[float]  # each seat's chance of winning


class _TooBigError(Exception):
    """The search does not fit its budget."""


class EndgameSearch(Generic[S, A, V, E]):
    """One search of at most `steps` actions. As it stands, it is for a game without secrets."""

    def __init__(
        self, game: Game[S, A, V, E], seats: int, resigned: frozenset[int], steps: float
    ) -> None:
        self.game, self.seats, self.resigned = game, seats, resigned
        self._steps = self._steps_left = steps
        self._solved: dict[S, Shares] = {}
        self._certain: dict[tuple[S, int], bool] = {}

    # A game with secrets overrides the next five members.

    remembers_states = True
    """Whether the same state comes up often enough to be worth looking up."""

    def known_to(self, state: S, seat: int | None) -> Hashable:
        """It is equal for two worlds just if the seat cannot tell them apart."""
        return state

    def hides_outcome(self, state: S) -> bool:
        """Whether some seat will not see the outcome that is due."""
        return False

    def moves_to_try(self, state: S) -> Sequence[A]:
        return self.game.legal_moves(state)

    def winners(self, state: S) -> Sequence[int] | None:
        """`None` while the game goes on."""
        result = self.game.result(state)
        return winners_without(result, self.resigned) if result else None

    def chances(self, worlds: Sequence[World[S]], real: S) -> dict[A, float] | None:
        """Each move's chance for the seat to act, or `None` if the search does not fit.

        `real` is any one of the worlds that this seat cannot tell from the real one.
        """
        seat = self.game.to_act(real)
        assert seat is not None
        known = self.known_to(real, seat)
        mine = [n for n, (state, _) in enumerate(worlds) if self.known_to(state, seat) == known]
        try:
            chances = {
                move: _expected(worlds, mine, self._after_move(worlds, move, 0), seat)
                for move in self.game.legal_moves(real)
            }
        except _TooBigError:
            return None
        self._steps_left, possible = self._steps, [worlds[n][0] for n in mine]
        return {move: self._checked(chances[move], possible, move, seat) for move in chances}

    def _checked(self, chance: float, possible: Sequence[S], move: A, seat: int) -> float:
        """The chance, which is 0 or 1 only if that is certain."""
        share = round(chance)
        with suppress(_TooBigError):
            if abs(chance - share) < SAME:
                after = [self._apply(state, move) for state in possible]
                if self._is_certain(after, seat, share, 0):
                    return float(share)
        return short_of_certain(chance)

    def _is_certain(self, states: Sequence[S], seat: int, share: int, depth: int) -> bool:
        """Whether the seat is sure to win alone (`share` is 1) or to lose (0) in all of these."""
        if self.remembers_states:  # nothing is hidden, so each state stands alone
            return all(self._is_certain_in(state, seat, share, depth) for state in states)
        by_view: defaultdict[V, list[S]] = defaultdict(list)
        for state in states:
            by_view[self.game.view(state, seat)].append(state)
        return all(self._stays_certain(alike, seat, share, depth) for alike in by_view.values())

    def _is_certain_in(self, state: S, seat: int, share: int, depth: int) -> bool:
        if (state, share) not in self._certain:
            self._certain[state, share] = self._stays_certain([state], seat, share, depth)
        return self._certain[state, share]

    def _stays_certain(self, states: Sequence[S], seat: int, share: int, depth: int) -> bool:
        """`_is_certain`, for states that all look the same to the seat."""
        if depth > _DEEPEST:
            raise _TooBigError
        first = states[0]
        if self.winners(first) is not None:
            return all(self._shared_among(self.winners(s) or ())[seat] == share for s in states)
        if share == 1 and self.game.to_act(first) == seat:  # one winning move is enough
            return any(
                self._is_certain([self._apply(s, move) for s in states], seat, share, depth + 1)
                for move in self.moves_to_try(first)
            )
        after = [self._apply(state, action) for state in states for action in self._actions(state)]
        return self._is_certain(after, seat, share, depth + 1)

    def _actions(self, state: S) -> Sequence[A]:
        return self.moves_to_try(state) or [each for each, _ in self.game.chance_outcomes(state)]

    def _shares(self, worlds: Sequence[World[S]], depth: int) -> dict[int, Shares]:
        """How each of these worlds ends, by its index in the list."""
        if len(worlds) == 1:
            return {0: self._shares_of_one(worlds[0], depth)}
        found: dict[int, Shares] = {}
        for alike in self._groups(worlds, None):
            shares = self._play_on([worlds[n] for n in alike], depth)
            found |= {n: shares[place] for place, n in enumerate(alike)}
        return found

    def _shares_of_one(self, world: World[S], depth: int) -> Shares:
        if not self.remembers_states:
            return self._play_on([world], depth)[0]
        state = world[0]
        if state not in self._solved:
            self._solved[state] = self._play_on([world], depth)[0]
        return self._solved[state]

    def _play_on(self, worlds: Sequence[World[S]], depth: int) -> dict[int, Shares]:
        """`_shares`, for worlds that all look the same to a spectator."""
        if depth > _DEEPEST:  # a game that can go round in circles ends up here too
            raise _TooBigError
        first = worlds[0][0]
        if (winners := self.winners(first)) is not None:
            others = (self.winners(state) or () for state, _ in worlds[1:])
            return dict(enumerate(map(self._shared_among, [winners, *others])))
        if (seat := self.game.to_act(first)) is not None:
            return self._best_moves(worlds, seat, depth)
        return self._average_outcomes(worlds, depth)

    def _shared_among(self, winners: Sequence[int]) -> Shares:
        shares = [0.0] * self.seats
        for seat in winners:
            shares[seat] = 1 / len(winners)
        return shares

    def _best_moves(self, worlds: Sequence[World[S]], seat: int, depth: int) -> dict[int, Shares]:
        after: dict[A, dict[int, Shares]] = {}
        found: dict[int, Shares] = {}
        for alike in self._groups(worlds, seat):
            chances: dict[A, float] = {}
            for move in self.moves_to_try(worlds[alike[0]][0]):
                if move not in after:
                    after[move] = self._after_move(worlds, move, depth)
                chances[move] = _expected(worlds, alike, after[move], seat)
                if chances[move] == 1:  # no move can do better, or leave anything to the others
                    break
            best = [move for move in chances if chances[move] > max(chances.values()) - SAME]
            found |= {n: _average([(after[move][n], 1) for move in best]) for n in alike}
        return found

    def _after_move(self, worlds: Sequence[World[S]], move: A, depth: int) -> dict[int, Shares]:
        """How each world ends after a move, for the worlds in which that move is legal."""
        numbers = [0]
        if len(worlds) > 1:
            numbers = [n for n, (state, _) in enumerate(worlds) if not self.game.check(state, move)]
        after = [(self._apply(worlds[n][0], move), worlds[n][1]) for n in numbers]
        shares = self._shares(after, depth + 1)
        return {n: shares[place] for place, n in enumerate(numbers)}

    def _average_outcomes(self, worlds: Sequence[World[S]], depth: int) -> dict[int, Shares]:
        is_hidden = self.hides_outcome(worlds[0][0])
        # For each thing that everyone may see happen: the worlds that follow, and where from.
        branches: defaultdict[A | None, list[tuple[World[S], int, int]]] = defaultdict(list)
        for n, (state, odds) in enumerate(worlds):
            outcomes = self.game.chance_outcomes(state)
            total = sum(weight for _, weight in outcomes)
            for outcome, weight in outcomes:
                world = (self._apply(state, outcome), odds * weight / total)
                branches[None if is_hidden else outcome].append((world, n, weight))
        ends: defaultdict[int, list[tuple[Shares, int]]] = defaultdict(list)
        for branch in branches.values():
            shares = self._shares([world for world, _, _ in branch], depth + 1)
            for place, (_, n, weight) in enumerate(branch):
                ends[n].append((shares[place], weight))
        return {n: _average(each) for n, each in ends.items()}

    def _groups(self, worlds: Sequence[World[S]], seat: int | None) -> list[list[int]]:
        """The indices of the worlds, grouped by what the seat knows."""
        if len(worlds) == 1:
            return [[0]]
        groups: defaultdict[Hashable, list[int]] = defaultdict(list)
        for n, (state, _) in enumerate(worlds):
            groups[self.known_to(state, seat)].append(n)
        return list(groups.values())

    def _apply(self, state: S, action: A) -> S:
        self._steps_left -= 1
        if self._steps_left < 0:
            raise _TooBigError
        return self.game.apply(state, action)


def _expected(
    worlds: Sequence[World[S]], numbers: Sequence[int], shares: dict[int, Shares], seat: int
) -> float:
    """A seat's chance over some of the worlds."""
    won = fsum(worlds[n][1] * shares[n][seat] for n in numbers)
    return won / fsum(worlds[n][1] for n in numbers)


def _average(weighted: Sequence[tuple[Shares, int]]) -> Shares:
    if len(weighted) == 1:
        return weighted[0][0]
    total, seats = sum(weight for _, weight in weighted), range(len(weighted[0][0]))
    return [fsum([shares[seat] * weight for shares, weight in weighted]) / total for seat in seats]


def short_of_certain(chance: float) -> float:
    """A chance that rests on how others play, or on how fast the seat rolls, is never 0 or 1."""
    return min(max(chance, DOUBT), 1 - DOUBT)


def uncertain(chance: float) -> float:
    """An estimate, moved in from 0 and 1 so that it cannot be taken for a certainty."""
    return 0.01 + 0.98 * chance
