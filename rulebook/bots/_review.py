"""Going over a match, move by move."""

from collections.abc import Collection
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev
from typing import Final, Generic, cast

import attrs

from rulebook._endgame import SAME
from rulebook._kernel.game import A, E, S, SomeConfig, V
from rulebook._kernel.inputs import argument, expect, wrong_type
from rulebook._kernel.values import GainsFields
from rulebook._match.match import Match, own_moves
from rulebook.bots._chances import means, read_settings, shared_judge
from rulebook.extras import PACE_MS, Judge

# A search's finding is checked by so many more, and must stand out by so many standard errors.
_SECOND_LOOKS: Final = 3
_SURE: Final = 3.5


@attrs.frozen(kw_only=True, getstate_setstate=False)
class Verdict(GainsFields, Generic[A]):
    """One move of a review."""

    revision: int
    """The revision that the move led to."""
    seat: int
    move: A
    best: A
    """The best move. It is `move` itself unless another is clearly better."""
    chance: float
    """The seat's chance of winning with `move`."""
    cost: float
    """How much more chance of winning `best` had."""
    timed_out: bool = attrs.field(default=False, metadata={"if_absent": False})
    """Whether the seat let its time run out. `move` is then the one that comes to the same."""


def review(
    match: Match[S, A, V, E], *, revisions: Collection[int] | None = None, effort: float = 1.0
) -> tuple[Verdict[A], ...]:
    """Each move of a match with the best one, judged only on what its seat could know.

    It can give away hands, so before the end it is the host's alone. Moves that were made for a
    seat after it resigned are left out, and from then on it is nobody's rival. The same moves
    always get the same review.

    Args:
        match: The match to go over. It need not have ended.
        revisions: Judge only these revisions, for example to show progress. If time ran out at one
            of them, that is judged too, from the position after the seat's last move.
        effort: As in `win_chances`.

    Example:
        >>> (verdict,) = bots.review(Match.new(ukai.Config(), seed=1).play(0, "sail b1"))
        >>> verdict.seat, verdict.move, 0 < verdict.chance < 1
        (0, Sail(space='b1'), True)
    """
    game = expect("match", match, Match).game
    settings, verdicts = read_settings(len(match.names), PACE_MS, (), effort), []
    if not (revisions is None or isinstance(revisions, Collection)):
        raise wrong_type("revisions", revisions, "a list of revisions")
    wanted = None if revisions is None else {argument.integer("a revision", n) for n in revisions}
    for state, played, timed_out, resigned in own_moves(match, wanted):
        config = cast("SomeConfig", match.config)
        judge = shared_judge(config, attrs.evolve(settings, resigned=frozenset(resigned)))
        view, rng = game.view(state, played.seat), Random(played.revision)
        best, chance, cost = _weigh(judge, view, played.move, rng)
        what = attrs.asdict(played, recurse=False)
        verdicts.append(
            Verdict(**what, best=cast("A", best), chance=chance, cost=cost, timed_out=timed_out)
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
