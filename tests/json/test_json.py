"""JSON is exact in both directions, agrees with its schema, and survives any input."""

import contextlib
import json
import os
import re
import subprocess
import sys
from collections import OrderedDict
from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from pathlib import Path
from random import Random
from typing import Generic, Literal, TypeVar

import attrs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator

import rulebook
from rulebook import (
    DecodeError,
    Match,
    Record,
    RulebookError,
    from_data,
    from_json,
    testing,
    to_data,
    to_json,
    ukai,
)
from rulebook import fish_or_cut_bait as fish
from tests.support.junk import JUNK
from tests.support.script import river
from tests.support.snapshots import assert_current

CONFIGS = testing.ukai.configs() | testing.fish_or_cut_bait.configs()


@cache
def validator(cls):
    schema = rulebook.json_schema(cls)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


@st.composite
def matches(draw):
    match, rng = Match.new(draw(CONFIGS), seed=0, realtime=False), Random(draw(st.integers(0, 99)))
    for _ in range(draw(st.integers(0, 60))):
        if match.result is None:
            match = match.play(match.to_act, rng.choice(match.legal_moves(match.to_act)))
    return match


def values(match):
    """One of each kind of public value, with its type."""
    game, types, record = match.game, match.game.types, match.record()
    return [
        (types.state, match.state),
        (types.view, match.view(0)),
        (Record, record),
        (types.config, match.config),
        (tuple[types.action, ...], tuple(map(game.parse_action, record.actions[-8:]))),
        (tuple[types.event, ...], match.history(0)[-12:]),
        (rulebook.Result | None, match.result),
        (rulebook.Violation | None, match.check(0, game.all_moves(match.config)[1])),
        (rulebook.Rule, game.rules[0]),
    ]


@pytest.mark.long
@given(matches())
def test_values_round_trip_and_fit_their_schema(match):
    for cls, value in values(match):
        copy = from_json(cls, to_json(value))
        assert (copy, hash(copy)) == (value, hash(value))
        validator(cls).validate(to_data(value))


def places(data):
    """Every (container, key) in a JSON value."""
    keys = range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ()
    for key in keys:
        yield data, key
        if key != "config":  # it is mutated by itself, and would swamp a small state
            yield from places(data[key])


def use(value):
    """Whatever decodes must also work."""
    if isinstance(value, Record):
        Match.from_record(value).history(None)
    elif isinstance(value, ukai.View | fish.View):
        use(value.config.game.sample_state(value, Random(0)))
    elif isinstance(value, ukai.State | fish.State):
        game, rng = value.config.game, Random(0)
        try:
            for _ in range(30):
                if game.result(value) is None:
                    moves = game.legal_moves(value)
                    action = rng.choice(moves) if moves else game.sample_outcome(value, rng)
                    value = game.step(value, action).state
                    game.view(value, 0).validate()
        except RulebookError as error:
            raise AssertionError(value) from error


@pytest.mark.long
@given(matches(), st.lists(JUNK, min_size=4, max_size=4), st.integers())
def test_mutated_json_gives_a_value_or_a_rulebook_error(match, junk, seed):
    rng = Random(seed)
    for cls, value in values(match)[:3] * 4 + values(match):
        root = [to_data(value)]
        found = list(places(root))
        container, key = rng.choice(found)
        donor, donor_key = rng.choice(found)
        if rng.random() < 0.2 and container is not root:
            del container[key]
        elif type(container[key]) is int and rng.random() < 0.5:
            container[key] += rng.choice([-1, 1])
        else:
            container[key] = json.loads(json.dumps(rng.choice([*junk, donor[donor_key]])))
        with contextlib.suppress(RulebookError):
            decoded = from_json(cls, json.dumps(root[0]))
            assert validator(cls).is_valid(root[0])
            use(decoded)


@pytest.mark.long
@given(matches(), st.text(max_size=3), st.integers())
def test_mutated_text_gives_a_value_or_a_rulebook_error(match, junk, seed):
    rng, record = Random(seed), match.record()

    def mutated(text):
        at = rng.randrange(len(text))
        return text[:at] + rng.choice([junk, "", text[at] * 2]) + text[at + rng.randrange(3) :]

    for text in record.actions:
        with contextlib.suppress(RulebookError):
            action = match.game.parse_action(mutated(text))
            assert match.game.parse_action(str(action)) == action
            match.game.apply(match.state, action)
    for _ in range(5):
        with contextlib.suppress(RulebookError):
            use(from_json(Record, mutated(to_json(record))))


def test_json_spells_things_as_notation_does():
    assert to_json(ukai.Sail("c1")) == '{"type":"sail","space":"c1"}'
    assert to_json(fish.Rolled([3, "snag"])) == '{"type":"rolled","faces":[3,"snag"]}'
    assert to_data(ukai.CardStolen(0, 1, None))["type"] == "card-stolen"
    assert to_json({"b": [np.int64(1), 0.5], "a": (None, True)}) == '{"a":[null,true],"b":[1,0.5]}'
    assert to_json(frozenset([None, 1, "a"])) == '["a",1,null]'
    assert type(from_json(int, "2.0")) is int
    assert type(to_data(ukai.Card.EYES)) is str
    assert ukai.Config(**to_data(ukai.Config(torches=3))) == ukai.Config(torches=3)


def test_only_a_config_by_itself_may_leave_options_out():
    assert from_json(ukai.Config, '{"players": 2.0}') == ukai.Config(players=2)
    assert validator(ukai.Config).is_valid({"players": 2})
    state = to_data(ukai.start(ukai.Config())) | {"config": {"players": 3}}
    assert not validator(ukai.State).is_valid(state)


def test_the_schema_is_pinned():
    forms = {"record": Record, "options": ukai.Config, "action": fish.Action, "other": Sundries}
    schemas = {name: rulebook.json_schema(form) for name, form in forms.items()}
    assert_current(
        Path(__file__).parent / "snapshots" / "schemas.json", json.dumps(schemas, indent=1) + "\n"
    )


def test_a_step_round_trips():
    step = fish.step(fish.start(fish.Config()), fish.Flip())
    assert from_json(rulebook.Step[fish.State, fish.Event], to_json(step)) == step


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_json_is_read_from_bytes(encoding):
    assert from_json(str, '"鵜"'.encode(encoding)) == from_json(str, '\ufeff"鵜"') == "鵜"


@pytest.mark.long
@pytest.mark.unmutated
def test_the_bytes_do_not_depend_on_the_hash_seed():
    code = (
        "import rulebook as r; m = r.Match.new(r.ukai.Config(), seed=1).play(0, 'sail a1');"
        "print(r.to_json((m.record(), m.state, m.view(0), m.history(0), frozenset('abcdef'))));"
        "print(r.json_schema(r.Record))"
    )
    runs = [os.environ | {"PYTHONHASHSEED": seed} for seed in "12"]
    assert (
        len({subprocess.check_output([sys.executable, "-c", code], env=env) for env in runs}) == 1
    )


@pytest.mark.parametrize(
    ("cls", "text", "cause"),
    [
        (ukai.Action, '{"type":"sale"}', "$.type: cannot be 'sale'; did you mean 'sail'?"),
        (ukai.Action, '{"space":"a1"}', "$.type: expected string, found None"),
        (ukai.Sail, '{"space":"a1"}', "$.type: expected string, found None"),
        (ukai.Sail, '{"type":"peek","space":"a1"}', "$.type: cannot be 'peek'"),
        (ukai.Action, '{"type":"sail"}', "$.space: is missing"),
        (ukai.Action, '{"type":"rob","sat":1}', "$: has no field 'sat'; did you mean 'seat'?"),
        (ukai.Action, '{"type":"decline","x":1}', "$: has no field 'x'"),
        (ukai.Action, '{"type":"rob","seat":true}', "$.seat: expected integer, found True"),
        (ukai.Action, '{"type":"rob","seat":"2"}', "$.seat: expected integer, found '2'"),
        (ukai.Action, '{"type":"rob","seat":1.5}', "$.seat: expected integer, found 1.5"),
        (ukai.Action, '{"type":"rob","seat":-1}', "$: seat must be a whole number, 0 or more"),
        (ukai.Action, '"sail a1"', "$: expected object, found 'sail a1'"),
        (ukai.Card, "3", "$: expected string, found 3"),
        (ukai.State, "[]", "$: expected object, found array"),
        (fish.Action, '{"type":"rolled","faces":[1,{}]}', "$.faces[1]: expected string or integer, found object"),
        (fish.Action, '{"type":"roll","dice":"1"}', "$.dice: expected array, found '1'"),
        (ukai.Config, '{"card_points":{"eyes":"1"}}', "$.card_points.eyes: expected integer"),
        (ukai.Config, '{"card_points":{"eye":1}}', "$.card_points: cannot be 'eye'; did you mean"),
        (ukai.Config, '{"card_points":[]}', "$.card_points: expected object, found array"),
        (ukai.Config, '{"players":2,"players":3}', "$: the key 'players' stands twice"),
        (rulebook.Result, '{"scores":[1],"winners":[0],"breakdown":[[]]}', "$: broken invariant: e"),
        (rulebook.Result, '{"scores":[0],"winners":[1],"breakdown":[[]]}', "$: broken invariant: t"),
        (tuple[int, str], "[1, 2]", "$[1]: expected string, found 2"),
        (int, "1e81", "$: the number is too large"),
        (float, "1e999", "$: expected number, found inf"),
        (int, "NaN", "$: not valid JSON: NaN"),
        (int, "9" * 101, "$: a number has more than 100 digits"),
        (int, 5, "$: JSON must be text or bytes, not 5"),
        (int, "9" * 100, "$: the number is too large"),
        (int, "[]," * 600_000, "$: not valid JSON: Extra data"),
        (int, "[" + "1," * 1_200_000, "$: the JSON has more values than any record"),
        (Record, '["\\\\",' * 33, "$: the JSON is nested more than 32 deep"),
        (str, b'"\xff"', "$: byte 1 is not utf-8 text"),
        (Record, '{"format":', "$: not valid JSON: Expecting value: line 1 column 11 (char 10) (is"),
        (Record, "[" * 33 + "]" * 33, "$: the JSON is nested more than 32 deep"),
        (Record, "[" * 32 + "]" * 32, "$: expected object"),
        (Record, '["\\\\",' * 100_000, "$: the JSON is nested more than 32 deep"),
        (Record, "[]," * 2_000_000, "$: the JSON has more values than any record"),
        (Record, " " * 8_000_001, "$: the JSON is larger than 8000000 bytes"),
        (Record, "é" * 4_000_001, "$: the JSON is larger than 8000000 bytes"),
    ],
)  # fmt: skip
def test_bad_json_is_refused_with_its_path(cls, text, cause):
    with pytest.raises(DecodeError, match=f"^{re.escape(cause)}"):
        from_json(cls, text)


def test_the_limits_of_json_are_exact():
    assert from_json(int, "7".ljust(8_000_000)) == 7
    assert from_json(str, '"\ud800' + "X" * 1_300_000 + '"').startswith("\ud800X")
    assert len(from_data(tuple[int, ...], [0] * 100_000)) == 100_000
    with pytest.raises(DecodeError, match=r"^\$: has no field 'x'$"):
        from_data(ukai.Decline, {"type": "decline", "x": 1})
    with pytest.raises(DecodeError, match=r"column 2 \(char 1\)$"):
        from_json(int, "[?]")


def test_brackets_inside_strings_are_no_nesting():
    text = '\\"' + "[" * 99
    assert from_json(tuple[str, ...], json.dumps([text, text])) == (text, text)


def test_a_third_ayu_5_is_refused():
    data = to_data(river("sail a1; revealed ayu-5").state)
    data["hands"][1] = ["ayu-5"]
    with pytest.raises(DecodeError, match="make up the deck, but the count of ayu-5 is off"):
        from_data(ukai.State, data)


@attrs.frozen
class Sundries:
    """What another game might use, and ours do not."""

    marks: frozenset[Literal["x", "o"]]
    share: float | None
    pair: tuple[int, ukai.Back]
    notes: Mapping[str, ukai.Column]


def test_other_games_have_more_types_to_choose_from():
    data = {"marks": ["o", "x"], "share": 1, "pair": [1, "*"], "notes": {"a": "e"}}
    value = from_data(Sundries, data)
    assert value == Sundries(frozenset("xo"), 1.0, (1, "*"), {"a": "e"})
    assert (to_data(value), type(value.share)) == (data, float)
    assert validator(Sundries).is_valid(data)
    assert not validator(Sundries).is_valid(data | {"pair": [1, "*", 2]})


T = TypeVar("T")


@attrs.frozen
class Box(Generic[T]):
    maybe: T | None
    pair: tuple[T, T]
    table: Mapping[T, T]


def test_a_generic_class_is_read_with_its_type_filled_in():
    data = {"maybe": "a", "pair": ["b", "c"], "table": {"d": "e"}}
    assert to_data(from_data(Box[ukai.Column], data)) == data
    with pytest.raises(
        RulebookError, match=r"^a generic class needs its types, as in Reveal\[State, View\]$"
    ):
        from_data(Box, data)
    for form in (Literal[1], HTTPStatus):
        with pytest.raises(RulebookError, match="has no JSON form"):
            from_data(form, data)


def test_numbers():
    assert (from_data(float, 0.5), from_data(int, 10**80)) == (0.5, 10**80)
    assert type(from_data(int, np.int8(1))) is int
    with pytest.raises(DecodeError, match="expected number, found a value of type object"):
        from_data(float, object())


def test_what_is_no_value_has_no_json():
    with pytest.raises(RulebookError, match=r"rulebook.Match has no JSON form; store match.record"):
        to_json(Match.new(ukai.Config()))
    with pytest.raises(RulebookError, match=r"^a value of type object has no JSON form$"):
        to_json(object())
    for value in (float("nan"), {ukai.Decline(): 1}):
        with pytest.raises(RulebookError, match="has no JSON form"):
            to_json(value)
    endless = []
    endless.append(endless)
    with pytest.raises(
        RulebookError, match=r"^the value contains itself, or is nested too deeply$"
    ):
        to_json(endless)
    for cls, name in ((Match, "rulebook.Match"), ("State", "'State'"), (list[int], "list")):
        with pytest.raises(RulebookError, match=f"^{name} has no JSON form"):
            from_data(cls, {})
    with pytest.raises(RulebookError, match="object members of a union must each be a"):
        from_data(ukai.Decline | ukai.Loss, {})


def test_a_class_whose_hints_cannot_be_resolved_is_still_written():
    @attrs.frozen
    class Local:
        cards: "Nowhere"  # noqa: F821
        notes: "Nowhere" = attrs.field(default=None, metadata={"if_absent": None})  # noqa: F821

    assert to_data(Local(frozenset("ba"))) == {"cards": ["a", "b"], "notes": None}


def test_a_union_of_words_takes_a_word_of_any_member():
    assert from_data(tuple[ukai.Card | ukai.Column, ...], ["eyes", "a"]) == ("eyes", "a")


def test_equal_values_give_the_same_text_whatever_holds_them():
    @attrs.frozen
    class Held:
        maps: tuple[Mapping[str, object], ...]
        maybe: dict | None
        bare: dict
        words: Mapping[str, int]

    def held(**table):
        return Held(({"x": table},), table, table, table)

    assert to_json(held(b=1, a=2)) == to_json(held(a=2, b=1))


def test_a_list_of_text_is_refused_if_none_of_it_is_text():
    with pytest.raises(DecodeError, match=r"\[0\]: expected string"):
        from_data(tuple[str, ...], [1])


def test_the_keys_of_a_mapping_are_sorted_unless_it_keeps_an_order_of_its_own():
    assert list(to_data({"b": 1, "a": 2})) == ["a", "b"]
    assert list(to_data(OrderedDict(b=1, a=2))) == ["b", "a"]
