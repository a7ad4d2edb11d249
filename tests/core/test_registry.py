"""Finding a game imports no stranger's package, and hides no error."""

import pickle
import sys
from importlib import import_module

import pytest

import rulebook
from rulebook import ConfigError, describe, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core.games import game_called, game_with_rule
from tests.support.nim import Nim, Options

PARTS = """
import attrs, rulebook
@attrs.frozen
class Config(rulebook.Config): ...
"""
GAME = """
import attrs
from tests.support.nim import Nim
from {package}.parts import Config
GAME = Nim()
GAME.types = attrs.evolve(Nim.types, config=Config)
"""


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Install a package whose config and game are in two modules that do not export each other."""

    def install(package, game_source):
        (tmp_path / package).mkdir()
        (tmp_path / package / "parts.py").write_text(PARTS)
        (tmp_path / package / "game.py").write_text(game_source.format(package=package))
        (info := tmp_path / f"{package}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[rulebook.games]\n{package} = {package}.game:GAME")
        monkeypatch.syspath_prepend(tmp_path)
        return import_module(f"{package}.parts")

    return install


def test_a_configs_game_is_looked_for_only_in_its_own_package(installed):
    installed("bystander", GAME)
    assert installed("wanted", GAME).Config().game is sys.modules["wanted.game"].GAME
    with pytest.raises(ConfigError, match="no game has"):
        Options().game  # noqa: B018
    assert "bystander.game" not in sys.modules


def test_a_config_and_its_game_may_lie_deep_in_their_package(tmp_path, monkeypatch):
    for folder, name, source in [("options", "parts", PARTS), ("rules", "game", GAME)]:
        (tmp_path / "deep" / folder).mkdir(parents=True)
        module = tmp_path / "deep" / folder / f"{name}.py"
        module.write_text(source.format(package="deep.options"))
    (info := tmp_path / "deep-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: deep\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[rulebook.games]\ndeep = deep.rules.game:GAME")
    monkeypatch.syspath_prepend(tmp_path)
    assert import_module("deep.options.parts").Config().game is sys.modules["deep.rules.game"].GAME


def test_the_error_of_a_configs_own_package_is_not_swallowed(installed):
    with pytest.raises(ZeroDivisionError):
        installed("faulty", "1 / 0").Config().game  # noqa: B018


def test_a_game_that_cannot_be_loaded_is_logged_when_every_game_is_searched(installed, caplog):
    installed("broken", "1 / 0")
    assert describe(rulebook.Violation("no.rule", "odd", {}, "as it was")) == "as it was"
    (warning,) = caplog.records
    assert warning.name == "rulebook"
    assert warning.message.startswith("The game broken cannot be loaded: ZeroDivisionError")


def test_a_game_in_use_is_found_without_loading_the_others(installed):
    installed("aaa", GAME)
    rulebook.register(game := Nim())
    assert game_with_rule("nim.take") is game
    assert "aaa.game" not in sys.modules


def test_a_subclass_of_a_built_in_config_has_that_game():
    class Ours(ukai.Config):
        pass

    assert Ours().game is ukai.GAME


def test_the_start_of_a_name_means_the_same_game_everywhere(tmp_path):
    (tmp_path / "ours.toml").write_text('game = "Uk"')
    assert rulebook.load_config(tmp_path / "ours.toml").game is game_called("uk") is ukai.GAME
    rulebook.register(type("Fishing", (Nim,), {"name": "fishing"})())
    assert (game_called("fish"), game_called("fishi").name) == (fish.GAME, "fishing")
    with pytest.raises(ConfigError, match="there is no game 'fis'"):
        game_called("fis")


def test_a_game_is_found_as_soon_as_it_is_made_and_a_variant_does_not_replace_it():
    game = Nim()
    assert Options().game is game
    rulebook.register(type("Variant", (type(ukai.GAME),), {"name": "variant"})())
    assert (ukai.Config().game, Options().game) == (ukai.GAME, game)


@pytest.mark.parametrize("is_registered", [False, True])
def test_a_game_that_is_defined_again_replaces_the_old_one(is_registered):
    def cell():
        class Again(Nim):
            pass

        return Again()

    first = cell()
    if is_registered:
        rulebook.register(first)
    assert Options().game is first
    second = cell()
    assert Options().game is second


def test_a_game_whose_class_was_renamed_replaces_the_old_one_but_a_subclass_does_not():
    type("Old", (Nim,), {})()
    new = type("New", (Nim,), {})()
    type("Broken", (type(new),), {})()
    assert Options().game is new


@pytest.mark.parametrize("game", [fish.GAME, ukai.GAME], ids=["f", "u"])
def test_a_built_in_game_is_pickled_as_itself(game):
    assert pickle.loads(pickle.dumps(game)) is game
