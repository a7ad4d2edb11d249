"""What a room refuses, how it paces its bots, and how it is saved."""

import pickle

import jsonschema
import pytest

import rulebook
from rulebook import Match, Room, bots, from_data, to_data, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._match import chain
from tests.support.matches import refusal

pytestmark = pytest.mark.unmutated


def ukai_room(seats=None, **how):
    return Room.new(Match.new(ukai.Config(), seed=1, names=["A", "B", "C"]), seats, at_ms=0, **how)


def flipped(players=3):
    room = Room.new(Match.new(fish.Config(players=players), seed=1), at_ms=0, effort=0.01)
    return room.play(0, "flip", revision=0, at_ms=1000)


def test_only_a_person_who_is_still_in_the_game_may_move_or_resign():
    gone, seated = ukai_room().resign(0, at_ms=0), ukai_room({0: "greedy"})
    for room, why in [
        (gone, "match.resign: seat 0 has already resigned"),
        (seated, "match.seat: a bot plays for seat 0"),
        (gone.resign(1, at_ms=0), "match.seat: the game is over"),
    ]:
        assert refusal(room.play, 0, "a1", revision=room.match.revision, at_ms=0) == why
        assert refusal(room.resign, 0, at_ms=0) == why
        assert room.update(0, at_ms=0).scene.choices == ()


def test_stale_text_is_refused_as_stale_although_it_can_no_longer_be_read():
    assert refusal(flipped().play, 0, "dance", revision=0, at_ms=1000).startswith("match.stale")
    with pytest.raises(rulebook.NotationError, match="読み取れません"):
        flipped().play(0, "dance", revision=1, at_ms=1000, lang="ja")


def test_a_bot_waits_before_each_move():
    room = ukai_room({1: "greedy"}, pause_ms=800)
    assert (room.wake_ms, room.advance(10**6)) == (None, room)
    room = room.play(0, "a1", revision=0, at_ms=5000)
    assert (room.wake_ms, room.advance(5799), room.resume(-100).wake_ms) == (5800, room, 700)
    assert room.advance(5800).match.revision == 2


def test_an_update_after_the_deadline_offers_nothing_and_shows_no_unsaved_revision():
    update = flipped().update(0, 1, at_ms=46_000)
    assert (update.revision, update.left_ms, update.scene.choices, update.lines) == (1, 0, (), ())
    assert flipped().update(0, at_ms=45_999).left_ms == 1
    assert flipped().advance(45_500).wake_ms == 46_000


@pytest.mark.long
def test_a_stand_in_takes_over_a_running_turn_with_the_time_that_was_left():
    room = flipped().resign(0, at_ms=16_000)
    assert room.update(None, at_ms=10**7).left_ms == 30_000
    assert room.advance(10**7).match.moves[-1].seat == 0


def test_a_person_who_takes_over_from_a_bot_is_timed():
    room = Room.new(Match.new(fish.Config(), seed=1), {0: "random"}, at_ms=0).advance(500)
    assert Room.new(room.match, at_ms=0).advance(45_000).match.to_act == 1


def test_a_turn_that_has_run_out_ends_before_a_resignation():
    lines = flipped().resign(0, at_ms=50_000).update(None, 1, at_ms=50_000).lines
    assert (lines[0].revision, lines[-1].code, lines[-1].revision) == (2, "resigned", 3)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: Room.new(Match.new(fish.Config(), table=True), at_ms=0), "table=True"),
        (lambda: Room.new(ukai.Config(), at_ms=0), "match must be"),
        (lambda: ukai_room({3: "greedy"}), "a seat in bots"),
        (lambda: ukai_room({0: "gredy"}), "greedy"),
        (lambda: ukai_room(["greedy"]), "bots must be"),
        (lambda: ukai_room(pause_ms=1001), "pause_ms"),
        (lambda: ukai_room(effort=0), "effort"),
        (lambda: ukai_room().play(0, "a1", revision=None, at_ms=0), "revision"),
        (lambda: ukai_room().play(0, "a1", revision=0, at_ms=None), "at_ms"),
        (lambda: ukai_room().play(None, "a1", revision=0, at_ms=0), "seat"),
        (lambda: ukai_room().advance(0.5), "at_ms"),
        (lambda: ukai_room().update(3, at_ms=0), "seat"),
        (lambda: ukai_room().update(0, at_ms=0, frames="yes"), "frames"),
    ],
)
def test_a_wrong_argument_is_named(call, words):
    with pytest.raises(rulebook.RulebookError, match=words):
        call()


def test_a_room_is_a_value():
    room = ukai_room({2: "expert"}, pause_ms=0, effort=2).resign(1, at_ms=7)
    jsonschema.validate(to_data(room), rulebook.json_schema(Room))
    typed = Room[ukai.State, ukai.Action, ukai.View, ukai.Event]
    copies = from_data(Room, to_data(room)), from_data(typed, to_data(room))
    assert {room, pickle.loads(pickle.dumps(room)), *copies} == {room}
    assert repr(room) == "<Room of ukai, revision 1, wake_ms None>"
    update = room.update(0, at_ms=7, frames=True)
    assert from_data(rulebook.Update[ukai.View, ukai.Event], to_data(update)) == update


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, r"\$.format: this room is from a newer release"),
        ({"bots": []}, r"\$.bots: has a bot's name or null for each seat"),
        ({"bots": ["clever", None, None]}, "no bot 'clever'"),
        ({"record": to_data(ukai_room())["record"] | {"revision": 5}}, r"\$.record.revision: "),
    ],
)
def test_a_damaged_room_is_refused_with_its_cause(change, words):
    with pytest.raises(rulebook.DecodeError, match=words):
        from_data(Room, to_data(ukai_room()) | change)


def test_a_game_without_bots_of_its_own_has_two(liars_dice):
    assert bots.names(liars_dice.Config()) == ("random", "master")


def test_a_match_that_is_too_long_to_go_on_is_still_shown_and_can_be_given_up(monkeypatch):
    room = flipped(players=2)
    monkeypatch.setattr(chain, "MOST_ACTIONS", 1)
    assert "too long to store" in refusal(room.advance, 50_000)
    update = room.update(0, at_ms=50_000)
    assert (update.left_ms, update.scene.choices) == (0, ())
    ended = room.resign(1, at_ms=50_000)
    assert (ended.match.result.winners, ended.wake_ms) == ((0,), None)


def test_a_record_is_not_taken_for_a_room_from_a_newer_release():
    with pytest.raises(rulebook.DecodeError, match="the record of a match, and not a saved room"):
        from_data(Room, to_data(ukai_room().match.record()))
