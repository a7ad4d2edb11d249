"""The rules of the timer."""

import pytest

from rulebook.fish_or_cut_bait import Config
from rulebook.fish_or_cut_bait._dice import rolls_left
from tests.support.script import FULL, THROW, fish

rule = pytest.mark.rule

NINE = f"{FULL}; roll red white blue; rolled 2 3 4"


@rule("fish.timer")
def test_the_turn_ends_at_45_seconds_sharp():
    game = fish(f"{NINE}; clock 1 44999")
    assert (game.to_act, game.told()) == (0, ["Seat 0's timer is at 44999."])
    game.play("clock 1 45000")
    assert (game.to_act, game.scores) == (1, (9, 0))
    assert "Time is up for seat 0." in game.told()


@rule("fish.timer")
def test_the_length_of_a_turn_is_an_option():
    assert fish("flip; clock 1 10", turn_ms=10).to_act == 1


@rule("fish.clock")
def test_readings_may_repeat_or_come_out_of_order():
    game = fish("flip; clock 1 9000; clock 1 9000; clock 1 2000; clock 1 0")
    assert game.state.phase.used_ms == 9000


@rule("fish.clock")
def test_a_late_reading_cannot_end_the_next_turn():
    game = fish("flip; stop; flip")
    assert game.refusal("clock 1 45000") == (
        "fish.clock: that reading is for another turn; this is turn 2"
    )
    assert game.refusal("clock 3 0").startswith("fish.clock")
    assert game.play("clock 2 5").state.phase.used_ms == 5


@rule("fish.clock")
def test_no_reading_is_taken_while_the_timer_stands():
    assert fish().refusal("clock 1 0") == "fish.clock: the timer is not running"
    taking = fish("caught 9; caught 9; caught 7", players=3, lucky_seven=True)
    assert taking.refusal("clock 3 0") == "fish.clock: the timer is not running"


@rule("fish.last-roll")
def test_dice_thrown_in_time_count():
    game = fish(f"{NINE}; roll red; clock 1 50000")
    assert game.to_act is None
    assert game.play("rolled 5").scores == (12, 0)
    assert game.to_act == 1


@rule("fish.last-roll")
def test_a_snag_thrown_in_time_counts_too():
    game = fish(f"{NINE}; roll red; clock 1 45000; rolled snag")
    assert (game.scores, game.to_act) == ((0, 0), 1)


@rule("fish.last-roll")
def test_a_full_rig_on_the_last_roll_catches_nothing():
    game = fish(f"{THROW}; clock 1 45000; rolled pole lure bobber boat")
    assert game.rules[1:4] == ["fish.full-rig", "fish.timer", "fish.catch"]
    assert game.scores == (0, 0)


@rule("fish.paced")
def test_three_seconds_a_roll_allow_fifteen_rolls():
    snag = "roll 1 2 3 4; rolled snag snag snag snag;"
    game = fish("flip;" + snag * 14, roll_ms=3000)
    assert game.to_act == 0
    assert game.play(snag).to_act == 1


@rule("fish.paced")
def test_a_roll_costs_its_time_when_it_lands():
    game = fish("flip; clock 1 500; roll 1 2 3 4", roll_ms=3000)
    assert game.state.phase.before.used_ms == 500
    assert game.play("rolled pole pole lure lure").state.phase.used_ms == 3500


@pytest.mark.parametrize(("used_ms", "left"), [(0, 15), (44_999, 1), (45_000, 0), (99_000, 0)])
def test_the_rolls_left_include_one_that_runs_over(used_ms, left):
    assert rolls_left(Config(), used_ms, 3000) == left
