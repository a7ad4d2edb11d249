"""The rules of the score sheet: turn order, Lucky 7 and the end."""

import pytest

from rulebook import ConfigError, ScoreItem
from rulebook.fish_or_cut_bait import Take, all_moves
from tests.support.script import PARTIAL, fish

rule = pytest.mark.rule


def lucky(script, players=3, **options):
    return fish(script, players=players, lucky_seven=True, **options)


@rule("fish.players")
def test_one_to_twelve_play():
    assert fish("caught 5", players=1, rounds=1).result.winners == (0,)
    assert fish(players=12).scores == (0,) * 12
    for players in (0, 13):
        with pytest.raises(ConfigError, match="players must be a whole number from 1 to 12"):
            fish(players=players)


@rule("fish.first-player", "fish.turn-order")
def test_the_first_seat_opens_every_round():
    game = fish(players=3, first_seat=2)
    assert [game.to_act] + [game.play("flip; stop").to_act for _ in range(4)] == [2, 0, 1, 2, 0]


@rule("fish.reported-catch")
def test_a_scorekeeper_reports_a_whole_turn():
    game = fish("caught 297")
    assert (game.scores, game.moves) == ((297, 0), ["flip"])
    assert game.told()[0] == "Seat 0 reports a catch of 297."
    assert game.refusal("caught 298") == "fish.reported-catch: no catch can be more than 297"
    assert game.play("flip").refusal("caught 3").startswith("fish.reported-catch")


@rule("fish.lucky-seven")
def test_a_seven_scores_and_takes_seven_more():
    game = lucky("caught 10; caught 7", players=2)
    assert game.scores == (3, 14)
    assert game.told()[2:4] == [
        "Lucky 7! Seat 1 takes 7 from the others.",
        "Seat 1 takes 7 from seat 0.",
    ]


@rule("fish.lucky-seven")
@pytest.mark.parametrize("ending", ["stop", "clock 2 45000"])
def test_a_seven_is_lucky_however_the_turn_ends(ending):
    script = f"caught 10; {PARTIAL}; fish; roll red white; rolled 3 4; {ending}"
    assert lucky(script, players=2).scores == (3, 14)


@rule("fish.lucky-seven")
def test_only_a_seven_is_lucky_and_only_in_the_variant():
    assert fish("caught 10; caught 7").scores == (10, 7)
    assert lucky("caught 10; caught 6; caught 8").scores == (10, 6, 8)
    assert lucky("caught 10").refusal("take 1 from 0") == (
        "fish.lucky-seven: points are taken only after a Lucky 7"
    )


@rule("fish.lucky-seven-short")
def test_the_others_give_only_what_they_have():
    game = lucky("caught 2; caught 3; caught 7")
    assert (game.scores, game.to_act) == ((0, 0, 12), 0)
    assert "Lucky 7! Seat 2 takes 5 from the others." in game.told()
    assert lucky("caught 7").scores == (7, 0, 0)


@rule("fish.lucky-seven-short")
def test_nobody_is_taken_below_zero():
    assert lucky("caught 2; caught 9; caught 7").refusal("take 3 from 0") == (
        "fish.lucky-seven-short: seat 0 has only 2"
    )


@rule("fish.lucky-seven-split")
def test_the_player_divides_the_seven():
    game = lucky("caught 9; caught 9; caught 7; take 4 from 0")
    assert game.moves == [f"take {n} from {seat}" for seat in (0, 1) for n in (1, 2, 3)]
    game.play("take 1 from 0; take 2 from 1")
    assert (game.scores, game.to_act) == ((4, 7, 14), 0)
    assert [line.boxes for line in game.state.sheet] == [(9,), (9,), (7,)]


@rule("fish.lucky-seven-split")
def test_taking_is_compulsory_and_exact():
    game = lucky("caught 9; caught 9; caught 7; take 2 from 0")
    assert game.refusal("stop") == ("fish.lucky-seven-split: seat 2 must first take 5 for Lucky 7")
    for points in (0, 6):
        assert game.refusal(f"take {points} from 1") == (
            "fish.lucky-seven-split: take at least 1, and at most the 5 still owed"
        )
    for seat in (2, 3):
        assert game.refusal(f"take 1 from {seat}") == (
            f"fish.lucky-seven-split: seat {seat} is not one of the other players"
        )


@rule("fish.lucky-seven-split")
def test_the_rest_is_taken_once_no_choice_is_left():
    assert lucky("caught 2; caught 9; caught 7; take 2 from 0").scores == (0, 4, 14)
    assert lucky("caught 0; caught 9; caught 7").scores == (0, 2, 14)
    assert lucky("caught 3; caught 4; caught 7").scores == (0, 0, 14)
    assert lucky("caught 4; caught 4; caught 7").to_act == 2


@rule("fish.lucky-seven-split")
def test_takes_are_among_all_moves_only_where_a_choice_can_come_up():
    def takes(game):
        return [str(move) for move in all_moves(game.state.config) if isinstance(move, Take)]

    assert takes(lucky("")) == [f"take {n} from {seat}" for seat in range(3) for n in range(1, 8)]
    assert takes(lucky("", players=2)) == takes(fish(players=3)) == []


@rule("fish.lucky-seven-debt")
def test_with_negative_totals_all_seven_are_taken():
    assert lucky("caught 7", players=2, negative_totals=True).scores == (14, -7)
    assert lucky("caught 7", players=1, negative_totals=True).scores == (7,)


@rule("fish.lucky-seven-debt")
def test_with_negative_totals_any_seat_can_pay():
    game = lucky("caught 7", negative_totals=True)
    assert len(game.moves) == 2 * 7
    assert game.play("take 6 from 2").moves == ["take 1 from 1", "take 1 from 2"]
    assert game.play("take 1 from 1").scores == (14, -1, -6)


@rule("fish.game-end")
def test_the_game_ends_after_eight_rounds():
    game = fish("caught 1; caught 2;" * 7 + "caught 1")
    assert game.result is None
    game.play("caught 2")
    assert (game.result.scores, game.result.winners, game.to_act) == ((8, 16), (1,), None)
    assert game.told()[-1] == "Seat 1 wins. Final scores: 8, 16."
    assert game.refusal("flip") == "fish.game-end: the game is over"


@rule("fish.game-end")
def test_the_last_lucky_seven_is_settled_first():
    game = lucky("caught 15; caught 9; caught 7", rounds=1)
    assert game.result is None
    assert game.play("take 7 from 0").result.winners == (2,)
    assert game.result.breakdown == (
        (ScoreItem("round 1", 15, "fish.catch"), ScoreItem("lost", -7, "fish.lucky-seven")),
        (ScoreItem("round 1", 9, "fish.catch"),),
        (ScoreItem("round 1", 7, "fish.catch"), ScoreItem("taken", 7, "fish.lucky-seven")),
    )


@rule("fish.tie")
def test_a_tie_is_shared():
    game = fish("caught 5; caught 3; caught 5", players=3, rounds=1)
    assert game.result.winners == (0, 2)
    assert game.told()[-1] == "Seats 0, 2 share the win. Final scores: 5, 3, 5."
