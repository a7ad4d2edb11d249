"""Kuhn poker in numbers, for both adapters."""

from collections.abc import Sequence

from kuhn import Acted, Action, Card, Config, Move, State, View

from rulebook import extras


class KuhnEncoding(extras.Encoding[Config, State, Action, View, Acted]):
    def features(self, view: View) -> list[float]:
        cards, moves = (*view.cards, None, None)[:2], (*view.moves, None, None, None)[:3]
        held = [float(card is each) for card in cards for each in Card]
        return held + [float(move is each) for move in moves for each in Move]

    def longest_game(self, config: Config) -> int:
        return 3

    def score_bound(self, config: Config) -> int:
        return 2

    def retold(self, actions: Sequence[Action], state: State) -> list[Action]:
        return [*state.cards, *state.moves]


EXTRA = KuhnEncoding()
