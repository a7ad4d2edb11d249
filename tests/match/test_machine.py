"""A careless host drives `Match`, next to a model that it keeps with the bare reducer."""

from itertools import accumulate
from random import Random

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
)

from rulebook import Match, RulebookError, bots, describe, render, testing, ukai
from rulebook import fish_or_cut_bait as fish
from tests.support.machines import run_until
from tests.support.matches import refusal, reloaded
from tests.support.scenes import check_scene_and_frames

JUMPS = st.integers(-100_000, 100_000) | st.integers(0, 500)
REACHED = set()


class HostMachine(RuleBasedStateMachine):
    @initialize(data=st.data(), seed=st.integers(0, 999), table=st.booleans(), timed=st.booleans())
    def start(self, data, seed, table, timed):
        config = data.draw(self.configs)
        self.game, self.rng = config.game, Random(seed)
        realtime = timed and self.game.timer is not None
        self.match = Match.new(config, seed=None if table else seed, table=table, realtime=realtime)
        self.viewers = [*range(config.players), None]
        self.revision, self.clock, self.latest, self.deadline = 0, 0, None, None
        self.entries = []  # each is a revision, the actions before it, and who resigned or None
        self.polled, self.polled_at = {seat: [] for seat in self.viewers}, -1
        self.stood = {0: self.snapshot()}  # by revision, for those that were not undone

    def snapshot(self):
        match = self.match
        return match.record().actions, match.resigned, match.to_act, match.result

    @property
    def resigned(self):
        return [seat for _, _, seat in self.entries if seat is not None]

    @property
    def abandoned(self):
        return bool(self.resigned) and len(self.match.names) - len(self.resigned) < 2

    def read_clock(self, jump):
        self.clock += jump
        return self.clock if self.latest is None else max(self.latest, self.clock)

    def advance(self, match):
        before, self.match = self.match, match
        self.revision += 1
        self.entries.append((self.revision, before.record().actions, None))
        self.stood[self.revision] = self.snapshot()
        assert match.at(self.revision) == match
        if not (match.realtime and self.game.timer.used_ms(match.state) is not None):
            self.deadline = None
        elif self.deadline is None:
            self.deadline = self.latest + match.config.turn_ms

    @rule(jump=JUMPS, moves=st.integers(1, 12))
    def play(self, jump, moves):
        for _ in range(moves):
            self.play_one(jump // moves)

    def play_one(self, jump):
        match, seat = self.match, self.match.to_act
        if seat is None:
            if match.result is None:
                self.advance(match.enter(str(self.game.sample_outcome(match.state, self.rng))))
            return
        move, now = self.rng.choice(match.legal_moves(seat)), self.read_clock(jump)
        assert match.check(seat, move) is None
        if self.deadline is not None and now >= self.deadline:
            assert refusal(match.play, seat, move, at_ms=self.clock).startswith("match.late")
            REACHED.add("late")
            return
        self.latest = now
        self.advance(match.play(seat, move, at_ms=self.clock, revision=self.revision))
        if not match.table:
            assert reloaded(match).play(seat, move, at_ms=self.clock) == self.match

    @rule(seat=st.sampled_from([None, -1, True, 0, 1, 2, 3, 12]), choice=st.integers(0, 99))
    def play_for_the_wrong_seat(self, seat, choice):
        moves = self.game.all_moves(self.match.config)
        if type(seat) is not int or seat != self.match.to_act:
            refused = refusal(self.match.play, seat, moves[choice % len(moves)], at_ms=self.clock)
            assert refused.startswith("match.seat")

    @precondition(lambda self: self.match.to_act is not None)
    @rule(off=st.sampled_from([-2, -1, 1, 9]))
    def play_for_another_revision(self, off):
        seat = self.match.to_act
        move, revision = self.match.legal_moves(seat)[0], self.revision + off
        assert refusal(self.match.play, seat, move, revision=revision).startswith("match.stale")

    @rule(jump=JUMPS)
    def tick(self, jump):
        if self.abandoned and not self.match.table:
            assert self.match.tick(self.clock + jump) == self.match
            return
        earlier, self.latest = self.latest, self.read_clock(jump)
        if self.abandoned and self.deadline is not None:  # the timer stands still
            self.deadline += self.latest - earlier
        ticked = self.match.tick(self.clock)
        if (
            self.deadline is not None
            and self.latest >= self.deadline
            and self.match.to_act is not None
        ):
            self.advance(ticked)
            REACHED.add("timeout")
        else:
            assert ticked.record().actions == self.match.record().actions
            self.match = ticked

    @precondition(lambda self: self.deadline is not None)
    @rule(off=st.integers(-1, 1))
    def tick_at_the_deadline(self, off):
        self.tick(self.deadline + off - self.clock)

    @rule(clock=st.integers(-(10**15), 10**15))
    def restart(self, clock):
        before, self.match = self.match, reloaded(self.match).resume(clock)
        assert self.match.state == before.state
        if self.abandoned and not self.match.table:
            return
        if self.deadline is not None:
            self.deadline += clock - self.latest
            REACHED.add("restart in mid-turn")
        self.clock = self.latest = clock

    @precondition(lambda self: self.match.table)
    @rule()
    def undo(self):
        if not self.entries:
            assert refusal(self.match.undo).startswith("match.nothing-to-undo")
            return
        self.match, self.revision = self.match.undo(), self.revision + 1
        undone, actions, resigner = self.entries.pop()
        assert self.match.record().actions == actions
        self.forget(undone)
        if resigner is None:
            self.deadline = self.fresh_deadline(self.match.state)
        REACHED.add("undo" if resigner is None else "a resignation is undone")

    def fresh_deadline(self, state):
        used = self.game.timer.used_ms(state) if self.match.realtime else None
        return None if used is None else self.latest + self.match.config.turn_ms - used

    def forget(self, undone):
        """What came from that revision on is gone, for the host and for its clients."""
        self.stood = {at: then for at, then in self.stood.items() if at < undone}
        for seat, lines in self.polled.items():
            self.polled[seat] = [line for line in lines if line.revision < undone]
        with pytest.raises(RulebookError, match=f"^revision {undone} was undone$"):
            self.match.at(undone)

    @precondition(lambda self: self.match.table and self.entries)
    @rule(back=st.integers(1, 6))
    def amend(self, back):
        """The model replays the notation on the bare reducer."""
        back, texts = min(back, len(self.entries)), list(self.match.record().actions)
        again = self.entries[-back:]
        ends = [*(len(before) for _, before, _ in again), len(texts)]
        revision, place = again[0][0], ends[1] - 1
        actions = list(map(self.game.parse_action, texts))
        states = list(
            accumulate(actions, self.game.apply, initial=self.game.start(self.match.config))
        )
        if again[0][2] is not None or isinstance(actions[place], fish.Clock):
            any_move = self.game.all_moves(self.match.config)[0]
            assert "there is no entry" in refusal(self.match.amend, revision, any_move)
            return
        state = states[place]
        moves = self.game.legal_moves(state) or [self.game.sample_outcome(state, self.rng)]
        actions[place] = self.rng.choice(moves)
        resigned_at = {len(before) for _, before, seat in again if seat is not None}
        for n, action in enumerate(actions[place:], place):
            fits = self.game.to_act(state) == self.game.to_act(states[n])
            fits = fits and not self.game.check(state, action)
            state = self.game.apply(state, action) if fits else state
            if not fits or (n + 1 in resigned_at and self.game.result(state)):
                assert "no longer fit" in refusal(self.match.amend, revision, actions[place])
                REACHED.add("misfit")
                return
        self.match = self.match.amend(revision, str(actions[place]))
        texts = tuple(map(str, actions))
        assert self.match.record().actions == texts
        self.entries[-back:] = [
            (self.revision + 2 + n, texts[: ends[n]], seat) for n, (_, _, seat) in enumerate(again)
        ]
        self.revision += 1 + back
        self.forget(revision)
        fresh = self.fresh_deadline(state)
        self.deadline = fresh if None in (fresh, self.deadline) else self.deadline
        REACHED.add("a resignation is renumbered" if resigned_at else "amend")

    @rule(seat=st.integers(0, 11))
    def resign(self, seat):
        before = self.match
        if seat >= len(before.names):  # mostly, so that games go on
            return
        if before.result or seat in self.resigned:
            cause = "match.seat: the game is over" if before.result else "match.resign"
            assert refusal(before.resign, seat).startswith(cause)
            return
        self.match, self.revision = before.resign(seat), self.revision + 1
        self.entries.append((self.revision, before.record().actions, seat))
        self.stood[self.revision] = self.snapshot()
        assert (self.match.state, self.match.history(0)) == (before.state, before.history(0))
        REACHED.add("abandoned" if self.abandoned else "resigned")

    @precondition(lambda self: self.match.table)
    @rule(seat=st.integers(0, 3), by_undo=st.booleans())
    def resign_and_correct(self, seat, by_undo):
        self.play_one(0)
        self.resign(seat % len(self.match.names))
        if by_undo:
            self.undo()
        elif self.entries:
            self.amend(2)

    @precondition(lambda self: self.match.realtime)
    @rule(clock=st.integers(-(10**15), 10**15), is_late=st.booleans())
    def play_across_a_restart(self, clock, is_late):
        self.play_one(0)
        self.restart(clock)
        self.play_one(self.match.config.turn_ms if is_late else 0)
        self.tick(0)

    @rule()
    def poll(self):
        """Every client asks for what is new. It then has each line once, and in order."""
        match, since = self.match, self.polled_at
        for seat, lines in self.polled.items():
            news = match.narrate(seat, since)
            assert match.history(seat, since) == tuple(n.event for n in news if n.event)
            assert (match.narrate(seat, self.revision), match.history(seat, self.revision)) == (
                (),
                (),
            )
            lines.extend(news)
            assert tuple(lines) == match.narrate(seat)
        self.polled_at = self.revision

    @rule(choice=st.integers(0, 99))
    def look_back(self, choice):
        revision, now = list(self.stood)[choice % len(self.stood)], self.match
        self.match = now.at(revision)
        assert (self.match.revision, self.snapshot()) == (revision, self.stood[revision])
        assert reloaded(self.match) == self.match
        self.match = now

    @rule(since=st.integers(-1, 30))
    def save_and_load(self, since):
        live, loaded = self.match, reloaded(self.match)
        assert (loaded, hash(loaded), loaded.state) == (live, hash(live), live.state)
        assert loaded.history(0, since) == live.history(0, since)
        self.match = loaded

    @invariant()
    def agrees_with_the_model(self):
        match = self.match
        deadline = None if self.abandoned else self.deadline
        assert (match.revision, match.deadline_ms) == (self.revision, deadline)
        assert match.resigned == match.view(None).resigned == tuple(self.resigned)
        told = [(at, seat) for at, _, seat in self.entries if seat is not None]
        assert match.record().resignations == tuple((seat, at) for at, seat in told)
        assert bool(match.result) == bool(self.abandoned or self.game.result(match.state))
        if match.result:
            scores = self.game.scores(match.state)
            left = {seat: score for seat, score in enumerate(scores) if seat not in self.resigned}
            winners = tuple(seat for seat in left if left[seat] == max(left.values()))
            assert (match.result.scores, match.result.winners) == (scores, winners)
        assert match.table or match.to_act is not None or match.result

    @invariant()
    def every_output_agrees_with_the_result(self):
        match, result = self.match, self.match.result
        since = self.entries[-1][0] - 1 if self.entries else -1
        endings = [n for n in match.narrate(None, since) if n.code in {"game-won", "game-tied"}]
        assert len(endings) == bool(result)
        if not result:
            return
        said, scene, view = describe(result), match.scene(None), match.view(None)
        assert endings[0].text == scene.status == match.frames(None, since)[-1].scene.status == said
        assert (scene.scores, scene.active, scene.choices) == (result.scores, None, ())
        announced = [event for event in match.history(None, since) if hasattr(event, "winners")]
        assert [event.winners for event in announced] == (
            [] if self.abandoned else [result.winners]
        )
        assert bots.win_chances(match.view(0), self.rng) == {}
        for text in (describe(view), render.text(view)):
            assert "Game over" in text
            assert ("resigned" in text) == bool(self.resigned)
        if self.resigned and not self.abandoned:
            REACHED.add("played out after a resignation")

    @rule(viewer=st.integers(0, 255), back=st.integers(1, 3))
    def look_at_the_table(self, viewer, back):
        seat = self.viewers[viewer % len(self.viewers)]
        check_scene_and_frames(self.match, seat, max(self.revision - back, -1))

    def teardown(self):
        if hasattr(self, "match"):
            self.play(jump=0, moves=100 if self.game == ukai.GAME else 40)  # to the end of most
            self.every_output_agrees_with_the_result()
            self.poll()
            self.check_history()
            self.check_secrets()

    def check_history(self):
        state, events = self.game.start(self.match.config), []
        for text in self.match.record().actions:
            step = self.game.step(state, self.game.parse_action(text))
            state = step.state
            if [event.code for event in step.events] != ["clock-read"]:
                events += step.events
        if self.game.result(state):
            events[-1] = attrs.evolve(events[-1], winners=self.match.result.winners)
        for seat in self.viewers:
            assert self.match.history(seat) == tuple(self.game.event_for(e, seat) for e in events)

    def check_secrets(self):
        """Play the game again with other secrets, and a seat that lacks them is sent the same."""
        if self.game != ukai.GAME:
            return
        if self.resigned:  # the twin numbers its revisions anew
            return
        record = self.match.record()
        for seat in self.viewers:
            other = ukai.sample_state(self.match.view(seat), self.rng)
            played = list(map(ukai.parse_action, record.actions))
            actions = tuple(map(str, ukai.GAME.encoding().retold(played, other)))
            revision = max(len(actions), record.revision) + sum(at for _, at in record.jumps)
            twin = attrs.evolve(record, actions=actions, seed=None, table=True, revision=revision)
            if actions != record.actions:
                assert sent(Match.from_record(twin), seat) == sent(self.match, seat)
                REACHED.add("other secrets")


def sent(match, seat):
    refusals = [match.check(seat, move) for move in ukai.all_moves(match.config)]
    values = [match.view(seat), *filter(None, refusals[::30])]
    words = [
        (
            [describe(value, lang=lang) for value in values],
            [s.text for s in match.narrate(seat, lang=lang)],
        )
        for lang in ("en", "ja")
    ]
    # A twin numbers its revisions anew.
    frames = [attrs.evolve(frame, revision=0) for frame in match.frames(seat, -1)]
    shown = match.view(seat), match.scene(seat), frames
    return shown, match.legal_moves(seat), match.history(seat), refusals, words


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        (
            fish,
            {
                "late",
                "timeout",
                "restart in mid-turn",
                "undo",
                "amend",
                "resigned",
                "abandoned",
                "a resignation is undone",
                "a resignation is renumbered",
            },
        ),
        (
            ukai,
            {
                "undo",
                "other secrets",
                "amend",
                "misfit",
                "resigned",
                "played out after a resignation",
            },
        ),
    ],
)
def test_host_machine(game, wanted):
    class Machine(HostMachine):
        configs = (testing.ukai if game is ukai else testing.fish_or_cut_bait).configs()

    run_until(Machine, REACHED, wanted, settings(max_examples=settings().max_examples // 3))
