"""The folder that the JavaScript client loads in a browser: Pyodide, and wheels."""

import base64
import hashlib
import io
import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterable
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from rulebook._core import registry
from rulebook._core.errors import RulebookError
from rulebook._packaging.folder import index_of, write_folder, written_before
from rulebook._packaging.wheels import LIBRARY, wheels_of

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


def write_runtime(folder: Path) -> dict[str, str]:
    """Fill a new or empty folder, or update one. Returns why any installed game is left out."""
    old = written_before(folder, _INDEX, "python_stdlib.zip")
    contents, left_out = runtime_for(sorted(registry.names()))
    # Up to release 0.3.0, an index forgot the wheels of older versions.
    projects = tuple(name.partition("-")[0] + "-" for name in contents if name.endswith(".whl"))
    old += [path.name for path in folder.glob("*.whl") if path.name.startswith(projects)]
    write_folder(folder, contents, old)
    return left_out


def runtime_for(games: Iterable[str]) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files that run these games in every installed language, and why any is left out."""
    try:
        _check_attrs()
        contents, left_out = wheels_of(metadata.distribution(LIBRARY)), {}
    except metadata.PackageNotFoundError as error:
        raise RulebookError(f"the runtime is made from {error.name}, so install it first") from None
    for pack in registry.entry_points("rulebook.locales"):
        contents |= wheels_of(pack.dist) if pack.dist else {}
    for name in games:
        try:
            contents |= _wheels_of_a_game(name)
        except RulebookError as error:
            left_out[name] = str(error)
    contents |= _download_pyodide()
    contents |= {n.name: n.read_bytes() for n in (files(__package__) / "licenses").iterdir()}
    # The index comes first, so that a run that was interrupted can be repeated.
    return {_INDEX: index_of(contents), **contents}, left_out


def _wheels_of_a_game(name: str) -> dict[str, bytes]:
    if name in registry.BUILT_IN:
        return {}
    for entry in registry.entry_points(registry.GROUP).select(name=name):
        if entry.dist:
            return wheels_of(entry.dist)
    raise RulebookError("it is only registered, and a browser needs it as an installed package")


def _check_attrs() -> None:
    installed = metadata.version("attrs")
    if tuple(map(int, re.findall(r"\d+", installed))) < _OLDEST_ATTRS:
        oldest = ".".join(map(str, _OLDEST_ATTRS))
        raise RulebookError(f"Pyodide needs attrs {oldest} or later. Upgrade attrs {installed}")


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
