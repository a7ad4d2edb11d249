"""The rules of moving, of rounds and of the end."""

import pytest

from rulebook import ScoreItem
from rulebook.ukai import Space
from rulebook.ukai._reach import _neighbours
from tests.support.script import ROW_SIX, midway, river

rule = pytest.mark.rule

ROUND_ONE = "sail a1; revealed ayu-1; sail c1; revealed ayu-2; sail e1; revealed ayu-3;"
# Seat 2 is on the bank below a, and the other two take both spaces in front of it.
HEMMED_IN = "sail a1; revealed ayu-1; sail b1; revealed ayu-1;"
HEMMING = {"start_columns": ["b", "c", "a"]}


@rule("ukai.turn-order")
def test_play_wraps_round_from_the_first_seat():
    game = river(first_seat=2)
    turns = ["sail e1; revealed ayu-1", "sail a1; revealed ayu-1", "sail c1; revealed ayu-1"]
    assert [game.to_act] + [game.play(turn).to_act for turn in turns] == [2, 0, 1, 2]
    assert (game.state.torches, game.game.turn(game.state)) == (7, 4)


@rule("ukai.sail")
def test_a_step_goes_in_one_of_five_directions():
    game = river(f"{ROUND_ONE} sail a2; revealed ayu-1")
    assert game.moves == ["sail b1", "sail d1", "sail b2", "sail c2", "sail d2"]
    assert game.refusal("sail c3") == "ukai.sail: c3 is not one step from c1"
    assert game.refusal("sail c1") == "ukai.sail: c1 is not one step from c1"
    assert game.refusal("sail c0") == "ukai.sail: c0 is behind c1, and nobody sails backward"
    assert game.refusal("rob 0") == "ukai.sail: it is seat 1's turn to sail"


@rule("ukai.sail")
def test_the_river_does_not_wrap_round():
    assert [(space.column, space.row) for space in (Space.E3, Space.GOAL)] == [("e", 3), (None, 7)]
    assert river(ROUND_ONE).moves == ["sail b1", "sail a2", "sail b2"]


@rule("ukai.sail")
def test_a_space_holds_one_fisherman():
    game = river("sail b1; revealed ayu-1")
    assert game.refusal("sail b1") == "ukai.sail: b1 is taken by seat 0's fisherman"


@rule("ukai.must-sail")
def test_there_is_no_pass():
    assert river().refusal("decline") == "ukai.must-sail: seat 0 can sail, and so must"


@rule("ukai.bank")
def test_nobody_walks_along_the_bank():
    game = river()
    assert game.moves == ["sail a1", "sail b1"]
    assert game.refusal("sail b0") == "ukai.bank: b0 is on the bank, and a step goes onto the river"


@rule("ukai.sail", "ukai.goal")
def test_the_map_of_steps():
    """The map is made on import, where mutation testing would not see it."""
    assert _neighbours(Space.A0) == ("a1", "b1")
    assert _neighbours(Space.C3) == ("b3", "d3", "b4", "c4", "d4")
    assert _neighbours(Space.E6) == ("d6", "goal")


BACK_AND_FORTH = """
    sail a1; revealed ayu-1; sail e1; revealed ayu-1
    sail b1; revealed ayu-2; sail e2; revealed ayu-1
"""


@rule("ukai.emptied-space")
def test_an_open_space_may_be_entered_for_nothing():
    game = river(f"{BACK_AND_FORTH} sail a1", players=2)
    assert game.told()[1] == "Seat 0 finds no card at a1."
    assert (game.to_act, game.scores) == (1, (3, 2))


@rule("ukai.emptied-space")
def test_a_closed_space_may_not():
    game = river(BACK_AND_FORTH, players=2, emptied_spaces="closed")
    assert game.refusal("sail a1") == "ukai.emptied-space: a1 has no card left, so it is closed"


@rule("ukai.blocked")
def test_a_blocked_seat_is_skipped_for_that_turn_only():
    game = river(HEMMED_IN, **HEMMING)
    assert "Seat 2 has nowhere to sail, and is skipped." in game.told()
    assert game.to_act == 0
    assert game.play("sail a2; revealed ayu-1; sail b2; revealed ayu-1").to_act == 2


@rule("ukai.goal")
def test_the_goal_is_a_choice_from_row_six():
    game = midway(ROW_SIX)
    assert game.moves == ["sail b6", "sail goal"]
    assert game.play("sail goal").told()[0] == "Seat 0 sails from a6 into the goal."
    assert (game.moves, game.scores) == (["sail d6", "sail goal"], (8, 16))
    assert river().refusal("sail goal") == "ukai.goal: the goal is entered from row 6, not from a0"


@rule("ukai.arrived")
def test_a_seat_in_the_goal_is_skipped_and_can_be_robbed():
    game = midway(ROW_SIX, "sail goal; sail d6; revealed peckish")
    game.play("rob 0; stolen ayu-2")
    assert "Seat 0 waits in the goal." in game.told()
    assert (game.to_act, game.scores) == (1, (6, 18))


@rule("ukai.torch")
def test_a_torch_goes_out_after_the_last_seat():
    game = river("sail a1; revealed ayu-1; sail c1; revealed ayu-2")
    assert game.state.torches == 8
    game.play("sail e1; revealed ayu-3")
    assert (game.state.torches, game.rules[-2]) == (7, "ukai.torch")


@rule("ukai.torch-when-skipped")
def test_the_torch_goes_out_for_a_skipped_last_seat():
    game = river(HEMMED_IN, **HEMMING)
    assert (game.state.torches, game.rules[-2]) == (7, "ukai.torch-when-skipped")


@rule("ukai.torch-when-skipped", "ukai.blocked")
def test_the_torches_burn_down_when_everyone_is_skipped():
    # Seat 0 takes every card around seat 1, which is stranded at a1, and sails home.
    script = """
        sail b1; revealed high-spirits; sail a2; revealed ayu-1; sail a1; revealed ayu-1
        sail b2; revealed ayu-1
        sail b3; revealed ayu-1; sail b4; revealed ayu-2; sail b5; revealed ayu-2
        sail b6; revealed ayu-2; sail goal
    """
    game = river(script, players=2, start_columns=["b", "a"], emptied_spaces="closed", torches=10)
    assert game.rules.count("ukai.torch-when-skipped") == 4
    assert (game.state.torches, game.state.boats) == (0, ("goal", "a1"))


@rule("ukai.game-end")
def test_the_game_ends_with_the_last_torch():
    game = river(ROUND_ONE, torches=1)
    assert "The river is dark, and the game is over." in game.told()
    assert (game.to_act, game.moves, game.odds) == (None, [], {})
    assert game.refusal("sail a2") == "ukai.game-end: the game is over"


@rule("ukai.all-arrived")
def test_the_game_ends_when_the_last_fisherman_arrives():
    game = midway(ROW_SIX, "sail goal; sail goal")
    assert game.rules[:2] == ["ukai.goal", "ukai.all-arrived"]
    assert (game.state.torches, game.result.scores) == (2, (8, 16))


@rule("ukai.penalty")
def test_the_penalty_comes_only_at_the_end():
    game = midway(ROW_SIX, "sail goal; sail d6; revealed ayu-2")
    assert game.scores == (8, 18)
    assert game.play("sail e6").scores == (8, 15)
    assert "Seat 1 is 1 short of the goal, and loses 3." in game.told()


@rule("ukai.penalty-amounts")
def test_the_distance_is_counted_in_steps_forward():
    assert river(HEMMED_IN, torches=1, **HEMMING).scores == (1 - 18, 1 - 18, -21)
    real = [1, 2, 3, 4, 5, 60, 700]
    assert river(HEMMED_IN, torches=1, penalties=real, **HEMMING).scores == (-59, -59, -700)


@rule("ukai.score")
def test_a_score_is_cards_plus_bonuses_minus_the_penalty():
    script = "sail a1; revealed high-spirits; sail a2; revealed ayu-5; sail e1; revealed rock-large"
    game = river(script, players=2, torches=1)
    assert (game.result.scores, game.result.winners) == ((-9, -21), (0,))
    assert game.result.breakdown[0] == (
        ScoreItem("ayu-5", 5, "ukai.card-points"),
        ScoreItem("high-spirits", 0, "ukai.card-points"),
        ScoreItem("high-spirits bonus", 1, "ukai.bonus"),
        ScoreItem("penalty", -15, "ukai.penalty"),
    )
    assert game.told()[-1] == "Seat 0 wins. Final scores: -9, -21."


@rule("ukai.most-fish")
def test_points_beat_fish():
    script = """
        sail a1; revealed ayu-5; sail e1; revealed ayu-2
        sail a2; revealed rock-large; sail e2; revealed ayu-1
    """
    assert river(script, players=2, torches=2).result.winners == (1,)


@rule("ukai.tie")
def test_a_tie_is_shared():
    game = river(HEMMED_IN, torches=1, **HEMMING)
    assert (game.result.winners, game.rules[-1]) == ((0, 1), "ukai.tie")
