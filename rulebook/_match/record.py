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
from rulebook._match.setup import NO_FACES

FORMAT: Final = 3


@attrs.frozen(kw_only=True)
class Record:
    """A saved match, with everything that is needed to continue it.

    It contains every secret, so do not show it to players. Get one from `Match.record`, save it
    with `to_json`, read it back with `from_json`, and restore the match with `Match.from_record`.
    """

    format: int
    """The version of the record's layout.

    It is 3 if the record has a `state`. Otherwise it is 2 if anyone has resigned, and 1 if not.
    """
    game: str
    """The game's name."""
    rules_version: int
    """The version of the game's rules."""
    config: Config[object, object, object, Event]
    """The value of every option, including those that were left at their defaults."""
    names: tuple[str, ...]
    """The players' names, in seat order."""
    seed: str | None = attrs.field(repr=False)
    """The text that determines every roll and card, or `None` if `table` is true."""
    table: bool
    """Whether people play with real dice or cards, and enter what those show."""
    realtime: bool
    """Whether turns are timed by the clock of the program that runs the match."""
    revision: int
    """The match's revision, which is a counter that rises as the match is played."""
    now_ms: int | None
    """The latest clock reading that the match was given, or `None` if there was none."""
    deadline_ms: int | None
    """The clock reading at which the current turn ends, or `None` if no timer is running."""
    jumps: tuple[tuple[int, int], ...]
    """The points at which `undo` or `amend` made the revision skip some numbers.

    Each pair holds an index into `actions`, and the revision that begins with that action.
    """
    actions: tuple[str, ...] = attrs.field(repr=False)
    """Every action so far as text: moves, outcomes of chance, and reports of time or of a turn."""
    resignations: tuple[tuple[int, int], ...] = attrs.field(default=(), metadata={"if_absent": ()})
    """A pair for each player who has resigned: the seat, and the revision of the resignation."""
    moved_resignations: tuple[tuple[int, int], ...] = attrs.field(
        default=(), metadata={"if_absent": ()}
    )
    """Where resignations now belong in the order of play, if `amend` has renumbered that order.

    `amend` gives new revisions to the corrected entry and to those after it. Each pair holds a seat
    that has resigned, and the new revision of the last entry before that resignation.
    """
    state: object = attrs.field(default=None, repr=False, metadata={"if_absent": None})
    """The state that was passed to `Match.from_state`, or `None` if `Match.new` began the match."""
    faces: Mapping[str, str] = attrs.field(
        default=NO_FACES, repr=False, metadata={"if_absent": NO_FACES}
    )
    """The face-down cards that were passed to `Match.from_state`, except any that `state` holds."""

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
        if _length(data.get("resignations")) > _length(data.get("names")):
            raise Fault("there are more of them than players", ".resignations")
        # A game whose states have no JSON form can still have records that hold no state.
        return _shape_for(game, game.types.state if "state" in data else NoneType).decode(data)

    def schema(self, definitions: Schema) -> Schema:
        games = map(find_game, game_names())
        return {"anyOf": [_shape_for(game, game.types.state).schema(definitions) for game in games]}


def _length(data: object) -> int:
    return len(data) if isinstance(data, list) else 0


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
