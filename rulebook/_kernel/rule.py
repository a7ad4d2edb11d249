"""Rules as data, and the sentences that cite them."""

from collections.abc import Mapping
from typing import NamedTuple

import attrs

from rulebook._kernel.errors import BadValueError, RulebookError
from rulebook._kernel.values import FrozenMap, Word


class Basis(Word):
    """How far a rule can be trusted to be the makers' own."""

    PRINTED = "printed"
    """A source says so."""
    RULING = "ruling"
    """The sources are silent or unclear, and the library decides."""
    ASSUMED = "assumed"
    """No source shows this component. An option takes the real one."""


@attrs.frozen
class Rule:
    """One rule of a game. Violations and events name it by `id`.

    `grounds` is the source of a printed rule, and the reason for any other.
    `options` names the options that change it.
    """

    id: str
    title: str
    basis: Basis
    statement: str
    grounds: str
    options: tuple[str, ...] = ()


class Example(NamedTuple):
    """A rule at work, for the docs. Actions are in notation, between semicolons."""

    caption: str
    before: str
    actions: str
    options: Mapping[str, object] = {}
    refused: str = ""  # an action that is tried afterwards
    seat: int | None = 0  # whose view is drawn


def _frozen(params: Mapping[str, int | str]) -> Mapping[str, int | str]:
    return FrozenMap(params)


@attrs.frozen
class Violation:
    """Why an action is refused.

    `rule` is the id of the rule that it breaks. `code` is stable across releases, and `message`
    is that code's English template, filled with `params`.
    """

    rule: str
    code: str
    params: Mapping[str, int | str] = attrs.field(converter=_frozen)
    message: str


@attrs.frozen
class Message:
    """The English template of one violation or event, and the rule that it cites."""

    code: str
    rule: str
    template: str

    def violation(self, **params: int | str) -> Violation:
        """The violation that this message describes, with its blanks filled from `params`.

        Raises:
            RulebookError: A blank is not given.

        Example:
            >>> message = rulebook.Message("too-high", "poker.limit", "the limit is {most}")
            >>> message.violation(most=5).message
            'the limit is 5'
        """
        return Violation(self.rule, self.code, params, filled(self.template, params))


def filled(template: str, params: Mapping[str, object]) -> str:
    try:
        return template.format_map(params)
    except (LookupError, ValueError, AttributeError, TypeError) as error:
        kind = _UnfilledError if isinstance(error, KeyError) else BadValueError
        raise kind(f"the template {template!r} cannot be filled: {error}") from None


class _UnfilledError(RulebookError, KeyError):
    pass


def by_code(*rows: tuple[str, str, str]) -> Mapping[str, Message]:
    return FrozenMap((code, Message(code, rule, template)) for code, rule, template in rows)
