"""A saved match, and how it is written and read."""

from collections.abc import Mapping
from types import NoneType
from typing import Final, cast

import attrs

from rulebook._core.config import Config, SomeConfig
from rulebook._core.errors import ConfigError, DecodeError
from rulebook._core.event import Event
from rulebook._core.game import SomeGame
from rulebook._core.games import find_game, game_names
from rulebook._core.typevars import A, E, S, V
from rulebook._json import shapes
from rulebook._json.decoding import decode
from rulebook._json.encoding import to_data
from rulebook._json.shapes import Fault, Schema
from rulebook._match import upgrade
from rulebook._match.clock import Clock, timed_out
from rulebook._match.history import History
from rulebook._match.replay import Entries, Pairs, entries_of, history_of, require
from rulebook._match.setup import NO_FACES, Setup, set_up, starting_from

FORMAT: Final = 4


@attrs.frozen(kw_only=True)
class Record:
    """A saved match, with everything that is needed to continue it.

    It contains every secret, so do not show it to players. Get one from `Match.record`, save it
    with `to_json`, read it back with `from_json`, and restore the match with `Match.from_record`.
    """

    format: int
    """The version of the record's layout. An older record is upgraded to 4 when it is read."""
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
    """The match's revision."""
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
    state: object = attrs.field(default=None, repr=False, metadata={"if_absent": None})
    """The state that was passed to `Match.from_state`, or `None` if `Match.new` began the match."""
    faces: Mapping[str, str] = attrs.field(
        default=NO_FACES, repr=False, metadata={"if_absent": NO_FACES}
    )
    """The face-down cards that were passed to `Match.from_state`, except any that `state` holds."""
    timer_held: bool = attrs.field(default=False, metadata={"if_absent": False})
    """Whether the timer is waiting for the next move of a bot, which pays for each roll instead."""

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
        check_version(data, "format", FORMAT, "record")
        try:
            game = self.known or find_game(cast("str", data.get("game")))
        except ConfigError as error:
            raise Fault(str(error), ".game") from None
        check_version(data, "rules_version", game.rules_version, "record")
        if not isinstance(data.get("seed"), str | None):  # the usual message would quote it
            raise Fault("expected string or null", ".seed")
        if _length(data.get("resignations")) > _length(data.get("names")):
            raise Fault("there are more of them than players", ".resignations")
        # A game whose states have no JSON form can still have records that hold no state.
        shape = _shape_for(game, NoneType if data.get("state") is None else game.types.state)
        if data["format"] == FORMAT:
            return shape.decode(data)
        fields = {name: value for name, value in data.items() if name != upgrade.MOVED}
        record = cast("Record", shape.decode(fields | {"format": FORMAT}))
        moved = shapes.decode_at(upgrade.MOVED, shapes.shape_of(Pairs), data.get(upgrade.MOVED, []))
        if not moved:
            return record
        entries = upgrade.with_moved_resignations(
            _setup_in(record), _entries_in(record), cast("Pairs", moved)
        )
        return attrs.evolve(record, **entries._asdict())

    def schema(self, definitions: Schema) -> Schema:
        games = map(find_game, game_names())
        each = (_with_older_fields(_shape_for(game, game.types.state | None)) for game in games)
        return {"anyOf": [shape.schema(definitions) for shape in each]}


def _with_older_fields(shape: shapes.Fields) -> shapes.Fields:
    fields = {**shape.fields, upgrade.MOVED: shapes.shape_of(Pairs)}
    return attrs.evolve(shape, fields=fields, optional=shape.optional | {upgrade.MOVED})


def _length(data: object) -> int:
    return len(data) if isinstance(data, list) else 0


def check_version(data: dict[str, object], name: str, newest: int, what: str) -> None:
    if name not in data:
        raise Fault(f"is missing, so this is no {what}", f".{name}")
    version = cast("int", shapes.decode_at(name, shapes.Scalar("integer"), data[name]))
    if version > newest:
        raise Fault(
            f"this {what} is from a newer release (version {version}, and this one reads up to"
            f" {newest}); upgrade to open it",
            f".{name}",
        )
    if version < 1:
        raise Fault("versions start at 1", f".{name}")


def _shape_for(game: SomeGame, state: object) -> shapes.Fields:
    shape = shapes.class_shape(Record, (), (("config", game.types.config), ("state", state)))
    title = shapes.title_of(game.types.config).removesuffix("Config") + "Record"
    fields = {**shape.fields, "game": shapes.Choice({game.name: game.name})}
    return attrs.evolve(shape, title=title, fields=fields)


def checked_record(record: Record) -> Record:
    """A record may have been built by hand, so it gets the same checks as its JSON."""
    known = record.config.game if isinstance(cast("object", record.config), Config) else None
    return cast("Record", decode(_RecordShape(known), to_data(record)))


def record_of(history: History[S, A, V, E], clock: Clock) -> Record:
    setup = history.setup
    return Record(
        format=FORMAT,
        game=setup.game.name,
        rules_version=setup.game.rules_version,
        config=cast("SomeConfig", setup.config),
        names=setup.names,
        seed=setup.seed,
        table=setup.draw is None,
        realtime=setup.timer is not None,
        now_ms=clock.now_ms,
        deadline_ms=clock.deadline_ms,
        timer_held=clock.is_held,
        state=setup.first_state,
        faces=setup.faces,
        **entries_of(history)._asdict(),
    )


def restored(record: Record) -> tuple[History[object, object, object, Event], Clock]:
    history = history_of(_setup_in(record), _entries_in(record))
    return history, _clock_in(record, history.setup, history.last.state)


def _setup_in(record: Record) -> Setup[object, object, object, Event]:
    require(record.table or record.seed is not None, "seed", "only a table has no seed")
    require(record.state is not None or not record.faces, "faces", "they come only with a state")
    try:
        setup = set_up(record.config, record.seed, record.names, record.table, record.realtime)
        return setup if record.state is None else starting_from(setup, record.state, record.faces)
    except ConfigError as error:
        raise DecodeError(f"$: {error}") from None


def _entries_in(record: Record) -> Entries:
    return Entries(record.actions, record.jumps, record.resignations, record.revision)


def _clock_in(record: Record, setup: Setup[S, A, V, E], state: S) -> Clock:
    clock = Clock(record.now_ms, record.deadline_ms, record.timer_held)
    require(setup.timer or clock.now_ms is None, "now_ms", "only a real-time match reads a clock")
    require(clock.deadline_ms is not None or not clock.is_held, "timer_held", "no timer runs")
    is_due = clock.with_deadline(setup, state) == clock
    require(is_due, "deadline_ms", "it is set just while a timer runs")
    if setup.timer and (left_ms := clock.left_ms) is not None:
        require(left_ms <= setup.timer.limit_ms(state), "deadline_ms", "it is over a turn away")
        for report in clock.reports(setup, state):
            ended = timed_out(setup.game, state, setup.game.apply(state, report))
            require(not ended, "deadline_ms", "it has passed, yet the turn has not ended")
    return clock
