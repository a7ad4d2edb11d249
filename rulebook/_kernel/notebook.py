"""Letting a notebook draw a view."""

from importlib import import_module


class Pictured:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        # The one call that goes up the layers. It is by name, so a game never loads the renderer.
        return str(import_module("rulebook.render").svg(self))
