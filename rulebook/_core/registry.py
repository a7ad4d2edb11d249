"""The list of games: the built-in ones, those of installed packages, and registered ones.

It finds a game by its name, or by one of its classes. The second is how `config.game` works.
"""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Final, cast

import attrs

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

    from rulebook._core.game import SomeGame

GROUP: Final = "rulebook.games"
BUILT_IN: Final = {
    "fish-or-cut-bait": "rulebook.fish_or_cut_bait",
    "ukai": "rulebook.ukai",
}

_registered: Final[dict[str, SomeGame]] = {}  # by the game's name
_made: Final[dict[str, SomeGame]] = {}  # the first instance of each game, by the name of its class
_owners: Final[dict[type, SomeGame]] = {}  # a cache for `owner_of`


def add(game: SomeGame) -> None:
    _registered[game.name] = game
    _owners.clear()  # the game may replace an older definition of itself


def note(game: SomeGame) -> None:
    """Every new instance comes here. If its class was defined again, it replaces the old one."""
    class_name = repr(type(game))
    if type(old := _made.get(class_name)) is type(game):
        return
    _made[class_name] = game
    _registered.update({name: game for name, g in _registered.items() if type(g) is type(old)})
    _owners.clear()


def names() -> set[str]:
    return {*BUILT_IN, *_registered, *entry_points(GROUP).names}


def load(name: str) -> SomeGame | None:
    """The game of this name. Only that game is imported, so other broken games do not matter."""
    if name in BUILT_IN:
        return cast("SomeGame", import_module(BUILT_IN[name]).GAME)
    if name in _registered:
        return _registered[name]
    for entry in entry_points(GROUP).select(name=name):
        return cast("SomeGame", entry.load())
    return None


def entry_points(group: str) -> EntryPoints:
    from importlib import metadata  # noqa: PLC0415 - it is slow to import, and seldom needed

    return metadata.entry_points(group=group)


def in_use() -> list[SomeGame]:
    """The games of this process. If several share a class, it belongs to the first of them.

    A variant of a game comes after it. So does a test's subclass that keeps the game's name.
    """
    made = [game for game in _made.values() if hasattr(game, "name") and hasattr(game, "types")]
    by_name: dict[str, SomeGame] = {}
    for game in made:
        if not isinstance(game, type(by_name.get(game.name))):
            by_name[game.name] = game
    return [*(by_name | _registered).values(), *made]


def owner_of(cls: type) -> SomeGame | None:
    """The game that has this class among its `types`."""
    if cls not in _owners:
        for game in _possible_owners(cls):
            if issubclass(cls, tuple(filter(None, attrs.astuple(game.types, recurse=False)))):
                return _owners.setdefault(cls, game)
    return _owners.get(cls)


def _possible_owners(cls: type) -> Iterator[SomeGame]:
    """The games in use, and then any in the class's own package that are not yet imported."""
    yield from in_use()
    package = cls.__module__.partition(".")[0]
    for entry in entry_points(GROUP):
        if entry.module.partition(".")[0] == package:
            yield entry.load()
