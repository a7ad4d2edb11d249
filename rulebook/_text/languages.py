"""Finding gettext catalogues: the library's, each game's, and those that other packages add."""

from __future__ import annotations

import struct
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from rulebook._kernel.errors import ConfigError
from rulebook._kernel.inputs import show
from rulebook._kernel.registry import entry_points

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH: Final = "en"
_LIBRARY: Final = "rulebook"  # both the package and the domain of the words that all games share


class Domain(NamedTuple):
    """The two attributes of a game that locate its catalogues. It can be passed as a `game`."""

    name: str
    """The game's name, which its catalogues also have."""
    extras: str | None
    """The package with the folder `locale/`, if the game has one."""


def domain_of(game: object) -> Domain:
    """With `None` for a game, only the library's own words are used."""
    extras = getattr(game, "extras", None)
    return Domain(getattr(game, "name", _LIBRARY), extras if isinstance(extras, str) else None)


def languages(game: object = None) -> list[str]:
    """English, and every language in which the library or this game has a catalogue."""
    return sorted({ENGLISH, *_catalogues(domain_of(game))})


def find_language(lang: object, game: object = None) -> str:
    """The known language that a tag means: `ja` for `ja`, `ja-JP` or `ja_JP.UTF-8`."""
    if isinstance(lang, str):
        tag = lang.partition(".")[0].replace("-", "_").lower()
        if tag == ENGLISH:  # so that English never has to search the disk
            return ENGLISH
        known = {name.lower(): name for name in languages(game)}
        if found := known.get(tag) or known.get(tag.partition("_")[0]):
            return found
    choices = ", ".join(languages(game))
    raise ConfigError(f"there is no language {show(lang)}; choose from {choices}")


def translations(lang: str, game: object) -> NullTranslations:
    """The game's catalogues are asked first, then the library's. What they lack stays English."""
    return _load(() if lang == ENGLISH else tuple(_catalogues(domain_of(game))[lang]))


@cache
def _catalogues(domain: Domain) -> dict[str, list[Path]]:
    """The catalogue files of each language, in the order in which they are asked."""
    language_packs = [entry.value for entry in entry_points("rulebook.locales")]
    packages = filter(None, [*language_packs, domain.extras, _LIBRARY])
    folders = [folder for package in packages for folder in _folders_of(package)]
    found: dict[str, list[Path]] = {}
    for name in dict.fromkeys([domain.name, _LIBRARY]):
        for folder in folders:
            for path in sorted(folder.glob(f"locale/*/LC_MESSAGES/{name}.mo")):
                found.setdefault(path.parents[1].name, []).append(path)
    return found


def _folders_of(package: str) -> list[Path]:
    try:
        spec = find_spec(package)
    except ImportError:  # a language pack that is only half installed adds no language
        return []
    return list(map(Path, spec.submodule_search_locations or ())) if spec else []


@lru_cache(maxsize=32)
def _load(paths: tuple[Path, ...]) -> NullTranslations:
    import gettext  # noqa: PLC0415 - a program that shows no words need not load it

    chain = gettext.NullTranslations()
    for path in paths:
        try:
            with path.open("rb") as file:
                chain.add_fallback(gettext.GNUTranslations(file))
        except (OSError, ValueError, LookupError, struct.error) as error:
            raise ConfigError(f"the catalogue {path} cannot be read: {error}") from None
    return chain
