"""The options of Ukai."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Final, Literal, Self, SupportsIndex

import attrs

from rulebook._core import config as core
from rulebook._core.errors import ConfigError
from rulebook._core.inputs import Word, setting
from rulebook._core.options import FormCell, FormRows, option
from rulebook._core.text.voice import Voice
from rulebook._core.values import FrozenMap
from rulebook.ukai._components import POINTS, ROWS, WIDTH, Card, Column
from rulebook.ukai._names import card_name

if TYPE_CHECKING:
    from rulebook.ukai import Action, Event, State, View  # noqa: F401

# ukai.players, ukai.start-columns
START_COLUMNS: Final = {2: "ae", 3: "ace", 4: "abde"}
FEWEST_PLAYERS: Final = min(START_COLUMNS)
MOST_PLAYERS: Final = max(START_COLUMNS)
MOST_TORCHES: Final = 30
MOST_POINTS: Final = 99
WORST_PENALTY: Final = 999


class EmptiedSpaces(Word):
    """Whether a space whose card is gone may be entered."""

    OPEN = "open"
    CLOSED = "closed"


class BonusGoesTo(Word):
    """Who gets the bonus point of a card that has changed hands."""

    DRAWER = "drawer"
    HOLDER = "holder"


def _first_seat(value: SupportsIndex) -> int:
    return setting.integer("first_seat", value)


def _usual_columns(config: Config) -> tuple[Column, ...]:
    return tuple(map(Column, START_COLUMNS[config.players]))


def _start_columns(value: Sequence[str]) -> tuple[Column, ...]:
    columns = enumerate(setting.items("start_columns", value, 1, WIDTH))
    return tuple(setting.word(f"start_columns[{n}]", column, Column) for n, column in columns)


def _columns_form(config: Config, voice: Voice) -> FormRows:
    columns: dict[object, str] = {column: column for column in Column}
    seats = range(config.players)
    return [("", [FormCell((n,), voice.say("Player {n}", n=n + 1), columns) for n in seats])]


def _emptied_spaces(value: EmptiedSpaces | Literal["open", "closed"]) -> EmptiedSpaces:
    return setting.word("emptied_spaces", value, EmptiedSpaces)


def _bonus_goes_to(value: BonusGoesTo | Literal["drawer", "holder"]) -> BonusGoesTo:
    return setting.word("bonus_goes_to", value, BonusGoesTo)


def _card_points(value: Mapping[Card, int] | Mapping[str, int]) -> Mapping[Card, int]:
    points = dict(POINTS)
    for name, worth in setting.mapping("card_points", value).items():
        card = setting.word("a card in card_points", name, Card)
        points[card] = setting.integer(f"card_points.{card}", worth, -MOST_POINTS, MOST_POINTS)
    return FrozenMap(points)


def _points_form(config: Config, voice: Voice) -> FormRows:
    return [("", [FormCell((card.value,), card_name(card, voice)) for card in Card])]


def _penalties(value: Sequence[SupportsIndex]) -> tuple[int, ...]:
    amounts = enumerate(setting.items("penalties", value, ROWS + 1, ROWS + 1))
    return tuple(setting.integer(f"penalties[{n}]", each, 0, WORST_PENALTY) for n, each in amounts)


def _penalties_form(config: Config, voice: Voice) -> FormRows:
    steps = [voice.count("{n} step", "{n} steps", n) for n in range(1, ROWS + 2)]
    return [("", [FormCell((n,), label) for n, label in enumerate(steps)])]


@attrs.frozen(kw_only=True)
class Config(core.Config["State", "Action", "View", "Event"]):
    """The options of the game, which are passed as keyword arguments.

    Plain values are accepted, such as a string for an enum or a list for a tuple. An unknown
    option, or a value that is not allowed, raises `ConfigError`.
    """

    players: int = option(3, "Players", limits=(FEWEST_PLAYERS, MOST_PLAYERS))
    """The number of players."""
    first_seat: int = attrs.field(
        default=0,
        converter=_first_seat,
        metadata={"label": "Who starts", "allowed": "a seat", "limits": (0, MOST_PLAYERS - 1)},
    )
    """The seat that plays first in every round."""
    start_columns: tuple[Column, ...] = attrs.field(
        default=attrs.Factory(_usual_columns, takes_self=True),
        converter=_start_columns,
        metadata={
            "label": "Where the boats start",
            "allowed": "a different letter from a to e for each seat",
            "form": _columns_form,
        },
    )
    """The column of the bank where each seat starts.

    The default is a and e for two players, a, c and e for three, and a, b, d and e for four.
    """
    torches: int = option(8, "Torches", limits=(1, MOST_TORCHES))
    """The number of torches lit at the start. It limits the number of rounds."""
    emptied_spaces: EmptiedSpaces = attrs.field(
        default=EmptiedSpaces.OPEN,
        converter=_emptied_spaces,
        metadata={
            "label": "A space whose card is gone",
            "choices": {"open": "may be entered", "closed": "may not be entered"},
        },
    )
    """Whether boats may enter a space whose card is gone."""
    peek_costs_turn: bool = option(False, "A peek costs your next turn")
    """Whether a player who peeks misses their next turn."""
    bonus_goes_to: BonusGoesTo = attrs.field(
        default=BonusGoesTo.DRAWER,
        converter=_bonus_goes_to,
        metadata={
            "label": "A bonus point",
            "choices": {
                "drawer": "stays with whoever flipped its card",
                "holder": "goes with its card",
            },
        },
    )
    """Who gets the bonus point of a card that has changed hands.

    It is `"drawer"` for the player who turned the card over, or `"holder"` for the player who holds
    it now.
    """
    card_points: Mapping[Card, int] = attrs.field(
        default=POINTS,
        converter=_card_points,
        metadata={
            "label": "The points of the cards",
            "help": "The real points are in each card's corner.",
            "allowed": f"-{MOST_POINTS} to {MOST_POINTS} for any card",
            "limits": (-MOST_POINTS, MOST_POINTS),
            "form": _points_form,
        },
    )
    """The points that each card is worth, such as `{"ayu-5": 7}`.

    Cards that you leave out keep their default points.
    """
    penalties: tuple[int, ...] = attrs.field(
        default=(3, 6, 9, 12, 15, 18, 21),
        converter=_penalties,
        metadata={
            "label": "The penalties",
            "help": "What it costs to end so many steps short of the goal.",
            "allowed": f"seven numbers from 0 to {WORST_PENALTY}",
            "limits": (0, WORST_PENALTY),
            "form": _penalties_form,
        },
    )
    """The points lost for ending 1 to 7 steps short of the goal."""

    def __attrs_post_init__(self) -> None:
        setting.integer("first_seat", self.first_seat, 0, self.players - 1)
        if not len(self.start_columns) == len(set(self.start_columns)) == self.players:
            raise ConfigError(
                f"start_columns must give each of the {self.players} players a column of their own,"
                f" not {' '.join(self.start_columns)}"
            )

    def replace(self, /, **options: object) -> Self:
        """Return a copy with some options changed.

        If `start_columns` has its default value and you change `players`, the copy gets the default
        columns for the new number of players.

        Args:
            **options: The options to change, with their new values.

        Raises:
            ConfigError: An option is unknown, or its value is not allowed.

        Example:
            >>> ukai.Config(players=2).replace(players=4).start_columns
            ('a', 'b', 'd', 'e')
        """
        kept = core.options_of(self)
        if self.start_columns == _usual_columns(self):
            del kept["start_columns"]
        return core.configure(type(self), kept | options)
