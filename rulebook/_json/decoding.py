"""Reading any public value from JSON, and the schema of what is read."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, cast, overload

import attrs

from rulebook._core.config import Config
from rulebook._core.errors import DecodeError
from rulebook._json.parsing import parse_json
from rulebook._json.shapes import Fault, Fields, Json, Schema, Shape, shape_of

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")


@overload
def from_data(cls: type[T], data: object) -> T: ...
@overload
def from_data(cls: TypeForm[T], data: object) -> T: ...
def from_data(cls: TypeForm[T], data: object) -> T:
    """Build a value from dicts, lists and scalars. This is the inverse of `to_data`.

    Every field is required, with two exceptions. If `cls` is a game's `Config`, the data may omit
    options, which then get their defaults. (This does not apply to a config inside another value,
    such as a state or a record.) And data that an older release saved may omit the fields that were
    added later.

    Args:
        cls: The type of the value, such as `Record`. It may be a union, such as `ukai.Action`.
        data: The data, as `to_data` or `json.loads` returns it.

    Raises:
        DecodeError: The data is not a valid value of that type. The message starts with the path to
            the problem, such as `$.config`.
        RulebookError: `cls` is not a type that can be read from JSON.

    Example:
        >>> rulebook.from_data(ukai.Action, {"type": "sail", "space": "b1"})
        Sail(space='b1')
    """
    return cast("T", decode(root_shape(cls), data))


@overload
def from_json(cls: type[T], text: str | bytes) -> T: ...
@overload
def from_json(cls: TypeForm[T], text: str | bytes) -> T: ...
def from_json(cls: TypeForm[T], text: str | bytes) -> T:
    """Read a value from JSON text. This is the inverse of `to_json`.

    `from_data` explains which fields may be omitted.

    Args:
        cls: The type of the value, such as `Record`. It may be a union, such as `ukai.Action`.
        text: The JSON, as a string or as bytes in UTF-8, UTF-16 or UTF-32.

    Raises:
        DecodeError: The text is not JSON, is too large, is nested too deeply, or is not a valid
            value of that type.
        RulebookError: `cls` is not a type that can be read from JSON.

    Example:
        >>> rulebook.from_json(ukai.Config, '{"torches": 6}') == ukai.Config(torches=6)
        True
    """
    return from_data(cls, parse_json(text))


def json_schema(cls: object) -> dict[str, Json]:
    """Return the JSON Schema (draft-07) of the JSON that `from_json` accepts for a type.

    The schema describes only the structure. `from_json` also checks that the values make sense, for
    example that a result's scores add up, so it can reject data that fits the schema.

    Args:
        cls: The type to describe. It may be a union, such as `ukai.Action`.

    Raises:
        RulebookError: `cls` is not a type that can be read from JSON.

    Example:
        >>> rulebook.json_schema(ukai.Sail)["definitions"]["UkaiSail"]["required"]
        ['type', 'space']
    """
    definitions: Schema = {}
    root = root_shape(cls).schema(definitions)
    return document(root, definitions)


def document(root: Schema, definitions: Schema) -> Schema:
    # Draft-07 ignores any other keys in an object that has a $ref.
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
        return attrs.evolve(
            shape, title=title, optional=frozenset(shape.fields), omits_defaults=True
        )
    return shape
