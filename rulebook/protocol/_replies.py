"""The shape of each method's reply. Only the schema needs these, since no reply is read."""

from types import NoneType

import attrs

from rulebook import (
    Frame,
    Narration,
    Record,
    Reveal,
    Room,
    find_game,
    game_names,
)
from rulebook._core.game import SomeGame
from rulebook._json import shapes
from rulebook._json.shapes import Fields, Schema, Shape, shape_of
from rulebook.protocol._messages import (
    FramesReply,
    NarrateReply,
    RevealReply,
    Status,
    UpdateReply,
    ViewReply,
    Waiting,
)
from rulebook.protocol._requests import GameAndOptions, fields_of


def reply_shape(cls: type) -> Shape:
    if cls in {Record, Room}:
        return shape_of(cls)
    if cls in {ViewReply, RevealReply, NarrateReply, FramesReply, UpdateReply}:
        each_game = (_reply_about(find_game(name), cls) for name in game_names())
        return _Named(cls.__name__, shapes.Either(tuple(each_game)))
    own = {
        "config": _or_null(GameAndOptions()),
        "status": fields_of(Status, "Status", {}),
        "waiting": _or_null(fields_of(Waiting, "Waiting", {})),
    }
    return fields_of(cls, cls.__name__, own)


def _reply_about(game: SomeGame, cls: type) -> Shape:
    """A reply that holds one game's values. Its title starts with the game's, as in `Ukai`."""
    types, prefix = game.types, shapes.title_of(game.types.config).removesuffix("Config")
    event = _Named(f"{prefix}Event", shape_of(types.event))
    reveal = shapes.class_shape(Reveal, (types.state, types.view))

    def list_of(line: type, *type_arguments: object) -> Shape:
        fields = {**shapes.class_shape(line, type_arguments).fields, "event": _or_null(event)}
        return shapes.Items(Fields(line, prefix + line.__name__, fields))

    own: dict[str, Shape] = {
        "game": shapes.Choice({game.name: game.name}),
        "view": shape_of(types.view),
        "events": shapes.Items(event),
        "log": list_of(Narration, types.event),
        "sentences": list_of(Narration, types.event),
        "lines": list_of(Narration, types.event),
        "frames": list_of(Frame, str, types.event),
        "reveal": attrs.evolve(reveal, title=f"{prefix}Reveal"),
    }
    return fields_of(cls, prefix + cls.__name__, own)


def _or_null(shape: Shape) -> Shape:
    return shapes.Either((shape, shape_of(NoneType)))


@attrs.frozen
class _Named:
    """A union, under a name that the types of other languages can use."""

    kind = "object"
    title: str
    shape: Shape

    def decode(self, data: object) -> object:
        return self.shape.decode(data)

    def schema(self, definitions: Schema) -> Schema:
        body = self.shape.schema(definitions)
        return body if "$ref" in body else shapes.define(self.title, body.copy, definitions)
