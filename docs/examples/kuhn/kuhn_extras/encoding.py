"""Kuhn poker in numbers, for both adapters."""

from collections.abc import Sequence

from kuhn import Card, Config, Move, State, View


def features(view: View) -> list[float]:
    cards, moves = (*view.cards, None, None)[:2], (*view.moves, None, None, None)[:3]
    held = [float(card is each) for card in cards for each in Card]
    return held + [float(move is each) for move in moves for each in Move]


def longest_game(config: Config) -> int:
    return 3


def score_bound(config: Config) -> int:
    return 2


def retold(actions: Sequence[Move | Card], state: State) -> list[Move | Card]:
    return [*state.cards, *state.moves]
