"""Showing a value as a picture in a notebook."""

from rulebook._core.errors import RulebookError


class Pictured:
    """A base class for a view, with which a notebook shows it as `render.svg` draws it."""

    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        from rulebook._present.draw import draw_svg  # noqa: PLC0415 - every game imports this file

        try:
            return draw_svg(self._shown())
        except RulebookError:  # the game has no picture, so the notebook shows the `repr`
            return None

    def _shown(self) -> object:
        return self


class Svg(str):
    """An SVG document."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)
