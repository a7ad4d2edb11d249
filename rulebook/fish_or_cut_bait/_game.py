"""The game as one value: its rules, and its extras, which are imported on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, TypeAlias

import attrs

from rulebook._core.game import BaseGame
from rulebook._core.game_types import Types
from rulebook._core.inputs import expect
from rulebook.fish_or_cut_bait import _chance, _legality, _notation, _reducer, _scoring, _view
from rulebook.fish_or_cut_bait._actions import Action, Caught, Clock, Move, Outcome, Take
from rulebook.fish_or_cut_bait._config import Config
from rulebook.fish_or_cut_bait._dice import timed_part
from rulebook.fish_or_cut_bait._events import Event
from rulebook.fish_or_cut_bait._messages import MESSAGES
from rulebook.fish_or_cut_bait._names import DOMAIN
from rulebook.fish_or_cut_bait._position import Position
from rulebook.fish_or_cut_bait._rules import RULES
from rulebook.fish_or_cut_bait._state import State
from rulebook.fish_or_cut_bait._view import View

if TYPE_CHECKING:
    from rulebook import extras

Game: TypeAlias = BaseGame[State, Action, View, Event, Config]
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


class FishOrCutBait(BaseGame[State, Action, View, Event, Config]):
    name = DOMAIN.name
    title = "Fish or Cut Bait"
    rules = RULES
    messages = MESSAGES
    timer = SandTimer()
    has_secrets = False
    translations = DOMAIN.translations
    types = Types(
        config=Config,
        state=State,
        view=View,
        action=Action,
        move=Move,
        entry=Outcome | Caught,
        event=Event,
        follow_up=Take,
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

    def turn(self, state: State) -> int:
        return expect("state", state, State).turn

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
    sample_state = staticmethod(_view.sample_state)
    parse_action = staticmethod(_notation.parse_action)

    def words(self) -> extras.Words[Action, View]:
        from rulebook.fish_or_cut_bait._present.words import FishWords

        return FishWords()

    def scenes(self) -> extras.Scenes[Action, View, Event]:
        from rulebook.fish_or_cut_bait._present.scene import FishScenes

        return FishScenes()

    def bots(self) -> extras.Bots[Config, Action, View]:
        from rulebook.fish_or_cut_bait._play.bots import FishBots

        return FishBots()

    def encoding(self) -> extras.Encoding[Config, State, Action, View, Event]:
        from rulebook.fish_or_cut_bait._play.encoding import FishEncoding

        return FishEncoding()

    def teaching(self) -> extras.Teaching[Config, State, Action]:
        from rulebook.fish_or_cut_bait._teach.teaching import FishTeaching

        return FishTeaching()


GAME: Final[Game] = FishOrCutBait()
"""This module's functions as one object. Pass it to code that accepts any `rulebook.Game`."""
