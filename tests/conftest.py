import os
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from rulebook._kernel import games

pytest.register_assert_rewrite("tests.script")

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=100, derandomize=True, **COMMON)
# Shrinking a failure could outlast a mutant's time limit, and pass for an endless loop.
UNSHRUNK = [Phase.explicit, Phase.generate]
settings.register_profile("mutants", max_examples=25, derandomize=True, phases=UNSHRUNK, **COMMON)
settings.register_profile("long", max_examples=2000, derandomize=False, **COMMON)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

ROOT = Path(__file__).parent.parent


def pytest_make_parametrize_id(val):
    """Short and plain, so that any test's id can be typed on a command line."""
    return re.sub(r"[^a-zA-Z0-9]+", "-", val[:40]) if isinstance(val, str) else None


def install(source, tmp_path, monkeypatch):
    """Register a game's package as an installer would do it from its pyproject.toml."""
    project = tomllib.loads((source / "pyproject.toml").read_text())["project"]
    ((group, points),) = project["entry-points"].items()
    installed = tmp_path / source.name / f"rulebook_{source.name}-1.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1\n")
    lines = [f"[{group}]", *map(" = ".join, points.items())]
    (installed / "entry_points.txt").write_text("\n".join(lines))
    monkeypatch.syspath_prepend(installed.parent)
    monkeypatch.syspath_prepend(source)
    return import_module(source.name)


@pytest.fixture
def pig(tmp_path, monkeypatch):
    """A game as written for 0.1.0."""
    return install(ROOT / "tests" / "releases" / "v0_1_0" / "pig", tmp_path, monkeypatch)


@pytest.fixture
def kuhn(tmp_path, monkeypatch):
    return install(ROOT / "docs" / "examples" / "kuhn", tmp_path, monkeypatch)


@pytest.fixture(autouse=True)
def no_registered_games():
    yield
    games._registered.clear()
    games._owners.clear()
