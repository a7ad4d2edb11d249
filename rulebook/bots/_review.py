"""Going over a match, move by move."""

from collections.abc import Collection
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev
from typing import Final, Generic, cast

import attrs

from rulebook._core.config import SomeConfig
from rulebook._core.endgame import SAME
from rulebook._core.extras.bots import PACE_MS
from rulebook._core.inputs import argument, expect, wrong_type
from rulebook._core.typevars import A, E, S, V
from rulebook._match.match import Match
from rulebook.bots._chances import (
    as_chance,
    is_solo,
    judge_of_moves,
    means,
    read_settings,
    shared_judge,
)
from rulebook.extras import Judge

# A search's finding is checked by so many more, and must stand out by so many standard errors.
_SECOND_LOOKS: Final = 3
_SURE: Final = 3.5


@attrs.frozen(kw_only=True)
class Verdict(Generic[A]):
    """What `review` found about one move."""

    revision: int
    """The revision that the move led to."""
    seat: int
    """The seat that moved."""
    move: A
    """The move that was played."""
    best: A
    """The best move. It is `move` itself unless another is clearly better."""
    chance: float
    """The seat's probability of winning after `move`, from 0 to 1."""
    cost: float
    """How much higher the probability of winning would have been with `best`.

    In a solo game, it is how much higher `points` would have been.
    """
    timed_out: bool = attrs.field(default=False, metadata={"if_absent": False})
    """Whether the seat ran out of time. If so, `move` is the move with the same effect."""
    points: float | None = attrs.field(default=None, metadata={"if_absent": None})
    """In a solo game, the final score that the player can expect after `move`."""


def review(
    match: Match[S, A, V, E], *, revisions: Collection[int] | None = None, effort: float = 1.0
) -> tuple[Verdict[A], ...]:
    """Compare each move of a match with the best move, and return a `Verdict` for each.

    A move is judged only on what its player could know at the time. The review can reveal players'
    hands, so do not show it to them before the game is over. The same moves always get the same
    review.

    An estimate is noisy, so a move that seems better is measured again, in three times as many
    fresh samples. It counts as better only if it is then ahead by 3.5 standard errors. A turn that
    ran out of time is judged too, from the position after the seat's last move.

    Moves that were made for a seat after it resigned are left out, and from then on the other seats
    do not need to beat it.

    Args:
        match: The match to review. It need not have ended.
        revisions: Judge only the moves and timeouts that led to these revisions, for example to
            review a few at a time and show progress.
        effort: A number from 0.01 to 100 that multiplies the number of steps that a search may
            take.

    Raises:
        ConfigError: `effort` is out of range.

    Example:
        >>> (verdict,) = bots.review(Match.new(ukai.Config(), seed=1).play(0, "sail b1"))
        >>> verdict.seat, verdict.move, 0 < verdict.chance < 1
        (0, Sail(space='b1'), True)
    """
    history = expect("match", match, Match)._history
    settings, verdicts = read_settings(PACE_MS, effort), []
    if not (revisions is None or isinstance(revisions, Collection)):
        raise wrong_type("revisions", revisions, "a list of revisions")
    wanted = None if revisions is None else {argument.integer("a revision", n) for n in revisions}
    config = cast("SomeConfig", match.config)
    links = [link for link in history.links() if wanted is None or link.revision in wanted]
    for played, timed_out, state, resigned in filter(None, map(history.decision_in, links)):
        if played.seat in resigned:
            continue
        view, points = history.view(state, resigned, played.seat), None
        # One fixed seed, so that a verdict depends only on the view and the move.
        best, worth, cost = _weigh(judge_of_moves(config, settings), view, played.move, Random(0))
        if is_solo(config):
            points, worth = (
                worth,
                means(shared_judge(config, settings)(view, Random(0)))[played.move],
            )
        verdicts.append(
            Verdict(
                **attrs.asdict(played, recurse=False),
                best=cast("A", best),
                chance=as_chance(worth),
                cost=cost,
                timed_out=timed_out,
                points=points,
            )
        )
    return tuple(verdicts)


def _weigh(
    judge: Judge[object, object], view: object, move: object, rng: Random
) -> tuple[object, float, float]:
    worlds = judge(view, rng)
    chances = means(worlds)
    best = max(chances, key=chances.__getitem__)
    cost, doubt = chances[best] - chances[move], SAME
    if cost > doubt and len(worlds[move]) > 1:
        # The best of several noisy figures looks better than it is, so measure it afresh.
        looks = [judge(view, rng) for _ in range(_SECOND_LOOKS)]
        gaps = [gap for look in looks for gap in map(sub, look[best], look[move])]
        cost, doubt = fmean(gaps), max(_SURE * stdev(gaps) / sqrt(len(gaps)), SAME)
        chances[move] = fmean(means(look)[move] for look in looks)
    return (best, chances[move], cost) if cost > doubt else (move, chances[move], 0.0)
