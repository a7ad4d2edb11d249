"""The shapes of the messages, where they depend on which games are installed."""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType
from typing import cast, get_type_hints

import attrs

from rulebook import (
    ConfigError,
    Frame,
    Narration,
    Record,
    Reveal,
    RulebookError,
    Violation,
    find_game,
    game_names,
)
from rulebook._json import shapes
from rulebook._json.decoding import document, root_shape
from rulebook._json.shapes import Fault, Fields, Json, Schema, Shape, shape_of
from rulebook._kernel.conventions import config_in
from rulebook._kernel.game import SomeConfig, SomeGame
from rulebook._load_extras import extras_of
from rulebook.protocol._messages import (
    METHODS,
    FramesReply,
    NarrateReply,
    NewParams,
    RevealReply,
    Status,
    ViewReply,
    Waiting,
)
from rulebook.protocol._parameters import Parameters


@attrs.frozen
class OfEachGame:
    """A reply whose field types depend on its `game`. The server writes it but never reads it."""

    kind = "object"
    cls: type

    def decode(self, data: object) -> object:
        return data

    def schema(self, definitions: Schema) -> Schema:
        def body() -> Schema:
            games = map(find_game, game_names())
            return {"anyOf": [self._of(game).schema(definitions) for game in games]}

        return shapes.define(self.cls.__name__, body, definitions)

    def _of(self, game: SomeGame) -> Fields:
        types, prefix = game.types, shapes.title_of(game.types.config).removesuffix("Config")
        whole = shapes.class_shape(Reveal, (types.state, types.view))
        event = _Titled(f"{prefix}Event", shape_of(types.event))
        nullable = {"event": shapes.Either((event, shape_of(NoneType)))}

        def lines(cls: type, *arguments: object) -> Shape:
            shape = shapes.class_shape(cls, arguments)
            fields = {**shape.fields, **nullable}
            return shapes.Items(Fields(cls, prefix + cls.__name__, fields))

        own: dict[str, Shape] = {
            "game": shapes.Choice({game.name: game.name}),
            "view": shape_of(types.view),
            "events": shapes.Items(event),
            "log": lines(Narration, types.event),
            "sentences": lines(Narration, types.event),
            "frames": lines(Frame, str, types.event),
            "reveal": attrs.evolve(whole, title=f"{prefix}Reveal"),
        }
        return _fields(self.cls, prefix + self.cls.__name__, own)


@attrs.frozen
class _Titled:
    """A union, under a name that the types of other languages can use."""

    kind = "object"
    title: str
    shape: Shape

    def decode(self, data: object) -> object:
        return self.shape.decode(data)

    def schema(self, definitions: Schema) -> Schema:
        body = self.shape.schema(definitions)
        return body if "$ref" in body else shapes.define(self.title, body.copy, definitions)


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
            raise Fault(str(error), ".game") from None
        return Parameters(cast("Fields", root_shape(game.types.config))).decode(options)

    def schema(self, definitions: Schema) -> Schema:
        members: list[Json] = []
        for game in map(find_game, game_names()):
            options = cast("Fields", root_shape(game.types.config))
            fields = {"game": shapes.Choice({game.name: game.name}), **options.fields}
            members.append(Parameters(attrs.evolve(options, fields=fields)).schema(definitions))
        return {"anyOf": members}


@attrs.frozen
class _OfAnyGame:
    """A field of `new` whose shape depends on the game. It is read once the game is known."""

    kind = "object"
    shape_for: Callable[[SomeGame], Shape | None]

    def decode(self, data: object) -> object:
        return data

    def schema(self, definitions: Schema) -> Schema:
        found = [self.shape_for(find_game(name)) for name in game_names()]
        members = [*filter(None, found), shape_of(NoneType)]
        return {"anyOf": [shape.schema(definitions) for shape in members]}


def _state_shape(game: SomeGame) -> Shape:
    return shape_of(game.types.state)


def _position_shape(game: SomeGame) -> Shape | None:
    cls = extras_of(game).positions.keywords()
    return Parameters(_fields(cls, shapes.title_of(cls), {})) if cls else None


@attrs.frozen
class NewMatch:
    """The parameters of `new`. Reading them turns a `position` into a `state`."""

    kind = "object"

    @property
    def _fields(self) -> Parameters:
        own: dict[str, Shape] = {
            "config": GameAndOptions(),
            "position": _OfAnyGame(_position_shape),
            "state": _OfAnyGame(_state_shape),
        }
        return Parameters(_fields(NewParams, NewParams.__name__, own))

    def decode(self, data: object) -> object:
        params = cast("NewParams", self._fields.decode(data))
        config = cast("SomeConfig", params.config)
        if params.position is not None and params.state is not None:
            raise Fault("give either position or state, not both")
        if params.position is not None:
            return attrs.evolve(params, state=_read_position(config, params.position))
        if params.state is not None:
            state = shapes.decode_at("state", _state_shape(config.game), params.state)
            own = config_in(state) or config
            given = cast("dict[str, dict[str, object]]", data)["config"]
            for name in (name for name in given if name != "game" and given[name] is not None):
                if getattr(config, name) != getattr(own, name):
                    raise Fault("differs from the state's own option", f".config.{name}")
            return attrs.evolve(params, config=own, state=state)
        if params.faces is not None:
            raise Fault("they come only with a position or a state", ".faces")
        return params

    def schema(self, definitions: Schema) -> Schema:
        return self._fields.schema(definitions)


def _read_position(config: SomeConfig, data: object) -> object:
    shape = _position_shape(config.game)
    if shape is None:
        raise Fault(f"{config.game.name} has no positions; give a state", ".position")
    given = shapes.decode_at("position", shape, data)
    try:
        return extras_of(config.game).positions.position(config, given)
    except RulebookError as error:
        raise Fault(str(error), ".position") from None


@cache
def params_shape(cls: type) -> Shape:
    if cls is NewParams:
        return NewMatch()
    return Parameters(_fields(cls, cls.__name__, {"config": GameAndOptions()}))


def _reply_shape(cls: type) -> Shape:
    if cls is Record:
        return shape_of(cls)
    if cls in {ViewReply, RevealReply, NarrateReply, FramesReply}:
        return OfEachGame(cls)
    config = shapes.Either((GameAndOptions(), shape_of(NoneType)))
    status, waiting = (_fields(each, each.__name__, {}) for each in (Status, Waiting))
    own: dict[str, Shape] = {
        "status": status,
        "waiting": shapes.Either((waiting, shape_of(NoneType))),
    }
    return _fields(cls, cls.__name__, {"config": config, **own})


def _fields(cls: type, title: str, own: Mapping[str, Shape]) -> Fields:
    fields = {name: own.get(name) or shape_of(hint) for name, hint in get_type_hints(cls).items()}
    optional = {field.name for field in attrs.fields(cls) if field.default is not attrs.NOTHING}
    return Fields(cls, title, fields, frozenset(optional))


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
                "result": _reply_shape(reply).schema(definitions),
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
