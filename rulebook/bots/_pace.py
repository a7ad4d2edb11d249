"""Play without a clock needs something else to end a turn."""

from rulebook._kernel.errors import ConfigError
from rulebook._kernel.game import A, Config, E, S, V
from rulebook._match.setup import needs_clock


def require_paced(config: Config[S, A, V, E], user: str) -> None:
    if needs_clock(config):
        raise ConfigError(
            f"{user} has no clock, and with roll_ms 0 nothing limits the rolls of a turn;"
            " set roll_ms, for example to 3000"
        )
