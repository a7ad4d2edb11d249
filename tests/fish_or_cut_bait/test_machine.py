"""A Hypothesis state machine that plays Fish or Cut Bait, and checks invariants after each action.

It plays beside the naive model in `model.py`. The base class also compares the legal moves, the
odds, the scores and the events with the model's.
"""

from itertools import combinations

import attrs
from hypothesis import strategies as st
from hypothesis.stateful import invariant, rule

from rulebook import fish_or_cut_bait as fish
from tests.fish_or_cut_bait.model import FISH_DICE, PARTS, RIG_DICE, Model
from tests.fish_or_cut_bait.random_games import (
    interesting_landing,
    interesting_move,
    random_options,
    random_position,
)
from tests.support.machines import SEEDS, ModelMachine, agree, examples, parse, run_until

THROWS = [
    some for dice in (RIG_DICE, FISH_DICE) for n in range(1, 5) for some in combinations(dice, n)
]
MOVES = ["flip", "fish", "stop", "roll 1 red", *("roll " + " ".join(dice) for dice in THROWS)]
REACHED = set()


def on_the_table(state):
    """The phase that holds the dice, the chip and the time used, while the timer runs."""
    phase = state.phase.before if isinstance(state.phase, fish.InAir) else state.phase
    return phase if isinstance(phase, fish.Rigging | fish.Fishing) else None


class FishMachine(ModelMachine):
    module = fish
    model_class = Model
    reached = REACHED

    # The score sheet

    @invariant()
    def scores_add_up(self):
        scores, sheet = fish.scores(self.state), self.state.sheet
        assert sum(scores) == sum(sum(line.boxes) for line in sheet)
        assert scores == tuple(sum(line.boxes) + line.taken - line.lost for line in sheet)
        if result := fish.result(self.state):
            assert scores == tuple(sum(item.points for item in items) for items in result.breakdown)

    @invariant()
    def no_total_is_below_zero(self):
        assert min(fish.scores(self.state)) >= 0 or self.config.negative_totals

    @invariant()
    def no_total_falls_without_lucky_seven(self):
        if not self.config.lucky_seven:
            for old, new in zip(fish.scores(self.before), fish.scores(self.state), strict=True):
                assert new >= old

    @invariant()
    def every_seat_ends_with_a_box_for_each_round(self):
        if fish.result(self.state):
            assert {len(line.boxes) for line in self.state.sheet} == {self.config.rounds}

    # The dice

    @invariant()
    def every_die_shows_one_of_its_own_faces(self):
        if now := on_the_table(self.state):
            dice = self.config.rig_dice if isinstance(now, fish.Rigging) else self.config.fish_dice
            for face, die in zip(now.faces, dice, strict=False):
                assert face in die

    @invariant()
    def no_snag_shows_without_the_chip(self):
        if now := on_the_table(self.state):
            assert now.chip or "snag" not in now.faces

    @invariant()
    def the_blue_die_needs_a_full_rig(self):
        now, then = on_the_table(self.state), on_the_table(self.before)
        if not isinstance(now, fish.Fishing) or "blue" not in now.dice:
            return
        if isinstance(then, fish.Fishing):
            assert "blue" in then.dice
        else:
            assert isinstance(self.action, fish.Rolled)
            kept = dict(zip(RIG_DICE, then.faces, strict=False))
            landed = dict(zip(self.before.phase.dice, self.action.faces, strict=True))
            assert set((kept | landed).values()) == PARTS

    # The timer and the chip

    @invariant()
    def time_used_never_falls_within_a_turn(self):
        now, then = on_the_table(self.state), on_the_table(self.before)
        if now and then:
            assert now.used_ms >= then.used_ms

    @invariant()
    def the_chip_never_survives_a_turn(self):
        now, then = on_the_table(self.state), on_the_table(self.before)
        if now and not then:
            assert not now.chip

    # What the players see and report

    @invariant()
    def everyone_sees_the_whole_game(self):
        agree("the view", self.seen_by(None), self.model.view() | {"config": None, "seat": None})
        public, seat = fish.view(self.state, None), self.rng.choice(self.model.seats)
        assert fish.view(self.state, seat) == attrs.evolve(public, seat=seat)

    @invariant()
    def the_model_accepts_the_same_reports(self):
        for report in ("caught 0", "caught 297", "caught 298"):
            self.compare_verdict(report, self.model.accepts_report(report))
        turn, late = self.model.turn, self.config.turn_ms + 1
        for numbers in (f"{turn} 0", f"{turn} {late}", f"{turn - 1} 0", f"{turn + 1} 0"):
            report = f"clock {numbers}"
            self.compare_verdict(report, self.model.accepts_report(report))
            if refusal := fish.check(self.state, parse(self.game, report)):
                assert refusal.rule in {"fish.clock", "fish.game-end"}

    # How the machine plays

    @rule(points=st.integers(0, 297), seed=SEEDS)
    def report_any_catch(self, points, seed):
        if self.model.accepts_report(f"caught {points}"):
            self.play(f"caught {points}")
        self.play_on(seed)

    def choose_setup(self):
        options = random_options(self.rng)
        is_short = options["players"] * options.get("rounds", 8) <= 24
        from_the_start = is_short and self.rng.random() < 0.7
        return options, None if from_the_start else random_position(self.rng, options)

    def choose_move(self, moves):
        return interesting_move(self.rng, self.model, moves)

    def choose_outcome(self):
        return interesting_landing(self.rng, self.model)

    def suspects(self):
        """Every move, and landings of any length. Every take is tried only while one is due."""
        model, rng = self.model, self.rng
        faces = [*sorted(PARTS), "snag", "blank", "0", "3", "6"]
        lengths = (len(model.in_air) or 1, rng.randint(1, 4))
        landings = ["rolled " + " ".join(rng.choices(faces, k=n)) for n in lengths]
        seats = range(len(model.seats) + 1) if model.owed else [rng.choice(model.seats)]
        amounts = range(9) if model.owed else [1]
        return [*MOVES, *landings, *(f"take {n} from {seat}" for n in amounts for seat in seats)]

    def situations(self):
        before, config = self.before, self.config
        codes = {event.code for event in self.events}
        yield from codes
        if isinstance(before.phase, fish.InAir) and isinstance(self.action, fish.Clock):
            yield "a clock reading with dice in the air"
        if "rig-snagged-despite-triple" in codes or {"chip-earned", "snag-ignored"} <= codes:
            yield f"a triple with a snag under {config.triple_with_snag}"
        if {"time-ran-out", "chip-returned"} <= codes:
            yield "time runs out with the chip"
        if fish.result(self.state):
            yield f"{config.players} players finish"
            yield f"a game ends after round {config.rounds}"
        for event in self.events:
            match event:
                case fish.LuckySeven(owed=owed):
                    yield f"Lucky 7 in round {before.round}"
                    if "time-ran-out" in codes:
                        yield "Lucky 7 after a timeout"
                    if 0 < owed < 7:
                        yield "Lucky 7 runs short"
                    if before.turn == config.players * config.rounds:
                        yield "Lucky 7 in the last turn"
                case fish.SnagIgnored(seat=seat) if isinstance(before.phase.before, fish.Fishing):
                    yield f"the chip saves a catch in a {'high' if seat >= 8 else 'low'} seat"
                case fish.PointsTaken(victim=victim):
                    yield f"points are taken from seat {victim}"
                    how = "chosen" if isinstance(self.action, fish.Take) else "automatic"
                    yield f"{how} take {'with' if config.negative_totals else 'without'} debt"


class PrintedGame(FishMachine):
    """The game as it comes in the box, with or without its variant, from the first round."""

    def choose_setup(self):
        players = self.rng.choice([{}, {}, {"players": 3}, {"players": self.rng.randint(4, 6)}])
        variant = self.rng.choice([{}, {"lucky_seven": True}, {"lucky_seven": True}])
        return players | variant, None


def test_the_printed_game():
    wanted = {
        *(f"Lucky 7 in round {number}" for number in range(1, 9)),
        "a game ends after round 8",
        # The codes of rare events:
        "fishing-began-full",
        "fishing-began-partial",
        "catch-snagged",
        "chip-earned",
        "time-ran-out",
    }
    run_until(PrintedGame, REACHED, wanted, examples(0.08))


def test_any_options_and_positions():
    wanted = {
        *(f"{players} players finish" for players in range(1, 13)),
        *(f"points are taken from seat {seat}" for seat in range(12)),
        *(f"a triple with a snag under {ruling}" for ruling in fish.TripleWithSnag),
        "a game ends after round 1",
        "a game ends after round 100",
        "a clock reading with dice in the air",
        "the chip saves a catch in a low seat",
        "the chip saves a catch in a high seat",
        "time runs out with the chip",
        "Lucky 7 runs short",
        "Lucky 7 after a timeout",
        "Lucky 7 in the last turn",
        "chosen take with debt",
        "chosen take without debt",
        "automatic take with debt",
        "automatic take without debt",
        # The codes of rare events:
        "rig-snagged-despite-rig",
        "snag-ignored",
        "game-tied",
    }
    run_until(FishMachine, REACHED, wanted, examples(0.16))
