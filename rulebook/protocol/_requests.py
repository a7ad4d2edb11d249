"""The shape of each method's parameters. Those of `new` depend on which game is named."""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType
from typing import Protocol, cast, get_type_hints

import attrs

from rulebook import (
    ConfigError,
    RulebookError,
    find_game,
    game_names,
)
from rulebook._core.config import SomeConfig
from rulebook._core.conventions import config_in
from rulebook._core.game import SomeGame
from rulebook._json import shapes
from rulebook._json.decoding import root_shape
from rulebook._json.shapes import Fault, Fields, Json, Schema, Shape, shape_of
from rulebook.protocol._messages import (
    NewParams,
)
from rulebook.protocol._parameters import Parameters


@cache
def params_shape(cls: type) -> Shape:
    if cls is NewParams:
        return NewMatch()
    return Parameters(fields_of(cls, cls.__name__, {"config": GameAndOptions()}))


def fields_of(cls: type, title: str, own: Mapping[str, Shape]) -> Fields:
    """The shape of a message. `own` has the shapes that a field's annotation does not give."""
    fields = {name: own.get(name) or shape_of(hint) for name, hint in get_type_hints(cls).items()}
    optional = {field.name for field in attrs.fields(cls) if field.default is not attrs.NOTHING}
    return Fields(cls, title, fields, frozenset(optional))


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
        return Parameters(fields_of(NewParams, NewParams.__name__, own))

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
    cls = game.types.position
    return Parameters(fields_of(cls, shapes.title_of(cls), {})) if cls else None


class _Position(Protocol):
    def state(self, config: SomeConfig, /) -> object: ...


def _read_position(config: SomeConfig, data: object) -> object:
    shape = _position_shape(config.game)
    if shape is None:
        raise Fault(f"{config.game.name} has no positions; give a state", ".position")
    given = cast("_Position", shapes.decode_at("position", shape, data))
    try:
        return given.state(config)
    except RulebookError as error:
        raise Fault(str(error), ".position") from None
