"""A Hypothesis state machine that plays any game."""

from collections.abc import Sequence
from random import Random
from typing import Generic

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from rulebook._core.config import Config
from rulebook._core.game import Game
from rulebook._core.typevars import A, E, S, V
from rulebook.testing._laws import Laws, transcript


class GameMachine(RuleBasedStateMachine, Generic[S, A, V, E]):
    """A Hypothesis state machine that plays legal actions and tries illegal ones.

    It checks the game's invariants after each action. If a check fails, the game so far is printed
    in notation.

    Subclass it and set `configs`. Override `played` to add checks of your own or to drive a
    front-end, and override `choose_move` to steer the play. The machine makes up no reports. To
    include some, add a method with Hypothesis's `@rule` that calls `self.play`.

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
    """A strategy that generates the options for each game. A subclass must set it."""
    config: Config[S, A, V, E]
    """The options of the game in progress."""
    game: Game[S, A, V, E]
    """The game that `config` belongs to."""
    state: S
    """The current state."""
    rng: Random
    """The random number generator for every choice that Hypothesis does not make itself."""

    def __init__(self) -> None:
        super().__init__()
        self._actions: list[A] = []

    def started(self) -> None:
        """Override this to run code at the start of each game, once `state` is set."""

    def played(self, before: S, action: A, events: tuple[E, ...]) -> None:
        """Override this to run code after every action, once `state` has been updated.

        Args:
            before: The state before the action.
            action: The move or outcome that was played.
            events: The events that the action caused, including their secrets.
        """

    def choose_move(self, moves: Sequence[A]) -> A:
        """Return the move to play when the machine plays several steps in a row.

        By default it is chosen at random. When the machine plays a single move, Hypothesis chooses
        it without calling this method.

        Args:
            moves: The legal moves in `state`. There is at least one.
        """
        return self.rng.choice(moves)

    def choose_outcome(self) -> A:
        """Return the next outcome of chance. By default it is drawn with its true probability."""
        return self.game.sample_outcome(self.state, self.rng)

    def play(self, action: A) -> None:
        """Play an action, check it and update `state`. Call this from your own Hypothesis rules.

        Args:
            action: A move or outcome that is legal in `state`.
        """
        self._actions.append(action)
        before, step = self.state, self._laws.transition(self.state, action)
        self.state = step.state
        self.played(before, action, step.events)

    def attempt(self, action: A) -> None:
        """Verify that the game accepts an action if, and only if, it lists the action as possible.

        The action is not played, so `state` does not change.

        Args:
            action: Any move or outcome, legal or not.
        """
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
