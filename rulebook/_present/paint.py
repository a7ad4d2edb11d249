"""What the pictures of all games share: SVG elements, strokes, and making a name fit."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Final
from unicodedata import category, east_asian_width

from rulebook._core.extras.blocks import Diagram
from rulebook._core.text.names import LEFT_TO_RIGHT_MARK, direction_safe

WIDTH: Final = 360
INK: Final = "#1d2733"
PAPER: Final = "#fbf6e9"
MIST: Final = "#c3d3e0"
GOLD: Final = "#ffd166"
EYE: Final = "M6 10a1 1 0 1 0 .01 0z"
HULL: Final = "M1 13h22c-1 4-3 6-6 6H7c-3 0-5-2-6-6z"
_LINE: Final = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'


def document(height: int, background: str, description: str, parts: Iterable[str]) -> str:
    """A whole SVG document. It has its own background, so it is legible on any page."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}"'
        f' height="{height}" role="img" font-family="system-ui, sans-serif" font-size="13">'
        f"<title>{escape(description)}</title>"
        f"{box(0, 0, WIDTH, height, background, radius=12)}{''.join(parts)}</svg>"
    )


def box(
    x: float, y: float, w: float, h: float, fill: str, edge: str = "none", *, radius: int = 5
) -> str:
    dashed = ' stroke-dasharray="3 3"' if fill == "none" else ""
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{radius}"'
        f' fill="{escape(fill)}" stroke="{edge}"{dashed}/>'
    )


def label(
    x: float, y: float, words: object, fill: str = PAPER, size: int = 13, anchor: str = "middle"
) -> str:
    if words == "":
        return ""
    return (
        f'<text x="{x:g}" y="{y:g}" fill="{fill}" font-size="{size}" font-weight="600"'
        f' text-anchor="{anchor}">{escape(str(words))}</text>'
    )


def solid(path: str, fill: str = "currentColor") -> str:
    return f'<path d="{path}" fill="{fill}" fill-rule="evenodd"/>'


def line(path: str, width: float = 1.8) -> str:
    return f'<path d="{path}" {_LINE} stroke-width="{width}"/>'


FISH: Final = solid(f"M1 12c4-6 11-6 16-2l6-4-2 6 2 6-6-4c-5 4-12 4-16-2z{EYE}")


def icon(art: str, x: float, y: float, size: float, colour: str = INK) -> str:
    """A piece of art, drawn on a 24 by 24 grid in the current colour, centred on x and y."""
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 24:.3g})"
    return f'<g transform="{place}" color="{escape(colour)}" fill="currentColor">{art}</g>'


def columns(text: str) -> int:
    """How wide a text is in a terminal."""
    wide = sum(east_asian_width(char) in {"W", "F"} for char in text)
    return len(text) + wide - sum(category(char) in {"Mn", "Me", "Cf"} for char in text)


def clipped(text: str, most: int) -> str:
    if columns(text) <= most:
        return text
    # Keep the number that tells equal names apart, as in "Ann (2)".
    number = re.search(r"\(\d{1,2}\)$", text.rstrip(LEFT_TO_RIGHT_MARK))
    text, end = text[: 2 * most], "\N{HORIZONTAL ELLIPSIS}" + (number[0] if number else "")
    while columns(text + end) > most:
        text = text[:-1]
    return direction_safe(text + end) if text.startswith(LEFT_TO_RIGHT_MARK) else text + end


def flush_right(words: object, width: int) -> str:
    return " " * (width - columns(str(words))) + str(words)


def padded(names: Sequence[str]) -> list[str]:
    short = [clipped(name, 20) for name in names]
    return [name + " " * (max(map(columns, short)) - columns(name)) for name in short]


def diagram(width: int, height: int, title: str, parts: Iterable[str]) -> Diagram:
    """On white and in few colours, so that it prints well."""
    return Diagram(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        f' height="{height}" role="img" aria-label="{escape(title)}" font-family="sans-serif">'
        f'<rect width="{width}" height="{height}" rx="6" fill="#fff"/>{"".join(parts)}</svg>'
    )
