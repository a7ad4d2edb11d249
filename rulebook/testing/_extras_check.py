"""Finding mistakes in a game's extras, which would otherwise fail late or be ignored."""

import inspect
import pkgutil
from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module
from typing import Final

from rulebook._load_extras import KINDS, hook_names, offered

_NEARLY: Final = 0.8  # how alike two names must be, from 0 to 1


def check_extras(game: object) -> None:
    source = getattr(game, "extras", None)
    if isinstance(source, str):
        modules = pkgutil.iter_modules(import_module(source).__path__)
        _check_names("extras", [module.name for module in modules], KINDS)
    else:
        _check_names("extras", _own_names(source), KINDS)
    for kind, protocol in KINDS.items():
        extra = offered(source, kind)
        _check_names(kind, _own_names(extra), hook_names(kind))
        for name in hook_names(kind):
            default, hook = getattr(protocol, name), getattr(extra, name, None)
            if hook is not None and callable(default):
                _check_signature(f"{kind}.{name}", hook, inspect.signature(default))


def _own_names(holder: object) -> list[str]:
    """The public names that the game wrote, without those that it imported or inherited."""
    own = []
    for name in dir(holder):
        value = getattr(holder, name, None)
        home = getattr(value, "__module__", None)
        if inspect.ismodule(holder):
            is_own = not inspect.ismodule(value) and home in {None, holder.__name__}
        else:
            is_own = home != "rulebook.extras"
        if is_own and not name.startswith("_"):
            own.append(name)
    return own


def _check_names(where: str, names: list[str], known: Iterable[str]) -> None:
    missing = {name.lower(): name for name in known if name not in names}
    for name in set(names).difference(known):
        for near in get_close_matches(name.lower(), missing, n=1, cutoff=_NEARLY):
            raise AssertionError(
                f"{where}.{name} is never used; did you mean {missing[near]}? If it is only a"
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
