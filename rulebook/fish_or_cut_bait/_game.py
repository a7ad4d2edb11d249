"""The game's functions, bundled as one value."""

from typing import Final, TypeAlias

import attrs

from rulebook._kernel import game as kernel
from rulebook._kernel.inputs import expect
from rulebook.fish_or_cut_bait import _chance, _legality, _notation, _reducer, _scoring, _view
from rulebook.fish_or_cut_bait._actions import Action, Caught, Clock, Move, Outcome, Take
from rulebook.fish_or_cut_bait._config import Config
from rulebook.fish_or_cut_bait._dice import timed_part
from rulebook.fish_or_cut_bait._events import Event
from rulebook.fish_or_cut_bait._messages import MESSAGES
from rulebook.fish_or_cut_bait._names import DOMAIN
from rulebook.fish_or_cut_bait._rules import RULES
from rulebook.fish_or_cut_bait._state import State
from rulebook.fish_or_cut_bait._view import View

Game: TypeAlias = kernel.Game[State, Action, View, Event]
"""The type of `GAME`."""


@attrs.frozen
class SandTimer:
    def needs_clock(self, state: State) -> bool:
        return not expect("state", state, State).config.roll_ms

    def limit_ms(self, state: State) -> int:
        return expect("state", state, State).config.turn_ms

    def used_ms(self, state: State) -> int | None:
        timed = timed_part(expect("state", state, State).phase)
        return timed.used_ms if timed else None

    def report(self, state: State, elapsed_ms: int) -> Action:
        return Clock(expect("state", state, State).turn, elapsed_ms)


@attrs.frozen
class FishOrCutBait:
    name = DOMAIN.name
    rules_version = 1
    rules = RULES
    messages = MESSAGES
    timer = SandTimer()
    has_secrets = False
    extras = DOMAIN.extras
    types = kernel.Types(
        config=Config,
        state=State,
        view=View,
        action=Action,
        move=Move,
        entry=Outcome | Caught,
        event=Event,
        follow_up=Take,
    )

    def seats(self, config: object) -> int:
        return expect("config", config, Config).players

    def start(self, config: object) -> State:
        return _reducer.start(expect("config", config, Config))

    def all_moves(self, config: object) -> tuple[Move, ...]:
        return _legality.all_moves(expect("config", config, Config))

    def turn(self, state: State) -> int:
        return expect("state", state, State).turn

    to_act = staticmethod(_legality.to_act)
    legal_moves = staticmethod(_legality.legal_moves)
    check = staticmethod(_legality.check)
    chance_outcomes = staticmethod(_chance.chance_outcomes)
    sample_outcome = staticmethod(_chance.sample_outcome)
    draw_outcome = staticmethod(_chance.draw_outcome)
    apply = staticmethod(_reducer.apply)
    step = staticmethod(_reducer.step)
    scores = staticmethod(_scoring.scores)
    result = staticmethod(_scoring.result)
    view = staticmethod(_view.view)
    event_for = staticmethod(_view.event_for)
    sample_state = staticmethod(_view.sample_state)
    parse_action = staticmethod(_notation.parse_action)


GAME: Final[Game] = FishOrCutBait()
"""This module's functions as one object. Pass it to code that accepts any `rulebook.Game`."""
