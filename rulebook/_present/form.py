"""A game's options as a form for people."""

from rulebook._core.config import SomeConfig
from rulebook._core.options import FormCell, FormRows, Option
from rulebook._core.text.voice import Voice


def rows_of(option: Option, config: SomeConfig, voice: Voice) -> FormRows:
    """The rows to fill in for one option. Most options have one cell."""
    if option.form:
        return option.form(config, voice)
    choices = {value: voice.translate(words) for value, words in option.choices.items()}
    return [("", [FormCell(choices=choices)])]
