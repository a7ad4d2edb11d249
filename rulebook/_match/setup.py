"""What is fixed when a match begins."""

from typing import Generic

import attrs

from rulebook._json.limits import LONGEST_NAME
from rulebook._kernel.chance import Draw
from rulebook._kernel.errors import ConfigError
from rulebook._kernel.game import A, Config, E, Game, S, Timer, V, game_of
from rulebook._kernel.inputs import as_int, name_of, option, show
from rulebook._kernel.names import is_control, usual_names
from rulebook._kernel.pace import needs_clock
from rulebook._match.seed import draws, fresh_seed


@attrs.frozen(eq=False, repr=False)
class Setup(Generic[S, A, V, E]):
    game: Game[S, A, V, E]
    config: Config[S, A, V, E]
    names: tuple[str, ...]
    seed: str | None
    draw: Draw | None  # None at a table
    timer: Timer[S, A] | None  # None unless the match runs in real time


def set_up(
    config: Config[S, A, V, E], seed: object, names: object, table: object, realtime: object
) -> Setup[S, A, V, E]:
    game, at_table = game_of(config), option.flag("table", table)
    if at_table and seed is not None:
        raise ConfigError("a match with table=True takes no seed: its chance is entered")
    if realtime is None:
        realtime = not at_table and needs_clock(config)
    if option.flag("realtime", realtime) and not game.timer:
        raise ConfigError(f"realtime=True needs a game with a timer, and {game.name} has none")
    kept = None if at_table else read_seed(seed)
    return Setup(
        game=game,
        config=config,
        names=_names(names, game.seats(config)),
        seed=kept,
        draw=None if kept is None else draws(kept),
        timer=game.timer if realtime else None,
    )


def read_seed(seed: object) -> str:
    """No error here quotes the seed."""
    if seed is None:
        return fresh_seed()
    if isinstance(seed, str):
        return _text("seed", seed)
    number = as_int(seed)
    if number is None:
        raise ConfigError(f"seed must be text or a whole number, not of type {name_of(type(seed))}")
    # Anything longer is refused anyway, and str() of a huge int is an error.
    return _text("seed", str(max(-(10**LONGEST_NAME), min(number, 10**LONGEST_NAME))))


def _names(names: object, seats: int) -> tuple[str, ...]:
    if names is None:
        return usual_names(seats)
    checked = []
    for seat, name in enumerate(option.items("names", names, seats, seats)):
        if not isinstance(name, str) or not name.strip():
            raise ConfigError(f"names[{seat}] must be text that is not blank, not {show(name)}")
        checked.append(_text(f"names[{seat}]", name))
    return tuple(checked)


def _text(what: str, text: str) -> str:
    if len(text) > LONGEST_NAME:
        raise ConfigError(f"{what} has more than {LONGEST_NAME} characters")
    for char in text:
        if is_control(char):
            raise ConfigError(f"{what} has the control character U+{ord(char):04X}")
    return str.__str__(text)  # a plain str, even of an enum's member
