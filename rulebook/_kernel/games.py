"""Finding a game by its name, by one of its values or by one of its rules."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import cast

from rulebook._kernel import registry
from rulebook._kernel.errors import ConfigError
from rulebook._kernel.event import Event
from rulebook._kernel.game import A, E, Game, S, SomeGame, V
from rulebook._kernel.inputs import show, suggest, wrong_type


def register(game: Game[S, A, V, E]) -> None:
    """Make a game available by name in this process, without installing it as an entry point.

    If you define the game's class again and register it again, it replaces the old game. This lets
    you rerun a cell in a notebook.

    Args:
        game: The game. Pass an instance, and not its class.

    Raises:
        ConfigError: `game` is not a game, its name is not in kebab case (such as `my-game`), or a
            different game already has that name.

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
    # A class that was defined again is a new object, so the classes are compared by name.
    if name in game_names() and repr(type(find_game(name))) != repr(type(game)):
        raise ConfigError(f"there is another game called {name} already")
    registry.add(game)


def game_names() -> tuple[str, ...]:
    """Return the names of all installed and registered games, in alphabetical order.

    Example:
        >>> rulebook.game_names()
        ('fish-or-cut-bait', 'ukai')
    """
    return tuple(sorted(registry.names()))


def find_game(name: str) -> Game[object, object, object, Event]:
    """Return the installed or registered game that has a given name.

    Args:
        name: The game's exact name, as `game_names` lists it.

    Raises:
        ConfigError: No game has that name.

    Example:
        >>> rulebook.find_game("fish-or-cut-bait") is fish.GAME
        True
    """
    if not isinstance(name, str):
        raise ConfigError(f"a game's name is text, not {show(name)}; {suggest(name, game_names())}")
    if game := registry.load(name):
        return cast("SomeGame", game)
    raise ConfigError(f"there is no game {show(name)}; {suggest(name, game_names())}")


def all_games() -> Iterator[SomeGame]:
    """Every game that can be imported. One that cannot is logged as a warning, and left out."""
    for name in game_names():
        try:
            game = find_game(name)
        except Exception as error:  # importing a third-party package can raise anything
            import logging  # noqa: PLC0415 - only a broken game pays for the import

            logging.getLogger("rulebook").warning("The game %s cannot be loaded: %r", name, error)
        else:
            yield game


def game_of_value(value: object) -> SomeGame | None:
    """The game whose config, state, view, action or event this is."""
    return cast("SomeGame | None", registry.owner_of(type(value)))


def game_of_view(view: object) -> SomeGame:
    game = game_of_value(view)
    if game is None or not isinstance(view, game.types.view):
        raise wrong_type("view", view, "a game's View")
    return game


def game_with_rule(rule_id: str) -> SomeGame | None:
    """The game that has a rule with this id. Games in use are searched before others are loaded."""
    for game in chain(cast("list[SomeGame]", registry.in_use()), all_games()):
        if any(rule.id == rule_id for rule in game.rules):
            return game
    return None
