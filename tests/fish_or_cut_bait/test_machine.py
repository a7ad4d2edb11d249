"""Random games, compared after every action with the naive model in model.py."""

from itertools import combinations

import attrs
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import rule

from rulebook import fish_or_cut_bait as fish
from rulebook import testing
from tests.fish_or_cut_bait.model import FISH_DICE, PARTS, RIG_DICE, Model
from tests.support.machines import ModelMachine, agree, parse, run_until

# Triples, with and without a snag, are rare on other dice.
LOADED = [["pole"] * 4 + ["lure", "bobber"]] * 3 + [["snag"] * 4 + ["boat"] * 2]
VARIANTS = {
    "players": [2, 3, 4],
    "first_seat": [0, 1],
    "rounds": [2, 3],
    "turn_ms": [45_000],
    "roll_ms": [0, 3000, 9000],
    "lucky_seven": [True, True, True, False],
    "negative_totals": [True, False],
    "triple_with_snag": list(fish.TripleWithSnag),
    "rig_dice": [fish.Config().rig_dice, LOADED],
}
REACHED = set()

SETS = [
    some for dice in (RIG_DICE, FISH_DICE) for n in range(1, 5) for some in combinations(dice, n)
]
MOVES = ["flip", "fish", "stop", "roll 1 red", *("roll " + " ".join(dice) for dice in SETS)]
TAKES = [f"take {points} from {seat}" for points in range(9) for seat in range(5)]


def table(state):
    """The dice on the table, while the timer runs."""
    phase = getattr(state.phase, "before", state.phase)
    return phase if hasattr(phase, "faces") else None


class FishMachine(ModelMachine):
    model_class = Model
    configs = testing.fish_or_cut_bait.configs()
    variants = VARIANTS

    def choose_move(self, moves):
        """Uniform play seldom gets to fish or scores 7, so mostly build a rig or report a catch."""
        model, rng = self.model, self.rng
        if model.phase == "ready" and model.options["lucky_seven"] and rng.random() < 0.5:
            totals = model.scores()
            if 0 < sum(totals) - totals[model.seat] < 7:
                return "caught 7"
            to_tie = max(totals) - totals[model.seat]
            return f"caught {rng.choice([7, 7, 1, 3, min(to_tie, 297)])}"
        if rng.random() < 0.15 or model.phase not in ("rigging", "fishing"):
            return rng.choice(moves)
        if not model.showing:
            return "roll " + " ".join(model.dice)
        if model.phase == "fishing":
            return "stop" if model.catch() == 7 else rng.choice(moves)
        if "fish" in moves and rng.random() < 0.5:
            return "fish"
        faces = [model.showing[die] for die in RIG_DICE]
        spare = [n for n, face in enumerate(faces) if face not in PARTS or face in faces[:n]]
        return "roll " + " ".join(RIG_DICE[n] for n in spare)

    @rule(points=st.just(7) | st.integers(0, 20) | st.integers(296, 299))
    def report_a_catch(self, points):
        self.report(f"caught {points}")

    @rule(turn=st.sampled_from([0, 0, -1, 1]), share=st.floats(0, 1.5), less=st.integers(0, 1))
    def report_the_time(self, turn, share, less):
        ms = max(0, int(share * self.config.turn_ms) - less)
        self.report(f"clock {self.model.turn + turn} {ms}")

    def report(self, text):
        if self.model.accepts_report(text):
            self.play_text(text)
        else:
            self.compare_verdict(text, allowed=False)
        self._play_on(5)

    def suspects(self):
        """Every move, and landings of any length. All takes are tried only while one is due."""
        faces = [*sorted(PARTS), "snag", "blank", "0", "3", "6"]
        lengths = (len(self.model.in_air) or 1, self.rng.randint(1, 4))
        landings = ["rolled " + " ".join(self.rng.choices(faces, k=n)) for n in lengths]
        return MOVES + landings + (TAKES if self.model.owed else self.rng.sample(TAKES, 2))

    def compare(self, events):
        super().compare(events)
        turn, limit = self.model.turn, self.config.turn_ms
        clocks = [f"clock {turn} 0", f"clock {turn} {limit + 1}"]
        clocks += [f"clock {turn - 1} 0", f"clock {turn + 1} 0"]
        for report in ("caught 0", "caught 297", "caught 298", *clocks):
            allowed = self.model.accepts_report(report)
            self.compare_verdict(report, allowed)
            if report in clocks and not allowed:
                refusal = fish.check(self.state, parse(self.game, report))
                assert refusal.rule in {"fish.clock", "fish.game-end"}

    def compare_knowledge(self, events):
        agree("the view", self.seen_by(None), self.model.view() | {"config": None, "seat": None})
        public = fish.view(self.state, None)
        for viewer in self.viewers:
            assert fish.view(self.state, viewer) == attrs.evolve(public, seat=viewer)
            agree("the events", tuple(fish.event_for(event, viewer) for event in events), events)

    def played(self, before, action, events):
        totals = self.model.scores()
        in_air = self.model.in_air
        super().played(before, action, events)
        self.check_totals(before)
        self.check_transfers(totals, events)
        self.check_dice(before)
        codes = {type(action).__name__, *(event.code for event in events)}
        REACHED.update(codes)
        if in_air and isinstance(action, fish.Clock):
            REACHED.add("clock in the air")
        if "rig-snagged-despite-triple" in codes or {"chip-earned", "snag-ignored"} <= codes:
            REACHED.add(self.config.triple_with_snag)
        if "points-taken" in codes:
            how = "chosen" if "Take" in codes else "automatic"
            REACHED.add(f"{how} debt" if self.config.negative_totals else f"{how} take")
        if any(isinstance(event, fish.LuckySeven) and 0 < event.owed < 7 for event in events):
            REACHED.add("short take")

    def check_totals(self, before):
        scores, sheet = fish.scores(self.state), self.state.sheet
        assert scores == tuple(sum(line.boxes) + line.taken - line.lost for line in sheet)
        assert sum(scores) == sum(sum(line.boxes) for line in sheet)
        assert min(scores) >= 0 or self.config.negative_totals
        if not self.config.lucky_seven:
            assert all(new >= old for new, old in zip(scores, fish.scores(before), strict=True))
        if fish.result(self.state):
            assert {len(line.boxes) for line in sheet} == {self.config.rounds}

    def check_transfers(self, totals, events):
        """The events account for every point that moved."""
        for event in events:
            if isinstance(event, fish.CatchScored | fish.PointsTaken):
                totals[event.seat] += event.points
            if isinstance(event, fish.PointsTaken):
                totals[event.victim] -= event.points
        assert totals == self.model.scores()

    def check_dice(self, before):
        now, then = table(self.state), table(before)
        if not now:
            return
        rigging = isinstance(now, fish.Rigging)
        sides = self.config.rig_dice if rigging else self.config.fish_dice
        assert all(face in die for face, die in zip(now.faces, sides, strict=False))
        assert now.chip or "snag" not in now.faces
        if then:
            assert now.used_ms >= then.used_ms
            assert now.chip >= then.chip
        else:
            assert (now.chip, now.used_ms) == (False, 0)


def test_fish_machine():
    wanted = {
        "fishing-began-full",
        "fishing-began-partial",
        "rig-snagged-despite-rig",
        "catch-snagged",
        "chip-earned",
        *fish.TripleWithSnag,
        "time-ran-out",
        "clock in the air",
        "chosen take",
        "automatic take",
        "short take",
        "chosen debt",
        "automatic debt",
        "game-won",
        "game-tied",
    }
    # Each step plays many actions, and each action is compared in full, so fewer will do.
    fewer = settings(max_examples=settings().max_examples * 2 // 5, stateful_step_count=10)
    run_until(FishMachine, REACHED, wanted, fewer)
