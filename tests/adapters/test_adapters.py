"""The frameworks' own conformance tests, and what those cannot know."""

import os
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest

import rulebook
from docs._ext.trace import ROOT
from rulebook import ConfigError, IllegalAction, Match, RulebookError, ukai
from rulebook import fish_or_cut_bait as fish

# The frameworks warn about their own conventions, such as observations that are dicts.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]

FISH = fish.Config(players=3, rounds=2, roll_ms=3000, lucky_seven=True)
CONFIGS = [
    FISH,
    fish.Config(players=1, roll_ms=9000),
    ukai.Config(),
    ukai.Config(players=2, torches=30, emptied_spaces="closed"),
]


@pytest.mark.parametrize("config", CONFIGS)
@pytest.mark.parametrize("reward", ["win", "score"])
def test_pettingzoo_conformance(config, reward):
    from pettingzoo.test import api_test, seed_test

    api_test(rulebook.adapters.pettingzoo.env(config, reward=reward), num_cycles=300)
    seed_test(lambda: rulebook.adapters.pettingzoo.env(config, reward=reward))


@pytest.mark.parametrize("config", CONFIGS)
def test_an_episode_is_the_match_of_its_seed(config):
    env, rng = rulebook.adapters.pettingzoo.env(config, reward="score"), Random(0)
    env.reset(seed=1)
    env.reset(seed=5, options={})
    match, moves, rewards = Match.new(config, seed=5), config.game.all_moves(config), {}
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        assert env.render() == rulebook.render.text(match.view(None))
        if over:
            env.step(None)
            continue
        legal = np.flatnonzero(observation["action_mask"])
        assert {moves[n] for n in legal} == set(match.legal_moves(match.to_act))
        assert sum(env.observe(each)["action_mask"].any() for each in env.agents) == 1
        env.step(action := rng.choice(legal))
        match = match.play(match.to_act, moves[action])
    assert tuple(rewards[agent] for agent in env.possible_agents) == match.result.scores


def test_later_episodes_differ_and_repeat():
    def deals():
        env = rulebook.adapters.pettingzoo.env(ukai.Config())
        return [env.reset(seed) or env.render() for seed in (1, None, None)]

    assert deals() == deals()
    assert len(set(deals())) == 3


def test_a_bad_action_leaves_the_environment_usable(capsys):
    env = rulebook.adapters.pettingzoo.env(ukai.Config(), render_mode="human")
    env.reset(seed=1)
    with pytest.raises(IllegalAction, match="is not one step from a0"):
        env.step(29)
    with pytest.raises(RulebookError, match="action must be a whole number from 0 to"):
        env.step(-1)
    pickle.loads(pickle.dumps(env)).step(np.array(0))
    assert "<0>" in capsys.readouterr().out


def test_what_cannot_be_adapted(pig):
    for adapt in (rulebook.adapters.pettingzoo.env, rulebook.adapters.openspiel.game):
        with pytest.raises(ConfigError, match="with roll_ms 0 nothing limits the rolls"):
            adapt(fish.Config())
        with pytest.raises(ConfigError, match="pig has no numeric encoding"):
            adapt(pig.Config())
        with pytest.raises(ConfigError, match="reward must be 'win' or 'score'"):
            adapt(FISH, reward="points")


@pytest.mark.parametrize("config", CONFIGS)
@pytest.mark.parametrize("reward", ["win", "score"])
def test_openspiel_conformance(config, reward):
    import pyspiel

    game = rulebook.adapters.openspiel.game(config, reward=reward)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    copied = pickle.loads(pickle.dumps(game))
    assert copied.new_initial_state().state == config.game.start(config)
    assert pyspiel.load_game(game.get_type().short_name).new_initial_state().legal_actions()


def chance(state, rng):
    return rng.choices(*zip(*state.chance_outcomes(), strict=True))[0]


def test_resampling_keeps_what_a_player_knows_and_varies_the_rest():
    game, rng, varied = rulebook.adapters.openspiel.game(ukai.Config()), Random(0), 0
    for _ in range(6):
        state = game.new_initial_state()
        while not state.is_terminal():
            state = state.child(
                chance(state, rng) if state.is_chance_node() else rng.choice(state.legal_actions())
            )
            other = state.resample_from_infostate(0, rng.random)
            assert other.information_state_string(0) == state.information_state_string(0)
            assert other.observation_tensor(0) == state.observation_tensor(0)
            varied += other.history() != state.history()
        assert sum(state.returns()) == pytest.approx(1)
    assert varied


def test_a_clone_shares_the_frozen_state():
    state = rulebook.adapters.openspiel.game(FISH).new_initial_state().child(0)
    assert state.clone().state is state.state


def test_ismcts_plays_a_whole_game_of_ukai():
    from open_spiel.python.algorithms import ismcts, mcts

    game, rng = rulebook.adapters.openspiel.game(ukai.Config()), Random(0)
    evaluator = mcts.RandomRolloutEvaluator(1, np.random.RandomState(0))
    bot = ismcts.ISMCTSBot(game, evaluator, 1.4, 20, random_state=np.random.RandomState(0))
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(chance(state, rng) if state.is_chance_node() else bot.step(state))
    assert ukai.result(state.state).winners


def test_cfr_finds_the_published_value_of_kuhn_poker(kuhn):
    from open_spiel.python.algorithms import cfr, expected_game_score

    game = rulebook.adapters.openspiel.game(kuhn.Config(), reward="score")
    solver = cfr.CFRPlusSolver(game)
    for _ in range(200):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    values = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)
    assert len(policy.state_lookup) == 12
    assert values == pytest.approx([-1 / 18, 1 / 18], abs=1e-4)


def test_a_game_from_another_package_gets_both_adapters(kuhn):
    import pyspiel
    from pettingzoo.test import api_test

    api_test(rulebook.adapters.pettingzoo.env(kuhn.Config()), num_cycles=20)
    game = rulebook.adapters.openspiel.game(kuhn.Config())
    pyspiel.random_sim_test(game, num_sims=10, serialize=True, verbose=False)
    state, rng = game.new_initial_state().child(0).child(1).child(0), Random(0)
    guesses = {str(state.resample_from_infostate(0, rng.random)) for _ in range(30)}
    assert guesses == {"jack\nqueen\npass", "jack\nking\npass"}


def test_copies_of_an_unseeded_environment_deal_differently():
    env, deals = rulebook.adapters.pettingzoo.env(ukai.Config()), set()
    for _ in range(2):  # before it has been reset, and after
        for copy in (pickle.loads(pickle.dumps(env)) for _ in range(2)):
            copy.reset()
            deals.add(copy.render())
        env.reset()
    assert len(deals) == 4


def test_truncated_agents_leave():
    env = rulebook.adapters.pettingzoo.env(ukai.Config())
    env.reset(seed=1)
    env.truncations.update(dict.fromkeys(env.agents, True))
    for _ in env.agent_iter(max_iter=3):
        env.step(None)
    assert env.agents == []


def test_an_observer_is_of_the_kind_asked_for_or_none():
    import pyspiel

    private, kind = pyspiel.PrivateInfoType, pyspiel.IIGObservationType
    cards, dice = map(rulebook.adapters.openspiel.game, (ukai.Config(), FISH))
    everyone = kind(perfect_recall=False, private_info=private.ALL_PLAYERS)
    secrets_only = kind(perfect_recall=False, public_info=False)
    assert [game.make_py_observer(secrets_only) for game in (cards, dice)] == [None, None]
    assert (cards.make_py_observer(everyone), bool(dice.make_py_observer(everyone))) == (None, True)
    assert not dice.get_type().provides_information_state_tensor


def test_ukais_information_tensor_tells_apart_just_what_its_string_does():
    game, rng, pairs = rulebook.adapters.openspiel.game(ukai.Config(players=2)), Random(0), set()
    dealt = game.new_initial_state()
    while dealt.is_chance_node():
        dealt.apply_action(chance(dealt, rng))
    for _ in range(40):
        state = dealt.clone()
        while not state.is_terminal():
            moves = [chance(state, rng)] if state.is_chance_node() else state.legal_actions()
            state.apply_action(rng.choice(moves))
            for each in (state, state.resample_from_infostate(0, rng.random)):
                pairs.add(
                    (each.information_state_string(0), tuple(each.information_state_tensor(0)))
                )
    assert {len(tensor) for _, tensor in pairs} == {game.information_state_tensor_size()}
    assert len(pairs) == len(dict(pairs)) == len({tensor for _, tensor in pairs})


@pytest.mark.parametrize("params", [{"players": 2}, {"options": '{"players": 2, "torches": 8}'}])
def test_a_game_loaded_by_name_can_be_deserialised(params):
    import pyspiel

    rulebook.adapters.openspiel.game(ukai.Config())
    game = pyspiel.load_game("rulebook_ukai", params)
    text = pyspiel.serialize_game_and_state(game, game.new_initial_state().child(3))
    copy, state = pyspiel.deserialize_game_and_state(text)
    assert (copy.num_players(), state.state.config) == (2, ukai.Config(players=2))


def test_an_information_state_replays_each_action_once(monkeypatch):
    state, rng, steps = rulebook.adapters.openspiel.game(FISH).new_initial_state(), Random(0), []
    monkeypatch.setattr(
        type(fish.GAME), "step", lambda _, *given: steps.append(1) or fish.step(*given)
    )
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
        assert state.information_state_string(0).startswith("seat 0\nSeat 0 flips the timer.")
    assert len(steps) == len(state.history())


def test_a_solo_game_rewards_the_score_by_default():
    import pyspiel

    solo = FISH.replace(players=1, first_seat=0, rounds=1)
    moves = [solo.game.all_moves(solo).index(move) for move in (fish.Flip(), fish.Stop())]
    env = rulebook.adapters.pettingzoo.env(solo)
    env.reset(seed=1)
    for move in moves:
        env.step(move)
    assert env.rewards == {"player_0": 0}
    made = rulebook.adapters.openspiel.game(solo)
    loaded = pyspiel.load_game("rulebook_fish_or_cut_bait", {"players": 1})
    assert [game.get_parameters()["reward"] for game in (made, loaded)] == ["score"] * 2


SENDS_A_REGISTERED_GAME = """
import multiprocessing, pickle, rulebook
from concurrent.futures import ProcessPoolExecutor
from operator import methodcaller
from rulebook.adapters import openspiel

if __name__ == "__main__":
    import liars_dice
    rulebook.register(liars_dice.GAME)
    game = openspiel.game(liars_dice.Config(players=2, dice=1))
    state = game.new_initial_state().child(0).child(1)
    for value, method in ((game, "num_players"), (state, "history")):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            print(pool.submit(methodcaller(method), value).result())
"""


def test_a_registered_game_and_its_state_arrive_in_a_spawned_worker(tmp_path):
    (tmp_path / "send.py").write_text(SENDS_A_REGISTERED_GAME)
    env = os.environ | {"PYTHONPATH": str(ROOT / "docs" / "examples" / "liars_dice")}
    printed = subprocess.check_output([sys.executable, tmp_path / "send.py"], env=env, text=True)
    assert printed == "2\n[0, 1]\n"


def test_pettingzoo_starts_from_a_state():
    from rulebook.adapters import pettingzoo

    config = ukai.Config(players=2)
    state = ukai.position(config, boats=["b6", "d5"], torches=1, river={"c6": "*"})
    env = pettingzoo.env(config, reward="score")
    env.reset(seed=4, options={"state": state})
    match, moves = Match.from_state(state, seed=4), config.game.all_moves(config)
    while (seat := match.to_act) is not None:
        move = match.legal_moves(seat)[0]
        assert env.agent_selection == f"player_{seat}"
        env.step(moves.index(move))
        match = match.play(seat, move)
    assert tuple(env.rewards.values()) == match.result.scores
    for wrong, why in [
        (ukai.start(ukai.Config()), "game and options"),
        (fish.start(fish.Config()), "game and options"),
        (match.state, "is over"),
        ("b6", "must be a game's State"),
    ]:
        with pytest.raises(ConfigError, match=why):
            env.reset(options={"state": wrong})
