"""Resigning. No rule sheet covers it, so the reducers know nothing of it."""

from typing import TypeAlias

import attrs

from rulebook._kernel.game import A, E, S, V
from rulebook._kernel.result import Result, ScoreItem
from rulebook._kernel.voice import marked
from rulebook._match.setup import Setup

# Each seat that has resigned, with the revision at which it did.
Resignations: TypeAlias = tuple[tuple[int, int], ...]

RULE = "match.resign"


def abandoned(seats: int, resignations: Resignations) -> bool:
    """Whether too few are left to play on."""
    return bool(resignations) and seats - len(resignations) <= 1


def result_of(setup: Setup[S, A, V, E], state: S, resignations: Resignations) -> Result | None:
    if not resignations:
        return setup.game.result(state)
    left = tuple(seat for seat in range(len(setup.names)) if seat not in dict(resignations))
    if abandoned(len(setup.names), resignations):
        scores = setup.game.scores(state)
        items = tuple((ScoreItem(marked("score"), score, RULE),) for score in scores)
        return Result(scores=scores, winners=left, breakdown=items)
    if (result := setup.game.result(state)) is None:
        return None
    # A game's own tie-break holds among the winners that are left.
    best = max(result.scores[seat] for seat in left)
    winners = [seat for seat in left if seat in result.winners]
    winners = winners or [seat for seat in left if result.scores[seat] == best]
    return attrs.evolve(result, winners=tuple(winners))
