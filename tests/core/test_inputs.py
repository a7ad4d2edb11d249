"""Bad input gets an error that names its cause, and unusual good input is taken."""

import copy
import pickle
import re
from collections.abc import Sequence
from random import Random

import attrs
import numpy as np
import pytest

import rulebook
from rulebook import ConfigError, IllegalAction, NotationError, RulebookError, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._core.errors import needs_extra
from rulebook._core.event import Story
from tests.support import script

both_games = pytest.mark.parametrize(("game", "other"), [(fish, ukai), (ukai, fish)])
SIX = [1, 2, 3, 4, 5, 6]


def raises(error, cause):
    return pytest.raises(error, match=re.escape(cause))


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (fish, {"player": 3}, "there is no option 'player'; did you mean 'players'?"),
        (fish, {"zzz": 3}, "there is no option 'zzz'; choose from players, first_seat, rounds,"),
        (fish, {"players": True}, "players must be a whole number from 1 to 12, not True"),
        (fish, {"players": "2"}, "players must be a whole number from 1 to 12, not '2'"),
        (fish, {"players": 2.5}, "not 2.5"),
        (fish, {"players": float("nan")}, "not nan"),
        (fish, {"players": np.timedelta64(2, "D")}, "not a value of type numpy.timedelta64"),
        (fish, {"players": None}, "not None"),
        (fish, {"players": np.True_}, "not a value of type numpy.bool"),
        (fish, {"players": np.array([2, 3])}, "not a value of type numpy.ndarray"),
        (fish, {"players": 10**5000}, "not a huge number"),
        (fish, {"players": 10**80}, f"not {10**80}"),
        (fish, {"triple_with_snag": "x" * 40}, f"cannot be '{'x' * 40}'; choose"),
        (fish, {"players": "x" * 41}, f"not '{'x' * 40}'..."),
        (fish, {"first_seat": 2}, "first_seat must be a whole number from 0 to 1, not 2"),
        (fish, {"first_seat": -1}, "first_seat must be a whole number, 0 or more, not -1"),
        (fish, {"rounds": 0}, "rounds must be a whole number from 1 to 100"),
        (fish, {"turn_ms": 0}, "turn_ms must be a whole number from 1 to 3600000"),
        (fish, {"roll_ms": -1}, "roll_ms must be a whole number, 0 or more"),
        (fish, {"roll_ms": 44}, "roll_ms must be 0, or from 45 to 45000"),
        (fish, {"roll_ms": 45001}, "turn_ms=45000 has 1 to 1000 rolls; not 45001"),
        (fish, {"roll_ms": 1, "turn_ms": 1001}, "from 2 to 1001"),
        (fish, {"lucky_seven": 1}, "lucky_seven must be true or false, not 1"),
        (fish, {"negative_totals": "no"}, "negative_totals must be true or false, not 'no'"),
        (fish, {"triple_with_snag": "CHIP_SAVES"}, "triple_with_snag cannot be 'CHIP_SAVES'; did"),
        (fish, {"triple_with_snag": 1}, "choose from chip-and-reroll, chip-saves, snag-wins"),
        (fish, {"rig_dice": "pole"}, "rig_dice must be a list of 4, not 'pole'"),
        (fish, {"rig_dice": [["pole"] * 6] * 3}, "rig_dice must be a list of 4, but it has 3"),
        (fish, {"rig_dice": [["pole"] * 7] * 4}, "rig_dice[0] must be a list of 6, but it has more"),
        (fish, {"rig_dice": [["bober"] * 6] * 4}, "[0][0] cannot be 'bober'; did you mean 'bobber'"),
        (fish, {"fish_dice": [SIX, SIX, [100] * 6]}, "fish_dice[2][0] must be a whole number from 0"),
        (fish, {"fish_dice": [SIX, SIX, ["3"] * 6]}, "from 0 to 99, not '3'"),
        (fish, {"fish_dice": [SIX, SIX, ["snap"] * 6]}, "[2][0] cannot be 'snap'; did you mean 'sn"),
        (ukai, {"torchs": 3}, "did you mean 'torches'?"),
        (ukai, {"torches": 0}, "torches must be a whole number from 1 to 30"),
        (ukai, {"first_seat": 3}, "first_seat must be a whole number from 0 to 2"),
        (ukai, {"first_seat": "0"}, "first_seat must be a whole number, 0 or more"),
        (ukai, {"start_columns": ["a", "b"]}, "each of the 3 players a column of their own, not a b"),
        (ukai, {"start_columns": ["a", "b", "a"]}, "a column of their own"),
        (ukai, {"start_columns": ["a", "b", "f"]}, "start_columns[2] cannot be 'f'"),
        (ukai, {"start_columns": "ace"}, "start_columns must be a list of 1 to 5, not 'ace'"),
        (ukai, {"emptied_spaces": "close"}, "emptied_spaces cannot be 'close'; did you mean"),
        (ukai, {"peek_costs_turn": 0}, "peek_costs_turn must be true or false"),
        (ukai, {"bonus_goes_to": "thief"}, "bonus_goes_to cannot be 'thief'"),
        (ukai, {"card_points": {"ayu1": 1}}, "a card in card_points cannot be 'ayu1'; did you mean"),
        (ukai, {"card_points": {"eyes": 100}}, "card_points.eyes must be a whole number from -99 to"),
        (ukai, {"card_points": [1]}, "card_points must be a mapping, not a value of type list"),
        (ukai, {"start_columns": []}, "start_columns must be a list of 1 to 5, but it has 0"),
        (ukai, {"penalties": SIX}, "penalties must be a list of 7, but it has 6"),
        (ukai, {"penalties": range(10**6)}, "penalties must be a list of 7, but it has more than 7"),
        (ukai, {"penalties": [*SIX, -1]}, "penalties[6] must be a whole number from 0 to 999"),
    ],
)  # fmt: skip
def test_a_bad_option_is_named(game, options, cause):
    with raises(ConfigError, cause):
        game.Config(**options)
    with raises(ConfigError, cause):
        game.Config().replace(**options)


def test_a_missing_extra_is_named():
    with pytest.raises(ModuleNotFoundError) as missing, needs_extra("dask"):
        __import__("no_such_module")
    assert missing.value.name == "no_such_module"
    assert str(missing.value) == (
        "no_such_module is not installed. It comes with the extra 'dask' of tabletop-rulebook:"
        " in a clone, run pip install '.[dask]'"
    )


def test_a_state_is_its_own_deep_copy():
    state = script.river().state
    assert copy.deepcopy(state) is state


def test_a_huge_list_is_not_read_whole():
    read = []

    class Endless(Sequence):
        def __len__(self):
            return 1000

        def __getitem__(self, index):
            return read.append(index) or range(1000)[index]

    with raises(ConfigError, "but it has more than 7"):
        ukai.Config(penalties=Endless())
    assert len(read) == 8


def test_options_are_given_by_name():
    with raises(ConfigError, "options are given by name, as in Config(players=3)"):
        ukai.Config(3)
    with pytest.raises(
        ConfigError, match=r"^use a game's own Config, such as rulebook.ukai.Config$"
    ):
        rulebook.Config()


def test_the_limits_themselves_are_allowed():
    config = fish.Config(players=12, first_seat=11, rounds=100, turn_ms=3_600_000, roll_ms=3600)
    assert config.replace(roll_ms=3_600_000).roll_ms == 3_600_000
    config = ukai.Config(torches=30, card_points={"eyes": -99}, penalties=[0] * 6 + [999])
    assert (config.card_points["eyes"], config.card_points["ayu-5"]) == (-99, 5)


@pytest.mark.parametrize(
    "two", [2.0, np.int8(2), np.uint64(2), np.float64(2), np.float32(2), np.array(2)]
)
def test_any_whole_number_becomes_a_plain_int(two):
    numbers = fish.Config(players=two).players, fish.Take(two, 0).points, ukai.Rob(two).seat
    assert [(type(n), n) for n in numbers] == [(int, 2)] * 3
    assert type(script.river().view(two).seat) is int
    assert fish.Roll([two]) == fish.Roll(["2"])


def test_a_config_keeps_no_hold_on_the_lists_that_made_it():
    penalties, points = [1] * 7, {"eyes": 4}
    config = ukai.Config(penalties=penalties, card_points=points)
    penalties[0] = points["eyes"] = 9
    assert config == ukai.Config(penalties=(1,) * 7, card_points={ukai.Card.EYES: 4})
    assert len(config.card_points) == 13
    assert hash(config) != hash(config.replace(card_points={}))


def test_only_the_usual_start_columns_follow_the_players():
    assert ukai.Config(torches=5).replace(players=4) == ukai.Config(players=4, torches=5)
    chosen = ukai.Config(start_columns=["b", "c", "d"])
    assert chosen.replace(torches=5).start_columns == ("b", "c", "d")
    with raises(ConfigError, "start_columns must give each of the 2 players"):
        chosen.replace(players=2)


@pytest.mark.parametrize(
    ("game", "typed", "action"),
    [
        (fish, "  ROLL  3\t1 ", fish.Roll([1, 3])),
        (fish, "Roll Blue RED", fish.Roll(["red", "blue"])),
        (fish, "rolled 3 SNAG", fish.Rolled([3, "snag"])),
        (fish, "take 04 From 2\r\n", fish.Take(4, 2)),
        (fish, "flip".ljust(200), fish.Flip()),
        (fish, "clock 5 12000", fish.Clock(5, 12000)),
        (ukai, "Sail\N{NO-BREAK SPACE}C1", ukai.Sail("c1")),
        (ukai, "dealt * . . * *", ukai.Dealt(["*", ".", ".", "*", "*"])),
    ],
)
def test_notation_is_read_as_people_type_it(game, typed, action):
    assert game.parse_action(typed) == action == game.parse_action(str(action))


@pytest.mark.parametrize(
    ("game", "typed", "cause"),
    [
        (fish, "", "cannot read '': choose from flip, roll, fish, stop, take, rolled,"),
        (fish, "flp", "cannot read 'flp': did you mean 'flip'?"),
        (fish, "roll", "write it like 'roll 1 3'"),
        (fish, "rolled", "write it like 'rolled pole snag'"),
        (fish, "take 4 2", "write it like 'take 4 from 2'"),
        (fish, "roll 1 1", "cannot read 'roll 1 1': a roll names each die once"),
        (fish, "roll 5", "a die cannot be '5'"),
        (fish, "roll 1 2 3 4 red", "the dice must be a list of 1 to 4"),
        (fish, "rolled bober", "a face cannot be 'bober'; did you mean 'bobber'?"),
        (fish, "rolled 1 1 1 1 1", "the faces must be a list of 1 to 4"),
        (fish, "rolled 1000000001", "a face must be a whole number from 0 to 1000000000"),
        (fish, "caught -1", "'-1' is not a whole number, 0 or more"),
        (fish, "caught 1_0", "is not a whole number"),
        (fish, "caught \N{ARABIC-INDIC DIGIT THREE}", "is not a whole number"),
        (fish, "caught " + "9" * 99, "not a huge number"),
        (fish, "sail c1", "cannot read 'sail c1'"),
        (fish, "flip".ljust(201), "notation has at most 200 characters, not 201"),
        (fish, b"flip", "notation must be text, not a value of type bytes"),
        (ukai, "sail f1", "a space cannot be 'f1'"),
        (ukai, "dealt", "write it like 'dealt *..**'"),
        (ukai, "dealt ****", "a row of backs must be a list of 5, but it has 4"),
        (ukai, "dealt ****x", "a back cannot be 'x'"),
        (ukai, "discard rock", "a card cannot be 'rock'"),
        (ukai, "\x1b[31m", "cannot read '\\x1b[31m'"),
    ],
)
def test_text_that_is_no_action(game, typed, cause):
    with raises(NotationError, cause):
        game.parse_action(typed)


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: fish.Take(True, 1), "points must be a whole number, 0 or more, not True"),
        (lambda: fish.Take(1, "1"), "seat must be"),
        (lambda: fish.Clock(-1, 0), "turn must be"),
        (lambda: fish.Clock(1, 0.5), "elapsed_ms must be"),
        (lambda: fish.Roll([True]), "a die cannot be True"),
        (lambda: fish.Roll([0]), "a rig die must be a whole number from 1 to 4, not 0"),
        (lambda: fish.Roll([]), "the dice must be a list of 1 to 4, but it has 0"),
        (lambda: fish.Rolled([True]), "a face must be"),
        (lambda: ukai.Rob(True), "seat must be"),
        (lambda: ukai.Dealt(5), "a row of backs must be a list of 5, not 5"),
        (lambda: ukai.Sail(3), "a space cannot be 3"),
    ],
)
def test_a_malformed_action_cannot_be_built(build, cause):
    with raises(RulebookError, cause):
        build()


def first_steps(game):
    state = game.start(game.Config())
    action = (game.legal_moves(state) or [game.sample_outcome(state, Random(0))])[0]
    return state, action, game.step(state, action).events[0]


@both_games
def test_every_function_refuses_the_other_games_values(game, other):
    (state, action, _), (wrong, wrong_action, wrong_event) = first_steps(game), first_steps(other)
    name, rng = game.__name__, Random(0)
    title = "Ukai" if game is ukai else "Fish or Cut Bait"
    of_state = {"to_act": (), "legal_moves": (), "chance_outcomes": (), "result": (), "scores": ()}
    of_state |= {"check": (action,), "apply": (action,), "step": (action,), "view": (0,)}
    of_state |= {"sample_outcome": (rng,), "draw_outcome": (max, 1), "turn": ()}
    for function, rest in of_state.items():
        cause = f"state must be a {name}.State, not a value of type {other.__name__}.State"
        with raises(RulebookError, cause):
            getattr(game.GAME, function)(wrong, *rest)
    for function in (
        game.start,
        game.all_moves,
        game.GAME.start,
        game.GAME.all_moves,
        game.GAME.seats,
    ):
        with raises(RulebookError, f"config must be a {name}.Config, not a value of type rulebook"):
            function(other.Config())
    for function in (game.check, game.apply, game.step):
        with pytest.raises(RulebookError, match=r"^action must be an action of .*, not a value of"):
            function(state, wrong_action)
        with raises(RulebookError, f"an action of {title} (see parse_action), not 'flip'"):
            function(state, "flip")
    with pytest.raises(RulebookError, match=f"^event must be an event of {title}, not a value of"):
        game.event_for(wrong_event, 0)
    with raises(RulebookError, f"view must be a {name}.View, not a value of type {name}.State"):
        game.sample_state(state, rng)
    with raises(RulebookError, "rng must be a random.Random, not 7"):
        game.sample_state(game.view(state, 0), 7)


@both_games
@pytest.mark.parametrize("seat", [-1, 12, True, "0", 0.5])
def test_a_bad_seat_is_refused(game, other, seat):
    state, _, event = first_steps(game)
    with raises(RulebookError, "seat must be a whole number from 0 to"):
        game.view(state, seat)
    with raises(RulebookError, "seat must be a whole number from 0 to"):
        game.event_for(event, seat)


@pytest.mark.parametrize("game", [script.fish(), script.river()])
def test_no_outcome_is_drawn_when_a_move_is_due(game):
    with pytest.raises(
        RulebookError, match=r"^no outcome is due: a seat is to move, or the game is over$"
    ):
        game.game.sample_outcome(game.state, Random(0))
    with raises(RulebookError, "no outcome is due"):
        game.game.draw_outcome(game.state, max, 1)


def test_a_refusal_carries_its_rule_code_and_parameters_across_processes():
    with pytest.raises(IllegalAction) as refused:
        script.river("sail b1; revealed ayu-1; sail b1")
    error = pickle.loads(pickle.dumps(refused.value))
    assert str(error) == "b1 is taken by seat 0's fisherman (ukai.sail)"
    assert (error.violation.code, error.violation.params) == (
        "space-taken",
        {"space": "b1", "seat": 0},
    )
    assert error.args == (error.violation,)
    assert hash(error.violation) == hash(refused.value.violation)


def test_replace_keeps_an_option_that_is_itself_a_value():
    @attrs.frozen(kw_only=True)
    class Options(rulebook.Config):
        prize: rulebook.ScoreItem
        players: int = 2

    prize = rulebook.ScoreItem("cup", 1, "a.rule")
    assert Options(prize=prize).replace(players=3) == Options(prize=prize, players=3)


def test_an_event_may_be_told_by_keyword():
    story = Story()
    story(fish.CatchReported, 0, points=5)
    assert story == [fish.CatchReported(0, 5)]


def test_a_parsers_long_message_is_cut_short(tmp_path):
    (tmp_path / "long.toml").write_text(f"{'k' * 300} = []\n[[{'k' * 300}]]")
    with pytest.raises(ConfigError) as error:
        rulebook.load_config(tmp_path / "long.toml")
    assert len(re.search(r"not valid TOML: (.*k): '", str(error.value))[1]) == 200


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: ukai.Card("eyse"), "'eyse' is no Card; did you mean 'eyes'?"),
        (lambda: ukai.Space(7), "7 is no Space; choose from a0,"),
        (lambda: rulebook.to_json([10**5000]), "a huge number has no JSON form"),
        (lambda: rulebook.Result.highest_wins([]), "at least one seat"),
        (lambda: rulebook.Message("a", "b", "{").violation(), "the template '{' cannot be"),
        (lambda: rulebook.Message("a", "b", "{n}").violation(), "cannot be filled"),
        (lambda: rulebook.Voice(ukai.GAME).say("{n} left"), "'{n} left' cannot be filled"),
        (lambda: rulebook.Voice(ukai.GAME).count("{x}", "{x}s", 2), "'{x}s' cannot be filled"),
        (lambda: rulebook.Voice(ukai.GAME).name("Ann"), "seat must be a whole number, not 'Ann'"),
        (lambda: rulebook.Result.highest_wins(5), "breakdown must be a list of items for each seat, not 5"),
        (lambda: rulebook.Result.highest_wins([[3], [4]]), "item must be a rulebook.ScoreItem, not 3"),
        (lambda: fish.GAME.timer.used_ms(None), "state must be a rulebook.fish"),
        (lambda: ukai.GAME.draw_outcome(ukai.start(ukai.Config()), 7, 1), "draw must be a f"),
    ],
)  # fmt: skip
def test_misuse_is_a_rulebook_error(misuse, cause):
    with raises(RulebookError, cause):
        misuse()


def test_a_failed_lookup_in_an_enum_is_a_value_error_too():
    with raises(ValueError, "'eyse' is no Card"):
        ukai.Card("eyse")


@pytest.mark.parametrize(
    ("misuse", "whole"),
    [
        (lambda: rulebook.to_json([10**5000]), "a huge number has no JSON form"),
        (lambda: rulebook.Result.highest_wins([]), "a result needs the score items of at least one seat"),
        (lambda: ukai.GAME.draw_outcome(ukai.start(ukai.Config()), 7, 1), "draw must be a function of a key and a number, not 7"),
        (lambda: rulebook.render.text(7), "view must be a game's View, not 7"),
        (lambda: rulebook.describe(7), "value must be a game's event, violation, action, view or result, not 7"),
        (lambda: rulebook.Voice(ukai.GAME, 7), "names must be a list of 0 to 1000, not 7"),
        (lambda: rulebook.Match.new(ukai.Config()).narrate(0, -2), "since must be a whole number, -1 or more, not -2"),
        (lambda: rulebook.Match.from_record(rulebook.Match.new(ukai.Config()).record(), 7), "game must be a rulebook.Game, such as rulebook.ukai.GAME, not 7"),
        (lambda: fish.GAME.timer.needs_clock(7), "state must be a rulebook.fish_or_cut_bait.State, not 7"),
        (lambda: fish.GAME.timer.limit_ms(7), "state must be a rulebook.fish_or_cut_bait.State, not 7"),
        (lambda: fish.GAME.timer.report(7, 0), "state must be a rulebook.fish_or_cut_bait.State, not 7"),
        (lambda: fish.Rolled(["pol"]), "a face cannot be 'pol'; did you mean 'pole'?"),
        (lambda: ukai.Discard("eyse"), "a card cannot be 'eyse'; did you mean 'eyes'?"),
    ],
)  # fmt: skip
def test_an_error_names_the_argument_and_its_value(misuse, whole):
    with pytest.raises(RulebookError) as error:
        misuse()
    assert str(error.value) == whole
