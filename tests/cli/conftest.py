import io
import os
import sys

import pytest

from rulebook.cli._app import run
from tests.support.command import Terminal


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path


@pytest.fixture
def terminal():
    if not hasattr(os, "openpty"):
        pytest.skip("this system has no pseudo-terminals")
    opened = []
    yield lambda *args, **env: opened.append(Terminal(*args, **env)) or opened[-1]
    for each in opened:
        each.process.kill()
        each.process.wait()
        os.close(each.end)


@pytest.fixture
def command(monkeypatch, capsys):
    """Run the command in this process with some lines typed in, and give all that it printed."""

    def command(arguments, lines=()):
        typed = "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        monkeypatch.setattr(sys, "argv", ["rulebook", *arguments.split()])
        run()
        return "".join(capsys.readouterr())

    return command
