"""Running a state machine beside a model, and until it has been to the places that matter."""

from fractions import Fraction
from functools import cache, lru_cache

import attrs
from hypothesis import seed
from hypothesis import strategies as st
from hypothesis.stateful import rule, run_state_machine_as_test

from rulebook import IllegalAction, testing, to_data


def run_until(machine, reached, wanted, settings=None):
    """Hypothesis's examples resemble each other, so one batch can miss a place by bad luck."""
    reached.clear()
    run_state_machine_as_test(machine, settings=settings)
    for extra in range(10):
        if not wanted <= reached:
            again = seed(extra)(type(machine.__name__, (machine,), {}))
            run_state_machine_as_test(again, settings=settings)
    assert wanted <= reached, f"no run reached {wanted - reached}"


def agree(what, library, model):
    assert library == model, f"the model disagrees on {what}: {model}, not {library}"


@cache
def parse(game, text):
    return game.parse_action(text)


@lru_cache(maxsize=64)
def fractions(weights):
    total = sum(weight for _, weight in weights)
    return {str(outcome): Fraction(weight, total) for outcome, weight in weights}


class ModelMachine(testing.GameMachine):
    """Plays what a model allows, and compares the library with the model after every action.

    A subclass gives `model_class`, `variants`, `choose_move`, `suspects` and `compare_knowledge`.
    """

    def started(self):
        # Hypothesis repeats its seeds, which would give many games the same luck.
        self.rng.seed(f"{self.rng.random()} {self.config}")
        if self.rng.random() < 0.75:
            # Its options also repeat, and lean to games too small to have corners.
            mixed = {name: self.rng.choice(values) for name, values in self.variants.items()}
            self.config = self.config.replace(**mixed)
            self._laws = attrs.evolve(self._laws, config=self.config)
            self.state = self.game.start(self.config)
        self.model = self.model_class(to_data(self.config), self.rng)
        self.viewers = [*self.model.seats, None]
        self.compare(())

    # These replace the kit's rules, which take their moves from the library.

    @rule(choice=st.integers(0, 255))
    def _play_any_move(self, choice):
        if moves := self.model.moves():
            self.play_text(moves[choice % len(moves)])
        self._play_on(10)

    @rule(steps=st.integers(20, 40))
    def _play_on(self, steps):
        for _ in range(steps):
            if self.model.winners() is None:
                moves = self.model.moves()
                self.play_text(self.choose_move(moves) if moves else self.model.outcome())

    @rule()
    def _attempt_any_move(self):
        self.attempt(parse(self.game, self.rng.choice(self.suspects())))
        self._play_on(10)

    def play_text(self, text):
        action = parse(self.game, text)
        agree(f"refusing {text}", self.game.check(self.state, action), None)
        self.play(action)

    def played(self, before, action, events):
        self.model.play(str(action))
        self.compare(events)

    def compare(self, events):
        game, state, model = self.game, self.state, self.model
        moves, odds, result = model.moves(), model.odds(), game.result(state)
        agree("who is to act", game.to_act(state), model.to_act())
        agree("the legal moves", sorted(map(str, game.legal_moves(state))), sorted(moves))
        weights = game.chance_outcomes(state)
        agree("the odds", fractions(weights), odds)
        agree("the number of outcomes", len(weights), len(odds))
        agree("the scores", list(game.scores(state)), model.scores())
        agree("the winners", result and list(result.winners), model.winners())
        if result:
            sums = [sum(item.points for item in items) for items in result.breakdown]
            agree("the breakdown", sums, model.scores())
        self.compare_knowledge(events)
        for text in self.suspects():
            self.compare_verdict(text, text in moves or text in odds)

    def compare_verdict(self, text, allowed):
        action = parse(self.game, text)
        checked = self.game.check(self.state, action) is None
        try:
            self.game.apply(self.state, action)
        except IllegalAction:
            applied = False
        else:
            applied = True
        agree(f"whether check and apply accept {text}", (checked, applied), (allowed, allowed))

    def seen_by(self, viewer):
        """The library's view as plain data, less the options, which are slow to convert."""
        view = self.game.view(self.state, viewer)
        assert view.config == self.config
        return to_data(attrs.evolve(view, config=None))
