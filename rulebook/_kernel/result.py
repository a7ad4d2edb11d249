"""How a game came out."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

import attrs

from rulebook._kernel.errors import BadValueError
from rulebook._kernel.inputs import expect, require, wrong_type
from rulebook._kernel.values import GainsFields

T = TypeVar("T")


@attrs.frozen
class ScoreItem:
    """One line of a final score: what it is, its points, and the id of the rule that counts it."""

    label: str
    points: int
    rule: str


@attrs.frozen(getstate_setstate=False)
class Result(GainsFields):
    """How a game came out."""

    scores: tuple[int, ...]
    """Each seat's final score."""
    winners: tuple[int, ...]
    """The winning seats, in ascending order."""
    breakdown: tuple[tuple[ScoreItem, ...], ...]
    """For each seat, the items that add up to its score."""
    resigned: tuple[int, ...] = attrs.field(default=(), metadata={"if_absent": ()})
    """The seats that resigned, in the order in which they did. Only a `Match` fills this in."""

    @staticmethod
    def highest_wins(breakdown: Iterable[Iterable[ScoreItem]]) -> "Result":
        """The result of adding up each seat's items. Every seat with the highest score wins.

        Raises:
            RulebookError: There is no seat, or an item is no `ScoreItem`.

        Example:
            >>> pot = rulebook.ScoreItem("pot", 2, "poker.showdown")
            >>> result = rulebook.Result.highest_wins([[pot], [], [pot]])
            >>> result.scores, result.winners
            ((2, 0, 2), (0, 2))
        """
        items = tuple(map(_as_tuple, _as_tuple(breakdown)))
        scores = _totals(items)
        if not scores:
            raise BadValueError("a result needs the score items of at least one seat")
        return Result(scores, leaders(scores, resigned=()), items)

    def validate(self) -> None:
        """Raise `RulebookError` if the parts disagree.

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
