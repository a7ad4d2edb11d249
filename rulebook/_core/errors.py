"""Every error that bad input can cause."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulebook._core.violation import Violation


class RulebookError(Exception):
    """The base class of all of the library's errors. Catch it to handle any kind of bad input."""


class ConfigError(RulebookError):
    """An option is unknown, or its value is not allowed."""


class NotationError(RulebookError):
    """A text cannot be read as an action of the game."""


class DecodeError(RulebookError):
    """JSON or other saved data is invalid. The message says where in the data the problem is."""


class IllegalAction(RulebookError):  # noqa: N818
    """An action is not allowed at this point in the game.

    Args:
        violation: The reason, as a `Violation`. It is kept in the attribute `violation`.
    """

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation

    def __str__(self) -> str:
        return f"{self.violation.message} ({self.violation.rule})"


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an optional dependency, so that their error says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{error.name} is not installed. It comes with the extra '{extra}' of"
            f" tabletop-rulebook: in a clone, run pip install '.[{extra}]'",
            name=error.name,
        ) from None
