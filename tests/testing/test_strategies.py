"""The strategies reach every screen of a front-end."""

from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulebook
from rulebook import RulebookError, testing, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support.nim import Nim, Options

pytestmark = [pytest.mark.long, pytest.mark.unmutated]


def drawn(strategy, count=100):
    found = []

    @settings(max_examples=count, derandomize=True)
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


@pytest.mark.parametrize(
    ("game", "configs"),
    [
        (ukai, ukai.Config()),
        (ukai, testing.ukai.configs()),
        (fish, [fish.Config(players=3, lucky_seven=True)]),
        (fish, testing.fish_or_cut_bait.configs()),
    ],
)
def test_a_hundred_views_meet_every_phase(game, configs):
    phases = {type(view.phase) for view in drawn(testing.views(configs))}
    assert phases == set(get_args(game.Phase))


def test_a_phase_comes_early_and_late():
    states = drawn(testing.states(ukai.Config(), phase=ukai.Sailing))
    assert {state.phase for state in states} == {ukai.Sailing()}
    assert {state.torches for state in states} == set(range(1, 9))


@pytest.mark.parametrize("configs", [ukai.Config(), testing.ukai.configs()])
@pytest.mark.parametrize("phase", [ukai.Peeking | ukai.Over, {ukai.Peeking, ukai.Over}])
def test_several_phases(configs, phase):
    views = drawn(testing.views(configs, phase=phase), 25)
    assert {type(view.phase) for view in views} == {ukai.Peeking, ukai.Over}


def test_a_game_without_phases_is_spread_over_its_kinds_of_position(kuhn):
    states = drawn(testing.states(kuhn.Config()))
    assert {kuhn.GAME.to_act(state) for state in states} == {None, 0, 1}
    assert {kuhn.GAME.result(state) is None for state in states} == {True, False}


@pytest.mark.parametrize(
    ("configs", "phase", "message"),
    [
        (fish.Config(rounds=2), fish.Taking, "Taking never came up in 40 games"),
        (ukai.Config(), fish.Taking, "ukai has no phase .*Taking; choose from"),
        (st.just(ukai.Config()), fish.Taking, "ukai has no phase .*Taking; choose from"),
        (Options(), ukai.Over, "nim has no phase .*Over; its states have no phase"),
        (ukai.Config(), "Sailing", "phase must be a phase class"),
        (ukai.Config(), ukai.Sailing(), "phase must be a phase class"),
        (ukai.Config(), [], "phase must be a phase class"),
    ],
)
def test_a_phase_out_of_reach_is_an_error(configs, phase, message):
    rulebook.register(Nim())
    with pytest.raises(RulebookError, match=message):
        drawn(testing.states(configs, phase=phase))
