"""Fish or Cut Bait in numbers."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from rulebook import extras
from rulebook import fish_or_cut_bait as fish
from rulebook._kernel.event import Event
from rulebook.adapters._adapted import one_hot
from rulebook.fish_or_cut_bait import Action, Config, Die, Face, View
from rulebook.fish_or_cut_bait._config import MOST_PLAYERS
from rulebook.fish_or_cut_bait._dice import dice_in_play, showing, timed_part
from rulebook.fish_or_cut_bait._scoring import LUCKY
from rulebook.fish_or_cut_bait._state import State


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
    config, timed = view.config, timed_part(view.phase)
    yield from one_hot(type(view.phase), get_args(fish.Phase))
    yield from one_hot(view.seat, range(config.players))
    yield from one_hot(view.active, range(config.players))
    yield view.round / config.rounds
    yield timed.used_ms / config.turn_ms if timed else 0.0
    yield float(timed.chip) if timed else 0.0
    yield view.phase.owed / LUCKY if isinstance(view.phase, fish.Taking) else 0.0
    in_play = dice_in_play(timed) if timed else ()
    in_air = view.phase.dice if isinstance(view.phase, fish.InAir) else ()
    faces = showing(timed) if timed else {}
    biggest, bound = _biggest_fish(config), score_bound(config)
    for die in Die:
        face = faces.get(die)
        yield from (float(die in in_play), float(die in in_air), *one_hot(face, Face))
        yield from (1.0, face / biggest) if isinstance(face, int) else (0.0, 0.0)
    yield from (line.total / bound for line in view.sheet)


class FishEncoding(extras.Encoding[Config, State, Action, View, Event]):
    PLAYERS = (1, MOST_PLAYERS)
    features = staticmethod(features)
    longest_game = staticmethod(longest_game)
    score_bound = staticmethod(score_bound)
    outcomes = staticmethod(outcomes)


EXTRA = FishEncoding()
