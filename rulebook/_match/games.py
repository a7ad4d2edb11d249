"""The list of games: the two built in, and any that other packages register."""

from importlib import import_module
from typing import TypeAlias, cast

from rulebook._kernel.errors import ConfigError
from rulebook._kernel.event import Event
from rulebook._kernel.game import Config, Game
from rulebook._kernel.inputs import show, suggest

SomeGame: TypeAlias = Game[object, object, object, Event]
SomeConfig: TypeAlias = Config[object, object, object, Event]

BUILT_IN = {"fish-or-cut-bait": "rulebook.fish_or_cut_bait", "ukai": "rulebook.ukai"}
_ENTRY_POINT = "rulebook.games"


def game_names() -> tuple[str, ...]:
    """The name of every installed game, in alphabetical order."""
    from importlib.metadata import entry_points  # noqa: PLC0415 - slow, and seldom needed

    return tuple(sorted({*BUILT_IN, *entry_points(group=_ENTRY_POINT).names}))


def find_game(name: str) -> Game[object, object, object, Event]:
    """The installed game of this name. Raises `ConfigError` if there is none."""
    if not isinstance(name, str):
        raise ConfigError(f"a game's name is text, not {show(name)}; {suggest(name, game_names())}")
    if name in BUILT_IN:
        return cast("SomeGame", import_module(BUILT_IN[name]).GAME)
    from importlib.metadata import entry_points  # noqa: PLC0415

    # Only the game asked for is imported, so one broken package cannot stop the others.
    for entry in entry_points(group=_ENTRY_POINT):
        if entry.name == name:
            return cast("SomeGame", entry.load())
    raise ConfigError(f"there is no game {show(name)}; {suggest(name, game_names())}")
