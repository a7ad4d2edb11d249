"""Bots by name."""

from collections.abc import Callable
from functools import cache, partial
from math import inf
from random import Random
from typing import Generic, cast

import attrs

from rulebook._core.chance import pick
from rulebook._core.config import Config, SomeConfig, game_of
from rulebook._core.conventions import config_in
from rulebook._core.endgame import SAME
from rulebook._core.errors import ConfigError, RulebookError
from rulebook._core.extras.bots import PACE_MS, Bot
from rulebook._core.inputs import expect, show, suggest, wrong_type
from rulebook._core.typevars import A, E, S, V
from rulebook.bots._chances import judge_of_the_best, means, read_settings
from rulebook.extras import BotSettings, Judge


def make(
    name: str,
    config: Config[S, A, V, E],
    *,
    pace_ms: int = PACE_MS,
    effort: float = 1.0,
) -> Bot[V, A]:
    """Create one of a game's bots by its name.

    A bot is a function `bot(view, moves, rng)` that returns one of the legal moves. Given the same
    position and a `Random` in the same state, it chooses the same move.

    Args:
        name: Which bot to create. `"random"` and `"master"` play any game. Ukai and Fish or Cut
            Bait also have `"greedy"` and `"expert"`.
        config: The options of the games that it will play.
        pace_ms: In a real-time game, the milliseconds that each of its rolls takes in `play_on`.
            The expert and master bots use this and the time left to plan their turn.
        effort: A number from 0.01 to 100 that multiplies the number of steps that a search may
            take. A lower effort answers sooner, and a higher one plays better.

    Raises:
        ConfigError: The game has no such bot, `pace_ms` is not a positive integer, or `effort` is
            out of range.

    Example:
        >>> match = Match.new(ukai.Config(), seed=1)
        >>> bots.make("greedy", match.config)(match.view(0), match.legal_moves(0), Random(1))
        Sail(space='a1')
    """
    game, settings = game_of(config), read_settings(pace_ms, effort)
    choosers = _choosers(config, settings)
    if not isinstance(name, str) or name not in choosers:
        raise ConfigError(f"{game.name} has no bot {show(name)}; {suggest(name, choosers)}")
    return _Named(name, cast("SomeConfig", config), settings, choosers[name])


def names(config: Config[S, A, V, E]) -> tuple[str, ...]:
    """Return the names of a game's bots: `random`, then the game's own, and last `master`.

    Args:
        config: The game's options.

    Example:
        >>> bots.names(ukai.Config())
        ('random', 'greedy', 'expert', 'master')
    """
    game_of(config)
    return tuple(sorted(_choosers(config, BotSettings()), key=lambda name: name == "master"))


def _choosers(config: Config[S, A, V, E], settings: BotSettings) -> dict[str, Bot[V, A]]:
    own = own_bots(config, settings)
    # A judge is slow until it has solved a few turns, so a bot keeps its own even if the shared
    # cache drops it.
    judges = cache(
        lambda options: judge_of_the_best(options or cast("SomeConfig", config), settings)
    )
    master = partial(_master, judges, own.get("expert"))
    return {"random": _at_random, "master": master, **own}


def own_bots(config: Config[S, A, V, E], settings: BotSettings) -> dict[str, Bot[V, A]]:
    return dict(config.game.bots().make_bots(config, settings))


def _master(
    judges: Callable[[SomeConfig | None], Judge[object, object]],
    expert: Bot[V, A] | None,
    view: V,
    moves: tuple[A, ...],
    rng: Random,
) -> A:
    chances = means(judges(config_in(view))(view, rng))
    best = [move for move in moves if chances.get(move, -inf) > max(chances.values()) - SAME]
    # A game that is already won or lost is still played sensibly.
    if expert and len(best) > 1 and (move := expert(view, tuple(best), rng)) in best:
        return move
    return best[0] if best else cast("A", max(chances, key=chances.__getitem__))


def _at_random(_view: object, moves: tuple[A, ...], rng: Random) -> A:
    return pick(rng, moves)


@attrs.frozen(repr=False)
class _Named(Generic[V, A]):
    """It is sent to another process by its name, without all that it has worked out."""

    name: str
    config: SomeConfig
    settings: BotSettings
    choose: Bot[V, A] = attrs.field(eq=False)

    @property
    def pace_ms(self) -> int:
        return self.settings.pace_ms

    def __reduce__(self) -> tuple[object, ...]:
        settings = attrs.asdict(self.settings, recurse=False)
        return partial(make, **settings), (self.name, self.config)

    def __call__(self, view: V, moves: tuple[A, ...], rng: Random) -> A:
        expect("view", view, self.config.game.types.view)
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
