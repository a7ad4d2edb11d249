"""What a page of rules is made of. A string is always plain text, and never markup."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import attrs


class Inline:
    """Something in a line that is not plain text."""

    __slots__ = ()


@attrs.frozen
class Bold(Inline):
    """Text that stands out."""

    text: str


@attrs.frozen
class Diagram(Inline):
    """A picture. Only a web page shows it, and as a block of its own it stands beside the text."""

    svg: str


Line: TypeAlias = "str | int | Inline | Sequence[Line]"
"""Plain text, a number, `Bold`, a `Diagram`, or a list of these that follow each other."""


@attrs.frozen
class Items:
    """A list. Empty items are left out."""

    items: Sequence[Line]
    numbered: bool = False


@attrs.frozen
class Table:
    """A table. If its last heading is empty, it is printed with room to write in."""

    headings: Sequence[Line]
    rows: Sequence[Sequence[Line]]


Block: TypeAlias = "Line | Items | Table"
"""A paragraph, which is a `Line`, or else a list or a table. An empty one is left out."""
