"""Fish or Cut Bait in numbers."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Final, get_args

from rulebook import extras
from rulebook import fish_or_cut_bait as fish
from rulebook._core.extras.floats import as_floats, one_hot, packed
from rulebook.fish_or_cut_bait import Action, Config, Die, Event, Face, View
from rulebook.fish_or_cut_bait._components import FishFace
from rulebook.fish_or_cut_bait._config import MOST_PLAYERS
from rulebook.fish_or_cut_bait._dice import dice_in_play, timed_part
from rulebook.fish_or_cut_bait._scoring import LUCKY
from rulebook.fish_or_cut_bait._state import State

_PHASES: Final = tuple(cls.__name__ for cls in get_args(fish.Phase))


class FishEncoding(extras.Encoding[Config, State, Action, View, Event]):
    PLAYERS = (1, MOST_PLAYERS)

    def outcomes(self, config: Config) -> list[Action]:
        sides = dict(zip(Die, config.rig_dice + config.fish_dice, strict=True))
        rolls = [move for move in fish.all_moves(config) if isinstance(move, fish.Roll)]
        landings = (
            faces for roll in rolls for faces in product(*map(sides.__getitem__, roll.dice))
        )
        return list(map(fish.Rolled, dict.fromkeys(landings)))

    def longest_game(self, config: Config) -> int:
        rolls = config.turn_ms // config.roll_ms + 1
        return config.players * config.rounds * (2 * rolls + 2 + LUCKY)

    def score_bound(self, config: Config) -> int:
        biggest_catch = len(config.fish_dice) * _biggest_fish(config.fish_dice)
        return config.rounds * (biggest_catch + LUCKY * config.players)

    def features(self, view: View) -> Sequence[float]:
        config, phase, timed = view.config, view.phase, timed_part(view.phase)
        seats, bound = range(config.players), self.score_bound(config)
        time_used = timed.used_ms / config.turn_ms if timed else 0
        owed = phase.owed / LUCKY if type(phase) is fish.Taking else 0
        in_play, faces = (dice_in_play(timed), timed.faces) if timed else ((), ())
        in_air = phase.dice if type(phase) is fish.InAir else ()
        runs = [
            one_hot(type(phase).__name__, _PHASES),
            one_hot(view.seat, seats),
            one_hot(view.active, seats),
            packed([view.round / config.rounds, time_used, timed.chip if timed else 0, owed]),
            _dice(in_play, faces, in_air, _biggest_fish(config.fish_dice)),
            packed([line.total / bound for line in view.sheet]),
        ]
        return as_floats(runs)


@lru_cache(maxsize=16)
def _biggest_fish(fish_dice: tuple[tuple[FishFace, ...], ...]) -> int:
    return max([1, *(face for die in fish_dice for face in die if isinstance(face, int))])


@lru_cache(maxsize=2048)
def _dice(
    in_play: tuple[Die, ...], faces: tuple[Face | int, ...], in_air: tuple[Die, ...], biggest: int
) -> bytes:
    showing = dict(zip(in_play, faces, strict=False))
    numbers: list[float] = []
    for die in Die:
        face = showing.get(die)
        numbers += [die in in_play, die in in_air, *(face == each for each in Face)]
        numbers += (1, face / biggest) if isinstance(face, int) else (0, 0)
    return packed(numbers)
