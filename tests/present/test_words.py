"""What people read: names, cards' names, lists and plurals, in every language."""

import os
import re
import subprocess
import sys
from random import Random
from string import Formatter

import pytest
from babel.messages import Catalog
from hypothesis import given, settings
from hypothesis import strategies as st

import rulebook
from docs._ext.trace import ROOT
from rulebook import ConfigError, Match, RulebookError, describe, render, testing, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core.text import languages
from rulebook._core.text.voice import in_every_language
from rulebook._present.describe import translated_rule
from tests.support import script
from tests.support.matches import at_table
from tests.tools import catalogues

NAMES = ["Ann", "Bo", "Cy"]
TIED = rulebook.Result((9, -2, 9), (0, 2), ())
PEEKED = "sail a1; revealed eyes; peek a2; revealed rock-large"


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (ukai.CardFlipped(0, ukai.Space.B1, ukai.Card.BLACK_BASS), "Ann flips Black bass at b1."),
        (ukai.CardStolen(2, 1, None), "Cy steals a card from Bo."),
        (ukai.TorchWentOut(1, "round"), "The round ends and a torch goes out, leaving 1 torch."),
        (ukai.PenaltyPaid(1, 2, 1), "Bo is 2 steps short of the goal, and loses 1 point."),
        (ukai.HandShown(0, ("ayu-1", "ayu-1", "eyes", "peckish")), "Ann shows Ayu, 1 fish (2 cards); Eyes of a fisherman; and A bit peckish."),
        (ukai.GameEnded((3, 5, 4), (1,)), "Bo wins. Final scores: Ann has 3, Bo has 5 and Cy has 4."),
        (fish.DiceThrown(1, ("1", "3"), True), "Bo rolls dice 1 and 3 again."),
        (fish.DiceLanded(1, ("red", "blue"), (3, "snag"), 0), "The roll shows 3 and snag."),
        (fish.ClockRead(0, 12_400), "Ann's timer is at 12 seconds."),
        (script.river().refused("sail e1"), "e1 is not one step from a0."),
        (script.fish("flip").refused("roll 2"), "No dice are showing, so throw them all: dice 1, 2, 3 and 4."),
        (Match.new(ukai.Config()).check(1, "sail c1"), "It is Ann's move."),
        (rulebook.Violation("no.rule", "odd", {}, "as it was"), "as it was"),
        (fish.Take(1, 2), "take 1 point from Cy"),
        (fish.Roll(["red"]), "roll the red die"),
        (ukai.Sail("goal"), "sail to the goal"),
        (ukai.Rob(7), "rob Seat 7"),
        (TIED, "Ann and Cy share the win. Final scores: Ann has 9, Bo has -2 and Cy has 9."),
        (rulebook.Result((1, 2, 3), (), ()), "Nobody wins. Final scores: Ann has 1, Bo has 2 and Cy has 3."),
        (rulebook.ScoreItem("dancing-boat bonus", 1, "ukai.bonus"), "Bonus for Dancing boat"),
        (rulebook.ScoreItem("lost", -7, "fish.lucky-seven"), "Lost to Lucky 7"),
        (rulebook.MATCH_RULES[3], "No move counts once the turn's time is up."),
    ],
)  # fmt: skip
def test_a_value_in_words(value, words):
    assert describe(value, names=NAMES) == words
    assert describe(value, names=NAMES, lang="ja") != words or words == "as it was"


def test_a_view_is_a_few_sentences_and_the_title_of_its_picture():
    view = script.river(PEEKED, marked="b1").view(0)
    assert describe(view, names=NAMES) == (
        "Bo to sail. 8 torches are left. Ann is on a1, and holds Eyes of a fisherman (0 points)."
        " Ann has 0 points."
        " Bo is on the bank at c0. Cy is on the bank at e0. Ann has seen Large rock at a2."
        " Next to Bo, the backs are marked on b1. Next to Bo, the backs are plain on c1 and d1."
    )
    dice = script.fish("caught 1; flip; roll 1 2 3 4; rolled pole pole pole lure; roll 1 2").view(0)
    assert describe(dice) == (
        "Round 1 of 8. Seat 1 is rigging. Showing: pole on die 3 and lure on die 4. In the air:"
        " dice 1 and 2. Seat 1 has the snag-free chip. 45 seconds are left. Seat 0 has 1 point."
        " Seat 1 has 0 points."
    )
    for each in (view, dice):
        assert f"<title>{describe(each, lang='ja')}</title>" in render.svg(each, lang="ja")


def test_japanese_uses_the_trades_words():
    flipped = describe(ukai.CardFlipped(0, ukai.Space.B1, ukai.Card.AYU_3), lang="ja-JP")
    assert all(word in flipped for word in ("プレイヤー0", "鮎3匹"))
    assert "かがり火" in describe(ukai.TorchWentOut(3, "round"), lang="ja_JP.UTF-8")


def test_names_are_filled_in_once():
    event = fish.PointsTaken(0, 1, 3, 0, 0)
    assert describe(event, names=["{victim}", "seat 0"]) == "{victim} takes 3 points from seat 0."
    assert describe(event, names=["%s", "\x1b[0m"]) == "%s takes 3 points from \ufffd[0m."


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Sam", "sam", "Sam "], ("Sam (1)", "sam", "Sam (3)")),
        (["Sam", "Sam (1)", "S\u200bam"], ("Sam (4)", "Sam (1)", "S\u200bam (3)")),
        (["\u200b", "Seat 0", "2"], ("Seat 0 (1)", "Seat 0 (2)", "2")),
        (["2", "\u3164", "Seat 2"], ('"2"', "Seat 1", "Seat 2")),
    ],
)
def test_each_seat_has_a_label_of_its_own(names, labels):
    assert rulebook.Voice(ukai.GAME, names).names == labels


@pytest.mark.long
@settings(max_examples=settings().max_examples // 4)
@given(testing.ukai.configs() | testing.fish_or_cut_bait.configs(), st.integers(0, 999))
def test_no_id_or_seat_number_reaches_people(config, seed):
    names, rng = ["甲", "乙", "丙", "丁"][: config.players], Random(seed)
    match, values = Match.new(config, seed=seed, names=names, realtime=False), []
    while (seat := match.to_act) is not None:
        tried = rng.choice(match.game.all_moves(config))
        values += [tried, match.check(seat, tried) or match.view(seat)]
        match = match.play(seat, rng.choice(match.legal_moves(seat)))
    values += [match.result, *match.result.breakdown[0], *match.history(0)]
    english = " ".join(describe(value, names=names) for value in values)
    assert not re.search(r"[Ss]eat|[_{}]|ayu-|rock-|-bass|-spirits|-boat", english)
    japanese = " ".join(describe(value, names=names, lang="ja") for value in values)
    assert not re.search(r"席|[_{}]|[A-Za-z]{2}", japanese)
    told = match.narrate(0)
    assert [(each.text, each.code, each.rule) for each in told] == [
        (describe(event, names=names), event.code, event.rule) for event in match.history(0)
    ]
    assert match.narrate(0, 3) == tuple(each for each in told if each.revision > 3)


def test_a_game_without_words_of_its_own_still_gets_names(pig, kuhn):
    match = Match.new(pig.Config(), table=True, names=NAMES[:2]).play(0, "roll").enter("rolled 4")
    assert [each.text for each in match.narrate(None, lang="ja")] == ["Ann rolls 4."]
    assert describe(pig.GAME.check(match.state, pig.Rolled(1))) == "No die is in the air."
    assert describe(pig.Hold()) == "hold"
    assert describe(match.view(0)).splitlines()[:3] == [
        "seat: 0",
        "table: turn: 1",
        "table: banks: (0, 0)",
    ]
    assert describe(rulebook.ScoreItem("banked", 3, "pig.hold")) == "banked"
    assert describe(kuhn.View((), ()), names=NAMES[:2]) == "Ann [-]\nBo [-]"


def test_another_package_adds_a_language(tmp_path, monkeypatch):
    (info := tmp_path / "deutsch-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: deutsch\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[rulebook.locales]\nde = deutsch\n")
    (folder := tmp_path / "deutsch" / "locale" / "de" / "LC_MESSAGES").mkdir(parents=True)
    for domain, english, german in [
        ("rulebook", "Seat {seat}", "Platz {seat}"),
        ("ukai", "It is {seat}'s turn.", "{seat} ist am Zug."),
    ]:
        (catalog := Catalog("de")).add(english, german)
        (folder / f"{domain}.mo").write_bytes(catalogues.compiled(catalog))
    (folder := folder.parents[1] / "pt_BR" / "LC_MESSAGES").mkdir(parents=True)  # for Ukai alone
    (catalog := Catalog("pt_BR")).add("It is {seat}'s turn.", "Vez de {seat}.")
    catalog.add("rob {name}", "roubar {name}")
    (folder / "ukai.mo").write_bytes(catalogues.compiled(catalog))
    (folder := folder.parents[1] / "it" / "LC_MESSAGES").mkdir(parents=True)
    (catalog := Catalog("it")).add("Seat {seat}", "Posto {seat}")
    (folder / "ukai.mo").write_bytes(catalogues.compiled(catalog))
    monkeypatch.syspath_prepend(tmp_path)
    languages._catalogues.cache_clear()
    try:
        assert describe(ukai.TurnBegan(1), lang="de") == "Platz 1 ist am Zug."
        assert describe(fish.Stopped(1), lang="de") == "Platz 1 stops."
        assert describe(ukai.TurnBegan(1), lang="pt-BR.UTF-8") == "Vez de Seat 1."
        assert describe(ukai.TurnBegan(1), lang="de_AT_1996") == "Platz 1 ist am Zug."
        assert Match.new(ukai.Config(players=2)).parse("roubar Seat 1") == ukai.Rob(1)
        assert Match.new(ukai.Config(players=2)).parse("rob @Posto 1") == ukai.Rob(1)
        with pytest.raises(ConfigError, match=r"language 'fr'; choose from de, en, it, ja, pt_BR$"):
            describe(ukai.TurnBegan(1), lang="fr")
    finally:
        languages._catalogues.cache_clear()


@pytest.mark.long
@pytest.mark.unmutated
@pytest.mark.parametrize("fault", ["empty", "garbage", "placeholder"])
def test_a_broken_language_pack_stops_only_its_own_language(fault, tmp_path, monkeypatch):
    (info := tmp_path / "kaputt-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: kaputt\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[rulebook.locales]\nde = kaputt\nfr = gone.too\n")
    (folder := tmp_path / "kaputt" / "locale" / "de" / "LC_MESSAGES").mkdir(parents=True)
    (catalog := Catalog("de")).add("Seat {seat}", "Platz {sitz}")
    contents = {
        "empty": b"",
        "garbage": b"no catalogue",
        "placeholder": catalogues.compiled(catalog),
    }
    (folder / "rulebook.mo").write_bytes(contents[fault])
    code = """
import rulebook
match = rulebook.Match.new(rulebook.ukai.Config())
print(match.parse("b1"), match.parse("Discard large rock"), match.parse("Rob Seat 1"))
try:
    match.narrate(0, lang="de")
except rulebook.RulebookError as error:
    print(error)
"""
    monkeypatch.setenv("PYTHONPATH", f"{tmp_path}{os.pathsep}{ROOT}")
    parsed, error = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    assert parsed == "sail b1 discard rock-large rob 1"
    assert ("Platz {sitz}" if fault == "placeholder" else str(folder / "rulebook.mo")) in error


def test_bad_input():
    for lang in ("fr", "../ja", None):
        with pytest.raises(ConfigError, match=r"^there is no language .*; choose from en, ja$"):
            describe(TIED, lang=lang)
    with pytest.raises(RulebookError, match=r"^names must be a list of 3, but it has 1$"):
        describe(TIED, names=["Ann"])
    for value in (script.river().state, "flip"):
        with pytest.raises(RulebookError, match=r"^value must be a game's event, violation, act"):
            describe(value)


def test_the_matchs_refusals_cite_its_rules():
    cited = {message.rule for message in rulebook.MATCH_MESSAGES.values()}
    assert cited <= {rule.id for rule in rulebook.MATCH_RULES}


def blanks(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field is not None}


@pytest.mark.unmutated
@pytest.mark.parametrize("domain", catalogues.FOLDERS)
def test_the_catalogues_are_current_and_complete(domain):
    wanted = [message.id for message in catalogues.template(domain) if message.id]
    shipped = catalogues.read(catalogues.FOLDERS[domain] / f"{domain}.pot")
    assert [each.id for each in shipped if each.id] == wanted, (
        "run python -m tests.tools.catalogues"
    )
    assert [path.parts[-3] for path in catalogues.translations(domain)] == ["ja"]
    for path in catalogues.translations(domain):
        catalog = catalogues.read(path)
        assert path.with_suffix(".mo").read_bytes() == catalogues.compiled(catalog)
        for english in wanted:
            message = catalog[english]
            forms = message.string if message.pluralizable else [message.string]
            source = english[-1] if message.pluralizable else english
            assert (all(forms), message.fuzzy) == (True, False), english
            assert all(blanks(form) == blanks(source) for form in forms), english


def test_a_rule_is_translated_whole():
    rule = translated_rule(ukai.RULES[0], rulebook.Voice(ukai.GAME, lang="ja"))
    assert [text.isascii() for text in (rule.id, rule.title, rule.statement, rule.grounds)] == [
        True,
        False,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([], ""),
        (["a, b"], "a, b"),
        (["a", "b"], "a and b"),
        (["a", "b", "c"], "a, b and c"),
        (["a, b", "c"], "a, b; and c"),
        (["a", "b", "c, d"], "a; b; and c, d"),
    ],
)
def test_a_thing_with_a_comma_is_not_taken_for_two(things, words):
    assert rulebook.Voice(ukai.GAME).listed(things) == words


def test_a_reveal_tells_what_lies_face_down():
    assert "Face down in row 1: " in describe(Match.new(ukai.Config(), seed=1).reveal())


def test_resignations_are_narrated_once_in_any_language_with_their_rule():
    match = Match.new(ukai.Config(players=2), names=["Ann", "Bo"], seed=1).resign(0)
    told = [(each.code, each.rule) for each in match.narrate(0)[-2:]]
    assert told == [("resigned", "match.resign"), ("game-won", "match.resign")]
    assert match.result.breakdown[0] == (rulebook.ScoreItem("score", 0, "match.resign"),)
    japanese = [each.text for each in match.narrate(0, lang="ja")]
    assert japanese[-2] == "Annは投了しました。"
    assert ("印" in japanese[0], "Row" in japanese[0]) == (True, False)
    assert match.narrate(0, since=1) == ()
    beaten = Match.new(ukai.Config(players=2), seed="tutorial").play(0, "sail b1").resign(0)
    assert beaten.result.breakdown[0][0].points == 4


def test_a_seat_is_told_its_own_secret_with_its_code_and_rule():
    match = at_table(script.river(PEEKED))
    own, other = (match.narrate(seat, match.revision - 1)[0] for seat in (0, 1))
    assert ("Large rock" in own.text, "rock" in other.text) == (True, False)
    assert (own.code, own.rule) == ("card-peeked", "ukai.eyes")


def test_a_seat_may_be_any_whole_number():
    voice = rulebook.Voice(ukai.GAME, ["Ann", "Bo"])
    assert (voice.name(1.0), voice.name(2.0)) == ("Bo", "Seat 2")


def test_a_language_that_raises_an_error_does_not_stop_the_reading_of_the_others():
    def words(voice):
        if voice.lang == "ja":
            raise RulebookError("broken")
        return [voice.lang]

    assert in_every_language(ukai.GAME, words) == ["en"]


def test_a_picture_may_use_the_words_of_its_game():
    state = script.river("sail a1; revealed rock-small")
    for draw in (render.text, render.svg):
        assert "小さな岩" in draw(state.view(0), lang="ja")
