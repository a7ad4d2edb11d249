"""The public surface is a promise for good, so any change to it has to be deliberate."""

import subprocess
import sys
from importlib import import_module

import pytest
import typer

import rulebook
from docs._ext import surface as api
from docs._ext.trace import ROOT
from rulebook.cli._app import app
from tests.golden_files import assert_current

pytestmark = pytest.mark.unmutated


def surface():
    for module in api.MODULES:
        for name in api.public(module):
            yield f"{name.kind} {module}.{name.name}{name.signature}"
            yield from (f"    {each.kind} {each.name}{each.signature}" for each in name.members)
    for game in (rulebook.fish_or_cut_bait.GAME, rulebook.ukai.GAME):
        yield from (f"rule {rule.id}" for rule in game.rules)
        yield from (f"code {game.name} {code}" for code in game.messages)
    for name, command in typer.main.get_command(app).commands.items():
        yield from (f"flag rulebook {name} {' '.join(each.opts)}" for each in command.params)


def test_the_public_surface_is_pinned():
    assert_current(ROOT / "tests" / "golden" / "api.txt", "\n".join(surface()) + "\n")


def test_no_public_signature_has_any():
    assert [line for line in surface() if "Any" in line] == []


@pytest.mark.parametrize("module", [name for name in api.MODULES if "adapters" not in name])
def test_every_exported_name_is_there(module):
    module = import_module(module)
    assert all(hasattr(module, name) and name in dir(module) for name in module.__all__)
    assert not hasattr(module, "no_such_name")


def test_a_game_loads_nothing_but_attrs_and_the_kernel():
    code = (
        "import sys; old = set(sys.modules); import rulebook.ukai; print(*set(sys.modules) - old)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    outside = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    assert outside == {"attr", "attrs", "rulebook"}
    assert {name.split(".")[1] for name in loaded if "rulebook." in name} == {"_kernel", "ukai"}
