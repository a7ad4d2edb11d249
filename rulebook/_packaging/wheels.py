"""Packing installed projects as wheels for a browser.

pip cannot do this, since a project may be in no registry, and its clone may be gone.
"""

import io
import re
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from rulebook._core.errors import RulebookError

LIBRARY: Final = "tabletop-rulebook"
_BROWSER: Final = {"sys_platform": "emscripten", "platform_system": "Emscripten"}
_LEFT_OUT: Final = ("__pycache__", "node_modules")
_COMPILED: Final = (".so", ".pyd", ".dll", ".dylib")


def wheels_of(project: metadata.Distribution) -> dict[str, bytes]:
    """The wheel of a project, and one of each project that it needs, by their file names."""
    wanted, found = [(project, "")], dict[tuple[str, str], metadata.Distribution]()
    for each, extra in wanted:  # the list grows
        if (_stem(each), extra) not in found:
            found[_stem(each), extra] = each
            wanted += _needed_by(each, extra)
    return {f"{stem}-py3-none-any.whl": _wheel(each) for (stem, _), each in found.items()}


def _stem(project: metadata.Distribution) -> str:
    return f"{canonicalize_name(project.name).replace('-', '_')}-{project.version}"


def _needed_by(
    project: metadata.Distribution, extra: str
) -> Iterator[tuple[metadata.Distribution, str]]:
    """The library is always packed, and never needs its extras in a browser."""
    for needed in map(Requirement, project.requires or ()):
        applies = not needed.marker or needed.marker.evaluate(_BROWSER | {"extra": extra})
        if applies and canonicalize_name(needed.name) != LIBRARY:
            try:
                installed = metadata.distribution(needed.name)
            except metadata.PackageNotFoundError:
                raise RulebookError(
                    f"{project.name} needs {needed.name}, so install that"
                ) from None
            yield from ((installed, each) for each in ("", *needed.extras))


def _wheel(project: metadata.Distribution) -> bytes:
    contents = {name: data for top in _top_level(project) for name, data in _files_of(top)}
    if compiled := [name for name in contents if name.endswith(_COMPILED)]:
        raise RulebookError(f"{project.name} has compiled code, such as {compiled[0]}")
    info = f"{_stem(project)}.dist-info"
    licences = [f"licenses/{name}" for name in project.metadata.get_all("License-File") or ()]
    for name in ("METADATA", "WHEEL", "entry_points.txt", "LICENSE", *licences):
        if text := project.read_text(name):
            contents[f"{info}/{name}"] = text.encode()
    record = f"{info}/RECORD"
    contents[record] = "".join(f"{name},,\n" for name in [*contents, record]).encode()
    wheel = io.BytesIO()
    with ZipFile(wheel, "w") as archive:
        for name, data in contents.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so every run is the same
    return wheel.getvalue()


def _top_level(project: metadata.Distribution) -> list[str]:
    listed = {path.parts[0].partition(".")[0] for path in project.files or () if _is_code(path)}
    if modules := sorted(filter(str.isidentifier, listed)):
        return modules
    # An editable install lists none of its modules. Its entry points lead to them.
    modules = sorted({entry.module.partition(".")[0] for entry in project.entry_points})
    if not modules and project.read_text("direct_url.json"):
        raise RulebookError(f"the files of {project.name} cannot be found. Install it without -e")
    for module in modules:  # the list grows
        modules += sorted(_neighbours_imported_by(module) - set(modules))
    return modules


def _neighbours_imported_by(module: str) -> set[str]:
    sources = (
        data.decode(errors="replace") for name, data in _files_of(module) if name.endswith(".py")
    )
    imported = {
        name for text in sources for name in re.findall(r"(?m)^\s*(?:from|import) (\w+)", text)
    }
    beside = {path.stem for root in _roots_of(module) for path in root.parent.iterdir()}
    return (imported & beside) - {"rulebook", "attr", "attrs"}


def _is_code(path: metadata.PackagePath) -> bool:
    return path.suffix in (".py", *_COMPILED) and not path.name.startswith("__editable__")


def _roots_of(module: str) -> list[Path]:
    spec = find_spec(module)
    return (
        list(map(Path, spec.submodule_search_locations or filter(None, [spec.origin])))
        if spec
        else []
    )


def _files_of(module: str) -> Iterator[tuple[str, bytes]]:
    """Without hidden files, such as the .env of a package that is being worked on."""
    for root in _roots_of(module):
        if not root.exists():
            raise RulebookError(f"the source of {module} is needed, as pip installs it")
        for path in sorted([root, *root.rglob("*")]):
            name = path.relative_to(root.parent)
            if path.is_file() and not any(
                part in _LEFT_OUT or part[0] == "." for part in name.parts
            ):
                yield name.as_posix(), path.read_bytes()
