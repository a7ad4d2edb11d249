"""The JSON form of each type.

`shape_of` turns a type into a tree of shapes. A shape can both decode its JSON and state its
schema, so the decoder and the schema cannot disagree.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Hashable, Mapping
from enum import Enum
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import (
    Literal,
    Protocol,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import attrs

from rulebook._core.conventions import validate
from rulebook._core.errors import RulebookError
from rulebook._core.inputs import LARGEST, as_int, name_of, show, suggest
from rulebook._core.values import FrozenMap, Tagged, tag_of
from rulebook._json.fields import added_fields, field_names, with_absent_fields
from rulebook._json.parsing import MOST_ACTIONS

Json: TypeAlias = "dict[str, Json] | list[Json] | str | int | float | bool | None"
Schema: TypeAlias = dict[str, Json]


class Fault(Exception):  # noqa: N818
    """Invalid data. The path is added as the error propagates, so valid data is not slowed down."""

    def __init__(self, why: str, path: str = "") -> None:
        super().__init__(why)
        self.path = path


class Shape(Protocol):
    @property
    def kind(self) -> str:
        """The JSON Schema type of its data."""

    def decode(self, data: object) -> object: ...

    def schema(self, definitions: Schema) -> Schema: ...


_KINDS = {NoneType: "null", bool: "boolean", str: "string", int: "integer"}
_KINDS |= {list: "array", dict: "object"}


def kind_of(data: object) -> str:
    for cls in type(data).__mro__:
        if cls in _KINDS:
            return _KINDS[cls]
    return "integer" if as_int(data) is not None else "number" if type(data) is float else "other"


def mismatch(kinds: str, data: object) -> Fault:
    kind = kind_of(data)
    return Fault(f"expected {kinds}, found {kind if kind in {'array', 'object'} else show(data)}")


def decode_at(step: str | int, shape: Shape, data: object) -> object:
    """Decode a field or an item. If that fails, add its name or index to the error's path."""
    try:
        return shape.decode(data)
    except Fault as fault:
        fault.path = (f"[{step}]" if isinstance(step, int) else f".{step}") + fault.path
        raise


@attrs.frozen
class Scalar:
    kind: str

    def decode(self, data: object) -> object:
        found = kind_of(data)
        if found == "integer" and self.kind in {"integer", "number"}:
            whole = data if type(data) is int else cast("int", as_int(data))
            if abs(whole) > LARGEST:
                raise Fault("the number is too large")
            return whole if self.kind == "integer" else float(whole)
        if found != self.kind or (isinstance(data, float) and not isfinite(data)):
            raise mismatch(self.kind, data)
        return data

    def schema(self, definitions: Schema) -> Schema:
        return {"type": self.kind}


@attrs.frozen
class Choice:
    """An enum, or a `Literal` of strings."""

    kind = "string"
    words: Mapping[str, object]
    title: str | None = None

    def decode(self, data: object) -> object:
        if not isinstance(data, str):
            raise mismatch(self.kind, data)
        if data not in self.words:
            raise Fault(f"cannot be {show(data)}; {suggest(data, self.words)}")
        return self.words[data]

    def schema(self, definitions: Schema) -> Schema:
        schema: Schema = {"type": self.kind, "enum": list(self.words)}
        return define(self.title, lambda: schema, definitions) if self.title else schema


@attrs.frozen
class Items:
    """`tuple[X, ...]` or `frozenset[X]`."""

    kind = "array"
    item: Shape
    collect: Callable[[list[object]], object] = tuple

    def decode(self, data: object) -> object:
        if not isinstance(data, list):
            raise mismatch(self.kind, data)
        if len(data) > MOST_ACTIONS:
            raise Fault(f"has more than {MOST_ACTIONS} items")
        if self.item == _TEXT and all(type(each) is str for each in data):
            return self.collect(data)  # a record's actions, of which there may be very many
        return self.collect([decode_at(n, self.item, each) for n, each in enumerate(data)])

    def schema(self, definitions: Schema) -> Schema:
        return {"type": self.kind, "items": self.item.schema(definitions)}


@attrs.frozen
class Row:
    """`tuple[X, Y]`."""

    kind = "array"
    items: tuple[Shape, ...]

    def decode(self, data: object) -> object:
        if not isinstance(data, list) or len(data) != len(self.items):
            raise mismatch(f"array of {len(self.items)}", data)
        return tuple([decode_at(n, item, data[n]) for n, item in enumerate(self.items)])

    def schema(self, definitions: Schema) -> Schema:
        items: list[Json] = [item.schema(definitions) for item in self.items]
        return {"type": self.kind, "items": items, "minItems": len(items), "maxItems": len(items)}


@attrs.frozen
class Keyed:
    """`Mapping[K, V]`, whose keys are strings."""

    kind = "object"
    key: Shape
    value: Shape

    def decode(self, data: object) -> object:
        if not isinstance(data, dict):
            raise mismatch(self.kind, data)
        keys = [self.key.decode(key) for key in data]
        return FrozenMap({key: decode_at(show(key)[1:-1], self.value, data[key]) for key in keys})

    def schema(self, definitions: Schema) -> Schema:
        key, value = self.key.schema(definitions), self.value.schema(definitions)
        return {"type": self.kind, "propertyNames": key, "additionalProperties": value}


@attrs.frozen
class Fields:
    """An attrs class. If it has a method `validate`, each decoded value must pass it."""

    kind = "object"
    cls: type
    title: str
    fields: Mapping[str, Shape]
    optional: frozenset[str] = frozenset()
    omits_defaults: bool = False  # a missing field has its default, and not its `if_absent` value

    @property
    def tag(self) -> str | None:
        return tag_of(self.cls) if issubclass(self.cls, Tagged) else None

    def decode(self, data: object) -> object:
        if not isinstance(data, dict):
            raise mismatch(self.kind, data)
        given = dict(data)
        if (tag := self.tag) is not None:
            decode_at("type", Choice({tag: tag}), given.pop("type", None))
        for name in given:
            if name not in self.fields:
                hint = f"; {suggest(name, self.fields)}" if self.fields else ""
                raise Fault(f"has no field {show(name)}{hint}")
        for name in self.fields:
            if name not in given and name not in self.optional:
                raise Fault("is missing", f".{name}")
        values = {name: decode_at(name, self.fields[name], each) for name, each in given.items()}
        try:
            value = self.cls(
                **(values if self.omits_defaults else with_absent_fields(self.cls, values))
            )
            validate(value)
        except RulebookError as error:
            raise Fault(str(error)) from None
        except ValueError as error:  # from an ordinary validator, whose first argument is its text
            raise Fault(str(next(iter(error.args), "is not valid"))) from None
        return value

    def schema(self, definitions: Schema) -> Schema:
        def body() -> Schema:
            properties: Schema = {"type": {"const": self.tag}} if self.tag else {}
            properties |= {name: shape.schema(definitions) for name, shape in self.fields.items()}
            return {
                "description": (self.cls.__doc__ or self.title).partition("\n")[0],
                "type": self.kind,
                "properties": properties,
                "required": [name for name in properties if name not in self.optional],
                "additionalProperties": False,
            }

        return define(self.title, body, definitions)


@attrs.frozen
class Either:
    """A union. Its members are told apart by JSON type, and then by string value or `type` tag."""

    members: tuple[Shape, ...]

    @property
    def kind(self) -> str:
        return " or ".join(dict.fromkeys(member.kind for member in self.members))

    def decode(self, data: object) -> object:
        kind = kind_of(data)
        fitting = [each for each in self.members if each.kind == kind] or [
            each for each in self.members if (each.kind, kind) == ("number", "integer")
        ]
        if not fitting:
            raise mismatch(self.kind, data)
        if len(fitting) == 1:
            return fitting[0].decode(data)
        if all(isinstance(each, Choice) for each in fitting):
            words = ChainMap(*(dict(cast("Choice", each).words) for each in fitting))
            return Choice(words).decode(data)
        tagged = {each.tag: each for each in fitting if isinstance(each, Fields) and each.tag}
        if len(tagged) < len(fitting) or not isinstance(data, dict):
            raise RulebookError(f"the {kind} members of a union must each be a rulebook.Tagged")
        member = cast("Fields", decode_at("type", Choice(tagged), data.get("type")))
        return member.decode(data)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [member.schema(definitions) for member in self.members]}


def define(title: str, body: Callable[[], Schema], definitions: Schema) -> Schema:
    if title not in definitions:
        definitions[title] = {"title": title, **body()}
    return {"$ref": f"#/definitions/{title}"}


def title_of(cls: type) -> str:
    """A class's name in a schema, such as `UkaiState`. The prefix keeps games' classes apart."""
    words = name_of(cls).removeprefix("rulebook.").replace("_", ".").split(".")
    return "".join(word[0].upper() + word[1:] for word in words if word)


_TEXT = Scalar("string")
_SCALARS = {cls: Scalar(_KINDS.get(cls, "number")) for cls in (int, float, str, bool, NoneType)}


def shape_of(form: object, bound: Mapping[object, object] = FrozenMap({})) -> Shape:
    """The shape of a type. `bound` maps the enclosing class's type variables to their types."""
    origin, args = get_origin(form), get_args(form)
    if isinstance(form, TypeVar):
        if form not in bound:
            raise RulebookError("a generic class needs its types, as in Reveal[State, View]")
        return shape_of(bound[form])
    if origin is Union or origin is UnionType:
        return Either(tuple(shape_of(arg, bound) for arg in args))
    if origin is Literal and all(isinstance(arg, str) for arg in args):
        return Choice({str(arg): arg for arg in args})
    if origin is frozenset or (origin is tuple and args[-1:] == (...,)):
        return Items(shape_of(args[0], bound), origin)
    if origin is tuple:
        return Row(tuple(shape_of(arg, bound) for arg in args))
    if origin is Mapping:
        return Keyed(shape_of(args[0], bound), shape_of(args[1], bound))
    cls = origin or form
    if isinstance(cls, type):
        if cls in _SCALARS:
            return _SCALARS[cls]
        # Its fields alone do not say how to read it.
        if "_json_shape" in vars(cls) and not (args and field_names(cls)):
            return cast("Shape", vars(cls)["_json_shape"]())
        if issubclass(cls, Enum) and issubclass(cls, str):
            return Choice({member.value: member for member in cls}, title_of(cls))
        if field_names(cls) is not None:
            types = tuple(bound.get(arg, arg) for arg in args)
            return class_shape(cast("Hashable", cls), types)
    raise RulebookError(f"{name_of(cls) if isinstance(cls, type) else show(form)} has no JSON form")


@cache
def class_shape(
    cls: type, args: tuple[object, ...], field_overrides: tuple[tuple[str, object], ...] = ()
) -> Fields:
    hints = get_type_hints(cls) | dict(field_overrides)
    bound = dict(zip(getattr(cls, "__parameters__", ()), args, strict=False))
    fields = {name: shape_of(hints[name], bound) for name in field_names(cls) or ()}
    return Fields(cls, title_of(cls), fields, frozenset(added_fields(cls)))
