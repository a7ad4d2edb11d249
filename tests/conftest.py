import os
import re
import subprocess
import sys
from uuid import uuid4

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, Phase, settings

from docs._ext.trace import ROOT
from rulebook._core import registry
from tests.support.plugins import install

pytest.register_assert_rewrite("tests.support.script", "tests.support.command")

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=100, derandomize=True, **COMMON)
# Shrinking a failure could outlast a mutant's time limit, and pass for an endless loop.
UNSHRUNK = [Phase.explicit, Phase.generate]
settings.register_profile("mutants", max_examples=25, derandomize=True, phases=UNSHRUNK, **COMMON)
settings.register_profile("long", max_examples=2000, derandomize=False, **COMMON)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_make_parametrize_id(val):
    """Short and plain, so that any test's id can be typed on a command line."""
    return re.sub(r"[^a-zA-Z0-9]+", "-", val[:40]) if isinstance(val, str) else None


@pytest.fixture
def pig(tmp_path, monkeypatch):
    return install(ROOT / "tests" / "support" / "pig", tmp_path, monkeypatch)


@pytest.fixture
def kuhn(tmp_path, monkeypatch):
    return install(ROOT / "tests" / "support" / "kuhn", tmp_path, monkeypatch)


@pytest.fixture
def liars_dice(tmp_path, monkeypatch):
    return install(ROOT / "docs" / "examples" / "liars_dice", tmp_path, monkeypatch)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """The docs, built once for all workers, and as if only `.[docs]` were installed."""
    base = tmp_path_factory.getbasetemp()
    site = (base if worker_id == "master" else base.parent) / "site"
    absent = ["hypothesis", "numpy", "gymnasium", "pettingzoo", "pyspiel"]
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({absent}));"
        "from sphinx.cmd.build import main; sys.exit(main(sys.argv[1:]))"
    )
    with FileLock(site.with_suffix(".lock")):
        if not site.exists():
            draft = tmp_path_factory.mktemp("draft")
            subprocess.run([sys.executable, "-c", code, "-qW", "docs", draft], cwd=ROOT, check=True)
            draft.rename(site)
    return site


@pytest.fixture(autouse=True)
def state_folder(tmp_path_factory, monkeypatch):
    """Where the command keeps a game that is played without --save."""
    home = tmp_path_factory.getbasetemp() / f"state-{uuid4()}"
    monkeypatch.setenv("XDG_STATE_HOME", str(home))
    return home / "rulebook"


@pytest.fixture(autouse=True)
def no_registered_games():
    yield
    registry._registered.clear()
    registry._owners.clear()
    for name in [name for name in registry._made if re.search(r"'(tests|abc)\.", name)]:
        del registry._made[name]
