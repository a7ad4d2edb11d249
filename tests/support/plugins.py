"""Making a game in another package known, without running an installer."""

import tomllib
from importlib import import_module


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
