"""Looking back over a match, and correcting a table's entry."""

from collections.abc import Iterator
from functools import reduce
from typing import Generic, cast

import attrs

from rulebook._kernel.errors import IllegalAction, RulebookError
from rulebook._kernel.game import A, E, Game, S, V
from rulebook._kernel.secrecy import is_secret
from rulebook._match.log import Entry, around, entries, extend
from rulebook._match.messages import refusal
from rulebook._match.resigning import Resignations
from rulebook._match.setup import Setup


@attrs.frozen
class Played(Generic[A]):
    """A seat's move, and the revision that it led to."""

    revision: int
    seat: int
    move: A


def moves_of(setup: Setup[S, A, V, E], last: Entry[S, A]) -> Iterator[tuple[S, Played[A]]]:
    """Each move, with the state in which it was made: that is after its clock report."""
    game = setup.game
    for before, entry in entries(last):
        for n, action in enumerate(entry.actions):
            if isinstance(action, game.types.move):
                state = reduce(game.apply, entry.actions[:n], before)
                yield state, Played(entry.revision, cast("int", game.to_act(state)), action)


def standing_at(
    last: Entry[S, A], newest: int, resignations: Resignations, revision: int
) -> Entry[S, A]:
    """The entry that stood at a revision. It is known if nothing since or until then was undone."""
    entry, after = around(last, revision)
    since = range(entry.revision + 1, revision + 1)
    until = range(revision + 1, after.revision if after else newest + 1)
    resigning = {each.made_at for each in resignations}
    if not any(all(each in resigning for each in span) for span in (since, until)):
        raise RulebookError(f"revision {revision} was undone")
    return entry


def amended(
    setup: Setup[S, A, V, E], last: Entry[S, A], newest: int, revision: int, action: A
) -> Entry[S, A]:
    """Undo back to an entry, which is one revision, and play it and the rest again."""
    game, (wrong, _) = setup.game, around(last, revision)
    played = (game.types.move, game.types.entry)
    if wrong.revision != revision or not (wrong.actions and isinstance(wrong.actions[-1], played)):
        raise refusal("match.no-such-entry", revision=revision)
    assert wrong.previous
    new = extend(setup, wrong.previous, newest + 2, [*wrong.actions[:-1], action], wrong.clock)
    for before, later in entries(last, revision):
        if game.to_act(new.state) != game.to_act(before):  # it would be someone else's move
            raise _no_longer_fits(game, before, later)
        try:
            new = extend(setup, new, new.revision + 1, list(later.actions), later.clock)
        except IllegalAction as error:
            if error.violation.code == "match.too-long":
                raise
            raise _no_longer_fits(game, before, later) from None
    return new


def _no_longer_fits(game: Game[S, A, V, E], before: S, entry: Entry[S, A]) -> IllegalAction:
    """The refusal may be shown to the whole table, so it quotes the entry only if all saw it."""
    *reports, action = entry.actions
    is_hidden = is_secret(game, reduce(game.apply, reports, before), action)
    quoted = "(secret)" if is_hidden else str(action)
    return refusal("match.no-longer-fits", revision=entry.revision, game=game.name, action=quoted)


def carried_along(
    resignations: Resignations, revision: int, old: Entry[S, A], new: Entry[S, A]
) -> Resignations:
    """The resignations after `revision` was amended: each still follows the same entry."""
    carried = []
    for resignation in resignations:
        if resignation.counts_from < revision:
            carried.append(resignation)
        else:
            # The entries that were played again have consecutive revisions, up to the newest.
            entries_after_it = old.depth - around(old, resignation.counts_from)[0].depth
            carried.append(attrs.evolve(resignation, counts_from=new.revision - entries_after_it))
    return tuple(carried)
