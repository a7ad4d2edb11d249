"""Finding gettext catalogues: the library's, each game's, and those that other packages add."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Final

from rulebook._kernel.errors import ConfigError
from rulebook._kernel.games import entry_points
from rulebook._kernel.inputs import show

if TYPE_CHECKING:
    from gettext import NullTranslations

ENGLISH: Final = "en"
LIBRARY: Final = "rulebook"  # the domain of the words that all games share


def languages(game: object = None) -> list[str]:
    """English, and every language in which the library or this game has a catalogue."""
    return sorted({ENGLISH, *_catalogues(*_source(game))})


def language(lang: object, game: object = None) -> str:
    """The known language that a tag means: `ja` for `ja`, `ja-JP` or `ja_JP.UTF-8`."""
    if isinstance(lang, str):
        tag = lang.partition(".")[0].replace("-", "_").lower()
        if tag == ENGLISH:  # which spares English the search
            return ENGLISH
        known = {name.lower(): name for name in languages(game)}
        if found := known.get(tag) or known.get(tag.partition("_")[0]):
            return found
    raise ConfigError(
        f"there is no language {show(lang)}; choose from {', '.join(languages(game))}"
    )


def translations(lang: str, game: object) -> NullTranslations:
    """The game's words before the library's, and English for whatever has no translation."""
    return _loaded(() if lang == ENGLISH else _catalogues(*_source(game)).get(lang, ()))


def _source(game: object) -> tuple[str, str | None]:
    extras = getattr(game, "extras", None)
    return getattr(game, "name", LIBRARY), extras if isinstance(extras, str) else None


@cache
def _catalogues(domain: str, extras: str | None) -> dict[str, tuple[Path, ...]]:
    packages = [*(entry.value for entry in entry_points("rulebook.locales")), extras, LIBRARY]
    found: dict[str, tuple[Path, ...]] = {}
    for name in dict.fromkeys([domain, LIBRARY]):
        for folder in (folder for package in packages for folder in _folders(package)):
            for path in sorted(folder.glob(f"locale/*/LC_MESSAGES/{name}.mo")):
                found[path.parts[-3]] = (*found.get(path.parts[-3], ()), path)
    return found


def _folders(package: str | None) -> Iterator[Path]:
    try:
        spec = find_spec(package) if package else None
    except ImportError:  # a language pack that is only half installed adds no language
        spec = None
    return map(Path, (spec and spec.submodule_search_locations) or ())


@lru_cache(maxsize=32)
def _loaded(paths: tuple[Path, ...]) -> NullTranslations:
    import gettext  # noqa: PLC0415 - a program that shows no words need not load it

    chain = gettext.NullTranslations()
    for path in paths:
        try:
            with path.open("rb") as file:
                chain.add_fallback(gettext.GNUTranslations(file))
        except (OSError, ValueError, LookupError, struct.error) as error:
            raise ConfigError(f"the catalogue {path} cannot be read: {error}") from None
    return chain
