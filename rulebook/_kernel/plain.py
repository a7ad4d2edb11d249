"""Plain notation, read off a game's types: a verb, and then a word for each field."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import product
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import attrs

from rulebook._kernel.errors import NotationError, RulebookError
from rulebook._kernel.inputs import show, suggest
from rulebook._kernel.notation import number, read
from rulebook._kernel.values import Tagged, per_class, tag_of


@attrs.frozen
class PlainAction(Tagged):
    """Base of an action whose notation is its tag and then its fields, such as `roll 1 3`."""

    def __str__(self) -> str:
        words = [tag_of(type(self))]
        for value in attrs.astuple(self, recurse=False):
            words += map(str, value if isinstance(value, tuple) else [value])
        return " ".join(words)


def members(form: object) -> tuple[object, ...]:
    return get_args(form) if get_origin(form) in {Union, UnionType} else (form,)


@per_class
def _fields(cls: type) -> dict[str, object]:
    hints = get_type_hints(cls)
    return {name: hints[name] for name in attrs.fields_dict(cls)}


def every(form: object) -> Iterator[object]:
    """All the values of a type that has finitely many, in the order of its definition."""
    for member in members(form):
        if get_origin(member) is Literal:
            yield from get_args(member)
        elif isinstance(member, type) and issubclass(member, Enum):
            yield from member
        elif isinstance(member, type) and attrs.has(member):
            fields = _fields(member)
            for values in product(*map(every, fields.values())):
                yield member(**dict(zip(fields, values, strict=True)))
        else:
            raise RulebookError(f"the values of {member} cannot be listed; write all_moves")


def parse_plain(text: object, form: object) -> object:
    bare, verbs = _vocabulary(form)
    usage = (" ".join([verb, *map(str.upper, _fields(cls))]) for verb, cls in verbs.items())
    return read(text, lambda words: plain_action(words, form), [*bare, *usage])


def plain_action(words: list[str], form: object) -> object:
    """An action of a union of string enums and of classes that keep the plain notation."""
    bare, verbs = _vocabulary(form)
    if not words or words[0] not in verbs:
        return bare.get(" ".join(words))
    cls, rest = verbs[words[0]], words[1:]
    values: dict[str, object] = {}
    for name, is_tuple, declared, converts in _layout(cls):
        forms = declared[:1] * max(len(rest), 1) if declared[-1] is ... else declared
        if len(rest) < len(forms):
            return None
        found = [_value(each, word, converts) for each, word in zip(forms, rest, strict=False)]
        values[name], rest = tuple(found) if is_tuple else found[0], rest[len(forms) :]
    return None if rest else cls(**values)


@per_class
def _layout(cls: type) -> list[tuple[str, bool, tuple[object, ...], bool]]:
    """Each field's name, whether it is a tuple, its words' types, and whether it converts them."""
    layout = []
    for name, hint in _fields(cls).items():
        is_tuple, converter = get_origin(hint) is tuple, attrs.fields_dict(cls)[name].converter
        layout.append((name, is_tuple, get_args(hint) if is_tuple else (hint,), bool(converter)))
    return layout


@cache
def _vocabulary(form: object) -> tuple[dict[str, object], dict[str, type]]:
    classes = [cls for cls in members(form) if isinstance(cls, type)]
    bare = {str(word).lower(): word for cls in classes if issubclass(cls, Enum) for word in cls}
    plain = [cls for cls in classes if issubclass(cls, PlainAction) and "__str__" not in vars(cls)]
    return {**bare}, {tag_of(cls): cls for cls in plain}


@cache
def _words(form: object) -> tuple[dict[str, object], bool]:
    """The values of a type by their words, and whether it takes any number besides."""
    known = {str(v).lower(): v for each in members(form) if each is not int for v in every(each)}
    return known, int in members(form)


def _value(form: object, word: str, converts: bool) -> object:
    known, takes_numbers = _words(form)
    if word not in known and takes_numbers and not (known and word.isalpha()):
        return number(word)
    if word not in known and not converts:  # a converter says better what is wrong
        raise NotationError(f"there is no {show(word)}; {suggest(word, known)}")
    return known.get(word, word)
