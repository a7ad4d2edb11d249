"""The solver against brute force, and the bots against each other."""

import pickle
from fractions import Fraction
from functools import cache
from random import Random
from types import SimpleNamespace

import attrs
import pytest
from hypothesis import given, settings

from rulebook import ConfigError, Match, RulebookError, bots, simulate, testing, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.bots._playouts import Playouts
from tests.support import script
from tests.support.script import FULL, PARTIAL, ROW_SIX, THROW

pytestmark = pytest.mark.unmutated

SOLO = fish.Config(players=1, rounds=1, roll_ms=3000)
# Dice with few faces keep brute force quick, and still reach the chip, snags and both rigs.
FEW = {
    "rig_dice": [
        ["pole"] * 5 + ["snag"],
        ["pole", "lure"] * 3,
        ["pole"] * 2 + ["bobber"] * 4,
        ["boat", "boat", "pole", "pole", "pole", "snag"],
    ],
    "fish_dice": [[1] * 4 + [9, "snag"], [0, 4] * 3, [6] * 5 + ["snag"]],
}


@cache
def brute_force(state):
    """Expectimax on the real states, with the real timer and no shortcut."""
    if result := fish.result(state):
        return Fraction(result.scores[0])
    if odds := fish.chance_outcomes(state):
        total = sum(weight * brute_force(fish.apply(state, each)) for each, weight in odds)
        return total / sum(weight for _, weight in odds)
    return max(brute_force(fish.apply(state, move)) for move in fish.legal_moves(state))


@pytest.mark.long
@pytest.mark.parametrize(
    "options",
    [
        *({"roll_ms": 10_000, "triple_with_snag": each, **FEW} for each in fish.TripleWithSnag),
        {"roll_ms": 45_000},
        pytest.param({"roll_ms": 22_500}, marks=pytest.mark.release),
    ],
)
def test_the_solver_agrees_with_brute_force(options):
    config, rng = SOLO.replace(**options), Random(0)
    assert bots.optimal_catch(config) == brute_force(fish.start(config))
    for _ in range(20):
        state = fish.start(config)
        while not fish.result(state):
            moves = fish.legal_moves(state)
            exact = {move: brute_force(fish.apply(state, move)) for move in moves}
            assert bots.move_values(fish.view(state, 0)) == exact
            state = fish.apply(
                state, rng.choice(moves) if moves else fish.sample_outcome(state, rng)
            )
    brute_force.cache_clear()


def test_two_rolls_by_hand():
    # A full rig in 2 * 4! of 6**4 throws, or a partial one in 48 + 24 + 24. Then no snag, and
    # three or two fish that average 3.
    full, partial = Fraction(48, 1296), Fraction(96, 1296)
    by_hand = full * Fraction(5, 6) ** 3 * 9 + partial * Fraction(5, 6) ** 2 * 6
    assert bots.optimal_catch(fish.Config(roll_ms=22_500)) == by_hand


def test_the_usual_turn_whatever_the_seats_and_the_variant():
    config = fish.Config(players=5, first_seat=3, roll_ms=3000, lucky_seven=True)
    assert round(bots.optimal_catch(config), 3) == Fraction(11_138, 1000)


def test_values_beyond_the_kept_layers_rise_with_time():
    values = [
        bots.optimal_catch(fish.Config(roll_ms=1, turn_ms=n, **FEW)) for n in (70, 40, 64, 65)
    ]
    assert values[1] < values[2] < values[3] < values[0] < 9 + 4 + 6


def test_a_position_that_play_cannot_reach_still_has_values():
    config = SOLO.replace(rig_dice=[["blank"] * 6] * 4, roll_ms=45_000)
    phase = fish.Fishing((fish.Die.RED, fish.Die.WHITE), (), chip=True, used_ms=0)
    view = fish.view(attrs.evolve(fish.start(config), phase=phase), 0)
    assert bots.move_values(view) == {fish.Stop(): 0, fish.Roll(["red", "white"]): 5}


@pytest.mark.long
def test_the_experts_mean_is_the_solvers_value():
    report = simulate(SOLO, ["expert"], games=3000, seed=1)
    assert report.mean_score_margin[0] < 0.2
    assert report.mean_score[0] == pytest.approx(
        bots.optimal_catch(SOLO), abs=report.mean_score_margin[0]
    )


def choice(name, game, **options):
    view, moves = game.view(game.to_act), game.game.legal_moves(game.state)
    return str(bots.make(name, view.config, **options)(view, moves, Random(0)))


def test_in_real_time_the_expert_plans_by_its_pace_and_the_time_left():
    assert choice("expert", script.fish(PARTIAL)).startswith("roll")
    hurried = script.fish(f"{PARTIAL}; clock 1 42000")
    assert choice("expert", hurried) == "fish"
    assert choice("expert", hurried, pace_ms=200).startswith("roll")


def test_greedy_builds_a_rig_and_takes_the_nearest_points():
    assert choice("greedy", script.fish(f"{THROW}; rolled pole lure boat boat")) == "roll 3 4"
    assert choice("greedy", script.fish(PARTIAL)) == "fish"
    assert choice("greedy", script.fish(f"{FULL}; roll red white blue; rolled 1 1 1")) != "stop"
    assert choice("greedy", script.fish(f"{FULL}; roll red white blue; rolled 4 4 5")) == "stop"


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_lucky_seven_is_taken_from_the_leader(name):
    game = script.fish("caught 9; caught 30; caught 7", players=3, lucky_seven=True)
    assert choice(name, game) == "take 7 from 1"


@pytest.mark.parametrize("name", ["greedy", "expert"])
def test_ukai_bots_use_what_they_know(name):
    peeked = "sail b1; revealed eyes; peek b2; revealed ayu-5; sail e1; revealed ayu-1"
    assert choice(name, script.river(peeked, players=2)) == "sail b2"
    bass = "sail a1; revealed ayu-5; sail e1; revealed ayu-1; sail a2; revealed rock-large;"
    bass += "sail e2; revealed ayu-1; sail a3; revealed black-bass"
    assert choice(name, script.river(bass, players=2)) == "discard rock-large"
    assert choice(name, script.midway(ROW_SIX | {"torches": 1}, penalties=[9] * 7)) == "sail goal"


def test_the_expert_uses_its_spare_torch_and_greedy_does_not():
    game = script.midway(ROW_SIX | {"torches": 3})
    assert (choice("expert", game), choice("greedy", game)) == ("sail b6", "sail goal")


@pytest.mark.long
@settings(max_examples=settings().max_examples // 4)
@given(testing.states(testing.ukai.configs() | testing.fish_or_cut_bait.configs()))
def test_a_bot_plays_legally_and_repeats_itself(state):
    game = state.config.game
    if moves := game.legal_moves(state):
        view = game.view(state, game.to_act(state))
        for name in ("random", "greedy", "expert"):
            bot = bots.make(name, state.config)
            move = bot(view, moves, Random(1))
            assert move in moves
            assert move == pickle.loads(pickle.dumps(bot))(view, moves, Random(1))


@pytest.mark.long
@pytest.mark.parametrize("config", [fish.Config(roll_ms=3000), ukai.Config(players=2)])
def test_greedy_is_an_honest_opponent(config):
    assert simulate(config, ["greedy", "random"], games=200, seed=1).win_share[0] > 0.65


def test_bad_input(pig):
    with pytest.raises(ConfigError, match="ukai has no bot 'expret'; did you mean 'expert'"):
        bots.make("expret", ukai.Config())
    with pytest.raises(ConfigError, match="pig has no bot 'greedy'; choose from random"):
        bots.make("greedy", pig.Config())
    with pytest.raises(ConfigError, match="with roll_ms 0 nothing limits the rolls of a turn"):
        bots.optimal_catch(fish.Config())
    with pytest.raises(ConfigError, match="optimal_catch is for fish-or-cut-bait, not ukai"):
        bots.optimal_catch(ukai.Config())
    game, bot = script.river(), bots.make("greedy", ukai.Config())
    with pytest.raises(RulebookError, match=r"view must be a rulebook\.ukai\.View"):
        bot(game.state, (ukai.Decline(),), Random(0))
    with pytest.raises(RulebookError, match="a bot needs a move to choose"):
        bot(game.view(1), (), Random(0))
    with pytest.raises(RulebookError, match="moves must be the tuple of legal moves, not 5"):
        bot(game.view(0), 5, Random(0))
    with pytest.raises(RulebookError, match="moves must be all the legal moves in this view"):
        bots.make("expert", SOLO)(script.fish().view(0), (fish.Stop(), fish.Fish()), Random(0))


def test_play_on_stops_after_so_many_moves():
    match = Match.new(fish.Config(), seed=1)
    seats = dict.fromkeys((0, 1), bots.make("greedy", match.config))
    played = bots.play_on(match, seats, Random(1), at_ms=0, moves=2)
    assert [str(each.move) for each in played.moves] == ["flip", "roll 1 2 3 4"]
    with pytest.raises(RulebookError, match="moves must be a whole number from 1"):
        bots.play_on(match, seats, Random(1), moves=0)


def test_the_master_spends_its_budget_on_the_moves_that_are_still_in_the_running():
    """In this game, one of 64 moves is chosen and the game is over. Move 16 is the best."""
    game = SimpleNamespace(
        sample_state=lambda view, rng: None,
        to_act=lambda state: 0,
        legal_moves=lambda state: range(64),
        advance=lambda state, move: SimpleNamespace(state=move),
        result=lambda state: True,
    )
    tried = []

    def worth(_game, move, _seat):
        tried.append(move)
        return -abs(move - 16.1)

    found = Playouts(game, worth, None, Random(1)).of_the_best(budget=6 * 64)
    assert (list(found), len(tried)) == ([16, 17], 6 * 64)
    assert (tried.count(63), tried.count(16)) == (1, 1 + 2 + 4 + 8 + 16 + 32)
