"""Kuhn poker: two players, three cards and one round of betting."""

from enum import StrEnum
from random import Random

from attrs import frozen

import rulebook as rb

Card = StrEnum("Card", "jack queen king")  # chance deals these
Move = StrEnum("Move", "pass bet")
Action = Move | Card
RULE = "Each antes 1, gets a card, and bets 1 or passes. To pass after a bet folds. High card wins."


@frozen
class Config(rb.Config["State", Action, "View", "Acted"]): ...


@frozen
class State:
    cards: tuple[Card, ...] = ()
    moves: tuple[Move, ...] = ()

    def validate(self) -> None:  # it is called on any state that is loaded or started from
        if len(set(self.cards)) < len(self.cards) or len(self.cards) > 2:
            raise rb.RulebookError("the two players hold different cards")
        goes_on = self.moves[:-1] in {(), ("pass",), ("bet",), ("pass", "bet")}
        if self.moves and not (len(self.cards) == 2 and goes_on):
            raise rb.RulebookError("moves come after the deal and before the end")


@frozen
class View:
    cards: tuple[Card | None, ...]
    moves: tuple[Move, ...]


@frozen
class Acted(rb.Event):
    seat: int
    action: str


class Kuhn(rb.BaseGame[State, Action, View, Acted]):
    name = "kuhn"
    rules = (rb.Rule("kuhn.play", "A hand", rb.Basis.PRINTED, RULE, "H. W. Kuhn, 1950."),)
    messages = {"acted": rb.Message("acted", "kuhn.play", "Seat {seat}: {action}.")}
    types = rb.Types(
        config=Config, state=State, view=View, action=Action, move=Move, entry=Card, event=Acted
    )

    def chance_outcomes(self, state: State) -> tuple[tuple[Card, int], ...]:
        return tuple((card, 1) for card in Card if card not in state.cards and len(state.cards) < 2)

    def to_act(self, state: State) -> int | None:
        return None if len(state.cards) < 2 or self.result(state) else len(state.moves) % 2

    def legal_moves(self, state: State) -> tuple[Move, ...]:
        return () if self.to_act(state) is None else tuple(Move)

    def advance(self, state: State, action: Action) -> rb.Step[State, Acted]:
        told = (Acted(len(state.cards + state.moves) % 2, action),)
        if isinstance(action, Card):
            return rb.Step(State((*state.cards, action)), told)
        return rb.Step(State(state.cards, (*state.moves, action)), told)

    def result(self, state: State) -> rb.Result | None:
        if len(state.moves) < 2 or state.moves == ("pass", "bet"):
            return None
        folded, stake = state.moves[-2:] == ("bet", "pass"), max(state.moves.count(Move.bet), 1)
        high = max(state.cards, key=list(Card).index)
        winner = len(state.moves) % 2 if folded else state.cards.index(high)
        won = (-stake, stake) if winner else (stake, -stake)
        return rb.Result.highest_wins([rb.ScoreItem("chips", n, "kuhn.play")] for n in won)

    def view(self, state: State, seat: int | None) -> View:
        return View(tuple(c if n == seat else None for n, c in enumerate(state.cards)), state.moves)

    def event_for(self, event: Acted, seat: int | None) -> Acted:
        secret = event.action in list(Card) and event.seat != seat
        return Acted(event.seat, "a card") if secret else event

    def sample_state(self, view: View, rng: Random) -> State:
        unseen = [card for card in rng.sample(list(Card), 3) if card not in view.cards]
        return State(tuple(card or unseen.pop() for card in view.cards), view.moves)

    def scenes(self) -> "rb.extras.Scenes[Action, View, Acted]":
        from kuhn_extras import KuhnScenes

        return KuhnScenes()

    def encoding(self) -> "rb.extras.Encoding[Config, State, Action, View, Acted]":
        from kuhn_extras import KuhnEncoding

        return KuhnEncoding()


GAME = Kuhn()
