"""Players' names, and which characters they may have."""

import unicodedata
from typing import Final

# Controls, halves of surrogate pairs and line breaks. Joiners stay: many scripts need them.
_UNPRINTABLE: Final = {"Cc", "Cs", "Zl", "Zp"}
# These would turn round the text that follows a name.
_REORDERING: Final = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_NOT_IN_XML: Final = "\ufffe\uffff"


def usual_name(seat: int) -> str:
    return f"Seat {seat}"


def usual_names(seats: int) -> tuple[str, ...]:
    return tuple(map(usual_name, range(seats)))


def is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in _UNPRINTABLE
        or unicodedata.bidirectional(char) in _REORDERING
        or char in _NOT_IN_XML
    )


def printable(text: str) -> str:
    return "".join("\N{REPLACEMENT CHARACTER}" if is_control(char) else char for char in text)
