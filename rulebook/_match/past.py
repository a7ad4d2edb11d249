"""Looking back over a match, and correcting an entry that was made at a table.

Revisions only rise, but `undo` takes links off the chain. So the revisions of the links have gaps:

    enter A, enter B, undo, enter C    makes the revisions 1, 2, 3 and 4,
                                       and leaves the links A (1) and C (4).

Revision 2 is gone for good. Revision 3 is the position just before C, so it can be shown again. A
resignation also uses up a revision and adds no link, but it changes no position.

`amend` is an undo back to the wrong entry, which uses one revision, followed by the right entry and
everything that came after it, each under a new revision.
"""

from functools import reduce
from typing import Generic, cast

import attrs

from rulebook._kernel.errors import IllegalAction, RulebookError
from rulebook._kernel.game import A, E, Game, S, V
from rulebook._kernel.secrecy import is_secret
from rulebook._match.chain import Link, extend, links_after, links_around
from rulebook._match.clock import is_clock_report
from rulebook._match.messages import refusal
from rulebook._match.resigning import Resignations
from rulebook._match.setup import Setup


@attrs.frozen
class Played(Generic[A]):
    """A move that was made in a match, as listed by `Match.moves`."""

    revision: int
    """The match's revision (its version number) just after the move."""
    seat: int
    """The number of the player who made the move, counted from 0."""
    move: A
    """The move itself."""


def move_in(game: Game[S, A, V, E], before: S, link: Link[S, A]) -> tuple[S, Played[A]] | None:
    """A link's move, with the state in which it was made. That state includes its clock report."""
    for n, action in enumerate(link.actions):
        if isinstance(action, game.types.move):
            state = reduce(game.apply, link.actions[:n], before)
            return state, Played(link.revision, cast("int", game.to_act(state)), action)
    return None


def timeout_as_a_move(
    game: Game[S, A, V, E], before: S, link: Link[S, A]
) -> tuple[S, Played[A]] | None:
    """If only time passed in this link: the move that would have had the same result, if any."""
    is_timeout = all(is_clock_report(game, action) for action in link.actions)
    for move in game.legal_moves(before) if link.actions and is_timeout else ():
        if game.apply(before, move) == link.state:
            return before, Played(link.revision, cast("int", game.to_act(before)), move)
    return None


def link_at(last: Link[S, A], newest: int, resignations: Resignations, revision: int) -> Link[S, A]:
    """The link that was the last one at a revision. `newest` is the match's own revision.

    A revision without a link of its own was made by an undo or a resignation, or was undone. Its
    position is known if only resignations separate it from the link before it, or from the link
    after it (the present, if there is none). Otherwise this raises `RulebookError`.
    """
    link, after = links_around(last, revision)
    resigned_at = {each.made_at for each in resignations}
    since_link = range(link.revision + 1, revision + 1)
    until_next_link = range(revision + 1, after.revision if after else newest + 1)
    for revisions in (since_link, until_next_link):
        if all(each in resigned_at for each in revisions):
            return link
    raise RulebookError(f"revision {revision} was undone")


def amend_chain(
    setup: Setup[S, A, V, E], last: Link[S, A], newest: int, revision: int, action: A
) -> Link[S, A]:
    """The chain in which the move or entry of `revision` is `action` instead."""
    game = setup.game
    wrong, _ = links_around(last, revision)
    if wrong.revision != revision or not wrong.actions or is_clock_report(game, wrong.actions[-1]):
        raise refusal("match.no-such-entry", revision=revision)
    assert wrong.previous
    undone_at = newest + 1
    new = extend(setup, wrong.previous, undone_at + 1, [*wrong.actions[:-1], action], wrong.clock)
    for before, later in links_after(last, revision):
        if game.to_act(new.state) != game.to_act(before):  # it would be someone else's move
            raise _no_longer_fits(game, before, later)
        try:
            new = extend(setup, new, new.revision + 1, list(later.actions), later.clock)
        except IllegalAction as error:
            if error.violation.code == "match.too-long":
                raise
            raise _no_longer_fits(game, before, later) from None
    return new


def _no_longer_fits(game: Game[S, A, V, E], before: S, link: Link[S, A]) -> IllegalAction:
    """Every player may see this error, so it quotes the later entry only if that is no secret."""
    *reports, action = link.actions
    is_hidden = is_secret(game, reduce(game.apply, reports, before), action)
    quoted = "(secret)" if is_hidden else str(action)
    return refusal("match.no-longer-fits", revision=link.revision, game=game.name, action=quoted)


def move_resignations(
    resignations: Resignations, revision: int, old: Link[S, A], new: Link[S, A]
) -> Resignations:
    """The resignations after `revision` was amended: each still follows the same entry."""
    carried = []
    for resignation in resignations:
        if resignation.counts_from < revision:
            carried.append(resignation)
        else:
            # The entries that were played again have consecutive revisions, up to the newest.
            links_after_it = old.depth - links_around(old, resignation.counts_from)[0].depth
            carried.append(attrs.evolve(resignation, counts_from=new.revision - links_after_it))
    return tuple(carried)
