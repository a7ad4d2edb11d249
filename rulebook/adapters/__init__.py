"""Adapters that make the games available in PettingZoo and OpenSpiel.

Each adapter needs the optional dependency of the same name: `pettingzoo` or `openspiel`.
"""

from importlib import import_module
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    if name not in {"openspiel", "pettingzoo"}:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
