"""Typing Fish or Cut Bait, which has to be quick."""

from collections.abc import Sequence
from typing import Final

from rulebook.fish_or_cut_bait import InAir, Ready, View
from rulebook.fish_or_cut_bait._extras.solver import move_values

TIP: Final = "Enter flips the timer. Then a throws all the dice, 13 dice 1 and 3, rb red and blue."
TABLE_TIP: Final = "Type each turn's catch as a number."
TABLE_VERBS: Final = ("caught",)
STYLES: Final = {r"(?<=:)\[\w+\]": "bold yellow"}
_ROLL: Final = "roll "


def expand(line: str, moves: Sequence[str]) -> str:
    rolls = [move for move in moves if move.startswith(_ROLL)]
    typed = line.lower().removeprefix(_ROLL).replace(" ", "")
    if rolls and typed in {"roll", "a"}:
        return rolls[0]
    fitting = (roll for roll in rolls if sorted(d[0] for d in roll.split()[1:]) == sorted(typed))
    return next(fitting, line)


def offer(moves: Sequence[str]) -> str | None:
    rolls = [move for move in moves if move.startswith(_ROLL)]
    if len(rolls) > 1:
        return ", ".join([f"{rolls[0]} (or any of them)", *moves[len(rolls) :]])
    # Of the takes from one seat, the last is the largest.
    most = {move.split()[-1]: move for move in moves if move.startswith("take ")}
    return f"{', '.join(most.values())} (or less)" if most else None


def hints(view: View) -> list[str]:
    ranked = sorted(move_values(view).items(), key=lambda pair: -pair[1])
    return [f"{move}: expect {float(value):.2f}" for move, value in ranked[:3]]


def ask_table(view: View) -> tuple[str, Sequence[str]] | None:
    if isinstance(view.phase, Ready):
        return "the catch, such as 11", ["caught "]
    if isinstance(view.phase, InAir):
        return f"the faces of {' '.join(view.phase.dice)}", ["rolled "]
    return None
