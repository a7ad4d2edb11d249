"""A game's options as a form for people. Each built-in game has one in `_extras/form.py`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Cell(NamedTuple):
    """One value to fill in."""

    path: tuple[str | int, ...] = ()  # where it is inside the option's value
    label: str = ""
    choices: Mapping[object, str] = {}  # the values to offer, in words; without any, it is typed


class Field(NamedTuple):
    """One option."""

    name: str
    title: str
    help: str = ""
    rows: Sequence[tuple[str, Sequence[Cell]]] = (("", [Cell()]),)  # each with a heading
    is_basic: bool = False  # most people will want to see it before they start


def one_of(choices: Mapping[object, str]) -> list[tuple[str, list[Cell]]]:
    """The rows of an option that is one value out of these."""
    return [("", [Cell(choices=choices)])]
