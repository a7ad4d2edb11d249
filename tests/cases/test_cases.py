"""The cases for ports are complete, agree with the models, and catch wrong rules."""

import json
import os
import re
import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

from docs._ext.trace import ROOT
from docs.examples.check_cases import differences
from rulebook import RulebookError, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._cases.export import export_cases
from rulebook._cases.script import play_script
from rulebook.extras import Script
from tests.fish_or_cut_bait import model as fish_model
from tests.support import command
from tests.support.faults import each_fault
from tests.support.wrong_rules import WRONG_RULES
from tests.ukai import model as ukai_model

pytestmark = [pytest.mark.long, pytest.mark.unmutated]

both_games = pytest.mark.parametrize("game", [fish.GAME, ukai.GAME], ids=lambda game: game.name)
exported = cache(export_cases)


def cases_of(game):
    return [json.loads(line) for line in exported(game).splitlines()]


def is_short(case):
    return not case["id"].startswith("game/")


def lay_out_the_river(case):
    """Thirty real cards that fit the backs and the faces of a case of Ukai."""
    actions = [step["action"].split() for step in case["steps"][1:]]
    backs = "".join(action[1] for action in actions if action[0] == "dealt")
    river = {old[1]: new[1] for old, new in pairwise(actions) if new[0] == "revealed"}
    spare = list(ukai_model.DECK)
    for card in river.values():
        spare.remove(card)
    for place, space in enumerate(ukai_model.RIVER):
        if space not in river:
            fitting = (card for card in spare if backs[place : place + 1] in ukai_model.back(card))
            spare.remove(river.setdefault(space, next(fitting)))
    return [river[space] for space in ukai_model.RIVER]


def model_for(game, case):
    if game is fish.GAME:
        return fish_model.Model(case["config"], Random(0))
    stacked = SimpleNamespace(sample=lambda *_: lay_out_the_river(case), choice=min)
    return ukai_model.Model(case["config"], stacked)


@both_games
def test_the_model_agrees_with_every_step(game):
    for case in cases_of(game):
        model = model_for(game, case)
        for step in case["steps"]:
            if step["action"]:
                model.play(step["action"])
            assert (step["to_act"], step["scores"]) == (model.to_act(), model.scores()), case["id"]
            assert sorted(step["moves"]) == sorted(model.moves()), case["id"]
            assert step.get("winners") == model.winners(), case["id"]
            assert not step.get("refused", {}).keys() & {*model.moves(), *model.odds()}, case["id"]
            if odds := step.get("odds"):
                total = sum(odds.values())
                assert {text: Fraction(n, total) for text, n in odds.items()} == model.odds()
            for viewer, view in step.get("views", {}).items():
                seat = None if viewer == "spectator" else int(viewer)
                assert view == (
                    model.view(seat) if game is ukai.GAME else model.view() | {"seat": seat}
                )


@both_games
def test_every_rule_that_an_action_can_show_has_a_short_case(game):
    covered = {case["rules"][0] for case in cases_of(game) if is_short(case)}
    # Rock, paper, scissors is played before the game starts.
    assert {rule.id for rule in game.rules} - covered <= {"ukai.first-player-throws"}


@pytest.mark.parametrize("module", [fish, ukai], ids=["fish", "ukai"])
def test_every_refusal_code_is_in_a_short_case(module):
    steps = [step for case in cases_of(module.GAME) if is_short(case) for step in case["steps"]]
    codes = {code for step in steps for code in step.get("refused", {}).values()}
    assert codes == {code for code, _, _ in module._messages.VIOLATIONS}


@both_games
def test_the_file_is_small_and_its_ids_are_unique(game):
    assert len(exported(game).encode()) < 1_000_000
    ids = [case["id"] for case in cases_of(game)]
    assert len(set(ids)) == len(ids)


@both_games
def test_the_whole_games_are_finished_and_have_the_most_seats(game):
    games = [case for case in cases_of(game) if not is_short(case)]
    assert all("winners" in case["steps"][-1] for case in games)
    assert {} in [case["config"] for case in games]
    actors = {step["to_act"] for case in games for step in case["steps"]}
    assert actors == {None, *range(12 if game is fish.GAME else 4)}


def test_the_first_step_and_the_config_have_the_documented_form():
    case = cases_of(ukai.GAME)[0]
    assert (case["id"], case["rules"]) == ("ukai.players/two-players", ["ukai.players"])
    assert case["config"] == {"players": 2}  # without start_columns, whose default follows it
    first = case["steps"][0]
    assert [first[key] for key in ("action", "to_act", "moves", "scores")] == [
        None,
        None,
        [],
        [0, 0],
    ]
    assert first["odds"]["dealt *****"] == 17 * 16 * 15 * 14 * 13


def test_the_example_in_the_docs_is_a_real_case():
    page = (ROOT / "docs" / "ports.md").read_text("utf-8")
    example = json.loads(re.search(r"(?s)```json\n(.*?)```", page)[1])
    (case,) = [case for case in cases_of(fish.GAME) if case["id"] == example["id"]]
    example["steps"][-1]["views"] = case["steps"][-1]["views"]  # the page leaves them out
    assert example == case


def test_a_script_cannot_claim_that_a_legal_action_is_refused():
    with pytest.raises(RulebookError, match="expects flip to be refused"):
        play_script(fish.GAME, Script("fish.flip", "a mistake", "!flip"))


def test_kuhn_poker_gets_every_deal_and_way_to_bet_and_no_game_twice(kuhn):
    cases = cases_of(kuhn.GAME)
    games = [tuple(step["action"] for step in c["steps"][1:]) for c in cases if not is_short(c)]
    assert len(set(games)) == len(games)
    assert (len({game[:2] for game in games}), len({game[2:] for game in games})) == (3 * 2, 5)
    assert [case["id"] for case in cases if is_short(case)] == ["kuhn.play/first-use"]
    assert [why for case in cases for why in differences(kuhn.GAME, case)] == []


def test_a_game_with_no_extras_gets_cases(pig):
    cases = cases_of(pig.GAME)
    assert len(exported(pig.GAME)) < 1_000_000
    assert {case["rules"][0] for case in cases if is_short(case)} == {r.id for r in pig.GAME.rules}
    assert [why for case in cases for why in differences(pig.GAME, case)] == []


@pytest.mark.release
@both_games
def test_the_command_prints_the_same_bytes_in_any_process(game):
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([*command.COMMAND, "cases", game.name], env=env)
        assert printed == exported(game).encode()


@pytest.mark.slow
@both_games
def test_the_example_checker_passes_the_library(tmp_path, game):
    (tmp_path / "cases.jsonl").write_text(exported(game))
    checker = ROOT / "docs" / "examples" / "check_cases.py"
    printed = subprocess.check_output(
        [sys.executable, checker, game.name, tmp_path / "cases.jsonl"]
    )
    assert printed.decode() == f"All {len(cases_of(game))} cases pass.\n"


@each_fault(WRONG_RULES)
def test_the_cases_catch_a_wrong_rule(fault):
    module, wrong_rule = fault
    cases = cases_of(module.GAME)  # from the library without the fault
    with wrong_rule.planted():
        assert any(differences(module.GAME, case) for case in cases)
