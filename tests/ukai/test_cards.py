"""The rules of flipping, and of the five special cards."""

import pytest

from tests.support.script import ROW_SIX, midway, river

rule = pytest.mark.rule

TWO_EACH = {"boats": ["a2", "e2"], "hands": [["ayu-5", "rock-large"], ["ayu-1", "ayu-1"]]}
PEEKED = "sail a1; revealed eyes; peek b1; revealed ayu-5;"


def two(script, **options):
    return river(script, players=2, **options)


@rule("ukai.flip")
def test_a_flipped_card_leaves_the_river_for_the_hand():
    game = river("sail b1; revealed ayu-3")
    assert game.told(2)[:2] == ["Seat 0 flips ayu-3 at b1.", "Seat 0 keeps ayu-3."]
    assert (game.state.river[1], game.state.hands[0]) == (None, ("ayu-3",))


@rule("ukai.flip")
def test_a_card_joins_the_hand_only_after_its_effect():
    game = river("sail a1; revealed eyes")
    assert (game.state.carrying, game.state.hands[0]) == (("eyes",), ())
    assert (game.play("decline").state.carrying, game.state.hands[0]) == ((), ("eyes",))


@rule("ukai.flip")
def test_a_peeked_card_needs_no_second_reveal():
    game = river(f"{PEEKED} sail b1")
    assert (game.state.hands[1], game.state.glimpse, game.to_act) == (("ayu-5",), None, 2)


@rule("ukai.no-target")
@pytest.mark.parametrize("card", ["peckish", "black-bass"])
def test_an_effect_on_empty_hands_does_nothing(card):
    game = river(f"sail a1; revealed {card}")
    assert game.told()[1] == f"Seat 0's card, {card}, has nothing to act on."
    assert (game.state.hands[0], game.to_act) == ((card,), 1)


@rule("ukai.no-target")
@pytest.mark.parametrize("card", ["eyes", "high-spirits"])
def test_an_effect_with_no_space_in_reach_does_nothing(card):
    # From a2, the spaces a3 and b3 are taken and b2 is closed.
    position = {"boats": ["a3", "b3", "a1"], "active": 2, "river": {"b2": None}}
    game = midway(position, f"sail a2; revealed {card}", emptied_spaces="closed")
    assert (game.rules[1], game.to_act) == ("ukai.no-target", 0)


@rule("ukai.no-target")
@pytest.mark.parametrize(
    ("card", "moves"), [("eyes", None), ("high-spirits", ["sail goal", "decline"])]
)
def test_the_goal_is_a_target_for_a_step_but_not_for_a_peek(card, moves):
    game = midway({"boats": ["b6", "b5"], "active": 1}, f"sail a6; revealed {card}")
    assert (game.moves if game.to_act == 1 else None) == moves


@rule("ukai.no-target")
def test_a_single_choice_is_still_asked():
    assert two("sail a1; revealed ayu-1; sail e1; revealed peckish").moves == ["rob 0"]


@rule("ukai.peckish")
def test_peckish_takes_a_card_from_another_seat():
    game = midway(TWO_EACH, "sail a3; revealed peckish")
    assert game.told()[-1] == "Seat 0 must rob another player."
    assert game.refusal("decline") == "ukai.peckish: seat 0 must choose whom to rob"
    for seat in (0, 2):
        assert game.refusal(f"rob {seat}") == (
            f"ukai.peckish: seat {seat} is not one of the other players"
        )
    game.play("rob 1; stolen ayu-1")
    assert game.state.hands == (("ayu-1", "ayu-5", "peckish", "rock-large"), ("ayu-1",))


@rule("ukai.peckish-blind")
def test_the_victim_must_hold_a_card():
    game = river("sail a1; revealed ayu-1; sail c1; revealed peckish")
    assert game.refusal("rob 2") == "ukai.peckish-blind: seat 2 has no card to take"
    assert game.play("rob 0").odds == {"stolen ayu-1": 1}
    assert game.refusal("rob 0") == (
        "ukai.peckish-blind: the card that seat 1 steals must be drawn first"
    )


@rule("ukai.peckish-blind")
def test_each_card_of_the_hand_is_equally_likely():
    game = midway(TWO_EACH, "sail a3; revealed ayu-5; sail e3; revealed peckish; rob 0")
    assert game.odds == {"stolen ayu-5": 2, "stolen rock-large": 1}
    assert game.refusal("stolen ayu-4") == "ukai.peckish-blind: seat 0 does not hold that card"


@rule("ukai.stolen-no-effect")
def test_a_stolen_dancing_boat_puts_out_no_torch():
    game = river("sail a1; revealed dancing-boat; sail c1; revealed peckish")
    game.play("rob 0; stolen dancing-boat")
    assert (game.state.torches, game.to_act) == (7, 2)


@rule("ukai.black-bass")
def test_black_bass_costs_a_card():
    game = midway(TWO_EACH, "sail a3; revealed ayu-2; sail e3; revealed black-bass")
    assert game.moves == ["discard ayu-1"]
    assert game.refusal("decline") == "ukai.black-bass: seat 1 must discard a card"
    assert game.play("discard ayu-1").state.hands[1] == ("ayu-1", "black-bass")


@rule("ukai.bass-choice")
def test_a_rock_may_be_discarded_for_all_to_see():
    game = midway(TWO_EACH, "sail a3; revealed black-bass")
    assert game.moves == ["discard ayu-5", "discard rock-large"]
    assert game.play("discard rock-large").told(None)[0] == "Seat 0 discards rock-large."
    assert game.scores == (5, 2)


@rule("ukai.bass-choice")
def test_cards_being_carried_out_cannot_be_discarded():
    game = midway(TWO_EACH, "sail a3; revealed high-spirits; sail a4; revealed black-bass")
    for card in ("black-bass", "high-spirits"):
        assert game.refusal(f"discard {card}") == "ukai.bass-choice: that card is not in the hand"


@rule("ukai.eyes")
def test_eyes_looks_at_a_card_within_reach():
    game = river("sail b1; revealed ayu-1; sail c1; revealed eyes")
    assert game.moves == ["peek d1", "peek b2", "peek c2", "peek d2", "decline"]
    assert game.refusal("peek c3") == "ukai.eyes: the fisherman could not sail to c3 from here"
    assert game.refusal("peek b1") == "ukai.eyes: there is no card to look at on b1"
    assert game.refusal("sail c2") == "ukai.eyes: seat 1 must peek or decline"
    game.play("peek c2; revealed ayu-3")
    assert (game.state.river[7], game.state.hands[1]) == (".", ("eyes",))


@rule("ukai.eyes")
def test_the_goal_has_no_card_to_peek_at():
    game = midway(ROW_SIX, "sail b6; revealed eyes")
    assert game.moves == ["peek c6", "decline"]
    assert game.refusal("peek goal") == "ukai.eyes: there is no card to look at on goal"


@rule("ukai.eyes-timing")
def test_a_peek_sets_off_nothing_and_costs_no_turn():
    game = two("sail a1; revealed eyes; peek a2; revealed dancing-boat; sail e1; revealed ayu-1")
    assert (game.state.torches, game.to_act) == (7, 0)


@rule("ukai.eyes-timing")
def test_the_peek_is_offered_even_on_the_last_turn():
    game = two("sail a1; revealed ayu-1; sail e1; revealed eyes", torches=1)
    assert "peek e2" in game.moves
    assert game.play("decline").result is not None


@rule("ukai.eyes-timing")
def test_a_peek_can_cost_the_next_turn():
    game = two(f"{PEEKED} sail e1; revealed ayu-1", peek_costs_turn=True)
    assert "Seat 0 misses a turn for the peek." in game.told()
    assert game.to_act == 1
    assert game.play("sail e2; revealed ayu-1").to_act == 0


@rule("ukai.eyes-timing")
def test_a_peek_on_the_last_turn_costs_a_turn_that_never_comes():
    script = "sail a1; revealed ayu-1; sail e1; revealed eyes; peek e2; revealed ayu-1"
    assert two(script, torches=1, peek_costs_turn=True).result.winners == (0,)


@rule("ukai.eyes-timing")
def test_declining_costs_no_turn():
    game = two("sail a1; revealed eyes; decline", peek_costs_turn=True)
    assert game.told()[0] == "Seat 0 does not peek."
    assert game.play("sail e1; revealed ayu-1").to_act == 0


@rule("ukai.eyes-timing")
def test_a_turn_that_is_blocked_anyway_pays_for_the_peek():
    script = """
        sail b1; revealed ayu-1; sail c1; revealed ayu-1; sail a1; revealed eyes
        peek a2; revealed ayu-1
        sail a2; sail b2; revealed ayu-1
    """
    game = river(
        script, start_columns=["b", "c", "a"], emptied_spaces="closed", peek_costs_turn=True
    )
    assert "Seat 2 misses a turn for the peek." in game.told()
    assert game.state.resting is None


@rule("ukai.high-spirits")
def test_high_spirits_offers_one_more_step():
    game = river("sail a1; revealed high-spirits")
    assert game.moves == ["sail b1", "sail a2", "sail b2", "decline"]
    assert game.refusal("peek a2") == "ukai.high-spirits: seat 0 must sail once more or decline"
    assert game.play("decline").told()[0] == "Seat 0 sails no further."
    assert (game.state.boats[0], game.to_act) == ("a1", 1)


@rule("ukai.high-spirits-chain")
def test_the_second_card_is_carried_out_and_kept_first():
    game = midway(TWO_EACH, "sail a3; revealed high-spirits; sail b4; revealed peckish")
    assert game.play("rob 1; stolen ayu-1").told(0)[:3] == [
        "Seat 0 steals ayu-1 from seat 1.",
        "Seat 0 keeps peckish.",
        "Seat 0 keeps high-spirits.",
    ]


@rule("ukai.high-spirits-chain")
def test_the_extra_step_may_enter_the_goal():
    game = midway(ROW_SIX, "sail b6; revealed high-spirits; sail goal")
    assert (game.state.boats[0], game.scores, game.to_act) == ("goal", (9, 16), 1)


@rule("ukai.high-spirits-chain")
def test_the_extra_step_obeys_the_rules_of_sailing():
    game = river("sail b1; revealed ayu-1; sail c1; revealed high-spirits")
    assert game.refusal("sail b1") == "ukai.sail: b1 is taken by seat 0's fisherman"


@rule("ukai.dancing-boat")
def test_dancing_boat_puts_out_an_extra_torch():
    game = two("sail a1; revealed dancing-boat")
    assert (game.state.torches, game.game.turn(game.state)) == (7, 2)
    assert game.told()[1] == "The dancing boat puts out a torch, leaving 7."
    assert game.play("sail e1; revealed ayu-1").state.torches == 6


@rule("ukai.last-torch")
def test_dancing_out_the_last_torch_ends_the_game_mid_round():
    game = river("sail a1; revealed high-spirits; sail a2; revealed dancing-boat", torches=1)
    assert "ukai.last-torch" in game.rules
    assert game.state.hands == (("dancing-boat", "high-spirits"), (), ())
    assert game.result.scores == (2 - 15, -21, -21)


@rule("ukai.last-torch")
@pytest.mark.parametrize("torches", [1, 2])
def test_the_last_seat_never_leaves_fewer_than_no_torches(torches):
    game = two("sail a1; revealed ayu-1; sail e1; revealed dancing-boat", torches=torches)
    assert (game.state.torches, game.result.winners) == (0, (0, 1))


@rule("ukai.bonus")
def test_two_cards_bring_a_bonus_point():
    game = river("sail a1; revealed dancing-boat; sail c1; revealed high-spirits")
    assert game.scores == (1, 0, 0)
    assert game.play("decline").scores == (1, 1, 0)
    assert "Seat 1 gets a bonus point with high-spirits." in game.told()


@rule("ukai.bonus-owner")
@pytest.mark.parametrize(("owner", "scores"), [("drawer", (1, 4)), ("holder", (0, 5))])
def test_the_bonus_of_a_stolen_card(owner, scores):
    script = "sail a1; revealed dancing-boat; sail e1; revealed peckish; rob 0; stolen dancing-boat"
    assert two(script, bonus_goes_to=owner, card_points={"dancing-boat": 4}).scores == scores


@rule("ukai.bonus-owner")
@pytest.mark.parametrize(("owner", "score"), [("drawer", 1), ("holder", 0)])
def test_the_bonus_of_a_discarded_card(owner, score):
    script = """
        sail a1; revealed dancing-boat; sail e1; revealed ayu-1
        sail a2; revealed black-bass; discard dancing-boat
    """
    assert two(script, bonus_goes_to=owner).scores[0] == score


@rule("ukai.secrets")
def test_only_the_peeker_sees_the_face():
    game = river(PEEKED)
    assert game.told(0)[0] == "Seat 0 sees ayu-5 at b1."
    assert game.told(1)[0] == game.told(None)[0] == "Seat 0 now knows the card at b1."
    assert [game.view(seat).glimpse.card for seat in (0, 1, None)] == ["ayu-5", None, None]


THEFT = "sail a1; revealed ayu-5; sail c1; revealed peckish; rob 0; stolen ayu-5;"


@rule("ukai.secrets")
def test_only_robber_and_victim_see_a_theft():
    game = river(THEFT)
    assert game.told(0)[0] == game.told(1)[0] == "Seat 1 steals ayu-5 from seat 0."
    assert game.told(2)[0] == game.told(None)[0] == "Seat 1 steals a card from seat 0."
    seen = [game.view(seat).losses[0].card for seat in (0, 1, 2, None)]
    assert seen == ["ayu-5", "ayu-5", None, None]
    view = game.view(2)
    assert (view.hand_sizes, view.hands, view.scores) == (
        (0, 2, 0),
        (None, None, ()),
        (None, None, 0),
    )


@rule("ukai.secrets")
def test_all_hands_are_shown_at_the_end():
    game = river(f"{THEFT} sail e1; revealed ayu-1", torches=1)
    assert game.view(None).hands == ((), ("ayu-5", "peckish"), ("ayu-1",))
    assert {"Seat 0 has no cards to show.", "Seat 1 shows ayu-5, peckish."} <= set(game.told())


@rule("ukai.negative-score")
def test_a_score_may_be_below_zero():
    rocks = "sail a1; revealed rock-large; sail e1; revealed rock-small"
    assert river(rocks, players=2, torches=1).result.scores == (-3 - 18, -1 - 18)
