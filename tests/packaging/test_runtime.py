"""The command `rulebook runtime`. test_bundlers.py loads what it writes in a browser."""

import json
import sys

import pytest

from docs._ext.trace import ROOT
from rulebook import RulebookError
from rulebook._packaging import runtime
from rulebook._packaging.runtime import PYODIDE_VERSION, write_runtime
from tests import packaging
from tests.support.command import out, run

pytestmark = pytest.mark.unmutated

IN_JAPANESE = """
import sys
sys.path += sys.argv[1:]
from rulebook import describe, ukai
print(ascii(describe(ukai.Discard("black-bass"), lang="ja")))
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "runtime"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.slow
def test_it_writes_pyodide_and_wheels_that_work(folder):
    said = out("runtime runtime")
    assert said == f"Wrote Pyodide {PYODIDE_VERSION} and the library to runtime.\n"
    sizes = {name: len(data) for name, data in contents(folder).items() if name != "files.json"}
    assert json.loads((folder / "files.json").read_text()) == sizes
    assert PYODIDE_VERSION in (folder / "pyodide.mjs").read_text("utf-8")
    wheels = folder.glob("*.whl")
    said = packaging.run(folder, sys.executable, "-I", "-S", "-c", IN_JAPANESE, *wheels)
    assert said.strip() == ascii("ブラックバスを捨てる")


@pytest.mark.slow
def test_a_second_run_repairs_the_folder_and_deletes_only_its_own_old_wheels(folder):
    folder = folder / "in" / "new" / "folders"
    write_runtime(folder)
    (folder / "mine-1-py3-none-any.whl").write_text("mine")
    before = contents(folder)
    (folder / "pyodide.mjs").write_text("broken")
    for name in ("tabletop_rulebook-0.1.0-py3-none-any.whl", "old_game-1-py3-none-any.whl"):
        (folder / name).write_text("old")
    index = {"python_stdlib.zip": 1, "old_game-1-py3-none-any.whl": 3, "../mine": 4}
    (folder / "files.json").write_text(json.dumps(index))
    (folder.parent / "mine").write_text("mine")
    write_runtime(folder)
    assert (contents(folder), (folder.parent / "mine").exists()) == (before, True)


def test_the_npm_package_has_the_licence():
    assert (ROOT / "rulebook/protocol/js/LICENSE").read_text() == (ROOT / "LICENSE").read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "error"),
    [
        (".", ". holds other files. Name a new or empty folder"),
        ("files.json", "cannot write files.json: Not a directory"),
        ("files.json/runtime", "cannot write files.json/runtime: Not a directory"),
    ],
)
def test_a_bad_folder_is_left_alone(tmp_path, target, error):
    (tmp_path / "files.json").write_text("mine")
    done = run(f"runtime {target}")
    assert (done.returncode, done.stdout, done.stderr) == (1, "", f"rulebook: {error}\n")
    assert contents(tmp_path) == {"files.json": b"mine"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "error"),
    [
        (None, "npm is needed to download Pyodide"),
        ("echo offline >&2; exit 1", f"npm could not download pyodide@{PYODIDE_VERSION}: offline"),
        (f'for last; do :; done; echo > "$last/pyodide-{PYODIDE_VERSION}.tgz"', "wrong checksum"),
    ],
)
def test_nothing_is_written_if_the_download_fails(folder, tmp_path, monkeypatch, script, error):
    if script:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RulebookError, match=error):
        write_runtime(folder)
    assert not folder.exists()


def test_an_attrs_that_is_too_old_for_pyodide_is_refused(folder, monkeypatch):
    monkeypatch.setattr(runtime.metadata, "version", lambda _: "23.2.0")
    with pytest.raises(RulebookError, match=r"attrs 24\.2 or later\. Upgrade attrs 23\.2\.0"):
        write_runtime(folder)


def test_the_docs_name_the_version_of_pyodide():
    assert f"Pyodide {PYODIDE_VERSION}" in (ROOT / "docs" / "testing.md").read_text("utf-8")
