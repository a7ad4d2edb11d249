"""Declaring an option once, and reading that declaration back.

All that is said of an option is in its field's metadata. Errors, the JSON Schema, forms, the
reference and the test kit's strategy are made from it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import EnumType
from typing import (
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import attrs

from rulebook._core.errors import ConfigError
from rulebook._core.inputs import LARGEST, setting, show, suggest
from rulebook._core.text.voice import Voice

T = TypeVar("T", bound=int | str)


class FormCell(NamedTuple):
    """One value to fill in, in the form of an option that has several."""

    path: tuple[str | int, ...] = ()
    """The keys or indexes that lead to it inside the option's value."""
    label: str = ""
    """What to call it, already translated."""
    choices: Mapping[object, str] = {}
    """The values to offer, each with its translated words. Without any, a number is typed."""


FormRows: TypeAlias = Sequence[tuple[str, Sequence[FormCell]]]  # each row has a heading


def option(
    default: T,
    label: str,
    *,
    limits: tuple[int, int] | None = None,
    choices: Iterable[T] | Mapping[T, str] = (),
    help: str = "",
    basic: bool = False,
    scale: int = 1,
    if_absent: T | None = None,
) -> T:
    """Declare an option of a game's `Config`: a whole number, a flag, or one of some words.

    A value that is not allowed raises `ConfigError`. The texts are English, and are translated
    where they are shown.

    For any other kind of option, such as a list, write an attrs field whose converter or validator
    raises `ValueError` or `ConfigError`. Its metadata may have `label`, `help`, `basic`, `limits`,
    `choices` and `if_absent`, which mean the same as here but check nothing. It may also have
    `allowed`, the allowed values in words, and `form`. That is a function of a config and a voice,
    which returns the rows of a form, each as a heading and a list of `FormCell`.

    Args:
        default: The value when none is given. Its type says which kind of option this is.
        label: What players call the option.
        limits: The lowest and the highest value of a number.
        choices: The words or numbers that are allowed, or a mapping from each to what players call
            it. By default they are those of the option's `Literal` of strings or string enum.
        help: A sentence for players, to show beside the label.
        basic: Whether most people will want to see the option before they start.
        scale: What to divide a number by for players, such as 1000 to show it in seconds.
        if_absent: For an option that is added later, the value that older stored data stands for.
            It may be a function, which is given a dict of the other fields.

    Example:
        >>> import attrs
        >>> @attrs.frozen(kw_only=True)
        ... class Config(rulebook.Config):
        ...     dice: int = rulebook.option(5, "Dice each", limits=(1, 5))
        >>> Config(dice=6)
        Traceback (most recent call last):
        ConfigError: dice must be a whole number from 1 to 5, not 6
    """
    if not isinstance(default, int | str):
        raise ConfigError(f"an option is a whole number, a flag or a word, not {show(default)}")
    words = dict(choices) if isinstance(choices, Mapping) else {each: str(each) for each in choices}
    metadata: dict[str, object] = {"label": label, "help": help, "basic": basic}
    metadata |= {"limits": limits, "choices": words, "scale": scale}
    if if_absent is not None:
        metadata["if_absent"] = if_absent
    converter = attrs.Converter(_checked, takes_self=True, takes_field=True)
    return attrs.field(default=default, converter=converter, metadata=metadata)


def _checked(value: object, config: object, field: "attrs.Attribute[object]") -> object:
    if isinstance(field.default, bool):
        return setting.flag(field.name, value)
    choices = _choices(type(config), field)
    if isinstance(field.default, int):
        low, high = field.metadata["limits"] or (-LARGEST, LARGEST)
        number = setting.integer(field.name, value, low, high)
        if choices and number not in choices:
            raise ConfigError(
                f"{field.name} cannot be {number}; {suggest(number, map(str, choices))}"
            )
        return number
    if choices:
        return setting.word(field.name, value, cast("Iterable[str]", choices))
    if not isinstance(value, str):
        raise ConfigError(f"{field.name} must be text, not {show(value)}")
    return value


def _choices(cls: type, field: "attrs.Attribute[object]") -> Mapping[object, str]:
    """Each value that an option may have, with what players call it, if it has only a few."""
    given: Mapping[object, str] = field.metadata.get("choices", {})
    if not isinstance(field.default, str):
        return given
    hint = get_type_hints(cls)[field.name]
    if isinstance(hint, EnumType):
        words = list[object](map(hint, given) if given else hint)
    else:
        words = list(given or (get_args(hint) if get_origin(hint) is Literal else ()))
    return {word: given.get(word, str(word)) for word in words}


class Option(NamedTuple):
    """What is known of one option. A field without metadata has only its name and its default."""

    name: str
    default: object
    label: str
    help: str
    limits: tuple[int, int] | None  # of every number in its value
    choices: Mapping[object, str]
    allowed: str  # in words, if the limits or the choices do not say it all
    form: Callable[[object, Voice], FormRows] | None  # takes a config
    is_basic: bool
    scale: int


def declared_options(cls: type) -> list[Option]:
    return [
        Option(
            name=field.name,
            default=field.default,
            label=field.metadata.get("label", field.name),
            help=field.metadata.get("help", ""),
            limits=field.metadata.get("limits"),
            choices=_choices(cls, field),
            allowed=field.metadata.get("allowed", ""),
            form=field.metadata.get("form"),
            is_basic=field.metadata.get("basic", False),
            scale=field.metadata.get("scale", 1),
        )
        for field in attrs.fields(cls)
    ]
