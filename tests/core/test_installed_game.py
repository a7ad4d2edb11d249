"""A game in another package gets everything without a line changed in `rulebook`."""

from random import Random

import jsonschema
import pytest

import rulebook
from rulebook import Match, testing
from tests.support.matches import reloaded


def test_it_is_found_by_name(pig):
    assert rulebook.game_names() == ("fish-or-cut-bait", "pig", "ukai")
    assert rulebook.find_game("pig") == pig.GAME
    with pytest.raises(rulebook.ConfigError, match="did you mean 'pig'"):
        rulebook.find_game("pigs")


def test_it_conforms(pig):
    testing.check_game(pig.GAME, [pig.Config(goal=10), pig.Config(goal=30)], max_examples=20)


def test_it_gets_house_rules_a_match_and_records(pig, tmp_path):
    (tmp_path / "short.toml").write_text('game = "Pig"\ngoal = "20"')
    match, rng = Match.new(rulebook.load_config(tmp_path / "short.toml"), seed=1), Random(0)
    while match.result is None:
        match = match.play(match.to_act, rng.choice(match.legal_moves(match.to_act)))
    assert max(match.result.scores) >= 20
    assert reloaded(match) == match
    with pytest.raises(rulebook.RulebookError, match="seat must be a whole number from 0 to 1"):
        match.view(-1)
    jsonschema.validate(rulebook.to_data(match.record()), rulebook.json_schema(rulebook.Record))
