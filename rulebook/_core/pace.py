"""Playing a timed game without a clock, as simulations and research frameworks must."""

from rulebook._core.config import Config, game_of, options_of
from rulebook._core.errors import ConfigError
from rulebook._core.extras.bots import Bots
from rulebook._core.typevars import A, E, S, V


def needs_clock(config: Config[S, A, V, E]) -> bool:
    """Whether only a real clock can end a turn under these options."""
    game = game_of(config)
    return game.timer is not None and game.timer.needs_clock(game.start(config))


def paced(config: Config[S, A, V, E]) -> Config[S, A, V, E]:
    """The nearest options under which a turn ends without a clock, if the game knows any."""
    bots: Bots[Config[S, A, V, E], A, V] = config.game.bots()
    return bots.paced(config)


def require_paced(config: Config[S, A, V, E], caller: str) -> None:
    """Refuse options under which a turn would never end, and say which option to set."""
    if not needs_clock(config):
        return
    given = options_of(config)
    for name, value in options_of(paced(config)).items():
        if value != given[name]:
            raise ConfigError(
                f"{caller} has no clock, and with {name} {given[name]} nothing limits the rolls of"
                f" a turn; set {name}, for example to {value}"
            )
    raise ConfigError(f"{caller} has no clock, and under these options nothing else limits a turn")
