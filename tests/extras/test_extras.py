"""Each form in which a game may offer its extras, and the mistakes that `check_game` reports."""

import re
import sys
from random import Random
from types import SimpleNamespace

import attrs
import pytest

import rulebook
from rulebook import Match, bots, describe, extras, render, testing
from tests.support.nim import Heap, Nim, Options, TakeAway


def nim_with(source):
    game = Nim()
    game.extras = source
    rulebook.register(game)
    return game


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Write a package of extras from the source of each module, and give its name."""
    name = re.sub(r"\W", "_", tmp_path.name)

    def write(**modules):
        (tmp_path / name).mkdir()
        for module, source in {"__init__": "", **modules}.items():
            (tmp_path / name / f"{module}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        return name

    return write


AS_FUNCTION = "def text(view, voice): return f'{view.left} left'"
AS_CLASS = """
from rulebook import extras
class Heaps(extras.Picture):
    def text(self, view, voice): return f'{view.left} left'
EXTRA = Heaps()
"""


@pytest.mark.parametrize("source", [AS_FUNCTION, AS_CLASS], ids=["function", "class"])
def test_a_packages_module_is_imported_on_first_use(package, source):
    name = package(picture=source, bots="raise ImportError")
    nim_with(name)
    view = Match.new(Options()).view(0)
    assert f"{name}.picture" not in sys.modules
    assert render.text(view) == describe(view) == "5 left"
    assert describe(TakeAway("one")) == "take-away one"


def test_an_object_may_hold_instances_of_the_protocols():
    class Shouting(extras.Words):
        def action(self, action, voice):
            return str(action).upper()

    game = nim_with(SimpleNamespace(words=Shouting()))
    assert describe(TakeAway("one")) == "TAKE-AWAY ONE"
    testing.check_game(game, Options(), max_examples=1)


def test_a_picture_that_declines_is_a_clear_error():
    nim_with(SimpleNamespace(picture=SimpleNamespace(text=lambda view, voice: None)))
    with pytest.raises(rulebook.RulebookError, match="nim has no picture of a Heap as text"):
        render.text(Heap(Options()))


def test_a_game_says_which_seat_an_action_names():
    @attrs.frozen
    class Poke(rulebook.PlainAction):
        victim: int

    game = nim_with(None)
    game.types = attrs.evolve(Nim.types, action=TakeAway | Poke)
    match = Match.new(Options(), names=["Ann", "Bo", "Cy"])
    with pytest.raises(rulebook.NotationError):
        match.parse("poke Cy")
    game.extras = SimpleNamespace(words=SimpleNamespace(seat_named=lambda poke: poke.victim))
    assert match.parse("poke Cy") == Poke(2)


def test_a_simple_judge_gets_the_pace():
    def judge(config, pace_ms):
        return lambda view, rng: {TakeAway("one"): [pace_ms / 10_000], TakeAway("two"): [0.25]}

    nim_with(SimpleNamespace(bots=SimpleNamespace(judge=judge)))
    view, rng = Heap(Options(), left=2), Random(0)
    assert list(bots.win_chances(view, rng, pace_ms=1000).values()) == [0.1, 0.25]


@pytest.mark.parametrize(
    ("modules", "cause"),
    [
        ({"words": "def shorthand(text, view): ..."}, "words.shorthand must be a function of (text, view, table): too many"),
        ({"bots": "def bots(config, pace_ms, depth): ..."}, "bots.bots must be a function of (config, pace_ms): missing"),
        ({"picture": "svg = '<svg/>'"}, "picture.svg must be a function of (view, voice)"),
        ({"encoding": "def feature(view): ..."}, "encoding.feature is never used; did you mean features?"),
        ({"words": "Result_codes = ()"}, "words.Result_codes is never used; did you mean RESULT_CODES?"),
        ({"picture": AS_CLASS.replace("def text", "def texts")}, "picture.texts is never used; did you mean text?"),
        ({"pictures": AS_FUNCTION}, "extras.pictures is never used; did you mean picture?"),
    ],
)  # fmt: skip
def test_check_game_reports_a_wrong_signature_or_a_nearly_right_name(package, modules, cause):
    with pytest.raises(AssertionError, match=re.escape(cause)):
        testing.check_game(nim_with(package(**modules)), Options(), max_examples=1)


def test_check_game_reports_a_nearly_right_name_on_an_object():
    game = nim_with(SimpleNamespace(word=SimpleNamespace()))
    with pytest.raises(AssertionError, match=r"^extras\.word is never used; did you mean words"):
        testing.check_game(game, Options(), max_examples=1)


def test_check_game_allows_helpers_and_imported_names(package):
    words = "from rulebook.testing import actions\ndef _views(): ...\ndef colour(): ..."
    game = nim_with(package(words=words, picture=f"{AS_FUNCTION}\ndef texts(): ...", art=""))
    testing.check_game(game, Options(), max_examples=1)
