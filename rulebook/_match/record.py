"""A saved match, and how it is read."""

from collections.abc import Mapping
from types import NoneType
from typing import Final, cast

import attrs

from rulebook._json import shapes
from rulebook._json.decoding import decode
from rulebook._json.encoding import to_data
from rulebook._json.shapes import Fault, Schema
from rulebook._kernel.errors import ConfigError
from rulebook._kernel.event import Event
from rulebook._kernel.game import Config, SomeGame
from rulebook._kernel.games import find_game, game_names
from rulebook._kernel.values import GainsFields
from rulebook._match.setup import NO_FACES

FORMAT: Final = 3


@attrs.frozen(kw_only=True, getstate_setstate=False)
class Record(GainsFields):
    """All that it takes to go on with a match. It holds every secret, so no player may see it.

    Get one from `Match.record`, store it with `to_json`, and open it with `Match.from_record`.
    """

    format: int
    """The version of this layout: 3 with a `state`, or else 2 with a resignation, or else 1."""
    game: str
    """The game's name."""
    rules_version: int
    """The version of the game's rules."""
    config: Config[object, object, object, Event]
    """Every option, defaults included."""
    names: tuple[str, ...]
    """The name of each seat."""
    seed: str | None = attrs.field(repr=False)
    """`None` at a table."""
    table: bool
    """Whether chance is entered by hand."""
    realtime: bool
    """Whether the host's clock limits a turn."""
    revision: int
    """The match's revision."""
    now_ms: int | None
    """The host's latest clock reading."""
    deadline_ms: int | None
    """The reading at which the running turn ends."""
    jumps: tuple[tuple[int, int], ...]
    """Pairs of an index in `actions` and its revision, where `undo` or `amend` skipped numbers."""
    actions: tuple[str, ...] = attrs.field(repr=False)
    """Every move, outcome and report, in notation."""
    resignations: tuple[tuple[int, int], ...] = attrs.field(default=(), metadata={"if_absent": ()})
    """Each seat that has resigned, with the revision at which it did."""
    moved_resignations: tuple[tuple[int, int], ...] = attrs.field(
        default=(), metadata={"if_absent": ()}
    )
    """Pairs of a seat and a revision, for the resignations that `amend` has moved.

    `amend` gives entries new revisions. Each pair holds the new revision of the last entry before
    that seat's resignation.
    """
    state: object = attrs.field(default=None, repr=False, metadata={"if_absent": None})
    """The state that was given to `Match.from_state`, or `None` if the match began at the start."""
    faces: Mapping[str, str] = attrs.field(
        default=NO_FACES, repr=False, metadata={"if_absent": NO_FACES}
    )
    """The faces that were given with that state."""

    @staticmethod
    def _json_shape() -> "_RecordShape":
        return _RecordShape()


@attrs.frozen
class _RecordShape:
    """The JSON form of a record. Its versions and its `game` are read before the other fields.

    The versions say whether this release can read it, and the game gives the types of its `config`
    and its `state`.
    """

    kind = "object"
    known: SomeGame | None = None  # the game, if it need not be looked up by name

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
        # A game whose states have no JSON form can still have records that hold no state.
        return _shape_for(game, game.types.state if "state" in data else NoneType).decode(data)

    def schema(self, definitions: Schema) -> Schema:
        games = map(find_game, game_names())
        return {"anyOf": [_shape_for(game, game.types.state).schema(definitions) for game in games]}


def _check_version(data: dict[str, object], name: str, newest: int) -> None:
    if name not in data:
        raise Fault("is missing, so this is no record", f".{name}")
    version = cast("int", shapes.decode_at(name, shapes.Scalar("integer"), data[name]))
    if version > newest:
        raise Fault(
            f"this record is from a newer release (version {version}, and this one reads up to"
            f" {newest}); upgrade to open it",
            f".{name}",
        )
    if version < 1:
        raise Fault("versions start at 1", f".{name}")


def _shape_for(game: SomeGame, state: type) -> shapes.Fields:
    shape = shapes.class_shape(Record, (), (("config", game.types.config), ("state", state)))
    title = shapes.title_of(game.types.config).removesuffix("Config") + "Record"
    fields = {**shape.fields, "game": shapes.Choice({game.name: game.name})}
    return attrs.evolve(shape, title=title, fields=fields)


def checked_record(record: Record) -> Record:
    """A record may have been built by hand, so it gets the same checks as its JSON."""
    known = record.config.game if isinstance(cast("object", record.config), Config) else None
    return cast("Record", decode(_RecordShape(known), to_data(record)))
