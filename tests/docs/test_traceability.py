"""Every rule has code and an example, and every message can really be said."""

from collections import defaultdict
from random import Random
from string import Formatter
from typing import get_args

import attrs
import pytest

from docs._ext import trace
from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from rulebook._core.rule import by_code

both_games = pytest.mark.parametrize("game", [fish.GAME, ukai.GAME], ids=lambda game: game.name)


def test_the_example_tests_name_exactly_the_rules():
    assert set(trace.examples()) == {rule.id for rule in fish.RULES + ukai.RULES}


@both_games
@pytest.mark.unmutated
def test_the_code_names_exactly_the_rules(game):
    assert set(trace.code(game)) == {rule.id for rule in game.rules}


@both_games
def test_every_message_cites_a_rule(game):
    assert {message.rule for message in game.messages.values()} <= {rule.id for rule in game.rules}


@both_games
def test_the_rules_name_exactly_the_options(game):
    named = {option for rule in game.rules for option in rule.options}
    assert named == set(attrs.fields_dict(game.types.config))
    assert all(rule.options for rule in game.rules if rule.basis == "assumed")


@pytest.mark.parametrize("messages", [fish._messages, ukai._messages])
def test_no_code_stands_twice(messages):
    rows = messages.VIOLATIONS + messages.EVENTS
    assert [attrs.astuple(message) for message in by_code(*rows).values()] == list(rows)


def fish_actions(config, state):
    texts = f"caught 7; caught 3; caught 298; clock {state.turn} 1; clock 0 0; take 0 from 0"
    texts += "; take 1 from 9; rolled 9; rolled blank"
    return [*fish.all_moves(config), *map(fish.parse_action, texts.split(";"))]


def ukai_actions(config, state):
    outcomes = [kind(card) for kind in (ukai.Revealed, ukai.Stolen) for card in ukai.Card]
    return [*ukai.all_moves(config), *outcomes, ukai.Sail("b0"), ukai.Dealt("*****")]


CONFIGS = {
    fish.GAME: [fish.Config(players=3, rounds=2, roll_ms=2000, lucky_seven=True)],
    ukai.GAME: [
        ukai.Config(players=2, torches=30),
        ukai.Config(players=4, torches=1),
        ukai.Config(players=4, emptied_spaces="closed", peek_costs_turn=True),
    ],
}


@pytest.mark.long
@both_games
def test_every_code_and_every_event_type_comes_up_in_play(game):
    """Try everything everywhere, until all has been heard."""
    probes = fish_actions if game is fish.GAME else ukai_actions
    rng, heard, types = Random(0), defaultdict(set), set()
    for config in CONFIGS[game] * 300:
        state = game.start(config)
        while True:
            refusals = {action: game.check(state, action) for action in probes(config, state)}
            for violation in filter(None, refusals.values()):
                heard[violation.code] |= set(violation.params)
            if game.result(state):
                break
            accepted = [action for action, violation in refusals.items() if not violation]
            chance = game.to_act(state) is None
            action = game.sample_outcome(state, rng) if chance else rng.choice(accepted)
            step = game.step(state, action)
            for event in (*step.events, *(game.event_for(event, None) for event in step.events)):
                heard[event.code] |= set(event.params)
                types.add(type(event))
            state = step.state
        if heard.keys() == game.messages.keys():
            break
    assert (heard.keys(), types) == (game.messages.keys(), set(get_args(game.types.event)))
    for code, message in game.messages.items():
        assert {field for _, field, _, _ in Formatter().parse(message.template) if field} <= heard[
            code
        ]
