"""What has been played, as a chain that grows and shrinks in constant time."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, Generic

import attrs

from rulebook._json.limits import MOST_ACTIONS, MOST_BYTES
from rulebook._kernel.game import A, E, S, V
from rulebook._match.messages import refusal
from rulebook._match.seed import NOTHING_ROLLED, Rolled, next_outcome
from rulebook._match.setup import Setup

# Upper bounds on the bytes of a record besides its actions: once, and for each revision.
_HEADER: Final = 100_000
_JUMP: Final = 32


# Comparing, hashing or printing by value would recurse down the whole chain.
@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Entry(Generic[S, A]):
    """One revision: a move, entry or timeout, with its clock report and its seeded outcomes."""

    previous: Entry[S, A] | None
    revision: int
    actions: tuple[A, ...]
    state: S
    rolled: Rolled
    length: int  # actions so far
    size: int  # bytes so far


def opening(setup: Setup[S, A, V, E]) -> Entry[S, A]:
    """Revision 0: the start, and any seeded deal."""
    state = setup.game.start(setup.config)
    blank: Entry[S, A] = Entry(None, 0, (), state, NOTHING_ROLLED, 0, _HEADER)
    return extend(setup, blank, 0, [])


def extend(
    setup: Setup[S, A, V, E], last: Entry[S, A], revision: int, actions: list[A]
) -> Entry[S, A]:
    game, state, rolled = setup.game, last.state, last.rolled
    for action in actions:
        state = game.apply(state, action)
    while setup.draw and game.to_act(state) is None and game.result(state) is None:
        outcome, rolled = next_outcome(game, state, setup.draw, rolled)
        state = game.apply(state, outcome)
        actions = [*actions, outcome]
    length = last.length + len(actions)
    size = last.size + sum(map(_bytes, actions))
    size += 0 if setup.draw else _JUMP
    if length > MOST_ACTIONS or size > MOST_BYTES:
        raise refusal("match.too-long", actions=MOST_ACTIONS, size=MOST_BYTES)
    return Entry(last, revision, tuple(actions), state, rolled, length, size)


@lru_cache(maxsize=4096)
def _bytes(action: object) -> int:
    return len(json.dumps(str(action)) + ",")


def entries(last: Entry[S, A], since: int = 0) -> Iterator[tuple[S, Entry[S, A]]]:
    """The entries after revision `since`, or all from 0, each with the state before it."""
    found = []
    while last.previous and (last.revision > since or not since):
        found.append((last.previous.state, last))
        last = last.previous
    return reversed(found)
