import os
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.script")

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=100, derandomize=True, **COMMON)
settings.register_profile("mutants", max_examples=25, derandomize=True, **COMMON)
settings.register_profile("long", max_examples=2000, derandomize=False, **COMMON)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

ROOT = Path(__file__).parent.parent


def pytest_make_parametrize_id(val):
    """Short and plain, so that any test's id can be typed on a command line."""
    return re.sub(r"[^a-zA-Z0-9]+", "-", val[:40]) if isinstance(val, str) else None


@pytest.fixture
def pig(tmp_path, monkeypatch):
    """Pig as written for 0.1.0, registered as an installer would do it from its pyproject.toml."""
    source = ROOT / "tests" / "releases" / "v0_1_0" / "pig"
    project = tomllib.loads((source / "pyproject.toml").read_text())["project"]
    ((group, points),) = project["entry-points"].items()
    installed = tmp_path / "site" / "rulebook_pig-1.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text("Name: rulebook-pig\nVersion: 1\n")
    lines = [f"[{group}]", *map(" = ".join, points.items())]
    (installed / "entry_points.txt").write_text("\n".join(lines))
    monkeypatch.syspath_prepend(installed.parent)
    monkeypatch.syspath_prepend(source)
    return import_module("pig")
