"""A careless host and unreliable clients drive a `Room`."""

from random import Random

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from rulebook import IllegalAction, Match, Room, from_json, to_data, to_json, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook._match import chain
from rulebook._match.clock import is_clock_report
from rulebook._match.history import History
from tests.support.machines import run_until

pytestmark = [pytest.mark.long, pytest.mark.unmutated]

JUMPS = st.integers(-5000, 0) | st.integers(0, 900) | st.integers(0, 20_000)
SEATS = st.integers(0, 2)
TURN_MS = 9000
MOST_WAKINGS = 2000
REACHED = set()


@attrs.define
class Client:
    revision: int = -1
    lines: list = attrs.Factory(list)


class RoomMachine(RuleBasedStateMachine):
    @initialize(data=st.data(), seed=st.integers(0, 999), bots=st.sets(SEATS, max_size=2))
    def open(self, data, seed, bots):
        match, self.rng = Match.new(data.draw(self.configs), seed=seed), Random(seed)
        self.room = Room.new(match, dict.fromkeys(bots, "random"), at_ms=0, effort=0.01)
        self.people = {0, 1, 2} - bots
        self.clients = {seat: Client() for seat in (0, 1, 2, None)}
        self.now = self.latest = 0  # the host's clock, and the latest time that the room was told
        self.deadline = None  # of a person's turn
        self.sent = []

    @property
    def match(self):
        return self.room.match

    def time(self, jump):
        self.now += jump
        return self.now

    def keep(self, room):
        turn = self.match.game.turn(self.match.state)
        self.room, self.latest = room, max(self.latest, self.now)
        is_timed = self.match.to_act in self.people and self.match.deadline_ms is not None
        if not is_timed or turn != self.match.game.turn(self.match.state):
            self.deadline = None
        elif self.deadline is None:
            self.deadline = self.latest + TURN_MS

    @property
    def is_late(self):
        return self.deadline is not None and self.now >= self.deadline

    def refused(self, call, *args, **keywords):
        with pytest.raises(IllegalAction) as error:
            call(*args, **keywords)
        REACHED.add(error.value.violation.code)

    @rule(jump=JUMPS, moves=st.integers(1, 8))
    def people_play_what_they_are_offered(self, jump, moves):
        for _ in range(moves):
            seat, now = self.match.to_act, self.time(jump // moves)
            update = to_data(self.room.update(seat, self.match.revision, at_ms=now))
            offered = [choice["move"] for choice in update["scene"]["choices"]]
            assert bool(offered) == (seat in self.people and not self.is_late)
            if offered:
                self.sent.append(message := (seat, self.rng.choice(offered), update["revision"]))
                self.keep(self.room.play(*message[:2], revision=message[2], at_ms=now))
                assert str(self.match.moves[-1].move) == message[1]
            elif seat is not None:
                move = str(self.match.legal_moves(seat)[0])
                self.refused(self.room.play, seat, move, revision=update["revision"], at_ms=now)

    @precondition(lambda self: self.sent)
    @rule(back=st.integers(1, 3))
    def an_old_message_comes_again(self, back):
        seat, text, revision = self.sent[-back:][0]
        self.refused(self.room.play, seat, text, revision=revision, at_ms=self.now)

    @rule(jump=JUMPS)
    def the_host_wakes_early_or_late(self, jump):
        before, now = self.room, self.time(jump)
        is_bot = self.match.to_act is not None and self.match.to_act not in self.people
        is_due = now >= before.wake_ms if is_bot else self.is_late
        if not is_due and self.deadline is None:
            assert before.advance(now) == before
            return
        self.keep(before.advance(now))
        assert (self.match.revision > before.match.revision) == is_due
        if is_bot and is_due:
            assert (
                self.match.record().actions == before.advance(before.wake_ms).match.record().actions
            )
        if is_due:
            REACHED.add("bot" if is_bot else "timeout")

    @rule()
    def the_host_obeys_wake_ms(self):
        for _ in range(MOST_WAKINGS):
            if self.room.wake_ms is None:
                return
            self.now = self.room.wake_ms
            self.keep(self.room.advance(self.now))
        raise AssertionError("the room never comes to rest")

    @precondition(lambda self: self.match.revision > 3)
    @rule(seat=SEATS)
    def resign(self, seat):
        if seat not in self.people or self.match.tick(self.now).result:
            self.refused(self.room.resign, seat, at_ms=self.now)
            return
        self.people.remove(seat)
        self.keep(self.room.resign(seat, at_ms=self.now))

    @rule(clock=st.integers(-(10**9), 10**9))
    def restart(self, clock):
        loaded = from_json(Room, to_json(self.room))
        assert loaded == self.room
        if self.deadline is not None:
            self.deadline += clock - self.latest
            REACHED.add("restart in a timed turn")
        self.room, self.now, self.latest = loaded.resume(clock), clock, clock

    @rule(seat=SEATS | st.none(), frames=st.booleans())
    def a_client_catches_up(self, seat, frames):
        client = self.clients[seat]
        since = max(client.revision, self.match.revision - 3) if frames else client.revision
        update = self.room.update(seat, since, at_ms=self.now, frames=frames)
        assert [each.text for each in update.frames] == [n.text for n in update.lines if frames]
        if since == client.revision:
            client.lines += update.lines
            client.revision = update.revision
        if self.deadline is not None:
            assert update.left_ms == max(self.deadline - max(self.now, self.latest), 0)

    @rule(seat=SEATS | st.none())
    def no_update_depends_on_a_secret(self, seat):
        if twin := with_another_secret(self.match, seat, self.rng):
            REACHED.add("secret")
            rooms = self.room, attrs.evolve(self.room, match=twin)
            since = max(self.match.revision - 4, -1)
            one, other = (room.update(seat, since, at_ms=self.now, frames=True) for room in rooms)
            assert (one, rooms[0].wake_ms) == (other, rooms[1].wake_ms)

    @invariant()
    def somebody_or_something_can_go_on(self):
        waits_for_a_person = self.match.to_act in self.people and self.deadline is None
        assert (self.room.wake_ms is None) == bool(waits_for_a_person or self.match.result)
        if self.deadline is not None:
            assert self.match.deadline_ms == self.deadline
            assert self.room.wake_ms <= self.deadline
        if self.match.deadline_ms is not None:
            assert self.room.wake_ms <= self.latest + 1000

    def teardown(self):
        if not hasattr(self, "room"):
            return
        while not self.match.result:
            self.the_host_obeys_wake_ms()
            self.people_play_what_they_are_offered(0, 1)
        for seat, client in self.clients.items():
            self.a_client_catches_up(seat, frames=False)
            assert client.lines == list(self.match.narrate(seat))
            if not self.match.resigned:
                assert [line.event for line in client.lines] == events_of(self.match, seat)


def events_of(match, seat):
    """What the bare reducer tells a seat. The timer is mentioned only when it ends a turn."""
    game, told = match.game, []
    state = game.start(match.config)
    for action in map(game.parse_action, match.record().actions):
        step = game.step(state, action)
        if not is_clock_report(game, action) or game.timer.used_ms(step.state) is None:
            told += [game.event_for(event, seat) for event in step.events]
        state = step.state
    return told


def with_another_secret(match, seat, rng):
    """The match with one outcome changed, if the reducer shows the seat no difference."""
    game, links = match.game, match._history.links()
    actions = [action for link in links for action in link.actions]
    steps = replayed(game, links[0].before.state, actions)
    for n in reversed(range(len(actions))):
        before = steps[n - 1].state if n else links[0].before.state
        if all(game.event_for(event, seat) == event for event in steps[n].events):
            continue
        changed = [game.sample_outcome(before, rng), *actions[n + 1 :]]
        others = replayed(game, before, changed)
        if others != steps[n:] and seen(game, others, seat) == seen(game, steps[n:], seat):
            return rebuilt(match, iter([*actions[:n], *changed]))
    return None


def replayed(game, state, actions):
    steps = []
    for action in actions:
        if game.check(state, action):
            break
        steps.append(game.step(state, action))
        state = steps[-1].state
    return steps


def seen(game, steps, seat):
    return [(game.view(s.state, seat), [game.event_for(e, seat) for e in s.events]) for s in steps]


def rebuilt(match, actions):
    """The same revisions, with these actions and no seed."""
    links = match._history.links()
    setup, last = attrs.evolve(match._history.setup, seed=None, draw=None), links[0].before
    for link in links:
        if link.is_resignation:
            last = chain.resign(last, link.revision, link.resigned[-1])
        else:
            last = chain.extend(setup, last, link.revision, [next(actions) for _ in link.actions])
    return Match(History(setup, last, match.revision), match._clock)


ALWAYS = {"bot", "match.bot", "match.already-resigned", "match.seat"}


@pytest.mark.parametrize("game", ["fish", "ukai", "liars-dice"])
def test_room_machine(game, liars_dice):
    dice = fish.Config(players=3, rounds=2, turn_ms=TURN_MS)
    configs, wanted = {
        "fish": (
            [dice, dice.replace(lucky_seven=True)],
            {"timeout", "match.late", "match.stale", "restart in a timed turn"},
        ),
        "ukai": ([ukai.Config(torches=6)], {"secret"}),
        "liars-dice": ([liars_dice.Config(dice=2)], {"secret"}),
    }[game]
    machine = type("Machine", (RoomMachine,), {"configs": st.sampled_from(configs)})
    share = settings(max_examples=settings().max_examples // 5, stateful_step_count=40)
    run_until(machine, REACHED, ALWAYS | wanted, share)
