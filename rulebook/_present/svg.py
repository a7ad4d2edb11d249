"""Drawing any scene as SVG: the status at the top, then the places, and then the score sheet."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate
from math import ceil, sqrt
from typing import Final, NamedTuple

from rulebook._core.scene import Countdown, Piece, Place, Scene
from rulebook._present.paint import (
    GOLD,
    INK,
    MIST,
    PAPER,
    WIDTH,
    box,
    clipped,
    columns,
    document,
    icon,
    label,
)

_MARGIN: Final = 8
_INNER_WIDTH: Final = WIDTH - 2 * _MARGIN
_HEADER_HEIGHT: Final = 52
_CELL_HEIGHT: Final = 40
_LABEL_HEIGHT: Final = 26
_MOST_BOXES: Final = 9  # in a row of the sheet
_SHEET_ROW_HEIGHT: Final = 24
_CAPTION_HEIGHT: Final = 16
_CARD_SHAPE: Final = 0.72  # its width, as a share of its height
_LETTER_WIDTH: Final = 0.6  # of an average letter, as a share of the font's size


class _Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "_Rect":
        return _Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


def scene_as_svg(scene: Scene[object]) -> str:
    grid_width = max((place.x + place.width for place in scene.places), default=1)
    grid_height = max((place.y + place.height for place in scene.places), default=0)
    cell_width = _INNER_WIDTH / grid_width
    heights = (_height_of_row(scene, y) for y in range(grid_height))
    tops, parts = list(accumulate(heights, initial=_HEADER_HEIGHT)), list(_header(scene))
    for place in scene.places:
        rect = _Rect(
            _MARGIN + place.x * cell_width,
            tops[place.y],
            place.width * cell_width,
            tops[place.y + place.height] - tops[place.y],
        )
        pieces = [piece for piece in scene.pieces if piece.place == place.id]
        parts += _place(place, pieces, rect.inset(1))
    bottom = tops[-1]
    if scene.sheet:
        parts += _sheet(scene.sheet, bottom + 4)
        bottom += len(scene.sheet) * _SHEET_ROW_HEIGHT + 8
    return document(bottom + _MARGIN, scene.colour, scene.description or scene.status, parts)


def _height_of_row(scene: Scene[object], y: int) -> int:
    """A row whose places all have one line of text needs less."""
    own = [n.text for n in scene.places if (n.y, n.height) == (y, 1) and n.kind != "note"]
    is_slim = own and all(len(text.splitlines()) == 1 for text in own)
    return _LABEL_HEIGHT if is_slim else _CELL_HEIGHT


def _header(scene: Scene[object]) -> Iterator[str]:
    yield label(12, 23, _fitted(scene.status, _INNER_WIDTH, 13), anchor="start")
    yield label(12, 43, scene.progress, MIST, 12, "start")
    if scene.countdown:
        yield from _countdown(scene.countdown)


def _countdown(countdown: Countdown) -> Iterator[str]:
    left, width = 160, 120
    yield box(left, 35, width, 8, INK, radius=4)
    yield box(left, 35, round(width * countdown.left_ms / countdown.limit_ms), 8, GOLD, radius=4)
    yield label(WIDTH - 12, 43, countdown.label, GOLD, 12, "end")


def _place(place: Place, pieces: Sequence[Piece], rect: _Rect) -> Iterator[str]:
    """An area has its text first and its pieces after it. Elsewhere, pieces cover the text."""
    outline = "#4a6884" if place.kind == "space" and not place.colour else "none"
    parts = [box(*rect, place.colour or "none", outline)]
    room = rect
    if place.kind == "area":
        room = rect.inset(2)
        if _is_a_box(place):
            parts += _lines(place.text, rect._replace(height=_LABEL_HEIGHT), "middle")
            room = room._replace(y=room.y + _LABEL_HEIGHT - 4, height=room.height - _LABEL_HEIGHT)
        elif place.text:
            # Pieces may take up to half of the area.
            needed = min(sum(_natural_width(piece, room) for piece in pieces), room.width / 2)
            text_width = min(_text_width(place.text, 11) + 8, room.width - needed)
            parts += _lines(place.text, room._replace(width=text_width), "start")
            room = room._replace(x=room.x + text_width, width=room.width - text_width)
    elif not pieces:
        parts += _lines(place.text, rect, "middle")
    # Without this, a browser ignores a click inside a rectangle that has no fill.
    yield _group(place.id, f'<g pointer-events="all">{"".join(parts)}</g>')
    for piece, slot in zip(pieces, _slots(place, pieces, room), strict=True):
        yield _group(piece.id, f"<title>{escape(piece.label)}</title>{_piece(piece, slot)}")


def _is_a_box(place: Place) -> bool:
    return place.kind == "area" and place.height > 1 and bool(place.text)


def _group(id_: str, content: str) -> str:
    return f'<g data-id="{escape(id_)}">{content}</g>'


def _lines(text: str, rect: _Rect, anchor: str) -> Iterator[str]:
    lines, (x, y) = text.splitlines(), rect.middle
    for n, line in enumerate(lines):
        baseline = y + 4 + 14 * (n - (len(lines) - 1) / 2)
        fitted = _fitted(line, rect.width, 11)
        yield label(rect.x + 4 if anchor == "start" else x, baseline, fitted, MIST, 11, anchor)


def _slots(place: Place, pieces: Sequence[Piece], room: _Rect) -> Iterator[_Rect]:
    """Pieces share a space equally. In an area they keep their natural width, if they all fit."""
    if _is_a_box(place):
        across = ceil(sqrt(len(pieces)))
        for n in range(len(pieces)):
            width = room.width / across
            height = min(room.height / ceil(len(pieces) / across), _CELL_HEIGHT, width * 1.35)
            yield _Rect(room.x + n % across * width, room.y + n // across * height, width, height)
        return
    x = room.x
    for piece in pieces:
        width = room.width / len(pieces)
        if place.kind == "area":
            width = min(width, _natural_width(piece, room))
        yield _Rect(x, room.y, width, room.height)
        x += width


def _natural_width(piece: Piece, room: _Rect) -> float:
    return room.height * _CARD_SHAPE + 1 if piece.kind == "card" else room.height


def _piece(piece: Piece, slot: _Rect) -> str:
    caption = ""
    if piece.caption:
        words = _fitted(piece.caption, slot.width + 8, 10)
        caption = label(slot.middle[0], slot.y + slot.height - 3, words, MIST, 10)
        slot = slot._replace(height=slot.height - _CAPTION_HEIGHT)
    colour = piece.colour or PAPER
    (x, y), side = slot.middle, min(slot.width, slot.height)
    square = _Rect(x - side / 2, y - side / 2, side, side).inset(1)
    match piece.kind:
        case "card":
            width = min(slot.width - 1, slot.height * _CARD_SHAPE)
            body = _tile(piece, _Rect(x - width / 2, slot.y + 1, width, slot.height - 2), radius=3)
        case "die":
            body = _tile(piece, square, radius=round(side / 6))
        case "chip":
            body = _tile(piece, square, radius=round(side / 2))
        case _ if piece.icon and piece.text:  # a figure, with its text on a flag
            top = max(y - 15, slot.y)
            flag = box(x - 10, top, 20, 15, colour, INK, radius=4)
            flag += label(x, top + 11.5, piece.text, _ink_on(colour), 11)
            body = icon(piece.icon, x, y + 2, side, colour) + flag
        case _ if piece.icon:
            body = icon(piece.icon, x, y, side * 0.8, colour)
        case _:
            body = _tile(piece, square, radius=4)
    return body + caption


def _tile(piece: Piece, rect: _Rect, radius: int) -> str:
    """A flat piece, with its icon above its text."""
    colour = piece.colour or PAPER
    ink, (x, y) = _ink_on(colour), rect.middle
    parts = [box(*rect, colour, MIST, radius=radius)]
    if piece.icon and piece.text:
        parts.append(icon(piece.icon, x, y - rect.height / 6, _icon_size(rect, 0.55), ink))
        size = round(rect.height * 0.3)
        parts.append(label(x, rect.y + rect.height * 0.9, piece.text, ink, size))
    elif piece.icon:
        parts.append(icon(piece.icon, x, y, _icon_size(rect, 0.65), ink))
    else:
        lines = piece.text.splitlines()
        for n, line in enumerate(lines):
            parts.append(label(x, y + 4 + 13 * (n - (len(lines) - 1) / 2), line, ink, 12))
    return "".join(parts)


def _icon_size(rect: _Rect, share_of_height: float) -> float:
    return min(rect.height * share_of_height, rect.width * 0.85)


def _ink_on(colour: str) -> str:
    """A dark or a light colour, whichever can be read on this one."""
    is_light = sum(bytes.fromhex(colour.removeprefix("#"))) > 3 * 128
    return INK if is_light else PAPER


def _sheet(rows: Sequence[Sequence[str]], top: float) -> Iterator[str]:
    """The first column has the names, and the last has the totals. Early boxes may not fit."""
    yield box(_MARGIN, top, _INNER_WIDTH, len(rows) * _SHEET_ROW_HEIGHT + 4, PAPER)
    for number, (name, *every, total) in enumerate(rows):
        cells = every[-_MOST_BOXES:]
        y = top + number * _SHEET_ROW_HEIGHT
        yield label(14, y + 17, _fitted(name, 74, 12), INK, 12, "start")
        step = min(216 / max(len(cells), 1), 27)
        slots = [(88 + n * step, step, "#ffffff", cell) for n, cell in enumerate(cells)]
        for x, width, fill, text in [*slots, (306, 42, GOLD, total)]:
            if number:
                yield box(x + 1, y + 2, width - 2, 21, fill, "#9a927c", radius=2)
            yield label(x + width / 2, y + 17, text, INK, 11)


def _text_width(text: str, size: int) -> float:
    return max(map(columns, text.splitlines())) * size * _LETTER_WIDTH


def _fitted(text: str, width: float, size: int) -> str:
    return clipped(text, max(int(width / (size * _LETTER_WIDTH)), 6))
