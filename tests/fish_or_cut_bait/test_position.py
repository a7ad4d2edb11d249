"""Setting up a position from a score sheet."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import RulebookError, testing
from rulebook import fish_or_cut_bait as fish
from tests.support import script

LUCKY = {"lucky_seven": True}


@pytest.mark.parametrize(
    ("played", "options", "sheet"),
    [
        ("", {}, {"boxes": [[], []]}),
        ("caught 7; caught 0; caught 9", {"first_seat": 1}, {"boxes": [[0], [7, 9]]}),
        ("caught 1; caught 2; caught 3; caught 4", {"rounds": 2}, {"boxes": [[1, 3], [2, 4]]}),
        ("caught 4; caught 5", {"rounds": 1}, {"boxes": [[4], [5]]}),
        ("caught 9; caught 7", LUCKY, {"boxes": [[9], [7]], "totals": [2, 14]}),
        ("caught 7", LUCKY | {"negative_totals": True}, {"boxes": [[7], []], "totals": [14, -7]}),
        ("caught 7", LUCKY | {"players": 1}, {"boxes": [[7]]}),
    ],
)
def test_a_sheet_gives_the_state_that_play_gives(played, options, sheet):
    assert fish.position(fish.Config(**options), **sheet) == script.fish(played, **options).state


@pytest.mark.parametrize(
    ("options", "sheet", "message"),
    [
        (
            {},
            {"boxes": [[7], [2]], "totals": [9, 0]},
            "totals[0] must be the sum of the boxes, 7, not 9: the option lucky_seven is off",
        ),
        ({}, {"boxes": [[], []], "totals": [0]}, "totals must be a list of 2, but it has 1"),
        (
            {"negative_totals": True},
            {"boxes": [[], []], "totals": [10**80, 0]},
            "totals[0] must be the sum of the boxes, 0",
        ),
        ({}, {"boxes": [[4]]}, "boxes must be a list of 2, but it has 1"),
        ({"rounds": 1}, {"boxes": [[4, 5], [1]]}, "boxes[0] must be a list of 0 to 1"),
        ({}, {"boxes": [[-1], []]}, "boxes[0][0] must be a whole number from 0 to"),
        (
            {},
            {"boxes": [[], [4]]},
            "seat 0 plays first, so the seats' numbers of boxes must be [1, 0], not [0, 1]",
        ),
        (LUCKY, {"boxes": [[9], [7]]}, "a box holds a Lucky 7, which moves points, so give totals"),
        (LUCKY, {"boxes": [[9], [7]], "totals": [1, 15]}, "totals[1] can be at most 14, not 15"),
        (
            LUCKY,
            {"boxes": [[9], [7]], "totals": [3, 14]},
            "the boxes add up to 16, but totals adds up to 17",
        ),
        (
            LUCKY,
            {"boxes": [[7], []], "totals": [14, -7]},
            "totals[1] must be a whole number, 0 or more, not -7",
        ),
        (
            {"negative_totals": True},
            {"boxes": [[], []], "totals": [0, "0"]},
            "totals[1] must be a whole number, not '0'",
        ),
    ],
)
def test_an_impossible_sheet_says_what_to_change(options, sheet, message):
    with pytest.raises(RulebookError) as error:
        fish.position(fish.Config(**options), **sheet)
    assert str(error.value).startswith(message)


def test_a_sheet_needs_a_config():
    with pytest.raises(RulebookError, match=r"^config must be"):
        fish.position(None, boxes=[[], []])


@pytest.mark.long
@given(testing.states(testing.fish_or_cut_bait.configs(), phase=fish.Ready | fish.Over), st.data())
def test_a_sheet_from_play_is_accepted_and_a_changed_one_matches_or_is_refused(played, data):
    config, totals = played.config, list(fish.scores(played))
    boxes = [list(line.boxes) for line in played.sheet]
    state = fish.position(config, boxes=boxes, totals=totals)
    assert (state.turn, state.phase) == (played.turn, played.phase)
    seats, change = st.integers(0, config.players - 1), data.draw(st.integers(-8, 8))
    extra = data.draw(st.lists(st.integers(0, 9), max_size=1))
    boxes[data.draw(seats)] += extra
    totals[data.draw(seats)] += change + sum(extra)
    totals[data.draw(seats)] -= change
    changed = None
    with suppress(RulebookError):
        changed = fish.position(config, boxes=boxes, totals=totals)
    if changed:
        changed.validate()
        assert [list(line.boxes) for line in changed.sheet] == boxes
        assert list(fish.scores(changed)) == totals


def test_a_sheet_given_as_data_is_set_up_in_the_same_way():
    state = fish.GAME.types.position(boxes=((3,), (4,))).state(fish.Config())
    assert fish.scores(state) == (3, 4)
