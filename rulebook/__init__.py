"""Tabletop game rules as pure, typed functions that take a state and an action to a new state."""

from importlib import import_module
from typing import TYPE_CHECKING

from rulebook._base_game import BaseGame, OpenGame
from rulebook._kernel.chance import Draw
from rulebook._kernel.errors import (
    ConfigError,
    DecodeError,
    IllegalAction,
    NotationError,
    RulebookError,
)
from rulebook._kernel.event import Event, Step
from rulebook._kernel.game import Config, Game, Timer, Types
from rulebook._kernel.games import find_game, game_names, register
from rulebook._kernel.plain import PlainAction
from rulebook._kernel.result import Result, ScoreItem
from rulebook._kernel.reveal import Reveal
from rulebook._kernel.rule import Basis, Message, Rule
from rulebook._kernel.values import Tagged
from rulebook._kernel.violation import Violation
from rulebook._text.voice import Voice

if TYPE_CHECKING:
    from rulebook import adapters, bots, extras, fish_or_cut_bait, protocol, render, ukai
    from rulebook._json.decoding import from_data, from_json, json_schema
    from rulebook._json.encoding import to_data, to_json
    from rulebook._kernel.scene import Choice, Countdown, Piece, Place, Scene
    from rulebook._match.describe import describe
    from rulebook._match.frames import Frame
    from rulebook._match.history import Played
    from rulebook._match.house_rules import load_config
    from rulebook._match.match import AnyMatch, Correction, Match
    from rulebook._match.messages import MATCH_MESSAGES, MATCH_RULES
    from rulebook._match.narration import Narration
    from rulebook._match.record import Record
    from rulebook._simulation.report import Comparison, Report
    from rulebook._simulation.run import compare, simulate
else:
    # Importing a game runs this file. To keep that quick, these names are imported on first use.
    _LAZY = {
        "MATCH_MESSAGES": "_match.messages",
        "MATCH_RULES": "_match.messages",
        "Narration": "_match.narration",
        "describe": "_match.describe",
        "AnyMatch": "_match.match",
        "Played": "_match.history",
        "Comparison": "_simulation.report",
        "compare": "_simulation.run",
        "Match": "_match.match",
        "Record": "_match.record",
        "Report": "_simulation.report",
        "Choice": "_kernel.scene",
        "Countdown": "_kernel.scene",
        "Frame": "_match.frames",
        "Correction": "_match.match",
        "Piece": "_kernel.scene",
        "Place": "_kernel.scene",
        "Scene": "_kernel.scene",
        "from_data": "_json.decoding",
        "from_json": "_json.decoding",
        "json_schema": "_json.decoding",
        "load_config": "_match.house_rules",
        "simulate": "_simulation.run",
        "to_data": "_json.encoding",
        "to_json": "_json.encoding",
    }
    _MODULES = (
        "adapters",
        "bots",
        "extras",
        "fish_or_cut_bait",
        "protocol",
        "render",
        "testing",
        "ukai",
    )

    def __getattr__(name: str) -> object:
        if name in _MODULES:
            return import_module(f"rulebook.{name}")
        if name not in _LAZY:
            raise AttributeError(f"module 'rulebook' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"rulebook.{_LAZY[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "MATCH_MESSAGES",
    "MATCH_RULES",
    "AnyMatch",
    "BaseGame",
    "Basis",
    "Choice",
    "Comparison",
    "Config",
    "ConfigError",
    "Correction",
    "Countdown",
    "DecodeError",
    "Draw",
    "Event",
    "Frame",
    "Game",
    "IllegalAction",
    "Match",
    "Message",
    "Narration",
    "NotationError",
    "OpenGame",
    "Piece",
    "Place",
    "PlainAction",
    "Played",
    "Record",
    "Report",
    "Result",
    "Reveal",
    "Rule",
    "RulebookError",
    "Scene",
    "ScoreItem",
    "Step",
    "Tagged",
    "Timer",
    "Types",
    "Violation",
    "Voice",
    "adapters",
    "bots",
    "compare",
    "describe",
    "extras",
    "find_game",
    "fish_or_cut_bait",
    "from_data",
    "from_json",
    "game_names",
    "json_schema",
    "load_config",
    "protocol",
    "register",
    "render",
    "simulate",
    "to_data",
    "to_json",
    "ukai",
]
