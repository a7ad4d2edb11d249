"""Pig, the folk dice game, as an example of a game in a package of its own."""

from __future__ import annotations

from random import Random
from typing import TypeAlias, cast

import attrs

import rulebook
from rulebook import Basis, Message, Result, Rule, ScoreItem, Step, Violation

_FOLK = "The game as it is commonly played."
RULES = (
    Rule("pig.roll", "Rolling", Basis.PRINTED, "Roll a die, and add it to the pot.", _FOLK),
    Rule("pig.bust", "A one", Basis.PRINTED, "A 1 loses the pot and ends your turn.", _FOLK),
    Rule("pig.hold", "Holding", Basis.PRINTED, "Or bank the pot, and end your turn.", _FOLK),
    Rule("pig.goal", "The end", Basis.PRINTED, "First to bank the goal wins.", _FOLK, ("goal",)),
)
MESSAGES = {
    message.code: message
    for message in (
        Message("game-over", "pig.goal", "the game is over"),
        Message("die-in-air", "pig.roll", "the die must land first, on 1 to 6"),
        Message("nothing-thrown", "pig.roll", "no die is in the air"),
        Message("empty-pot", "pig.hold", "there is nothing to bank yet"),
        Message("pot-grew", "pig.roll", "Seat {seat} rolls {face}."),
        Message("busted", "pig.bust", "Seat {seat} rolls 1 and loses the pot."),
        Message("banked", "pig.hold", "Seat {seat} banks {points}."),
    )
}


@attrs.frozen
class Roll(rulebook.Tagged):
    def __str__(self) -> str:
        return "roll"


@attrs.frozen
class Hold(rulebook.Tagged):
    def __str__(self) -> str:
        return "hold"


@attrs.frozen
class Rolled(rulebook.Tagged):
    face: int

    def __str__(self) -> str:
        return f"rolled {self.face}"


@attrs.frozen
class _Event(rulebook.Event):
    messages = MESSAGES
    seat: int


@attrs.frozen
class PotGrew(_Event):
    face: int


@attrs.frozen
class Busted(_Event):
    pass


@attrs.frozen
class Banked(_Event):
    points: int


Action: TypeAlias = Roll | Hold | Rolled
Event: TypeAlias = PotGrew | Busted | Banked
MOVES = (Roll(), Hold())
FACES = tuple(Rolled(face) for face in range(1, 7))


@attrs.frozen(kw_only=True)
class Config(rulebook.Config["State", Action, "View", Event]):
    goal: int = 100

    def __attrs_post_init__(self) -> None:
        if type(self.goal) is not int or self.goal < 1:
            raise rulebook.ConfigError("goal must be a whole number, 1 or more")

    @property
    def game(self) -> rulebook.Game[State, Action, View, Event]:
        return GAME


@attrs.frozen
class State:
    config: Config
    turn: int = 1
    banks: tuple[int, int] = (0, 0)
    pot: int = 0
    in_air: bool = False

    @property
    def active(self) -> int:
        return (self.turn - 1) % 2


@attrs.frozen
class View:
    """Pig has no secrets. A game that has some lists here only what a seat may know."""

    seat: int | None
    table: State


class Pig(rulebook.BaseGame[State, Action, View, Event]):
    name = "pig"
    rules = RULES
    messages = MESSAGES
    types = rulebook.Types(
        config=Config,
        state=State,
        view=View,
        action=Action,
        move=Roll | Hold,
        entry=Rolled,
        event=Event,
    )

    def seats(self, config: object) -> int:
        return 2

    def start(self, config: object) -> State:
        return State(cast("Config", config))

    def turn(self, state: State) -> int:
        return state.turn

    def to_act(self, state: State) -> int | None:
        return state.active if self.legal_moves(state) else None

    def all_moves(self, config: object) -> tuple[Action, ...]:
        return MOVES

    def legal_moves(self, state: State) -> tuple[Action, ...]:
        return tuple(move for move in MOVES if not self.check(state, move))

    def chance_outcomes(self, state: State) -> tuple[tuple[Action, int], ...]:
        return tuple((face, 1) for face in FACES if state.in_air)

    def sample_outcome(self, state: State, rng: Random) -> Action:
        return rng.choice(FACES)

    def draw_outcome(self, state: State, draw: rulebook.Draw, nth: int) -> Action:
        return FACES[draw(f"turn {state.turn} roll {nth}", len(FACES))]

    def check(self, state: State, action: Action) -> Violation | None:
        if self.result(state):
            return MESSAGES["game-over"].violation()
        if state.in_air:
            return None if action in FACES else MESSAGES["die-in-air"].violation()
        if action not in MOVES:
            return MESSAGES["nothing-thrown"].violation()
        return MESSAGES["empty-pot"].violation() if action == Hold() and not state.pot else None

    def advance(self, state: State, action: Action) -> Step[State, Event]:
        seat, (first, second) = state.active, state.banks
        match action:
            case Roll():
                return Step(attrs.evolve(state, in_air=True), ())
            case Rolled(1):
                return Step(State(state.config, state.turn + 1, state.banks), (Busted(seat),))
            case Rolled(face):
                grown = attrs.evolve(state, pot=state.pot + face, in_air=False)
                return Step(grown, (PotGrew(seat, face),))
            case Hold():
                banks = (first, second + state.pot) if seat else (first + state.pot, second)
                return Step(State(state.config, state.turn + 1, banks), (Banked(seat, state.pot),))

    def scores(self, state: State) -> tuple[int, ...]:
        return state.banks

    def result(self, state: State) -> Result | None:
        if max(state.banks) < state.config.goal:
            return None
        return Result.highest_wins([ScoreItem("banked", bank, "pig.hold")] for bank in state.banks)

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, state)

    def event_for(self, event: Event, seat: int | None) -> Event:
        return event

    def sample_state(self, view: View, rng: Random) -> State:
        return view.table

    def parse_action(self, text: str) -> Action:
        actions: tuple[Action, ...] = (*MOVES, *FACES)
        for action in actions:
            if text.lower().split() == str(action).split():
                return action
        raise rulebook.NotationError("write roll, hold, or rolled with a number from 1 to 6")


GAME: rulebook.Game[State, Action, View, Event] = Pig()
