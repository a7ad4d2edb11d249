"""Reading plain notation, whose grammar follows from the types of a game's actions.

An action is either a member of a string enum, such as `pass`, or a `PlainAction`: its class's name,
and then a word for each field, such as `sail b1`. A field that is a tuple takes several words.
"""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import get_args, get_origin

import attrs

from rulebook._core.errors import NotationError
from rulebook._core.inputs import show, suggest
from rulebook._core.plain import PlainAction, all_values, field_types, members
from rulebook._core.text.notation import read_action, read_number
from rulebook._core.values import cache_per_class, tag_of


@attrs.frozen
class _WordType:
    """The values that one word of an action's notation may have."""

    values: Mapping[str, object]  # by their words, in lower case
    accepts_numbers: bool
    has_converter: bool

    def read(self, word: str) -> object:
        if word in self.values:
            return self.values[word]
        is_misspelt_value = bool(self.values) and word.isalpha()
        if self.accepts_numbers and not is_misspelt_value:
            return read_number(word)
        if self.has_converter:
            return word  # the converter will refuse it, with a better message than ours
        raise NotationError(f"there is no {show(word)}; {suggest(word, self.values)}")


@attrs.frozen
class _Field:
    name: str
    word_types: tuple[_WordType, ...]
    is_tuple: bool
    takes_the_rest: bool  # it is a `tuple[X, ...]`


@attrs.frozen
class _Grammar:
    enum_members: Mapping[str, object]  # by their words
    classes: Mapping[str, type]  # by their verbs


def parse_plain(text: object, action_type: object) -> object:
    grammar = _grammar_of(action_type)
    examples = list(grammar.enum_members)
    for verb, cls in grammar.classes.items():
        examples.append(" ".join([verb, *map(str.upper, attrs.fields_dict(cls))]))
    return read_action(text, lambda words: plain_action(words, action_type), examples)


def plain_action(words: list[str], action_type: object) -> object:
    """The action that these words spell, or `None` if they do not have the form of any."""
    grammar = _grammar_of(action_type)
    if not words or words[0] not in grammar.classes:
        return grammar.enum_members.get(" ".join(words))
    cls, rest = grammar.classes[words[0]], words[1:]
    values: dict[str, object] = {}
    for field in _fields_of(cls):
        word_types = field.word_types
        if field.takes_the_rest:
            word_types *= max(len(rest), 1)
        if len(rest) < len(word_types):
            return None
        found = [word_type.read(word) for word_type, word in zip(word_types, rest, strict=False)]
        values[field.name] = tuple(found) if field.is_tuple else found[0]
        rest = rest[len(word_types) :]
    return None if rest else cls(**values)


@cache
def _grammar_of(action_type: object) -> _Grammar:
    enum_members: dict[str, object] = {}
    classes: dict[str, type] = {}
    for cls in members(action_type):
        if isinstance(cls, type) and issubclass(cls, Enum):
            enum_members |= {str(member).lower(): member for member in cls}
        # A class with a `__str__` of its own has a notation of its own.
        elif isinstance(cls, type) and issubclass(cls, PlainAction) and "__str__" not in vars(cls):
            classes[tag_of(cls)] = cls
    return _Grammar(enum_members, classes)


@cache_per_class
def _fields_of(cls: type) -> list[_Field]:
    fields = []
    for name, hint in field_types(cls).items():
        is_tuple = get_origin(hint) is tuple
        forms = get_args(hint) if is_tuple else (hint,)
        has_converter = attrs.fields_dict(cls)[name].converter is not None
        word_types = tuple(_word_type(form, has_converter) for form in forms if form is not ...)
        fields.append(_Field(name, word_types, is_tuple, takes_the_rest=... in forms))
    return fields


def _word_type(form: object, has_converter: bool) -> _WordType:
    listable = [member for member in members(form) if member is not int]
    values = {str(value).lower(): value for member in listable for value in all_values(member)}
    return _WordType(values, accepts_numbers=int in members(form), has_converter=has_converter)
