"""What a game may add to its rules: words, pictures, bots and numbers for research.

Each kind of extra is a Protocol here, and each of its methods has a default. Subclass one, override
what your game needs, and a type checker will check your signatures.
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
"""Takes a seat's view, its legal moves and a generator, and returns one of the moves."""

Judge: TypeAlias = Callable[[V, Random], Mapping[A, Sequence[float]]]
"""Takes the view of the seat to act, and gives each legal move's chances of winning.

A move has one chance for each guess at the hidden cards and the luck to come, and every move is
tried against the same guesses. A judge that is exact gives a single chance.
"""


class Words(Protocol[A_contra, V_contra]):
    """The extra `words`: what `describe`, `narrate` and `parse` cannot get from the templates."""

    WORDING: Mapping[str, str] = FrozenMap({})
    """English for people, by code, for each message whose own template does not read well."""
    RESULT_CODES: Collection[str] = ()
    """The codes of the events that announce the winner.

    After a resignation, `narrate` tells the match's result in their place.
    """

    def blank(self, name: str, value: object, voice: Voice, /) -> str | None:
        """The words for the placeholder `name` of a message, such as a card's name.

        Return `None` for the default: a seat becomes the player's name, a tuple becomes a list in
        words, and a string is translated.
        """
        return None

    def action(self, action: A_contra, voice: Voice, /) -> str:
        """An action in words. By default it is its notation."""
        return str(action)

    def item(self, item: ScoreItem, voice: Voice, /) -> str | None:
        """One line of a final score in words. Return `None` to translate its label."""
        return None

    def view(self, view: V_contra, voice: Voice, /) -> Iterable[str] | None:
        """The sentences of a view. Return `None` to use its text picture, or else its `repr`."""
        return None

    def shorthand(self, text: str, view: V_contra, table: bool, /) -> Iterable[str]:
        """The notation that a typed text may be short for.

        `view` is a spectator's, and `table` says whether the match is at a real table.
        """
        return ()

    def seat_named(self, action: A_contra, /) -> int | None:
        """The seat that an action names, so that people can type a player's name for it.

        By default it is the action's field `seat`, if it has one.
        """
        return seat_field(action)


class Picture(Protocol[V_contra]):
    """The extra `picture`: what `rulebook.render` and the command draw."""

    def text(self, view: V_contra, voice: Voice, /) -> str | None:
        """The view as lines of text, or `None` if the game has no such picture."""
        return None

    def svg(self, view: V_contra, voice: Voice, /) -> str | None:
        """The view as an SVG document, in which you must escape `voice.names`.

        Return `None` to have the game's scene drawn.
        """
        return None


class Scenes(Protocol[A, V, E_contra]):
    """The extra `scene`: the table as places and pieces, for front-ends and for `render.svg`."""

    def scene(self, view: V, history: Iterable[E_contra], voice: Voice, /) -> Scene[A] | None:
        """What this view shows. The library fills in `choices`, `description` and `names`.

        `history` has the events so far, as the same seat saw them. Read it only if a piece needs it
        to keep its id. It may begin in the middle of the game, or be empty. Return `None` for a
        scene with no pieces.
        """
        return None

    def picks(self, move: A, scene: Scene[A], /) -> Iterable[Sequence[str]]:
        """The ids to select, for each way to make a legal move. With none, it is a button."""
        return ()

    def after(self, view: V, event: E_contra, /) -> V | None:
        """The view just after an event that is not the last of its step, for that event's frame.

        It need not be a valid view. Return `None` to show the view after the whole step.
        """
        return None


class Revealing(Protocol[S, V]):
    """The extra `reveal`: a position with nothing hidden.

    Where `words` or `text` gives `None`, each seat's view is shown in turn.
    """

    def faces(self, state: S, draw: Draw | None, /) -> Mapping[str, str]:
        """What lies face down, by its place. `draw` is the seed's, or `None` at a real table."""
        return {}

    def lay_out(self, state: S, draw: Draw, faces: Mapping[str, str], /) -> Draw:
        """The `Draw` for a match that starts from `state`, with `faces` lying face down.

        Override this if your `draw_outcome` lays cards out in advance. They must then fit the
        state. The default keeps the seed's own `draw`, and refuses any faces.
        """
        if faces:
            raise ConfigError("this game lays nothing face down in advance, so it takes no faces")
        return draw

    def words(self, reveal: Reveal[S, V], voice: Voice, /) -> Iterable[str] | None:
        """The sentences that `describe` gives."""
        return None

    def text(self, reveal: Reveal[S, V], voice: Voice, /) -> str | None:
        """The picture as lines of text."""
        return None

    def svg(self, reveal: Reveal[S, V], voice: Voice, /) -> str | None:
        """The picture as an SVG document, or `None` if the game has no such picture."""
        return None


@attrs.frozen(kw_only=True)
class BotSettings:
    """What a bot has to know that no view shows."""

    pace_ms: int = PACE_MS
    """How long a roll lasts in real time."""
    resigned: frozenset[int] = frozenset()
    """The seats that have resigned, and so are nobody's rivals."""
    effort: float = 1.0
    """What to multiply a search's number of steps by."""


class Bots(Protocol[C, A, V_contra]):
    """The extra `bots`: a game's own computer players, and its estimate of who will win.

    Without it, both rely on random play. Override `make_bots` and `make_judge`. If `pace_ms` is
    the only setting that you need, you can override the simpler `bots` and `judge` instead.
    """

    def make_bots(self, config: C, settings: BotSettings, /) -> Mapping[str, Bot[V_contra, A]]:
        """Bots by name. They are added to `random` and `master`, or replace those."""
        return self.bots(config, settings.pace_ms)

    def make_judge(self, config: C, settings: BotSettings, /) -> Judge[V_contra, A] | None:
        """The judge for `win_chances`, `master` and `review`. `None` means random play."""
        # `judge` is not told of resignations, so it would count those seats as rivals.
        return None if settings.resigned else self.judge(config, settings.pace_ms)

    def bots(self, config: C, pace_ms: int, /) -> Mapping[str, Bot[V_contra, A]]:
        """What `make_bots` gives by default."""
        return {}

    def judge(self, config: C, pace_ms: int, /) -> Judge[V_contra, A] | None:
        """What `make_judge` gives by default, as long as nobody has resigned."""
        return None

    def paced(self, config: C, /) -> C:
        """For a timed game: the nearest options under which a turn ends without a clock."""
        return config


class Encoding(Protocol[C_contra, S_contra, A, V_contra, E_contra]):
    """The extra `encoding`: the game in numbers.

    The PettingZoo and OpenSpiel adapters both require `features`. OpenSpiel also requires
    `longest_game`, and uses the other methods if the game has them.
    """

    PLAYERS: tuple[int, int] | None = None
    """The fewest and the most players. If it is `None`, both are the config's number."""

    def features(self, view: V_contra, /) -> Iterable[float] | None:
        """A view as a fixed number of floats from -1 to 1."""
        return None

    def longest_game(self, config: C_contra, /) -> int | None:
        """An upper bound on the number of moves in a game."""
        return None

    def score_bound(self, config: C_contra, /) -> int | None:
        """An upper bound on the size of a score. It is needed for `reward="score"`."""
        return None

    def outcomes(self, config: C_contra, /) -> Iterable[A] | None:
        """Every outcome of chance. Return `None` to list them from the game's `types.entry`."""
        return None

    def recall(self, config: C_contra, events: Sequence[E_contra], /) -> Iterable[float] | None:
        """A fixed number of floats for what a seat was told and its view no longer shows.

        If it returns `None`, the game has no information-state tensor.
        """
        return None

    def retold(self, actions: Sequence[A], state: S_contra, /) -> Sequence[A] | None:
        """The actions with their secrets changed to fit `state`, for `resample_from_infostate`."""
        return None


# The kinds below are not public. Only the built-in games have them, and they may change.


class Prompts(Protocol[C_contra, A_contra, V_contra]):
    """The extra `prompts`: how the command, and the errors of `parse`, ask for a move."""

    TIP: str = ""
    """How to type moves, in English that the catalogues translate."""
    TABLE_TIP: str = ""
    """The same for a scorekeeper."""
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
        """Why an entry that the rules allow is probably a slip, if it is."""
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
    """The plan of one short case for ports."""

    rule: str
    name: str  # what the case shows, in a few words
    actions: str  # in notation, between semicolons; one that starts with "!" must be refused
    options: Mapping[str, object] = {}


class Cases(Protocol[S_contra, A_co]):
    """The extra `cases`: what `rulebook cases` plays."""

    def scripts(self) -> Iterable[Script]:
        """The short cases. A rule without one gets the shortest game that names it."""
        return ()

    def options(self) -> Sequence[Mapping[str, object]] | None:
        """The options of the whole games. `None` varies `players`, and each flag and enum."""
        return None

    def tries(self, state: S_contra, rng: Random, /) -> Sequence[A_co] | None:
        """Actions to choose the next one from. At least one must be legal.

        `None` means a few random moves and outcomes.
        """
        return None
