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
    "rulebook._site",
    "rulebook.adapters.openspiel",
    "rulebook.adapters.pettingzoo",
    "rulebook.cli",
    "rulebook.testing",
)
CATALOGUES = ["**/*.mo"]


def is_required(module: str) -> bool:
    return not any(fnmatchcase(module, pattern) for pattern in OPTIONAL)


def translations_of_installed_games() -> list[str]:
    """This runs in a process of its own, so that no game is imported into PyInstaller's."""
    from rulebook._core.games import all_games  # noqa: PLC0415

    return [game.translations for game in all_games() if game.translations]


hiddenimports = collect_submodules("rulebook", is_required)
datas = collect_data_files("rulebook", includes=CATALOGUES)

games_metadata, games = collect_entry_point("rulebook.games")
packs_metadata, language_packs = collect_entry_point("rulebook.locales")
hiddenimports += games + language_packs
datas += games_metadata + packs_metadata

for package in language_packs + isolated.call(translations_of_installed_games):
    datas += collect_data_files(package, includes=CATALOGUES)
