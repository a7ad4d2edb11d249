"""A chance is 0 or 1 only if no legal play by the others, and no pace, changes it."""

from random import Random

import pytest

from rulebook import bots, ukai
from tests.support import script
from tests.support.script import FULL

pytestmark = [pytest.mark.long, pytest.mark.unmutated]


def chances(game):
    found = bots.win_chances(game.view(game.to_act), Random(0))
    return {str(move): chance for move, chance in found.items()}


def test_a_quick_player_can_still_win_against_a_real_clock():
    judged = chances(script.fish("caught 5; flip; clock 2 42001", rounds=1))
    assert judged["stop"] == 0 < judged["roll 1 2 3 4"]


def test_a_paced_turn_with_one_roll_left_cannot():
    game = script.fish("caught 5; flip; clock 2 42001", rounds=1, roll_ms=3000)
    assert set(chances(game).values()) == {0}


def test_no_pace_makes_up_for_more_than_the_dice_can_show():
    assert set(chances(script.fish("caught 16; flip", rounds=1)).values()) == {0}


def test_a_slow_player_can_still_lose_against_a_real_clock():
    sure_dice = {"rig_dice": [[part] * 6 for part in ("pole", "lure", "bobber", "boat")]}
    options = {"rounds": 1, "fish_dice": [[5] * 6] * 3, **sure_dice}
    assert chances(script.fish("caught 5; flip", **options))["roll 1 2 3 4"] < 1
    assert chances(script.fish("caught 5; flip", roll_ms=3000, **options))["roll 1 2 3 4"] == 1


def test_a_rival_is_not_taken_to_be_slow():
    # At three seconds a roll the rival has one roll, which catches nothing.
    game = script.fish(f"{FULL}; roll red white blue; rolled 1 1 1", rounds=1, turn_ms=3000)
    assert 0.99 < chances(game)["stop"] < 1


@pytest.mark.parametrize(
    ("lead", "lucky", "is_won"),
    [(16, False, True), (15, False, False), (21, True, False), (22, True, True)],
)
def test_a_lead_is_safe_once_no_turn_can_make_it_up(lead, lucky, is_won):
    game = script.fish(f"caught {lead}; caught 0; flip", rounds=2, lucky_seven=lucky)
    assert (chances(game)["stop"] == 1) == is_won


def shares(state, seat):
    """The seat's share of the win, in every way that the game can go on."""
    if result := ukai.result(state):
        return {(seat in result.winners) / len(result.winners)}
    actions = ukai.legal_moves(state) or [outcome for outcome, _ in ukai.chance_outcomes(state)]
    return {share for action in actions for share in shares(ukai.apply(state, action), seat)}


def test_a_rival_who_cannot_see_the_winning_move_may_still_play_it():
    # Seat 0 has seen the ayu on d2. To seat 1 a marked card looks worse than a plain one.
    points = dict.fromkeys(ukai.Card, -9) | {"ayu-1": 0, "ayu-2": 0, "ayu-3": 0, "ayu-5": 9}
    game = script.river(
        "sail c1; revealed eyes; peek d2; revealed ayu-5; sail e1; revealed ayu-1",
        start_columns=["c", "e"],
        players=2,
        torches=2,
        penalties=[0] * 7,
        card_points=points | {"eyes": 1},
    )
    after = ukai.apply(game.state, ukai.Sail("b2"))
    assert 0 in shares(after, 0)
    assert 0 < chances(game)["sail b2"] < 1


def test_a_seats_last_move_of_ukai_is_certain_just_if_every_way_on_agrees():
    certain = set()
    for seed in range(40):
        rng, state = Random(seed), ukai.start(ukai.Config(players=2, torches=2))
        while not (ukai.result(state) or (state.torches, ukai.to_act(state)) == (1, 0)):
            moves = ukai.legal_moves(state)
            state = ukai.apply(
                state, rng.choice(moves) if moves else ukai.sample_outcome(state, rng)
            )
        for move, chance in bots.win_chances(ukai.view(state, 0), rng).items():
            if chance in {0, 1} and state.river[ukai.RIVER.index(move.space)] != "*":
                assert shares(ukai.apply(state, move), 0) == {chance}
                certain.add(chance)
    assert certain == {0, 1}
