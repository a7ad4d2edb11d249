"""Liar's dice in numbers, for PettingZoo and OpenSpiel."""

from liars_dice import FACES, Action, Config, Event, State, View, rolls
from rulebook import extras


class Numbers(extras.Encoding[Config, State, Action, View, Event]):
    PLAYERS = (2, 4)

    def features(self, view: View) -> list[float]:
        most, seats = view.config.dice, range(view.config.players)
        own = [face for cup in view.cups for face in cup or ()]
        count, face = (view.bid.count, view.bid.face) if view.bid else (0, 0)
        return [
            *(float(seat == view.seat) for seat in seats),
            *(float(seat == view.active) for seat in seats),
            *(n / most for n in view.dice),
            *(own.count(each) / most for each in FACES),
            *(float(each == face) for each in FACES),
            count / (most * len(seats)),
        ]

    def longest_game(self, config: Config) -> int:
        dice = config.players * config.dice
        return dice * (dice * len(FACES) + 1)

    def score_bound(self, config: Config) -> int:
        return config.dice

    def outcomes(self, config: Config) -> list[Action]:
        return [roll for dice in range(1, config.dice + 1) for roll, _ in rolls(dice)]
