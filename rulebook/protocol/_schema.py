"""The JSON Schema of the whole protocol."""

from rulebook import (
    Violation,
)
from rulebook._json.decoding import document
from rulebook._json.shapes import Json, Schema, shape_of
from rulebook.protocol._messages import (
    METHODS,
)
from rulebook.protocol._replies import reply_shape
from rulebook.protocol._requests import params_shape


def schema() -> dict[str, Json]:
    """Return the JSON Schema (draft-07) of the protocol, for the games that are installed.

    The schema describes an object with one property for each method. That property has two of its
    own: `params` describes the method's parameters, and `result` describes what it returns.

    Example:
        >>> rulebook.protocol.schema()["properties"]["play"]["required"]
        ['params', 'result']
    """
    definitions: Schema = {}
    shape_of(Violation).schema(definitions)
    methods: Schema = {
        method: _exactly(
            {
                "params": params_shape(params).schema(definitions),
                "result": reply_shape(reply).schema(definitions),
            }
        )
        for method, (params, reply) in METHODS.items()
    }
    return document({"title": "Methods", **_exactly(methods)}, definitions)


def _exactly(properties: Schema) -> Schema:
    required: list[Json] = list(properties)
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }
