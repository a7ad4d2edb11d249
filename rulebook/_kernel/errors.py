"""Every error that bad input can cause."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulebook._kernel.rule import Violation


class RulebookError(Exception):
    """Bad input of any kind. Every other error of the library derives from this one."""


class BadValueError(RulebookError, ValueError):
    """For where Python itself would raise `ValueError`, so that it is caught either way."""


class BadTypeError(RulebookError, TypeError, AttributeError):
    """For where Python itself would raise one of these, so that it is caught either way."""


class ConfigError(RulebookError):
    """An option is unknown, or its value is not allowed."""


class NotationError(RulebookError):
    """The text is no action of the game."""


class DecodeError(RulebookError):
    """Stored data is not what it should be. The message says where."""


class IllegalAction(RulebookError):  # noqa: N818
    """A well-formed action cannot happen now. `violation` says why."""

    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation

    def __str__(self) -> str:
        return f"{self.violation.message} ({self.violation.rule})"
