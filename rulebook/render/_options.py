"""A game's options for people: as the cells of a form, and in words."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import cast

from rulebook._core.config import SomeConfig, changed_options
from rulebook._core.conventions import SEATING_OPTIONS
from rulebook._core.options import FormCell, FormRows, Option, declared_options
from rulebook._core.text.voice import Voice
from rulebook._json.encoding import to_data
from rulebook._json.shapes import Json


def house_rules_in(config: SomeConfig) -> list[str]:
    """The options that differ from their defaults. Who plays, and who starts, is no house rule."""
    return [name for name in changed_options(config) if name not in SEATING_OPTIONS]


def options_by_name(config: SomeConfig) -> dict[str, Option]:
    return {option.name: option for option in declared_options(type(config))}


def rows_of(option: Option, config: SomeConfig, voice: Voice) -> FormRows:
    """The rows to fill in for one option. Most options have one cell."""
    if option.form:
        return option.form(config, voice)
    choices = {value: voice.translate(words) for value, words in option.choices.items()}
    paths = _paths_in(to_data(getattr(config, option.name)))
    return [("", [FormCell(path, _label_of(path), choices) for path in paths])]


def _paths_in(data: Json) -> Iterator[tuple[str | int, ...]]:
    if not isinstance(data, dict | list):
        yield ()
        return
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield from ((key, *rest) for rest in _paths_in(item))


def _label_of(path: tuple[str | int, ...]) -> str:
    return " ".join(str(key + 1) if isinstance(key, int) else key for key in path)


def setting_in_words(option: Option, config: SomeConfig, voice: Voice) -> str:
    """Such as "Players: 4"."""
    return _labelled(voice.translate(option.label), value_in_words(option, config, voice), voice)


def value_in_words(option: Option, config: SomeConfig, voice: Voice) -> str:
    data = to_data(getattr(config, option.name))
    if option.name == "first_seat" and isinstance(data, int):
        return voice.say("Player {n}", n=data + 1)

    def cell_in_words(cell: FormCell) -> str:
        value = reduce(getitem, cell.path, cast("dict[object, object]", data))  # type: ignore[arg-type]
        if isinstance(value, bool):
            return _labelled(cell.label, voice.say("yes") if value else voice.say("no"), voice)
        if value is None:
            return _labelled(cell.label, voice.say("none"), voice)
        number = format(value / option.scale, ".15g") if isinstance(value, int) else str(value)
        return _labelled(cell.label, cell.choices.get(value, number), voice)

    rows = []
    for heading, cells in rows_of(option, config, voice):
        between = voice.say("; ") if any(cell.label for cell in cells) else voice.say(", ")
        rows.append(_labelled(heading, between.join(map(cell_in_words, cells)), voice))
    return voice.say("; ").join(rows)


def _labelled(label: str, value: str, voice: Voice) -> str:
    return voice.say("{label}: {value}", label=label, value=value) if label else value
