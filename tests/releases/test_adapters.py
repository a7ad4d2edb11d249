"""A policy trained on a release finds the same numbers in the same places."""

import pytest

import rulebook
from tests.releases.cases import assert_kept, config_of, each

# The frameworks warn about their own conventions.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]


def sparse(vector):
    return {"size": len(vector), "nonzero": [[n, float(x)] for n, x in enumerate(vector) if x]}


def position(state):
    return {
        "history": state.history(),
        "player": state.current_player(),
        "legal": state.legal_actions(),
        "tensors": [sparse(state.observation_tensor(n)) for n in range(state.num_players())],
    }


@each("pettingzoo")
def test_pettingzoo_observes_the_same(case):
    env = rulebook.adapters.pettingzoo.env(config_of(case), reward=case["reward"])
    for old in case["positions"]:
        env.reset(seed=case["seed"])
        for action in case["actions"][: old["after"]]:
            env.step(action)
        assert_kept([old["agent"], old["rewards"]], [env.agent_selection, env.rewards])
        for agent, seen in old["seen"].items():
            assert_kept(seen, {key: sparse(vector) for key, vector in env.observe(agent).items()})


@each("openspiel")
def test_openspiel_numbers_and_observes_the_same(case):
    import pyspiel

    made = rulebook.adapters.openspiel.game(config_of(case), reward=case["reward"])
    for game in (made, pyspiel.load_game(case["name"])):
        state = game.new_initial_state()
        for player, names in ((0, case["moves"]), (pyspiel.PlayerId.CHANCE, case["outcomes"])):
            assert {n: state.action_to_string(player, int(n)) for n in names} == names
        for action in case["position"]["history"]:
            state.apply_action(action)
        assert_kept(case["position"], position(state))
