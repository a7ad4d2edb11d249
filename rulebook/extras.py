"""Optional additions to a game's rules: readable text, pictures, bots and numeric encodings.

Each addition is called an *extra*. Each kind of extra is a Protocol in this module, and all of its
methods have defaults. Subclass one and override what your game needs, and a type checker will check
your signatures.

A *seat* is a player's number, counted from 0. A *view* is the part of the game's state that one
seat may know. A *voice* is a `rulebook.Voice`, which translates English text into the reader's
language and knows the players' names. *Notation* is an action's exact text, `str(action)`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Final, NamedTuple, Protocol, TypeAlias, TypeVar

import attrs

from rulebook._kernel.chance import Draw
from rulebook._kernel.conventions import seat_field
from rulebook._kernel.errors import ConfigError
from rulebook._kernel.game import A, C, S, V
from rulebook._kernel.result import ScoreItem
from rulebook._kernel.reveal import Reveal
from rulebook._kernel.scene import Scene
from rulebook._kernel.values import FrozenMap
from rulebook._text.voice import Voice

__all__ = ["BotSettings", "Bots", "Encoding", "Judge", "Picture", "Revealing", "Scenes", "Words"]

A_co = TypeVar("A_co", covariant=True)
A_contra = TypeVar("A_contra", contravariant=True)
C_contra = TypeVar("C_contra", contravariant=True)
E_contra = TypeVar("E_contra", contravariant=True)
S_contra = TypeVar("S_contra", contravariant=True)
S_co = TypeVar("S_co", covariant=True)
P = TypeVar("P")
V_contra = TypeVar("V_contra", contravariant=True)

# How long a roll is taken to last where nobody times it. That is about what a person needs.
PACE_MS: Final = 3000

Bot: TypeAlias = Callable[[V, tuple[A, ...], Random], A]
"""A function that takes a player's view, the legal moves and a `Random`, and returns one move."""

Judge: TypeAlias = Callable[[V, Random], Mapping[A, Sequence[float]]]
"""A function that estimates the chance of winning after each legal move.

It takes the view of the player who must move, and a `Random`. It returns a mapping from each legal
move to a sequence of probabilities, one for each guess at the hidden cards and the future luck.
Every move must be tried against the same guesses. A judge that calculates the exact chance returns
a single probability for each move.
"""


class Words(Protocol[A_contra, V_contra]):
    """The extra `words`, which controls how a game's values are described and how moves are typed.

    `describe`, `Match.narrate` and `Match.parse` use it for whatever the game's message templates
    do not cover.
    """

    RESULT_CODES: Collection[str] = ()
    """The codes of the events that announce the winner.

    If anyone has resigned, these events could name the wrong winner. A match then corrects their
    field `winners`, or leaves them out if they have none.
    """

    def blank(self, name: str, value: object, voice: Voice, /) -> str | None:
        """Return the text for one placeholder in a message, such as the name of a card.

        Return `None` for the default: a seat becomes the player's name, a tuple becomes a list such
        as `Ann, Bo and Cy`, and a string is translated.

        Args:
            name: The placeholder's name, such as `card` for `{card}`.
            value: The value that the event or violation has for that placeholder.
            voice: Translates text, and knows the players' names.
        """
        return None

    def action(self, action: A_contra, voice: Voice, /) -> str:
        """Return a readable description of an action. The default is `str(action)`.

        Args:
            action: The action to describe.
            voice: Translates text, and knows the players' names.
        """
        return str(action)

    def item(self, item: ScoreItem, voice: Voice, /) -> str | None:
        """Return the text for one line of a final score, or `None` to use its translated label.

        Args:
            item: The line to describe.
            voice: Translates text, and knows the players' names.
        """
        return None

    def view(self, view: V_contra, voice: Voice, /) -> Iterable[str] | None:
        """Return sentences that describe a view.

        Return `None` to use `Picture.text` instead, or the view's `repr` if there is no such
        picture.

        Args:
            view: What one player or a spectator knows.
            voice: Translates text, and knows the players' names.
        """
        return None

    def shorthand(self, text: str, view: V_contra, table: bool, /) -> Iterable[str]:
        """Return the full notation of each action that an abbreviation could mean.

        Args:
            text: What a person typed.
            view: A spectator's view of the game, which has no secrets.
            table: Whether the match is played with real dice or cards.
        """
        return ()

    def seat_named(self, action: A_contra, /) -> int | None:
        """Return the seat that an action refers to, or `None` if it refers to none.

        This lets people type a player's name in place of the number, as in `rob Bo` for `rob 1`.
        The default is the action's `seat` field, if it has one.

        Args:
            action: The action to look at.
        """
        return seat_field(action)


class Picture(Protocol[V_contra]):
    """The extra `picture`, which draws a view for `rulebook.render` and the command line."""

    def text(self, view: V_contra, voice: Voice, /) -> str | None:
        """Draw a view as lines of text, or return `None` if the game has no text picture.

        Args:
            view: What one player or a spectator knows.
            voice: Translates text, and knows the players' names.
        """
        return None

    def svg(self, view: V_contra, voice: Voice, /) -> str | None:
        """Draw a view as an SVG document, or return `None` to have the library draw its `Scene`.

        Args:
            view: What one player or a spectator knows.
            voice: Translates text, and knows the players' names. You must escape the names before
                you put them in the SVG.
        """
        return None


class Scenes(Protocol[A, V, E_contra]):
    """The extra `scene`, which turns a view into places and pieces that can be drawn.

    Front-ends and `render.svg` use it.
    """

    def scene(self, view: V, history: Iterable[E_contra], voice: Voice, /) -> Scene[A] | None:
        """Return the scene for a view, or `None` to get a scene with no pieces.

        The library fills in the scene's `choices`, `description` and `names`.

        Args:
            view: What one player or a spectator knows.
            history: The events so far, as the same viewer saw them. Read it only if you need it to
                keep a piece's id the same as the piece moves. It may begin in the middle of the
                game, or be empty.
            voice: Translates text, and knows the players' names.
        """
        return None

    def picks(self, move: A, scene: Scene[A], /) -> Iterable[Sequence[str]]:
        """Return the ways in which a player can make a move by selecting things in the scene.

        Each way is a sequence of ids of places and pieces. If you return no ways, the move is
        offered as a button.

        Args:
            move: A legal move.
            scene: The scene that the player is looking at.
        """
        return ()

    def after(self, view: V, event: E_contra, /) -> V | None:
        """Return the view just after one event, for that event's `Frame` in an animation.

        One action can cause several events, and this is called for each of them except the last.
        The result is only drawn, so it need not be a valid view. Return `None` to show the view
        after the whole action.

        Args:
            view: The view just before the event.
            event: The event, as the same viewer saw it.
        """
        return None

    def status_during(self, view: V, event: E_contra, voice: Voice, /) -> str | None:
        """Return the status for a frame in the middle of an action, or `None` for the scene's own.

        The view from `after` may still be in its old phase, whose status would not fit the event.

        Args:
            view: The view just after the event.
            event: The event, as the same viewer saw it.
            voice: Translates text, and knows the players' names.
        """
        return None


class Revealing(Protocol[S, V]):
    """The extra `reveal`, which shows a position with all of its secrets, for `Match.reveal`.

    If `words` or `text` returns `None`, the library shows each player's view in turn instead.
    """

    def faces(self, state: S, draw: Draw | None, /) -> Mapping[str, str]:
        """Return the face-down cards, keyed by where they lie, such as `{"a1": "ayu-5"}`.

        Args:
            state: The current state.
            draw: The function that gives the seed's random numbers, or `None` if there is no seed,
                as in a match with real dice or cards.
        """
        return {}

    def lay_out(self, state: S, draw: Draw, faces: Mapping[str, str], /) -> Draw:
        """Return the `Draw` that a match uses when `Match.from_state` starts it.

        Override this if your `draw_outcome` decides in advance where the face-down cards lie. The
        function that you return must then place the cards so that they agree with `state` and
        `faces`. The default returns `draw` unchanged.

        Args:
            state: The state that the match starts from.
            draw: The function that gives the seed's random numbers.
            faces: The face-down cards that the caller asked for, keyed by where they must lie.

        Raises:
            ConfigError: The default raises this if `faces` is not empty.
        """
        if faces:
            raise ConfigError("this game lays nothing face down in advance, so it takes no faces")
        return draw

    def words(self, reveal: Reveal[S, V], voice: Voice, /) -> Iterable[str] | None:
        """Return the sentences that `describe` gives for a `Reveal`, or `None` for the default.

        Args:
            reveal: The position, with all of its secrets.
            voice: Translates text, and knows the players' names.
        """
        return None

    def text(self, reveal: Reveal[S, V], voice: Voice, /) -> str | None:
        """Draw a `Reveal` as lines of text, or return `None` for the default.

        Args:
            reveal: The position, with all of its secrets.
            voice: Translates text, and knows the players' names.
        """
        return None

    def svg(self, reveal: Reveal[S, V], voice: Voice, /) -> str | None:
        """Draw a `Reveal` as an SVG document, or return `None` if the game has no such picture.

        Args:
            reveal: The position, with all of its secrets.
            voice: Translates text, and knows the players' names.
        """
        return None


@attrs.frozen(kw_only=True)
class BotSettings:
    """The settings that a bot needs and cannot get from a player's view."""

    pace_ms: int = PACE_MS
    """How many milliseconds the bot assumes that each roll takes in a real-time game."""
    effort: float = 1.0
    """A multiplier for the number of steps in a search. For example, 2.0 does twice the work."""


class Bots(Protocol[C, A, V_contra]):
    """The extra `bots`, which adds computer players and a way to estimate who will win.

    Without this extra, the library's bots and estimates rely on random play. Override `make_bots`
    and `make_judge`. If `pace_ms` is the only setting that you need, you can override the simpler
    `bots` and `judge` instead.
    """

    def make_bots(self, config: C, settings: BotSettings, /) -> Mapping[str, Bot[V_contra, A]]:
        """Return the game's own bots, keyed by name.

        Every game also has the bots `random` and `master`. A bot of yours with one of those names
        replaces the library's.

        Args:
            config: The game's options.
            settings: The time that a roll takes, and how much to search.
        """
        return self.bots(config, settings.pace_ms)

    def make_judge(self, config: C, settings: BotSettings, /) -> Judge[V_contra, A] | None:
        """Return the game's `Judge`, or `None` to estimate the chances of winning by random play.

        The judge is used by `bots.win_chances`, `bots.review` and the bot `master`.

        Args:
            config: The game's options.
            settings: The time that a roll takes, and how much to search.
        """
        return self.judge(config, settings.pace_ms)

    def make_solo_judge(self, config: C, settings: BotSettings, /) -> Judge[V_contra, A] | None:
        """Return a `Judge` that gives expected final scores in place of chances of winning.

        Hints, `bots.review` and the bot `master` use it in a game for one player. Return `None` to
        estimate the scores by random play.

        Args:
            config: The game's options.
            settings: The time that a roll takes, and how much to search.
        """
        return None

    def bots(self, config: C, pace_ms: int, /) -> Mapping[str, Bot[V_contra, A]]:
        """Return the game's own bots, keyed by name. The default `make_bots` calls this.

        Args:
            config: The game's options.
            pace_ms: How many milliseconds each roll is assumed to take in a real-time game.
        """
        return {}

    def judge(self, config: C, pace_ms: int, /) -> Judge[V_contra, A] | None:
        """Return the game's `Judge`, or `None` to estimate the chances of winning by random play.

        The default `make_judge` calls this.

        Args:
            config: The game's options.
            pace_ms: How many milliseconds each roll is assumed to take in a real-time game.
        """
        return None

    def paced(self, config: C, /) -> C:
        """Return options with which a timed game can be played without a real clock.

        For example, Fish or Cut Bait sets `roll_ms`, so that each roll uses up part of the turn.
        The default returns `config` unchanged.

        Args:
            config: The options to start from. Change as few of them as possible.
        """
        return config


class Encoding(Protocol[C_contra, S_contra, A, V_contra, E_contra]):
    """The extra `encoding`, which represents a game as numbers for machine learning.

    The PettingZoo and OpenSpiel adapters both require `features`. OpenSpiel also requires
    `longest_game`, and uses the other methods if the game has them.
    """

    PLAYERS: tuple[int, int] | None = None
    """The minimum and maximum number of players. With `None`, both are the config's `players`."""

    def features(self, view: V_contra, /) -> Iterable[float] | None:
        """Return a view as floats from -1 to 1. The number of floats must be the same throughout.

        Args:
            view: What one player or a spectator knows.
        """
        return None

    def longest_game(self, config: C_contra, /) -> int | None:
        """Return an upper bound on the number of moves in a game with the options `config`."""
        return None

    def score_bound(self, config: C_contra, /) -> int | None:
        """Return an upper bound on the absolute value of a score.

        OpenSpiel needs this for `reward="score"`.

        Args:
            config: The game's options.
        """
        return None

    def outcomes(self, config: C_contra, /) -> Iterable[A] | None:
        """Return every possible outcome of chance, or `None` to use all values of `types.entry`.

        Args:
            config: The game's options.
        """
        return None

    def recall(self, config: C_contra, events: Sequence[E_contra], /) -> Iterable[float] | None:
        """Return floats for what a player saw earlier and can no longer see in the current view.

        The number of floats must be the same throughout a game. OpenSpiel's information-state
        tensor consists of `features` followed by these. If you return `None`, the game has no such
        tensor.

        Args:
            config: The game's options.
            events: The events so far, as that player saw them.
        """
        return None

    def retold(self, actions: Sequence[A], state: S_contra, /) -> Sequence[A] | None:
        """Return a game's actions, with their hidden details changed so that they lead to `state`.

        OpenSpiel needs this for `resample_from_infostate` in a game that has secrets.

        Args:
            actions: Every action that has really been played. Return the same number of actions.
            state: A state from `sample_state`, which one player cannot tell from the real one.
        """
        return None


# The kinds below are not public. Only the built-in games have them, and they may change.


class Prompts(Protocol[C_contra, A_contra, V_contra]):
    """The extra `prompts`: how the command, and the errors of `parse`, ask for a move."""

    TIP: str = ""
    """How to type moves, in English that the catalogues translate."""
    TABLE_TIP: str = ""
    """The same as `TIP`, for someone who keeps score of a game with real dice or cards."""
    STYLES: Mapping[str, str] = FrozenMap({})
    """Rich's style for the parts of the text picture that match each regular expression."""
    QUIET_CODES: Collection[str] = ()
    """The codes of the events that the command does not print."""

    def offer(
        self, moves: Sequence[A_contra], config: C_contra, voice: Voice, /
    ) -> Sequence[str] | None:
        """The legal moves in words. Return `None` to describe each one."""
        return None

    def ask_secret_move(self, view: V_contra, voice: Voice, /) -> str | None:
        """The kind of move that is due, if listing the moves could give away a secret."""
        return None

    def ask_table(self, view: V_contra, voice: Voice, /) -> tuple[str, Sequence[str]] | None:
        """The scorekeeper's prompt and its completions. `None` lists the legal moves."""
        return None

    def doubt(self, action: A_contra, config: C_contra, voice: Voice, /) -> str | None:
        """A warning if an entry is legal but probably a mistake, or else `None`."""
        return None

    def board(self, view: V_contra, voice: Voice, width: int, /) -> str | None:
        """The text picture, fitted to a terminal's width. `None` leaves it as it is."""
        return None


class Part(NamedTuple):
    """One section of a lesson."""

    title: str
    blocks: Sequence[str]  # paragraphs, lists and tables, in Markdown
    teaches: str = ""  # the ids of its rules without the game's prefix, between spaces
    own_page: bool = False  # whether it is printed on a page of its own


# A function that takes an SVG and returns the Markdown for it. Only a web page can show an SVG.
Show: TypeAlias = Callable[[str], str]


class Teaching(Protocol[C_contra]):
    """The extra `teaching`: how to play, for `render.rules`."""

    def lesson(self, config: C_contra, voice: Voice, show: Show, /) -> Iterable[Part] | None:
        """The sections, of which the first gives the title. `None` gives one for each rule."""
        return None


class Positions(Protocol[C_contra, S_co, P]):
    """The extra `positions`: how the protocol's `new` sets up a position."""

    def keywords(self) -> type[P] | None:
        """The attrs class that the JSON is read into, or `None` if the game has no positions."""
        return None

    def position(self, config: C_contra, given: P, /) -> S_co | None:
        """The state that these keywords describe."""
        return None


class Script(NamedTuple):
    """The script of one short test case, for checking a port of the game to another language."""

    rule: str
    name: str  # what the case shows, in a few words
    actions: str  # in notation, between semicolons; one that starts with "!" must be refused
    options: Mapping[str, object] = {}


class Cases(Protocol[S_contra, A_co]):
    """The extra `cases`: what `rulebook cases` plays."""

    def scripts(self) -> Iterable[Script]:
        """The short test cases. A rule that has none gets the shortest game that cites it."""
        return ()

    def options(self) -> Sequence[Mapping[str, object]] | None:
        """The options for the full-length games. `None` varies `players` and each flag and enum."""
        return None

    def tries(self, state: S_contra, rng: Random, /) -> Sequence[A_co] | None:
        """Actions to choose the next one from. At least one must be legal.

        `None` means a few random moves and outcomes.
        """
        return None
