"""How a game came out."""

from collections.abc import Iterable
from typing import TypeVar

import attrs

from rulebook._kernel.errors import BadValueError
from rulebook._kernel.inputs import expect, require, wrong_type

T = TypeVar("T")


@attrs.frozen
class ScoreItem:
    """One line of a final score: what it is, its points, and the id of the rule that counts it."""

    label: str
    points: int
    rule: str


@attrs.frozen
class Result:
    """Each seat's final score, the winning seats in ascending order, and each score's items."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    breakdown: tuple[tuple[ScoreItem, ...], ...]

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
        items = tuple(map(_listed, _listed(breakdown)))
        scores = _totals(items)
        if not scores:
            raise BadValueError("a result needs the score items of at least one seat")
        best = max(scores)
        return Result(scores, tuple(s for s, score in enumerate(scores) if score == best), items)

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


def _listed(things: Iterable[T]) -> tuple[T, ...]:
    if not isinstance(things, Iterable):
        raise wrong_type("breakdown", things, "a list of items for each seat")
    return tuple(things)


def _totals(breakdown: tuple[tuple[ScoreItem, ...], ...]) -> tuple[int, ...]:
    return tuple(
        sum(expect("item", item, ScoreItem).points for item in items) for items in breakdown
    )
