"""What has been played, as a chain that grows and shrinks in constant time."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, Generic

import attrs

from rulebook._json.limits import MOST_ACTIONS, MOST_BYTES
from rulebook._kernel.game import A, E, S, V
from rulebook._match.clock import Clock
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
    shortcut: Entry[S, A] | None  # an earlier one, so that any can be found in log n steps
    depth: int
    revision: int
    actions: tuple[A, ...]
    texts: tuple[str, ...]
    state: S
    clock: Clock | None  # as it stood after this move, which a record does not keep
    rolled: Rolled
    length: int  # actions so far
    size: int  # bytes so far


def opening(setup: Setup[S, A, V, E]) -> Entry[S, A]:
    """Revision 0: the start, and any seeded deal."""
    blank: Entry[S, A] = Entry(
        previous=None,
        shortcut=None,
        depth=0,
        revision=-1,
        actions=(),
        texts=(),
        state=setup.game.start(setup.config),
        clock=None,
        rolled=NOTHING_ROLLED,
        length=0,
        size=_HEADER,
    )
    return extend(setup, blank, 0, [])


def extend(
    setup: Setup[S, A, V, E],
    last: Entry[S, A],
    revision: int,
    actions: list[A],
    clock: Clock | None = None,
) -> Entry[S, A]:
    game, state, rolled = setup.game, last.state, last.rolled
    for action in actions:
        state = game.apply(state, action)
    while setup.draw and game.to_act(state) is None and game.result(state) is None:
        outcome, rolled = next_outcome(game, state, setup.draw, rolled)
        state = game.apply(state, outcome)
        actions = [*actions, outcome]
    texts = tuple(map(_notation, actions))
    length = last.length + len(actions)
    size = last.size + sum(map(_bytes, texts)) + (0 if setup.draw else _JUMP)
    if length > MOST_ACTIONS or size > MOST_BYTES:
        raise refusal("match.too-long", actions=MOST_ACTIONS, size=MOST_BYTES)
    return Entry(
        previous=last,
        shortcut=_shortcut(last),
        depth=last.depth + 1,
        revision=revision,
        actions=tuple(actions),
        texts=texts,
        state=state,
        clock=clock.after(setup, last.state, state) if clock and setup.timer else None,
        rolled=rolled,
        length=length,
        size=size,
    )


def _shortcut(last: Entry[S, A]) -> Entry[S, A]:
    """Two hops of one length merge into one, as the digits of a skew binary number do."""
    near = last.shortcut
    if near and (far := near.shortcut) and last.depth - near.depth == near.depth - far.depth:
        return far
    return last


@lru_cache(maxsize=4096, typed=True)
def _notation(action: object) -> str:
    return str(action)


@lru_cache(maxsize=4096)
def _bytes(text: str) -> int:
    return len(json.dumps(text) + ",")


def around(last: Entry[S, A], revision: int) -> tuple[Entry[S, A], Entry[S, A] | None]:
    """The latest entry up to a revision, and the one after it."""
    after = None
    while last.revision > revision:
        assert last.shortcut
        assert last.previous
        after, last = last, last.shortcut if last.shortcut.revision > revision else last.previous
    return last, after


def entries(last: Entry[S, A], since: int = 0) -> Iterator[tuple[S, Entry[S, A]]]:
    """The entries after revision `since`, or all from 0, each with the state before it."""
    found = []
    while last.previous and (last.revision > since or not since):
        found.append((last.previous.state, last))
        last = last.previous
    return reversed(found)
