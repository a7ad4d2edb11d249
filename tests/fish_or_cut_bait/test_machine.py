"""Random games against a score ledger of the test's own."""

from hypothesis import strategies as st
from hypothesis.stateful import precondition, rule

from rulebook import fish_or_cut_bait as fish
from rulebook import testing
from tests.steering import run_until

CONFIGS = testing.fish_or_cut_bait.configs()
REACHED = set()


def table(state):
    """The dice on the table, while the timer runs."""
    phase = getattr(state.phase, "before", state.phase)
    return phase if hasattr(phase, "faces") else None


class FishMachine(testing.GameMachine):
    configs = CONFIGS | CONFIGS.map(lambda config: config.replace(players=4, lucky_seven=True))

    def started(self):
        self.boxes = [[] for _ in range(self.config.players)]
        self.moved = [0] * self.config.players
        self.fish = {}
        self.full_rig = False

    def choose_move(self, moves):
        """Uniform play seldom gets to fish, so mostly build a rig."""
        phase = self.state.phase
        if self.rng.random() < 0.2 or not (isinstance(phase, fish.Rigging) and phase.faces):
            return self.rng.choice(moves)
        if fish.Fish() in moves and self.rng.random() < 0.5:
            return fish.Fish()
        faces = phase.faces
        spare = [n + 1 for n, face in enumerate(faces) if face in (*faces[:n], "snag", "blank")]
        return fish.Roll(spare)

    @precondition(lambda self: self.state.phase == fish.Ready())
    @rule(catches=st.lists(st.just(7) | st.integers(0, 20), min_size=1, max_size=4))
    def report_catches(self, catches):
        for points in catches:
            if self.state.phase == fish.Ready():
                self.play(fish.Caught(points))

    @rule(turn=st.sampled_from([0, 0, -1, 1]), share=st.floats(0, 1.5))
    def report_the_time(self, turn, share):
        clock = fish.Clock(self.state.turn + turn, int(share * self.config.turn_ms))
        if table(self.state) and not turn:
            self.play(clock)
        else:
            assert fish.check(self.state, clock).rule in {"fish.clock", "fish.game-end"}

    @rule(faces=st.lists(st.sampled_from([*fish.Face, 0, 3, 6]), min_size=1, max_size=4))
    def attempt_any_landing(self, faces):
        self.attempt(fish.Rolled(faces))

    def played(self, before, action, events):
        REACHED.update(event.code for event in events)
        REACHED.add(type(action).__name__)
        self.keep_ledger(before, action, events)
        self.check_totals(before)
        self.check_dice(before)

    def keep_ledger(self, before, action, events):
        """The catch is worked out here from the dice as they landed."""
        seat = (self.config.first_seat + before.turn - 1) % self.config.players
        if isinstance(action, fish.Rolled) and isinstance(table(before), fish.Fishing):
            self.fish.update(zip(before.phase.dice, action.faces, strict=True))
            if "snag" in self.fish.values() and not table(before).chip:
                self.fish, self.full_rig = {}, False
        elif isinstance(action, fish.Rolled):
            rig = dict(zip("1234", table(before).faces, strict=False))
            rig.update(zip(before.phase.dice, action.faces, strict=True))
            self.full_rig = set(rig.values()) == {"pole", "lure", "bobber", "boat"}
        if before.phase == fish.Ready() and isinstance(action, fish.Caught):
            self.score(seat, action.points)
        elif table(before) and not table(self.state):
            self.score(seat, sum(face for face in self.fish.values() if face != "snag"))
        for event in events:
            if isinstance(event, fish.PointsTaken):
                self.moved[seat] += event.points
                self.moved[event.victim] -= event.points
                self.owed -= event.points
        if not table(self.state) and not isinstance(self.state.phase, fish.Taking):
            assert self.owed == 0

    def score(self, seat, catch):
        self.boxes[seat].append(catch)
        self.fish, self.full_rig, self.owed = {}, False, 0
        others = [total for other, total in enumerate(self.totals) if other != seat]
        if self.config.lucky_seven and catch == 7 and others:
            self.owed = 7 if self.config.negative_totals else min(7, sum(others))

    @property
    def totals(self):
        return tuple(
            sum(boxes) + moved for boxes, moved in zip(self.boxes, self.moved, strict=True)
        )

    def check_totals(self, before):
        scores = fish.scores(self.state)
        assert [list(line.boxes) for line in self.state.sheet] == self.boxes
        assert scores == self.totals
        assert sum(scores) == sum(map(sum, self.boxes))
        assert min(scores) >= 0 or self.config.negative_totals
        if not self.config.lucky_seven:
            assert all(new >= old for new, old in zip(scores, fish.scores(before), strict=True))
        if fish.result(self.state):
            assert {len(boxes) for boxes in self.boxes} == {self.config.rounds}

    def check_dice(self, before):
        now, then = table(self.state), table(before)
        if not now:
            return
        rigging = isinstance(now, fish.Rigging)
        sides = self.config.rig_dice if rigging else self.config.fish_dice
        assert all(face in die for face, die in zip(now.faces, sides, strict=False))
        assert now.chip or "snag" not in now.faces
        assert rigging or ("blue" in now.dice) == self.full_rig
        if then:
            assert now.used_ms >= then.used_ms
            assert now.chip >= then.chip
        else:
            assert (now.chip, now.used_ms) == (False, 0)


def test_fish_machine():
    wanted = {
        "fishing-began-full",
        "fishing-began-partial",
        "catch-snagged",
        "chip-earned",
        "time-ran-out",
        "lucky-seven",
        "Take",
        "game-won",
    }
    run_until(FishMachine, REACHED, wanted)
