"""Scenes and pictures of a view. Every game imports this file, so it loads the rest only on use."""


class Pictured:
    """Base of a view that a notebook shows as its picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        from rulebook._pictures.draw import draw_svg  # noqa: PLC0415

        return draw_svg(self)
