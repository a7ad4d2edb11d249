"""Choosing a language as gettext does, and finding its catalogues wherever a package is."""

import shutil
import sys
from pathlib import Path

import pytest
from babel.messages import Catalog

from rulebook import ConfigError, Voice, ukai
from rulebook._core.text import languages
from rulebook.cli._setup import chosen_language
from tests.tools.catalogues import compiled

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """Installs a language pack. Each catalogue translates its texts to its own name."""

    def install(catalogues, *, code="", zipped=False):
        site = tmp_path / "site"
        (info := site / "pack-1.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text("Name: pack\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[rulebook.locales]\npack = pack\nmodule = os\n")
        for name, texts in catalogues.items():
            lang, domain = name.split("/")
            catalog = Catalog()
            for text in texts:
                catalog.add(text, name)
            path = site / "pack" / "locale" / lang / "LC_MESSAGES" / f"{domain}.mo"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(compiled(catalog) if texts else b"no catalogue")
        (site / "pack" / "__init__.py").write_text(code)
        monkeypatch.syspath_prepend(shutil.make_archive(site, "zip", site) if zipped else site)
        languages._catalogues.cache_clear()

    yield install
    languages._catalogues.cache_clear()


def translated(lang, texts):
    return [Voice(ukai.GAME, lang=lang).translate(text) for text in texts]


@pytest.mark.parametrize("zipped", [False, True])
def test_each_text_falls_back_from_the_territory_to_the_language(pack, zipped):
    catalogues = {
        "pt_BR/ukai": "a",
        "pt_BR/rulebook": "ab",
        "pt/ukai": "abc",
        "pt/rulebook": "abcd",
    }
    pack(catalogues, zipped=zipped)
    assert translated("pt_BR", "abcde") == [*catalogues, "e"]
    assert translated("pt", "ad") == translated("pt_PT", "ad") == ["pt/ukai", "pt/rulebook"]


@pytest.mark.parametrize(
    ("tag", "found"),
    [
        ("sr_RS@latin", "sr@latin"),
        ("sr_RS.UTF-8@latin", "sr@latin"),
        ("sr_ME@latin", "sr_ME@latin"),
        ("sr_RS@ijekavian", "sr_RS"),
        ("SR-rs", "sr_RS"),
        ("sr_ME", "sr"),
        ("ja@kana", "ja"),
        ("en_GB", "en"),
        ("C", "en"),
        ("C.UTF-8", "en"),
        ("POSIX", "en"),
    ],
)
def test_a_tag_finds_the_nearest_language(pack, tag, found):
    pack({f"{lang}/rulebook": "a" for lang in ("sr", "sr_RS", "sr@latin", "sr_ME@latin")})
    assert Voice(None, lang=tag).lang == found


def test_a_variety_of_english_falls_back_to_the_source(pack):
    pack({"en_US/rulebook": "a"})
    assert translated("en-US", "ab") == ["en_US/rulebook", "b"]


def test_the_code_of_a_language_pack_is_not_run(pack):
    pack({"de/rulebook": "a"}, code="raise RuntimeError")
    assert translated("de", "a") == ["de/rulebook"]
    assert "pack" not in sys.modules


def test_a_broken_catalogue_in_a_zip_file_is_named(pack):
    pack({"de/rulebook": "", "fr/rulebook": "a"}, zipped=True)
    with pytest.raises(ConfigError, match=r"site\.zip.pack/locale/de/LC_MESSAGES/rulebook\.mo "):
        Voice(None, lang="de")
    assert translated("fr", "a") == ["fr/rulebook"]


def test_a_folder_that_cannot_be_opened_stops_only_its_own_language(pack, monkeypatch):
    def is_file(path, usual=Path.is_file):  # root may open anything, so chmod would not do
        if path.match("de/LC_MESSAGES/*"):
            raise PermissionError
        return usual(path)

    pack({"de/rulebook": "a", "fr/rulebook": "a"})
    monkeypatch.setattr(Path, "is_file", is_file)
    assert languages.languages() == ["en", "fr", "ja"]


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ("LANG=ja_JP.UTF-8", "ja"),
        ("LANG=ja_JP LC_MESSAGES=en_GB", "en"),
        ("LC_MESSAGES=en_GB LC_ALL=ja_JP", "ja"),
        ("LANG=ja_JP LC_ALL= LANGUAGE=", "ja"),
        ("LANG=xx_XX", "en"),
        ("LANG=ja_JP LC_ALL=C", "en"),
        ("LANG=ja_JP LC_ALL=C.UTF-8", "en"),
        ("LANGUAGE=ja LC_ALL=C", "en"),
        ("LANGUAGE=ja LANG=POSIX", "en"),
        ("LANGUAGE=ja", "ja"),
        ("LANGUAGE=ja LANG=C.UTF-8", "ja"),
        ("LANGUAGE=xx::ja:en LC_ALL=en_US", "ja"),
        ("LANGUAGE=en:ja LANG=ja_JP", "en"),
        ("LANGUAGE=C:ja LANG=ja_JP", "en"),
        ("LANG=pt_BR.UTF-8", "pt_BR"),
    ],
)
def test_the_command_reads_the_environment_as_gettext_does(
    pack, monkeypatch, environment, expected
):
    pack({"pt/rulebook": "a", "pt_BR/ukai": "a"})
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for setting in environment.split():
        monkeypatch.setenv(*setting.split("="))
    assert Voice(ukai.GAME, lang=chosen_language(None)).lang == expected
    assert chosen_language("de") == "de"


def test_a_games_own_languages_are_those_in_which_it_has_a_catalogue(pack):
    pack({"pt/ukai": "a", "de/ukai": "a", "en/ukai": "a", "fr/rulebook": "a"})
    assert languages.own_languages(ukai.GAME) == ["en", "de", "ja", "pt"]


def test_voices_are_equal_if_they_say_the_same():
    voice = Voice(ukai.GAME, ["Ann"], "ja")
    assert {voice: "cached"}[Voice(ukai.GAME, ["Ann"], "ja-JP")] == "cached"
    others = [Voice(ukai.GAME, ["Bo"], "ja"), Voice(ukai.GAME, ["Ann"]), Voice(None, ["Ann"], "ja")]
    assert voice not in [*others, "ja"]
