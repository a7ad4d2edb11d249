"""A match that starts from a given state does all that any other match does."""

import pickle
from collections import Counter
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import (
    ConfigError,
    DecodeError,
    Match,
    Record,
    bots,
    from_data,
    testing,
    to_data,
    ukai,
)
from rulebook import fish_or_cut_bait as fish
from tests.support import script
from tests.support.matches import refusal, reloaded
from tests.support.odds import fits

TWO = ukai.Config(players=2)
BASS = {"c6": "black-bass"}
PUZZLE = ukai.position(
    TWO,
    boats=["b6", "e5"],
    hands=[["rock-large", "ayu-5"], ["ayu-3"]],
    torches=1,
    river={"c6": "*"},
)
PEEKED = script.river("sail a1; revealed eyes; peek b1; revealed ayu-5", players=2).state
HALF_DEALT = ukai.apply(ukai.start(TWO), ukai.parse_action("dealt *****"))


def played_out(match, rng):
    while match.result is None:
        if match.to_act is None:
            match = match.enter(match.game.sample_outcome(match.state, rng))
        else:
            move = rng.choice(match.legal_moves(match.to_act))
            match = match.play(match.to_act, move, at_ms=0)
    return match


@pytest.mark.long
@given(
    testing.states(testing.ukai.configs() | testing.fish_or_cut_bait.configs()),
    st.booleans(),
    st.integers(0, 999),
)
def test_any_state_of_real_play_can_be_played_to_the_end_saved_and_loaded(state, table, seed):
    first = Match.from_state(state, table=table, seed=None if table else seed)
    if table or first.game.to_act(state) is not None:
        assert first.state == state
    last = played_out(first, Random(seed))
    last.state.validate()
    assert (reloaded(first), last.at(0)) == (first, first)
    assert reloaded(last).state == last.state
    assert len(last.narrate(0, lang="ja")) == len(last.history(0))


@pytest.mark.long
@pytest.mark.parametrize(
    ("state", "move"),
    [(PUZZLE, "sail c6"), (PUZZLE, "sail a6"), (PEEKED, "sail d1"), (HALF_DEALT, None)],
    ids=["named", "not-named", "after-a-peek", "during-the-deal"],
)
def test_the_seed_deals_with_the_odds_of_chance_outcomes(state, move):
    due = ukai.apply(state, ukai.parse_action(move)) if move else state
    weights = {str(outcome): weight for outcome, weight in ukai.chance_outcomes(due)}
    counts = Counter()
    for seed in range(1500):
        match = Match.from_state(state, seed=seed)
        actions = (match.play(match.to_act, move) if move else match).record().actions
        counts[actions[1 if move else 0]] += 1
    assert fits(counts, weights)


def test_faces_are_laid_and_no_player_learns_them():
    bass, rock = (
        Match.from_state(PUZZLE, seed=1, faces={"c6": card})
        for card in ("black-bass", "rock-small")
    )
    assert (bass.reveal().faces["c6"], rock.reveal().faces["c6"]) == ("black-bass", "rock-small")
    assert (bass.view(0), bass.history(0), bass.narrate(0)) == (rock.view(0), (), ())
    assert bass.play(0, "sail c6").state.phase == ukai.Discarding()
    assert "c6" not in repr(bass.record())


def test_a_reveals_state_and_faces_replay_the_same_river():
    for table in (True, False):
        seen = Match.from_state(PEEKED, table=table).reveal()
        assert seen.faces["b1"] == "ayu-5"
        assert Match.from_state(seen.state, faces=seen.faces, table=table).reveal() == seen
    match = Match.from_state(seen.state, faces=seen.faces).play(1, "sail d1")
    assert match.record().actions[1] == f"revealed {seen.faces['d1']}"


def test_faces_may_be_given_before_the_deal():
    match = Match.from_state(ukai.start(TWO), faces={"a1": "ayu-5", "b1": "ayu-1"})
    assert (match.view(0).river[:2], match.reveal().faces["a1"]) == (("*", "."), "ayu-5")


MARKED = [card for card in ukai.Card if card.back == "*" for _ in range(card.copies)]


@pytest.mark.parametrize(
    ("state", "arguments", "message"),
    [
        (TWO, {}, "state must be a game's State, not a value of type rulebook.ukai.Config"),
        (None, {}, "state must be a game's State, not None"),
        (attrs.evolve(PUZZLE, torches=9), {}, "state: broken invariant: torches never rise"),
        (attrs.evolve(PUZZLE, active="0"), {}, "state.active: expected integer"),
        (PUZZLE, {"config": ukai.Config()}, "config differs from the options that the state"),
        (PUZZLE, {"faces": ["c6"]}, "faces must be a mapping"),
        (PUZZLE, {"faces": {"c6": 5}}, "faces maps text to text, not 'c6' to 5"),
        (PUZZLE, {"faces": {"c6": "pike"}}, "faces.c6 cannot be 'pike'"),
        (
            ukai.start(ukai.Config()),
            {"faces": {"a1": "eyes", "b1": "eyes"}},
            "faces has 2 of eyes, but the river's unseen cards include 1",
        ),
        (PUZZLE, {"faces": {"c9": "eyes"}}, "a space in faces cannot be 'c9'"),
        (PUZZLE, {"faces": {"b6": "eyes"}}, "faces puts eyes on b6, but the card there is gone"),
        (
            PUZZLE,
            {"faces": {"c6": "ayu-1"}},
            "faces puts ayu-1 on c6, but the back there is marked",
        ),
        (
            PUZZLE,
            {"faces": {"c6": "rock-large"}},
            "faces has 1 of rock-large, but the river's unseen cards include 0",
        ),
        (PEEKED, {"faces": {"b1": "ayu-4"}}, "faces puts ayu-4 on b1, but a peek saw another card"),
        (
            HALF_DEALT,
            {"faces": dict(zip(ukai.RIVER[5:], MARKED, strict=False))},
            "faces leaves no card with the back that lies on a1",
        ),
        (PUZZLE, {"faces": BASS, "table": True}, "a match with table=True takes no faces"),
        (fish.start(fish.Config()), {"faces": BASS}, "this game lays nothing face down"),
    ],
)
def test_a_bad_argument_names_its_cause(state, arguments, message):
    with pytest.raises(ConfigError) as error:
        Match.from_state(state, **arguments)
    assert str(error.value).startswith(message)


def test_a_running_timer_goes_on_from_the_first_reading():
    state = script.fish("flip; clock 1 40000", turn_ms=45_000).state
    match = Match.from_state(state, seed=1)
    assert (match.deadline_ms, match.tick(100).deadline_ms) == (None, 5100)
    assert match.play(0, "roll 1 2 3 4", at_ms=100).deadline_ms == 5100
    assert reloaded(match.tick(100)).tick(5100).to_act == 1


def test_undo_amend_and_resigning_reach_back_to_the_state_and_no_further():
    first = Match.from_state(fish.position(fish.Config(players=3), boxes=[[9], [], []]), table=True)
    assert "nothing" in refusal(first.undo)
    assert "revision 0" in refusal(first.amend, 0, "caught 1")
    match = first.enter("caught 4").enter("caught 5").resign(0).amend(1, "caught 6")
    assert fish.scores(reloaded(match).state) == (9, 6, 5)
    assert match.undo().undo().undo().state == first.state
    assert pickle.loads(pickle.dumps(match)) == match


def test_bots_play_on_and_the_review_starts_at_the_state():
    match = Match.from_state(PUZZLE, faces=BASS, seed=1).play(0, "sail c6")
    match = bots.play_on(match, dict.fromkeys((0, 1), bots.make("greedy", TWO)), Random(1))
    assert str(match.moves[1].move) == "discard rock-large"
    assert [verdict.move for verdict in bots.review(match)] == [each.move for each in match.moves]


def test_a_plug_in_starts_from_a_state_without_a_config(kuhn):
    state = Match.new(kuhn.Config(), seed=1).play(0, "bet").state
    match = played_out(Match.from_state(state, seed=2), Random(1))
    assert (match.at(0).state, reloaded(match).result) == (state, match.result)
    assert Match.from_state(state, seed=2, config=kuhn.Config()) == match.at(0)
    for impossible in (kuhn.State((kuhn.Card.king,) * 2), kuhn.State((), (kuhn.Move.bet,) * 2)):
        with pytest.raises(ConfigError, match=r"^state: "):
            Match.from_state(impossible)


def test_the_record_has_the_first_state_and_the_faces():
    data = to_data(Match.from_state(PUZZLE, faces=BASS).record())
    assert (data["state"], data["faces"]) == (to_data(PUZZLE), BASS)
    usual = to_data(Match.new(TWO).record())
    assert (usual["state"], usual["faces"]) == (None, {})


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"state": to_data(PUZZLE) | {"torches": 9}}, "$.state: broken invariant: torches"),
        ({"state": to_data(fish.start(fish.Config()))}, "$.state: has no field 'turn'"),
        ({"state": 3}, "$.state: expected"),
        ({"config": to_data(TWO.replace(torches=5))}, "$: config differs"),
        ({"faces": {"b6": "eyes"}}, "$: faces puts eyes on b6"),
        ({"faces": {"c6": "eyes"}}, "$.actions[1]: this is not the outcome that the seed gives"),
    ],
)
def test_a_records_first_state_is_checked(changed, message):
    data = to_data(Match.from_state(PUZZLE, faces=BASS).play(0, "sail c6").record())
    with pytest.raises(DecodeError) as error:
        Match.from_record(from_data(Record, data | changed))
    assert str(error.value).startswith(message)


def test_faces_need_a_state():
    with pytest.raises(DecodeError, match="faces: they come only with a state"):
        Match.from_record(attrs.evolve(Match.new(TWO).record(), faces=BASS))


def test_names_and_real_time_are_kept():
    state = fish.start(fish.Config(roll_ms=3000))
    match = Match.from_state(state, names=["Ann", "Bo"], realtime=True)
    assert (match.names, match.record().realtime) == (("Ann", "Bo"), True)


def test_the_first_state_counts_towards_the_size_of_the_record(monkeypatch):
    monkeypatch.setattr("rulebook._match.chain.MOST_BYTES", 100_000 + 50)
    assert Match.new(fish.Config()).revision == 0
    assert "too long to store" in refusal(Match.from_state, fish.start(fish.Config()))


def test_looking_back_at_a_start_in_mid_turn_finds_the_timer_not_yet_running():
    match = Match.from_state(script.fish("flip; clock 1 12000").state, realtime=True)
    assert match.play(0, "stop", at_ms=1000).at(0).deadline_ms is None
