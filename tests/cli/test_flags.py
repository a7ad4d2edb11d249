"""A snapshot of the commands and their flags, so that no change to them goes unnoticed."""

from pathlib import Path

import typer

from rulebook.cli._app import app
from tests.support.snapshots import assert_current


def usage(name, command):
    yield f"rulebook {name}".strip()
    for param in command.params:
        repeats = "..." if param.multiple or param.nargs < 0 else ""
        default = "required" if param.required else f"default {param.default!r}"
        yield f"    {' '.join(param.opts)}{repeats}, {default}"


def test_the_flags_are_those_of_the_snapshot():
    top = typer.main.get_command(app)
    lines = [line for each in {"": top, **top.commands}.items() for line in usage(*each)]
    assert_current(Path(__file__).parent / "snapshots" / "flags.txt", "\n".join(lines) + "\n")
