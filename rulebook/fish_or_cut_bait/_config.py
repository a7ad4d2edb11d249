"""The options of Fish or Cut Bait."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Literal, SupportsIndex, TypeVar

import attrs

from rulebook._core import config as core
from rulebook._core.errors import ConfigError
from rulebook._core.extras.bots import PACE_MS
from rulebook._core.inputs import Word, setting
from rulebook._core.options import FormCell, FormRows, option
from rulebook._core.text.voice import Voice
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
from rulebook.fish_or_cut_bait._names import word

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


def _first_seat(value: SupportsIndex) -> int:
    return setting.integer("first_seat", value)


def _roll_ms(value: SupportsIndex) -> int:
    return setting.integer("roll_ms", value)


def _triple_with_snag(
    value: TripleWithSnag | Literal["chip-and-reroll", "chip-saves", "snag-wins"],
) -> TripleWithSnag:
    return setting.word("triple_with_snag", value, TripleWithSnag)


def _rig_dice(value: Sequence[Sequence[str]]) -> tuple[tuple[Face, ...], ...]:
    return _dice(
        "rig_dice", value, len(RIG_DICE), lambda name, face: setting.word(name, face, Face)
    )


def _fish_dice(value: Sequence[Sequence[int | str]]) -> tuple[tuple[FishFace, ...], ...]:
    return _dice("fish_dice", value, len(FISH_DICE), _fish_face)


def _fish_face(name: str, value: object) -> FishFace:
    if isinstance(value, str) and not value.isdigit():
        setting.word(name, value, [SNAG])
        return SNAG
    return setting.integer(name, value, 0, BIGGEST_FISH)


def _dice(
    name: str, value: object, count: int, read_face: Callable[[str, object], F]
) -> tuple[tuple[F, ...], ...]:
    return tuple(
        tuple(
            read_face(f"{name}[{d}][{f}]", face)
            for f, face in enumerate(setting.items(f"{name}[{d}]", die, SIDES, SIDES))
        )
        for d, die in enumerate(setting.items(name, value, count, count))
    )


def _pace_form(config: Config, voice: Voice) -> FormRows:
    choices: dict[object, str] = {
        0: voice.say("real time"),
        PACE_MS: voice.say("3 s a roll, no hurry"),
    }
    choices.setdefault(
        config.roll_ms, voice.say("{n} s a roll", n=format(config.roll_ms / 1000, "g"))
    )
    return [("", [FormCell(choices=choices)])]


def _rig_form(config: Config, voice: Voice) -> FormRows:
    return _dice_form([voice.say("Rig die {n}", n=die) for die in RIG_DICE], Face, voice)


def _fish_form(config: Config, voice: Voice) -> FormRows:
    names = [word(die, voice) for die in FISH_DICE]
    return _dice_form(names, (SNAG, *range(BIGGEST_FISH + 1)), voice)


def _dice_form(names: Sequence[str], faces: Iterable[object], voice: Voice) -> FormRows:
    choices = {face: word(face, voice) for face in faces}
    return [
        (name, [FormCell((die, side), choices=choices) for side in range(SIDES)])
        for die, name in enumerate(names)
    ]


@attrs.frozen(kw_only=True)
class Config(core.Config["State", "Action", "View", "Event"]):
    """The options of the game, which are passed as keyword arguments.

    Plain values are accepted, such as a string for an enum or a list for a tuple. An unknown
    option, or a value that is not allowed, raises `ConfigError`.
    """

    players: int = option(2, "Players", limits=(1, MOST_PLAYERS))
    """The number of players."""
    first_seat: int = attrs.field(
        default=0,
        converter=_first_seat,
        metadata={"label": "Who starts", "allowed": "a seat", "limits": (0, MOST_PLAYERS - 1)},
    )
    """The seat that plays first in every round."""
    rounds: int = option(8, "Rounds", limits=(1, MOST_ROUNDS), basic=True)
    """The number of turns that each player gets."""
    turn_ms: int = option(
        45_000, "The length of a turn, in seconds", limits=(1, LONGEST_TURN_MS), scale=1000
    )
    """The length of a turn in milliseconds."""
    roll_ms: int = attrs.field(
        default=0,
        converter=_roll_ms,
        metadata={
            "label": "Timer",
            "allowed": f"0, or from turn_ms / {MOST_ROLLS:,} (rounded up) to turn_ms",
            "limits": (0, LONGEST_TURN_MS),
            "form": _pace_form,
            "basic": True,
        },
    )
    """The milliseconds that each roll uses up, for play without a real clock.

    With 0, rolls use up no time of their own.
    """
    lucky_seven: bool = option(False, "Lucky 7", basic=True)
    """Whether a catch of exactly 7 also takes 7 points from the others."""
    negative_totals: bool = option(False, "Lucky 7 may take a total below zero")
    """Whether Lucky 7 may take a player's total below 0."""
    triple_with_snag: TripleWithSnag = attrs.field(
        default=TripleWithSnag.CHIP_AND_REROLL,
        converter=_triple_with_snag,
        metadata={
            "label": "Three alike and a snag",
            "choices": {
                "chip-and-reroll": "earn the chip, and clear the dice",
                "chip-saves": "earn the chip, and the dice stay",
                "snag-wins": "earn nothing, and clear the dice",
            },
        },
    )
    """What happens when a player without the chip rolls three of a kind and a snag.

    With `"chip-and-reroll"`, the player earns the chip and the dice are cleared. With
    `"chip-saves"`, the player earns the chip and the dice stay. With `"snag-wins"`, the dice are
    cleared and the player earns no chip.
    """
    rig_dice: tuple[tuple[Face, ...], ...] = attrs.field(
        default=(RIG_FACES,) * len(RIG_DICE),
        converter=_rig_dice,
        metadata={
            "label": "The faces of the rig dice",
            "help": "These are the four brown dice. List each one's six faces, in any order.",
            "allowed": f"four lists of six of: {', '.join(Face)}",
            "form": _rig_form,
        },
    )
    """The faces of the rig dice, which are numbered 1 to 4."""
    fish_dice: tuple[tuple[FishFace, ...], ...] = attrs.field(
        default=(FISH_FACES,) * len(FISH_DICE),
        converter=_fish_dice,
        metadata={
            "label": "The faces of the fish dice",
            "help": "List the number beside each fish.",
            "allowed": f"three lists of six of: 0 to {BIGGEST_FISH}, snag",
            "limits": (0, BIGGEST_FISH),
            "form": _fish_form,
        },
    )
    """The faces of the red, white and blue fish dice. A number is the points of a fish."""

    def __attrs_post_init__(self) -> None:
        setting.integer("first_seat", self.first_seat, 0, self.players - 1)
        shortest = math.ceil(self.turn_ms / MOST_ROLLS)
        if self.roll_ms and not shortest <= self.roll_ms <= self.turn_ms:
            raise ConfigError(
                f"roll_ms must be 0, or from {shortest} to {self.turn_ms}, so that a turn of"
                f" turn_ms={self.turn_ms} has 1 to {MOST_ROLLS} rolls; not {self.roll_ms}"
            )
