"""Tabletop rules as pure, typed reducers: state and action in, new state out."""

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
from rulebook._kernel.result import Result, ScoreItem
from rulebook._kernel.rule import Basis, Message, Rule, Violation
from rulebook._kernel.values import Tagged

__all__ = [
    "Basis",
    "Config",
    "ConfigError",
    "DecodeError",
    "Draw",
    "Event",
    "Game",
    "IllegalAction",
    "Message",
    "NotationError",
    "Result",
    "Rule",
    "RulebookError",
    "ScoreItem",
    "Step",
    "Tagged",
    "Timer",
    "Types",
    "Violation",
]
