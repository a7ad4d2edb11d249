"""The parameters and replies of every method. The decoder and the schema are made from these.

A reply leaves out each field that has its default.
"""

from collections.abc import Mapping

import attrs

import rulebook
from rulebook import Message, Record, Result, Room, Rule, Violation
from rulebook._core.extras.bots import PACE_MS
from rulebook._json.parsing import MOST_ACTIONS
from rulebook._room import LONGEST_WAIT_MS, PAUSE_MS
from rulebook.bots import Verdict
from rulebook.bots._chances import LEAST_EFFORT, MOST_EFFORT

# Ranges are for the schema. The library checks each value when it is used.
_FROM_ZERO = {"limits": (0, None)}
_SINCE = {"limits": (-1, None)}
_FROM_ONE = {"limits": (1, None)}
_EFFORT = {"limits": (LEAST_EFFORT, MOST_EFFORT)}


@attrs.frozen(slots=False)
class Spoken:
    """Parameters with `lang`, which adds readable text in that language to the reply or error."""

    lang: str | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class NewParams:
    """Start a match: at the beginning, or else from a position or a state."""

    config: object
    seed: str | int | None = None
    names: tuple[str, ...] | None = None
    table: bool = False
    realtime: bool | None = None
    position: object = None
    state: object = None
    faces: Mapping[str, str] | None = None


@attrs.frozen
class LoadParams:
    """Open a saved match."""

    record: Record


@attrs.frozen
class MatchParams:
    """Identify an open match."""

    match: str


@attrs.frozen
class ClockParams(MatchParams):
    """Give a reading of the host's clock."""

    at_ms: int


@attrs.frozen
class CheckParams(MatchParams, Spoken):
    """Ask whether a seat may make a move, in notation."""

    seat: int = attrs.field(metadata=_FROM_ZERO)
    move: str


@attrs.frozen
class PlayParams(CheckParams):
    """Make a seat's move, in notation."""

    at_ms: int | None = None
    revision: int | None = attrs.field(default=None, metadata=_FROM_ZERO)


@attrs.frozen
class EnterParams(MatchParams, Spoken):
    """At a table, enter an outcome or a report, in notation."""

    outcome: str


@attrs.frozen
class AmendParams(MatchParams, Spoken):
    """At a table, replace the entry or move of a revision, in notation."""

    revision: int = attrs.field(metadata=_FROM_ZERO)
    entry: str


@attrs.frozen
class CorrectParams(AmendParams):
    """Amend an entry even if that changes a Lucky 7. `choices` has the takes chosen so far."""

    choices: tuple[str, ...] = ()
    choose_again: bool = False


@attrs.frozen
class ResignParams(MatchParams, Spoken):
    """Resign for a seat."""

    seat: int = attrs.field(metadata=_FROM_ZERO)


@attrs.frozen
class AtParams(MatchParams):
    """Open a copy of the match as it was at a revision. The copy gets its own name."""

    revision: int = attrs.field(metadata=_FROM_ZERO)


@attrs.frozen
class RevealParams(MatchParams, Spoken):
    """Ask for everything about the position, now or at a revision."""

    revision: int | None = attrs.field(default=None, metadata=_FROM_ZERO)


@attrs.frozen
class PlayOnParams(MatchParams):
    """Let bots play, up to a limit of `moves`. `bots` has a bot's name or null for each seat."""

    bots: tuple[str | None, ...]
    at_ms: int | None = None
    moves: int | None = attrs.field(default=None, metadata={"limits": (1, MOST_ACTIONS)})
    pace_ms: int = attrs.field(default=PACE_MS, metadata=_FROM_ONE)
    seed: int | None = None
    effort: float = attrs.field(default=1.0, metadata=_EFFORT)


@attrs.frozen
class ReviewParams(MatchParams):
    """Ask how each move of a match compares with the best move."""

    revisions: tuple[int, ...] | None = None
    effort: float = attrs.field(default=1.0, metadata=_EFFORT)


@attrs.frozen
class ViewParams(MatchParams, Spoken):
    """Ask what a seat may know. A seat of null is a spectator."""

    seat: int | None = attrs.field(metadata=_FROM_ZERO)
    since: int = attrs.field(default=-1, metadata=_SINCE)
    narrate: bool = False


@attrs.frozen
class NarrateParams(MatchParams, Spoken):
    """Ask for a seat's history in words. A seat of null is a spectator."""

    seat: int | None = attrs.field(metadata=_FROM_ZERO)
    since: int = attrs.field(default=-1, metadata=_SINCE)


@attrs.frozen
class SceneParams(MatchParams, Spoken):
    """Ask what a seat sees and can do, ready to draw. A seat of null is a spectator."""

    seat: int | None = attrs.field(metadata=_FROM_ZERO)


@attrs.frozen
class FramesParams(MatchParams, Spoken):
    """Ask what a seat saw happen after the revision `since`, and up to `until`."""

    seat: int | None = attrs.field(metadata=_FROM_ZERO)
    since: int = attrs.field(default=-1, metadata=_SINCE)
    until: int | None = attrs.field(default=None, metadata=_FROM_ZERO)


@attrs.frozen
class ParseParams(MatchParams, Spoken):
    """Convert text that a person typed to an action."""

    text: str


@attrs.frozen
class SuggestParams(MatchParams, Spoken):
    """Ask what a bot would play for a seat."""

    seat: int = attrs.field(metadata=_FROM_ZERO)
    bot: str = "master"
    pace_ms: int = attrs.field(default=PACE_MS, metadata=_FROM_ONE)
    seed: int | None = None
    effort: float = attrs.field(default=1.0, metadata=_EFFORT)


@attrs.frozen
class RulesParams(Spoken):
    """Ask for a game's rules and message templates. With `config`, they are those in force."""

    game: str
    config: object = None


@attrs.frozen
class HouseRulesParams:
    """Read a house-rules file, in TOML or JSON. Give its text, or else its bytes in base 64."""

    text: str | None = None
    base64: str | None = None


@attrs.frozen
class HowToPlayParams(Spoken):
    """Ask for the rules under some options, as Markdown or as a web page."""

    config: object
    html: bool = False


@attrs.frozen
class RoomNewParams(ClockParams):
    """Make an open match into a room. `bots` has a bot's name or null for each seat."""

    bots: tuple[str | None, ...] | None = None
    pause_ms: int = attrs.field(default=PAUSE_MS, metadata={"limits": (0, LONGEST_WAIT_MS)})
    effort: float = attrs.field(default=1.0, metadata=_EFFORT)


@attrs.frozen
class RoomLoadParams:
    """Open a saved room, and resume it at a reading of the host's clock."""

    room: Room
    at_ms: int


@attrs.frozen
class RoomResignParams(ClockParams, Spoken):
    """Resign for a person. A bot takes the seat over."""

    seat: int = attrs.field(metadata=_FROM_ZERO)


@attrs.frozen
class RoomPlayParams(RoomResignParams):
    """Make a person's move, from a choice of an update or from what they typed."""

    text: str
    revision: int = attrs.field(metadata=_FROM_ZERO)


@attrs.frozen
class RoomUpdateParams(ClockParams, Spoken):
    """Ask for everything that a seat may be sent. A seat of null is a spectator."""

    seat: int | None = attrs.field(metadata=_FROM_ZERO)
    since: int = attrs.field(default=-1, metadata=_SINCE)
    frames: bool = False


@attrs.frozen
class Status:
    """The current status of a match."""

    match: str
    revision: int
    to_act: int | None
    deadline_ms: int | None
    result: Result | None
    resigned: tuple[int, ...] = ()


@attrs.frozen
class RoomStatus(Status):
    """The current status of a room. `wake_ms` is when to call `room_advance` next."""

    wake_ms: int | None = attrs.field(kw_only=True)


@attrs.frozen
class UpdateReply:
    """Everything that a seat may be sent. The move of each choice is text for `room_play`."""

    game: str
    revision: int
    view: object
    scene: rulebook.Scene[str]
    lines: tuple[object, ...]
    frames: tuple[object, ...]
    left_ms: int | None
    result: Result | None


@attrs.frozen
class Waiting:
    """A move that a correction needs. `after` is the revision of the entry whose split it is."""

    after: int
    seat: int
    scene: rulebook.Scene[str]


@attrs.frozen
class CorrectReply:
    """The match has changed just if `waiting` is null. `dropped` has the takes that went."""

    status: Status
    waiting: Waiting | None
    dropped: tuple[rulebook.Played[str], ...]


@attrs.frozen
class Words:
    """Readable text for a seat: the players' names, the view, each legal move, and the result."""

    names: tuple[str, ...]
    view: str
    legal_moves: tuple[str, ...]
    result: str | None
    breakdown: tuple[tuple[str, ...], ...]


@attrs.frozen
class ViewReply:
    """Everything that a seat may be sent. With `narrate`, `log` has a sentence for each event."""

    game: str
    view: object
    legal_moves: tuple[str, ...]
    events: tuple[object, ...]
    log: tuple[object, ...] = ()
    words: Words | None = None


@attrs.frozen
class RevealReply:
    """A position with all of its secrets. With `lang`, `text` describes it in words."""

    game: str
    reveal: object
    text: str | None = None


@attrs.frozen
class MovesReply:
    """Every move so far, in notation."""

    moves: tuple[rulebook.Played[str], ...]


@attrs.frozen
class ReviewReply:
    """Each move and the best move, in notation, and how much chance of winning the move lost."""

    verdicts: tuple[Verdict[str], ...]


@attrs.frozen
class NarrateReply:
    """A seat's history in words."""

    game: str
    sentences: tuple[object, ...]


@attrs.frozen
class SceneReply:
    """A seat's scene. The move of each choice is in notation."""

    scene: rulebook.Scene[str]


@attrs.frozen
class FramesReply:
    """Each thing that happened, with the scene just after it."""

    game: str
    frames: tuple[object, ...]


@attrs.frozen
class ParseReply:
    """An action in notation, whether it is a move or a table's entry, and the action in words."""

    action: str
    is_move: bool
    text: str
    doubt: str | None = None


@attrs.frozen
class CheckReply:
    """Why the move would be refused, or null."""

    violation: Violation | None
    text: str | None = None


@attrs.frozen
class SuggestReply:
    """A move, in notation."""

    move: str
    text: str | None = None


@attrs.frozen
class RulesReply:
    """A game's rules and message templates, and those that a match adds to every game."""

    rules: tuple[Rule, ...]
    messages: tuple[Message, ...]
    match_rules: tuple[Rule, ...]
    match_messages: tuple[Message, ...]


@attrs.frozen
class HouseRulesReply:
    """The config with every option. If it is invalid, null and an error for each bad option.

    With `base64`, `named` has the options that the file itself names.
    """

    config: object
    errors: Mapping[str, str]
    named: tuple[str, ...] | None = None


@attrs.frozen
class HowToPlayReply:
    """The rules for players."""

    text: str


METHODS: dict[str, tuple[type, type]] = {
    "new": (NewParams, Status),
    "load": (LoadParams, Status),
    "play": (PlayParams, Status),
    "tick": (ClockParams, Status),
    "resume": (ClockParams, Status),
    "enter": (EnterParams, Status),
    "undo": (MatchParams, Status),
    "amend": (AmendParams, Status),
    "correct": (CorrectParams, CorrectReply),
    "resign": (ResignParams, Status),
    "play_on": (PlayOnParams, Status),
    "at": (AtParams, Status),
    "moves": (MatchParams, MovesReply),
    "review": (ReviewParams, ReviewReply),
    "reveal": (RevealParams, RevealReply),
    "close": (MatchParams, Status),
    "view": (ViewParams, ViewReply),
    "narrate": (NarrateParams, NarrateReply),
    "scene": (SceneParams, SceneReply),
    "frames": (FramesParams, FramesReply),
    "parse": (ParseParams, ParseReply),
    "check": (CheckParams, CheckReply),
    "suggest": (SuggestParams, SuggestReply),
    "record": (MatchParams, Record),
    "room_new": (RoomNewParams, RoomStatus),
    "room_load": (RoomLoadParams, RoomStatus),
    "room_play": (RoomPlayParams, RoomStatus),
    "room_resign": (RoomResignParams, RoomStatus),
    "room_advance": (ClockParams, RoomStatus),
    "room_update": (RoomUpdateParams, UpdateReply),
    "room_save": (MatchParams, Room),
    "rules": (RulesParams, RulesReply),
    "house_rules": (HouseRulesParams, HouseRulesReply),
    "how_to_play": (HowToPlayParams, HowToPlayReply),
    "reference": (HowToPlayParams, HowToPlayReply),
}
