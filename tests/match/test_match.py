"""What a host can rely on, one example at a time."""

import copy
import gc
import pickle
import re
import weakref
from collections import deque
from random import Random
from types import SimpleNamespace

import attrs
import pytest

from rulebook import ConfigError, IllegalAction, Match, NotationError, RulebookError, bots, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support.matches import flipped, refusal, reloaded

FISH, PACED, UKAI = fish.Config(), fish.Config(roll_ms=3000), ukai.Config()
DEAL = ["*****", "*****", "*****", "**...", ".....", "....."]


@pytest.mark.parametrize(
    ("config", "given", "cause"),
    [
        ("ukai", {}, "config must be a game's Config, not 'ukai'"),
        (UKAI, {"table": True, "seed": 0}, "a match with table=True takes no seed: its chance is"),
        (UKAI, {"realtime": True}, "realtime=True needs a game with a timer, and ukai has none"),
        (UKAI, {"table": 1}, "table must be true or false"),
        (FISH, {"realtime": "no"}, "realtime must be true or false"),
        (FISH, {"seed": True}, "seed must be text or a whole number, not of type bool"),
        (FISH, {"seed": "s" * 65}, "seed has more than 64 characters"),
        (FISH, {"seed": -(10**63)}, "seed has more than 64 characters"),
        (FISH, {"seed": 10**64}, "seed has more than 64 characters"),
        (FISH, {"seed": -(10**5000)}, "seed has more than 64 characters"),
        (FISH, {"seed": "\ud800"}, "seed has the control character U+D800"),
        (FISH, {"names": ["one"]}, "names must be a list of 2, but it has 1"),
        (FISH, {"names": "ab"}, "names must be a list of 2, not 'ab'"),
        (FISH, {"names": ["a", 2]}, "names[1] must be text that is not blank, not 2"),
        (FISH, {"names": [" ", "b"]}, "names[0] must be text that is not blank"),
        (FISH, {"names": ["a", "n" * 65]}, "names[1] has more than 64 characters"),
        (FISH, {"names": ["\x1b[31m", "b"]}, "names[0] has the control character U+001B"),
        (FISH, {"names": ["a\u202e", "b"]}, "names[0] has the control character U+202E"),
    ],
)
def test_a_bad_start_is_refused(config, given, cause):
    with pytest.raises(ConfigError, match=f"^{re.escape(cause)}"):
        Match.new(config, **given)


def test_names_are_any_script():
    names = ("鵜匠", "ماهی\u200cگیر", "🎣" * 64)
    assert reloaded(Match.new(UKAI, names=list(names), seed="🌱" * 64)).names == names
    assert list(map(type, Match.new(FISH, names=deque([fish.Face.POLE] * 2)).names)) == [str, str]
    assert Match.new(FISH).names == ("Seat 0", "Seat 1")


def test_a_seed_is_kept_as_text():
    assert Match.new(UKAI, seed=10**64 - 1).record().seed == "9" * 64
    assert Match.new(UKAI, seed=-7) == Match.new(UKAI, seed="-7") != Match.new(UKAI, seed=7)
    fresh = {Match.new(UKAI).record().seed for _ in range(2)}
    assert [len(bytes.fromhex(seed)) for seed in fresh] == [16, 16]


def test_no_repr_holds_the_seed():
    match = Match.new(UKAI, seed="hush")
    assert repr(match) == "<Match of ukai, revision 0, to_act 0>"
    assert "hush" not in repr(match.record())
    assert "dealt" not in repr(match.record())


@pytest.mark.parametrize("seat", [1, 2, None, -1, True, False])
def test_the_wrong_seat_is_refused_before_anything_else(seat):
    match = Match.new(FISH)
    assert refusal(match.play, seat, "gibberish", revision=9) == "match.seat: it is seat 0's move"
    assert match.check(seat, "gibberish").rule == "match.seat"


def test_nobody_moves_while_an_outcome_is_due_or_after_the_end():
    assert refusal(Match.new(UKAI, table=True).play, None, "sail a1") == (
        "match.seat: nobody moves until the outcome has been entered"
    )
    over = Match.new(fish.Config(players=1, rounds=1), table=True).enter("caught 3")
    assert (over.result.scores, over.to_act, over.legal_moves(None)) == ((3,), None, ())
    assert refusal(over.play, 0, "flip") == "match.seat: the game is over"


def test_a_waiting_seat_has_no_moves():
    match = Match.new(FISH)
    assert [match.legal_moves(seat) for seat in (0, 1, None)] == [(fish.Flip(),), (), ()]
    for ask in (match.legal_moves, match.view, match.history):
        with pytest.raises(RulebookError, match="seat must be a whole number from 0 to 1, not 2"):
            ask(2)


@pytest.mark.parametrize("move", ["rolled pole", "caught 3", "clock 1 0", ukai.Decline(), None, 3])
def test_play_takes_only_moves(move):
    assert refusal(Match.new(PACED).play, 0, move).startswith("match.not-a-move: that is not one")


@pytest.mark.parametrize("entry", ["flip", "clock 1 0", ukai.Revealed("eyes"), None])
def test_enter_takes_only_outcomes_and_catches(entry):
    assert refusal(Match.new(FISH, table=True).enter, entry).startswith(
        "match.not-a-move: that is not an outcome"
    )


def test_check_says_what_play_would():
    match = Match.new(FISH)
    assert match.check(0, "flip") is None
    assert match.check(0, fish.Stop()).rule == "fish.flip"
    with pytest.raises(NotationError):
        match.check(0, "flop")


@pytest.mark.parametrize("revision", [0, 2, True])
def test_a_move_for_another_revision_is_stale(revision):
    match = flipped(PACED)
    assert refusal(match.play, 0, "stop", revision=revision) == (
        "match.stale: the game has moved on since that move was chosen, and is at revision 1"
    )
    assert match.play(0, "stop", revision=1.0).revision == 2


def test_a_number_sent_as_text_is_refused_as_such():
    match = Match.new(PACED)
    assert refusal(match.play, "0", "flip") == "match.seat: a seat is a number, not text"
    assert refusal(match.play, 0, "flip", revision="0") == (
        "match.stale: a revision is a number, not text"
    )


def test_history_starts_with_the_deal():
    match = Match.new(UKAI, seed=1)
    moved = match.play(0, "sail a1")
    assert [event.code for event in match.history(0)] == ["row-dealt"] * 6 + ["turn-began"]
    assert moved.history(0)[:8] == (*match.history(0), ukai.Sailed(0, "a0", "a1"))
    assert moved.history(0, since=1) == moved.history(0, since=9) == ()
    with pytest.raises(RulebookError, match="since must be a whole number, -1 or more"):
        moved.history(0, since=-2)
    assert match.history(0, since=0) == match.narrate(0, since=0) == match.frames(0, since=0) == ()


def test_only_unpaced_fish_runs_in_real_time_by_default():
    assert Match.new(FISH).realtime
    assert refusal(Match.new(FISH).play, 0, "flip").startswith("match.no-time: this game runs")
    for match in (flipped(PACED), flipped(table=True), flipped(realtime=False)):
        assert match.deadline_ms is None
        assert match.tick(10**9) == match.resume(5) == match
        assert match.play(0, "stop", at_ms="ignored").to_act == 1


def test_a_move_at_the_deadline_is_late():
    match = flipped()
    assert match.deadline_ms == 46_000
    assert match.play(0, "stop", at_ms=45_999).deadline_ms is None
    assert refusal(match.play, 0, "stop", at_ms=46_000) == (
        "match.late: the turn's time was already up"
    )


def test_a_refusal_about_time_tells_the_programmer_what_to_do():
    with pytest.raises(IllegalAction) as untimed:
        Match.new(FISH).play(0, "flip")
    assert untimed.value.__notes__[0].startswith("Pass at_ms.")
    with pytest.raises(IllegalAction) as late:
        Match.new(FISH).play(0, "flip", at_ms=-45_000).play(0, "stop", at_ms=0)
    assert late.value.__notes__ == ["Match.tick or Room.advance ends the turn."]
    assert late.value.violation.params == {"deadline_ms": 0}


def test_only_a_tick_that_ends_the_turn_is_a_revision():
    match = flipped()
    assert match.tick(1001).state.phase.used_ms == 1
    waited = match.tick(20_000).tick(45_999)
    assert (waited.revision, waited.view(1).phase.used_ms) == (1, 44_999)
    assert (waited.record().actions, waited.history(0)) == (("flip",), match.history(0))
    ended = waited.tick(10**12)
    assert (ended.revision, ended.to_act, ended.deadline_ms) == (2, 1, None)
    assert ended.record().actions == ("flip", "clock 1 45000")
    assert fish.TimeRanOut(0) in ended.history(1, since=1)


def test_a_clock_that_goes_back_stands_still():
    match = flipped(seed=1).tick(5000).play(0, "roll 1 2 3 4", at_ms=-7)
    assert match.record().actions[:3] == ("flip", "clock 1 4000", "roll 1 2 3 4")
    assert Match.new(FISH).tick(5000).play(0, "flip", at_ms=0).deadline_ms == 50_000


@pytest.mark.parametrize("at_ms", [0.5, True, "1", 2**63 + 1, -(2**63) - 1])
def test_a_reading_is_a_whole_number(at_ms):
    for call in (flipped().tick, flipped().resume):
        with pytest.raises(RulebookError, match=r"^at_ms must be a whole number"):
            call(at_ms)


def test_a_restart_costs_no_time():
    match = reloaded(flipped().tick(31_000)).resume(-500)
    assert (match.deadline_ms, match.revision, match.state.phase.used_ms) == (14_500, 1, 30_000)
    assert Match.new(FISH).tick(9000).resume(0).play(0, "flip", at_ms=1).deadline_ms == 45_001


def test_real_time_and_pace_both_limit_a_turn():
    match = flipped(fish.Config(roll_ms=15_000), realtime=True, seed=1)
    assert match.tick(46_000).to_act == 1
    for _ in range(3):
        match = match.play(0, match.legal_moves(0)[0], at_ms=1000)
    assert (match.to_act, match.deadline_ms) == (1, None)


def test_a_reading_that_brings_no_news_is_not_recorded():
    match = flipped(PACED, realtime=True, seed=1).play(0, "roll 1 2 3 4", at_ms=1000)
    assert not any("clock" in text for text in match.play(0, "stop", at_ms=4000).record().actions)


def test_a_timer_that_starts_by_itself_starts_afresh_each_turn():
    usual = fish.GAME.timer
    eager = SimpleNamespace(limit_ms=usual.limit_ms, report=usual.report)
    eager.used_ms = lambda state: usual.used_ms(state) or 0

    class Game(type(fish.GAME)):
        timer = eager

    class Config(fish.Config):
        game = Game()

    assert flipped(Config(), realtime=True).play(0, "stop", at_ms=5000).deadline_ms == 50_000


def test_no_timer_runs_during_lucky_seven():
    config = fish.Config(players=3, lucky_seven=True)
    match = Match.new(config, table=True, realtime=True).enter("caught 9").enter("caught 9")
    match = match.enter("caught 7").tick(0).tick(10**9)
    assert (match.deadline_ms, match.to_act) == (None, 2)


def test_dice_thrown_in_time_at_a_table_wait_for_their_faces():
    match = flipped(table=True, realtime=True).play(0, "roll 1 2 3 4", at_ms=2000).tick(99_000)
    assert (match.revision, reloaded(match)) == (2, match)
    assert match.enter("rolled pole pole lure lure").to_act == 1


def test_undo_winds_the_timer_back():
    match = flipped(table=True, realtime=True).tick(99_000).undo()
    assert (match.to_act, match.deadline_ms, match.revision) == (0, 144_000, 3)


def test_undo_within_a_turn_gives_back_the_time_since_the_move_before():
    match = flipped(table=True, realtime=True).play(0, "roll 1 2 3 4", at_ms=3000)
    match = match.enter("rolled pole pole lure lure").play(0, "roll 1", at_ms=9000).undo()
    assert (match.state.phase.used_ms, match.deadline_ms) == (2000, 52_000)


def test_a_table_takes_entries_and_takes_them_back():
    fresh = Match.new(FISH, table=True)
    match = fresh.enter(fish.Caught(11)).enter("caught 5").undo().enter("CAUGHT 6")
    assert (fish.scores(match.state), match.revision) == ((11, 6), 4)
    assert match.history(0, since=3) == match.history(0, since=1)
    assert match.history(0, since=3)[0] == fish.CatchReported(1, 6)
    assert match.record().jumps == ((1, 4),)
    assert match.undo().undo().state == fresh.state
    assert refusal(match.undo().undo().undo) == (
        "match.nothing-to-undo: there is nothing to take back"
    )


def test_a_seeded_match_is_no_table():
    match = Match.new(PACED)
    for method, arguments in ((match.undo, ()), (match.enter, ("caught 3",))):
        with pytest.raises(IllegalAction, match="Start the match with table=True") as refused:
            method(*arguments)
        violation = refused.value.violation
        assert (violation.code, violation.params) == ("match.table", {"method": method.__name__})


def test_a_secret_entered_at_a_table_stays_secret():
    match = Match.new(UKAI, table=True)
    for row in DEAL:
        match = match.enter(f"dealt {row}")
    match = match.play(0, "sail a1").enter("revealed eyes").play(0, "peek a2")
    match = match.enter("revealed rock-large").play(1, "sail c1")
    assert "rock-large" in repr(match.history(0))
    assert "rock-large" not in repr(match.history(1)) + refusal(match.enter, "revealed rock-large")


@pytest.fixture(scope="module")
def full():
    """A match two actions short of the limit."""
    record = Match.new(FISH, table=True).record()
    rolls = ("roll 1 2 3 4", "rolled snag snag snag snag") * 49_998
    return Match.from_record(
        attrs.evolve(record, actions=("flip", *rolls, "stop"), revision=99_998)
    )


@pytest.mark.long
@pytest.mark.unmutated
def test_a_full_match_refuses_more_and_still_loads(full):
    match = full.play(1, "flip").play(1, "stop")
    assert refusal(match.play, 0, "flip") == (
        "match.too-long: this game has become too long to store"
    )
    assert (match.check(0, "flip").rule, match.result) == ("match.too-long", None)
    assert reloaded(match) == match


@pytest.mark.long
@pytest.mark.unmutated
def test_a_long_match_is_still_a_value(full):
    copied = pickle.loads(pickle.dumps(full))
    assert (copied, hash(copied)) == (full, hash(full))


def test_the_limit_on_actions_counts_outcomes_and_is_exact(monkeypatch):
    monkeypatch.setattr("rulebook._match.chain.MOST_ACTIONS", 3)
    match = flipped(PACED, seed=1).play(0, "roll 1 2 3 4")
    with pytest.raises(IllegalAction, match="holds at most 3 actions and 8000000 bytes"):
        match.play(0, "stop")


@pytest.mark.parametrize(("table", "size"), [(False, 14), (True, 3 * 32 + 14)])
def test_the_limit_on_bytes_is_exact(monkeypatch, table, size):
    """`"flip",` and `"stop",` take 7 bytes each, and a table's revision may take 32 for a jump."""
    monkeypatch.setattr("rulebook._match.chain.MOST_BYTES", 100_000 + size)
    match = flipped(PACED, table=table)
    assert match.check(0, "stop") is None
    monkeypatch.setattr("rulebook._match.chain.MOST_BYTES", 100_000 + size - 1)
    assert match.check(0, "stop").rule == "match.too-long"


def test_matches_compare_by_value():
    match = flipped(seed=1)
    assert copy.deepcopy(match) == pickle.loads(pickle.dumps(match)) == match
    others = {match.tick(1001), flipped(seed=2), flipped(seed=1, names=["a", "b"]), "match"}
    assert all(match != other for other in others)
    assert hash(match) != hash(match.tick(1001))
    with pytest.raises(AttributeError):
        match.revision = 0


def test_nothing_keeps_a_finished_match_or_its_seed_alive():
    match = Match.new(UKAI, seed=1)
    match = bots.play_on(match, dict.fromkeys(range(3), bots.make("random", UKAI)), Random(0))
    match.narrate(0, lang="ja"), match.parse("decline"), match.reveal(), reloaded(match)
    holders_of_the_seed = [
        weakref.ref(match._history.setup),
        weakref.ref(match._history.setup.draw),
    ]
    del match
    gc.collect()
    assert [reference() for reference in holders_of_the_seed] == [None, None]
