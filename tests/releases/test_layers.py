"""The bots, the protocol and the command answer as a release did."""

import json
from random import Random

import pytest
import typer

from rulebook import bots, find_game, simulate, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.cli._app import app
from rulebook.protocol import Server
from tests.releases.cases import assert_kept, config_of, each, opened, texts

pytestmark = [pytest.mark.long, pytest.mark.unmutated]


@each("bots")
def test_a_bot_chooses_the_same(case):
    game = find_game(case["game"])
    view, moves = opened(game.types.view, case["view"]), (*map(game.parse_action, case["moves"]),)
    for name, choices in case["choices"].items():
        bot = bots.make(name, view.config)
        assert texts(bot(view, moves, Random(n)) for n in range(len(choices))) == choices, name


@each("bots", having="move_values")
def test_a_move_is_worth_the_same(case):
    values = bots.move_values(opened(fish.View, case["view"]))
    assert {str(move): str(value) for move, value in values.items()} == case["move_values"]


@each("catches")
def test_the_optimal_catch_is_the_same(case):
    assert str(bots.optimal_catch(fish.Config(**case["config"]))) == case["optimal_catch"]


@each("simulations")
def test_a_simulation_reports_the_same(case):
    assert_kept(case["report"], simulate(config_of(case), **case["arguments"]))


@each("protocol")
def test_the_server_replies_the_same(case):
    server = Server()
    for request, reply in case["exchanges"]:
        line = server.handle_line(request if isinstance(request, str) else json.dumps(request))
        assert_kept(reply, line and json.loads(line))


@each("server_bug")
def test_a_bug_has_the_same_error_code(case, monkeypatch):
    monkeypatch.setattr(type(ukai.GAME), "start", lambda *_: 1 / 0)
    assert_kept(case["reply"], Server().handle(case["request"]))


@pytest.mark.slow
@each("full_server")
def test_a_full_server_has_the_same_error_code(case):
    server = Server()
    assert all("result" in server.handle(case["request"]) for _ in range(case["room"]))
    assert_kept(case["reply"], server.handle(case["request"]))


@each("commands")
def test_a_command_takes_the_same_arguments_and_flags(case):
    top = typer.main.get_command(app)
    params = (top.commands[case["command"]] if case["command"] else top).params
    arguments = [param for param in params if param.param_type_name == "argument"]
    takes = {
        "required": sum(param.required for param in params),
        "arguments": {str(n): param.nargs for n, param in enumerate(arguments)},
        "flags": {
            flag: {"switch": param.is_flag, "repeats": param.multiple, "default": param.default}
            for param in params
            if param not in arguments
            for flag in param.opts
        },
    }
    assert_kept(case["takes"], takes)
