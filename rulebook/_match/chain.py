"""A match's past, as a chain of links from the newest back to the first.

Each link is one revision: what was played, and the state that it led to. Links never change, so a
new match shares its whole chain with the old one, and a move or an undo takes constant time.

Each link also has a shortcut to a much earlier one, so that `links_around` finds any revision in a
logarithmic number of steps. The shortcuts are those of Eugene Myers's random-access stack (1983).
"""

from __future__ import annotations

from json.encoder import encode_basestring_ascii
from typing import Final, Generic

import attrs

from rulebook._core.match_rules import refusal
from rulebook._core.typevars import A, E, S, V
from rulebook._json.encoding import to_json
from rulebook._json.parsing import MOST_ACTIONS, MOST_BYTES
from rulebook._match.clock import Clock, timed_out
from rulebook._match.seed import NO_OUTCOMES, OutcomeCount, next_outcome
from rulebook._match.setup import Setup

MOST_ROLLS: Final = 1000  # in a timed turn, so that one player cannot fill the record at once
# Upper bounds on the bytes that a record needs besides its actions.
_HEADER_BYTES: Final = 100_000
_JUMP_BYTES: Final = 32  # for each revision at a table


# Comparing, hashing or printing by value would recurse down the whole chain.
@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Link(Generic[S, A]):
    """One entry of the history: a move, an entry at a table, a timeout or a resignation.

    Its `actions` also hold any clock report before it, and any seeded outcomes that follow it. A
    resignation has none.
    """

    previous: Link[S, A] | None
    shortcut: Link[S, A] | None
    depth: int  # how many links come before it
    revision: int
    actions: tuple[A, ...]
    texts: tuple[str, ...]  # the actions in notation
    state: S  # after the actions
    resigned: tuple[int, ...]  # the seats that have resigned so far
    clock: Clock | None  # after the actions; a record does not keep it
    outcomes: OutcomeCount
    rolls: int  # the seeded outcomes since the running timer started
    length: int  # the number of actions in the chain so far
    size: int  # an upper bound on the bytes of the record so far

    @property
    def before(self) -> Link[S, A]:
        assert self.previous
        return self.previous

    @property
    def is_resignation(self) -> bool:
        return self.resigned != self.before.resigned


def first_link(setup: Setup[S, A, V, E]) -> Link[S, A]:
    """Revision 0, which holds any seeded deal. The link before it only holds the first state."""
    given = setup.first_state
    start: Link[S, A] = Link(
        previous=None,
        shortcut=None,
        depth=0,
        revision=-1,
        actions=(),
        texts=(),
        state=setup.game.start(setup.config) if given is None else given,
        resigned=(),
        clock=None,
        outcomes=NO_OUTCOMES,
        rolls=0,
        length=0,
        size=_HEADER_BYTES + (0 if given is None else len(to_json([given, setup.faces]))),
    )
    return extend(setup, start, 0, [], Clock())


def extend(
    setup: Setup[S, A, V, E],
    last: Link[S, A],
    revision: int,
    actions: list[A],
    clock: Clock | None = None,
) -> Link[S, A]:
    """A new link: these actions, and then the seed's outcomes until someone has to move."""
    state = last.state
    for action in actions:
        state = setup.game.apply(state, action)
    return extend_to(setup, last, revision, actions, state, clock)


def extend_to(
    setup: Setup[S, A, V, E],
    last: Link[S, A],
    revision: int,
    actions: list[A],
    state: S,
    clock: Clock | None = None,
) -> Link[S, A]:
    """`extend`, for a caller that has already applied the actions, and so has their `state`."""
    game, outcomes, rolls = setup.game, last.outcomes, last.rolls
    while setup.draw and game.to_act(state) is None and game.result(state) is None:
        outcome, outcomes = next_outcome(game, state, setup.draw, outcomes)
        state = game.apply(state, outcome)
        actions, rolls = [*actions, outcome], rolls + 1
    if not game.timer or timed_out(game, last.state, state):
        rolls = 0
    texts = tuple(map(str, actions))
    length = last.length + len(actions)
    quoted = map(encode_basestring_ascii, texts)  # as a record has them, each with a comma
    size = last.size + sum(map(len, quoted)) + len(texts) + (0 if setup.draw else _JUMP_BYTES)
    if length > MOST_ACTIONS or size > MOST_BYTES:
        advice = f"A record holds at most {MOST_ACTIONS} actions and {MOST_BYTES} bytes."
        raise refusal("match.too-long", advice=advice, actions=MOST_ACTIONS, size=MOST_BYTES)
    clock = clock.after(setup, last.state, state) if clock and setup.timer else None
    shortcut, depth = _shortcut_after(last), last.depth + 1
    return Link(
        last,
        shortcut,
        depth,
        revision,
        tuple(actions),
        texts,
        state,
        last.resigned,
        clock,
        outcomes,
        rolls,
        length,
        size,
    )


def resign(last: Link[S, A], revision: int, seat: int, clock: Clock | None = None) -> Link[S, A]:
    return attrs.evolve(
        last,
        previous=last,
        shortcut=_shortcut_after(last),
        depth=last.depth + 1,
        revision=revision,
        actions=(),
        texts=(),
        resigned=(*last.resigned, seat),
        clock=clock,
    )


def _shortcut_after(last: Link[S, A]) -> Link[S, A]:
    """Where the shortcut of the link after `last` points.

    Follow two shortcuts back from `last`. If both skip the same number of links, the new shortcut
    points to where the second one ends. Otherwise it points to `last`.
    """
    near = last.shortcut
    if near and (far := near.shortcut) and last.depth - near.depth == near.depth - far.depth:
        return far
    return last


def links_around(last: Link[S, A], revision: int) -> tuple[Link[S, A], Link[S, A] | None]:
    """The latest link whose revision is at most this one, and the link after it."""
    link, after = last, None
    while link.revision > revision:
        assert link.shortcut
        assert link.previous
        after = link
        link = link.shortcut if link.shortcut.revision > revision else link.previous
    return link, after


def links_after(last: Link[S, A], since: int = -1) -> list[Link[S, A]]:
    """The links after revision `since`, oldest first. The deal is revision 0."""
    found, link = [], last
    while link.revision > since:
        found.append(link)
        link = link.before
    return found[::-1]
