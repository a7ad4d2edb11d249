"""What a release pickled still loads, though modules have moved and classes have new fields."""

import json
import os
import pickle
import subprocess
import sys

import pytest

from tests.releases.cases import RELEASES, assert_kept

PICKLE_EVERYTHING = """
import pickle, sys
from random import Random
import rulebook as rb

values = []
for config in (rb.ukai.Config(), rb.fish_or_cut_bait.Config(rounds=1, roll_ms=3000)):
    match = rb.Match.new(config, seed=1)
    values += [config, match.check(1, "flip"), config.game.rules[0], *config.game.messages.values()]
    while match.result is None:
        match = match.play(match.to_act, Random(0).choice(match.legal_moves(match.to_act)))
    values += [match.state, match.view(0), match.result, match.record(), *match.history(0)]
    if hasattr(match, "reveal"):
        values += [match.reveal(), *match.moves, *match.narrate(0)]
stored = [(value, rb.to_json(value)) for value in values]
sys.stdout.buffer.write(pickle.dumps((rb.__file__, match, stored)))
"""


@pytest.mark.long
@pytest.mark.unmutated
@pytest.mark.parametrize("wheel", sorted(RELEASES.glob("v*/*.whl")), ids=lambda path: path.name)
def test_a_releases_pickles_load(wheel, tmp_path):
    command, env = (
        [sys.executable, "-c", PICKLE_EVERYTHING],
        os.environ | {"PYTHONPATH": str(wheel)},
    )
    source, match, stored = pickle.loads(subprocess.check_output(command, env=env, cwd=tmp_path))
    assert source.startswith(str(wheel))
    assert match.result.resigned == ()
    for value, as_json in stored:
        assert_kept(json.loads(as_json), value)
