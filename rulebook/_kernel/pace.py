"""Play without a clock needs something else to end a turn."""

from typing import Final, cast

import attrs

from rulebook._kernel.errors import ConfigError
from rulebook._kernel.game import A, Config, E, S, V, game_of, options_of
from rulebook._kernel.games import hook

# How long a roll is taken to last where nobody times it: about what a hand needs.
PACE_MS: Final = 3000


@attrs.frozen
class Settings:
    """What a bot has to know that no view shows."""

    pace_ms: int = PACE_MS
    """How long a roll lasts in real time."""
    resigned: frozenset[int] = frozenset()
    """The seats that have resigned, and so are nobody's rivals."""


def needs_clock(config: Config[S, A, V, E]) -> bool:
    game = game_of(config)
    return game.timer is not None and game.timer.needs_clock(game.start(config))


def paced(config: Config[S, A, V, E]) -> Config[S, A, V, E]:
    """The nearest options under which bots can play without a clock, if the game knows any."""
    return cast("Config[S, A, V, E]", hook(config.game, "bots.paced", lambda same: same)(config))


def require_paced(config: Config[S, A, V, E], user: str) -> None:
    if not needs_clock(config):
        return
    given = options_of(config)
    for name, value in options_of(paced(config)).items():
        if value != given[name]:
            raise ConfigError(
                f"{user} has no clock, and with {name} {given[name]} nothing limits the rolls of a"
                f" turn; set {name}, for example to {value}"
            )
    raise ConfigError(f"{user} has no clock, and under these options nothing else limits a turn")
