"""The public surface is typed, complete and light."""

import re
import subprocess
import sys
from importlib import import_module

import pytest

from docs._ext import surface as api

pytestmark = pytest.mark.unmutated


def surface():
    for module in api.MODULES:
        for name in api.public(module):
            yield f"{name.kind} {module}.{name.name}{name.signature}"
            yield from (f"    {each.kind} {each.name}{each.signature}" for each in name.members)


def test_no_public_signature_has_any():
    assert [line for line in surface() if re.search(r"\bAny\b", line)] == [
        "type rulebook.AnyMatch = Match[Any, Any, Any, Any]"
    ]


@pytest.mark.parametrize("module", [name for name in api.MODULES if "adapters" not in name])
def test_every_exported_name_is_there(module):
    module = import_module(module)
    assert all(hasattr(module, name) and name in dir(module) for name in module.__all__)
    assert not hasattr(module, "no_such_name")


def test_a_game_loads_nothing_but_attrs_and_the_lowest_layers():
    code = (
        "import sys; old = set(sys.modules); import rulebook.ukai; print(*set(sys.modules) - old)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    outside = {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names
    assert outside == {"attr", "attrs", "rulebook"}
    assert {name.split(".")[1] for name in loaded if "rulebook." in name} == {
        "_core",
        "ukai",
    }
    assert not [name for name in loaded if re.search(r"\._(play|present|teach)", name)]
