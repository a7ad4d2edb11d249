"""What is fixed when a match begins."""

from typing import Final, Generic

import attrs

from rulebook._kernel.chance import Draw
from rulebook._kernel.errors import ConfigError
from rulebook._kernel.game import A, Config, E, Game, S, Timer, V, game_of, needs_clock
from rulebook._kernel.inputs import as_int, name_of, option, show
from rulebook._match.seed import draws, fresh_seed
from rulebook._text.names import default_names, is_control

_LONGEST_TEXT: Final = 64  # of a name or a seed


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
    """Check the arguments of `Match.new`."""
    game, at_table = game_of(config), option.flag("table", table)
    if at_table and seed is not None:
        raise ConfigError("a match with table=True takes no seed: its chance is entered")
    if realtime is None:
        realtime = not at_table and needs_clock(config)
    if option.flag("realtime", realtime) and not game.timer:
        raise ConfigError(f"realtime=True needs a game with a timer, and {game.name} has none")
    seed_text = None if at_table else read_seed(seed)
    return Setup(
        game=game,
        config=config,
        names=_checked_names(names, game.seats(config)),
        seed=seed_text,
        draw=None if seed_text is None else draws(seed_text),
        timer=game.timer if realtime else None,
    )


def read_seed(seed: object) -> str:
    """The seed as text, or a new one for `None`. It is a secret, so no error quotes it."""
    if seed is None:
        return fresh_seed()
    if isinstance(seed, str):
        return _checked_text("seed", seed)
    number = as_int(seed)
    if number is None:
        raise ConfigError(f"seed must be text or a whole number, not of type {name_of(type(seed))}")
    if abs(number) >= 10**_LONGEST_TEXT:  # Python refuses to write out a huge number
        raise ConfigError(f"seed has more than {_LONGEST_TEXT} characters")
    return _checked_text("seed", str(number))


def _checked_names(names: object, seats: int) -> tuple[str, ...]:
    if names is None:
        return default_names(seats)
    checked = []
    for seat, name in enumerate(option.items("names", names, seats, seats)):
        if not isinstance(name, str) or not name.strip():
            raise ConfigError(f"names[{seat}] must be text that is not blank, not {show(name)}")
        checked.append(_checked_text(f"names[{seat}]", name))
    return tuple(checked)


def _checked_text(what: str, text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise ConfigError(f"{what} has more than {_LONGEST_TEXT} characters")
    for char in text:
        if is_control(char):
            raise ConfigError(f"{what} has the control character U+{ord(char):04X}")
    return str.__str__(text)  # converts a subclass of str, such as an enum's member, to str
