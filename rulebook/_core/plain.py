"""Actions whose notation follows from their types, and listing the values of a type."""

from collections.abc import Iterator
from enum import Enum
from itertools import product
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import attrs

from rulebook._core.errors import RulebookError
from rulebook._core.values import Tagged, tag_of


@attrs.frozen
class PlainAction(Tagged):
    """A base class for actions that are converted to and from text automatically.

    The text is the class name in kebab case, followed by the values of the fields. For example,
    `Roll(dice=(1, 3))` is written as `roll 1 3`. `BaseGame.parse_action` reads this form.
    """

    def __str__(self) -> str:
        words = [tag_of(type(self))]
        for field in attrs.fields(type(self)):
            value = getattr(self, field.name)
            if isinstance(value, tuple):
                words += map(str, value)
            else:
                words.append(str(value))
        return " ".join(words)


def members(form: object) -> tuple[object, ...]:
    """The members of a union. Any other type is its own only member."""
    return get_args(form) if get_origin(form) in {Union, UnionType} else (form,)


def field_types(cls: type) -> dict[str, object]:
    hints = get_type_hints(cls)
    return {name: hints[name] for name in attrs.fields_dict(cls)}


def all_values(form: object) -> Iterator[object]:
    """All the values of a type that has finitely many, in the order of its definition."""
    for member in members(form):
        if get_origin(member) is Literal:
            yield from get_args(member)
        elif isinstance(member, type) and issubclass(member, Enum):
            yield from member
        elif isinstance(member, type) and attrs.has(member):
            fields = field_types(member)
            for values in product(*map(all_values, fields.values())):
                yield member(**dict(zip(fields, values, strict=True)))
        else:
            raise RulebookError(f"the values of {member} cannot be listed; write all_moves")
