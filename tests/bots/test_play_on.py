"""A bot's turn is the same however the host shows it."""

from random import Random

import pytest

from rulebook import Match, bots
from rulebook import fish_or_cut_bait as fish
from tests.support.matches import reloaded

pytestmark = [pytest.mark.long, pytest.mark.unmutated]


@pytest.mark.parametrize("step_ms", [0, 3000, 60_000])
@pytest.mark.parametrize("name", ["random", "expert"])
def test_a_turn_that_is_shown_step_by_step_is_the_same_as_in_one_call(name, step_ms):
    for seed in range(5):
        match = Match.new(fish.Config(), seed=seed)
        seats = {0: bots.make(name, match.config)}
        at_once = bots.play_on(match, seats, Random(seed), at_ms=0)
        rng, now_ms = Random(seed), 0
        while match.to_act == 0:
            now_ms += step_ms
            match = bots.play_on(reloaded(match).tick(now_ms), seats, rng, at_ms=now_ms, moves=1)
        assert match.record().actions == at_once.record().actions
        assert match.play(1, "flip", at_ms=now_ms).deadline_ms == now_ms + 45_000


def test_the_timer_runs_again_once_a_person_moves():
    match = Match.new(fish.Config(), seed=1)
    match = bots.play_on(match, {0: bots.make("random", match.config)}, Random(0), at_ms=0, moves=1)
    match = match.play(0, "roll 1 2 3 4", at_ms=10_000)
    assert (match.deadline_ms, match.tick(55_000).to_act) == (55_000, 1)
