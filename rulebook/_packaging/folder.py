"""Writing a folder of generated files, again and again, without touching anyone else's."""

import json
from collections.abc import Mapping
from pathlib import Path

from rulebook._core.errors import RulebookError


def written_before(folder: Path, index: str, always: str) -> list[str]:
    """The files that a folder's index lists. An index of ours has the file `always` among them."""
    try:
        if not any(folder.iterdir()):
            return []
        listed = json.loads((folder / index).read_bytes())
    except (FileNotFoundError, ValueError):
        listed = None if folder.exists() else {always: 0}
    except OSError as error:
        raise RulebookError(f"cannot write {folder}: {error.strerror}") from None
    if not isinstance(listed, dict) or always not in listed:
        raise RulebookError(f"{folder} holds other files. Name a new or empty folder")
    return list(listed)


def index_of(files: Mapping[str, bytes]) -> bytes:
    return json.dumps({name: len(data) for name, data in sorted(files.items())}).encode()


def write_folder(folder: Path, files: Mapping[str, bytes], old: list[str]) -> None:
    """Write the files in order, once the `old` ones that are no longer needed have gone."""
    try:
        # Only what is really in the folder is deleted, whatever paths an index may name.
        for path in list(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if name in old and name not in files and path.is_file():
                path.unlink()
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise RulebookError(f"cannot write {folder}: {error.strerror}") from None
