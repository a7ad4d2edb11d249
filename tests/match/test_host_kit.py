"""Looking back, resigning, correcting a table, and letting bots play on."""

import re
from random import Random

import pytest

from rulebook import (
    DecodeError,
    IllegalAction,
    Match,
    Played,
    Record,
    Reveal,
    RulebookError,
    bots,
    describe,
    from_data,
    render,
    to_data,
    ukai,
)
from rulebook import fish_or_cut_bait as fish
from rulebook._match import chain
from tests.support import script
from tests.support.matches import at_table, flipped, refusal, reloaded

NAMES = ["Ann", "Bo", "Cy"]


def sheet(*catches, **options):
    match = Match.new(fish.Config(players=3, rounds=1, **options), table=True, names=NAMES)
    for catch in catches:
        match = match.enter(f"caught {catch}")
    return match


def test_a_past_clock_stands_as_it_did():
    first = flipped(seed=1).play(0, "roll 1 2 3 4", at_ms=3000)
    later = first.tick(9000).play(0, "stop", at_ms=9500).play(1, "flip", at_ms=20_000)
    assert (later.at(2), later.at(0)) == (first, Match.new(fish.Config(), seed=1))
    loaded = reloaded(later).at(2)
    assert (loaded.state, loaded.deadline_ms, loaded.record().now_ms) == (first.state, 45_000, 2000)
    assert later.moves[1:3] == (
        Played(2, 0, fish.Roll(["1", "2", "3", "4"])),
        Played(3, 0, fish.Stop()),
    )


def test_only_a_revision_that_stands_can_be_seen():
    match = sheet(1, 2).undo().enter("caught 3")
    assert [match.at(n).record().actions for n in (1, 3)] == [("caught 1",)] * 2
    assert match.moves == ()
    for revision, cause in [
        (2, "revision 2 was undone"),
        (5, "from 0 to 4, not 5"),
        (-1, "not -1"),
    ]:
        with pytest.raises(RulebookError, match=cause):
            match.at(revision)


def test_any_revision_is_found_in_few_steps():
    match = Match.new(fish.Config(players=12, rounds=100), table=True)
    for _ in range(1000):
        match = match.enter("caught 1")

    class Counted:
        steps = 0

        def __init__(self, entry):
            self.entry, self.revision = entry, entry.revision

        def __getattr__(self, link):
            Counted.steps += 1
            return Counted(getattr(self.entry, link))

    assert [
        chain.links_around(Counted(match._history.last), n)[0].revision for n in range(1001)
    ] == [*range(1001)]
    assert [chain.links_around(match._history.last, n)[1].revision for n in range(1000)] == [
        *range(1, 1001)
    ]
    assert Counted.steps < 1000 * 100  # walking the chain would follow 500 links for each


def test_a_reveal_foretells_every_flip():
    start = Match.new(ukai.Config(), seed=3)
    end = bots.play_on(start, dict.fromkeys(range(3), bots.make("greedy", start.config)), Random(0))
    flips = {e.space: e.card for e in end.history(None) if isinstance(e, ukai.CardFlipped)}
    assert start.reveal().faces == flips | dict(end.reveal().faces)
    assert len(flips) + len(end.reveal().faces) == 30
    middle = end.at(9).reveal()
    assert from_data(Reveal[ukai.State, ukai.View], to_data(middle)) == middle
    assert "Face down in row 6: " in render.text(middle)
    picture = render.svg(middle)
    assert all(f"<title>{card.label}</title>" in picture for card in ukai.Card)
    assert "hidden card" not in picture


def test_a_tables_reveal_has_the_hands_and_the_peek():
    whole = at_table(script.river("sail a1; revealed eyes; peek a2; revealed rock-large")).reveal()
    assert whole.faces == {"a2": "rock-large"}
    assert at_table(script.river()).reveal().faces == {}
    for text in (describe(whole), render.text(whole), render.svg(whole)):
        assert all(card in text for card in ("Eyes of a fisherman", "Large rock at a2"))


def test_any_game_is_revealed(kuhn):
    dice, cards = sheet(4), Match.new(kuhn.Config(), table=True).enter("jack").enter("king")
    assert render.svg(dice.reveal()) == render.svg(dice.view(None))
    assert describe(dice.reveal()) == describe(dice.view(None))
    for text in (describe(cards.reveal()), render.text(cards.reveal())):
        assert ("[jack]" in text, "[king]" in text) == (True, True)
    with pytest.raises(RulebookError, match=r"^kuhn has no picture of a Reveal as svg$"):
        render.svg(cards.reveal())


def test_the_winners_are_the_best_of_the_rest():
    match = sheet(9).resign(0).enter("caught 4").enter("caught 4")
    assert (match.result.scores, match.result.winners) == ((9, 4, 4), (1, 2))
    assert match.history(None)[-1].winners == (1, 2)
    told = [(each.revision, each.code, each.text) for each in match.narrate(0, since=1)]
    assert told[0] == (2, "resigned", "Ann resigns.")
    assert told[-1] == (
        4,
        "game-tied",
        "Ann resigned. Bo and Cy share the win. Final scores: Ann has 9, Bo has 4 and Cy has 4.",
    )
    assert (sum("Final" in text for *_, text in told), match.narrate(0, since=4)) == (1, ())


def test_the_last_seat_left_wins_with_no_penalty():
    before = Match.new(ukai.Config(players=2), seed="tutorial").play(0, "sail b1")
    match = reloaded(before.resign(0))
    assert (match.to_act, match.legal_moves(1), match.state) == (None, (), before.state)
    assert (match.result.scores, match.result.winners) == ((4, 0), (1,))
    assert [describe(item, lang="ja") for (item,) in match.result.breakdown] == ["得点"] * 2
    assert match.check(1, "sail e1").code == "match.over"
    assert match.narrate(None)[-1].text == describe(match.result)
    assert describe(match.result) == (
        "Seat 0 resigned. Seat 1 wins. Final scores: Seat 0 has 4 and Seat 1 has 0."
    )
    assert refusal(sheet().resign(0).resign(1).enter, "caught 1") == "match.seat: the game is over"


def test_a_bots_timer_waits_through_every_tick_until_its_next_move():
    match = Match.new(fish.Config(), seed=1)
    match = bots.play_on(match, {0: bots.make("random", match.config)}, Random(0), at_ms=0, moves=1)
    assert match.tick(60_000).tick(120_000).deadline_ms == 165_000


def test_a_solo_game_ends_with_no_winner_and_no_timer():
    match = flipped(fish.Config(players=1)).resign(0)
    assert (match.result.winners, match.deadline_ms, match.tick(10**6)) == ((), None, match)


SEEDED = Match.new(ukai.Config(), seed="tutorial").resign(2).play(0, "sail b1")


@pytest.mark.parametrize(
    ("match", "change", "cause"),
    [
        (SEEDED, {"format": 2, "moved_resignations": [[2, 2]]}, "moved_resignations: only a table has amend"),
        (sheet(1).resign(0), {"format": 2, "moved_resignations": [[1, 2]]}, "moved_resignations: each is of a different seat"),
        (sheet(1).resign(0), {"format": 2, "moved_resignations": [[0, 0]]}, "resignations[0]: revisions rise in order"),
        (sheet(1).resign(0), {"format": 2, "moved_resignations": [[0, 3]]}, "revision: the actions lead to revision 3"),
        (SEEDED, {"format": 2, "moved_resignations": 5}, "moved_resignations: expected array"),
        (SEEDED, {"resignations": [[3, 1]]}, "resignations[0]: a seat resigns once"),
        (SEEDED, {"resignations": [[2, 1], [2, 3]], "revision": 3}, "resignations[1]: a seat res"),
        (SEEDED, {"resignations": [[2, 1], [1, 9]]}, "resignations[1]: revisions rise in order"),
        (SEEDED, {"resignations": [[2, 1], [1, 2]], "revision": 3}, "resignations: play goes on"),
        (SEEDED, {"resignations": [[2, 1], [1, 1]]}, "resignations[1]: revisions rise in order"),
        (sheet().resign(0).resign(1), {"resignations": [[0, 1], [1, 2], [2, 3]], "revision": 3}, "resignations[2]: the game was already over"),
        (sheet(1, 2, 3), {"format": 2, "resignations": [[0, 4]], "revision": 4}, "resignations[0]: the game was already over"),
    ],
)  # fmt: skip
def test_a_tampered_resignation_is_refused(match, change, cause):
    with pytest.raises(DecodeError, match=f"^\\$\\.{re.escape(cause)}"):
        Match.from_record(from_data(Record, to_data(match.record()) | change))


def test_a_record_is_loaded_as_one_game_only():
    assert Match.from_record(SEEDED.record(), ukai.GAME) == SEEDED
    with pytest.raises(DecodeError, match=r"^\$\.game: this is a record of ukai, not of fish-or-"):
        Match.from_record(SEEDED.record(), fish.GAME)
    with pytest.raises(RulebookError, match=r"^game must be a rulebook\.Game, such as"):
        Match.from_record(SEEDED.record(), ukai)


def test_an_earlier_box_is_corrected_and_resignations_stay():
    match = reloaded(sheet(9, 2).resign(1).enter("caught 5").amend(1, "caught 3"))
    assert (match.result.scores, match.result.winners) == ((3, 2, 5), (2,))
    assert (match.revision, match.resigned) == (9, (1,))


def test_a_later_entry_that_no_longer_fits_is_named(monkeypatch):
    match = sheet(9, 9, 7, lucky_seven=True).play(2, "take 7 from 0")
    with pytest.raises(RulebookError, match="the later entry at revision 4") as no:
        match.amend(3, "caught 8")
    said = describe(no.value.violation, names=NAMES)
    assert said == "The later entry at revision 4 would no longer fit."
    assert refusal(match.amend, 0, "caught 8").startswith("match.amend: there is no entry")
    assert refusal(match.amend, 9, "caught 8").startswith("match.amend: there is no entry")
    assert refusal(SEEDED.amend, 2, "sail a1").startswith("match.table: that can be done only")
    monkeypatch.setattr("rulebook._match.chain.MOST_ACTIONS", 3)
    assert refusal(match.amend, 3, "caught 7").startswith("match.too-long")


def test_a_bots_turn_takes_no_time_of_the_hosts_or_the_next_players():
    def restless(view, moves, rng):
        return moves[0]

    match = bots.play_on(Match.new(fish.Config(), seed=1), {0: restless}, Random(0), at_ms=500)
    rolls = [played for played in match.moves if isinstance(played.move, fish.Roll)]
    assert (len(rolls), match.to_act) == (15, 1)
    assert match.play(1, "flip", at_ms=600).deadline_ms == 45_600
    assert reloaded(match) == match


def test_a_bot_that_takes_over_has_only_the_time_left():
    def bot(view, moves, rng):
        return moves[0]

    bot.pace_ms = 1000  # as bots.make sets it
    for at_ms, rolls in ((43_500, 3), (46_000, 0)):
        match = bots.play_on(flipped(seed=1), {0: bot}, Random(0), at_ms=at_ms)
        assert sum(isinstance(played.move, fish.Roll) for played in match.moves) == rolls


def test_bots_must_be_bots_in_seats():
    assert bots.play_on(SEEDED, {}, Random(0)) == SEEDED
    for seats, cause in [
        ({3: max}, "a seat in bots must be"),
        ({0: "expert"}, r"bots\[0\] must be"),
    ]:
        with pytest.raises(RulebookError, match=cause):
            bots.play_on(SEEDED, seats, Random(0))


def test_any_config_knows_its_players(pig):
    assert (pig.Config().players, hasattr(pig.Config(), "player")) == (2, False)


def test_a_persons_turn_that_has_run_out_is_ended_first():
    match, seats = flipped(seed=1), {1: bots.make("greedy", fish.Config())}
    assert bots.play_on(match, seats, Random(0), at_ms=45_999) == match
    assert bots.play_on(match, seats, Random(0), at_ms=46_000).state.turn == 3


def test_the_past_has_the_resignations_of_its_time():
    match = sheet(1).resign(2).enter("caught 2").resign(0)
    assert [match.at(n).resigned for n in range(5)] == [(), (), (2,), (2,), (2, 0)]
    assert match.at(3).undo().resigned == (2,)


def test_the_revision_of_an_undo_stands_until_something_else_is_undone():
    match = sheet(1, 2).undo().resign(0).resign(1)
    assert [match.at(n).resigned for n in (3, 4)] == [(), (0,)]
    with pytest.raises(RulebookError, match=r"^revision 3 was undone$"):
        sheet(1, 2).undo().enter("caught 3").undo().at(3)


def test_a_bad_seat_or_revision_is_named():
    for call, cause in [
        (lambda: sheet().resign(3), "seat must be a whole number from 0 to 2, not 3"),
        (lambda: sheet().at("0"), "revision must be a whole number from 0 to 0, not '0'"),
        (lambda: sheet().amend("1", "caught 1"), "revision must be a whole number, 0 or more, not '1'"),
    ]:  # fmt: skip
        with pytest.raises(RulebookError, match=f"^{cause}$"):
            call()


def test_a_seat_resigns_once_and_before_the_end():
    assert refusal(sheet().resign(1).resign, 1) == "match.resign: seat 1 has already resigned"
    assert refusal(sheet(1, 2, 3).resign, 0) == "match.seat: the game is over"


def test_a_correction_keeps_the_times_at_a_timed_table():
    def played(face):
        match = flipped(table=True, realtime=True).play(0, "roll 1 2 3 4", at_ms=3000)
        return match.enter(f"rolled pole lure {face} pole").play(0, "roll 4", at_ms=5000)

    match = played("boat").amend(2, "roll 1 2 3 4").amend(7, "rolled pole lure bobber pole")
    assert match.record().actions == played("bobber").record().actions
    assert (match.deadline_ms, match.revision) == (46_000, 11)
    rolled = match.enter("rolled pole")
    assert [rolled.at(n).record().now_ms for n in (6, 11)] == [3000, 5000]
    assert refusal(match.amend, 1, "clock 1 5").startswith("match.not-a-move: ")
    assert "at revision 2" in refusal(match.amend, 2, "stop")


def test_a_later_entry_that_the_rules_now_refuse_is_named():
    match = flipped(table=True).play(0, "roll 1 2 3 4").enter("rolled pole lure bobber pole")
    assert refusal(match.play(0, "fish").amend, 3, "rolled pole lure lure pole") == (
        "match.amend: the later entry at revision 4 would no longer fit"
    )


def test_a_record_may_end_with_an_undo():
    assert reloaded(sheet(1, 2).undo()).revision == 3


def story(match, seat=None):
    return [line.text for line in match.narrate(seat)]


def test_a_refused_correction_does_not_quote_a_secret():
    def refused(card):
        deal = "dealt *....; dealt *....; dealt *****; dealt *****; dealt *****; dealt .....;"
        peek = f"sail a1; revealed eyes; peek a2; revealed {card}"
        match = at_table(script.Script(ukai.Config()).play(deal + peek))
        with pytest.raises(RulebookError) as error:
            match.amend(2, "dealt .*...")
        return error.value.violation

    assert refused("ayu-5") == refused("rock-large")
    assert refused("ayu-5").params["revision"] == 10


@pytest.mark.long
def test_a_resignation_keeps_its_place_when_an_earlier_entry_is_amended():
    def played(card):
        game = script.river(f"sail a1; revealed {card}; sail e1; revealed ayu-1", players=2)
        return at_table(game, NAMES[:2]).resign(1)

    amended = played("ayu-2").amend(8, "revealed ayu-3")
    for match in (amended, reloaded(amended), amended.amend(13, "revealed ayu-3")):
        assert story(match) == story(played("ayu-3"))
        assert [verdict.seat for verdict in bots.review(match)] == [0, 1]
        assert (match.resigned, match.at(match.revision - 1).resigned) == ((1,), ())


def test_a_resignation_between_amended_entries_stays_between_them():
    match = sheet(9).resign(2).enter("caught 2").amend(1, "caught 3")
    assert story(reloaded(match)) == story(sheet(3).resign(2).enter("caught 2"))
    assert [match.at(n).resigned for n in (5, 6, 7)] == [(), (2,), (2,)]
    assert match.amend(7, "caught 4").record().resignations == ((2, 6),)


def test_the_story_credits_a_stand_in_for_a_seat_that_has_resigned():
    match = Match.new(ukai.Config(), seed="tutorial", names=NAMES).play(0, "sail b1").resign(1)
    match = bots.play_on(match, {1: lambda view, moves, rng: ukai.Sail("c1")}, Random(0))
    assert "It is Bo's turn." in story(match)
    assert "Bo's stand-in sails from c0 to c1." in story(match)
    assert any(line.text.startswith("Boの代役は") for line in match.narrate(0, lang="ja"))


def test_a_later_entry_that_no_longer_fits_is_not_quoted_if_it_is_secret():
    match = at_table(script.river("sail a1; revealed eyes; peek a2; revealed ayu-1"))
    with pytest.raises(IllegalAction) as refused:
        match.amend(match.revision - 1, "decline")
    assert refused.value.violation.params == {
        "revision": match.revision,
        "game": "ukai",
        "action": "(secret)",
    }


def test_a_later_entry_that_no_longer_fits_is_quoted_without_its_clock_reading():
    match = flipped(table=True, realtime=True).play(0, "roll 1 2 3 4", at_ms=1000)
    match = match.enter("rolled pole lure bobber pole").play(0, "roll 4", at_ms=3000)
    assert "clock 1 2000" in match.record().actions
    with pytest.raises(IllegalAction) as refused:
        match.amend(3, "rolled pole lure bobber boat")
    assert refused.value.violation.params["action"] == "roll 4"


def test_a_resignation_still_follows_an_entry_that_is_amended_twice():
    match = sheet(9).resign(2).amend(1, "caught 3")
    again = match.amend(match.revision - 1, "caught 4")
    assert story(reloaded(again)) == story(sheet(4).resign(2))


def test_a_clock_reading_before_the_time_is_up_is_not_told():
    match = flipped(seed=1).play(0, "roll 1 2 3 4", at_ms=3000)
    assert "clock-read" not in [line.code for line in match.narrate(None)]


def test_undo_takes_back_a_resignation_like_any_last_entry():
    before = sheet(9).resign(1)
    ended = before.resign(2)
    assert (ended.result.winners, ended.undo().result, ended.undo().resigned) == ((0,), None, (1,))
    assert story(reloaded(ended.undo().undo().enter("caught 2"))) == story(sheet(9, 2))


def test_undoing_a_resignation_gives_no_time_back():
    match = flipped(table=True, realtime=True).tick(9000)
    assert match.resign(1).undo().deadline_ms == 46_000


def test_a_resignation_is_no_entry_to_amend_and_cannot_follow_the_end():
    assert "there is no entry" in refusal(sheet(9).resign(1).amend, 2, "caught 1")
    match = at_table(script.river("sail a1; revealed ayu-4", torches=1)).resign(2)
    assert "at revision 9 would no longer fit" in refusal(match.amend, 8, "revealed dancing-boat")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_everything_says_so_when_a_resignation_ends_the_game(lang):
    match = Match.new(ukai.Config(players=2), seed="tutorial", names=NAMES[:2])
    match = match.play(0, "sail b1").resign(0)
    said = {"en": "Ann resigned. Bo wins.", "ja": "Annは投了しました。Boの勝ちです。"}[lang]
    how, view, scene = (
        {"names": match.names, "lang": lang},
        match.view(1),
        match.scene(1, lang=lang),
    )
    texts = [
        draw(each, **how)
        for draw in (describe, render.text, render.svg)
        for each in (view, match.reveal())
    ]
    for text in (*texts, scene.status, match.frames(1, lang=lang)[-1].scene.status):
        assert said in text
        assert "to sail" not in text
    assert next(place.text for place in scene.places if place.id == "player-0").endswith("4")


def test_a_view_has_the_resignations_and_only_possible_ones():
    for view in (sheet(1).resign(2).view(0), SEEDED.view(0)):
        data, cls = to_data(view), type(view)
        assert (view.resigned, from_data(cls, data)) == ((2,), view)
        for seats in ([3], [1, 1], [0, 1, 2]):
            with pytest.raises(DecodeError, match="a seat resigns once"):
                from_data(cls, data | {"resigned": seats})


def test_the_status_names_a_stand_in():
    assert sheet().resign(0).scene(1).status == "Ann's stand-in to flip the timer"


def test_an_old_resignation_may_follow_the_very_first_entry():
    old = {"format": 2, "moved_resignations": [[0, 1]]}
    match = Match.from_record(from_data(Record, to_data(sheet(9).resign(0).record()) | old))
    assert (match.narrate(None)[-1].code, match.narrate(None)[-1].revision) == ("resigned", 1)


def test_a_timeout_stands_for_the_move_that_has_the_same_effect():
    match = flipped(seed=1)
    history = match.tick(46_000)._history
    _, flip, timeout = map(history.decision_in, history.links())
    assert (flip.played, flip.timed_out) == (Played(1, 0, fish.Flip()), False)
    assert timeout == (Played(2, 0, fish.Stop()), True, match.state, ())


def test_a_timeout_is_no_decision_if_no_move_has_its_effect(monkeypatch):
    history = flipped(seed=1).tick(46_000)._history
    monkeypatch.setattr(type(fish.GAME), "legal_moves", lambda *_: (fish.Roll([1, 2, 3, 4]),))
    assert history.decision_in(history.last) is None
