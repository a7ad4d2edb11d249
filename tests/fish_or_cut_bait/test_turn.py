"""The rules of one turn: rigging and fishing."""

from random import Random

import pytest

from rulebook.fish_or_cut_bait import Fishing, Ready, Rigging, sample_outcome
from tests.support.script import FULL, PARTIAL, THROW, fish

rule = pytest.mark.rule

CHIP = f"{THROW}; rolled pole pole pole lure"
FULL_WITH_CHIP = f"{CHIP}; roll 2 3; rolled bobber boat"


@rule("fish.flip")
def test_a_turn_starts_with_the_flip_and_nothing_else():
    game = fish()
    assert game.moves == ["flip"]
    assert game.refusal("roll 1 2 3 4") == "fish.flip: seat 0 must flip the timer first"
    assert game.refusal("stop") == "fish.flip: seat 0 must flip the timer first"
    assert game.play("flip").state.phase == Rigging(faces=(), chip=False, used_ms=0)
    assert game.refusal("flip") == "fish.flip: the timer is already running"


@rule("fish.first-roll")
def test_the_first_rig_roll_throws_all_four_dice():
    game = fish("flip")
    assert game.moves == ["roll 1 2 3 4", "stop"]
    assert game.refusal("roll 1 2 3") == (
        "fish.first-roll: no dice are showing, so throw them all: 1 2 3 4"
    )
    assert game.play("roll 1 2 3 4").rules == ["fish.first-roll"]


@rule("fish.first-roll")
def test_the_first_fish_roll_throws_all_the_fish_dice():
    assert fish(FULL).moves == ["roll red white blue", "stop"]
    assert fish(FULL).refusal("roll red white").startswith("fish.first-roll")


@rule("fish.reroll")
def test_any_dice_may_be_thrown_again():
    game = fish(f"{THROW}; rolled pole pole lure boat")
    assert len(game.moves) == 15 + 1
    assert game.play("roll 4 2").rules == ["fish.reroll"]
    assert game.play("rolled lure pole").state.phase.faces == ("pole", "lure", "lure", "pole")
    assert game.refusal("roll 1 red") == (
        "fish.reroll: the red die is for fishing, and the rig is not done"
    )


@rule("fish.fishing", "fish.reroll")
def test_fish_dice_may_be_kept_or_thrown_again():
    game = fish(f"{FULL}; roll red white blue; rolled 1 5 2")
    assert len(game.moves) == 7 + 1
    assert game.play("roll blue red; rolled 3 4").state.phase.faces == (3, 5, 4)


@rule("fish.kept-dice")
def test_a_kept_die_may_be_thrown_out_of_a_partial_rig():
    game = fish(f"{PARTIAL}; roll 4; rolled lure; roll 3; rolled boat")
    assert game.state.phase.faces == ("pole", "lure", "boat", "lure")
    assert "fish" not in game.moves


@rule("fish.dice-in-air")
def test_nobody_moves_while_dice_are_in_the_air():
    game = fish(THROW)
    assert (game.to_act, game.moves) == (None, [])
    assert game.refusal("stop") == "fish.dice-in-air: the dice in the air must land first"
    assert game.refusal("rolled pole") == (
        "fish.dice-in-air: give one face for each die thrown: 1 2 3 4"
    )
    assert fish("flip").refusal("rolled pole") == "fish.dice-in-air: no dice are in the air"


@rule("fish.rig-dice", "fish.dice-in-air")
def test_a_rig_die_has_two_poles():
    game = fish(f"{PARTIAL}; roll 4")
    assert game.odds == {
        "rolled pole": 2,
        "rolled lure": 1,
        "rolled bobber": 1,
        "rolled boat": 1,
        "rolled snag": 1,
    }
    assert game.refusal("rolled blank") == (
        "fish.rig-dice: die 4 has no face blank. House rules can set its real faces"
    )


@rule("fish.rig-dice")
def test_each_rig_die_has_its_own_faces():
    dice = [["pole"] * 6, ["lure"] * 6, ["blank"] * 6, ["boat"] * 5 + ["bobber"]]
    game = fish(f"{THROW}; rolled pole lure blank boat; roll 2 4", rig_dice=dice)
    assert game.odds == {"rolled lure boat": 30, "rolled lure bobber": 6}


@rule("fish.fish-dice")
def test_a_fish_die_has_five_fish_and_a_snag():
    game = fish(f"{FULL}; roll red white blue; rolled 1 1 1; roll blue")
    assert game.odds == {f"rolled {face}": 1 for face in (1, 2, 3, 4, 5, "snag")}
    assert game.refusal("rolled 6") == (
        "fish.fish-dice: the blue die has no face 6. House rules can set its real faces"
    )


@rule("fish.fish-dice")
def test_each_fish_die_has_its_own_faces():
    game = fish(f"{FULL}; roll red white blue", fish_dice=[[0] * 6, [2] * 6, [99] * 6])
    assert game.odds == {"rolled 0 2 99": 216}
    assert game.play("rolled 0 2 99; stop").scores == (101, 0)


@rule("fish.rig-snag")
def test_a_snag_clears_the_kept_dice_too():
    game = fish(f"{THROW}; rolled pole lure boat boat; roll 4; rolled snag")
    assert game.state.phase == Rigging(faces=(), chip=False, used_ms=0)
    assert game.told() == ["The roll shows snag.", "A snag clears seat 0's dice."]
    assert game.moves == ["roll 1 2 3 4", "stop"]


@rule("fish.chip")
@pytest.mark.parametrize("part", ["pole", "lure", "bobber", "boat"])
def test_three_alike_earn_the_chip(part):
    other = "lure" if part == "pole" else "pole"
    game = fish(f"{THROW}; rolled {other} {part} {part} {part}")
    assert game.state.phase == Rigging((other, part, part, part), chip=True, used_ms=0)
    assert game.told()[-1] == f"Three {part}s earn seat 0 the snag-free chip."


@rule("fish.chip")
def test_two_pairs_earn_nothing():
    assert not fish(f"{THROW}; rolled pole pole lure lure").state.phase.chip


@rule("fish.chip-counts-kept")
def test_kept_dice_count_toward_the_three():
    assert fish(f"{THROW}; rolled pole lure pole boat; roll 4; rolled pole").state.phase.chip


@rule("fish.chip-counts-kept")
def test_four_alike_contain_three():
    assert fish(f"{THROW}; rolled boat boat boat boat").state.phase.chip


@rule("fish.chip-counts-kept")
def test_snags_blanks_and_fish_never_earn_the_chip():
    blanks = [["blank", "pole", "lure", "bobber", "boat", "snag"]] * 4
    assert not fish(f"{THROW}; rolled snag snag snag pole").state.phase.chip
    assert not fish(f"{THROW}; rolled blank blank blank pole", rig_dice=blanks).state.phase.chip
    assert not fish(f"{FULL}; roll red white blue; rolled 4 4 4").state.phase.chip


@rule("fish.chip-lifetime")
def test_the_chip_lasts_through_both_phases_and_is_never_used_up():
    game = fish(f"{CHIP}; roll 2; rolled snag; roll 2; rolled snag; roll 2; rolled bobber; fish")
    game.play("roll red white; rolled snag 3; roll red; rolled snag")
    assert game.state.phase == Fishing(("red", "white"), ("snag", 3), chip=True, used_ms=0)


@rule("fish.chip-lifetime")
def test_the_chip_is_earned_only_once():
    assert fish(f"{CHIP}; roll 4; rolled pole").rules == ["fish.dice-in-air"]


@rule("fish.chip-lifetime")
def test_the_chip_goes_back_when_the_turn_ends():
    game = fish(f"{CHIP}; stop", players=1)
    assert "Seat 0 gives the chip back." in game.told()
    assert not game.play("flip").state.phase.chip


@rule("fish.chip-at-setup")
def test_the_first_player_can_snag_on_the_first_roll():
    assert fish(f"{THROW}; rolled pole pole lure snag").rules[-1] == "fish.rig-snag"


@rule("fish.ignored-snag")
def test_with_the_chip_a_snag_is_no_part():
    game = fish(f"{CHIP}; roll 2 3; rolled bobber snag")
    assert game.state.phase.faces == ("pole", "bobber", "snag", "lure")
    assert game.rules[-1] == "fish.ignored-snag"
    assert {"fish", "roll 3"} <= set(game.moves)


@rule("fish.ignored-snag")
def test_with_the_chip_a_snag_is_worth_nothing():
    game = fish(f"{FULL_WITH_CHIP}; roll red white blue; rolled 5 snag 4")
    assert game.told()[-1] == "The chip keeps seat 0 safe from the snag."
    assert game.play("stop").scores == (9, 0)


@rule("fish.triple-with-snag")
@pytest.mark.parametrize(
    ("ruling", "chip", "showing", "rules"),
    [
        ("chip-and-reroll", True, 0, ["fish.chip", "fish.triple-with-snag"]),
        ("chip-saves", True, 4, ["fish.chip", "fish.ignored-snag"]),
        ("snag-wins", False, 0, ["fish.triple-with-snag"]),
    ],
)
def test_three_alike_and_a_snag(ruling, chip, showing, rules):
    game = fish(f"{THROW}; rolled lure lure snag lure", triple_with_snag=ruling)
    assert (game.state.phase.chip, len(game.state.phase.faces)) == (chip, showing)
    assert game.rules[1:] == rules
    assert not any("None" in sentence for sentence in game.told())
    assert [event.seat for event in game.events[1:]] == [0] * len(rules)


@rule("fish.triple-with-snag")
@pytest.mark.parametrize("ruling", ["chip-and-reroll", "chip-saves", "snag-wins"])
def test_the_ruling_does_not_touch_a_chip_already_held(ruling):
    game = fish(f"{CHIP}; roll 4; rolled snag", triple_with_snag=ruling)
    assert game.state.phase == Rigging(("pole", "pole", "pole", "snag"), chip=True, used_ms=0)


@rule("fish.fishing-is-free", "fish.partial-rig")
def test_a_partial_rig_fishes_without_the_blue_die():
    game = fish(f"{PARTIAL}; fish", roll_ms=3000)
    assert game.state.phase == Fishing(("red", "white"), (), chip=False, used_ms=3000)
    assert game.told() == ["Seat 0 goes fishing with a partial rig and two dice."]
    assert game.refusal("roll red white blue") == (
        "fish.partial-rig: the blue die takes a full rig, with a boat"
    )
    assert game.play("roll red white; rolled 1 2").moves == [
        "roll red white",
        "roll red",
        "roll white",
        "stop",
    ]


@rule("fish.partial-rig")
@pytest.mark.parametrize("faces", ["pole lure boat", "pole bobber boat", "lure bobber boat"])
def test_a_boat_stands_in_for_no_other_part(faces):
    assert fish(f"{THROW}; rolled {faces} boat").refusal("fish") == (
        "fish.partial-rig: fishing takes a pole, a lure and a bobber"
    )


@rule("fish.snag-beats-rig")
def test_a_snag_spoils_a_partial_rig():
    game = fish(f"{PARTIAL}; roll 4; rolled snag")
    assert game.rules[-1] == "fish.snag-beats-rig"
    assert game.moves == ["roll 1 2 3 4", "stop"]


@rule("fish.full-rig")
def test_a_full_rig_goes_fishing_at_once():
    game = fish(f"{PARTIAL}; roll 4; rolled boat")
    assert game.state.phase == Fishing(("red", "white", "blue"), (), chip=False, used_ms=0)
    assert game.rules[-1] == "fish.full-rig"


@rule("fish.no-way-back")
def test_a_fishing_player_cannot_go_back_for_the_boat():
    game = fish(f"{PARTIAL}; fish")
    assert game.refusal("roll 4") == "fish.no-way-back: die 4 is a rig die, and fishing has begun"
    assert game.refusal("fish") == "fish.no-way-back: fishing has already begun"


@rule("fish.fishing-snag")
def test_a_snag_loses_the_fish_and_the_rig():
    game = fish(f"{FULL}; roll red white blue; rolled 5 5 1; roll blue; rolled snag", roll_ms=3000)
    assert game.state.phase == Rigging(faces=(), chip=False, used_ms=9000)
    assert game.told()[-1] == "A snag costs seat 0 the fish and the rig."
    assert game.play("stop").scores == (0, 0)


@rule("fish.stop")
@pytest.mark.parametrize("script", ["flip", PARTIAL, FULL])
def test_a_player_may_stop_with_nothing(script):
    game = fish(f"{script}; stop")
    assert (game.state.phase, game.to_act, game.state.sheet[0].boxes) == (Ready(), 1, (0,))


@rule("fish.catch")
def test_the_catch_goes_in_the_box_and_onto_the_total():
    game = fish(f"caught 4; caught 0; {FULL}; roll red white blue; rolled 2 3 5")
    assert (game.scores, game.view(0).catch) == ((4, 0), 10)
    assert game.play("stop").told() == [
        "Seat 0 stops.",
        "Seat 0 scores 10 in round 2, for a total of 14.",
        "Round 2: it is seat 1's turn.",
    ]
    assert (game.state.sheet[0].boxes, game.scores) == ((4, 10), (14, 0))


def test_a_sampled_outcome_has_a_face_of_each_die_that_was_thrown():
    dice = [["pole"] * 6, ["lure"] * 6, ["bobber"] * 6, ["boat"] * 3 + ["blank"] * 3]
    state = fish(f"{THROW}; rolled pole lure bobber blank; roll 2 4", rig_dice=dice).state
    landed = {str(sample_outcome(state, Random(seed))) for seed in range(20)}
    assert landed == {"rolled lure boat", "rolled lure blank"}
