"""Chances of winning against an exact solver and against known ends; the master; reviews."""

import pickle
from functools import cache
from random import Random

import attrs
import pytest

from rulebook import Match, Result, RulebookError, ScoreItem, bots, register, simulate, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait._play import solver
from tests.fish_or_cut_bait import exact
from tests.support import script
from tests.support.matches import at_table
from tests.support.nim import Heap, Nim, Options, TakeAway
from tests.support.script import FULL, ROW_SIX

pytestmark = [pytest.mark.long, pytest.mark.unmutated]

solved = cache(exact.chances)


def chances(game, seat=None):
    view = game.view(game.to_act if seat is None else seat)
    return {str(move): chance for move, chance in bots.win_chances(view, Random(0)).items()}


@pytest.mark.parametrize(
    ("rounds", "lucky", "value"), [(8, False, 0.487496), (1, False, 0.458826), (3, True, 0.347253)]
)
def test_the_exact_solver_gives_the_known_values(rounds, lucky, value):
    assert solved(rounds, lucky)[0][0, 0] == pytest.approx(value, abs=5e-7)


@pytest.mark.parametrize(
    ("rounds", "lucky", "samples"),
    [(1, True, 20), (5, False, 8), pytest.param(8, True, 150, marks=pytest.mark.release)],
)
def test_two_players_are_judged_exactly_at_the_end_and_closely_before(rounds, lucky, samples):
    config = fish.Config(rounds=rounds, roll_ms=3000, lucky_seven=lucky)
    for turn, values in enumerate(solved(rounds, lucky), 1):
        undecided = [pair for pair, value in values.items() if 0.01 < value < 0.99]
        for pair in Random(0).sample(undecided, min(len(undecided), samples)):
            sheet = tuple(fish.Line((n,), 0, 0, n) for n in (pair if turn % 2 else pair[::-1]))
            view = fish.view(fish.State(config, turn, sheet, fish.Ready()), None)
            error = bots.win_chances(view, Random(0))[fish.Flip()] - values[pair]
            assert abs(error) < (1e-9 if turn > 2 * rounds - 2 else 0.03)


def test_the_last_roll_by_hand():
    # 12 wins and 11 ties. Throwing the 1 gives 2 to 5 to win, a 1 to tie, and a snag.
    game = script.fish(
        f"caught 11; {FULL}; roll red white blue; rolled 5 5 1; clock 2 44000", rounds=1
    )
    assert (chances(game)["stop"], chances(game)["roll blue"]) == pytest.approx((0.5, 4.5 / 6))


def test_a_lucky_seven_is_split_so_as_to_win():
    game = script.fish("caught 18; caught 15; caught 7", players=3, rounds=1, lucky_seven=True)
    judged = chances(game)  # it ends on 14, so it must take 5 from one and 2 from the other
    assert [move for move in judged if judged[move] == 1] == [
        *(f"take {n} from 0" for n in range(1, 6)),
        *(f"take {n} from 1" for n in range(1, 3)),
    ]
    assert (judged["take 6 from 0"], judged["take 7 from 0"]) == (0.5, 0)


def test_twelve_level_players_have_about_a_twelfth_each():
    assert chances(script.fish(players=12))["flip"] == pytest.approx(1 / 12, abs=0.02)


def test_the_master_goes_for_a_seven_and_plays_on_when_all_is_won():
    def choice(game):
        moves = game.game.legal_moves(game.state)
        return str(bots.make("master", game.state.config)(game.view(game.to_act), moves, Random(0)))

    seven = f"{FULL}; roll red white blue; rolled 1 2 4"
    assert choice(script.fish(f"caught 20; {seven}", rounds=1, lucky_seven=True)) == "stop"
    assert choice(script.fish(f"caught 9; {seven}", rounds=1)) != "stop"
    assert choice(script.fish("flip", players=1)) == "roll 1 2 3 4"


def test_a_known_end_of_ukai_is_certain():
    game = script.midway(ROW_SIX | {"torches": 1}, "sail goal", penalties=[99] * 7)
    goal = script.midway(ROW_SIX, "sail goal; sail goal").result
    judged = chances(game)
    assert judged.pop("sail goal") == (1 in goal.winners) / len(goal.winners)
    assert max(judged.values()) < 0.1  # only High spirits would still reach the goal
    assert chances(game, seat=0) == chances(script.river("sail a1"), seat=0) == {}


def test_any_game_has_a_master(pig):
    register(Nim())
    view = Heap(Options(players=2), left=2)
    assert bots.win_chances(view, Random(0)) == {TakeAway("one"): 0, TakeAway("two"): 1}
    report = simulate(pig.Config(goal=12), ["master", "random"], games=12, seed=0)
    assert report.win_share[0] > 0.5
    with pytest.raises(RulebookError, match=r"^view must be a game's View"):
        bots.win_chances(script.river().state, Random(0))


def test_a_bot_keeps_its_solver_when_the_shared_cache_turns_over(monkeypatch):
    game = script.fish("flip", rounds=1)
    view, moves = game.view(0), fish.legal_moves(game.state)
    made = [bots.make(name, view.config) for name in ("greedy", "expert", "master")]
    played = [bot(view, moves, Random(0)) for bot in made]
    assert len(pickle.dumps(made)) < 2000
    solver._solver_for_dice.cache_clear()
    monkeypatch.setattr(solver, "Graph", None)
    assert [bot(view, moves, Random(0)) for bot in made] == played


def test_a_review_prices_a_blunder_at_the_time_of_the_move():
    match = Match.new(fish.Config(rounds=1), table=True, realtime=True).enter("caught 11")
    for text in ("flip", "roll 1 2 3 4", "pole lure bobber boat", "roll red white blue", "5 5 1"):
        match = match.play(1, text, at_ms=0) if match.to_act else match.enter(f"rolled {text}")
    last = bots.review(match.play(1, "stop", at_ms=44_000))[-1]
    assert (last.revision, last.seat, str(last.move), str(last.best)) == (7, 1, "stop", "roll blue")
    assert (last.chance, last.cost) == pytest.approx((0.5, 0.25))


def test_a_review_calls_no_noise_a_mistake_and_knows_no_secret():
    # From c0, b1 and d1 mirror each other on a river whose rows are all of one back.
    def verdicts(column, secret):
        deal = "dealt *****; dealt *****; dealt *****; dealt .....; dealt *...*; dealt ....."
        game = script.Script(ukai.Config(start_columns=["c", "a", "e"], torches=2)).play(deal)
        (first,) = bots.review(at_table(game.play(f"sail {column}1; revealed {secret}")))
        return first

    assert verdicts("b", "ayu-5") == verdicts("b", "rock-large")
    assert [
        verdicts(column, "eyes").best != ukai.Sail(mirror)
        for column, mirror in (("b", "d1"), ("d", "b1"))
    ] == [True, True]


def test_a_review_skips_what_was_played_for_a_seat_that_resigned():
    match = Match.new(fish.Config(players=3, rounds=1, roll_ms=3000), seed=1).play(0, "flip")
    match = match.resign(0).play(0, "stop").play(1, "flip")
    assert [(each.seat, each.revision) for each in bots.review(match)] == [(0, 1), (1, 4)]


def test_ukais_master_plays_the_move_with_the_best_chance_which_is_the_experts_at_first():
    match = Match.new(ukai.Config(players=2, torches=3), seed=4)
    master, expert = (bots.make(name, match.config) for name in ("master", "expert"))
    while (seat := match.to_act) is not None:
        view, moves, seed = match.view(seat), match.legal_moves(seat), match.revision
        move, chances = master(view, moves, Random(seed)), bots.win_chances(view, Random(seed))
        assert view.torches < 3 or move == expert(view, moves, Random(seed))
        assert chances[move] == pytest.approx(max(chances.values()))
        match = match.play(seat, move)


def behind_only_a_seat_that_resigned():
    match = Match.new(fish.Config(players=3, rounds=1), table=True)
    return match.enter("caught 30").resign(0).enter("caught 1").play(2, "flip")


def test_a_seat_that_resigned_is_no_rival_in_a_review_or_a_hint():
    match = behind_only_a_seat_that_resigned()
    assert bots.review(match.play(2, "stop"))[-1].cost == pytest.approx(0.97, abs=0.01)
    judged = bots.win_chances(match.view(2), Random(0))
    assert list(judged.values()) == pytest.approx([0.97, 0], abs=0.01)
    stood_in = match.undo().undo().undo().resign(2).enter("caught 1").play(2, "flip")
    assert set(bots.win_chances(stood_in.view(2), Random(0)).values()) == {0}


def test_the_master_stops_once_it_has_beaten_those_who_still_play():
    # One roll is left, and 14 beats 13. Only against the seat that resigned is 14 not enough.
    game = script.fish(
        f"caught 15; caught 13; {FULL}; roll red white blue; rolled 5 5 4",
        players=3,
        rounds=1,
        roll_ms=15_000,
    )
    match, master = at_table(game), bots.make("master", game.state.config)
    assert str(bots.play_on(match, {2: master}, Random(0)).moves[-1].move) == "roll blue"
    assert str(bots.play_on(match.resign(0), {2: master}, Random(0)).moves[-1].move) == "stop"


@pytest.mark.parametrize("name", ["greedy", "expert", "master"])
def test_a_lucky_seven_is_taken_from_a_rival_who_still_plays(name):
    match = at_table(
        script.fish("caught 30; caught 18; caught 7", players=3, rounds=1, lucky_seven=True)
    )
    match = bots.play_on(match.resign(0), {2: bots.make(name, match.config)}, Random(0))
    assert match.result.winners == (2,)


def test_a_seat_that_resigned_is_no_rival_in_ukai_or_in_a_plug_in():
    game = script.river(
        "sail a1; revealed ayu-5; sail c1; revealed rock-large",
        torches=1,
        card_points={"ayu-5": 99, "rock-large": -99},
    )
    assert max(chances(game).values()) < 0.3
    assert min(bots.win_chances(at_table(game).resign(0).view(2), Random(0)).values()) > 0.7
    register(Nim())
    match = Match.from_state(Heap(Options(), left=2)).resign(1)
    assert bots.win_chances(match.view(0), Random(0)) == {TakeAway("one"): 0.5, TakeAway("two"): 1}


def test_a_review_prices_a_timeout_however_it_is_asked():
    match = Match.new(fish.Config(rounds=1), seed=1).play(0, "flip", at_ms=0).tick(45_000)
    match = match.play(1, "flip", at_ms=50_000)
    assert [each.revision for each in bots.review(match)] == [1, 2, 3]
    assert bots.review(match, revisions=[0, 3]) == bots.review(match)[2:]
    (late,) = bots.review(match, revisions=[2])
    assert late == bots.review(match)[1]
    assert (late.seat, late.timed_out, str(late.move)) == (0, True, "stop")
    assert (str(late.best), late.chance + late.cost) == ("roll 1 2 3 4", pytest.approx(0.458826))
    with pytest.raises(RulebookError, match="revisions must be a list of revisions"):
        bots.review(match, revisions=2)


def test_an_undo_changes_no_verdict():
    dealt = at_table(script.river(players=2))
    direct, roundabout = (
        dealt.play(0, "sail a1"),
        dealt.play(0, "sail b1").undo().play(0, "sail a1"),
    )
    (first,), (second,) = bots.review(direct), bots.review(roundabout)
    assert attrs.evolve(second, revision=first.revision) == first


def test_a_solo_game_is_reviewed_in_points():
    # Two turns of 15 rolls, and the best play catches 11.138 in each.
    config = fish.Config(players=1, rounds=2, roll_ms=3000)
    flip, stop = bots.review(Match.new(config).play(0, "flip").play(0, "stop"))
    assert (flip.points, flip.cost) == pytest.approx((22.276, 0), abs=0.001)
    assert (stop.points, stop.cost) == pytest.approx((11.138, 11.138), abs=0.001)
    assert (str(stop.best), stop.chance) == ("roll 1 2 3 4", 1)


def test_a_solo_plug_in_is_judged_by_its_points_too():
    class LeaveTheMost(Nim):
        def to_act(self, state):
            return 0 if state.left == 5 else None

        def legal_moves(self, state):
            return (TakeAway("two"), TakeAway("one")) if state.left == 5 else ()

        def result(self, state):
            items = [[ScoreItem("left", state.left, "nim.take")]]
            return None if state.left == 5 else Result.highest_wins(items)

    register(LeaveTheMost())
    match = Match.new(Options(players=1))
    (verdict,) = bots.review(match.play(0, "take-away two"))
    assert (verdict.points, verdict.cost, verdict.best) == (3, 1, TakeAway("one"))
    master = bots.make("master", match.config)
    assert master(match.view(0), match.legal_moves(0), Random(0)) == TakeAway("one")
