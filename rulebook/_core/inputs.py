"""Checking the values that a caller passes, and saying what is wrong with a bad one."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import islice
from numbers import Real
from typing import NoReturn, Protocol, SupportsInt, TypeVar, cast

import attrs

from rulebook._core.errors import ConfigError, RulebookError

T = TypeVar("T")
W = TypeVar("W", bound=str)

# The largest number that is accepted anywhere. Two of them still fit in one line of notation.
LARGEST = 10**80
_LONGEST_QUOTE = 40


def show(value: object) -> str:
    """Format a value for an error message. Long text is cut, and objects show only their type."""
    if isinstance(value, str):
        return repr(value) if len(value) <= _LONGEST_QUOTE else f"{value[:_LONGEST_QUOTE]!r}..."
    if isinstance(value, int) and abs(value) > LARGEST:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a value of type {name_of(type(value))}"


def name_of(cls: type) -> str:
    """A class's public name: `rulebook.ukai.State`, not `rulebook.ukai._state.State`."""
    return f"{cls.__module__.partition('._')[0]}.{cls.__name__}".removeprefix("builtins.")


def nearest(word: object, known: Iterable[str]) -> str | None:
    """The known word that a misspelt one is closest to, if any is close."""
    from difflib import get_close_matches  # noqa: PLC0415 - only an error pays for the import

    if not isinstance(word, str):
        return None
    near = get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known))
    return near[0] if near else None


def suggest(word: object, known: Iterable[str]) -> str:
    """The end of an error message: the nearest known word, or else all of them."""
    words = [str(each) for each in known]
    near = nearest(word, words)
    return f"did you mean {near!r}?" if near else f"choose from {', '.join(words)}"


class _NoSuchWordError(RulebookError, ValueError):
    """A failed lookup is a `ValueError` in every enum of Python."""


class Word(StrEnum):
    """Base of an enum whose values are words of a notation. Its members print as strings do."""

    def __repr__(self) -> str:
        return repr(self.value)

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise _NoSuchWordError(f"{show(value)} is no {cls.__name__}; {suggest(value, cls)}")


class _Scalar(Protocol):
    def item(self) -> object: ...


def as_int(value: object) -> int | None:
    """`value` as a plain int if it is a whole number, such as `2.0` or NumPy's 2. A bool is not."""
    if getattr(value, "shape", None) == ():  # numpy's scalars, and its arrays of no dimension
        value = cast("_Scalar", value).item()
    if isinstance(value, bool) or not isinstance(value, Real):
        return None
    try:
        whole = int(cast("SupportsInt", value))
    except (ValueError, OverflowError):  # nan and infinity
        return None
    return whole if value == whole else None


def wrong_type(name: str, value: object, expected: type | str) -> RulebookError:
    wanted = expected if isinstance(expected, str) else f"a {name_of(expected)}"
    return RulebookError(f"{name} must be {wanted}, not {show(value)}")


def expect(name: str, value: object, cls: type[T]) -> T:
    """The argument `name`, which must be an instance of `cls`."""
    if not isinstance(value, cls):
        raise wrong_type(name, value, cls)
    return value


@attrs.frozen
class Checker:
    """Validates input. Each method returns the value as a standard type, such as 2 for `2.0`.

    If the value is invalid, the method raises `error` with a message that starts with `name`.
    """

    error: type[RulebookError]

    def integer(self, name: str, value: object, low: int = 0, high: int = LARGEST) -> int:
        number = value if type(value) is int else as_int(value)
        if number is not None and low <= number <= high:
            return number
        limits = f" from {low} to {high}" if high < LARGEST else f", {low} or more"
        limits = "" if low == -LARGEST else limits
        raise self.error(f"{name} must be a whole number{limits}, not {show(value)}")

    def flag(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise self.error(f"{name} must be true or false, not {show(value)}")
        return value

    def word(self, name: str, value: object, words: Iterable[W]) -> W:
        for word in words:
            if isinstance(value, str) and value == word:
                return word
        raise self.error(f"{name} cannot be {show(value)}; {suggest(value, words)}")

    def items(self, name: str, value: object, fewest: int, most: int) -> tuple[object, ...]:
        count = str(most) if fewest == most else f"{fewest} to {most}"
        if not isinstance(value, Sequence) or isinstance(value, str | bytes | bytearray):
            raise self.error(f"{name} must be a list of {count}, not {show(value)}")
        items = tuple(islice(value, most + 1))
        if not fewest <= len(items) <= most:
            found = f"more than {most}" if len(items) > most else len(items)
            raise self.error(f"{name} must be a list of {count}, but it has {found}")
        return items

    def mapping(self, name: str, value: object) -> Mapping[object, object]:
        if not isinstance(value, Mapping):
            raise self.error(f"{name} must be a mapping, not {show(value)}")
        return value

    def viewer(self, seat: object, players: int) -> int | None:
        """A seat, or `None` for a spectator."""
        return None if seat is None else self.integer("seat", seat, 0, players - 1)


argument = Checker(RulebookError)  # for a function's arguments
setting = Checker(ConfigError)  # for the options of a game or a match


def require(holds: object, invariant: str) -> None:
    if not holds:
        raise RulebookError(f"broken invariant: {invariant}")
