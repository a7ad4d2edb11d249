"""Playing a timed game without a clock, as simulations and research frameworks must."""

from rulebook._kernel.errors import ConfigError
from rulebook._kernel.game import A, Config, E, S, V, needs_clock, options_of
from rulebook._load_extras import extras_of


def paced(config: Config[S, A, V, E]) -> Config[S, A, V, E]:
    """The nearest options under which a turn ends without a clock, if the game knows any."""
    return extras_of(config.game).bots.paced(config)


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
