"""Stored matches open in every release, and tampered ones in none."""

import json
import re

import attrs
import pytest

from rulebook import DecodeError, Match, Record, Result, RulebookError, from_data, to_data, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._json.fields import added_fields
from tests.releases.cases import assert_kept
from tests.support.matches import GOLDEN

ABSENT = {"resignations": [], "state": None, "faces": {}, "timer_held": False}


@pytest.mark.parametrize("path", GOLDEN, ids=lambda path: path.stem)
def test_a_golden_record_replays_to_its_stored_state(path):
    stored = json.loads(path.read_text())
    match = Match.from_record(from_data(Record, stored["record"]))
    assert match.state == from_data(match.game.types.state, stored["state"])
    assert match.view(0) == from_data(match.game.types.view, stored["view"])
    assert match.result == from_data(Result | None, stored["result"])
    expected = ABSENT | stored["record"] | {"format": 4}
    assert to_data(match.record()).keys() == expected.keys()
    assert_kept(expected, match.record())  # its config may have gained an option


@pytest.mark.parametrize("game", [fish, ukai])
def test_the_golden_records_change_every_option(game):
    """An option that was added later has `if_absent`, and is in none of them."""
    later = added_fields(game.Config)
    usual = {name: value for name, value in to_data(game.Config()).items() if name not in later}
    records = [json.loads(path.read_text())["record"] for path in GOLDEN]
    configs = [record["config"] for record in records if record["game"] == game.GAME.name]
    assert {name for name in usual for each in configs if each[name] != usual[name]} == set(usual)


# Its actions are: flip, clock 1 800, roll 1 2 3 4, rolled lure pole snag pole.
LIVE = (
    Match.new(fish.Config(), seed=1).play(0, "flip", at_ms=100).play(0, "roll 1 2 3 4", at_ms=900)
)
TABLE = Match.new(fish.Config(), table=True).enter("caught 1").undo().enter("caught 2")
DEALT = Match.new(ukai.Config(), seed=1)
FLIP, CLOCK, ROLL, ROLLED = LIVE.record().actions


@pytest.mark.parametrize(
    ("match", "change", "cause"),
    [
        (LIVE, {"format": 5, "new": 1}, "$.format: this record is from a newer release (version 5"),
        (LIVE, {"rules_version": 2}, "$.rules_version: this record is from a newer release"),
        (LIVE, {"format": 0}, "$.format: versions start at 1"),
        (LIVE, {"game": "uka"}, "$.game: there is no game 'uka'; did you mean 'ukai'?"),
        (LIVE, {"game": "ukai"}, "$.config: has no field 'rounds'"),
        (LIVE, {"config": {"players": 2}}, "$.config.first_seat: is missing"),
        (LIVE, {"game": 7}, "$.game: a game's name is text, not 7; choose from fish-or-cut-bait"),
        (LIVE, {"seed": None}, "$.seed: only a table has no seed"),
        (LIVE, {"seed": "2"}, "$.actions[3]: this is not the outcome that the seed gives"),
        (
            DEALT,
            {"actions": ["dealt ....."]},
            "$.actions[0]: this is not the outcome that the seed",
        ),
        (LIVE, {"format": "1"}, "$.format: expected integer, found '1'"),
        (DEALT, {"seed": "2"}, "$.actions[1]: this is not the outcome that the seed gives"),
        (LIVE, {"table": True}, "$: a match with table=True takes no seed"),
        (LIVE, {"names": ["\n", "b"]}, "$: names[0] must be text that is not blank"),
        (LIVE, {"actions": [FLIP, "flop"]}, "$.actions[1]: cannot read 'flop'"),
        (LIVE, {"actions": [FLIP, FLIP]}, "$.actions[1]: the timer is already running (fish.flip)"),
        (LIVE, {"actions": [FLIP, CLOCK, "fish"]}, "$.actions[2]: fishing takes a pole"),
        (LIVE, {"actions": [CLOCK]}, "$.actions[0]: the timer is not running (fish.clock)"),
        (LIVE, {"actions": ["caught 99"]}, "$.actions[0]: that is not one of a player's moves"),
        (LIVE, {"actions": [FLIP, CLOCK, CLOCK]}, "$.actions[2]: that is not one of a player's"),
        (LIVE, {"actions": [FLIP, CLOCK]}, "$.actions[2]: the record ends in the middle of a move"),
        (LIVE, {"actions": [FLIP, ROLL]}, "$.actions[2]: the record ends in the middle of a move"),
        (LIVE, {"actions": [FLIP] * 100_001}, "$.actions: has more than 100000 items"),
        (LIVE, {"realtime": False}, "$.actions[1]: that is not one of a player's moves"),
        (LIVE, {"actions": [FLIP]}, "$.revision: the actions lead to revision 1"),
        (TABLE, {"revision": 2}, "$.revision: the actions lead to revision 3"),
        (LIVE, {"jumps": [[0, 1]]}, "$.jumps: only a table has undo"),
        (TABLE, {"jumps": [[0, 0]]}, "$.jumps: revisions only rise"),
        (TABLE, {"jumps": [[0, 3], [0, 3]]}, "$.jumps: a position stands twice"),
        (TABLE, {"jumps": [[1, 3]]}, "$.jumps: a position is not where a revision begins"),
        (TABLE, {"jumps": [[0]]}, "$.jumps[0]: expected array of 2, found array"),
        (TABLE, {"now_ms": 5}, "$.now_ms: only a real-time match reads a clock"),
        (TABLE, {"timer_held": True}, "$.timer_held: no timer runs"),
        (LIVE, {"now_ms": None}, "$.deadline_ms: it is set just while a timer runs"),
        (LIVE, {"deadline_ms": None}, "$.deadline_ms: it is set just while a timer runs"),
        (LIVE, {"now_ms": 99}, "$.deadline_ms: it is over a turn away"),
        (LIVE, {"now_ms": 45_100}, "$.deadline_ms: it has passed, yet the turn has not ended"),
    ],
)
def test_a_tampered_record_is_refused_where_it_fails(match, change, cause):
    with pytest.raises(DecodeError, match=f"^{re.escape(cause)}"):
        Match.from_record(from_data(Record, to_data(match.record()) | change))


@pytest.mark.parametrize(
    ("data", "cause"),
    [([], "$: expected object, found array"), ({}, "$.format: is missing, so this is no record")],
)
def test_other_json_is_no_record(data, cause):
    with pytest.raises(DecodeError, match=f"^{re.escape(cause)}$"):
        from_data(Record, data)


@pytest.mark.parametrize(
    "change", [{"actions": (1,)}, {"format": 0}, {"game": "ukai"}, {"config": None}]
)
def test_a_record_changed_by_hand_is_checked_too(change):
    with pytest.raises(DecodeError, match=rf"^\$\.{next(iter(change))}"):
        Match.from_record(attrs.evolve(LIVE.record(), **change))


def test_no_error_quotes_the_seed():
    with pytest.raises(DecodeError, match=r"^\$\[0\]\.seed: expected string or null$"):
        from_data(tuple[Record, ...], [to_data(LIVE.record()) | {"seed": 123}])


def test_only_a_record_loads():
    with pytest.raises(RulebookError, match=r"^record must be a rulebook\.Record, not '{}'"):
        Match.from_record("{}")
