"""The one lookup of games and of their extras. Nothing else reaches up the layers."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import chain
from typing import TYPE_CHECKING, Any, Final, cast

import attrs

from rulebook._kernel.errors import ConfigError
from rulebook._kernel.inputs import show, suggest

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

    from rulebook._kernel.event import Event
    from rulebook._kernel.game import A, E, Game, S, SomeGame, V

_BUILT_IN: Final = {
    "fish-or-cut-bait": "rulebook.fish_or_cut_bait",
    "ukai": "rulebook.ukai",
}
_registered: Final[dict[str, SomeGame]] = {}
_owners: Final[dict[type, SomeGame]] = {}


def register(game: Game[S, A, V, E]) -> None:
    """Make a game of this process known by its name, as an entry point would.

    A new definition of the same class takes the old one's place, so a notebook's cell can be run
    again.

    Raises:
        ConfigError: It is no game, or its name is not in kebab case or is another game's.

    Example:
        >>> import kuhn  # docs/examples/kuhn
        >>> rulebook.register(kuhn.GAME)
        >>> rulebook.find_game(kuhn.GAME.name) is kuhn.GAME
        True
    """
    name = getattr(game, "name", None)
    if isinstance(game, type) or not isinstance(name, str) or not hasattr(game, "types"):
        raise ConfigError(f"game must be a rulebook.Game, such as ukai.GAME, not {show(game)}")
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        raise ConfigError(f"a game's name is in kebab case, such as my-game, not {show(name)}")
    if name in game_names() and repr(type(find_game(name))) != repr(type(game)):
        raise ConfigError(f"there is another game called {name} already")
    _registered[name] = cast("SomeGame", game)
    _owners.clear()


def game_names() -> tuple[str, ...]:
    """The name of every installed or registered game, in alphabetical order.

    Example:
        >>> rulebook.game_names()
        ('fish-or-cut-bait', 'ukai')
    """
    return tuple(sorted({*_BUILT_IN, *_registered, *entry_points("rulebook.games").names}))


def find_game(name: str) -> Game[object, object, object, Event]:
    """The installed or registered game of exactly this name.

    Raises:
        ConfigError: There is none.

    Example:
        >>> rulebook.find_game("fish-or-cut-bait") is fish.GAME
        True
    """
    if not isinstance(name, str):
        raise ConfigError(f"a game's name is text, not {show(name)}; {suggest(name, game_names())}")
    if name in _BUILT_IN:
        return cast("SomeGame", import_module(_BUILT_IN[name]).GAME)
    if name in _registered:
        return _registered[name]
    # Only the game asked for is imported, so one broken package cannot stop the others.
    for entry in entry_points("rulebook.games").select(name=name):
        return cast("SomeGame", entry.load())
    raise ConfigError(f"there is no game {show(name)}; {suggest(name, game_names())}")


def game_called(word: str) -> SomeGame:
    """The game of this name, or the only one whose name begins with these words."""
    names = game_names()
    fitting = [name for name in names if name.startswith(f"{word}-") and word not in names]
    return find_game(fitting[0] if len(fitting) == 1 else word)


def sound_games() -> Iterator[SomeGame]:
    """Every game that can be loaded. Asking for a broken one by name shows what is wrong."""
    for name in game_names():
        with suppress(Exception):
            yield find_game(name)


def entry_points(group: str) -> EntryPoints:
    from importlib import metadata  # noqa: PLC0415 - slow, and seldom needed

    return metadata.entry_points(group=group)


def owner_of(cls: type) -> SomeGame | None:
    """The game that has this class among its `types`."""
    if cls not in _owners:
        for game in _likely_owners(cls):
            if issubclass(cls, attrs.astuple(game.types, recurse=False)):
                return _owners.setdefault(cls, game)
    return _owners.get(cls)


def citing(rule: str) -> SomeGame | None:
    """The game that has a rule of this id."""
    games = chain(_registered.values(), list(_owners.values()), sound_games())
    return next((game for game in games if any(each.id == rule for each in game.rules)), None)


def _likely_owners(cls: type) -> Iterator[SomeGame]:
    module = cls.__module__
    while module:  # a game's module or package exports it as GAME
        if hasattr(game := getattr(sys.modules.get(module), "GAME", None), "types"):
            yield cast("SomeGame", game)
        module = module.rpartition(".")[0]
    yield from sound_games()


def hook(game: object, path: str, default: object = None) -> Any:
    """What a game's extras have at a path such as `picture.svg`, or else the default."""
    extras, (module, _, name) = getattr(game, "extras", None), path.partition(".")
    if isinstance(extras, str):
        return getattr(_load(f"{extras}.{module}"), name, default)
    return getattr(getattr(extras, module, None), name, default)


@cache
def _load(module: str) -> object:
    return import_module(module) if find_spec(module) else None
