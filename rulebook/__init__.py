"""Tabletop game rules as pure, typed functions that take a state and an action to a new state."""

from importlib import import_module
from typing import TYPE_CHECKING

from rulebook._core.chance import Draw
from rulebook._core.config import Config
from rulebook._core.errors import (
    ConfigError,
    DecodeError,
    IllegalAction,
    NotationError,
    RulebookError,
)
from rulebook._core.event import Event, Step
from rulebook._core.game import BaseGame, Game, OpenGame
from rulebook._core.game_types import Timer, Types
from rulebook._core.games import find_game, game_names, register
from rulebook._core.notebook import Pictured
from rulebook._core.options import FormCell, option
from rulebook._core.plain import PlainAction
from rulebook._core.result import Result, ScoreItem
from rulebook._core.rule import Basis, Message, Rule
from rulebook._core.text.voice import Voice
from rulebook._core.values import Tagged
from rulebook._core.violation import Violation

if TYPE_CHECKING:
    from rulebook import adapters, bots, extras, fish_or_cut_bait, protocol, render, ukai
    from rulebook._core.match_rules import MATCH_MESSAGES, MATCH_RULES
    from rulebook._core.reveal import Reveal
    from rulebook._core.scene import Choice, Countdown, Piece, Place, Scene
    from rulebook._json.decoding import from_data, from_json, json_schema
    from rulebook._json.encoding import to_data, to_json
    from rulebook._json.house_rules import load_config
    from rulebook._match.frames import Frame
    from rulebook._match.history import Played
    from rulebook._match.match import AnyMatch, Correction, Match
    from rulebook._match.narration import Narration
    from rulebook._match.record import Record
    from rulebook._present.describe import describe
    from rulebook._room import Room, Update
    from rulebook.bots._report import Comparison, Report
    from rulebook.bots._simulate import compare, simulate
else:
    # Importing a game runs this file. To keep that quick, these names are imported on first use.
    _LAZY = {
        "MATCH_MESSAGES": "_core.match_rules",
        "MATCH_RULES": "_core.match_rules",
        "Narration": "_match.narration",
        "describe": "_present.describe",
        "AnyMatch": "_match.match",
        "Played": "_match.history",
        "Comparison": "bots._report",
        "compare": "bots._simulate",
        "Match": "_match.match",
        "Record": "_match.record",
        "Report": "bots._report",
        "Room": "_room",
        "Update": "_room",
        "Choice": "_core.scene",
        "Countdown": "_core.scene",
        "Frame": "_match.frames",
        "Correction": "_match.match",
        "Piece": "_core.scene",
        "Place": "_core.scene",
        "Reveal": "_core.reveal",
        "Scene": "_core.scene",
        "from_data": "_json.decoding",
        "from_json": "_json.decoding",
        "json_schema": "_json.decoding",
        "load_config": "_json.house_rules",
        "simulate": "bots._simulate",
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
    "FormCell",
    "Frame",
    "Game",
    "IllegalAction",
    "Match",
    "Message",
    "Narration",
    "NotationError",
    "OpenGame",
    "Pictured",
    "Piece",
    "Place",
    "PlainAction",
    "Played",
    "Record",
    "Report",
    "Result",
    "Reveal",
    "Room",
    "Rule",
    "RulebookError",
    "Scene",
    "ScoreItem",
    "Step",
    "Tagged",
    "Timer",
    "Types",
    "Update",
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
    "option",
    "protocol",
    "register",
    "render",
    "simulate",
    "to_data",
    "to_json",
    "ukai",
]
