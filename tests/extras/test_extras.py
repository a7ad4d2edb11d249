"""A game's extras, and the mistakes in them that are reported."""

import re
import sys
from random import Random

import attrs
import pytest

import rulebook
from rulebook import (
    ConfigError,
    Match,
    Piece,
    Place,
    Scene,
    bots,
    describe,
    extras,
    render,
    testing,
    ukai,
)
from rulebook import fish_or_cut_bait as fish
from tests.support.nim import Heap, Nim, Options, TakeAway, with_extras


def test_an_extra_is_imported_on_first_use(liars_dice):
    sys.modules.pop("liars_dice.scene", None)
    match = Match.new(liars_dice.Config())
    assert "liars_dice.scene" not in sys.modules
    assert len(match.scene(0).pieces) == 15


def test_an_extra_that_cannot_be_imported_is_an_error(liars_dice, monkeypatch):
    monkeypatch.setitem(sys.modules, "liars_dice.scene", None)
    with pytest.raises(ImportError, match=r"liars_dice\.scene"):
        Match.new(liars_dice.Config()).scene(0)


def test_the_old_attribute_is_refused_with_the_step_to_take():
    step = (
        r"^a game has no attribute extras; override its methods words, scenes, bots, encoding and"
        r" teaching, each to return an instance of your subclass of that class in rulebook\.extras$"
    )
    with pytest.raises(ConfigError, match=step):
        type("Old", (Nim,), {"extras": "nim_extras"})
    with pytest.raises(ConfigError, match=step):
        Nim().extras = object()


def test_an_object_that_only_looks_like_a_game_is_refused():
    lookalike = type("Lookalike", (), {"name": "nim", "types": Nim.types})()
    with pytest.raises(ConfigError, match=r"subclass of rulebook\.BaseGame"):
        rulebook.register(lookalike)


def test_a_games_own_bot_plays():
    with_extras(Nim(), bots={"make_bots": lambda *_: {"last": lambda view, moves, rng: moves[-1]}})
    assert rulebook.simulate(Options(), ["last"] * 3, games=3, seed=0).seat_win_share == (0, 0, 1)


def test_a_judge_gets_the_settings():
    def make_judge(config, settings):
        chances = {TakeAway("one"): [settings.pace_ms / 10_000], TakeAway("two"): [0.25]}
        return lambda view, rng: chances

    with_extras(Nim(), bots={"make_judge": make_judge})
    chances = bots.win_chances(Heap(Options(), left=2), Random(0), pace_ms=1000)
    assert list(chances.values()) == [0.1, 0.25]


def test_a_game_without_a_picture_gets_a_clear_error():
    with_extras(Nim())
    with pytest.raises(rulebook.RulebookError, match="nim has no picture of a Heap as text"):
        render.text(Heap(Options()))


def test_a_scene_is_written_out_if_there_is_no_text_picture():
    def scene(view, history, voice):
        places = [
            Place(id=name, label=name, text=text, x=0, y=0)
            for name, text in (("Heap", "Heap\nsmall"), ("Floor", ""))
        ]
        sticks = [
            Piece(id=str(n), place="Heap", kind="stick", label=f"stick\x1b{n}")
            for n in range(view.left)
        ]
        return Scene(
            status="Take",
            progress="Early",
            places=tuple(places),
            pieces=tuple(sticks),
            sheet=(("", "won"), ("Ann", "1")),
        )

    with_extras(Nim(), scenes={"scene": scene})
    lines = render.text(Heap(Options(), left=2)).splitlines()
    assert lines[:2] + lines[3:] == ["Early", "Take", "     won", "Ann    1"]
    assert re.fullmatch(r"Heap: small, stick[^\x1b]*0 and stick[^\x1b]*1", lines[2])
    assert describe(Heap(Options(), left=2)).splitlines() == lines
    assert render.text(Heap(Options(), resigned=(0, 1))).splitlines()[1] == "Game over"


def test_a_game_says_which_seat_an_action_names():
    @attrs.frozen
    class Poke(rulebook.PlainAction):
        victim: int

    game = with_extras(Nim())
    game.types = attrs.evolve(Nim.types, action=TakeAway | Poke)
    match = Match.new(Options(), names=["Ann", "Bo", "Cy"])
    with pytest.raises(rulebook.NotationError):
        match.parse("poke Cy")
    with_extras(game, words={"seat_named": lambda poke: poke.victim})
    assert match.parse("poke Cy") == Poke(2)


@pytest.mark.parametrize(
    ("kinds", "cause"),
    [
        ({"words": {"shorthand": lambda text, view: ()}}, "words.shorthand must be a function of (text, view, table): too many"),
        ({"bots": {"make_bots": lambda config, settings, depth: {}}}, "bots.make_bots must be a function of (config, settings): missing"),
        ({"scenes": {"text": "heaps"}}, "scenes.text must be a function of (view, voice, width)"),
        ({"encoding": {"feature": len}}, "encoding.feature is never used; did you mean features?"),
        ({"words": {"Result_codes": ()}}, "words.Result_codes is never used; did you mean RESULT_CODES?"),
        ({"bots": {"judge": len}}, "bots.judge is never used; did you mean make_judge?"),
        ({"bots": {"bots": len}}, "bots.bots is never used; did you mean make_bots?"),
    ],
)  # fmt: skip
def test_check_game_reports_a_wrong_signature_or_a_nearly_right_name(kinds, cause):
    with pytest.raises(AssertionError, match=re.escape(cause)):
        testing.check_game(with_extras(Nim(), **kinds), Options(), max_examples=1)


@pytest.mark.parametrize(
    ("method", "cause"),
    [("scene", "game.scene is never used; did you mean scenes?"), ("scenes", "scenes must return an instance of extras.Scenes")],
)  # fmt: skip
def test_check_game_reports_a_mistake_in_the_games_own_method(method, cause):
    game = with_extras(Nim())
    setattr(game, method, lambda: extras.Scenes)
    with pytest.raises(AssertionError, match=re.escape(cause)):
        testing.check_game(game, Options(), max_examples=1)


def test_check_game_allows_helpers():
    hooks = {"_texts": len, "colour": len, "scenes": len, "scene": lambda *_: None}
    testing.check_game(with_extras(Nim(), scenes=hooks), Options(), max_examples=1)


@pytest.mark.parametrize("config", [ukai.Config(), fish.Config(roll_ms=3000)], ids=["u", "f"])
@pytest.mark.parametrize("seat", [0, 1, None])
def test_the_bare_reducer_gets_the_scene_of_a_match(config, seat):
    match = Match.new(config, seed=1, names=["Ann", "Bo", "Cy"][: config.players])
    view = config.game.view(match.state, seat)
    assert render.scene(view, names=match.names, lang="ja") == match.scene(seat, lang="ja")


def test_a_bare_scene_has_no_choices_once_resignations_have_ended_the_game():
    assert render.scene(Match.new(ukai.Config(players=2)).resign(1).view(0)).choices == ()


def test_a_view_without_a_seat_has_choices_only_if_nothing_is_secret(kuhn, monkeypatch):
    view = Match.new(kuhn.Config()).view(1)
    assert render.scene(view).choices == ()
    monkeypatch.setattr(kuhn.GAME, "has_secrets", False)
    assert [choice.label for choice in render.scene(view).choices] == ["pass", "bet"]


def test_a_notebook_shows_pictures(liars_dice):
    for config in (ukai.Config(), fish.Config(), liars_dice.Config()):
        match = Match.new(config, seed=1)
        match = match.play(0, match.legal_moves(0)[0], at_ms=0)
        frame, picture = match.frames(0)[-1], render.svg(match.view(0))
        assert match._repr_svg_() == match.scene(None)._repr_svg_() == render.svg(match.scene(None))
        assert frame._repr_svg_() == render.svg(frame.scene)
        assert match.view(0)._repr_svg_() == picture._repr_svg_() == picture
        assert match.reveal()._repr_svg_() == render.svg(match.reveal())
        assert picture.startswith("<svg")


def test_a_notebook_falls_back_on_the_repr(kuhn):
    assert Match.new(kuhn.Config()).reveal()._repr_svg_() is None
