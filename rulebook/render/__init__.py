"""Pictures of a view, as SVG or plain text. They show nothing that the view lacks."""

from collections.abc import Sequence

from rulebook._kernel.pictures import picture

__all__ = ["svg", "text"]


def svg(view: object, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """A view or a `Reveal` as an SVG document, legible on any background.

    In a notebook a view shows this picture by itself.
    """
    return picture(view, "svg", names, lang)


def text(view: object, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """A view or a `Reveal` as lines of text, for a fixed-width font."""
    return picture(view, "text", names, lang)
