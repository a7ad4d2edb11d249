import os

import pytest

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
