"""No player and no record can make a match grow, or a host work, without bound."""

import attrs
import pytest

from rulebook import DecodeError, IllegalAction, Match, Record, from_data, to_data
from rulebook import fish_or_cut_bait as fish
from rulebook._match import chain
from tests.support.matches import reloaded

NO_RIG = fish.Config(rig_dice=[["blank"] * 6] * 4)


def rolled(match, times):
    for _ in range(times):
        match = match.play(match.to_act, "roll 1 2 3 4", at_ms=0)
    return match


@pytest.mark.parametrize("realtime", [True, False])
def test_a_turn_runs_out_with_its_thousandth_roll(realtime):
    match = rolled(Match.new(NO_RIG, realtime=realtime).play(0, "flip", at_ms=0), 999)
    assert match.to_act == 0
    ended = rolled(match, 1)
    assert (ended.to_act, ended.deadline_ms, ended.revision) == (1, None, 1002)
    assert fish.TimeRanOut(0) in ended.history(None, 1001)
    assert reloaded(ended) == ended
    assert rolled(ended.play(1, "flip", at_ms=0), 2).to_act == 1


def test_a_match_that_starts_in_the_middle_of_a_turn_counts_its_rolls_from_there():
    match = rolled(Match.from_state(fish.apply(fish.start(NO_RIG), fish.Flip())), 999)
    assert (match.to_act, rolled(match, 1).to_act) == (0, 1)


def test_a_full_match_names_both_limits(monkeypatch):
    monkeypatch.setattr(chain, "MOST_ACTIONS", 1)
    with pytest.raises(IllegalAction) as refused:
        Match.new(NO_RIG, table=True).enter("caught 1").enter("caught 2")
    assert refused.value.violation.params == {"actions": 1, "size": chain.MOST_BYTES}


def test_a_stored_turn_with_more_rolls_still_loads_and_ends_with_the_next():
    record = Match.new(NO_RIG).play(0, "flip", at_ms=0).record()
    actions = ("flip", *["roll 1 2 3 4", "rolled blank blank blank blank"] * 1500)
    match = Match.from_record(attrs.evolve(record, actions=actions, revision=1501))
    assert (match.to_act, rolled(match, 1).to_act) == (0, 1)


def test_too_many_resignations_are_refused_before_any_is_read():
    data = to_data(Match.new(NO_RIG).resign(0).record()) | {"resignations": ["?"] * 100_000}
    with pytest.raises(
        DecodeError, match=r"^\$\.resignations: there are more of them than players"
    ):
        from_data(Record, data)


def test_a_record_without_players_is_not_blamed_on_resignations_that_it_lacks():
    data = to_data(Match.new(NO_RIG).record()) | {"format": 1, "names": []}
    del data["resignations"]
    with pytest.raises(DecodeError, match="names must be a list of 2"):
        Match.from_record(from_data(Record, data))
