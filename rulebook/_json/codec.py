"""JSON for every public value, and its schema."""

from __future__ import annotations

import json
from collections.abc import Mapping
from enum import Enum
from math import isfinite
from typing import TYPE_CHECKING, TypeVar, cast, get_type_hints

import attrs

from rulebook._json.shapes import Fault, Fields, Json, Schema, Shape, field_names, shape_of
from rulebook._json.text import parse_json
from rulebook._json.versions import is_absent
from rulebook._kernel.errors import ConfigError, DecodeError, RulebookError
from rulebook._kernel.game import Config, SomeConfig, configure, options_of
from rulebook._kernel.inputs import as_int, name_of, show
from rulebook._kernel.values import Tagged, tag_of

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")


def to_data(value: object) -> Json:
    """A public value as dicts, lists and scalars. A member of a union gets a `"type"` tag."""
    try:
        return _encode(value)
    except RecursionError:
        raise RulebookError("the value contains itself, or is nested too deeply") from None


def _encode(value: object) -> Json:
    if isinstance(value, Enum):
        return _encode(value.value)
    if value is None or isinstance(value, str | int) or (type(value) is float and isfinite(value)):
        return value
    if isinstance(value, tuple | list):
        return [_encode(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(map(_encode, value), key=json.dumps)
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {str(key): _encode(value[key]) for key in sorted(value)}
    if field_names(type(value)) is not None:
        return _encode_fields(value)
    if (number := as_int(value)) is not None:
        return number
    hint = "; store match.record()" if hasattr(value, "record") else ""
    raise RulebookError(f"{show(value)} has no JSON form{hint}")


def _encode_fields(value: object) -> Json:
    data: Schema = {"type": tag_of(type(value))} if isinstance(value, Tagged) else {}
    for field in attrs.fields(cast("type[attrs.AttrsInstance]", type(value))):
        held = getattr(value, field.name)
        if isinstance(held, Config) and type(held) is not held.game.types.config:
            _check_subclass(held, get_type_hints(type(value))[field.name])
        if not is_absent(field, held):
            data[field.name] = _encode(held)
    return data


def _check_subclass(config: SomeConfig, declared: object) -> None:
    """A record, state or view is read back with its game's own config, which must take it."""
    if declared is not type(config):
        try:
            configure(config.game.types.config, options_of(config))
        except ConfigError as error:
            why = f"it would be read back as {config.game.name}'s own config, and {error}"
            raise ConfigError(f"{name_of(type(config))} cannot be stored: {why}") from None


def to_json(value: object) -> str:
    """A public value as JSON. Equal values always give the same text."""
    return json.dumps(to_data(value), separators=(",", ":"))


def from_data(cls: TypeForm[T], data: object) -> T:
    """The inverse of `to_data`. `cls` may be a union, such as a game's `Action`.

    Raises `DecodeError`, with the path of the fault, for anything but a valid value. Only a
    `Config` that stands alone may leave options out, and older data the fields added since.
    """
    return cast("T", decode(root_shape(cls), data))


def from_json(cls: TypeForm[T], text: str | bytes) -> T:
    """The inverse of `to_json`; see `from_data`. Bytes may be UTF-8 or UTF-16."""
    return from_data(cls, parse_json(text))


def json_schema(cls: object) -> dict[str, Json]:
    """The JSON Schema (draft-07) of what `from_json(cls, ...)` reads, invariants aside."""
    definitions: Schema = {}
    root = root_shape(cls).schema(definitions)
    return document(root, definitions)


def document(root: Schema, definitions: Schema) -> Schema:
    # Draft-07 ignores whatever stands beside a $ref.
    body: Schema = {"allOf": [root]} if "$ref" in root else root
    head: Schema = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return head | body | {"definitions": dict(sorted(definitions.items()))}


def decode(shape: Shape, data: object) -> object:
    try:
        return shape.decode(data)
    except Fault as fault:
        raise DecodeError(f"${fault.path}: {fault}") from None


def root_shape(cls: object) -> Shape:
    shape = shape_of(cls)
    if isinstance(shape, Fields) and issubclass(shape.cls, Config):
        title = shape.title.removesuffix("Config") + "Options"
        return attrs.evolve(shape, title=title, optional=frozenset(shape.fields))
    return shape
