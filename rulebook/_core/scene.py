"""What a front-end draws and animates, in terms that fit any game."""

from typing import Generic, Literal, TypeVar, cast

import attrs

from rulebook._core.notebook import Pictured

A_co = TypeVar("A_co", covariant=True)


@attrs.frozen(kw_only=True, cache_hash=True)  # each frame looks up those of the one before
class Place:
    """A part of a scene where pieces can be, such as a board space, a hand or the tray of dice.

    `x`, `y`, `width` and `height` give its rectangle, in whole cells of a grid that starts at the
    top left. They are only a suggestion, for front-ends that have no layout of their own.
    """

    id: str
    """The identifier by which pieces and choices refer to this place."""
    label: str
    """A readable name for the place, for a tooltip or a screen reader."""
    x: int
    y: int
    width: int = 1
    height: int = 1
    kind: Literal["space", "area", "note"] = "space"
    """How to draw it: a `space` centres its pieces, and an `area` puts them in a row.

    An `area` with text that is several cells high puts them in rows below it. A `note` has only
    text.
    """
    text: str = ""
    """The text to draw on the place. It may have two lines."""
    colour: str | None = None
    """A suggested colour, as `#rrggbb`."""
    seat: int | None = None
    """The seat (player number) that the place belongs to, if any."""


@attrs.frozen(kw_only=True, cache_hash=True)
class Piece:
    """An object in a scene, such as a card, a die, a boat, a torch or a chip."""

    id: str
    """The piece's identifier, which stays the same when the piece moves.

    The exception is that it changes if following it would let a player work out a secret.
    """
    place: str
    """The id of the place that the piece is in."""
    kind: str
    """The type of piece. `render.svg` has special shapes for `card`, `die` and `chip`."""
    face: str | None = None
    """What the piece shows, such as `ayu-5`, or `None` if its face is hidden or it has none.

    It is written in the game's notation, as it would be in an action.
    """
    label: str
    """A readable name for the piece, for a tooltip or a screen reader."""
    back: str | None = None
    """What the back of a card shows, in the game's notation, if not all backs are the same."""
    points: int | None = None
    """How many points the piece is worth, if that is known."""
    seat: int | None = None
    """The seat (player number) that the piece represents, such as the owner of a boat."""
    text: str = ""
    """A few characters to draw on the piece."""
    caption: str = ""
    """A word or two to draw below the piece."""
    icon: str = ""
    """A drawing, as SVG elements that fit a 24 by 24 square and use `currentColor`."""
    colour: str | None = None
    """A suggested colour, as `#rrggbb`."""


@attrs.frozen(kw_only=True)
class Choice(Generic[A_co]):
    """One way to make a legal move in a scene, such as clicking a card.

    A move can have several choices. For example, a player who holds two copies of a card can select
    either one to discard it.
    """

    move: A_co
    """The move to pass to `Match.play`."""
    label: str
    """A readable description of the move. `Match.parse` accepts this text."""
    pick: tuple[str, ...] = ()
    """The ids of the places and pieces that the player selects. If it is empty, show a button."""
    follows_up: bool = attrs.field(default=False, metadata={"if_absent": False})
    """Whether the move only settles an earlier one, as a take settles a Lucky 7."""


@attrs.frozen(kw_only=True)
class Countdown:
    """How much of a timed turn is left."""

    left_ms: int
    """The time that is left, in milliseconds."""
    limit_ms: int
    """The time that is allowed for the whole turn, in milliseconds."""
    label: str
    """The time that is left as text to display, such as `12 s` or `4 rolls`."""


@attrs.frozen(kw_only=True)
class Scene(Pictured, Generic[A_co]):
    """Everything that one player sees and can do, in a form that is ready to draw.

    Get one from `Match.scene`. A front-end can draw it without knowing the game's rules.
    """

    status: str
    """One line that says what is happening, or how the game ended."""
    places: tuple[Place, ...] = ()
    """The places where pieces can be, such as board spaces and hands."""
    pieces: tuple[Piece, ...] = ()
    """The cards, dice and other objects. Draw those that share a place in this order."""
    choices: tuple[Choice[A_co], ...] = ()
    """The ways in which the player can make a legal move now."""
    prompt: str = ""
    """An instruction to show to the player, if there are choices."""
    description: str = ""
    """The whole position in sentences, for a screen reader. In a `Frame`, it is `Frame.text`."""
    names: tuple[str, ...] = ()
    """The players' names for display, in seat order."""
    scores: tuple[int | None, ...] = ()
    """Each player's score, or `None` for a score that is secret. A game may leave this empty."""
    active: int | None = None
    """The seat (player number) whose turn it is, if any."""
    progress: str = ""
    """How far the game has progressed, such as `Round 3 of 8`."""
    countdown: Countdown | None = None
    """The time that is left in the turn, or `None` if there is no timer to show."""
    sheet: tuple[tuple[str, ...], ...] = ()
    """The score sheet, if the game has one: a row of headings, and then a row for each player."""
    colour: str = "#1f4032"
    """A suggested background colour, as `#rrggbb`."""


def in_notation(scene: Scene[object]) -> Scene[str]:
    choices = tuple(attrs.evolve(choice, move=str(choice.move)) for choice in scene.choices)
    return cast("Scene[str]", attrs.evolve(scene, choices=choices))
