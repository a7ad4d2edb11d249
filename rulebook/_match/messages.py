"""The match's own refusals, by code."""

from collections.abc import Mapping
from typing import Final

from rulebook._kernel.errors import IllegalAction
from rulebook._kernel.rule import Message, by_code

# fmt: off
MESSAGES: Final[Mapping[str, Message]] = by_code(
    ("match.seat", "match.seat", "it is seat {seat}'s move"),
    ("match.outcome-due", "match.seat", "nobody moves until the outcome has been entered"),
    ("match.over", "match.seat", "the game is over"),
    ("match.seat-is-text", "match.seat", "a seat is a number, not text"),
    ("match.revision-is-text", "match.stale", "a revision is a number, not text"),
    ("match.stale", "match.stale",
        "that move is for another revision; the match is at revision {revision}"),
    ("match.no-time", "match.no-time",
        "this match runs in real time, so a move needs at_ms; to play without a clock, set roll_ms"
        " in the config, or start the match with realtime=False or table=True"),
    ("match.late", "match.late", "the turn's time was up at {deadline_ms}; call tick to end it"),
    ("match.not-a-move", "match.not-a-move", "that is not one of a player's moves in this game"),
    ("match.not-an-entry", "match.not-a-move",
        "that is not an outcome or a table's report in this game"),
    ("match.table", "match.table", "{method} is for a real table; start the match with table=True"),
    ("match.nothing-to-undo", "match.nothing-to-undo", "there is nothing to take back"),
    ("match.too-long", "match.too-long",
        "the record is full: it holds at most {actions} actions and {size} bytes"),
)
# fmt: on


def refusal(code: str, **params: int | str) -> IllegalAction:
    return IllegalAction(MESSAGES[code].violation(**params))
