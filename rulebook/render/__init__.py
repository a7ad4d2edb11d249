"""Pictures of a view, which show nothing that it lacks, and the rules for players."""

from collections.abc import Sequence
from typing import cast

from rulebook._kernel.errors import RulebookError
from rulebook._kernel.game import A, Config, E, S, SomeConfig, V
from rulebook._kernel.scene import Scene
from rulebook._pictures.draw import draw_svg, draw_text
from rulebook._pictures.svg import scene_as_svg
from rulebook.render._html import web_page
from rulebook.render._lesson import lesson, markdown

__all__ = ["rules", "svg", "text"]


def svg(view: object, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """A `Scene`, a view or a `Reveal` as an SVG document, legible on any background.

    Each place and piece is a group with the attribute `data-id`. The document's title is what
    `describe` says. In a notebook a view shows this picture by itself.

    Args:
        view: What to draw.
        names: One for each seat. They are escaped, and long ones are cut short.
        lang: The language of the labels. A scene already has its own names and language.

    Raises:
        RulebookError: It is no view, its game has no picture, or the names do not fit the seats.
        ConfigError: The language is unknown.

    Example:
        >>> from rulebook import Match, render, ukai
        >>> picture = render.svg(Match.new(ukai.Config()).view(0), names=["A & B", "C", "D"])
        >>> "<title>A &amp; B to sail." in picture
        True
    """
    if not isinstance(view, Scene):
        return draw_svg(view, names, lang)
    if names is not None:
        raise RulebookError("a scene has the names of its match, so it takes no others")
    return scene_as_svg(view)


def text(view: object, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """A view or a `Reveal` as lines of text, for a fixed-width font.

    It takes the same arguments as `svg`, and raises the same errors.

    Example:
        >>> from rulebook import Match, render, ukai
        >>> render.text(Match.new(ukai.Config()).view(0)).splitlines()[0]
        'Seat 0 to sail. Torches: 8 of 8'
    """
    return draw_text(view, names, lang)


def rules(config: Config[S, A, V, E], *, lang: str = "en", html: bool = False) -> str:
    """How to play under these options, with a summary to keep on the table.

    A game from another package gives its rules one by one.

    Args:
        config: The game and its house rules.
        lang: The language to write in.
        html: Give one web page that has its pictures in it, and is ready to print. Otherwise the
            result is Markdown without pictures.

    Raises:
        ConfigError: It is no config, or the language is unknown.

    Example:
        >>> from rulebook import render, ukai
        >>> "Lay out 5 torches" in render.rules(ukai.Config(torches=5))
        True
    """
    options = cast("SomeConfig", config)
    return web_page(options, lang) if html else markdown(lesson(options, lang))
