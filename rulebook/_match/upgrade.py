"""Reading records of formats 1 to 3.

They are format 4 with fewer keys, except for one. In release 0.3.0, `amend` renumbered the entries
before a resignation but not the resignation itself, and noted its new place under another key.
"""

from typing import Final

from rulebook._core.typevars import A, E, S, V
from rulebook._match.replay import Entries, Pairs, history_of, require
from rulebook._match.setup import Setup

MOVED: Final = "moved_resignations"


def with_moved_resignations(setup: Setup[S, A, V, E], entries: Entries, moved: Pairs) -> Entries:
    """No revision is free at that place, so each resignation shares that of the entry before it.

    `moved` has each seat, and that revision. A jump tells which entry has it.
    """
    place = dict(moved)
    require(not setup.draw, MOVED, "only a table has amend")
    fits = len(place) == len(moved) and place.keys() <= dict(entries.resignations).keys()
    require(fits, MOVED, "each is of a different seat that has resigned")
    # `amend` numbered those entries from a jump, so no resignation bears on their revisions.
    links = history_of(setup, entries._replace(resignations=())).links()
    jumps = {
        (n.before.length, n.revision) for n in links if n.texts and n.revision in place.values()
    }
    return entries._replace(
        jumps=tuple(sorted({*entries.jumps, *jumps})),
        resignations=tuple((seat, place.get(seat, made)) for seat, made in entries.resignations),
    )
