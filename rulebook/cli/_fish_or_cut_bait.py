"""Typing Fish or Cut Bait, which has to be quick."""

from collections.abc import Sequence
from typing import cast

from rulebook import Config, Event, bots
from rulebook import fish_or_cut_bait as fish
from rulebook.cli._manners import Manners

_ROLL = "roll "


class FishManners(Manners):
    has_secrets = False
    tip = "Enter flips the timer. Then a throws all the dice, 13 dice 1 and 3, rb red and blue."
    table_tip = "Type each turn's catch as a number."
    table_verbs = ("caught",)

    def paced(
        self, config: Config[object, object, object, Event]
    ) -> Config[object, object, object, Event]:
        options = cast("fish.Config", config)
        roll_ms = max(min(3000, options.turn_ms), -(-options.turn_ms // 1000))
        return config if options.roll_ms else config.replace(roll_ms=roll_ms)

    def expand(self, line: str, moves: Sequence[str]) -> str:
        rolls = [move for move in moves if move.startswith(_ROLL)]
        typed = line.lower().removeprefix(_ROLL).replace(" ", "")
        if rolls and typed in {"roll", "a"}:
            return rolls[0]
        for roll in rolls:
            if sorted(die[0] for die in roll.split()[1:]) == sorted(typed):
                return roll
        return line

    def offer(self, moves: Sequence[str]) -> str:
        rolls = [move for move in moves if move.startswith(_ROLL)]
        if len(rolls) > 1:
            return ", ".join([f"{rolls[0]} (or any of them)", *moves[len(rolls) :]])
        # Of the takes from one seat, the last is the largest.
        most = {move.split()[-1]: move for move in moves if move.startswith("take ")}
        return f"{', '.join(most.values())} (or less)" if most else super().offer(moves)

    def hints(self, view: object) -> list[str]:
        assert isinstance(view, fish.View)
        ranked = sorted(bots.move_values(view).items(), key=lambda pair: -pair[1])
        return [f"{move}: expect {float(value):.2f}" for move, value in ranked[:3]]

    def ask_table(self, view: object, moves: Sequence[str]) -> tuple[str, Sequence[str]]:
        assert isinstance(view, fish.View)
        if isinstance(view.phase, fish.Ready):
            return "the catch, such as 11", ["caught "]
        if isinstance(view.phase, fish.InAir):
            return f"the faces of {' '.join(view.phase.dice)}", ["rolled "]
        return super().ask_table(view, moves)
