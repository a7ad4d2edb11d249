"""How to play follows the options and teaches every rule, and every ruling has its question."""

import re
from collections import Counter
from html.parser import HTMLParser

import attrs
import pytest
from hypothesis import example, given, settings

import rulebook
from rulebook import ConfigError, render, testing, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core.options import declared_options
from rulebook.render._options import rows_of
from tests.support import nim

pytestmark = [pytest.mark.long, pytest.mark.unmutated]

LUCKY = fish.Config(lucky_seven=True)
CHANGES = [
    (LUCKY, {"players": 7}, "| Name |" + "   |" * 7),
    (LUCKY, {"rounds": 1}, "lasts 1 round, in which"),
    (LUCKY, {"turn_ms": 62_500}, "62.5 seconds"),
    (LUCKY, {"roll_ms": 4000}, "at most 12 rolls"),
    (LUCKY, {"lucky_seven": False}, "## A variant: Lucky 7"),
    (LUCKY, {"negative_totals": True}, "may fall below zero"),
    (LUCKY, {"triple_with_snag": "chip-saves"}, "the dice stay"),
    (LUCKY, {"triple_with_snag": "snag-wins"}, "earns no chip"),
    (LUCKY, {"rig_dice": [["blank"] * 6] * 4}, "blank and blank"),
    (LUCKY, {"fish_dice": [[9] * 6] * 3}, "a catch of 27"),
    (ukai.Config(), {"start_columns": ["b", "c", "d"]}, "the second, third and fourth columns"),
    (ukai.Config(), {"torches": 1}, "Lay out 1 torch:"),
    (ukai.Config(), {"emptied_spaces": "closed"}, "may not sail to a space whose card is gone"),
    (ukai.Config(), {"peek_costs_turn": True}, "you miss your next turn"),
    (ukai.Config(), {"bonus_goes_to": "holder"}, "whoever holds its card"),
    (
        ukai.Config(),
        {"card_points": {"rock-large": -9}},
        "| **Large rock** | -9 | 1\N{NO-BREAK SPACE}★ |",
    ),
    (ukai.Config(), {"penalties": range(1, 8)}, "| Penalty | 1 | 2 | 3 | 4 | 5 | 6 | 7 |"),
]


@pytest.mark.parametrize(("usual", "change", "said"), CHANGES)
def test_a_house_rule_changes_the_text(usual, change, said):
    changed = usual.replace(**change)
    assert (said in render.rules(usual), said in render.rules(changed)) == (False, True)
    assert render.rules(usual, lang="ja") != render.rules(changed, lang="ja")


@pytest.mark.parametrize("config", [LUCKY, ukai.Config()])
def test_every_rule_for_players_is_taught_without_notation_options_or_seats(config):
    game = config.game
    taught = [
        name
        for part in game.teaching().lesson(config, rulebook.Voice(game))
        for name in part.teaches.split()
    ]
    wanted = {rule.id for rule in game.rules} - set(game.teaching().FOR_PROGRAMS)
    assert sorted(taught) == sorted(name.partition(".")[2] for name in wanted)
    assert not re.search(r"[`_<{]|[Ss]eat|\b[a-e]\d|ayu-|option", render.rules(config))
    untried = set(attrs.fields_dict(type(config))) - {key for _, each, _ in CHANGES for key in each}
    assert untried == {"first_seat"}  # the players choose that at the table


@pytest.mark.parametrize("game", [fish.GAME, ukai.GAME])
def test_every_ruling_has_its_question(game):
    questions = game.teaching().QUESTIONS
    assert set(questions) >= {rule.id for rule in game.rules if rule.basis == "ruling"}
    assert all(ask.endswith("?") and answer.count(".") == 1 for ask, answer in questions.values())


def test_another_game_gives_its_rules_one_by_one(pig):
    assert render.rules(pig.Config()).startswith("# How to play Pig\n\n## Rolling\n\nRoll a die")
    with pytest.raises(ConfigError, match=r"^config must be a game's Config, not 'ukai'$"):
        render.rules("ukai")


USUAL_DIE = [1, 2, 3, 4, 5, "snag"]


@pytest.mark.long
@settings(max_examples=40)
@given(testing.fish_or_cut_bait.configs())
@example(fish.Config(fish_dice=[USUAL_DIE, USUAL_DIE, [1, 2, 3, 4, "snag", 5]]))
@example(fish.Config(fish_dice=[USUAL_DIE, USUAL_DIE, ["snag"] * 6]))
@example(fish.Config(fish_dice=[["snag"] * 6] * 3, rig_dice=[["blank"] * 6] * 4))
def test_every_example_is_true_of_the_dice_in_use(config):
    def faces(listed):
        return [int(face) if face.isdigit() else face for face in re.split(", | and ", listed)]

    text = render.rules(config, html=True)
    catches = re.findall(r"For example, (.*) are a catch of (\d+)\.", text)
    assert len(catches) == all(set(die) != {"snag"} for die in config.fish_dice[:2])
    cases = re.findall(r'<td><svg[^>]* aria-label="(.*?)".*?</svg><b>(.*?)</b>', text)
    assert len(cases) == 8 or config.rig_dice != fish.Config().rig_dice
    for listed, catch in catches:
        assert all(face in die for face, die in zip(faces(listed), config.fish_dice, strict=False))
        assert "snag" not in faces(listed)
        assert sum(faces(listed)) == int(catch)
    for listed, case in cases:
        shown = faces(listed)
        assert all(face in die for face, die in zip(shown, config.rig_dice, strict=True))
        assert ("snag" in shown) == case.startswith("A snag")
        if case == "Three of a kind":
            assert any(shown.count(part) >= 3 for part in ("pole", "lure", "bobber", "boat"))
        elif not case.startswith("A snag"):
            assert {*shown} - {"blank"} == {*faces(case.lower())}


@settings(max_examples=20)
@given(testing.ukai.configs())
@example(ukai.Config(players=4, first_seat=3))
def test_ukai_is_taught_under_any_house_rules(config):
    assert f" | {' | '.join(map(str, config.penalties))} |" in render.rules(config)


def test_ukais_guesses_are_marked_until_house_rules_replace_them():
    guessed = render.rules(ukai.Config())
    assert guessed.count("| Penalty (our guess) | 3 | 6 |") == 2
    assert "| Points (our guess) |" in guessed
    assert "The real points are in each card's bottom-left corner." in guessed
    own = ukai.Config(card_points={"eyes": 1}, penalties=(1, 2, 3, 4, 5, 6, 7))
    assert "guess" not in render.rules(own)


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.links = Counter(), "", []
        self.feed(html.partition("<body>")[2])

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.links += [value for name, value in attributes if name in {"href", "src"}]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("config", [ukai.Config(torches=5), fish.Config(rounds=3)], ids=["u", "f"])
def test_the_web_page_has_every_word_of_the_markdown_and_pictures_too(config, lang):
    html = render.rules(config, lang=lang, html=True)
    page = _Page(html)
    assert html.startswith(f'<!doctype html>\n<html lang="{lang}">')
    assert (page.tags["h1"], page.tags["svg"] > 3, page.tags["table"] > 1) == (1, True, True)
    assert (page.links, re.findall(r"[*|#\0]", page.text)) == ([], [])
    words = re.findall(r"[^\W\d]+", render.rules(config, lang=lang))
    assert [word for word in words if word not in page.text] == []


def test_a_rule_stays_text_on_the_web_page():
    game = nim.Nim()
    game.rules = (attrs.evolve(game.rules[0], statement="Take <script>1</script> & go."),)
    rulebook.register(game)
    page = _Page(render.rules(nim.Options(), html=True))
    assert ("Take <script>1</script> & go." in page.text, page.tags["script"]) == (True, 0)


@pytest.mark.parametrize("game", [ukai.GAME, fish.GAME], ids=["u", "f"])
def test_no_rule_shows_a_player_notation_or_the_name_of_an_option(game):
    for lang in ("en", "ja"):
        said = [rulebook.describe(rule, lang=lang) for rule in (*game.rules, *rulebook.MATCH_RULES)]
        assert [text for text in said if re.search("[`_]", text)] == []


@pytest.mark.parametrize("config", [ukai.Config(players=4), fish.Config()], ids=["u", "f"])
def test_the_form_has_a_cell_for_every_value_of_every_option(config):
    def paths(value):
        if not isinstance(value, dict | list):
            return [()]
        keys = value if isinstance(value, dict) else range(len(value))
        return [(key, *rest) for key in keys for rest in paths(value[key])]

    voice, options = rulebook.Voice(config.game), declared_options(type(config))
    cells = [
        (option.name, *cell.path)
        for option in options
        for _, row in rows_of(option, config, voice)
        for cell in row
    ]
    assert set(cells) == set(paths(rulebook.to_data(config)))
