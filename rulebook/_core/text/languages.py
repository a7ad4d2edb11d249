"""Finding gettext catalogues: the library's, each game's, and those that other packages add."""

from __future__ import annotations

import struct
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from rulebook._core.errors import ConfigError
from rulebook._core.inputs import show
from rulebook._core.registry import entry_points

if TYPE_CHECKING:
    from gettext import NullTranslations
    from importlib.resources.abc import Traversable

ENGLISH: Final = "en"
C_LOCALES: Final = ("C", "POSIX")  # the two names of the locale in which nothing is translated
_LIBRARY: Final = "rulebook"  # both the package and the domain of the words that all games share


class Domain(NamedTuple):
    """The two attributes of a game that locate its catalogues. It can be passed as a `game`."""

    name: str
    """The game's name, which its catalogues also have."""
    translations: str | None
    """The package with the folder `locale/`, if the game has one."""


def domain_of(game: object) -> Domain:
    """The `Domain` of a game. If `game` is `None`, only the library's translations are used."""
    return Domain(getattr(game, "name", _LIBRARY), getattr(game, "translations", None))


def languages(game: object = None) -> list[str]:
    """English, and every language in which the library or this game has a catalogue."""
    return sorted({ENGLISH, *_catalogues(domain_of(game))})


def own_languages(game: object) -> list[str]:
    """English, and then every language in which this game has a catalogue of its own."""
    domain = domain_of(game)
    found = _catalogues(domain).items()
    own = (lang for lang, paths in found if any(n.name == f"{domain.name}.mo" for n in paths))
    return list(dict.fromkeys([ENGLISH, *sorted(own)]))


def find_language(lang: object, game: object = None) -> str:
    """The known language that a tag means: `ja` for `ja`, `ja-JP` or `ja_JP.UTF-8`."""
    if isinstance(lang, str):
        # English never has to search the disk.
        if lang.partition(".")[0] in C_LOCALES or _fallbacks(lang) == [ENGLISH]:
            return ENGLISH
        if found := _known_fallbacks(lang, game):
            return found[0]
    choices = ", ".join(languages(game))
    raise ConfigError(f"there is no language {show(lang)}; choose from {choices}")


def translations(lang: str, game: object) -> NullTranslations:
    """The translations for a language. For `pt_BR`, they fall back to `pt` and then to English.

    Within each language, the game's catalogues are searched before the library's.
    """
    if lang == ENGLISH:
        return _load(())
    catalogues = _catalogues(domain_of(game))
    names = _known_fallbacks(lang, game)
    paths = tuple(path for name in names for path in catalogues.get(name, ()))
    return _load(paths)  # type: ignore[arg-type]  # paths are hashable, but not typed as such


def _known_fallbacks(tag: str, game: object) -> list[str]:
    known = {name.lower(): name for name in languages(game)}
    return [known[name] for name in _fallbacks(tag) if name in known]


def _fallbacks(tag: str) -> list[str]:
    """The names of the languages to try for a tag, in lower case and in gettext's order.

    `sr_RS@latin` gives `sr_rs@latin`, `sr@latin`, `sr_rs` and `sr`. Python does this only inside
    `gettext.find`, which cannot look in a zip file and does not accept a web browser's `pt-BR`.
    """
    name, at, modifier = tag.lower().replace("-", "_").partition("@")
    with_territory = name.partition(".")[0]
    language = with_territory.partition("_")[0]
    names = [with_territory + at + modifier, language + at + modifier, with_territory, language]
    return list(dict.fromkeys(names))


@cache
def _catalogues(domain: Domain) -> dict[str, list[Traversable]]:
    """The catalogue files of each language, in the order in which they are searched."""
    language_packs = [entry.value for entry in entry_points("rulebook.locales")]
    packages = filter(None, [*language_packs, domain.translations, _LIBRARY])
    folders = [folder for package in packages for folder in _language_folders(package)]
    found: dict[str, list[Traversable]] = {}
    for name in dict.fromkeys([domain.name, _LIBRARY]):
        for folder in folders:
            path = folder / "LC_MESSAGES" / f"{name}.mo"
            with suppress(OSError):  # a folder that we may not open must not stop the others
                if path.is_file():
                    found.setdefault(folder.name, []).append(path)
    return found


def _language_folders(package: str) -> list[Traversable]:
    """Everything in the package's folder `locale/`."""
    try:
        folders = [folder / "locale" for folder in _folders_of(package)]
        return [each for folder in folders if folder.is_dir() for each in folder.iterdir()]
    except (ImportError, OSError):  # a language pack that is only half installed adds no language
        return []


def _folders_of(package: str) -> list[Traversable]:
    """Where a package's files are, which may be inside a zip file."""
    from importlib.resources import files  # noqa: PLC0415 - it is slow to import

    spec = find_spec(package)
    if spec is None or spec.submodule_search_locations is None:
        return []
    if spec.origin is None:  # a namespace package, whose folders Python 3.11's `files` cannot merge
        return list(map(Path, spec.submodule_search_locations))
    # Given only a name, `files` would run the package's code, which might fail.
    return [files(module_from_spec(spec))]


@lru_cache(maxsize=32)
def _load(paths: tuple[Traversable, ...]) -> NullTranslations:
    import gettext  # noqa: PLC0415 - a program that shows no words need not load it

    chain = gettext.NullTranslations()
    for path in paths:
        try:
            with path.open("rb") as file:
                chain.add_fallback(gettext.GNUTranslations(file))
        except (OSError, ValueError, LookupError, struct.error) as error:
            raise ConfigError(f"the catalogue {path} cannot be read: {error}") from None
    return chain
