"""How to play follows the options and teaches every rule, and every ruling has its question."""

import re

import attrs
import pytest
from hypothesis import example, given, settings

from docs._ext.material import questions_of
from rulebook import ConfigError, render, testing, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.render._lesson import lesson, markdown

pytestmark = pytest.mark.unmutated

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
    (ukai.Config(), {"card_points": {"rock-large": -9}}, "| **Large rock** | -9 | 1 ★ |"),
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
    taught = [name for part in lesson(config, "en") for name in part.teaches.split()]
    wanted = {rule.id for rule in game.rules} - set(questions_of(game).FOR_PROGRAMS)
    assert sorted(taught) == sorted(name.partition(".")[2] for name in wanted)
    assert not re.search(r"[`_<{]|[Ss]eat|\b[a-e]\d|ayu-|option", render.rules(config))
    untried = set(attrs.fields_dict(type(config))) - {key for _, each, _ in CHANGES for key in each}
    assert untried == {"first_seat"}  # the players choose that at the table


@pytest.mark.parametrize("game", [fish.GAME, ukai.GAME])
def test_every_ruling_has_its_question(game):
    questions = questions_of(game).QUESTIONS
    assert set(questions) == {rule.id for rule in game.rules if rule.basis == "ruling"}
    assert all(ask.endswith("?") and answer.count(".") == 1 for ask, answer in questions.values())


def test_another_game_gives_its_rules_one_by_one(pig):
    assert render.rules(pig.Config()).startswith("# pig\n\n## Rolling\n\nRoll a die, and add it")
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
    def labelled(svg):
        return f"<{re.search('aria-label=.([^=]*). font', svg)[1]}>"

    def faces(listed):
        return [int(face) if face.isdigit() else face for face in re.split(", | and ", listed)]

    text = markdown(lesson(config, "en", labelled))
    catches = re.findall(r"For example, (.*) are a catch of (\d+)\.", text)
    assert len(catches) == all(set(die) != {"snag"} for die in config.fish_dice[:2])
    for listed, catch in catches:
        assert all(face in die for face, die in zip(faces(listed), config.fish_dice, strict=False))
        assert "snag" not in faces(listed)
        assert sum(faces(listed)) == int(catch)
    for listed, case in re.findall(r"<(.*?)> \*\*(.*?)\*\*", text):
        shown = faces(listed)
        assert all(face in die for face, die in zip(shown, config.rig_dice, strict=True))
        assert ("snag" in shown) == (case == "A snag")
        if case == "Three of a kind":
            assert any(shown.count(part) >= 3 for part in ("pole", "lure", "bobber", "boat"))
        elif case != "A snag":
            assert {*shown} - {"blank"} == {*faces(case.lower())}


@settings(max_examples=20)
@given(testing.ukai.configs())
@example(ukai.Config(players=4, first_seat=3))
def test_ukai_is_taught_under_any_house_rules(config):
    assert f"| Penalty | {' | '.join(map(str, config.penalties))} |" in render.rules(config)
