"""The match's own rules and refusals, which are the same for every game."""

from collections.abc import Mapping
from typing import Final

from rulebook._core.errors import IllegalAction
from rulebook._core.rule import Basis, Message, Rule, by_code

RESIGN_RULE: Final = "match.resign"

# fmt: off
MATCH_MESSAGES: Final[Mapping[str, Message]] = by_code(
    ("match.seat", "match.seat", "it is seat {seat}'s move"),
    ("match.outcome-due", "match.seat", "nobody moves until the outcome has been entered"),
    ("match.over", "match.seat", "the game is over"),
    ("match.bot", "match.seat", "a bot plays for seat {seat}"),
    ("match.seat-is-text", "match.seat", "a seat is a number, not text"),
    ("match.revision-is-text", "match.stale", "a revision is a number, not text"),
    ("match.stale", "match.stale",
        "the game has moved on since that move was chosen, and is at revision {revision}"),
    ("match.no-time", "match.no-time",
        "this game runs against the clock, and the move came without a time"),
    ("match.late", "match.late", "the turn's time was already up"),
    ("match.not-a-move", "match.not-a-move", "that is not one of a player's moves in this game"),
    ("match.not-an-entry", "match.not-a-move",
        "that is not an outcome or a table's report in this game"),
    ("not-legal", "match.legal", "that cannot be played now"),
    ("match.table", "match.table",
        "that can be done only when keeping score at a real table"),
    ("match.nothing-to-undo", "match.nothing-to-undo", "there is nothing to take back"),
    ("match.no-such-entry", "match.amend",
        "there is no entry to correct at revision {revision}"),
    ("match.no-longer-fits", "match.amend",
        "the later entry at revision {revision} would no longer fit"),
    ("match.already-resigned", "match.resign", "seat {seat} has already resigned"),
    ("match.nothing-to-choose", "match.amend", "the correction needs no more choices"),
    ("match.too-long", "match.too-long", "this game has become too long to store"),
)
"""The messages with which a `Match` refuses an action in any game, keyed by their codes.

For example, `match.over` is the code for a move that is made after the game has ended.
"""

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
        ("legal", "Legal moves", "Only what the game's rules allow now can be played."),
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


def refusal(code: str, *, advice: str = "", **params: int | str) -> IllegalAction:
    """The message is for players. `advice` is for the programmer, and shows only in a traceback."""
    error = IllegalAction(MATCH_MESSAGES[code].violation(**params))
    if advice:
        error.add_note(advice)
    return error
