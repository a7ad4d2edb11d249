"""A page as sections of blocks. It has more kinds of block than a game's own lesson can use."""

from collections.abc import Sequence
from typing import TypeAlias

import attrs

from rulebook._core.extras.blocks import Block, Inline, Line


@attrs.frozen
class Code(Inline):
    text: str


@attrs.frozen
class Link(Inline):
    text: str
    href: str
    title: str = ""


@attrs.frozen
class Badge(Inline):
    text: str
    kind: str


@attrs.frozen
class Note:
    """Small print."""

    line: Line


@attrs.frozen
class Navigation:
    """Links to other pages, which are not printed."""

    links: Sequence[Link]


@attrs.frozen
class Figure:
    """A position, drawn once for a web page and once for Markdown."""

    caption: str
    svg: str
    text: str


@attrs.frozen
class Figures:
    figures: Sequence[Figure]


@attrs.frozen
class Folded:
    summary: str
    blocks: Sequence["AnyBlock"]


AnyBlock: TypeAlias = "Block | Note | Navigation | Figures | Folded"


@attrs.frozen
class Section:
    """The first section of a page has level 1, and the page's title."""

    level: int
    title: str
    blocks: Sequence[AnyBlock] = ()
    anchor: str = ""
    part_of: str = ""  # if it is printed on a page of its own, the title that it then also has

    def with_more(self, *blocks: AnyBlock) -> "Section":
        return attrs.evolve(self, blocks=[*self.blocks, *blocks])


def joined(lines: Sequence[Line], between: str) -> Line:
    return [[between if n else "", line] for n, line in enumerate(lines)]
