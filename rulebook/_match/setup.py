"""What is fixed when a match begins."""

from collections.abc import Mapping
from typing import Final, Generic

import attrs

from rulebook._core.chance import Draw
from rulebook._core.config import Config, game_of
from rulebook._core.conventions import config_in
from rulebook._core.errors import ConfigError, DecodeError
from rulebook._core.game import Game
from rulebook._core.game_types import Timer
from rulebook._core.games import game_of_value
from rulebook._core.inputs import as_int, name_of, setting, show
from rulebook._core.pace import needs_clock
from rulebook._core.text.names import default_names, is_control
from rulebook._core.typevars import A, E, S, V
from rulebook._core.values import FrozenMap
from rulebook._json.decoding import from_data
from rulebook._json.encoding import to_data
from rulebook._match.seed import draws, fresh_seed

NO_FACES: Final[Mapping[str, str]] = FrozenMap({})
_LONGEST_TEXT: Final = 64  # of a name or a seed


@attrs.frozen(eq=False, repr=False)
class Setup(Generic[S, A, V, E]):
    game: Game[S, A, V, E]
    config: Config[S, A, V, E]
    names: tuple[str, ...]
    seed: str | None
    draw: Draw | None  # None at a table
    timer: Timer[S, A] | None  # None unless the match runs in real time
    first_state: S | None = None  # None unless the match began with `from_state`
    faces: Mapping[str, str] = NO_FACES  # what was laid face down in that state


def set_up(
    config: Config[S, A, V, E], seed: object, names: object, table: object, realtime: object
) -> Setup[S, A, V, E]:
    """Check the arguments of `Match.new`."""
    game, at_table = game_of(config), setting.flag("table", table)
    if at_table and seed is not None:
        raise ConfigError("a match with table=True takes no seed: its chance is entered")
    if realtime is None:
        realtime = not at_table and needs_clock(config)
    if setting.flag("realtime", realtime) and not game.timer:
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


def checked_state(state: object) -> object:
    """A state may have been built by hand, so it gets the same checks as its JSON."""
    game = game_of_value(state)
    if game is None or not isinstance(state, game.types.state):
        raise ConfigError(f"state must be a game's State, not {show(state)}")
    try:
        return from_data(game.types.state, to_data(state))
    except DecodeError as error:
        raise ConfigError(f"state{str(error).removeprefix('$')}") from None


def starting_from(setup: Setup[S, A, V, E], state: S, faces: object) -> Setup[S, A, V, E]:
    """The setup of a match that starts from a valid state, with these faces lying face down."""
    own_config = config_in(state)
    if not isinstance(state, setup.game.types.state) or own_config not in (None, setup.config):
        raise ConfigError("config differs from the options that the state was made with")
    # A `Reveal` also lists the faces that the state itself holds. Those need not be placed.
    known, to_lay = setup.game.face_down(state, None), {}
    for place, face in setting.mapping("faces", {} if faces is None else faces).items():
        if not (isinstance(place, str) and isinstance(face, str)):
            raise ConfigError(f"faces maps text to text, not {show(place)} to {show(face)}")
        if known.get(place) != face:
            to_lay[str(place)] = str(face)
    if to_lay and not setup.draw:
        raise ConfigError("a match with table=True takes no faces: each is entered when it is seen")
    draw = setup.game.lay_out(state, setup.draw, to_lay) if setup.draw else None
    return attrs.evolve(setup, draw=draw, first_state=state, faces=FrozenMap(to_lay))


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
    for seat, name in enumerate(setting.items("names", names, seats, seats)):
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
