"""Everything that generic code reads from a game by name, beyond what `BaseGame` declares.

For example, an action's field called `seat` is assumed to hold a seat. The docs page "Add a game"
lists these conventions. No other module may guess what a game's field or message code means from
its name. For anything else, the game must declare the meaning through `rulebook.extras`.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final, TypeVar, cast, get_args, get_type_hints

import attrs

from rulebook._core.config import SomeConfig
from rulebook._core.typevars import A, E, S, V

if TYPE_CHECKING:
    from rulebook._core.game import Game, SomeGame

T = TypeVar("T")

SEATING_OPTIONS: Final = ("players", "first_seat")
_USUAL_PLAYERS: Final = 2
_SEAT_MENTION: Final = re.compile(r"\b[Ss]eats? \{(\w+)\}")


def players_option(config: SomeConfig) -> int:
    """A config's option `players`, or 2 if it has no such option."""
    # `hasattr` would recurse: `Config.__getattr__` calls the game, which calls this function.
    return config.players if "players" in dir(config) else _USUAL_PLAYERS


def config_in(value: object) -> SomeConfig | None:
    """The field `config` of a state or a view, if it has one."""
    return getattr(value, "config", None)


def config_of(value: object, game: SomeGame) -> SomeConfig:
    """The options of a state or a view. Without a field `config`, they are the defaults."""
    return config_in(value) or game.types.config()


def first_state(cls: type, config: object) -> object:
    """A state with every field at its default, except for a field `config`."""
    return cls(config=config) if "config" in attrs.fields_dict(cls) else cls()


def seat_field(value: object, default: int | None = None) -> int | None:
    """The field `seat` of an action or a view, if it has one."""
    return getattr(value, "seat", default)


def resigned_in(view: object) -> tuple[int, ...]:
    """The field `resigned` of a view, if it has one."""
    resigned = getattr(view, "resigned", ())
    return resigned if isinstance(resigned, tuple) else ()


def filled_in(value: T, name: str, items: tuple[int, ...]) -> T | None:
    """The value with a tuple field replaced, or `None` if it has no such field.

    A match fills in `resigned` and `scores` of a view, and `winners` of an event.
    """
    cls = type(value)
    fields = (
        attrs.asdict(cast("attrs.AttrsInstance", value), recurse=False) if attrs.has(cls) else {}
    )
    return cls(**fields | {name: items}) if isinstance(fields.get(name), tuple) else None


def with_resigned(view: T, resigned: tuple[int, ...]) -> T:
    return (filled_in(view, "resigned", resigned) or view) if resigned else view


def phase_of(state: object) -> object:
    """The field `phase` of a state, if it has one."""
    return getattr(state, "phase", None)


def phase_classes(game: Game[S, A, V, E]) -> tuple[type, ...]:
    """The classes that the annotation of the state's field `phase` allows, if there is one."""
    hint = get_type_hints(game.types.state).get("phase")
    return tuple(cls for cls in get_args(hint) or [hint] if isinstance(cls, type))


def seat_placeholders(template: str) -> set[str]:
    """The placeholders that hold seats: `{seat}`, and any that follows the word "seat"."""
    return {"seat", *_SEAT_MENTION.findall(template)}


def with_names(template: str) -> str:
    """Rewrite a template as a full sentence that shows players' names instead of seat numbers.

    For example, `seat {victim} loses` becomes `{victim} loses.`
    """
    sentence = _SEAT_MENTION.sub(r"{\1}", template)
    sentence = sentence[:1].upper() + sentence[1:]
    return sentence if not sentence or sentence.endswith((".", "!", "?")) else f"{sentence}."


def validate(value: object) -> None:
    """Call the value's method `validate`, if it has one."""
    if method := getattr(value, "validate", None):
        method()
