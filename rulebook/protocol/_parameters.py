"""The shape of a method's parameters, and of the options and the position inside them."""

from typing import cast

import attrs

from rulebook import to_data
from rulebook._json.shapes import Fields, Json, Schema

_NULL: Schema = {"type": "null"}


@attrs.frozen
class Parameters:
    """Like `Fields`, but `null` for an optional field means that it was left out.

    Clients that are generated from a schema often send `null` for whatever was not set. The schema
    also has each field's default, and the limits in its metadata.
    """

    kind = "object"
    fields: Fields

    def decode(self, data: object) -> object:
        if isinstance(data, dict):
            data = {name: v for name, v in data.items() if not self._is_left_out(name, v)}
        return self.fields.decode(data)

    def _is_left_out(self, name: str, value: object) -> bool:
        """If `None` is one of a field's own values, then `null` means that value."""
        is_optional = name in self.fields.optional
        return value is None and is_optional and "null" not in self.fields.fields[name].kind

    def schema(self, definitions: Schema) -> Schema:
        is_new = self.fields.title not in definitions
        reference = self.fields.schema(definitions)
        if is_new:
            definition = cast("dict[str, dict[str, Schema]]", definitions[self.fields.title])
            for field in attrs.fields(self.fields.cls):
                plain = definition["properties"][field.name]
                definition["properties"][field.name] = self._described(field, plain)
        return reference

    def _described(self, field: "attrs.Attribute[object]", schema: Schema) -> Schema:
        if limits := field.metadata.get("limits"):
            schema = cast("Schema", _with_range(schema, *limits))
        if field.name not in self.fields.optional:
            return schema
        members = cast("list[Json]", schema.get("anyOf", [schema]))
        schema = {"anyOf": members if _NULL in members else [*members, _NULL]}
        if field.default is not None and not hasattr(field.default, "factory"):
            schema["default"] = to_data(field.default)
        return schema


def _with_range(schema: Json, lowest: float, highest: float | None) -> Json:
    """The schema with this range on every number in it, such as the items of a list."""
    if isinstance(schema, dict) and schema in ({"type": "integer"}, {"type": "number"}):
        upper: Schema = {} if highest is None else {"maximum": highest}
        return {**schema, "minimum": lowest, **upper}
    if isinstance(schema, dict):
        return {key: _with_range(part, lowest, highest) for key, part in schema.items()}
    if isinstance(schema, list):
        return [_with_range(part, lowest, highest) for part in schema]
    return schema
