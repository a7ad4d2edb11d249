"""Reading any public value from JSON, and the schema of what is read."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, cast, overload

import attrs

from rulebook._json.parsing import parse_json
from rulebook._json.shapes import Fault, Fields, Json, Schema, Shape, shape_of
from rulebook._kernel.errors import DecodeError
from rulebook._kernel.game import Config

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")


@overload
def from_data(cls: type[T], data: object) -> T: ...
@overload
def from_data(cls: TypeForm[T], data: object) -> T: ...
def from_data(cls: TypeForm[T], data: object) -> T:
    """The inverse of `to_data`. `cls` may be a union, such as a game's `Action`.

    Only a `Config` that stands alone may leave options out, and older data the fields added since.

    Raises:
        DecodeError: The data is not a valid value. The error gives the path of the fault.
        RulebookError: `cls` has no JSON form.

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
    """The inverse of `to_json`; see `from_data`. Bytes may be UTF-8, UTF-16 or UTF-32.

    Raises:
        DecodeError: The text is not JSON, is too large or too deep, or is not a valid value.
        RulebookError: `cls` has no JSON form.

    Example:
        >>> rulebook.from_json(ukai.Config, '{"torches": 6}') == ukai.Config(torches=6)
        True
    """
    return from_data(cls, parse_json(text))


def json_schema(cls: object) -> dict[str, Json]:
    """The JSON Schema (draft-07) of what `from_json(cls, ...)` reads, invariants aside.

    Raises:
        RulebookError: `cls` has no JSON form.

    Example:
        >>> rulebook.json_schema(ukai.Sail)["definitions"]["UkaiSail"]["required"]
        ['type', 'space']
    """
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
