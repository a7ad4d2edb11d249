"""What a front-end draws and animates, in terms that fit any game."""

from typing import Generic, Literal, TypeVar

import attrs

A_co = TypeVar("A_co", covariant=True)
E_co = TypeVar("E_co", covariant=True)


@attrs.frozen(kw_only=True)
class Place:
    """Somewhere that pieces can be, such as a space, a hand or the tray of dice.

    `x`, `y`, `width` and `height` are its rectangle, in whole cells of a grid that starts at the
    top left. They are a suggestion, for front-ends that have no layout of their own.
    """

    id: str
    label: str
    """Its name in words, for a tooltip or a screen reader."""
    x: int
    y: int
    width: int = 1
    height: int = 1
    kind: Literal["space", "area", "note"] = "space"
    """A space has its pieces in the middle, and an area has them in a row. A note has only text."""
    text: str = ""
    """What is written on it. It may have two lines."""
    colour: str | None = None
    """A suggested colour, as `#rrggbb`."""
    seat: int | None = None
    """The seat that it belongs to."""


@attrs.frozen(kw_only=True)
class Piece:
    """Something on the table, such as a card, a die, a boat, a torch or a chip."""

    id: str
    """It stays the same while the piece moves, unless that would let someone follow a secret."""
    place: str
    """The id of the place where it is."""
    kind: str
    """What it is. `render.svg` has shapes for `card`, `die` and `chip`."""
    face: str | None = None
    """What it shows, in notation. It is `None` if the face is hidden, or if nothing shows."""
    label: str
    """Its name in words, for a tooltip or a screen reader."""
    back: str | None = None
    """What the back of a card shows, in notation, if the backs differ."""
    points: int | None = None
    """What it is worth, if that is known."""
    seat: int | None = None
    """The seat that it stands for, such as the owner of a boat."""
    text: str = ""
    """The few characters that are written on it."""
    caption: str = ""
    """A word or two to write below it."""
    icon: str = ""
    """A drawing, as SVG elements that fit a 24 by 24 square and use `currentColor`."""
    colour: str | None = None
    """A suggested colour, as `#rrggbb`."""


@attrs.frozen(kw_only=True)
class Choice(Generic[A_co]):
    """One way to make a legal move. With two copies of a card, a discard has two choices."""

    move: A_co
    label: str
    """The move in words. `Match.parse` accepts it."""
    pick: tuple[str, ...] = ()
    """The ids of the places and pieces to select. If it is empty, show a plain button."""


@attrs.frozen(kw_only=True)
class Countdown:
    """How much of a timed turn is left."""

    left_ms: int
    limit_ms: int
    label: str
    """What is left in words, such as `12 s` or `4 rolls`."""


@attrs.frozen(kw_only=True)
class Scene(Generic[A_co]):
    """All that one seat sees and can do, ready to draw. Get one from `Match.scene`."""

    status: str
    """One line that says what is happening, or how the game ended."""
    places: tuple[Place, ...] = ()
    pieces: tuple[Piece, ...] = ()
    """Those in the same place come in the order in which to draw them."""
    choices: tuple[Choice[A_co], ...] = ()
    prompt: str = ""
    """What to tell the player to do, if there are choices."""
    description: str = ""
    """The whole position in sentences, for a screen reader. In a frame, it is the frame's text."""
    names: tuple[str, ...] = ()
    """Each seat's name for display."""
    scores: tuple[int | None, ...] = ()
    """Each seat's score, or `None` where it is secret. A game may leave this empty."""
    active: int | None = None
    """The seat whose turn it is."""
    progress: str = ""
    """How far the game has come, such as `Round 3 of 8`."""
    countdown: Countdown | None = None
    sheet: tuple[tuple[str, ...], ...] = ()
    """The score sheet, if the game has one: a row of headings, and then a row for each seat."""
    colour: str = "#1f4032"
    """A suggested colour for the table, as `#rrggbb`."""


@attrs.frozen(kw_only=True)
class Frame(Generic[A_co, E_co]):
    """One thing that happened, as one seat saw it. Get them from `Match.frames`."""

    revision: int
    event: E_co | None
    """It is `None` for a resignation, and for a result that a resignation brought about."""
    text: str
    """The sentence that `Match.narrate` gives for it."""
    code: str
    """The kind of event, such as `card-stolen`, or `resigned`."""
    rule: str
    """The id of the rule that made it happen."""
    private: bool
    """Whether a spectator would get another `event` and `text`. The scene is always the seat's."""
    touched: tuple[str, ...]
    """The ids in `scene` of what has changed. A piece that is gone is named by its last place."""
    scene: Scene[A_co]
    """The table just afterwards. It has no choices."""
