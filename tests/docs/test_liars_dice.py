"""The game of the guide, with each feature of the library."""

from random import Random

import pytest

import rulebook
from rulebook import IllegalAction, Match, NotationError, bots, render, testing
from tests.support.matches import reloaded

NAMES = ["Ann", "Bo", "Cy"]


@pytest.fixture
def table(liars_dice):
    match = Match.new(liars_dice.Config(dice=2), table=True, names=NAMES)
    return match.enter("roll 2 5").enter("roll 5 5").enter("roll 1 3")


@pytest.mark.long
def test_it_passes_the_kit_under_any_options(liars_dice):
    testing.check_game(liars_dice.GAME, testing.configs(liars_dice.GAME), max_examples=10)


@pytest.mark.parametrize(("bid", "dice"), [("bid 3 5", (2, 1, 2)), ("bid 4 5", (1, 2, 2))])
def test_whoever_is_wrong_loses_a_die(table, bid, dice):
    assert table.play(0, bid).play(1, "call").view(None).dice == dice


def test_a_player_who_is_out_is_skipped_until_the_end(liars_dice):
    match = Match.new(liars_dice.Config(dice=1), table=True).enter("roll 1").enter("roll 2")
    match = match.enter("roll 3").play(0, "bid 3 6").play(1, "call").enter("roll 4").enter("roll 4")
    assert reloaded(match).play(1, "bid 2 4").play(2, "call").result.winners == (1,)


def test_a_rival_reads_that_the_dice_were_rolled_but_not_what_they_show(table):
    assert [line.text for line in table.narrate(0)] == [
        "Ann rolls 2 and 5.",
        "Bo rolls.",
        "Cy rolls.",
    ]
    assert render.text(table.view(0), names=NAMES).splitlines() == [
        "Ann to bid",
        "Ann: 2 and 5",
        "Bo: ? and ?",
        "Cy: ? and ?",
    ]
    assert "Bo: 5 and 5" in rulebook.describe(table.reveal(), names=NAMES)


def test_an_error_of_parse_is_short(liars_dice):
    match = Match.new(liars_dice.Config(), seed=1).play(0, "bid 1 6")
    with pytest.raises(NotationError, match=r"type bid 2 1 / \.\.\. / bid 15 6 / call$"):
        match.parse("what")


def test_the_default_refusal_blames_none_of_the_games_rules(table):
    with pytest.raises(IllegalAction) as refused:
        table.play(0, "call")
    violation = refused.value.violation
    assert (violation.code, violation.rule) == ("not-legal", "match.legal")
    assert not rulebook.describe(violation, lang="ja").isascii()
    assert table.play(0, "bid 2 2").check(1, "bid 1 6").code == "too-low"


def test_every_output_tells_of_resignations(table):
    match = table.resign(0).resign(1)
    for shown in (match.view(0), match.reveal()):
        for draw in (rulebook.describe, render.text, render.svg):
            assert "Ann and Bo resigned. Cy wins." in draw(shown, names=NAMES)


def test_bots_play_it_to_the_end(liars_dice):
    config = liars_dice.Config(players=4, dice=2)
    players = dict.fromkeys(range(4), bots.make("random", config))
    match = bots.play_on(Match.new(config, seed=1), players, Random(1))
    assert len(reloaded(match).result.winners) == 1


def test_a_table_says_who_rolls_and_takes_the_dice_in_any_order(liars_dice):
    match = Match.new(liars_dice.Config(dice=2), table=True, names=NAMES).enter("roll 5 2")
    assert (match.scene(None).status, match.view(0).cups) == ("Bo to roll", ((2, 5),))


@pytest.mark.parametrize(
    "changed",
    [
        {"dice": [0, 2, 2], "cups": [], "active": 1},
        {"cups": [[5, 2]]},
        {"bid": {"type": "bid", "count": 99, "face": 1}},
        {"bid": {"type": "bid", "count": 1, "face": 1}, "cups": []},
    ],
)
def test_an_impossible_state_is_refused(liars_dice, table, changed):
    with pytest.raises(rulebook.DecodeError):
        rulebook.from_data(liars_dice.State, rulebook.to_data(table.state) | changed)
