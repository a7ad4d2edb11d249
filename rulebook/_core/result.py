"""The final scores and winners of a game."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

import attrs

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import expect, require, wrong_type

T = TypeVar("T")


@attrs.frozen
class ScoreItem:
    """One part of a player's final score, like a line on a score sheet."""

    label: str
    """What the points are for."""
    points: int
    """The number of points."""
    rule: str
    """The id of the rule that gives these points."""


@attrs.frozen
class Result:
    """The final scores and winners of a game."""

    scores: tuple[int, ...]
    """Each player's final score, in seat order."""
    winners: tuple[int, ...]
    """The winning seats, in ascending order."""
    breakdown: tuple[tuple[ScoreItem, ...], ...]
    """For each seat, the items that add up to its score."""
    resigned: tuple[int, ...] = attrs.field(default=(), metadata={"if_absent": ()})
    """The seats that resigned, in the order in which they did. Only a `Match` fills this in."""

    @staticmethod
    def highest_wins(breakdown: Iterable[Iterable[ScoreItem]]) -> "Result":
        """Add up each player's points, and return a result in which the highest score wins.

        Players who tie for the highest score all win.

        Args:
            breakdown: One list of score items for each player, in seat order.

        Raises:
            RulebookError: `breakdown` is empty, or an item is not a `ScoreItem`.

        Example:
            >>> pot = rulebook.ScoreItem("pot", 2, "poker.showdown")
            >>> result = rulebook.Result.highest_wins([[pot], [], [pot]])
            >>> result.scores, result.winners
            ((2, 0, 2), (0, 2))
        """
        items = tuple(map(_as_tuple, _as_tuple(breakdown)))
        scores = _totals(items)
        if not scores:
            raise RulebookError("a result needs the score items of at least one seat")
        return Result(scores, leaders(scores, resigned=()), items)

    def validate(self) -> None:
        """Check that the fields are consistent with each other.

        Raises:
            RulebookError: A score is not the sum of its items, the winners are not valid seats in
                ascending order, or `resigned` has an unknown seat, a repeated seat or a winner.

        Example:
            >>> rulebook.Result(scores=(5,), winners=(0,), breakdown=((),)).validate()
            Traceback (most recent call last):
            RulebookError: broken invariant: each score is the sum of its breakdown
        """
        require(self.scores == _totals(self.breakdown), "each score is the sum of its breakdown")
        seats = tuple(seat for seat in range(len(self.scores)) if seat in self.winners)
        require(self.winners == seats, "the winners are seats, in ascending order")
        others = set(range(len(self.scores))) - set(self.winners)
        once_each = len(others.intersection(self.resigned)) == len(self.resigned)
        require(once_each, "a seat resigns once, and then does not win")


def is_abandoned(seats: int, resigned: Collection[int]) -> bool:
    """Whether resignations have left too few players to play on."""
    return bool(resigned) and seats - len(resigned) <= 1


def require_resigned_seats(seats: int, resigned: Sequence[int]) -> None:
    once_each = len(set(range(seats)).intersection(resigned)) == len(resigned)
    require(once_each and len(resigned) <= max(seats - 1, 1), "a seat resigns once, before the end")


def winners_without(result: Result, resigned: Collection[int]) -> tuple[int, ...]:
    """Who wins a finished game in which these seats have resigned."""
    if not resigned or not result.winners:
        return result.winners
    # If any of the game's own winners is left, its tie-break still holds.
    winners = tuple(seat for seat in result.winners if seat not in resigned)
    return winners or leaders(result.scores, resigned)


def leaders(scores: Sequence[int], resigned: Collection[int]) -> tuple[int, ...]:
    """The seats with the highest score, among those that have not resigned."""
    playing = [seat for seat in range(len(scores)) if seat not in resigned]
    best = max(scores[seat] for seat in playing)
    return tuple(seat for seat in playing if scores[seat] == best)


def _as_tuple(things: Iterable[T]) -> tuple[T, ...]:
    if not isinstance(things, Iterable):
        raise wrong_type("breakdown", things, "a list of items for each seat")
    return tuple(things)


def _totals(breakdown: tuple[tuple[ScoreItem, ...], ...]) -> tuple[int, ...]:
    return tuple(
        sum(expect("item", item, ScoreItem).points for item in items) for items in breakdown
    )
