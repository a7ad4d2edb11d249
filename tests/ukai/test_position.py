"""Setting up a position from what lies on the table."""

from collections import Counter
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook import RulebookError, testing, ukai
from rulebook.ukai import RIVER, Back, Card, Space

TWO = ukai.Config(players=2)
BASS = "black-bass"


def gaps(state):
    return [space for space, back in zip(RIVER, state.river, strict=True) if back is None]


def test_the_gaps_lie_under_and_behind_the_boats():
    hands = [["ayu-1", "ayu-2", "ayu-5"], ["ayu-3", "ayu-3", "eyes"]]
    state = ukai.position(TWO, boats=["b3", "e3"], hands=hands)
    assert gaps(state) == ["b1", "e1", "b2", "e2", "b3", "e3"]
    assert (state.torches, state.active, state.phase) == (8, 0, ukai.Sailing())
    assert ukai.view(state, None).flipped == tuple(map(tuple, hands))


def test_a_hand_that_is_not_given_accounts_for_the_gaps():
    state = ukai.position(TWO, boats=["b3", "e3"], hands=[["eyes"], None], river={"a1": None})
    assert state.hands == (("eyes",), ("ayu-1", "ayu-1"))
    state = ukai.position(TWO, boats=["b3", "e0"], discards=[["ayu-5"], []])
    assert state.hands == ((BASS,), ())


def test_the_second_bass_may_have_eaten_the_first():
    state = ukai.position(
        TWO, boats=["b3", "e0"], hands=[[BASS], []], discards=[["eyes", BASS], []]
    )
    assert [loss.card for loss in state.losses] == ["eyes", BASS]


def test_by_default_the_first_seat_that_can_sail_is_active():
    assert ukai.position(TWO.replace(first_seat=1), boats=["b3", "e3"]).active == 1
    assert ukai.position(TWO, boats=["goal", "e3"]).active == 1


@pytest.mark.parametrize("given", [{"boats": ["goal"] * 2}, {"boats": ["a1", "e0"], "torches": 0}])
def test_a_position_may_be_the_end(given):
    assert ukai.result(ukai.position(TWO, **given))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"boats": ["b3"]}, "boats must be a list of 2, but it has 1"),
        ({"boats": ["b3", "f9"]}, "boats[1] cannot be 'f9'"),
        ({"boats": ["b3", "b3"]}, "seats 0 and 1 cannot both be on b3"),
        (
            {"boats": ["b0", "d3"]},
            "seat 0 starts on a0, so it cannot be on the bank at b0; change boats, or the option",
        ),
        ({"discards": [[]]}, "discards must be a list of 2, but it has 1"),
        ({"hands": [7, []]}, "hands[0] must be a list"),
        ({"river": 7}, "river must be"),
        ({"river": {"a1": "pike"}}, "river.a1 cannot be 'pike'"),
        ({"discards": [["eyes"], ["eyes"]]}, "the deck has 1 of eyes, but the discards hold 2"),
        (
            {"hands": [["eyes"], ["ayu-1"]], "discards": [["ayu-2", "ayu-3"], []]},
            "seat 0 has discarded ayu-2 and ayu-3, so its hand must hold 2 of black-bass",
        ),
        (
            {
                "boats": ["a1", "e0"],
                "hands": [["ayu-1"] * 3, []],
                "river": dict.fromkeys(RIVER[2:], "*"),
            },
            "the hands and discards hold 3 cards, but river leaves room for only 2 gaps",
        ),
        (
            {"boats": ["a0", "d3"], "hands": [["eyes"], None]},
            "seat 0 is on the bank, so it cannot have eyes",
        ),
        ({"hands": ["ayu-5", "ayu-1"]}, "hands[0] must be a list of cards, not 'ayu-5'"),
        ({"discards": [["ayu-1"] * 3, []]}, "each discard needs a black-bass, and the deck has 2"),
        ({"hands": [["ayu5"], []]}, "hands[0][0] cannot be 'ayu5'; did you mean 'ayu-5'?"),
        ({"hands": [["ayu-5"] * 2, ["ayu-5"]]}, "the deck has 2 of ayu-5, but the hands hold 3"),
        (
            {"river": {"a1": "ayu-5"}},
            "river holds only backs: give '*' for a1 here, and pass the card to"
            " Match.from_state as faces={'a1': 'ayu-5'}",
        ),
        (
            {"hands": [["eyes"], []]},
            "the river has a gap at b3, d3, and each gap needs a card in the hands or discards",
        ),
        (
            {"hands": [["eyes"], ["ayu-1"]], "discards": [["ayu-2"], []]},
            "seat 0 has discarded ayu-2, so its hand must hold 1 of black-bass, but it holds 0",
        ),
        ({"river": {"b3": "*"}}, "seat 0 is on b3, so no card lies there"),
        ({"river": {"goal": None}}, "a space in river cannot be 'goal'"),
        (
            {"river": dict.fromkeys(RIVER[16:], "."), "hands": [["eyes"], ["ayu-1"]]},
            "river names 14 cards with a plain back, but only 12 are left",
        ),
        (
            {"boats": ["goal"] * 2, "hands": [["eyes"], []], "river": dict.fromkeys(RIVER, "*")},
            "the hands and discards hold 1 cards, but river leaves room for only 0 gaps",
        ),
        ({"torches": 9}, "torches must be a whole number from 0 to 8, not 9"),
        (
            {"torches": 8, "hands": [["dancing-boat"], None]},
            "torches, once dancing-boat has put one out, must be a whole number from 0 to 7",
        ),
        ({"active": 2}, "active must be a whole number from 0 to 1, not 2"),
        (
            {"boats": ["goal", "d3"], "active": 0},
            "seat 0 cannot sail from goal, so it cannot be active",
        ),
    ],
)
def test_an_impossible_position_says_what_to_change(given, message):
    with pytest.raises(RulebookError) as error:
        ukai.position(TWO, **{"boats": ["b3", "d3"], **given})
    assert str(error.value).startswith(message)


def test_somebody_must_be_able_to_sail():
    river = dict.fromkeys(["b1", "a2", "b2"])
    with pytest.raises(RulebookError, match=r"^no seat can sail"):
        ukai.position(TWO.replace(emptied_spaces="closed"), boats=["a1", "goal"], river=river)


@st.composite
def descriptions(draw):
    config = draw(testing.ukai.configs())

    def for_each_seat(strategy):
        return st.lists(strategy, min_size=config.players, max_size=config.players)

    cards = st.sampled_from(Card)
    optional = {
        "hands": for_each_seat(st.none() | st.lists(cards, min_size=1, max_size=4)),
        "discards": for_each_seat(st.just([]) | st.just([]) | st.lists(cards, max_size=2)),
        "torches": st.integers(0, config.torches),
        "active": st.integers(0, config.players - 1),
        "river": st.dictionaries(
            st.sampled_from(RIVER), st.none() | st.sampled_from(Back), max_size=5
        ),
    }
    boats = for_each_seat(st.sampled_from([*RIVER, Space.GOAL, Space.A0]))
    return config, draw(st.fixed_dictionaries({"boats": boats}, optional=optional))


@pytest.mark.long
def test_a_position_matches_its_arguments_or_is_refused():
    outcomes = Counter()

    @settings(max_examples=5 * settings().max_examples)
    @given(descriptions())
    def check(description):
        config, asked = description
        try:
            state = ukai.position(config, **asked)
        except RulebookError as error:
            outcomes["vague" if "invariant" in str(error) else "refused"] += 1
            return
        outcomes["made"] += 1
        state.validate()
        assert state == ukai.position(config, **asked)
        assert list(state.boats) == asked["boats"]
        assert state.torches == asked.get("torches", state.torches)
        assert state.active == asked.get("active", state.active)
        for seat, hand in enumerate(asked.get("hands", ())):
            assert hand is None or sorted(hand) == list(state.hands[seat])
        assert [loss.card for loss in state.losses] == [*chain(*asked.get("discards", ()))]
        for space, what in asked.get("river", {}).items():
            assert state.river[RIVER.index(space)] == what

    check()
    assert set(outcomes) == {"made", "refused"}
    assert outcomes["made"] > outcomes.total() / 10


def test_filled_hands_share_the_smallest_cards_evenly():
    river = dict.fromkeys(["a1", "b1", "c1", "d1"])
    state = ukai.position(TWO, boats=["b3", "e3"], river=river)
    assert state.hands == (("ayu-1", "ayu-1", "ayu-2"),) * 2


def test_a_black_bass_counts_toward_the_share_of_a_filled_hand():
    river = dict.fromkeys(["a1", "b1", "c1", "d1", "e1"])
    state = ukai.position(TWO, boats=["b3", "e3"], discards=[["ayu-1"], []], river=river)
    assert list(map(len, state.hands)) == [3, 3]


def test_too_many_copies_are_counted_in_the_hands_and_in_the_discards():
    with pytest.raises(RulebookError, match=r"but the hands hold 4 and the discards hold 1$"):
        ukai.position(
            TWO, boats=["b3", "e3"], hands=[[BASS], ["ayu-1"] * 4], discards=[["ayu-1"], []]
        )


def test_a_filled_hand_takes_no_card_that_is_elsewhere():
    hands, river = [None, ["ayu-1"] * 3], dict.fromkeys(["a1", "b1", "c1", "d1"])
    state = ukai.position(
        TWO, boats=["b3", "e3"], hands=hands, discards=[["ayu-1"], []], river=river
    )
    assert state.hands[0] == ("ayu-2", BASS)


@pytest.mark.parametrize(
    ("named", "hand"),
    [(13, ["ayu-4"] * 3), (12, ["ayu-1", "ayu-4", "ayu-4"]), (11, ["ayu-1", "ayu-1", "ayu-4"])],
)
def test_a_filled_hand_leaves_enough_plain_cards_for_the_backs_that_are_named(named, hand):
    river = dict.fromkeys(RIVER[-named:], ".") | {"a1": None, "a2": None}
    assert list(ukai.position(TWO, boats=["b3", "e0"], river=river).hands[0]) == hand


def test_a_filled_hand_takes_rocks_before_special_cards():
    river = dict.fromkeys(RIVER[-13:], ".") | dict.fromkeys(RIVER[:5])
    hand = ukai.position(TWO, boats=["b3", "e0"], river=river).hands[0]
    assert hand == ("ayu-4",) * 3 + ("ayu-5",) * 2 + ("rock-small",)


@pytest.mark.parametrize(
    ("boat", "has_cards", "gap"),
    [("a4", [], "a3"), ("a1", ["e2"], "a3"), ("a2", [*RIVER[:5], "e2", "e3"], "a4")],
)
def test_a_gap_lies_behind_a_boat_or_else_just_out_of_reach(boat, has_cards, gap):
    hands, river = [["ayu-1", "ayu-2"], []], dict.fromkeys(has_cards, "*")
    assert set(gaps(ukai.position(TWO, boats=[boat, "e0"], hands=hands, river=river))) == {
        boat,
        gap,
    }


def test_the_gaps_may_take_all_the_room_that_is_left():
    river = dict.fromkeys(RIVER[2:14], ".") | dict.fromkeys(RIVER[14:], "*")
    state = ukai.position(TWO, boats=["a1", "e0"], hands=[["ayu-1", "eyes"], []], river=river)
    assert gaps(state) == ["a1", "b1"]


def test_the_turn_passes_clockwise_and_the_end_keeps_the_seat_that_was_given():
    three = ukai.Config(players=3)
    assert ukai.position(three, boats=["goal", "c3", "e3"]).active == 1
    assert ukai.position(three, boats=["goal"] * 3, active=2).active == 2
    assert ukai.position(three.replace(first_seat=1), boats=["goal"] * 3).active == 1


def test_a_position_given_as_data_is_set_up_in_the_same_way():
    given = ukai.GAME.types.position(boats=("a1", "e0"), river={"a2": "*"}, torches=3)
    state = given.state(ukai.Config(players=2))
    assert (state.boats, state.torches) == (("a1", "e0"), 3)
