"""A Hypothesis state machine that plays any game."""

from collections.abc import Sequence
from random import Random
from typing import Generic

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from rulebook._kernel.game import A, Config, E, Game, S, V
from rulebook.testing._laws import Laws, transcript


class GameMachine(RuleBasedStateMachine, Generic[S, A, V, E]):
    """Plays legal actions and tries illegal ones, checking the game's invariants after each.

    Subclass it and set `configs`. Override `played` to add invariants or to drive a front-end,
    and `choose_move` to steer. A failure prints the game so far in notation.

    Example:
        >>> from hypothesis import settings, stateful, strategies
        >>> class Restless(rulebook.testing.GameMachine):
        ...     configs = strategies.just(ukai.Config())
        ...     def started(self):
        ...         assert self.state.torches == 8
        ...     def played(self, before, action, events):
        ...         assert self.state.torches <= before.torches
        ...     def choose_move(self, moves):
        ...         return moves[-1]
        ...     def choose_outcome(self):  # always the likeliest
        ...         return max(ukai.chance_outcomes(self.state), key=lambda pair: pair[1])[0]
        ...     @stateful.rule()
        ...     def decline(self):
        ...         self.attempt(ukai.Decline())
        ...         if ukai.Decline() in ukai.legal_moves(self.state):
        ...             self.play(ukai.Decline())
        >>> stateful.run_state_machine_as_test(Restless, settings=settings(max_examples=3))
    """

    configs: st.SearchStrategy[Config[S, A, V, E]]
    """The options to play under."""
    config: Config[S, A, V, E]
    """The options of the game in progress."""
    game: Game[S, A, V, E]
    """The game of `config`."""
    state: S
    """The position now."""
    rng: Random
    """The source for every choice that Hypothesis does not make itself."""

    def __init__(self) -> None:
        super().__init__()
        self._actions: list[A] = []

    def started(self) -> None:
        """Called when `state` is a new game."""

    def played(self, before: S, action: A, events: tuple[E, ...]) -> None:
        """Called after every action, when `state` is the position after it."""

    def choose_move(self, moves: Sequence[A]) -> A:
        """Which of the legal moves to play when several are played in a row."""
        return self.rng.choice(moves)

    def choose_outcome(self) -> A:
        """What chance gives."""
        return self.game.sample_outcome(self.state, self.rng)

    def play(self, action: A) -> None:
        """Play a legal action and check it. Call this from rules of your own."""
        self._actions.append(action)
        before, step = self.state, self._laws.transition(self.state, action)
        self.state = step.state
        self.played(before, action, step.events)

    def attempt(self, action: A) -> None:
        """Check that a move or outcome is accepted exactly if it is listed. It is not played."""
        self._laws.listed_iff_accepted(self.state, [action])

    @initialize(data=st.data(), seed=st.integers(0, 2**32))
    def _start(self, data: st.DataObject, seed: int) -> None:
        self.config = data.draw(self.configs, label="config")
        self.game, self.rng = self.config.game, Random(seed)
        self._laws = Laws(self.game, self.config)
        self.state = self.game.start(self.config)
        self.started()

    @rule(choice=st.integers(0, 255))
    def _play_any_move(self, choice: int) -> None:
        if moves := self.game.legal_moves(self.state):
            self.play(moves[choice % len(moves)])
        else:
            self._play_on(1)

    @rule(steps=st.integers(1, 20))
    def _play_on(self, steps: int) -> None:
        for _ in range(steps):
            if self.game.result(self.state) is None:
                moves = self.game.legal_moves(self.state)
                self.play(self.choose_move(moves) if moves else self.choose_outcome())

    @rule(choice=st.integers(0, 255))
    def _attempt_any_move(self, choice: int) -> None:
        moves = self.game.all_moves(self.config)
        self.attempt(moves[choice % len(moves)])

    def teardown(self) -> None:
        """Note the game so far, which Hypothesis prints if the run has failed."""
        if self._actions:
            note(transcript(self.config, self._actions))
