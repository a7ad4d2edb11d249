"""A program gets the same from the library when it is packaged as docs/testing.md says."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from babel.messages import Catalog

from docs._ext.trace import ROOT
from tests.packaging import run
from tests.tools.catalogues import compiled

pytestmark = pytest.mark.release

PROGRAM = Path(__file__).parent / "program.py"
GERMAN = "{seat} ist am Zug."


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder in which the library, a plug-in game and a language pack are installed."""
    folder = tmp_path_factory.mktemp("site")
    projects = [ROOT, ROOT / "tests" / "support" / "kuhn"]
    run(folder, sys.executable, "-m", "pip", "install", "--target", ".", *projects)
    catalog = Catalog()
    catalog.add("It is {seat}'s turn.", GERMAN)
    for name, data in {
        "german/__init__.py": b"",
        "german/locale/de/LC_MESSAGES/rulebook.mo": compiled(catalog),
        "german-1.dist-info/METADATA": b"Name: german\nVersion: 1\n",
        "german-1.dist-info/entry_points.txt": b"[rulebook.locales]\ngerman = german\n",
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture(scope="module")
def unpackaged(site):
    env = os.environ | {"PYTHONPATH": str(site)}
    return json.loads(run(site, sys.executable, PROGRAM, env=env))


def test_the_program_uses_every_catalogue_and_the_plug_in(unpackaged):
    games = unpackaged["games"]
    assert list(games) == ["fish-or-cut-bait", "kuhn", "ukai"]
    assert "かがり火" in games["ukai"]["ja"]["svg"]
    assert "ダイス" in games["fish-or-cut-bait"]["ja"]["rules"]
    assert GERMAN.format(seat="Seat 0") in games["ukai"]["de"]["story"]
    assert 'data-id="card-0"' in games["kuhn"]["en"]["svg"]


def test_pyinstaller_needs_no_flags(site, unpackaged, tmp_path):
    env = os.environ | {"PYTHONPATH": str(site), "PYINSTALLER_CONFIG_DIR": str(tmp_path)}
    run(tmp_path, sys.executable, "-m", "PyInstaller", PROGRAM, env=env)
    assert json.loads(run(tmp_path, tmp_path / "dist" / "program" / "program")) == unpackaged
    # These are installed here, but the program does not use them.
    modules = (tmp_path / "build" / "program" / "PYZ-00.toc").read_text("utf-8")
    assert "('attrs'," in modules
    assert [name for name in ("hypothesis", "numpy", "typer") if f"('{name}'," in modules] == []


FROZEN_BY_CX = """
from rulebook import Match, bots, ukai
match = Match.new(ukai.Config())
scene = match.scene(0, lang="ja")
print(len(scene.pieces), bots.make("greedy", match.config), scene.status.isascii())
"""


def test_cx_freeze_needs_no_flags(site, tmp_path):
    (tmp_path / "game.py").write_text(FROZEN_BY_CX)
    env = os.environ | {"PYTHONPATH": str(site)}
    run(
        tmp_path, sys.executable, "-m", "cx_Freeze", "--script=game.py", "--target-dir=out", env=env
    )
    # There are 30 cards, 8 torches, and a boat and a marker for each of 3 players.
    assert run(tmp_path, tmp_path / "out" / "game").split() == ["44", "<greedy", "bot>", "False"]


def test_a_zipapp(site, unpackaged, tmp_path):
    shutil.copytree(site, tmp_path / "app")
    shutil.copy(PROGRAM, tmp_path / "app" / "__main__.py")
    run(tmp_path, sys.executable, "-m", "zipapp", "app")
    # With -I and -S, Python sees none of the packages that are installed here.
    assert json.loads(run(tmp_path, sys.executable, "-I", "-S", "app.pyz")) == unpackaged


def test_a_packaged_command_simulates_in_parallel(tmp_path):
    (tmp_path / "command.py").write_text("from rulebook.cli import main\n\nmain()\n")
    env = os.environ | {"PYTHONPATH": str(ROOT), "PYINSTALLER_CONFIG_DIR": str(tmp_path)}
    unused = [f"--exclude-module={name}" for name in ("numpy", "IPython", "hypothesis")]
    run(tmp_path, sys.executable, "-m", "PyInstaller", *unused, "command.py", env=env)
    arguments = ["simulate", "ukai", "--games=6", "--jobs=2", "--json"]
    report = run(tmp_path, tmp_path / "dist" / "command" / "command", *arguments)
    assert json.loads(report)["games"] == 6
