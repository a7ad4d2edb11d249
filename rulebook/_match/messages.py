"""The match's own rules and refusals, which are the same for every game."""

from collections.abc import Mapping
from typing import Final

from rulebook._kernel.errors import IllegalAction
from rulebook._kernel.rule import Basis, Message, Rule, by_code

# fmt: off
MATCH_MESSAGES: Final[Mapping[str, Message]] = by_code(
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
    ("match.no-such-entry", "match.amend",
     "no entry stands at revision {revision}; after an amend, entries have new revisions"),
    ("match.no-longer-fits", "match.amend",
        "the later entry {action}, at revision {revision}, would no longer fit"),
    ("match.already-resigned", "match.resign", "seat {seat} has already resigned"),
    ("match.ended-by-resignation", "match.resign",
        "a resignation has ended the game, and it cannot be taken back"),
    ("match.too-long", "match.too-long",
        "the record is full: it holds at most {actions} actions and {size} bytes"),
)
"""The messages with which a `Match` refuses an action in any game, keyed by their codes.

For example, `match.over` is the code for a move that is made after the game has ended.
"""

# What players are told, where the template above is written for a programmer.
WORDING: Final = {
    "match.stale": "The game has moved on since that move was chosen.",
    "match.no-time": "This game runs against the clock, and the move came without a time.",
    "match.late": "The turn's time was already up.",
    "match.table": "That can be done only when keeping score at a real table.",
    "match.no-such-entry": "There is no such entry to correct.",
    "match.no-longer-fits": "The later entry at revision {revision} would no longer fit.",
    "match.too-long": "This game has become too long to store.",
}

_WHY: Final = "No rule sheet covers it, and every game that a program hosts needs it."
MATCH_RULES: Final[tuple[Rule, ...]] = tuple(
    Rule(f"match.{name}", title, Basis.RULING, statement, _WHY) for name, title, statement in (
        ("seat", "Whose move it is",
            "Only the player whose turn it is may move, and nobody once the game is over."),
        ("stale", "A move that comes twice",
            "A move counts only in the position that its player was looking at."),
        ("no-time", "Moves in real time", "In a game against the clock, each move has its time."),
        ("late", "A move that comes too late", "No move counts once the turn's time is up."),
        ("not-a-move", "Moves and outcomes",
            "Players make moves. What the dice or cards show is not theirs to choose."),
        ("table", "At a real table",
            "Only someone who keeps score at a real table enters outcomes or takes anything back."),
        ("nothing-to-undo", "Taking back", "Only what has been entered can be taken back."),
        ("amend", "Correcting an entry",
            "An earlier entry may be corrected if everything that followed it still fits."),
        ("resign", "Resigning",
            "You may resign at any time, and then cannot win. Your turns still come, and someone"
            " else plays them. When one player is left, the game is over and that player wins."),
        ("too-long", "The longest game",
            "A game may not grow too long to be stored. So a turn's time is also up once it has had"
            " 1,000 rolls."),
    )
)
"""The rules that a `Match` adds to every game. The messages in `MATCH_MESSAGES` cite them."""
# fmt: on


def refusal(code: str, **params: int | str) -> IllegalAction:
    return IllegalAction(MATCH_MESSAGES[code].violation(**params))
