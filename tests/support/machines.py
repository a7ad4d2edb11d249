"""What the state machines share: playing beside a model, and running until rare things happen."""

import inspect
from fractions import Fraction
from functools import cache, lru_cache
from random import Random

import attrs
from hypothesis import note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    INVARIANT_MARKER,
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from rulebook import IllegalAction, to_data
from rulebook.testing._laws import Laws
from rulebook.testing._scene_laws import SceneLaws

ACTIONS_PER_RULE = 40
ACTIONS_PER_LOOK = 37
SEEDS = st.integers(0, 2**32)


def run_until(machine, reached, wanted, settings=None):
    """Run the machine, and then up to ten more times until it has added `wanted` to `reached`.

    Hypothesis's examples resemble each other, so one run can miss a rare situation by bad luck.
    """
    reached.clear()
    run_state_machine_as_test(machine, settings=settings)
    for extra in range(10):
        if not wanted <= reached:
            again = seed(extra)(type(machine.__name__, (machine,), {}))
            run_state_machine_as_test(again, settings=settings)
    assert wanted <= reached, f"no run reached {wanted - reached}"


def examples(share):
    """Settings with a share of the profile's examples, since each plays hundreds of actions."""
    return settings(max_examples=round(settings().max_examples * share), stateful_step_count=10)


def agree(what, library, model):
    assert library == model, f"the model disagrees on {what}: {model}, not {library}"


def within(rng, lowest, highest):
    """Any number in the range, but often one of its ends, and more often small than large."""
    small = min(lowest + 10, highest)
    choices = [lowest, highest, rng.randint(lowest, small), rng.randint(lowest, highest)]
    return rng.choices(choices, weights=[1, 1, 3, 3])[0]


@cache
def parse(game, text):
    return game.parse_action(text)


@lru_cache(maxsize=64)
def fractions(weights):
    total = sum(weight for _, weight in weights)
    return {str(outcome): Fraction(weight, total) for outcome, weight in weights}


class ModelMachine(RuleBasedStateMachine):
    """Plays one game after another in the library and in a model, and compares the two.

    The model says what may be played, so the library cannot hide a move by not listing it.

    Hypothesis chooses the rules and their seeds. A generator with those seeds then chooses the
    options, the cards and most of the moves. When Hypothesis drew all of those itself, fewer than
    half of the games reached their end, and failures shrank no better.
    """

    # A subclass sets these, and overrides the methods below.
    module = None  # the game's module in the library
    model_class = None
    reached = None  # the set to which `situations` are added

    def choose_setup(self):
        """The options of the next game, and the keywords of its first position or `None`."""
        raise NotImplementedError

    def as_seen(self, position):
        """The keywords of the library's `position`, from those of the model's."""
        return position

    def choose_move(self, moves):
        """One of the model's moves, or a report that the model accepts."""
        raise NotImplementedError

    def choose_outcome(self):
        return self.model.outcome()

    def suspects(self):
        """Actions, legal or not, on which the library must give the model's verdict."""
        raise NotImplementedError

    def situations(self):
        """Names for what the last action has brought about."""
        raise NotImplementedError

    def __init__(self):
        super().__init__()
        self.game, self.rng = self.module.GAME, Random(0)
        self.options = None
        methods = [method for _, method in inspect.getmembers(type(self), inspect.isfunction)]
        self.invariant_methods = [each for each in methods if hasattr(each, INVARIANT_MARKER)]

    # The rules

    @initialize(seed=SEEDS)
    def start(self, seed):
        self.rng.seed(seed)
        self.start_a_game()

    @rule(seed=SEEDS)
    def play_on(self, seed):
        # Hypothesis repeats its seeds, so each one is mixed with all that came before it.
        self.rng.seed(f"{self.rng.random()} {seed}")
        for _ in range(ACTIONS_PER_RULE):
            if self.model.winners() is not None:
                self.start_a_game()
            moves = self.model.moves()
            self.play(self.choose_move(moves) if moves else self.choose_outcome())

    @rule(choice=st.integers(0, 255), seed=SEEDS)
    def play_any_move(self, choice, seed):
        if moves := self.model.moves():
            self.play(moves[choice % len(moves)])
        self.play_on(seed)

    # What must hold in any game

    @invariant()
    def the_model_has_the_same_moves(self):
        agree("who is to act", self.game.to_act(self.state), self.model.to_act())
        moves = sorted(map(str, self.game.legal_moves(self.state)))
        agree("the legal moves", moves, sorted(self.model.moves()))

    @invariant()
    def the_model_has_the_same_odds(self):
        weights, odds = self.game.chance_outcomes(self.state), self.model.odds()
        agree("the odds", fractions(weights), odds)
        agree("the number of outcomes", len(weights), len(odds))

    @invariant()
    def the_model_has_the_same_scores(self):
        agree("the scores", list(self.game.scores(self.state)), self.model.scores())
        result = self.game.result(self.state)
        agree("the winners", result and list(result.winners), self.model.winners())

    @invariant()
    def the_model_has_the_same_events(self):
        """Their kinds, every field and their order, for the host and for every viewer."""
        told = to_data(self.events)
        agree("the events", told, self.model.events)
        for viewer in self.viewers:
            seen = tuple(self.game.event_for(event, viewer) for event in self.events)
            data = told if seen == self.events else to_data(seen)
            agree(f"the events that {viewer} sees", data, self.model.events_seen_by(viewer))

    @invariant()
    def the_model_refuses_the_same_actions(self):
        allowed = {*self.model.moves(), *self.model.odds()}
        for text in self.suspects():
            self.compare_verdict(text, text in allowed)

    @invariant()
    def scenes_follow_their_rules(self):
        """Scenes are slow to make, so one viewer looks at them after every so many actions."""
        looks, since_the_last = divmod(len(self.played), ACTIONS_PER_LOOK)
        if looks and not since_the_last:
            viewer = self.viewers[len(self.earlier_events) % len(self.viewers)]
            self.scene_laws.step(self.before, self.action, self.earlier_events, viewer)

    # Playing

    def start_a_game(self):
        self.options, position = self.choose_setup()
        self.position = position and self.as_seen(position)
        self.played = []
        self.model = self.model_class(self.options, self.rng, position)
        self.config = self.module.Config(**self.options)
        options = to_data(self.config)
        agree(
            "the options", {name: options[name] for name in self.model.options}, self.model.options
        )
        if self.position is None:
            self.state = self.game.start(self.config)
        else:
            self.state = self.module.position(self.config, **self.position)
        self.before, self.action, self.events = self.state, None, ()
        self.viewers = [*self.model.seats, None]
        self.earlier_events, self.scene_laws = [], SceneLaws(self.game, self.config.players)
        self.check_every_invariant()

    def play(self, text):
        self.played.append(text)
        self.earlier_events += self.events
        self.before, self.action = self.state, parse(self.game, text)
        agree(f"refusing {text}", self.game.check(self.state, self.action), None)
        step = self.game.step(self.before, self.action)
        self.state, self.events = step.state, step.events
        self.model.play(text)
        self.check_every_invariant()
        Laws(self.game, self.config).transition(self.before, self.action)
        self.reached.update(self.situations())

    def check_every_invariant(self):
        """Hypothesis checks them only after each rule, and one rule plays many actions."""
        for method in self.invariant_methods:
            method(self)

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
        data = to_data(attrs.evolve(view, config=None))
        assert data.pop("resigned") == []  # only a match fills it in
        return data

    def teardown(self):
        """Note the last game as Python, which Hypothesis prints if the run has failed."""
        if self.options is not None:
            first = f"position(config, **{self.position})" if self.position else "start(config)"
            note(
                f"from {self.module.__name__} import *\n"
                f"config = Config(**{self.options})\n"
                f"state = {first}\n"
                f"for text in {self.played}:\n"
                "    state = apply(state, parse_action(text))"
            )
