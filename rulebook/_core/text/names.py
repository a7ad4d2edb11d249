"""Players' names, and which characters they may have."""

import unicodedata
from typing import Final

# Controls, halves of surrogate pairs and line breaks. Joiners are allowed: many scripts need them.
_UNPRINTABLE: Final = {"Cc", "Cs", "Zl", "Zp"}
# These would reverse the text that follows a name.
_REORDERING: Final = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_NOT_IN_XML: Final = "\ufffe\uffff"
_RIGHT_TO_LEFT: Final = {"R", "AL", "AN"}
LEFT_TO_RIGHT_MARK: Final = "\N{LEFT-TO-RIGHT MARK}"


def default_name(seat: int) -> str:
    return f"Seat {seat}"


def default_names(seats: int) -> tuple[str, ...]:
    return tuple(map(default_name, range(seats)))


def is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in _UNPRINTABLE
        or unicodedata.bidirectional(char) in _REORDERING
        or char in _NOT_IN_XML
    )


def printable(text: str) -> str:
    return "".join("\N{REPLACEMENT CHARACTER}" if is_control(char) else char for char in text)


def direction_safe(name: str) -> str:
    """The name, made safe to print in a row of columns.

    A Hebrew or Arabic name would reverse the order of the numbers beside it. An invisible mark on
    each side of the name prevents that.
    """
    if any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in name):
        return f"{LEFT_TO_RIGHT_MARK}{name.strip(LEFT_TO_RIGHT_MARK + ' ')}{LEFT_TO_RIGHT_MARK}"
    return name
