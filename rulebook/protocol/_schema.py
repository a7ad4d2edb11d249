"""The shapes of the messages, where they depend on which games are installed."""

from collections.abc import Callable
from functools import cache
from typing import cast, get_type_hints

import attrs

from rulebook import ConfigError, Record, Violation, find_game, game_names
from rulebook._json import shapes
from rulebook._json.codec import document, root_shape
from rulebook._json.shapes import Fields, Json, Schema, Shape, shape_of
from rulebook._kernel.game import SomeGame
from rulebook.protocol._messages import METHODS


@attrs.frozen
class OfAnyGame:
    """A view or an event. The server writes these and never reads them."""

    kind = "object"
    title: str
    form: Callable[[SomeGame], object]

    def decode(self, data: object) -> object:
        return data

    def schema(self, definitions: Schema) -> Schema:
        members: list[Json] = []
        for game in map(find_game, game_names()):
            title = shapes.title_of(game.types.config).removesuffix("Config") + self.title
            body = shape_of(self.form(game)).schema(definitions)
            members.append(body if "$ref" in body else shapes.define(title, body.copy, definitions))
        return {"anyOf": members}


@attrs.frozen
class GameAndOptions:
    """A config as `new` takes it: the game's name beside any of its options."""

    kind = "object"

    def decode(self, data: object) -> object:
        if not isinstance(data, dict):
            raise shapes.mismatch(self.kind, data)
        options = dict(data)
        try:
            game = find_game(options.pop("game", None))
        except ConfigError as error:
            raise shapes.Fault(str(error), ".game") from None
        return root_shape(game.types.config).decode(options)

    def schema(self, definitions: Schema) -> Schema:
        members: list[Json] = []
        for game in map(find_game, game_names()):
            options = cast("Fields", root_shape(game.types.config))
            fields = {"game": shapes.Choice({game.name: game.name}), **options.fields}
            members.append(attrs.evolve(options, fields=fields).schema(definitions))
        return {"anyOf": members}


_SPECIAL: dict[str, Shape] = {
    "config": GameAndOptions(),
    "view": OfAnyGame("View", lambda game: game.types.view),
    "events": shapes.Items(OfAnyGame("Event", lambda game: game.types.event)),
}


@cache
def message_shape(cls: type) -> Shape:
    if cls is Record:
        return shape_of(cls)
    hints = get_type_hints(cls)
    fields = {name: _SPECIAL.get(name) or shape_of(hint) for name, hint in hints.items()}
    optional = {field.name for field in attrs.fields(cls) if field.default is not attrs.NOTHING}
    return Fields(cls, cls.__name__, fields, frozenset(optional))


def schema() -> dict[str, Json]:
    """The JSON Schema (draft-07) of the protocol, for the installed games.

    It describes an object with a key for each method, which holds its `params` and its `result`.
    """
    definitions: Schema = {}
    shape_of(Violation).schema(definitions)
    methods: Schema = {
        method: _exactly(
            {
                "params": message_shape(params).schema(definitions),
                "result": message_shape(reply).schema(definitions),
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
