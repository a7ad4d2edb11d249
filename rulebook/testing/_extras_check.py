"""Finding mistakes in a game's overrides, which would otherwise fail late or be ignored."""

import inspect
from difflib import get_close_matches
from typing import Final

from rulebook._core.game import BaseGame, SomeGame
from rulebook.extras import Bots, Encoding, Scenes, Teaching, Words

_KINDS: Final = (Words, Scenes, Bots, Encoding, Teaching)
_NEARLY: Final = 0.8  # how alike two names must be, from 0 to 1


def check_extras(game: SomeGame) -> None:
    names = [kind.__name__.lower() for kind in _KINDS]
    _check_names("game", game, BaseGame, names)
    for name, kind in zip(names, _KINDS, strict=True):
        extra = getattr(game, name)()
        if not isinstance(extra, kind):
            raise AssertionError(f"{name} must return an instance of extras.{kind.__name__}")
        hooks = [hook for hook in vars(kind) if not hook.startswith("_")]
        _check_names(name, extra, kind, hooks)
        for hook in hooks:
            if callable(default := getattr(kind, hook)):
                _check_signature(f"{name}.{hook}", getattr(extra, hook), inspect.signature(default))


def _check_names(where: str, own: object, base: type, hooks: list[str]) -> None:
    """A type checker cannot tell a misspelt override from a new method."""
    unused = {
        hook.lower(): hook
        for hook in hooks
        if inspect.getattr_static(own, hook) is inspect.getattr_static(base, hook)
    }
    for name in sorted(set(dir(own)) - set(dir(base))):
        near = get_close_matches(name.lower(), unused, n=1, cutoff=_NEARLY)
        near += [hook for hook in unused if hook == f"make_{name}"]
        if near and not name.startswith("_"):
            raise AssertionError(
                f"{where}.{name} is never used; did you mean {unused[near[0]]}? If it is only a"
                " helper, start its name with an underscore"
            )


def _check_signature(path: str, hook: object, expected: inspect.Signature) -> None:
    parameters = list(expected.parameters)[1:]  # without `self`
    wanted = f"{path} must be a function of ({', '.join(parameters)})"
    if not callable(hook):
        raise AssertionError(wanted)
    try:
        inspect.signature(hook).bind(*parameters)
    except TypeError as error:
        raise AssertionError(f"{wanted}: {error}") from None
    except ValueError:  # some functions that are written in C have no signature to check
        return
