"""One suite for any game: play it at random, and cut a failure down to a short game."""

import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from typing import Final, Generic, cast

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from rulebook._core.config import Config
from rulebook._core.game import Game
from rulebook._core.games import checked_game
from rulebook._core.inputs import argument
from rulebook._core.typevars import A, E, S, V
from rulebook._json.parsing import MOST_ACTIONS
from rulebook.testing._audit import Audit
from rulebook.testing._extras_check import check_extras
from rulebook.testing._laws import Laws, TriedActionError, described, holds, transcript
from rulebook.testing._scene_laws import SceneLaws
from rulebook.testing._seeded import Dealer, check_fair
from rulebook.testing._strategies import Configs, as_strategy

# Every kind of step is audited the first few times, and then now and again.
_ALWAYS: Final = 6
_THEREAFTER: Final = 0.01


def check_game(
    game: Game[S, A, V, E], configs: Configs[S, A, V, E], *, max_examples: int = 100
) -> None:
    """Play random games to verify that a game keeps the promises of `BaseGame`.

    It verifies that `legal_moves` and `check` agree. It also checks the reasons given for illegal
    actions, the probabilities of outcomes, that the functions are pure, notation, JSON, views,
    scenes, sampled states and final scores. In the game's extras, it reports a function with the
    wrong parameters, or a name that looks misspelt.

    The games are seeded, so a config or a list of configs gives the same games in every run. A
    strategy may give other configs after any change to the program.

    Args:
        game: The game to test, such as `ukai.GAME`.
        configs: The options to play with: a config, a list of configs, or a Hypothesis strategy
            that generates them.
        max_examples: The largest number of games to play, at least 1.

    Raises:
        AssertionError: A check failed. If it failed during play, the message includes a short game
            in notation that shows the fault.

    Example:
        >>> rulebook.testing.check_game(ukai.GAME, ukai.Config(torches=1), max_examples=1)
    """
    check_extras(checked_game(game))
    steps_seen: Counter[object] = Counter()
    quantiles: list[float] = []
    seeds = count()
    failures: list[AssertionError] = []

    # Hypothesis could only shrink the seed, which makes no game shorter.
    @settings(
        max_examples=argument.integer("max_examples", max_examples, 1),
        phases=[Phase.generate],
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(as_strategy(configs), st.integers())
    def play(config: Config[S, A, V, E], _again: int) -> None:
        # Hypothesis repeats small numbers, and the test of the odds needs games that differ.
        seed = next(seeds)
        if not failures:
            # Half of the games take their chance as a match does.
            dealer = None if seed % 2 else Dealer(game, seed, quantiles)
            failures.extend(_Trial(Laws(game, config), steps_seen, dealer).run(seed))

    play()
    if failures:
        raise failures[0]
    check_fair(quantiles)


class _Trial(Generic[S, A, V, E]):
    def __init__(
        self, laws: Laws[S, A, V, E], steps_seen: Counter[object], dealer: Dealer[S, A, V, E] | None
    ) -> None:
        self.dealer = dealer
        self.laws, self.audit, self.steps_seen = laws, Audit(laws), steps_seen
        self.scene_laws = SceneLaws(laws.game, laws.game.seats(laws.config))
        self.actions: list[A] = []
        self.outcomes: dict[type, list[A]] = {}  # to try where they do not belong

    def run(self, seed: int) -> list[AssertionError]:
        fault = _fault(lambda: self._play(seed))
        if fault is None:
            return []
        actions, fault = self._shrink(self.actions, fault)
        if isinstance(fault, TriedActionError):
            actions = [*actions, cast("A", fault.action)]
        failure = AssertionError(f"{described(fault)}\n\n{transcript(self.laws.config, actions)}")
        failure.__cause__ = fault
        return [failure]

    def _play(self, seed: int) -> None:
        game, rng, dealer, state = self.laws.game, Random(seed), self.dealer, self._examine([])
        events: list[E] = []
        while game.result(state) is None:
            holds(len(self.actions) < MOST_ACTIONS, "the game does not end")
            if moves := game.legal_moves(state):
                action = rng.choice(moves)
            else:
                action = dealer.outcome(state) if dealer else game.sample_outcome(state, rng)
                self.outcomes.setdefault(type(action), []).append(action)
            self.actions.append(action)
            step = self.laws.transition(state, action)
            kind = (type(action), *{event.code: None for event in step.events})
            self.steps_seen[kind] += 1
            if self.steps_seen[kind] <= _ALWAYS or rng.random() < _THEREAFTER:
                self._audit(state, action, step.state, events)
            state = step.state
            events += step.events

    def _audit(self, state: S, action: A, after: S, earlier: list[E]) -> None:
        self.audit.step(state, action)
        self._audit_position(after)
        for seat in self.laws.viewers:
            self.scene_laws.step(state, action, earlier, seat)

    def _audit_position(self, state: S) -> None:
        if self.laws.game.chance_outcomes(state):
            self.audit.odds(state)
        self.audit.position(state, [each for seen in self.outcomes.values() for each in seen[-4:]])

    def _examine(self, actions: list[A]) -> S:
        """Check every law of the last action, or of the start. An illegal game has no fault."""
        game = self.laws.game
        state = game.start(self.laws.config)
        if not actions:
            self.audit.options()
            self.laws.position(state)
            self._audit_position(state)
        events: list[E] = []
        for n, action in enumerate(actions, 1):
            if action not in game.legal_moves(state) and game.check(state, action):
                break
            if n == len(actions):
                self._audit(state, action, self.laws.transition(state, action).state, events)
            step = game.step(state, action)
            state = step.state
            events += step.events
        return state

    def _shrink(self, actions: list[A], fault: Exception) -> tuple[list[A], Exception]:
        """Drop runs of actions, from long to short, wherever the game still fails without them."""
        budget = 2_000_000  # actions replayed, which keeps an endless game from taking forever
        for size in sorted(
            {1, 2, 3, 4, *(len(actions) >> n for n in range(8))} - {0}, reverse=True
        ):
            at = len(actions) - size
            while at >= 0 and budget > 0:
                shorter = actions[:at] + actions[at + size :]
                budget -= len(shorter) + 500
                found = _fault(partial(self._examine, shorter))
                if found and _kind_of(found) == _kind_of(fault):
                    actions, fault = shorter, found
                at = min(at - max(size // 4, 1), len(actions) - size)
        return actions, fault


def _kind_of(fault: Exception) -> object:
    """The error's class and where it was raised. A shorter game must fail in the same way."""
    cause = fault.__cause__ if isinstance(fault, TriedActionError) and fault.__cause__ else fault
    frames = traceback.extract_tb(cause.__traceback__)
    return type(cause), [(frame.filename, frame.lineno) for frame in frames[-2:]]


def _fault(run: Callable[[], object]) -> Exception | None:
    try:
        run()
    except Exception as error:  # a crash in the game is a failure like any other
        return error
    return None
