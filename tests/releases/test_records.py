"""Records that the releases wrote after random play, resignations, undos and amends."""

import jsonschema
import pytest

from rulebook import Match, Record, from_data, json_schema, to_data
from tests.releases.cases import assert_kept, each, stored
from tests.support.matches import reloaded


def opened(case):
    return Match.from_record(from_data(Record, case["record"]))


@each("records")
def test_a_record_opens_with_the_same_state_result_and_revision(case):
    match = opened(case)
    assert_kept([case["state"], case["result"]], [match.state, match.result])
    assert match.revision == case["record"]["revision"]
    assert list(match.resigned) == [seat for seat, _ in case["record"].get("resignations", [])]
    assert (match.record().format, reloaded(match)) == (4, match)


@each("records", having="lines")
def test_each_thing_is_told_at_the_revision_that_it_had(case):
    for match in (opened(case), reloaded(opened(case))):
        assert (
            to_data([(line.revision, line.code) for line in match.narrate(None)]) == case["lines"]
        )


@each("records", having="then")
def test_it_plays_on_with_the_same_dice(case):
    match, now_ms = opened(case), case["record"]["now_ms"] or 0
    for move in case["then"]["moves"]:
        match = match.play(match.to_act, move, at_ms=now_ms)
    assert list(match.record().actions) == case["record"]["actions"] + case["then"]["actions"]


@pytest.mark.long
def test_every_format_fits_the_schema():
    validator = jsonschema.Draft7Validator(json_schema(Record))
    for case in stored("records").values():
        validator.validate(case["record"])
