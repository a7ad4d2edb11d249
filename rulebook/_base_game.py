"""Base classes that supply every method of a `Game` that follows from its rules."""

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
    """A `Game` in which only the rules and the secrets are left to write.

    Set `name`, `rules`, `messages` and `types`, and write the abstract methods. Any default may be
    overridden. A game that has no secrets starts from `OpenGame` instead.
    """

    name: str
    rules: tuple[Rule, ...]
    messages: Mapping[str, Message] = {}
    types: Types
    rules_version: int = 1
    timer: Timer[S, A] | None = None
    has_secrets: bool = True
    extras: object = None
    """The name of the package that holds the game's picture, bots and so on, or any object with
    the same attributes. `rulebook.extras` describes them."""

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        # The default `check` needs a message of its own, and a rule for that message to cite.
        if rules := getattr(cls, "rules", ()):
            unlisted = Message(_UNLISTED, rules[0].id, "that cannot be played now")
            cls.messages = {_UNLISTED: unlisted, **cls.messages}

    @abstractmethod
    def to_act(self, state: S, /) -> int | None:
        """The seat that must move. `None` while chance is due, and at the end."""

    @abstractmethod
    def legal_moves(self, state: S, /) -> tuple[A, ...]:
        """What that seat may do, in a stable order."""

    @abstractmethod
    def advance(self, state: S, action: A, /) -> Step[S, E]:
        """What an action does. It is called only for an action that `check` accepts."""

    @abstractmethod
    def result(self, state: S, /) -> Result | None:
        """How the game came out, or `None` while it goes on."""

    @abstractmethod
    def view(self, state: S, seat: int | None, /) -> V:
        """All that a seat may know. `None` is a spectator."""

    @abstractmethod
    def event_for(self, event: E, seat: int | None, /) -> E:
        """An event as that seat sees it."""

    @abstractmethod
    def sample_state(self, view: V, rng: Random, /) -> S:
        """A state that gives this view, drawn with the exact odds."""

    def seats(self, config: Config[S, A, V, E], /) -> int:
        """The config's `players`, or 2 if it has none."""
        return players_option(cast("SomeConfig", config))

    def start(self, config: Config[S, A, V, E], /) -> S:
        """The state with every field at its default, and the config if it has a field for it."""
        expect("config", config, self.types.config)
        return cast("S", first_state(self.types.state, config))

    def turn(self, state: S, /) -> int:
        """Always 1, so that outcomes are counted through the whole game."""
        return 1

    def all_moves(self, config: Config[S, A, V, E], /) -> tuple[A, ...]:
        """Every value of `types.move`. Override this if a move has a field of type `int`."""
        return cast("tuple[A, ...]", tuple(all_values(self.types.move)))

    def chance_outcomes(self, state: S, /) -> tuple[tuple[A, int], ...]:
        """Empty, as in a game without chance."""
        return ()

    def sample_outcome(self, state: S, rng: Random, /) -> A:
        """One of `chance_outcomes`, drawn by weight. Raises `RulebookError` if none is due."""
        return self._odds(state).pick(rng)

    def draw_outcome(self, state: S, draw: Draw, nth: int, /) -> A:
        """The outcome at which a number drawn as `turn 1 outcome 2` falls among the weights.

        Records depend on that key, and on the order of `chance_outcomes`.
        """
        odds = self._odds(state)
        return odds.at(checked_draw(draw)(f"turn {self.turn(state)} outcome {nth}", odds.total))

    def _odds(self, state: S) -> Odds[A]:
        if outcomes := self.chance_outcomes(state):
            return Odds(outcomes)
        raise no_chance_due()

    def check(self, state: S, action: A, /) -> Violation | None:
        """Refuses whatever is not listed, with the code `not-legal` and the game's first rule."""
        listed = self.legal_moves(state) or [outcome for outcome, _ in self.chance_outcomes(state)]
        return None if action in listed else self.messages[_UNLISTED].violation()

    def step(self, state: S, action: A, /) -> Step[S, E]:
        """`check`, and then `advance`. Raises `IllegalAction` if the action cannot happen now."""
        if violation := self.check(cast("S", expect("state", state, self.types.state)), action):
            raise IllegalAction(violation)
        return self.advance(state, action)

    def apply(self, state: S, action: A, /) -> S:
        """The state of `step`."""
        return self.step(state, action).state

    def scores(self, state: S, /) -> tuple[int, ...]:
        """The scores of the result, and 0 for each seat until then."""
        result = self.result(state)
        if result:
            return result.scores
        game = cast("SomeGame", self)
        return (0,) * game.seats(config_of(state, game))

    def parse_action(self, text: str, /) -> A:
        """Reads a member of a string enum, or a `PlainAction` of whole numbers and words.

        Raises:
            NotationError: The text is no action of the game.
        """
        return cast("A", parse_plain(text, self.types.action))


class OpenGame(BaseGame[S, A, S, E]):
    """A game that has no secrets: every seat's view is the state itself."""

    has_secrets = False

    def view(self, state: S, seat: int | None, /) -> S:
        """The state."""
        return state

    def event_for(self, event: E, seat: int | None, /) -> E:
        """The event."""
        return event

    def sample_state(self, view: S, rng: Random, /) -> S:
        """The view."""
        return view
