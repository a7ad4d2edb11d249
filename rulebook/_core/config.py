"""The base class of every game's options."""

from __future__ import annotations

from abc import ABCMeta
from collections.abc import Mapping
from typing import TYPE_CHECKING, Generic, Self, TypeAlias, cast

import attrs

from rulebook._core.errors import ConfigError
from rulebook._core.event import Event
from rulebook._core.inputs import name_of, show, suggest
from rulebook._core.registry import owner_of
from rulebook._core.typevars import A, C, E, S, V

if TYPE_CHECKING:
    from rulebook._core.game import Game


class _ConfigType(ABCMeta):
    """Turns every mistake in making a config into a `ConfigError` that names the option."""

    # Type checkers must not see this, because they would then accept any keyword.
    if not TYPE_CHECKING:

        def __call__(cls, /, *args: object, **options: object) -> object:
            if cls is Config:
                raise ConfigError("use a game's own Config, such as rulebook.ukai.Config")
            if args:
                raise ConfigError("options are given by name, as in Config(players=3)")
            known = attrs.fields_dict(cls)
            for name in options:
                if name not in known:
                    raise ConfigError(f"there is no option {show(name)}; {suggest(name, known)}")
            try:
                return super().__call__(**options)
            except (TypeError, ValueError) as error:  # from an ordinary converter or validator
                why = _text_of(error)
                if name := _culprit(cls, options, why):
                    why = f"{name} cannot be {show(options[name])}: {why}"
                raise ConfigError(why) from error


def _text_of(error: Exception) -> str:
    """The validators of attrs give more arguments after the text."""
    return str(next(iter(error.args), type(error).__name__))


def _culprit(cls: type, options: Mapping[str, object], why: str) -> str | None:
    """Add the options one by one, until that error comes. It is `None` if it comes without any."""
    names = [name for name in attrs.fields_dict(cls) if name in options]

    def fails_with_the_first(count: int) -> bool:
        try:
            type.__call__(cls, **{name: options[name] for name in names[:count]})
        except (TypeError, ValueError, ConfigError) as error:
            return _text_of(error) == why
        return False

    count = next(filter(fails_with_the_first, range(len(names))), len(names))
    return names[count - 1] if count else None


class Options:
    """What the configs of all games have in common, whatever their types."""

    __slots__ = ()

    players: int
    """The number of players. It is available even if the game has no `players` option."""

    # This supplies `players` if a config has no such field. A property would block the field.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> int:
            if name != "players":
                raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
            return self.game.seats(self)


class Config(Options, Generic[S, A, V, E], metaclass=_ConfigType):
    """The base class of every game's options, such as `ukai.Config`.

    A subclass must be a frozen, keyword-only attrs class, with one field for each option. Declare
    each with `option`.
    """

    __slots__ = ()

    def __init_subclass__(cls, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        # attrs leaves a class's own `__repr__` alone, but replaces one that is only inherited.
        cls.__repr__ = cls.__repr__  # type: ignore[method-assign]

    def __repr__(self) -> str:
        """Only the options that differ from their defaults, since every state shows its config."""
        changed = [f"{name}={value!r}" for name, value in changed_options(self).items()]
        return f"{type(self).__name__}({', '.join(changed)})"

    @property
    def game(self) -> Game[S, A, V, E]:
        """The game that these options belong to."""
        if game := owner_of(type(self)):
            return cast("Game[S, A, V, E]", game)
        raise ConfigError(
            f"no game has {name_of(type(self))} as its config; make an instance of the game,"
            " as in GAME = MyGame()"
        )

    def replace(self, /, **options: object) -> Self:
        """Return a copy of this config with some options changed.

        Args:
            **options: The new value of each option that you want to change.

        Raises:
            ConfigError: An option is unknown, or its value is not allowed.

        Example:
            >>> config = fish.Config(players=4).replace(rounds=3)
            >>> config.players, config.rounds
            (4, 3)
        """
        return configure(type(self), options_of(self) | options)


# For code that works with any game, and never looks inside its states, actions or views.
SomeConfig: TypeAlias = Config[object, object, object, Event]


def changed_options(config: object) -> dict[str, object]:
    """The options that differ from their defaults."""
    fields = attrs.fields_dict(cast("type[attrs.AttrsInstance]", type(config)))
    given = options_of(config).items()
    return {name: v for name, v in given if v != _default_of(fields[name].default, config)}


def _default_of(default: object, config: object) -> object:
    if not hasattr(default, "takes_self"):  # an `attrs.Factory` has it
        return default
    factory = default.factory  # type: ignore[attr-defined]
    return factory(config) if default.takes_self else factory()


def game_of(config: Config[S, A, V, E]) -> Game[S, A, V, E]:
    if not isinstance(cast("object", config), Config):
        raise ConfigError(f"config must be a game's Config, not {show(config)}")
    return config.game


def configure(cls: type[C], options: Mapping[str, object]) -> C:
    """`cls(**options)` for values of unknown types. The config's converters check them."""
    return cls(**options)


def options_of(config: object) -> dict[str, object]:
    return attrs.asdict(cast("attrs.AttrsInstance", config), recurse=False)
