"""Finding a game by its name, by one of its values or by one of its rules."""

import re
from collections.abc import Iterator
from itertools import chain

from rulebook._core import registry
from rulebook._core.errors import ConfigError
from rulebook._core.event import Event
from rulebook._core.game import BaseGame, Game, SomeGame
from rulebook._core.inputs import show, suggest, wrong_type
from rulebook._core.text.spelling import kebab_case
from rulebook._core.typevars import A, E, S, V


def register(game: Game[S, A, V, E]) -> None:
    """Make a game available by name in this process, without installing it as an entry point.

    If you define the game's class again and register it again, it replaces the old game. This lets
    you rerun a cell in a notebook. Start new matches then, since old ones keep the old classes.

    Args:
        game: The game. Pass an instance, and not its class.

    Raises:
        ConfigError: `game` is not a game, its name is not in kebab case (such as `my-game`), or a
            different game already has that name.

    Example:
        >>> import liars_dice  # docs/examples/liars_dice
        >>> rulebook.register(liars_dice.GAME)
        >>> rulebook.find_game("liars-dice") is liars_dice.GAME
        True
    """
    name = checked_game(game).name
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        raise ConfigError(f"a game's name is in kebab case, such as my-game, not {show(name)}")
    # A class that was defined again is a new object, so the classes are compared by name.
    if name in game_names() and repr(type(find_game(name))) != repr(type(game)):
        raise ConfigError(f"there is another game called {name} already")
    registry.add(checked_game(game))


def checked_game(game: object) -> SomeGame:
    is_named = isinstance(getattr(game, "name", None), str)
    if not (isinstance(game, BaseGame) and is_named and hasattr(game, "types")):
        raise ConfigError(
            "game must be an instance of a subclass of rulebook.BaseGame that has a name and types,"
            f" such as ukai.GAME, not {show(game)}"
        )
    return game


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
        return checked_game(game)
    raise ConfigError(f"there is no game {show(name)}; {suggest(name, game_names())}")


def game_called(typed: str) -> SomeGame:
    """The game with the name that a person typed. A prefix is enough if only one game has it."""
    word, names = kebab_case(typed), game_names()
    if word not in names:
        for start in (f"{word}-", word):  # try whole words first, and then any prefix
            fitting = [name for name in names if name.startswith(start)]
            if len(fitting) == 1:
                return find_game(fitting[0])
    return find_game(word)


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
    return registry.owner_of(type(value))


def game_of_view(view: object) -> SomeGame:
    game = game_of_value(view)
    if game is None or not isinstance(view, game.types.view):
        raise wrong_type("view", view, "a game's View")
    return game


def game_with_rule(rule_id: str) -> SomeGame | None:
    """The game that has a rule with this id. Games in use are searched before others are loaded."""
    for game in chain(registry.in_use(), all_games()):
        if any(rule.id == rule_id for rule in game.rules):
            return game
    return None
