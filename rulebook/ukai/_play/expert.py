"""Ukai's expert: play each move out to the end in many guessed worlds, and count on winning."""

from collections.abc import Sequence
from math import erf, fsum, prod, sqrt
from random import Random
from statistics import fmean, pvariance
from typing import Final, TypeAlias

from rulebook import ukai
from rulebook._core.result import leaders
from rulebook.extras import BotSettings
from rulebook.ukai import RIVER, Action, Back, Card, Sail, Space, State, View
from rulebook.ukai._components import PLACE
from rulebook.ukai._scoring import penalty

# The reducer steps for each stage of a search, after which the worse half of the moves is dropped.
# They come to about 50 ms.
_STAGES: Final = (1500, 2000, 3500)
_LEAST_SPREAD: Final = 0.5

# What a point is worth beside a win, so that a game that is won or lost is still played sensibly.
_WORTH_OF_A_POINT: Final = 0.005

_ROW: Final = {space: space.row for space in Space}
_REVEALED: Final = {card: ukai.Revealed(card) for card in Card}
# Gauss-Hermite points and weights, for averaging over a normal distribution.
_BELL: Final = ((-2.857, 0.0113), (-1.356, 0.2221), (0, 0.5333), (1.356, 0.2221), (2.857, 0.0113))


# Each seat's score, the luck of its flips, and the variance of that luck.
_Playout: TypeAlias = tuple[tuple[int, ...], list[float], list[float]]


def expert(settings: BotSettings, view: View, moves: tuple[Action, ...], rng: Random) -> Action:
    return next(iter(_Search(view, settings, rng).rank(moves)))


def raw_chances(
    settings: BotSettings, view: View, moves: tuple[Action, ...], rng: Random
) -> dict[Action, list[float]]:
    """The expert's move first, each with its chance of winning in the worlds it was tried in.

    These chances alone would rank the moves with more noise, and play no better.
    """
    resigned = frozenset(view.resigned)

    def chance(scores: Sequence[int], luck: list[float], spread: list[float]) -> float:
        if max(spread) == _LEAST_SPREAD:  # no card's luck is left in it
            winners = leaders(scores, resigned - {view.active})
            return (view.active in winners) / len(winners)
        return _chance(view.active, resigned, scores, luck, spread)

    found = _Search(view, settings, rng).rank(moves)
    return {move: [chance(*each) for each in playouts] for move, playouts in found.items()}


def _chance(
    seat: int,
    resigned: frozenset[int],
    scores: Sequence[int],
    luck: list[float],
    spread: list[float],
) -> float:
    """The luck of the flips is most of the noise.

    So it is taken out of the scores, and put back as the bell curve that it would have made.
    """
    curves = [(score - luck[n], sqrt(spread[n])) for n, score in enumerate(scores)]
    mine, width = curves[seat]
    rivals = [curve for n, curve in enumerate(curves) if n != seat and n not in resigned]
    return fsum(
        weight * prod(_below((mine + x * width - mean) / w) for mean, w in rivals)
        for x, weight in _BELL
    )


def _below(z: float) -> float:
    """The share of a normal distribution that lies below `z` standard deviations."""
    return (1 + erf(z / sqrt(2))) / 2


class _Search:
    def __init__(self, view: View, settings: BotSettings, rng: Random) -> None:
        self._resigned, self._effort = frozenset(view.resigned), settings.effort
        self.steps, self._view, self._rng = 0, view, rng
        self._points = dict(view.config.card_points)
        unseen = ukai.sample_state(view, rng).unseen
        piles = {back: [self._points[c] for c in unseen if c.back is back] or [0] for back in Back}
        self._mean = {back: fmean(pile) for back, pile in piles.items()}
        self._luck = {card: self._points[card] - self._mean[card.back] for card in Card}
        spread = {back: float(pvariance(pile)) for back, pile in piles.items()}
        self._spread = {card: spread[card.back] for card in Card}
        self._penalties = {space: penalty(view.config, space) for space in Space}
        self._faces: dict[Space, Card] = {}
        self._tie_breaks: dict[Space, float] = {}

    def rank(self, moves: Sequence[Action]) -> dict[Action, list[_Playout]]:
        """The best move first, each with how it came out in the worlds that it was tried in."""
        found: dict[Action, list[_Playout]] = {move: [] for move in moves}
        worth: dict[Action, list[float]] = {move: [] for move in moves}
        for budget in _STAGES:
            self.steps = 0
            while self.steps < budget * self._effort:
                world = self._guess()
                for move in moves:
                    found[move].append(playout := self._play_out(ukai.apply(world, move)))
                    worth[move].append(self._worth(*playout))
            ranked = sorted(moves, key=lambda move: fsum(worth[move]), reverse=True)
            moves = ranked[: max((len(ranked) + 1) // 2, 2)]
        return {moves[0]: found[moves[0]]} | found

    def _worth(self, scores: Sequence[int], luck: list[float], spread: list[float]) -> float:
        seat = self._view.active
        chance = _chance(seat, self._resigned, scores, luck, spread)
        return _WORTH_OF_A_POINT * (scores[seat] - luck[seat]) + chance

    def _guess(self) -> State:
        """A new world. Every move meets the same faces in it, so that they are compared fairly."""
        rng, world = self._rng, ukai.sample_state(self._view, self._rng)
        shuffled = rng.sample(world.unseen, len(world.unseen))
        piles = {back: [card for card in shuffled if card.back is back] for back in Back}
        peeked = world.glimpse.space if world.glimpse else None
        backs = zip(RIVER, world.river, strict=True)
        self._faces = {at: piles[back].pop() for at, back in backs if back and at is not peeked}
        self._tie_breaks = {space: rng.random() / 100 for space in _ROW}
        self.steps += 8  # about what this costs
        return world

    def _play_out(self, state: State) -> _Playout:
        """How the game ends if all play on by rules of thumb."""
        luck, spread = [0.0] * len(state.boats), [_LEAST_SPREAD] * len(state.boats)
        while type(phase := state.phase) is not ukai.Over:
            action: ukai.Action
            if type(phase) is ukai.Flipping:
                card = self._faces[state.boats[state.active]]
                luck[state.active] += self._luck[card]
                spread[state.active] += self._spread[card]
                action = _REVEALED[card]
            elif type(phase) is ukai.Peeking:
                action = _REVEALED[self._faces[phase.space]]
            elif moves := ukai.legal_moves(state):
                action = self._rule_of_thumb(state, moves)
            else:
                action = ukai.sample_outcome(state, self._rng)
            state = ukai.apply(state, action)
            self.steps += 1
        self.steps += 2
        return ukai.scores(state), luck, spread

    def _rule_of_thumb(self, state: State, moves: tuple[Action, ...]) -> Action:
        if type(state.phase) is ukai.Discarding:
            return min(moves, key=lambda m: self._points[m.card] if type(m) is ukai.Discard else 0)
        if type(moves[0]) is not Sail:
            costly = type(state.phase) is ukai.Eyeing and state.config.peek_costs_turn
            return moves[-1] if costly else self._rng.choice(moves)
        seat, glimpse = state.active, state.glimpse
        # On the last row with a torch to spare, one more card costs nothing.
        idle = state.torches > 1 and _ROW[state.boats[seat]] == _ROW[RIVER[-1]]
        idle = idle and seat == self._view.active
        best, best_worth = moves[0], float("-inf")
        for move in moves:
            if type(move) is Sail:
                space = move.space
                worth = self._tie_breaks[space] - (0 if idle else self._penalties[space])
                if glimpse and glimpse.seat == seat and glimpse.space is space:
                    worth += self._points[glimpse.card]
                elif space in PLACE and (back := state.river[PLACE[space]]):
                    worth += self._mean[back]
                elif idle and space in PLACE:
                    worth -= 1
                if worth > best_worth:
                    best, best_worth = move, worth
        return best
