"""Base classes for writing a game. They supply defaults for most methods of `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Final, Generic, cast

from rulebook._kernel.chance import Draw, Odds, checked_draw, no_chance_due
from rulebook._kernel.conventions import config_of, first_state, players_option
from rulebook._kernel.errors import IllegalAction
from rulebook._kernel.event import Step
from rulebook._kernel.game import A, Config, E, S, SomeConfig, SomeGame, Timer, Types, V
from rulebook._kernel.inputs import expect
from rulebook._kernel.plain import all_values
from rulebook._kernel.result import Result
from rulebook._kernel.rule import Message, Rule
from rulebook._kernel.violation import Violation
from rulebook._text.plain_notation import parse_plain

_UNLISTED: Final = "not-legal"


class BaseGame(ABC, Generic[S, A, V, E]):
    """A base class for your own game, with defaults for most of the methods of `Game`.

    In your subclass, set `name`, `rules`, `messages` and `types`. Then write `to_act`,
    `legal_moves`, `advance` and `result`, which hold the rules, and `view`, `event_for` and
    `sample_state`, which deal with hidden information. You can override any other method. If your
    game hides nothing from its players, subclass `OpenGame` instead.

    A *seat* is a player's number, counted from 0. `Game` defines the other terms used here.
    """

    name: str
    """The game's name in kebab case, such as `my-game`."""
    rules: tuple[Rule, ...]
    """The game's rules, in the order in which they come up in play."""
    messages: Mapping[str, Message] = {}
    """The English template of each event and each violation, keyed by its code."""
    types: Types
    """The classes of the game's options, states, views, actions and events."""
    rules_version: int = 1
    """Increase this when a new release can save matches that earlier releases cannot replay."""
    timer: Timer[S, A] | None = None
    """The game's `Timer`, or `None` if its turns have no time limit."""
    has_secrets: bool = True
    """Whether the game hides anything from a player or a spectator."""
    extras: object = None
    """Where to find the game's optional additions, such as pictures and bots.

    It is the name of a package with a module for each kind of addition, or any object with an
    attribute for each kind. `rulebook.extras` describes the kinds.
    """

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        # The default `check` needs a message of its own, and a rule for that message to cite.
        if rules := getattr(cls, "rules", ()):
            unlisted = Message(_UNLISTED, rules[0].id, "that cannot be played now")
            cls.messages = {_UNLISTED: unlisted, **cls.messages}

    @abstractmethod
    def to_act(self, state: S, /) -> int | None:
        """Return the seat that must move next.

        Args:
            state: The current state. If it is waiting for chance or the game is over, return
                `None`.
        """

    @abstractmethod
    def legal_moves(self, state: S, /) -> tuple[A, ...]:
        """Return the moves that can be made in `state`, always in the same order."""

    @abstractmethod
    def advance(self, state: S, action: A, /) -> Step[S, E]:
        """Carry out an action, and return the new state and the events that the action caused.

        Args:
            state: The state before the action.
            action: The action. `check` has already accepted it, so you need not validate it.
        """

    @abstractmethod
    def result(self, state: S, /) -> Result | None:
        """Return the final scores and winners in `state`, or `None` if the game is not over."""

    @abstractmethod
    def view(self, state: S, seat: int | None, /) -> V:
        """Return the part of a state that one player may know.

        Args:
            state: The whole state, including its secrets.
            seat: The player's seat, or `None` for a spectator, who sees only what is public.
        """

    @abstractmethod
    def event_for(self, event: E, seat: int | None, /) -> E:
        """Return an event without the details that one player may not know.

        Args:
            event: An event from `step`, which may contain secrets.
            seat: The player's seat, or `None` for a spectator, who sees only what is public.
        """

    @abstractmethod
    def sample_state(self, view: V, rng: Random, /) -> S:
        """Return a random state that is consistent with a view.

        You must draw the hidden parts, such as other players' cards, with their true probabilities.

        Args:
            view: What one player or a spectator knows.
            rng: The random number generator to use.
        """

    def seats(self, config: Config[S, A, V, E], /) -> int:
        """Return the number of players: the option `players` of `config`, or 2 if it has none."""
        return players_option(cast("SomeConfig", config))

    def start(self, config: Config[S, A, V, E], /) -> S:
        """Return the first state of a game. By default, every field has its default value.

        Args:
            config: The game's options. They are stored in the state's `config` field, if it has
                one.
        """
        expect("config", config, self.types.config)
        return cast("S", first_state(self.types.state, config))

    def turn(self, state: S, /) -> int:
        """Return the number of the turn in progress.

        By default it is always 1, so `draw_outcome` numbers the outcomes of chance through the
        whole game, instead of starting again in each turn.

        Args:
            state: The current state.
        """
        return 1

    def all_moves(self, config: Config[S, A, V, E], /) -> tuple[A, ...]:
        """Return every move that can ever be legal, in a fixed order.

        The default lists every value of `types.move`. Override it if a move has a field whose
        values cannot be listed, such as an `int`.

        Args:
            config: The game's options.
        """
        return cast("tuple[A, ...]", tuple(all_values(self.types.move)))

    def chance_outcomes(self, state: S, /) -> tuple[tuple[A, int], ...]:
        """Return each outcome that chance can give next, paired with its weight.

        A *weight* is an integer that says how likely an outcome is, relative to the others. The
        default returns no outcomes, which is right for a game without chance.

        Args:
            state: The current state.
        """
        return ()

    def sample_outcome(self, state: S, rng: Random, /) -> A:
        """Return a random one of `chance_outcomes`, with a probability in proportion to its weight.

        Args:
            state: A state that is waiting for chance.
            rng: The random number generator to use.

        Raises:
            RulebookError: The game is not waiting for chance.
        """
        return self._odds(state).pick(rng)

    def draw_outcome(self, state: S, draw: Draw, nth: int, /) -> A:
        """Return the outcome of chance that a match's seed determines.

        The default calls `draw` with a key such as `turn 1 outcome 2`, to get a number below the
        total weight of `chance_outcomes`. That number selects the outcome: with the weights 2 and
        1, the numbers 0 and 1 select the first outcome, and 2 selects the second. If you change the
        key or the order of `chance_outcomes`, saved matches may no longer load.

        Args:
            state: A state that is waiting for chance.
            draw: The function that gives the seed's random numbers. See `Draw`.
            nth: Which outcome of the current turn this is, counted from 1.

        Raises:
            RulebookError: The game is not waiting for chance.
        """
        odds = self._odds(state)
        return odds.at(checked_draw(draw)(f"turn {self.turn(state)} outcome {nth}", odds.total))

    def _odds(self, state: S) -> Odds[A]:
        if outcomes := self.chance_outcomes(state):
            return Odds(outcomes)
        raise no_chance_due()

    def check(self, state: S, action: A, /) -> Violation | None:
        """Return the reason why an action is not allowed, or `None` if it is allowed.

        By default, an action is allowed if `legal_moves` lists it, or if there are no legal moves
        and `chance_outcomes` lists it. Any other action gets a violation that has the code
        `not-legal` and cites the game's first rule.

        Args:
            state: The current state.
            action: The action to check.
        """
        listed = self.legal_moves(state) or [outcome for outcome, _ in self.chance_outcomes(state)]
        return None if action in listed else self.messages[_UNLISTED].violation()

    def step(self, state: S, action: A, /) -> Step[S, E]:
        """Call `check` and then `advance`, and return the new state together with the events.

        Args:
            state: The state before the action.
            action: The action to apply.

        Raises:
            IllegalAction: The action is not allowed in this state.
        """
        if violation := self.check(cast("S", expect("state", state, self.types.state)), action):
            raise IllegalAction(violation)
        return self.advance(state, action)

    def apply(self, state: S, action: A, /) -> S:
        """Return the state after an action. This calls `step` and discards the events.

        Args:
            state: The state before the action.
            action: The action to apply.

        Raises:
            IllegalAction: The action is not allowed in this state.
        """
        return self.step(state, action).state

    def scores(self, state: S, /) -> tuple[int, ...]:
        """Return each player's score so far, in seat order.

        The default returns the scores of `result`, or 0 for everyone until the game is over.

        Args:
            state: The current state.
        """
        result = self.result(state)
        if result:
            return result.scores
        game = cast("SomeGame", self)
        return (0,) * game.seats(config_of(state, game))

    def parse_action(self, text: str, /) -> A:
        """Convert text to an action. This is the inverse of `str(action)`.

        The default can read two kinds of action: a member of a string enum, and a `PlainAction`
        whose fields hold non-negative integers, enum members, literals, or tuples of those.

        Args:
            text: The action in the game's notation, such as `roll 1 3`.

        Raises:
            NotationError: The text is not an action of this game.
        """
        return cast("A", parse_plain(text, self.types.action))


class OpenGame(BaseGame[S, A, S, E]):
    """A base class for a game with no hidden information, where every player sees the whole state.

    It is a `BaseGame` that already has `view`, `event_for` and `sample_state`.
    """

    has_secrets = False

    def view(self, state: S, seat: int | None, /) -> S:
        """Return the state itself, because nothing in it is hidden.

        Args:
            state: The current state.
            seat: The player's seat, or `None` for a spectator. It is ignored.
        """
        return state

    def event_for(self, event: E, seat: int | None, /) -> E:
        """Return the event unchanged, because nothing in it is hidden.

        Args:
            event: An event from `step`.
            seat: The player's seat, or `None` for a spectator. It is ignored.
        """
        return event

    def sample_state(self, view: S, rng: Random, /) -> S:
        """Return the view itself, because it is already the whole state.

        Args:
            view: What a player or a spectator knows.
            rng: A random number generator. It is not used.
        """
        return view
