"""The type variables for a game's state, action, view, event and config."""

from typing import TypeVar

from rulebook._core.event import Event

S = TypeVar("S")
A = TypeVar("A")
V = TypeVar("V")
E = TypeVar("E", bound=Event)
C = TypeVar("C")
