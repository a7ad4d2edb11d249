"""The options of Fish or Cut Bait."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, SupportsIndex, TypeVar

import attrs

from rulebook._kernel import game as kernel
from rulebook._kernel.errors import ConfigError
from rulebook._kernel.inputs import Word, option
from rulebook.fish_or_cut_bait._components import (
    BIGGEST_FISH,
    FISH_DICE,
    FISH_FACES,
    RIG_DICE,
    RIG_FACES,
    SIDES,
    SNAG,
    Face,
    FishFace,
)

if TYPE_CHECKING:
    from rulebook.fish_or_cut_bait import Action, Event, State, View  # noqa: F401

F = TypeVar("F")

MOST_PLAYERS = 12  # fish.players
MOST_ROUNDS = 100
LONGEST_TURN_MS = 3_600_000
MOST_ROLLS = 1000


class TripleWithSnag(Word):
    """What happens when a player without the chip rolls three of a kind and a snag."""

    CHIP_AND_REROLL = "chip-and-reroll"
    CHIP_SAVES = "chip-saves"
    SNAG_WINS = "snag-wins"


def _players(value: SupportsIndex) -> int:
    return option.integer("players", value, 1, MOST_PLAYERS)


def _first_seat(value: SupportsIndex) -> int:
    return option.integer("first_seat", value)


def _rounds(value: SupportsIndex) -> int:
    return option.integer("rounds", value, 1, MOST_ROUNDS)


def _turn_ms(value: SupportsIndex) -> int:
    return option.integer("turn_ms", value, 1, LONGEST_TURN_MS)


def _roll_ms(value: SupportsIndex) -> int:
    return option.integer("roll_ms", value)


def _lucky_seven(value: bool) -> bool:
    return option.flag("lucky_seven", value)


def _negative_totals(value: bool) -> bool:
    return option.flag("negative_totals", value)


def _triple_with_snag(
    value: TripleWithSnag | Literal["chip-and-reroll", "chip-saves", "snag-wins"],
) -> TripleWithSnag:
    return option.word("triple_with_snag", value, TripleWithSnag)


def _rig_dice(value: Sequence[Sequence[str]]) -> tuple[tuple[Face, ...], ...]:
    return _dice("rig_dice", value, len(RIG_DICE), lambda name, face: option.word(name, face, Face))


def _fish_dice(value: Sequence[Sequence[int | str]]) -> tuple[tuple[FishFace, ...], ...]:
    return _dice("fish_dice", value, len(FISH_DICE), _fish_face)


def _fish_face(name: str, value: object) -> FishFace:
    if isinstance(value, str) and not value.isdigit():
        option.word(name, value, [SNAG])
        return SNAG
    return option.integer(name, value, 0, BIGGEST_FISH)


def _dice(
    name: str, value: object, count: int, read_face: Callable[[str, object], F]
) -> tuple[tuple[F, ...], ...]:
    return tuple(
        tuple(
            read_face(f"{name}[{d}][{f}]", face)
            for f, face in enumerate(option.items(f"{name}[{d}]", die, SIDES, SIDES))
        )
        for d, die in enumerate(option.items(name, value, count, count))
    )


@attrs.frozen(kw_only=True)
class Config(kernel.Config["State", "Action", "View", "Event"]):
    """The options of the game, which are passed as keyword arguments.

    Plain values are accepted, such as a string for an enum or a list for a tuple. An unknown
    option, or a value that is not allowed, raises `ConfigError`.
    """

    players: int = attrs.field(default=2, converter=_players, metadata={"range": (1, MOST_PLAYERS)})
    """The number of players, from 1 to 12."""
    first_seat: int = attrs.field(
        default=0,
        converter=_first_seat,
        metadata={"allowed": "a seat", "range": (0, MOST_PLAYERS - 1)},
    )
    """The seat that plays first in every round, from 0 to `players - 1`."""
    rounds: int = attrs.field(default=8, converter=_rounds, metadata={"range": (1, MOST_ROUNDS)})
    """The number of turns that each player gets, from 1 to 100."""
    turn_ms: int = attrs.field(
        default=45_000, converter=_turn_ms, metadata={"range": (1, LONGEST_TURN_MS)}
    )
    """The length of a turn in milliseconds, from 1 to 3,600,000 (one hour)."""
    roll_ms: int = attrs.field(
        default=0,
        converter=_roll_ms,
        metadata={
            "allowed": f"0, or from `turn_ms` / {MOST_ROLLS:,} to `turn_ms`",
            "range": (0, LONGEST_TURN_MS),
        },
    )
    """The milliseconds that each roll uses up, for play without a real clock.

    It is either 0, which means that rolls use up no time of their own, or from `turn_ms` / 1,000
    (rounded up) to `turn_ms`. A turn then has from 1 to 1,000 rolls.
    """
    lucky_seven: bool = attrs.field(default=False, converter=_lucky_seven)
    """Whether a catch of exactly 7 also takes 7 points from the others: `True` or `False`."""
    negative_totals: bool = attrs.field(default=False, converter=_negative_totals)
    """Whether Lucky 7 may take a player's total below 0: `True` or `False`."""
    triple_with_snag: TripleWithSnag = attrs.field(
        default=TripleWithSnag.CHIP_AND_REROLL, converter=_triple_with_snag
    )
    """What happens when a player without the chip rolls three of a kind and a snag.

    With `"chip-and-reroll"`, the player earns the chip and the dice are cleared. With
    `"chip-saves"`, the player earns the chip and the dice stay. With `"snag-wins"`, the dice are
    cleared and the player earns no chip.
    """
    rig_dice: tuple[tuple[Face, ...], ...] = attrs.field(
        default=(RIG_FACES,) * len(RIG_DICE),
        converter=_rig_dice,
        metadata={"allowed": f"four lists of six of: {', '.join(Face)}"},
    )
    """The faces of the rig dice, which are numbered 1 to 4, as four lists of six faces.

    Each face is `"pole"`, `"lure"`, `"bobber"`, `"boat"`, `"snag"` or `"blank"`.
    """
    fish_dice: tuple[tuple[FishFace, ...], ...] = attrs.field(
        default=(FISH_FACES,) * len(FISH_DICE),
        converter=_fish_dice,
        metadata={
            "allowed": f"three lists of six of: 0 to {BIGGEST_FISH}, snag",
            "range": (0, BIGGEST_FISH),
        },
    )
    """The faces of the red, white and blue fish dice, as three lists of six faces.

    Each face is a number of points from 0 to 99, or `"snag"`.
    """

    def __attrs_post_init__(self) -> None:
        option.integer("first_seat", self.first_seat, 0, self.players - 1)
        shortest = math.ceil(self.turn_ms / MOST_ROLLS)
        if self.roll_ms and not shortest <= self.roll_ms <= self.turn_ms:
            raise ConfigError(
                f"roll_ms must be 0, or from {shortest} to {self.turn_ms}, so that a turn of"
                f" turn_ms={self.turn_ms} has 1 to {MOST_ROLLS} rolls; not {self.roll_ms}"
            )
