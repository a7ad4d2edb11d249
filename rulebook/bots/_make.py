"""Bots by name."""

from collections.abc import Callable
from random import Random
from typing import Generic, TypeAlias

import attrs

from rulebook._kernel.chance import pick
from rulebook._kernel.errors import ConfigError, RulebookError
from rulebook._kernel.game import A, Config, E, S, V, game_of
from rulebook._kernel.games import hook
from rulebook._kernel.inputs import expect, option, show, suggest, wrong_type
from rulebook._kernel.pace import PACE_MS

Bot: TypeAlias = Callable[[V, tuple[A, ...], Random], A]
"""Takes a seat's view, its legal moves and a generator, and returns one of the moves."""


def make(name: str, config: Config[S, A, V, E], *, pace_ms: int = PACE_MS) -> Bot[V, A]:
    """The bot `"random"`, `"greedy"` or `"expert"`. With the same `Random`, it repeats itself.

    In a real-time game, `pace_ms` is how long the bot takes over each roll, in `play_on`. The
    expert plans by that and the time left. `"random"` plays any game.
    """
    game, pace_ms = game_of(config), option.integer("pace_ms", pace_ms, 1)
    own = hook(game, "bots.bots", lambda *_: {})(config, pace_ms)
    choosers: dict[str, Bot[V, A]] = {"random": _at_random, **own}
    if not isinstance(name, str) or name not in choosers:
        raise ConfigError(f"{game.name} has no bot {show(name)}; {suggest(name, choosers)}")
    return _Named(name, game.types.view, choosers[name], pace_ms)


def _at_random(_view: object, moves: tuple[A, ...], rng: Random) -> A:
    return pick(rng, moves)


@attrs.frozen(repr=False)
class _Named(Generic[V, A]):
    """A class, not a closure, so that it can be sent to another process."""

    name: str
    view_type: type
    choose: Bot[V, A]
    pace_ms: int

    def __call__(self, view: V, moves: tuple[A, ...], rng: Random) -> A:
        expect("view", view, self.view_type)
        if not isinstance(moves, tuple | list):
            raise wrong_type("moves", moves, "the tuple of legal moves")
        if not moves:
            raise RulebookError("a bot needs a move to choose: it is not this seat's turn")
        move = moves[0] if len(moves) == 1 else self.choose(view, moves, expect("rng", rng, Random))
        if move not in moves:
            raise RulebookError("moves must be all the legal moves in this view")
        return move

    def __repr__(self) -> str:
        return f"<{self.name} bot>"
