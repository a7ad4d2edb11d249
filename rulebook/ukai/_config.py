"""The options of Ukai."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Final, Literal, Self, SupportsIndex

import attrs

from rulebook._kernel import game as kernel
from rulebook._kernel.errors import ConfigError
from rulebook._kernel.inputs import Word, option
from rulebook._kernel.values import FrozenMap
from rulebook.ukai._components import POINTS, ROWS, WIDTH, Card, Column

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


def _players(value: SupportsIndex) -> int:
    return option.integer("players", value, FEWEST_PLAYERS, MOST_PLAYERS)


def _first_seat(value: SupportsIndex) -> int:
    return option.integer("first_seat", value)


def _usual_columns(config: Config) -> tuple[Column, ...]:
    return tuple(map(Column, START_COLUMNS[config.players]))


def _start_columns(value: Sequence[str]) -> tuple[Column, ...]:
    columns = enumerate(option.items("start_columns", value, 1, WIDTH))
    return tuple(option.word(f"start_columns[{n}]", column, Column) for n, column in columns)


def _torches(value: SupportsIndex) -> int:
    return option.integer("torches", value, 1, MOST_TORCHES)


def _emptied_spaces(value: EmptiedSpaces | Literal["open", "closed"]) -> EmptiedSpaces:
    return option.word("emptied_spaces", value, EmptiedSpaces)


def _peek_costs_turn(value: bool) -> bool:
    return option.flag("peek_costs_turn", value)


def _bonus_goes_to(value: BonusGoesTo | Literal["drawer", "holder"]) -> BonusGoesTo:
    return option.word("bonus_goes_to", value, BonusGoesTo)


def _card_points(value: Mapping[Card, int] | Mapping[str, int]) -> Mapping[Card, int]:
    points = dict(POINTS)
    for name, worth in option.mapping("card_points", value).items():
        card = option.word("a card in card_points", name, Card)
        points[card] = option.integer(f"card_points.{card}", worth, -MOST_POINTS, MOST_POINTS)
    return FrozenMap(points)


def _penalties(value: Sequence[SupportsIndex]) -> tuple[int, ...]:
    amounts = enumerate(option.items("penalties", value, ROWS + 1, ROWS + 1))
    return tuple(option.integer(f"penalties[{n}]", each, 0, WORST_PENALTY) for n, each in amounts)


@attrs.frozen(kw_only=True)
class Config(kernel.Config["State", "Action", "View", "Event"]):
    """The options of the game, which are passed as keyword arguments.

    Plain values are accepted, such as a string for an enum or a list for a tuple. An unknown
    option, or a value that is not allowed, raises `ConfigError`.
    """

    players: int = attrs.field(
        default=3, converter=_players, metadata={"range": (FEWEST_PLAYERS, MOST_PLAYERS)}
    )
    """The number of players, from 2 to 4."""
    first_seat: int = attrs.field(
        default=0,
        converter=_first_seat,
        metadata={"allowed": "a seat", "range": (0, MOST_PLAYERS - 1)},
    )
    """The seat that plays first in every round, from 0 to `players - 1`."""
    start_columns: tuple[Column, ...] = attrs.field(
        default=attrs.Factory(_usual_columns, takes_self=True),
        converter=_start_columns,
        metadata={"allowed": "a different letter from a to e for each seat"},
    )
    """The column of the bank where each seat starts: a different letter from a to e for each.

    The default is a and e for two players, a, c and e for three, and a, b, d and e for four.
    """
    torches: int = attrs.field(default=8, converter=_torches, metadata={"range": (1, MOST_TORCHES)})
    """The number of torches lit at the start, from 1 to 30. It limits the number of rounds."""
    emptied_spaces: EmptiedSpaces = attrs.field(
        default=EmptiedSpaces.OPEN, converter=_emptied_spaces
    )
    """Whether boats may enter a space whose card is gone: `"open"` if so, or `"closed"`."""
    peek_costs_turn: bool = attrs.field(default=False, converter=_peek_costs_turn)
    """Whether a player who peeks misses their next turn: `True` or `False`."""
    bonus_goes_to: BonusGoesTo = attrs.field(default=BonusGoesTo.DRAWER, converter=_bonus_goes_to)
    """Who gets the bonus point of a card that has changed hands.

    It is `"drawer"` for the player who turned the card over, or `"holder"` for the player who holds
    it now.
    """
    card_points: Mapping[Card, int] = attrs.field(
        default=POINTS,
        converter=_card_points,
        metadata={
            "allowed": f"-{MOST_POINTS} to {MOST_POINTS} for any card",
            "range": (-MOST_POINTS, MOST_POINTS),
        },
    )
    """The points that each card is worth, from -99 to 99, such as `{"ayu-5": 7}`.

    Cards that you leave out keep their default points.
    """
    penalties: tuple[int, ...] = attrs.field(
        default=(3, 6, 9, 12, 15, 18, 21),
        converter=_penalties,
        metadata={
            "allowed": f"seven numbers from 0 to {WORST_PENALTY}",
            "range": (0, WORST_PENALTY),
        },
    )
    """The points lost for ending 1 to 7 steps short of the goal: seven numbers from 0 to 999."""

    def __attrs_post_init__(self) -> None:
        option.integer("first_seat", self.first_seat, 0, self.players - 1)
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
        kept = kernel.options_of(self)
        if self.start_columns == _usual_columns(self):
            del kept["start_columns"]
        return kernel.configure(type(self), kept | options)
