"""Print the lowest versions that pyproject.toml allows on this Python, as constraints for pip."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
lists = [project["dependencies"], *project["optional-dependencies"].values()]
lowest = {}
for needed in (Requirement(line) for lines in lists for line in lines):
    if needed.marker is None or needed.marker.evaluate():
        bounds = [Version(each.version) for each in needed.specifier if each.operator == ">="]
        lowest.setdefault(needed.name, []).extend(bounds)
print(*(f"{name}=={max(bounds)}" for name, bounds in lowest.items() if bounds), sep="\n")
