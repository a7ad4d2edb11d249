"""What was stored still opens after a game gains an option or a field, and means what it meant."""

import json

import attrs
import jsonschema
import pytest

import rulebook
from rulebook import ConfigError, DecodeError, Match, Record, from_data, to_data, to_json, ukai
from rulebook.protocol import Server
from tests.support.matches import reloaded
from tests.support.nim import Nim, Options


@attrs.frozen(kw_only=True)
class LaterOptions(Options):
    last_loses: bool = attrs.field(default=True, metadata={"if_absent": False})


@attrs.frozen
class LaterHeap:
    config: LaterOptions
    left: int = 5
    seat: int = 0
    takers: tuple[bool, ...] = attrs.field(
        default=(), metadata={"if_absent": lambda older: (False,) * older["config"].players}
    )
    resigned: tuple[int, ...] = ()


@pytest.fixture
def stored():
    """A record, a state and a config, from before the game was upgraded."""
    rulebook.register(Nim())
    match = Match.new(Options(), seed=1).play(0, "take-away one")
    data = to_data((match.record(), match.state, match.config))
    later = Nim()
    later.advance = lambda state, action: rulebook.Step(attrs.evolve(state, left=4, seat=1), ())
    later.types = attrs.evolve(Nim.types, config=LaterOptions, state=LaterHeap, view=LaterHeap)
    rulebook.register(later)
    return data


def test_older_data_means_what_it_did_and_not_the_new_default(stored):
    record, state, _ = stored
    older = LaterOptions(last_loses=False)
    assert Match.from_record(from_data(Record, record)).config == older
    assert from_data(LaterHeap, state) == LaterHeap(older, 4, 1, (False, False, False))
    jsonschema.validate(record, rulebook.json_schema(Record))
    jsonschema.validate(state, rulebook.json_schema(LaterHeap))


def test_an_option_that_people_leave_out_has_its_default(stored, tmp_path):
    config, server = {"game": "nim", **stored[2]}, Server()

    def call(method, **params):
        return server.handle({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})[
            "result"
        ]

    assert from_data(LaterOptions, stored[2]).last_loses
    (tmp_path / "ours.json").write_text(json.dumps(config))
    assert rulebook.load_config(tmp_path / "ours.json").last_loses
    assert call("house_rules", text=json.dumps(config))["config"]["last_loses"]
    assert call("record", match=call("new", config=config)["match"])["config"]["last_loses"]


def test_an_option_at_its_old_value_is_written_so_that_it_comes_back(stored):
    older = LaterOptions(last_loses=False)
    assert from_data(LaterOptions, to_data(older)) == older
    assert reloaded(Match.from_record(from_data(Record, stored[0]))).config == older


def test_the_new_option_is_stored(stored):
    match = Match.new(LaterOptions())
    assert to_data(match.record())["config"] == {"players": 3, "last_loses": True}
    assert reloaded(match) == match


def test_an_original_field_must_still_be_there(stored):
    with pytest.raises(DecodeError, match=r"^\$\.config\.players: is missing$"):
        from_data(Record, stored[0] | {"config": {}})


@attrs.frozen(kw_only=True)
class Themed(ukai.Config):
    theme: str = "night"


@attrs.frozen(kw_only=True)
class Long(ukai.Config):
    torches: int = 99


@attrs.frozen
class Club:
    config: Themed


@pytest.mark.parametrize(
    ("config", "cause"), [(Themed(), "there is no option 'theme'"), (Long(), "torches must be")]
)
def test_a_subclassed_config_that_would_not_load_is_refused_when_saved(config, cause):
    match = Match.new(config)
    for value in (match.record(), match.state, match.view(0)):
        with pytest.raises(
            ConfigError, match=f"cannot be stored: .* ukai's own config, and {cause}"
        ):
            to_json(value)


def test_a_subclassed_config_is_stored_wherever_it_loads():
    assert reloaded(Match.new(Long(torches=20))).config == ukai.Config(torches=20)
    for value in (Themed(), Club(Themed())):
        assert from_data(type(value), to_data(value)) == value
