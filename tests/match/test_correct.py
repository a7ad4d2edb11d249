"""Correcting a turn that had, or should have had, a Lucky 7."""

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import IllegalAction, Match, Played, RulebookError, Step
from rulebook import fish_or_cut_bait as fish
from tests.support import nim
from tests.support.matches import play_or_enter, refusal, reloaded
from tests.support.script import lines


def sheet(script, players=3, rounds=8):
    config = fish.Config(players=players, rounds=rounds, lucky_seven=True)
    match = Match.new(config, table=True)
    for text in lines(script):
        if text.startswith("resign"):
            match = match.resign(int(text[-1]))
        else:
            match = play_or_enter(match, match.parse(text))
    return match


def story(match):
    return [line.text for line in reloaded(match).narrate(None)]


@pytest.mark.parametrize(
    ("before", "revision", "entry", "choices", "after"),
    [
        ("9; 9; 1; 4", 3, "caught 7", ["take 7 from 1"], "9; 9; 7; take 7 from 1; 4"),
        ("9; 9; 7; take 3 from 0; take 4 from 1; 4", 3, "caught 8", [], "9; 9; 8; 4"),
        ("9; 9; 7; take 7 from 0; 4", 1, "caught 3", ["take 2 from 0", "take 5 from 1"], "3; 9; 7; take 2 from 0; take 5 from 1; 4"),
        ("9; 9; 7; take 7 from 0; 4", 1, "caught 0", [], "0; 9; 7; 4"),
        ("0; 9; 7; 4", 1, "caught 8", ["take 7 from 0"], "8; 9; 7; take 7 from 0; 4"),
        ("9; 9; 7; take 7 from 0; 4", 1, "caught 8", [], "8; 9; 7; take 7 from 0; 4"),
        ("9; 9; 7; take 7 from 0; 4", 4, "take 7 from 1", [], "9; 9; 7; take 7 from 1; 4"),
        ("9; 9; 7; take 7 from 0; 4", 4, "take 6 from 1", ["take 1 from 0"], "9; 9; 7; take 6 from 1; take 1 from 0; 4"),
        ("9; 9; 7; take 3 from 0; take 4 from 1; 4", 4, "take 7 from 0", [], "9; 9; 7; take 7 from 0; 4"),
        ("9; 9; 7; resign 1; take 7 from 0; 4", 3, "caught 6", [], "9; 9; 6; resign 1; 4"),
        ("9; 9; 1; resign 1; resign 0", 3, "caught 7", ["take 7 from 0"], "9; 9; 7; take 7 from 0; resign 1; resign 0"),
        # A match that stood in the middle of a split may stay there.
        ("9; 9; 7; take 3 from 0", 1, "caught 8", [], "8; 9; 7; take 3 from 0"),
        ("9; 9; 7; take 3 from 0", 1, "caught 2", [], "2; 9; 7"),
    ],
)  # fmt: skip
def test_a_correction_gives_the_sheet_that_should_have_been_entered(
    before, revision, entry, choices, after
):
    match = sheet(before)
    for chosen in range(len(choices)):
        unfinished = match.correct(revision, entry, choices[:chosen])
        assert (unfinished.match, unfinished.waiting.to_act) == (None, 2)
        assert unfinished.after in {3, revision}
    done = match.correct(revision, entry, choices)
    assert (story(done.match), done.waiting, done.after) == (story(sheet(after)), None, None)


def test_it_says_what_it_dropped_and_amend_still_refuses():
    match = sheet("9; 9; 7; take 7 from 0; 4")
    assert match.correct(3, "caught 8").dropped == (Played(4, 2, fish.Take(7, 0)),)
    assert match.correct(1, "caught 8").dropped == ()
    assert "would no longer fit" in refusal(match.amend, 3, "caught 8")


def test_only_a_split_is_ever_dropped():
    match = sheet("flip; roll 1 2 3 4; rolled pole lure bobber pole; fish")
    assert "at revision 4" in refusal(match.correct, 3, "rolled pole pole lure lure")


def test_a_choice_must_be_legal_and_needed():
    match = sheet("3; 9; 1; 4")
    assert "has only 3" in refusal(match.correct, 3, "caught 7", ["take 7 from 0"])
    assert "no more choices" in refusal(match.correct, 3, "caught 2", ["take 1 from 0"])
    assert "not one of a player's moves" in refusal(match.correct, 3, "caught 7", ["caught 1"])
    assert refusal(Match.new(fish.Config()).correct, 1, "flip").startswith("match.table")
    with pytest.raises(RulebookError, match="choices must be a list"):
        match.correct(3, "caught 7", "take 7 from 1")


CATCHES = st.sampled_from([0, 2, 7, 7, 9])


@pytest.mark.long
@given(st.integers(3, 6), st.lists(CATCHES, min_size=6, max_size=12), CATCHES, st.randoms())
def test_any_box_can_be_corrected_and_every_other_box_stays(players, catches, right, rng):
    match, revisions = sheet("", players, rounds=4), []
    for catch in catches:
        match = match.enter(f"caught {catch}")
        revisions.append(match.revision)
        while isinstance(match.state.phase, fish.Taking):
            match = match.play(match.to_act, rng.choice(match.legal_moves(match.to_act)))
    turn, choices = rng.randrange(len(catches)), []
    while then := (found := match.correct(revisions[turn], f"caught {right}", choices)).waiting:
        choices.append(rng.choice(then.legal_moves(then.to_act)))
    catches[turn] = right
    state = reloaded(found.match).state
    assert [list(line.boxes) for line in state.sheet] == [
        catches[n::players] for n in range(players)
    ]
    assert not isinstance(state.phase, fish.Taking)


@pytest.mark.parametrize(
    ("revision", "entry", "totals"), [(3, "caught 6", (9, 9, 6)), (1, "caught 0", (0, 2, 14))]
)
def test_a_resignation_during_the_last_split_is_kept(revision, entry, totals):
    match = sheet("9; 9; 7; resign 0; take 7 from 1", rounds=1)
    result = reloaded(match.correct(revision, entry).match).result
    assert (result.scores, result.resigned) == (totals, (0,))


def test_resignations_that_ended_the_last_split_cannot_come_before_its_catch():
    match = sheet("9; 9; 7; resign 0; resign 1", rounds=1)
    assert "revision 5 would no longer fit" in refusal(match.correct, 3, "caught 6")


def test_a_resignation_that_is_played_again_has_the_timer_of_its_new_position():
    match = Match.new(fish.Config(players=3), table=True, realtime=True)
    then = match.play(0, "flip", at_ms=0).resign(1).amend(1, "caught 5").enter("caught 2").at(5)
    assert (then.resigned, reloaded(then).deadline_ms) == ((1,), None)


def test_the_timer_stands_still_between_a_final_resignation_and_its_undo():
    match = Match.new(fish.Config(), table=True, realtime=True)
    ended = match.play(0, "flip", at_ms=1_000_000).tick(1_005_000).resign(1)
    assert reloaded(ended).resume(0).undo().deadline_ms == 40_000
    assert ended.tick(1_060_000).undo().deadline_ms == 1_100_000


def test_a_split_that_still_fits_can_be_chosen_again():
    match = Match.new(fish.Config(players=3, lucky_seven=True), table=True)
    match = match.enter("caught 9").enter("caught 9").enter("caught 7").play(2, "take 7 from 0")
    match = match.enter("caught 1")
    assert match.correct(3, "caught 7").dropped == ()
    assert match.correct(3, "caught 7", choose_again=True).waiting.to_act == 2
    again = match.correct(3, "caught 7", ["take 7 from 1"], choose_again=True)
    assert (fish.scores(again.match.state), len(again.dropped)) == ((10, 2, 14), 1)


def test_a_resignation_that_goes_before_the_last_catch_takes_the_revision_before_it():
    match = sheet("9; 9; 7; resign 0; take 7 from 1", rounds=1)
    lines = match.correct(3, "caught 6").match.narrate(None, match.revision)
    # The correction takes revision 6 to go back.
    assert sorted({(line.revision, line.code == "resigned") for line in lines}) == [
        (7, True),
        (8, False),
    ]


def test_a_resignation_that_no_longer_fits_is_named():
    match = sheet("9; 9; 7; resign 0; resign 1", rounds=1)
    with pytest.raises(IllegalAction) as refused:
        match.correct(3, "caught 6")
    assert refused.value.violation.params["action"] == "(resignation)"
    assert not hasattr(refused.value, "__notes__")


def test_a_mistaken_call_names_the_method_or_the_argument():
    with pytest.raises(RulebookError, match=r"^choose_again must be"):
        sheet("9").correct(1, "caught 3", choose_again="yes")
    for method in ("correct", "amend"):
        with pytest.raises(IllegalAction) as refused:
            getattr(Match.new(fish.Config(), seed=1), method)(1, "caught 3")
        assert refused.value.violation.params == {"method": method}
        assert refused.value.__notes__ == ["Start the match with table=True."]


def rolling():
    """Seat 0 has caught 1. Seat 1 flipped the timer at 1 s, and it is now 11 s."""
    match = Match.new(fish.Config(players=3), table=True, realtime=True).enter("caught 1")
    return match.play(1, "flip", at_ms=1000).tick(11_000)


def test_a_correction_leaves_a_running_timer_alone():
    assert rolling().amend(1, "caught 5").deadline_ms == 46_000
    assert rolling().correct(1, "caught 5").match.deadline_ms == 46_000


def test_looking_back_at_a_resignation_shows_the_clock_of_that_moment():
    match = rolling().resign(2).play(1, "stop", at_ms=11_000)
    amended = match.amend(1, "caught 5")
    for each in (match, amended):
        then = each.at(each.revision - 1)
        assert (then.resigned, then.record().now_ms, then.deadline_ms) == ((2,), 11_000, 46_000)


def test_a_later_move_is_never_passed_to_another_seat():
    class Bonus(nim.Nim):
        """Whoever takes two moves again."""

        def advance(self, state, action):
            step = super().advance(state, action)
            seat = state.seat if action.count == "two" else step.state.seat
            return Step(attrs.evolve(step.state, seat=seat), step.events)

    nim.with_extras(Bonus())
    match = Match.new(nim.Options(), table=True).play(0, "take-away one").play(1, "take-away one")
    assert "revision 2 would no longer fit" in refusal(match.amend, 1, "take-away two")
