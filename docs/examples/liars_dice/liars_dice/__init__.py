"""Liar's dice: bid on all the dice on the table, although you can see only your own."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import product
from random import Random

from attrs import evolve, field, frozen

import rulebook as rb

FACES = range(1, 7)


def low_to_high(faces: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(faces))


@frozen(order=True)
class Bid(rb.PlainAction):
    """A claim that at least `count` dice show `face`."""

    count: int
    face: int


@frozen
class Call(rb.PlainAction):
    """A claim that the last bid is false."""


@frozen
class Roll(rb.PlainAction):
    """What one player's dice show. Their order does not matter."""

    faces: tuple[int, ...] = field(converter=low_to_high)


Move = Bid | Call
Action = Move | Roll


@frozen
class Rolled(rb.Event):
    seat: int
    faces: tuple[int, ...] | None  # None for the other players

    @property
    def code(self) -> str:
        return "rolled" if self.faces else "rolled-unseen"


@frozen
class BidMade(rb.Event):
    seat: int
    count: int
    face: int


@frozen
class Called(rb.Event):
    seat: int
    faces: tuple[int, ...]
    loser: int


Event = Rolled | BidMade | Called


@frozen(kw_only=True)
class Config(rb.Config["State", Action, "View", Event]):
    players: int = rb.option(3, "Players", limits=(2, 4))
    dice: int = rb.option(5, "Dice each", limits=(1, 5))


@frozen
class State:
    config: Config
    dice: tuple[int, ...]  # how many each seat has left
    cups: tuple[tuple[int, ...], ...] = ()  # one for each seat that has rolled in this round
    active: int = 0
    bid: Bid | None = None

    def validate(self) -> None:
        players, most = self.config.players, self.config.dice
        if len(self.dice) != players or not all(0 <= n <= most for n in self.dice):
            raise rb.RulebookError(f"each of the {players} players has from 0 to {most} dice")
        if self.active not in range(players) or not self.dice[self.active]:
            raise rb.RulebookError("the active player has a die")
        sizes = tuple(map(len, self.cups))
        if sizes != self.dice[: len(sizes)] or with_empty_cups(self) != self:
            raise rb.RulebookError("a cup holds all of its player's dice")
        if not all(cup == low_to_high(cup) and set(cup) <= set(FACES) for cup in self.cups):
            raise rb.RulebookError("a cup has faces from 1 to 6, from low to high")
        if self.bid and (self.bid not in bids(sum(self.dice)) or len(sizes) < players):
            raise rb.RulebookError("a bid is on dice that have been rolled")


@frozen
class View(rb.Pictured):
    config: Config
    seat: int | None
    dice: tuple[int, ...]
    cups: tuple[tuple[int, ...] | None, ...]  # None hides a cup
    active: int
    bid: Bid | None
    resigned: tuple[int, ...] = ()


def rule(name: str, title: str, statement: str, *options: str) -> rb.Rule:
    source = "It is a folk game."
    return rb.Rule(f"liars-dice.{name}", title, rb.Basis.PRINTED, statement, source, options)


RULES = (
    rule("roll", "Rolling", "Everyone rolls their dice, and hides them under a cup.", "dice"),
    rule(
        "bid", "Bidding", "In turn, bid more dice than the last bid, or as many of a higher face."
    ),
    rule("call", "Calling", "Or call the last bid. Whoever is wrong loses a die, and starts anew."),
    rule("end", "The end", "The last player with a die wins."),
)
MESSAGES = (
    rb.Message("rolled", "liars-dice.roll", "Seat {seat} rolls {faces}."),
    rb.Message("rolled-unseen", "liars-dice.roll", "Seat {seat} rolls."),
    rb.Message("bid-made", "liars-dice.bid", "Seat {seat} bids {count} of face {face}."),
    rb.Message(
        "called",
        "liars-dice.call",
        "Seat {seat} calls. The dice show {faces}, so seat {loser} loses one.",
    ),
    rb.Message("too-low", "liars-dice.bid", "a bid must be higher than {count} of face {face}"),
)


class LiarsDice(rb.BaseGame[State, Action, View, Event, Config]):
    name = "liars-dice"
    title = "Liar's dice"
    rules = RULES
    messages = {message.code: message for message in MESSAGES}
    types = rb.Types(config=Config, state=State, view=View, move=Move, entry=Roll, event=Event)

    def start(self, config: Config) -> State:
        return State(config, (config.dice,) * config.players)

    def chance_outcomes(self, state: State) -> tuple[tuple[Roll, int], ...]:
        if len(state.cups) == len(state.dice) or self.result(state):
            return ()
        return rolls(state.dice[len(state.cups)])

    def to_act(self, state: State) -> int | None:
        all_have_rolled = len(state.cups) == len(state.dice)
        return state.active if all_have_rolled and not self.result(state) else None

    def legal_moves(self, state: State) -> tuple[Move, ...]:
        if self.to_act(state) is None:
            return ()
        possible = bids(sum(state.dice))
        return (*(bid for bid in possible if bid > state.bid), Call()) if state.bid else possible

    def all_moves(self, config: Config) -> tuple[Move, ...]:
        return (*bids(config.players * config.dice), Call())

    def check(self, state: State, action: Action) -> rb.Violation | None:
        if isinstance(action, Bid) and state.bid and action <= state.bid:
            return self.messages["too-low"].violation(count=state.bid.count, face=state.bid.face)
        return super().check(state, action)

    def advance(self, state: State, action: Action) -> rb.Step[State, Event]:
        seat = state.active
        if isinstance(action, Roll):
            rolled = Rolled(len(state.cups), action.faces)
            return rb.Step(with_cup(state, action.faces), (rolled,))
        if isinstance(action, Bid):
            after = evolve(state, bid=action, active=next_with_dice(state.dice, seat, +1))
            return rb.Step(after, (BidMade(seat, action.count, action.face),))
        assert state.bid
        faces = low_to_high(face for cup in state.cups for face in cup)
        bid_holds = faces.count(state.bid.face) >= state.bid.count
        loser = seat if bid_holds else next_with_dice(state.dice, seat, -1)
        dice = tuple(n - 1 if each == loser else n for each, n in enumerate(state.dice))
        starter = loser if dice[loser] else next_with_dice(dice, loser, +1)
        after = with_empty_cups(State(state.config, dice, active=starter))
        return rb.Step(after, (Called(seat, faces, loser),))

    def result(self, state: State) -> rb.Result | None:
        if sum(n > 0 for n in state.dice) > 1:
            return None
        items = ([rb.ScoreItem("dice", n, "liars-dice.end")] for n in state.dice)
        return rb.Result.highest_wins(items)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.dice

    def view(self, state: State, seat: int | None) -> View:
        cups = tuple(cup if owner == seat else None for owner, cup in enumerate(state.cups))
        return View(state.config, seat, state.dice, cups, state.active, state.bid)

    def event_for(self, event: Event, seat: int | None) -> Event:
        is_secret = isinstance(event, Rolled) and event.seat != seat
        return Rolled(event.seat, None) if is_secret else event

    def sample_state(self, view: View, rng: Random) -> State:
        cups = tuple(
            low_to_high(rng.choices(FACES, k=n)) if cup is None else cup
            for cup, n in zip(view.cups, view.dice, strict=False)
        )
        return State(view.config, view.dice, cups, view.active, view.bid)

    def open_view(self, state: State, faces: object) -> View:
        return evolve(self.view(state, None), cups=state.cups)

    def scenes(self) -> "rb.extras.Scenes[Action, View, Event]":
        from liars_dice.scene import Table

        return Table()

    def encoding(self) -> "rb.extras.Encoding[Config, State, Action, View, Event]":
        from liars_dice.encoding import Numbers

        return Numbers()


@cache
def rolls(dice: int) -> tuple[tuple[Roll, int], ...]:
    """Each way in which so many dice can land, with the number of throws that give it."""
    throws = product(FACES, repeat=dice)
    return tuple(Counter(map(Roll, throws)).items())


@cache
def bids(dice: int) -> tuple[Bid, ...]:
    return tuple(Bid(count, face) for count in range(1, dice + 1) for face in FACES)


def with_cup(state: State, faces: tuple[int, ...]) -> State:
    return with_empty_cups(evolve(state, cups=(*state.cups, faces)))


def with_empty_cups(state: State) -> State:
    """A player who has no dice left does not roll."""
    is_out = state.dice[len(state.cups) :][:1] == (0,)
    return with_cup(state, ()) if is_out else state


def next_with_dice(dice: tuple[int, ...], seat: int, direction: int) -> int:
    around = ((seat + direction * step) % len(dice) for step in range(1, len(dice) + 1))
    return next(other for other in around if dice[other])


GAME = LiarsDice()
