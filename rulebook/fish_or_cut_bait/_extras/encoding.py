"""Fish or Cut Bait in numbers."""

from collections.abc import Iterator
from itertools import product
from typing import Final, get_args

from rulebook import fish_or_cut_bait as fish
from rulebook.adapters._adapted import one_hot
from rulebook.fish_or_cut_bait import Action, Config, Die, Face, View
from rulebook.fish_or_cut_bait._config import MOST_PLAYERS
from rulebook.fish_or_cut_bait._dice import dice_in_play, showing, timed
from rulebook.fish_or_cut_bait._scoring import LUCKY

PLAYERS: Final = (1, MOST_PLAYERS)


def outcomes(config: Config) -> list[Action]:
    sides = dict(zip(Die, config.rig_dice + config.fish_dice, strict=True))
    rolls = [move for move in fish.all_moves(config) if isinstance(move, fish.Roll)]
    landings = (faces for roll in rolls for faces in product(*map(sides.__getitem__, roll.dice)))
    return list(map(fish.Rolled, dict.fromkeys(landings)))


def longest_game(config: Config) -> int:
    rolls = config.turn_ms // config.roll_ms + 1
    return config.players * config.rounds * (2 * rolls + 2 + LUCKY)


def score_bound(config: Config) -> int:
    return config.rounds * (len(config.fish_dice) * _biggest_fish(config) + LUCKY * config.players)


def _biggest_fish(config: Config) -> int:
    return max([1, *(f for die in config.fish_dice for f in die if isinstance(f, int))])


def features(view: View) -> Iterator[float]:
    config, table = view.config, timed(view.phase)
    yield from one_hot(type(view.phase), get_args(fish.Phase))
    yield from one_hot(view.seat, range(config.players))
    yield from one_hot(view.active, range(config.players))
    yield view.round / config.rounds
    yield table.used_ms / config.turn_ms if table else 0.0
    yield float(table.chip) if table else 0.0
    yield view.phase.owed / LUCKY if isinstance(view.phase, fish.Taking) else 0.0
    in_play = dice_in_play(table) if table else ()
    in_air = view.phase.dice if isinstance(view.phase, fish.InAir) else ()
    faces = showing(table) if table else {}
    biggest, bound = _biggest_fish(config), score_bound(config)
    for die in Die:
        face = faces.get(die)
        yield from (float(die in in_play), float(die in in_air), *one_hot(face, Face))
        yield from (1.0, face / biggest) if isinstance(face, int) else (0.0, 0.0)
    yield from (line.total / bound for line in view.sheet)
