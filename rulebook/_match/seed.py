"""Seeded chance. Records depend on every detail here, so none of it may ever change."""

import secrets
from functools import partial
from hashlib import blake2b
from typing import Final, TypeAlias

from rulebook._kernel.chance import Draw
from rulebook._kernel.game import A, E, Game, S, V
from rulebook._kernel.inputs import argument

_BYTES: Final = 16
_RANGE: Final = 256**_BYTES
_MOST_SIDES: Final = 2**64


# The turn of the latest seeded outcome, and how many that turn has had.
Rolled: TypeAlias = tuple[int, int]
NOTHING_ROLLED: Final[Rolled] = (0, 0)


def next_outcome(game: Game[S, A, V, E], state: S, draw: Draw, rolled: Rolled) -> tuple[A, Rolled]:
    turn = game.turn(state)
    nth = rolled[1] + 1 if turn == rolled[0] else 1
    return game.draw_outcome(state, draw, nth), (turn, nth)


def fresh_seed() -> str:
    return secrets.token_hex(_BYTES)


def draws(seed: str) -> Draw:
    """Keyed BLAKE2b, so that no draw tells anything about another."""
    # A key has at most 64 bytes, and a seed of 64 characters can have more.
    return partial(_draw, blake2b(seed.encode()).digest())


def _draw(secret: bytes, key: str, n: int) -> int:
    # Taking the remainder of a number in the last, partial block would favour low results.
    fair = _RANGE - _RANGE % argument.integer("n", n, 1, _MOST_SIDES)
    hasher, number = blake2b(key=secret, digest_size=_BYTES), _RANGE
    while number >= fair:
        hasher.update(key.encode() + b"\0")
        number = int.from_bytes(hasher.digest())
    return number % n
