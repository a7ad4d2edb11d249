"""Resigning. No game's printed rules cover it, so the match handles it instead of the game."""

from typing import TypeAlias

import attrs

from rulebook._kernel.game import A, E, S, V
from rulebook._kernel.result import Result, ScoreItem, winners_without
from rulebook._match.setup import Setup
from rulebook._text.voice import translatable

RESIGN_RULE = "match.resign"


@attrs.frozen
class Resignation:
    seat: int
    made_at: int
    """The revision that the resignation made. It never changes."""
    counts_from: int
    """Its place in the order of play: every entry of a higher revision comes after it.

    This is `made_at`, until `amend` gives the entries before it new and higher revisions.
    """


Resignations: TypeAlias = tuple[Resignation, ...]


def resigned_by(resignations: Resignations, revision: int) -> Resignations:
    """The resignations that count at a revision."""
    return tuple(each for each in resignations if each.counts_from <= revision)


def resigned_seats(resignations: Resignations) -> tuple[int, ...]:
    return tuple(each.seat for each in resignations)


def abandoned(seats: int, resignations: Resignations) -> bool:
    """Whether too few players are left to play on."""
    return bool(resignations) and seats - len(resignations) <= 1


def result_of(setup: Setup[S, A, V, E], state: S, resignations: Resignations) -> Result | None:
    """The game's own result, corrected for the seats that have resigned."""
    if not resignations:
        return setup.game.result(state)
    resigned = resigned_seats(resignations)
    if abandoned(len(setup.names), resignations):
        scores = setup.game.scores(state)
        return Result(
            scores=scores,
            winners=tuple(seat for seat in range(len(scores)) if seat not in resigned),
            breakdown=tuple(
                (ScoreItem(translatable("score"), score, RESIGN_RULE),) for score in scores
            ),
            resigned=resigned,
        )
    result = setup.game.result(state)
    if result is None:
        return None
    return attrs.evolve(result, winners=winners_without(result, resigned), resigned=resigned)
