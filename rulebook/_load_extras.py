"""Loading a game's extras. This is the one place where an untyped plug-in gets its types.

A game's `extras` is the name of a package with a module for each kind of extra, or else any object
with an attribute for each kind. If a module defines an object called `EXTRA`, that object's methods
are used. Otherwise the module's own functions are used. Whatever is missing comes from the defaults
in `rulebook.extras`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Final, Generic, cast

import attrs

from rulebook._kernel.game import A, Config, E, Game, S, V
from rulebook.extras import (
    Bots,
    Cases,
    Encoding,
    Picture,
    Positions,
    Prompts,
    Revealing,
    Scenes,
    Teaching,
    Words,
)

KINDS: Final[dict[str, type]] = {
    "words": Words,
    "picture": Picture,
    "scene": Scenes,
    "reveal": Revealing,
    "bots": Bots,
    "encoding": Encoding,
    "prompts": Prompts,
    "teaching": Teaching,
    "positions": Positions,
    "cases": Cases,
}
# A Protocol cannot be instantiated, but a subclass that adds nothing can.
_DEFAULTS: Final = {kind: type(f"Default{cls.__name__}", (cls,), {}) for kind, cls in KINDS.items()}


@attrs.frozen
class Extras(Generic[S, A, V, E]):
    """The extras of one game. Each kind is imported when it is first used."""

    source: object

    @property
    def words(self) -> Words[A, V]:
        return cast("Words[A, V]", self._load("words"))

    @property
    def picture(self) -> Picture[V]:
        return cast("Picture[V]", self._load("picture"))

    @property
    def scene(self) -> Scenes[A, V, E]:
        return cast("Scenes[A, V, E]", self._load("scene"))

    @property
    def reveal(self) -> Revealing[S, V]:
        return cast("Revealing[S, V]", self._load("reveal"))

    @property
    def bots(self) -> Bots[Config[S, A, V, E], A, V]:
        return cast("Bots[Config[S, A, V, E], A, V]", self._load("bots"))

    @property
    def encoding(self) -> Encoding[Config[S, A, V, E], S, A, V, E]:
        return cast("Encoding[Config[S, A, V, E], S, A, V, E]", self._load("encoding"))

    @property
    def prompts(self) -> Prompts[Config[S, A, V, E], A, V]:
        return cast("Prompts[Config[S, A, V, E], A, V]", self._load("prompts"))

    @property
    def teaching(self) -> Teaching[Config[S, A, V, E]]:
        return cast("Teaching[Config[S, A, V, E]]", self._load("teaching"))

    @property
    def positions(self) -> Positions[Config[S, A, V, E], S, object]:
        return cast("Positions[Config[S, A, V, E], S, object]", self._load("positions"))

    @property
    def cases(self) -> Cases[S, A]:
        return cast("Cases[S, A]", self._load("cases"))

    def _load(self, kind: str) -> object:
        if isinstance(self.source, str):
            return _load_from_package(self.source, kind)
        return _with_defaults(self.source, kind)


def extras_of(game: Game[S, A, V, E] | None) -> Extras[S, A, V, E]:
    """With `None`, or for a game that has no extras, every kind is the default."""
    return Extras(getattr(game, "extras", None))


def offered(source: object, kind: str) -> object:
    """One kind of extra as the game wrote it, or `None` if the game does not have it."""
    if isinstance(source, str):
        name = f"{source}.{kind}"
        holder = import_module(name) if find_spec(name) else None
    else:
        holder = getattr(source, kind, None)
    return getattr(holder, "EXTRA", holder)


def hook_names(kind: str) -> list[str]:
    """The methods and constants that a kind of extra may have."""
    return [name for name in vars(KINDS[kind]) if not name.startswith("_")]


def _with_defaults(source: object, kind: str) -> object:
    own, complete = offered(source, kind), _DEFAULTS[kind]()
    for name in hook_names(kind):
        if (hook := getattr(own, name, None)) is not None:
            setattr(complete, name, hook)
    return complete


@cache
def _load_from_package(package: str, kind: str) -> object:
    return _with_defaults(package, kind)
