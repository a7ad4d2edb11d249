"""Seeded chance. Records depend on every detail here, so none of it may ever change."""

import secrets
from functools import partial
from hashlib import blake2b
from typing import Final, NamedTuple

from rulebook._core.chance import Draw
from rulebook._core.game import Game
from rulebook._core.inputs import argument
from rulebook._core.typevars import A, E, S, V

_BYTES: Final = 16
_RANGE: Final = 256**_BYTES
_MOST_SIDES: Final = 2**64


class OutcomeCount(NamedTuple):
    """The turn of the latest seeded outcome, and how many outcomes that turn has had."""

    turn: int
    so_far: int


NO_OUTCOMES: Final = OutcomeCount(turn=0, so_far=0)


def next_outcome(
    game: Game[S, A, V, E], state: S, draw: Draw, count: OutcomeCount
) -> tuple[A, OutcomeCount]:
    """The outcome that the seed gives now, and the count to pass in next time."""
    turn = game.turn(state)
    nth = count.so_far + 1 if turn == count.turn else 1
    return game.draw_outcome(state, draw, nth), OutcomeCount(turn, nth)


def fresh_seed() -> str:
    return secrets.token_hex(_BYTES)


def draws(seed: str) -> Draw:
    """The `Draw` of a seed. It is keyed BLAKE2b, so no number tells anything about another."""
    # The seed is hashed first, because a key has at most 64 bytes and a seed can have more.
    return partial(_draw, blake2b(seed.encode()).digest())


def _draw(secret: bytes, key: str, n: int) -> int:
    # `fair` is the largest multiple of `n` up to `_RANGE`. A hash at or above it would make
    # `number % n` favour low results, so it is rejected and another one is computed.
    fair = _RANGE - _RANGE % argument.integer("n", n, 1, _MOST_SIDES)
    hasher = blake2b(key=secret, digest_size=_BYTES)
    number = _RANGE  # too large on purpose, so that the loop runs at least once
    while number >= fair:
        hasher.update(key.encode() + b"\0")
        number = int.from_bytes(hasher.digest())
    return number % n
