"""Rules as data, and the sentences that cite them."""

from collections.abc import Mapping

import attrs

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import Word
from rulebook._core.values import FrozenMap
from rulebook._core.violation import Violation


class Basis(Word):
    """Where a rule comes from: a published source, or a decision of this library."""

    PRINTED = "printed"
    """A published source states the rule."""
    RULING = "ruling"
    """The sources are silent or unclear, so this library decided the rule."""
    ASSUMED = "assumed"
    """No source gives these values, so the library guesses. An option can set the real ones."""


@attrs.frozen
class Rule:
    """The description of one rule of a game."""

    id: str
    """The identifier by which violations and events refer to this rule, such as `match.resign`."""
    title: str
    """A short heading for the rule."""
    basis: Basis
    """Whether the rule comes from a published source, or is this library's decision or guess."""
    statement: str
    """What the rule says, in English."""
    grounds: str
    """The source, if `basis` is `PRINTED`. Otherwise, the reason for the decision or guess."""
    options: tuple[str, ...] = ()
    """The names of the options that change this rule."""


@attrs.frozen
class Message:
    """The English template for one kind of violation or event, and the rule that it comes from."""

    code: str
    """The name of this kind of violation or event. It never changes between releases."""
    rule: str
    """The id of the rule that it comes from."""
    template: str
    """The English text, with placeholders in braces, such as `the limit is {most}`."""

    def violation(self, **params: int | str) -> Violation:
        """Return a `Violation` with this message's code, rule and filled-in template.

        Args:
            **params: The value of each placeholder in the template.

        Raises:
            RulebookError: A placeholder has no value.

        Example:
            >>> message = rulebook.Message("too-high", "poker.limit", "the limit is {most}")
            >>> message.violation(most=5).message
            'the limit is 5'
        """
        return Violation(self.rule, self.code, params, fill_template(self.template, params))


def fill_template(template: str, params: Mapping[str, object]) -> str:
    try:
        return template.format_map(params)
    except (LookupError, ValueError, AttributeError, TypeError) as error:
        raise RulebookError(f"the template {template!r} cannot be filled: {error}") from None


def by_code(*rows: tuple[str, str, str]) -> Mapping[str, Message]:
    """The messages by their codes. Each row is a code, the id of a rule and a template."""
    return FrozenMap((code, Message(code, rule, template)) for code, rule, template in rows)
