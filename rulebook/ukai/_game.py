"""The game's functions, bundled as one value."""

from typing import Final, TypeAlias

import attrs

from rulebook._kernel import game as kernel
from rulebook._kernel.inputs import expect
from rulebook.ukai import (
    _beliefs,
    _chance,
    _legality,
    _notation,
    _reducer,
    _rounds,
    _scoring,
    _view,
)
from rulebook.ukai._actions import Action, Move, Outcome
from rulebook.ukai._config import Config
from rulebook.ukai._events import Event
from rulebook.ukai._messages import MESSAGES
from rulebook.ukai._names import DOMAIN
from rulebook.ukai._rules import RULES
from rulebook.ukai._state import State
from rulebook.ukai._view import View

Game: TypeAlias = kernel.Game[State, Action, View, Event]
"""The type of `GAME`."""


@attrs.frozen
class Ukai:
    name = DOMAIN.name
    rules_version = 1
    rules = RULES
    messages = MESSAGES
    timer = None
    extras = DOMAIN.extras
    types = kernel.Types(
        config=Config, state=State, view=View, action=Action, move=Move, entry=Outcome, event=Event
    )

    def seats(self, config: object) -> int:
        return expect("config", config, Config).players

    def start(self, config: object) -> State:
        return _reducer.start(expect("config", config, Config))

    def all_moves(self, config: object) -> tuple[Move, ...]:
        return _legality.all_moves(expect("config", config, Config))

    turn = staticmethod(_rounds.turn)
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
    sample_state = staticmethod(_beliefs.sample_state)
    parse_action = staticmethod(_notation.parse_action)


GAME: Final[Game] = Ukai()
"""This module's functions as one object. Pass it to code that accepts any `rulebook.Game`."""
