"""The extra `scenes`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from rulebook._core.text.voice import Voice
from rulebook._core.typevars import A, E, V
from rulebook._core.values import FrozenMap

if TYPE_CHECKING:  # importing a game should not load it
    from rulebook._core.scene import Scene


class Scenes(Generic[A, V, E]):
    """The extra `scenes`, which turns a view into places and pieces that can be drawn.

    Front-ends, `render.svg`, `render.text` and the command use it.
    """

    STYLES: Mapping[str, str] = FrozenMap({})
    """For the command: Rich's style for what each regular expression matches in `text`."""
    ART: Sequence[str] = ()
    """A few drawings like a piece's `icon`, which stand for the game in the play page's menu."""
    LEGEND: str = ""
    """How to read and use the play page's table, in English that the catalogues translate."""
    BUTTONS: Mapping[str, str] = FrozenMap({})
    """One move of each kind whose button never moves on the play page, with its key or `""`.

    The moves are in notation, and the first word tells their kind.
    """
    PICKS_BY_KEEPING: bool = False
    """Whether a player marks the pieces to leave out of a pick, as with dice that are kept."""
    SLOW_CODES: Collection[str] = ()
    """The codes of the events whose frames the play page shows for longer."""

    def scene(self, view: V, history: Iterable[E], voice: Voice, /) -> Scene[A] | None:
        """Return the scene for a view, or `None` to get a scene with no pieces.

        The library fills in the scene's `choices`, `description` and `names`.

        Args:
            view: What one player or a spectator knows.
            history: The events so far, as the same viewer saw them. Read it only if you need it to
                keep a piece's id the same as the piece moves. It may begin in the middle of the
                game, or be empty.
            voice: Translates text, and knows the players' names.
        """
        return None

    def picks(self, move: A, scene: Scene[A], /) -> Iterable[Sequence[str]]:
        """Return the ways in which a player can make a move by selecting things in the scene.

        Each way is a sequence of ids of places and pieces. If you return no ways, the move is
        offered as a button.

        Args:
            move: A legal move.
            scene: The scene that the player is looking at.
        """
        return ()

    def after(self, view: V, event: E, /) -> V | None:
        """Return the view just after one event, for that event's `Frame` in an animation.

        One action can cause several events, and this is called for each of them except the last.
        The result is only drawn, so it need not be a valid view. Return `None` to show the view
        after the whole action.

        Args:
            view: The view just before the event.
            event: The event, as the same viewer saw it.
        """
        return None

    def status_during(self, view: V, event: E, voice: Voice, /) -> str | None:
        """Return the status for a frame in the middle of an action, or `None` for the scene's own.

        The view from `after` may still be in its old phase, whose status would not fit the event.

        Args:
            view: The view just after the event.
            event: The event, as the same viewer saw it.
            voice: Translates text, and knows the players' names.
        """
        return None

    def text(self, view: V, voice: Voice, width: int, /) -> str | None:
        """Draw a view as lines of text, or return `None` to have its scene written out.

        Args:
            view: What one player or a spectator knows.
            voice: Translates text, and knows the players' names.
            width: The number of columns that the picture should fit in.
        """
        return None
