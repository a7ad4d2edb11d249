"""The game as one value: its rules, and its extras, which are imported on first use."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final, TypeAlias

from rulebook._core.chance import Draw
from rulebook._core.game import BaseGame
from rulebook._core.game_types import Types
from rulebook._core.inputs import expect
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
from rulebook.ukai._position import Position
from rulebook.ukai._rules import RULES
from rulebook.ukai._state import State
from rulebook.ukai._view import View

if TYPE_CHECKING:
    from rulebook import extras

Game: TypeAlias = BaseGame[State, Action, View, Event, Config]
"""The type of `GAME`."""


class Ukai(BaseGame[State, Action, View, Event, Config]):
    name = DOMAIN.name
    title = "Ukai"
    rules = RULES
    messages = MESSAGES
    translations = DOMAIN.translations
    types = Types(
        config=Config,
        state=State,
        view=View,
        move=Move,
        entry=Outcome,
        action=Action,
        event=Event,
        position=Position,
    )

    def __reduce__(self) -> str:
        return "GAME"

    def seats(self, config: Config) -> int:
        return expect("config", config, Config).players

    def start(self, config: Config) -> State:
        return _reducer.start(expect("config", config, Config))

    def all_moves(self, config: Config) -> tuple[Move, ...]:
        return _legality.all_moves(expect("config", config, Config))

    turn = staticmethod(_rounds.turn)
    to_act = staticmethod(_legality.to_act)
    legal_moves = staticmethod(_legality.legal_moves)
    check = staticmethod(_legality.check)
    chance_outcomes = staticmethod(_chance.chance_outcomes)
    sample_outcome = staticmethod(_chance.sample_outcome)
    draw_outcome = staticmethod(_chance.draw_outcome)
    apply = staticmethod(_reducer.apply)
    step = advance = staticmethod(_reducer.step)
    scores = staticmethod(_scoring.scores)
    result = staticmethod(_scoring.result)
    view = staticmethod(_view.view)
    event_for = staticmethod(_view.event_for)
    sample_state = staticmethod(_beliefs.sample_state)
    parse_action = staticmethod(_notation.parse_action)

    def open_view(self, state: State, faces: Mapping[str, str]) -> View:
        from rulebook.ukai._reveal import open_view

        return open_view(state, faces)

    def face_down(self, state: State, draw: Draw | None) -> Mapping[str, str]:
        from rulebook.ukai._reveal import face_down

        return face_down(state, draw)

    def lay_out(self, state: State, draw: Draw, faces: Mapping[str, str]) -> Draw:
        from rulebook.ukai._layout import lay_out

        return lay_out(state, draw, faces)

    def words(self) -> extras.Words[Action, View]:
        from rulebook.ukai._present.words import UkaiWords

        return UkaiWords()

    def scenes(self) -> extras.Scenes[Action, View, Event]:
        from rulebook.ukai._present.scene import UkaiScenes

        return UkaiScenes()

    def bots(self) -> extras.Bots[Config, Action, View]:
        from rulebook.ukai._play.bots import UkaiBots

        return UkaiBots()

    def encoding(self) -> extras.Encoding[Config, State, Action, View, Event]:
        from rulebook.ukai._play.encoding import UkaiEncoding

        return UkaiEncoding()

    def teaching(self) -> extras.Teaching[Config, State, Action]:
        from rulebook.ukai._teach.teaching import UkaiTeaching

        return UkaiTeaching()


GAME: Final[Game] = Ukai()
"""This module's functions as one object. Pass it to code that accepts any `rulebook.Game`."""
