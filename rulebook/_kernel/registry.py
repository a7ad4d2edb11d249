"""The list of games: the built-in ones, those of installed packages, and registered ones.

A config or an event has to find its own game, so this module comes before `Game` is defined, and
knows a game only as `Listed`. The module `games` gives the same lookups their full types.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Final, Protocol, cast

import attrs

from rulebook._kernel.rule import Message

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

_GROUP: Final = "rulebook.games"
_BUILT_IN: Final = {
    "fish-or-cut-bait": "rulebook.fish_or_cut_bait",
    "ukai": "rulebook.ukai",
}


class Listed(Protocol):
    """The part of `Game` that this module and its callers need."""

    @property
    def name(self) -> str: ...
    @property
    def messages(self) -> Mapping[str, Message]: ...
    @property
    def types(self) -> attrs.AttrsInstance: ...


_registered: Final[dict[str, Listed]] = {}
_owners: Final[dict[type, Listed]] = {}


def add(game: Listed) -> None:
    _registered[game.name] = game
    _owners.clear()  # the game may replace an older definition of itself


def names() -> set[str]:
    return {*_BUILT_IN, *_registered, *entry_points(_GROUP).names}


def load(name: str) -> Listed | None:
    """The game of this name. Only that game is imported, so other broken games do not matter."""
    if name in _BUILT_IN:
        return cast("Listed", import_module(_BUILT_IN[name]).GAME)
    if name in _registered:
        return _registered[name]
    for entry in entry_points(_GROUP).select(name=name):
        return cast("Listed", entry.load())
    return None


def entry_points(group: str) -> EntryPoints:
    from importlib import metadata  # noqa: PLC0415 - it is slow to import, and seldom needed

    return metadata.entry_points(group=group)


def in_use() -> list[Listed]:
    """The games that this process has registered, or has found by one of their types."""
    return [*_registered.values(), *_owners.values()]


def owner_of(cls: type) -> Listed | None:
    """The game that has this class among its `types`."""
    if cls not in _owners:
        for game in _possible_owners(cls):
            if issubclass(cls, attrs.astuple(game.types, recurse=False)):
                return _owners.setdefault(cls, game)
    return _owners.get(cls)


def _possible_owners(cls: type) -> Iterator[Listed]:
    """The games that may own `cls`, likeliest first. It imports only from the class's package."""
    module = cls.__module__
    while module:
        game = getattr(sys.modules.get(module), "GAME", None)
        if hasattr(game, "types"):
            yield cast("Listed", game)
        module = module.rpartition(".")[0]
    yield from _registered.values()
    package = cls.__module__.partition(".")[0]
    for entry in entry_points(_GROUP):
        if entry.module in sys.modules or entry.module.partition(".")[0] == package:
            yield entry.load()
    for name, module in _BUILT_IN.items():  # `cls` may subclass a built-in game's Config
        if module in sys.modules:
            yield cast("Listed", load(name))
