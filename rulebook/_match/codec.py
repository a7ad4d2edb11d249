"""JSON for every public value, and its schema."""

from __future__ import annotations

import json
from collections.abc import Mapping
from enum import Enum
from math import isfinite
from typing import TYPE_CHECKING, TypeVar, cast, get_type_hints

import attrs

from rulebook._kernel.errors import ConfigError, DecodeError, RulebookError
from rulebook._kernel.game import Config
from rulebook._kernel.inputs import as_int, show
from rulebook._kernel.values import Tagged, tag_of
from rulebook._match import shapes
from rulebook._match.games import SomeGame, find_game, game_names
from rulebook._match.record import FORMAT, Record
from rulebook._match.shapes import Choice, Fault, Fields, Json, Scalar, Schema, Shape, shape_of
from rulebook._match.text import parse_json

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
    names = shapes.field_names(type(value))
    if names is not None:
        tag: Schema = {"type": tag_of(type(value))} if isinstance(value, Tagged) else {}
        return tag | {name: _encode(getattr(value, name)) for name in names}
    if (number := as_int(value)) is not None:
        return number
    hint = "; store match.record()" if hasattr(value, "record") else ""
    raise RulebookError(f"{show(value)} has no JSON form{hint}")


def to_json(value: object) -> str:
    """A public value as JSON. Equal values always give the same text."""
    return json.dumps(to_data(value), separators=(",", ":"))


def from_data(cls: TypeForm[T], data: object) -> T:
    """The inverse of `to_data`. `cls` may be a union, such as a game's `Action`.

    Raises `DecodeError`, with the path of the fault, for anything but a valid value. Only a
    `Config` that stands alone may leave options out.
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


@attrs.frozen
class Records:
    """A record's `game` decides what its `config` is, and its versions whether it can be read."""

    kind = "object"
    known: SomeGame | None = None

    def decode(self, data: object) -> object:
        if not isinstance(data, dict):
            raise shapes.mismatch(self.kind, data)
        _check_version(data, "format", FORMAT)
        try:
            game = self.known or find_game(cast("str", data.get("game")))
        except ConfigError as error:
            raise Fault(str(error), ".game") from None
        _check_version(data, "rules_version", game.rules_version)
        if not isinstance(data.get("seed"), str | None):  # the usual message would quote it
            raise Fault("expected string or null", ".seed")
        return record_shape(game).decode(data)

    def schema(self, definitions: Schema) -> Schema:
        games = map(find_game, game_names())
        return {"anyOf": [record_shape(game).schema(definitions) for game in games]}


shapes.OWN_SHAPES[Record] = Records()


def _check_version(data: dict[str, object], name: str, newest: int) -> None:
    if name not in data:
        raise Fault("is missing, so this is no record", f".{name}")
    version = cast("int", shapes.at(name, Scalar("integer"), data[name]))
    if version > newest:
        raise Fault(
            f"this record is from a newer release (version {version}, and this one reads up to"
            f" {newest}); upgrade to open it",
            f".{name}",
        )
    if version < 1:
        raise Fault("versions start at 1", f".{name}")


def record_shape(game: SomeGame) -> Fields:
    hints = get_type_hints(Record) | {"config": game.types.config}
    fields = {name: shape_of(hint) for name, hint in hints.items()}
    title = shapes.title_of(game.types.config).removesuffix("Config") + "Record"
    return Fields(Record, title, fields | {"game": Choice({game.name: game.name})})


def checked_record(record: Record) -> Record:
    """A record may have been built by hand, so it gets the same checks as its JSON."""
    known = record.config.game if isinstance(cast("object", record.config), Config) else None
    return cast("Record", decode(Records(known), to_data(record)))
