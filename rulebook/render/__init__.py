"""Pictures of a view, as SVG or plain text. They take views, so they cannot show a secret."""

from collections.abc import Sequence

from rulebook._kernel.inputs import argument, wrong_type
from rulebook._match.names import printable
from rulebook.render import _fish_or_cut_bait, _ukai
from rulebook.render._painter import Painter

__all__ = ["svg", "text"]


def svg(view: object, *, names: Sequence[str] | None = None) -> str:
    """A view of either game as an SVG document, legible on any background.

    In a notebook a view shows this picture by itself.
    """
    painter = _painter(view)
    return painter.svg(_names(names, painter.seats))


def text(view: object, *, names: Sequence[str] | None = None) -> str:
    """A view of either game as lines of text, for a fixed-width font."""
    painter = _painter(view)
    return painter.text(_names(names, painter.seats))


def _painter(view: object) -> Painter:
    painter = _fish_or_cut_bait.painter(view) or _ukai.painter(view)
    if painter is None:
        raise wrong_type("view", view, "a View of Fish or Cut Bait or of Ukai")
    return painter


def _names(names: object, seats: int) -> list[str]:
    if names is None:
        return [f"Seat {seat}" for seat in range(seats)]
    return [printable(str(name)) for name in argument.items("names", names, seats, seats)]
