"""Writing any public value as JSON. Tuples, strings and numbers are left to json's C code."""

import json
from collections import OrderedDict
from collections.abc import Callable, Mapping
from enum import Enum
from functools import lru_cache
from math import isfinite
from types import NoneType, UnionType
from typing import Final, Literal, Union, cast, get_args, get_origin, get_type_hints

from rulebook._core.config import Config, SomeConfig, configure, options_of
from rulebook._core.errors import ConfigError, RulebookError
from rulebook._core.inputs import as_int, name_of, show
from rulebook._core.values import Tagged, cache_per_class, tag_of
from rulebook._json.fields import field_names
from rulebook._json.shapes import Json


def to_data(value: object) -> Json:
    """Convert a value to the dicts, lists and scalars of its JSON. `from_data` converts it back.

    A member of a union, such as one kind of action, gets a `"type"` key that names its class.

    Args:
        value: One of the library's values, such as a config, state, view, action, event or record,
            or a list or dict of them.

    Raises:
        RulebookError: The value cannot be written as JSON.

    Example:
        >>> rulebook.to_data(ukai.Sail("b1"))
        {'type': 'sail', 'space': 'b1'}
    """
    return cast("Json", json.loads(to_json(value)))


def to_json(value: object) -> str:
    """Convert a value to JSON text. Equal values always give the same text.

    Args:
        value: One of the library's values, such as a config, state, view, action, event or record,
            or a list or dict of them.

    Raises:
        RulebookError: The value cannot be written as JSON. For example, a `Match` cannot, so save
            the result of `Match.record` instead.

    Example:
        >>> rulebook.to_json(ukai.Sail("b1"))
        '{"type":"sail","space":"b1"}'
    """
    try:
        return _ENCODER.encode(_plain(value))
    except RecursionError:
        raise RulebookError("the value contains itself, or is nested too deeply") from None
    except RulebookError:
        raise
    except ValueError:  # Python refuses to write an int with thousands of digits
        raise RulebookError("a huge number has no JSON form") from None


def _plain(value: object) -> object:
    """The value as something that `json` can write. `json` calls this again for nested values."""
    if write := _writer(type(value)):
        return write(value)
    if isinstance(value, Enum):
        return _plain(value.value)
    if isinstance(value, (tuple, list)):
        return [_plain(item) for item in value]
    if isinstance(value, (str, int, NoneType)) or (type(value) is float and isfinite(value)):
        return value
    if isinstance(value, frozenset):
        return sorted(map(to_data, value), key=json.dumps)
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        # Sorted, so that equal mappings give the same text.
        keys = value if isinstance(value, OrderedDict) else sorted(value)
        return {key: _plain(value[key]) for key in keys}
    if (number := as_int(value)) is not None:
        return number
    if json_form := getattr(type(value), "_json_form", None):  # its own fields are private
        return _plain(json_form(value))
    hint = "; store match.record()" if hasattr(value, "record") else ""
    raise RulebookError(f"{show(value)} has no JSON form{hint}")


_ENCODER: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_plain)


@cache_per_class
def _writer(cls: type) -> Callable[[object], dict[str, object]] | None:
    """The function that turns an instance into a dict, or `None` if this is no attrs class."""
    if (names := field_names(cls)) is None:
        return None
    hints = _hints(cls)
    tag: dict[str, object] = {"type": tag_of(cls)} if issubclass(cls, Tagged) else {}
    blank = tag | dict.fromkeys(names)
    to_convert = [name for name in names if not _is_plain(hints.get(name, object))]

    def write(value: object) -> dict[str, object]:
        data = blank.copy()  # it has every key already, so it never has to grow
        for name in names:
            data[name] = getattr(value, name)
        for name in to_convert:
            if isinstance(held := data[name], Config):
                data[name] = _config(held, hints.get(name))
            else:
                data[name] = _plain(held)
        return data

    return write


def _hints(cls: type) -> dict[str, object]:
    try:
        return get_type_hints(cls)
    except NameError:  # it cannot be read back, but can be written
        return {}


def _is_plain(hint: object) -> bool:
    """Whether `json` writes this type correctly without a call to `_plain` beforehand."""
    if get_origin(hint) in {tuple, Union, UnionType}:
        return all(arg is ... or _is_plain(arg) for arg in get_args(hint))
    if not isinstance(hint, type) or issubclass(hint, Config):
        return get_origin(hint) is Literal
    return issubclass(hint, str | int | NoneType) or field_names(hint) is not None


@lru_cache(maxsize=64)  # every view and record of a match holds the same one
def _config(config: SomeConfig, declared: object) -> object:
    """A config inside another value. It is refused if it could not be read back."""
    if type(config) is not declared and type(config) is not config.game.types.config:
        try:
            configure(config.game.types.config, options_of(config))
        except ConfigError as error:
            why = f"it would be read back as {config.game.name}'s own config, and {error}"
            raise ConfigError(f"{name_of(type(config))} cannot be stored: {why}") from None
    return _plain(config)
