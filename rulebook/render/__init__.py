"""Draw what a player sees as SVG or text, and write out a game's rules for players.

A picture of a view is made from the view alone, so it cannot show anyone else's secrets.
"""

from collections.abc import Sequence
from typing import cast

from rulebook._core.config import Config, SomeConfig
from rulebook._core.scene import Scene
from rulebook._core.typevars import A, E, S, V
from rulebook._present.draw import draw_scene, draw_svg, draw_text
from rulebook.render._html import web_page
from rulebook.render._markdown import markdown
from rulebook.render._pages import Pages

__all__ = ["reference", "rules", "scene", "svg", "text"]


def svg(view: object, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """Draw a position as an SVG document, which is legible on any background.

    Each place and piece of a scene is an SVG group with its id in the attribute `data-id`. The
    document's title is the position in words, as `describe` gives it. A notebook shows the result
    as a picture.

    Args:
        view: What to draw: a view from `Match.view`, a `Scene` or a `Reveal`.
        names: The players' names, in seat order. They are escaped, and long ones are shortened. Do
            not pass this with a scene, which already has its names.
        lang: The language of the labels. It is ignored for a scene, which is already translated.

    Raises:
        RulebookError: `view` is of another type, its game has no SVG picture, or `names` does not
            have one name for each player or was passed with a scene.
        ConfigError: The language is unknown.

    Example:
        >>> from rulebook import Match, render, ukai
        >>> picture = render.svg(Match.new(ukai.Config()).view(0), names=["A & B", "C", "D"])
        >>> "<title>A &amp; B to sail." in picture
        True
    """
    return draw_svg(view, names, lang)


def scene(view: object, *, names: Sequence[str] | None = None, lang: str = "en") -> Scene[object]:
    """Return the places, pieces and choices of a view, for a program that has no `Match`.

    A card may have another id than in `Match.scene`, which can follow it through the history.

    Args:
        view: What one player or a spectator knows.
        names: The players' names, in seat order. By default they are called by their seat numbers.
        lang: The language of the text, such as `ja`.

    Raises:
        RulebookError: `view` is of another type, or `names` does not have one name for each player.
        ConfigError: The language is unknown.

    Example:
        >>> from rulebook import render
        >>> scene = render.scene(fish.view(fish.start(fish.Config()), 0), names=["Ann", "Bo"])
        >>> scene.status, [choice.move for choice in scene.choices]
        ('Ann to flip the timer', [Flip()])
    """
    return draw_scene(view, names, lang)


def text(view: object, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """Draw a position as lines of text, to be shown in a fixed-width font.

    Args:
        view: What to draw: a view from `Match.view`, or a `Reveal`. A `Scene` is not accepted.
        names: The players' names, in seat order. By default they are called by their seat numbers.
        lang: The language of the labels, such as `ja`.

    Raises:
        RulebookError: `view` is of another type, its game has no scene or text picture, or
            `names` does not have one name for each player.
        ConfigError: The language is unknown.

    Example:
        >>> from rulebook import Match, render, ukai
        >>> render.text(Match.new(ukai.Config()).view(0)).splitlines()[0]
        'Seat 0 to sail. Torches: 8 of 8'
    """
    return draw_text(view, names, lang)


def rules(config: Config[S, A, V, E], *, lang: str = "en", html: bool = False) -> str:
    """Return instructions for playing a game, with a summary to keep at hand during play.

    For a game without a lesson of its own, the result lists the rules and the options' values.

    Args:
        config: The game's options. The instructions use these values.
        lang: The language to write in, such as `ja`.
        html: Pass `True` to get a single web page that includes its pictures and is ready to print.
            By default the result is Markdown without pictures.

    Raises:
        ConfigError: `config` is not a game's `Config`, or the language is unknown.

    Example:
        >>> from rulebook import render, ukai
        >>> "Lay out 5 torches" in render.rules(ukai.Config(torches=5))
        True
    """
    pages = Pages(cast("SomeConfig", config), lang)
    sections = pages.lesson() or pages.rule_by_rule()
    return web_page(sections, pages.voice.lang) if html else markdown(sections)


def reference(config: Config[S, A, V, E], *, lang: str = "en", html: bool = False) -> str:
    """Return every rule of a game with its basis and grounds, and the options that are in force.

    Args:
        config: The game's options. A rule that they change is marked as a house rule.
        lang: The language to write in, such as `ja`.
        html: Pass `True` to get a single web page, in which each rule has its id as an anchor. By
            default the result is Markdown.

    Raises:
        ConfigError: `config` is not a game's `Config`, or the language is unknown.

    Example:
        >>> from rulebook import render, ukai
        >>> "You may not sail to a space" in render.reference(ukai.Config(emptied_spaces="closed"))
        True
    """
    pages = Pages(cast("SomeConfig", config), lang)
    return web_page(pages.reference(), pages.voice.lang) if html else markdown(pages.reference())
