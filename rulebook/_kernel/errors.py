"""Every error that bad input can cause."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulebook._kernel.violation import Violation


class RulebookError(Exception):
    """Bad input of any kind. Every other error of the library derives from this one."""


class BadValueError(RulebookError, ValueError):
    """Raised where Python would raise `ValueError`, so that callers can catch either class."""


class BadTypeError(RulebookError, TypeError, AttributeError):
    """Raised where Python would raise one of these, so that callers can catch any of them."""


class BadKeyError(RulebookError, KeyError):
    """Raised where Python would raise `KeyError`, so that callers can catch either class."""


class ConfigError(RulebookError):
    """An option is unknown, or its value is not allowed."""


class NotationError(RulebookError):
    """The text is not an action of the game."""


class DecodeError(RulebookError):
    """Stored data is not what it should be. The message says where."""


class IllegalAction(RulebookError):  # noqa: N818
    """A well-formed action cannot happen now. `violation` says why."""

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
