"""Tells PyInstaller about the modules and files that the library loads by name.

PyInstaller runs this file when a program imports `rulebook`, and reads `hiddenimports` and `datas`.
"""

from fnmatch import fnmatchcase

from PyInstaller import isolated
from PyInstaller.utils.hooks import collect_data_files, collect_entry_point, collect_submodules

# These need large optional packages. PyInstaller still finds each one that the program imports.
OPTIONAL = (
    "rulebook.__main__",
    "rulebook._packaging",
    "rulebook.adapters.openspiel",
    "rulebook.adapters.pettingzoo",
    "rulebook.cli",
    "rulebook.testing",
    "rulebook.*._extras.strategies",
)
CATALOGUES = ["**/*.mo"]


def is_required(module: str) -> bool:
    return not any(fnmatchcase(module, pattern) for pattern in OPTIONAL)


def extras_of_installed_games() -> dict[str, list[str]]:
    """Each package of extras, with the modules that it has for the kinds of extra.

    This runs in a process of its own, so that no game is imported into PyInstaller's.
    """
    from importlib.util import find_spec  # noqa: PLC0415

    from rulebook._kernel.games import all_games  # noqa: PLC0415
    from rulebook._load_extras import KINDS  # noqa: PLC0415
    from rulebook._text.languages import domain_of  # noqa: PLC0415

    packages = filter(None, (domain_of(game).extras for game in all_games()))
    return {
        package: [f"{package}.{kind}" for kind in KINDS if find_spec(f"{package}.{kind}")]
        for package in packages
        if find_spec(package)
    }


hiddenimports = collect_submodules("rulebook", is_required)
datas = collect_data_files("rulebook", includes=CATALOGUES)

games_metadata, games = collect_entry_point("rulebook.games")
packs_metadata, language_packs = collect_entry_point("rulebook.locales")
hiddenimports += games + language_packs
datas += games_metadata + packs_metadata

for package in language_packs:
    datas += collect_data_files(package, includes=CATALOGUES)

for package, modules in isolated.call(extras_of_installed_games).items():
    hiddenimports += [package, *modules]
    datas += collect_data_files(package, excludes=["**/*.po", "**/*.pot"])
