"""What a front-end needs in order to ship the library: a hook for PyInstaller, and Pyodide."""

from pathlib import Path


def hook_folders() -> list[str]:
    """Where PyInstaller finds `hook-rulebook.py`. It calls this through an entry point."""
    return [str(Path(__file__).parent)]
