"""Fish or Cut Bait in numbers."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final, get_args

import attrs

from rulebook import fish_or_cut_bait as fish
from rulebook.adapters._encoding import one_hot
from rulebook.fish_or_cut_bait import Action, Config, Die, Face, State, View
from rulebook.fish_or_cut_bait._config import MOST_PLAYERS
from rulebook.fish_or_cut_bait._dice import dice_in_play, timed
from rulebook.fish_or_cut_bait._scoring import LUCKY

USUAL: Final = Config(roll_ms=3000)
PLAYERS: Final = (1, MOST_PLAYERS)


def encoding(config: object) -> "FishEncoding | None":
    return FishEncoding(config) if isinstance(config, Config) else None


@attrs.frozen
class FishEncoding:
    config: Config
    has_secrets = False

    def outcomes(self) -> list[Action]:
        sides = dict(zip(Die, self.config.rig_dice + self.config.fish_dice, strict=True))
        rolls = [move for move in fish.all_moves(self.config) if isinstance(move, fish.Roll)]
        landings = (
            faces for roll in rolls for faces in product(*map(sides.__getitem__, roll.dice))
        )
        return list(map(fish.Rolled, dict.fromkeys(landings)))

    def longest_game(self) -> int:
        config = self.config
        rolls = config.turn_ms // config.roll_ms + 1
        return config.players * config.rounds * (2 * rolls + 2 + LUCKY)

    def score_bound(self) -> int:
        config = self.config
        return config.rounds * (3 * self._biggest_fish() + LUCKY * config.players)

    def _biggest_fish(self) -> int:
        return max([1, *(f for die in self.config.fish_dice for f in die if isinstance(f, int))])

    def features(self, view: View) -> Iterator[float]:
        config, table = self.config, timed(view.phase)
        yield from one_hot(type(view.phase), get_args(fish.Phase))
        yield from one_hot(view.seat, range(config.players))
        yield from one_hot(view.active, range(config.players))
        yield view.round / config.rounds
        yield table.used_ms / config.turn_ms if table else 0.0
        yield float(table.chip) if table else 0.0
        yield view.phase.owed / LUCKY if isinstance(view.phase, fish.Taking) else 0.0
        in_play = dice_in_play(table) if table else ()
        in_air = view.phase.dice if isinstance(view.phase, fish.InAir) else ()
        faces = dict(zip(in_play, table.faces if table else (), strict=False))
        biggest, bound = self._biggest_fish(), self.score_bound()
        for die in Die:
            face = faces.get(die)
            yield from (float(die in in_play), float(die in in_air), *one_hot(face, Face))
            yield from (1.0, face / biggest) if isinstance(face, int) else (0.0, 0.0)
        yield from (line.total / bound for line in view.sheet)

    def retold(self, actions: Sequence[Action], state: State) -> Sequence[Action]:
        return actions
