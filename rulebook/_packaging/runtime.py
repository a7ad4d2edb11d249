"""Writing the folder that the JavaScript client loads in a browser: Pyodide, and two wheels."""

import base64
import hashlib
import io
import json
import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rulebook._core.errors import RulebookError

PYODIDE_VERSION: Final = "314.0.8"
# As `npm view pyodide@VERSION dist.integrity` prints it.
_PYODIDE_INTEGRITY: Final = (
    "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41"
    "dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_PYODIDE_FILES: Final = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_OLDEST_ATTRS: Final = (24, 2)  # the first that works on Pyodide's Python, which is 3.14
_INDEX: Final = "files.json"
_LEFT_OUT: Final = ("__pycache__", "node_modules")


def write_runtime(folder: Path) -> None:
    """Fill a new or empty folder, or update one that was filled before. Nothing is deleted."""
    try:
        _check_folder(folder)
        _check_attrs()
        contents = dict([_wheel("tabletop-rulebook", "rulebook"), _wheel("attrs", "attr", "attrs")])
        contents |= _download_pyodide()
        sizes = {name: len(data) for name, data in sorted(contents.items())}
        folder.mkdir(parents=True, exist_ok=True)
        # The index comes first, so that a run that was interrupted can be repeated.
        (folder / _INDEX).write_text(json.dumps(sizes), "utf-8")
        for name, data in contents.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        raise RulebookError(f"cannot write {folder}: {error.strerror}") from None
    except metadata.PackageNotFoundError as error:
        raise RulebookError(f"the runtime is made from {error.name}, so install it first") from None


def _check_folder(folder: Path) -> None:
    try:
        is_empty = not any(folder.iterdir())
    except FileNotFoundError:
        return
    if not is_empty and not _is_runtime(folder):
        raise RulebookError(f"{folder} holds other files. Name a new or empty folder")


def _is_runtime(folder: Path) -> bool:
    index = folder / _INDEX
    return index.is_file() and b'"python_stdlib.zip"' in index.read_bytes()


def _check_attrs() -> None:
    installed = metadata.version("attrs")
    if tuple(map(int, re.findall(r"\d+", installed))) < _OLDEST_ATTRS:
        oldest = ".".join(map(str, _OLDEST_ATTRS))
        raise RulebookError(f"Pyodide needs attrs {oldest} or later. Upgrade attrs {installed}")


def _wheel(project: str, *packages: str) -> tuple[str, bytes]:
    """The name and contents of a wheel, packed from the installed files.

    pip cannot do this, since the library is in no registry and its clone may be gone.
    """
    installed = metadata.distribution(project)
    stem = f"{project.replace('-', '_')}-{installed.version}"
    contents = {name: data for package in packages for name, data in _files_of(package)}
    for name in ("METADATA", "WHEEL", "licenses/LICENSE"):
        if text := installed.read_text(name):
            contents[f"{stem}.dist-info/{name}"] = text.encode()
    record = f"{stem}.dist-info/RECORD"
    contents[record] = "".join(f"{name},,\n" for name in [*contents, record]).encode()
    wheel = io.BytesIO()
    with ZipFile(wheel, "w") as archive:
        for name, data in contents.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so every run is the same
    return f"{stem}-py3-none-any.whl", wheel.getvalue()


def _files_of(package: str) -> Iterator[tuple[str, bytes]]:
    root = Path(str(files(package)))
    if not (root / "__init__.py").is_file():
        raise RulebookError(f"the runtime needs the source of {package}, as pip installs it")
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root.parent)
        if path.is_file() and not any(part in _LEFT_OUT for part in name.parts):
            yield name.as_posix(), path.read_bytes()


def _download_pyodide() -> dict[str, bytes]:
    """npm does the downloading, because it knows the user's registry and proxy, and has a cache."""
    npm = shutil.which("npm")
    if npm is None:
        raise RulebookError("npm is needed to download Pyodide. Install Node.js, which has it")
    package = f"pyodide@{PYODIDE_VERSION}"
    with TemporaryDirectory() as scratch:
        flags = ["--prefer-offline", "--loglevel=error", "--pack-destination", scratch]
        done = subprocess.run([npm, "pack", package, *flags], capture_output=True, check=False)
        if done.returncode != 0:
            why = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise RulebookError(f"npm could not download {package}: {why}")
        tarball = Path(scratch, f"pyodide-{PYODIDE_VERSION}.tgz").read_bytes()
    digest = base64.b64encode(hashlib.sha512(tarball).digest()).decode()
    if f"sha512-{digest}" != _PYODIDE_INTEGRITY:
        raise RulebookError(f"the {package} that npm downloaded has the wrong checksum")
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        members = {name: archive.extractfile(f"package/{name}") for name in _PYODIDE_FILES}
        return {name: member.read() for name, member in members.items() if member}
