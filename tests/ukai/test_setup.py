"""The rules of setting up: cards, the deal and the first player."""

from collections import UserDict
from fractions import Fraction
from math import comb
from types import MappingProxyType

import pytest

from rulebook import ConfigError, RulebookError
from rulebook.ukai import Card, Config, rock_paper_scissors
from tests.support.script import Script, river

rule = pytest.mark.rule


@rule("ukai.players")
def test_two_to_four_play():
    assert [len(river(players=players).scores) for players in (2, 3, 4)] == [2, 3, 4]
    for players in (1, 5):
        with pytest.raises(ConfigError, match="players must be a whole number from 2 to 4"):
            Config(players=players)


def test_the_points_equal_any_mapping_of_the_same_points():
    points, other = Config().card_points, Config(card_points={"eyes": 1}).card_points
    for kind in (dict, MappingProxyType, UserDict, type(points)):
        assert points == kind(dict(points)) == points
        assert points != kind(dict(other))
    assert points != list(points)


@rule("ukai.deck", "ukai.card-points")
def test_the_thirty_cards():
    points = Config().card_points
    assert {card: (card.copies, card.back, points[card]) for card in Card} == {
        "ayu-1": (4, ".", 1),
        "ayu-2": (5, ".", 2),
        "ayu-3": (4, ".", 3),
        "ayu-4": (3, "*", 4),
        "ayu-5": (2, "*", 5),
        "rock-small": (2, "*", -1),
        "rock-medium": (1, "*", -2),
        "rock-large": (1, "*", -3),
        "peckish": (3, "*", 0),
        "black-bass": (2, "*", 0),
        "eyes": (1, "*", 0),
        "high-spirits": (1, "*", 0),
        "dancing-boat": (1, "*", 0),
    }
    assert Card.PECKISH.label == "A bit peckish"


@rule("ukai.card-points")
def test_the_real_points_can_be_entered():
    script = "sail a1; revealed rock-small; sail c1; revealed ayu-2"
    assert river(script, card_points={"rock-small": -9}).scores == (-9, 2, 0)


@rule("ukai.deck")
def test_no_more_backs_are_dealt_than_the_deck_has():
    game = Script(Config()).play("dealt *****; dealt *****; dealt *****")
    assert game.refusal("dealt ***..") == (
        "ukai.deck: the backs left to deal are 2 marked and 13 plain"
    )
    assert game.play("dealt .....; dealt .....").refusal("dealt ....*").startswith("ukai.deck")
    assert len(game.odds) == comb(5, 2)


@rule("ukai.deck")
def test_no_more_copies_are_revealed_than_the_deck_has():
    game = river("sail a1; revealed rock-large; sail c1", marked="c1")
    assert game.refusal("revealed rock-large") == (
        "ukai.deck: every copy of that card is somewhere else"
    )


@rule("ukai.deal")
def test_six_rows_are_dealt_before_anyone_moves():
    game = Script(Config()).play("dealt *..**")
    assert game.told() == ["Row 1 is dealt (*..**)."]
    assert game.refusal("sail a1") == "ukai.deal: the river must be dealt first"
    game.play("dealt *****; dealt *****; dealt ****.; dealt .....")
    assert game.to_act is None
    assert game.play("dealt .....").to_act == 0
    assert "".join(game.view(None).river[:10]) == "*..*******"


@rule("ukai.faces-on-demand")
def test_a_row_has_the_odds_of_a_fair_shuffle():
    odds = Script(Config()).odds
    total = sum(odds.values())
    assert Fraction(odds["dealt *****"], total) == Fraction(comb(17, 5), comb(30, 5))
    assert Fraction(odds["dealt *.*.."], total) == Fraction(
        comb(17, 2) * comb(13, 3), comb(30, 5) * comb(5, 2)
    )


@rule("ukai.faces-on-demand")
def test_a_face_is_any_unseen_card_with_that_back():
    game = river("sail a1; revealed ayu-2; sail c1")
    assert game.odds == {"revealed ayu-1": 4, "revealed ayu-2": 4, "revealed ayu-3": 4}
    assert game.refusal("revealed ayu-5") == (
        "ukai.faces-on-demand: the back is plain, and that card's is marked"
    )
    assert game.refusal("sail c2") == (
        "ukai.faces-on-demand: the face of seat 1's card must be revealed first"
    )
    assert river("sail a1", marked="a1").refusal("revealed ayu-1") == (
        "ukai.faces-on-demand: the back is marked, and that card's is plain"
    )


@rule("ukai.start")
def test_three_start_below_a_c_and_e():
    assert river().state.boats == ("a0", "c0", "e0")


@rule("ukai.start-columns")
def test_two_and_four_start_symmetrically():
    assert river(players=2).state.boats == ("a0", "e0")
    assert river(players=4).state.boats == ("a0", "b0", "d0", "e0")
    assert river(players=2, start_columns=["d", "b"]).state.boats == ("d0", "b0")


@rule("ukai.first-player")
def test_the_winner_of_the_throw_starts():
    (winner,) = rock_paper_scissors({0: "rock", 1: "rock", 2: "paper"})
    assert river(first_seat=winner).to_act == 2


@rule("ukai.first-player-throws")
@pytest.mark.parametrize(
    ("throws", "still_in"),
    [
        ({0: "rock", 1: "scissors"}, (0,)),
        ({0: "paper", 1: "scissors"}, (1,)),
        ({3: "paper", 1: "paper", 2: "rock"}, (1, 3)),
        ({0: "rock", 1: "rock"}, (0, 1)),
        ({0: "rock", 1: "paper", 2: "scissors", 3: "rock"}, (0, 1, 2, 3)),
        ({2: "rock"}, (2,)),
    ],
)
def test_two_shapes_put_the_losers_out(throws, still_in):
    assert rock_paper_scissors(throws) == still_in


@rule("ukai.first-player-throws")
@pytest.mark.parametrize(
    ("throws", "cause"),
    [
        ({}, "^throws is empty; it needs a shape for each seat still in$"),
        ({0: "scisors"}, "a throw cannot be 'scisors'; did you mean 'scissors'"),
        ({4: "rock"}, "seat must be a whole number from 0 to 3, not 4"),
        (["rock"], "throws must be a mapping"),
    ],
)
def test_a_bad_throw_is_refused(throws, cause):
    with pytest.raises(RulebookError, match=cause):
        rock_paper_scissors(throws)
