"""The games and the match open what a release stored, and answer as it did."""

from pkgutil import resolve_name
from string import Formatter

import pytest

from rulebook import IllegalAction, Match, Record, find_game, from_data, load_config
from tests.releases.cases import RELEASES, assert_kept, each, opened, texts

MOVED = ("moved_resignations", "resignations", "jumps")


def position(case):
    game = find_game(case["game"])
    return game, opened(game.types.state, case["state"])


def told(event):
    return {"json": event, "code": event.code, "rule": event.rule, "params": event.params}


def without_english(stored):
    """The English of an event or a refusal may improve."""
    if isinstance(stored, list):
        return list(map(without_english, stored))
    return {key: value for key, value in stored.items() if key not in {"text", "message"}}


def loaded(record):
    return Match.from_record(from_data(Record, record))


@each("values")
def test_a_value_opens(case):
    cls = resolve_name(case["type"])
    if "of" in case:
        cls = cls[tuple(map(resolve_name, case["of"]))]
    kept = case.get("means", case["json"])
    if cls is Record:  # it is upgraded, and `test_records.py` checks what becomes of these keys
        moves = MOVED if "moved_resignations" in kept else ()
        kept = {key: kept[key] for key in kept.keys() - {"format", *moves}}
        assert loaded(case["json"]).revision == kept["revision"]
    assert_kept(kept, from_data(cls, case["json"]))


@each("house_rules")
def test_house_rules_mean_the_same(case):
    config = load_config(RELEASES / case["file"])
    assert config.game.name == case["game"]
    assert_kept(case["config"], config)


@each("games")
def test_rule_ids_and_codes_remain(case):
    game, messages = find_game(case["game"]), {}
    for code, message in game.messages.items():
        names = [name for _, name, _, _ in Formatter().parse(message.template)]
        messages[code] = {"rule": message.rule, "placeholders": names}
    assert_kept(case["messages"], messages)
    assert_kept(case["rules"], [rule.id for rule in game.rules])


@each("games")
def test_all_moves_keep_their_numbers(case):
    game = find_game(case["game"])
    for options, moves in case["all_moves"]:
        assert texts(game.all_moves(game.types.config(**options)))[: len(moves)] == moves


@each("positions")
def test_a_state_opens_and_gives_the_same_answers(case):
    game, state = position(case)
    answers = {name: getattr(game, name)(state) for name in case["answers"]}
    assert_kept(case["answers"], answers | {"legal_moves": texts(answers["legal_moves"])})


@each("positions", having="odds")
def test_the_odds_are_the_same(case):
    game, state = position(case)
    assert {str(outcome): n for outcome, n in game.chance_outcomes(state)} == case["odds"]


@each("positions", having="views")
def test_a_view_opens_and_is_still_given(case):
    game, state = position(case)
    for seat, view in case["views"]:
        opened(game.types.view, view)
        assert_kept(view, game.view(state, seat))


@each("positions", having="steps")
def test_an_action_opens_and_has_the_same_effects(case):
    game, state = position(case)
    for old in case["steps"]:
        action = opened(game.types.action, old["action"])
        assert (str(action), game.parse_action(old["text"])) == (old["text"], action)
        step = game.step(state, action)
        assert_kept(case["state"] | old["changes"], step.state)
        assert_kept(without_english(old["events"]), [told(event) for event in step.events])
        for seat, events in old.get("seen", ()):
            assert_kept(
                without_english(events),
                [told(game.event_for(event, seat)) for event in step.events],
            )


@each("positions", having="steps")
def test_an_event_opens_and_says_the_same(case):
    cls = find_game(case["game"]).types.event
    for old in case["steps"]:
        seen = [event for _, events in old.get("seen", ()) for event in events]
        for event in old["events"] + seen:
            assert_kept(without_english(event), told(from_data(cls, event["json"])))


@each("positions", having="refusals")
def test_a_game_refuses_for_the_same_reason(case):
    game, state = position(case)
    for text, violation in case["refusals"].items():
        assert_kept(without_english(violation), game.check(state, game.parse_action(text)))


@each("match_refusals")
def test_a_match_refuses_for_the_same_reason(case):
    method = getattr(loaded(case["record"]), case["method"])
    with pytest.raises(IllegalAction) as refused:
        method(**case["arguments"])
    assert_kept(without_english(case["violation"]), refused.value.violation)


@pytest.mark.slow
@each("full_match")
def test_the_longest_record_opens_and_is_full(case):
    actions = [text for run, times in case["record"]["actions"] for text in run * times]
    match = loaded(case["record"] | {"actions": actions})
    assert_kept(without_english(case["violation"]), match.check(case["seat"], case["move"]))


@each("matches")
def test_a_record_opens(case, pig):
    match = loaded(case["record"])
    assert_kept(case["state"], match.state)
    assert_kept([case["scores"], case["winners"]], [match.result.scores, match.result.winners])


@each("matches")
def test_a_seed_and_moves_give_the_same_match(case, pig):
    match = Match.new(from_data(Record, case["record"]).config, seed=case["seed"])
    for move in case["moves"]:
        match = match.play(match.to_act, move)
    assert list(match.record().actions) == case["record"]["actions"]
