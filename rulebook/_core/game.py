"""The base class of every game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Self, TypeAlias, cast

from rulebook._core import registry
from rulebook._core.chance import Draw, Odds, checked_draw, no_chance_due
from rulebook._core.config import SomeConfig
from rulebook._core.conventions import config_of, first_state, players_option
from rulebook._core.errors import ConfigError, IllegalAction
from rulebook._core.event import Event, Step
from rulebook._core.extras.encoding import Encoding
from rulebook._core.extras.scenes import Scenes
from rulebook._core.extras.words import Words
from rulebook._core.game_types import Timer, Types
from rulebook._core.inputs import expect
from rulebook._core.match_rules import MATCH_MESSAGES
from rulebook._core.plain import all_values
from rulebook._core.result import Result
from rulebook._core.rule import Message, Rule
from rulebook._core.text.plain_notation import parse_plain
from rulebook._core.typevars import A, E, S, V
from rulebook._core.violation import Violation

# The config is an optional type argument. Before Python 3.13, only type checkers know of defaults.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from rulebook._core.extras.bots import Bots
    from rulebook._core.extras.teaching import Teaching

    C = TypeVar("C", default=Any)
else:
    from rulebook._core.typevars import C


def _refuse_extras(_game: object, _value: object) -> None:
    raise ConfigError(
        "a game has no attribute extras; override its methods words, scenes, bots, encoding and"
        " teaching, each to return an instance of your subclass of that class in rulebook.extras"
    )


class BaseGame(ABC, Generic[S, A, V, E, C]):
    """The base class of every game. Its methods are the game's rules, as pure functions.

    A game is always waiting for a player, waiting for chance, or over.

    The type arguments are the game's state, action, view, event and, optionally, its config.

    In your subclass, set `name`, `rules`, `messages` and `types`. Then write `to_act`,
    `legal_moves`, `advance` and `result`, which hold the rules, and `view`, `event_for` and
    `sample_state`, which deal with hidden information. You can override any other method. If your
    game hides nothing from its players, subclass `OpenGame` instead.
    """

    name: str
    """The game's name in kebab case, such as `my-game`."""
    title: str
    """What players call the game, in English. By default it is the name in words: `My game`."""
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
    translations: str | None = None
    """The name of the package whose folder `locale/` has the game's gettext catalogues, if any."""

    def __new__(cls, *_args: object, **_keywords: object) -> Self:
        game = super().__new__(cls)
        registry.note(cast("SomeGame", game))
        return game

    def __init_subclass__(cls, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        if "extras" in vars(cls):
            _refuse_extras(cls, None)

    if not TYPE_CHECKING:
        extras = property(fset=_refuse_extras)
        title = cached_property(lambda game: game.name.replace("-", " ").capitalize())

        def __class_getitem__(cls, arguments: object) -> object:
            given = arguments if isinstance(arguments, tuple) else (arguments,)
            lacks_the_config = cls.__parameters__[len(given) :] == (C,)
            return super().__class_getitem__((*given, Any) if lacks_the_config else given)

    # The rules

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

    # What has a default

    def seats(self, config: C, /) -> int:
        """Return the number of players: the option `players` of `config`, or 2 if it has none."""
        return players_option(cast("SomeConfig", config))

    def start(self, config: C, /) -> S:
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

    def all_moves(self, config: C, /) -> tuple[A, ...]:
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
        `not-legal`. To word it yourself, put a message with that code in `messages`.

        Args:
            state: The current state.
            action: The action to check.
        """
        listed = self.legal_moves(state) or [outcome for outcome, _ in self.chance_outcomes(state)]
        if action in listed:
            return None
        return self.messages.get("not-legal", MATCH_MESSAGES["not-legal"]).violation()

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

    # Showing and placing what is hidden

    def open_view(self, state: S, faces: Mapping[str, str], /) -> V | None:
        """Return a view that hides nothing, by which a `Reveal` is described and drawn.

        The default for a game with secrets is `None`, which shows each seat's view in turn.

        Args:
            state: The whole state, including its secrets.
            faces: What `face_down` returned.
        """
        return None if self.has_secrets else self.view(state, None)

    def face_down(self, state: S, draw: Draw | None, /) -> Mapping[str, str]:
        """Return the face-down cards, keyed by where they lie, such as `{"a1": "ayu-5"}`.

        Override this and `lay_out` if your `draw_outcome` decides in advance where cards lie.

        Args:
            state: The current state.
            draw: The function that gives the seed's random numbers, or `None` if there is no seed.
        """
        return {}

    def lay_out(self, state: S, draw: Draw, faces: Mapping[str, str], /) -> Draw:
        """Return a `Draw` whose face-down cards agree with a state, for `Match.from_state`.

        Args:
            state: The state that the match starts from.
            draw: The function that gives the seed's random numbers. The default returns it.
            faces: The face-down cards that the caller asked for, keyed by where they must lie.

        Raises:
            ConfigError: The default raises this if `faces` is not empty.
        """
        if faces:
            raise ConfigError("this game lays nothing face down in advance, so it takes no faces")
        return draw

    # The extras. Import yours inside the method, so that it is loaded on first use.

    def words(self) -> Words[A, V]:
        """Return the extra that describes the game's values, and reads what people type."""
        return Words()

    def scenes(self) -> Scenes[A, V, E]:
        """Return the extra that turns a view into places and pieces."""
        return Scenes()

    def bots(self) -> Bots[C, A, V]:
        """Return the extra with the game's own bots and judges."""
        from rulebook._core.extras.bots import Bots  # noqa: PLC0415

        return Bots()

    def encoding(self) -> Encoding[C, S, A, V, E]:
        """Return the extra that turns a view into numbers, for machine learning."""
        return Encoding()

    def teaching(self) -> Teaching[C, S, A]:
        """Return the extra with how to play, players' questions and the test cases for ports."""
        from rulebook._core.extras.teaching import Teaching  # noqa: PLC0415

        return Teaching()


Game: TypeAlias = BaseGame[S, A, V, E]
"""The name for a game in annotations, as in `Game[State, Action, View, Event]`."""
# For code that works with any game, and never looks inside its states, actions or views.
SomeGame: TypeAlias = BaseGame[object, object, object, Event]


class OpenGame(BaseGame[S, A, S, E, C]):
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
