"""Prompting for Fish or Cut Bait."""

from collections.abc import Sequence
from typing import Final

from rulebook._kernel.voice import Voice, marked
from rulebook.fish_or_cut_bait import Action, Caught, Config, InAir, Move, Ready, Roll, Take, View
from rulebook.fish_or_cut_bait._extras import picture, words
from rulebook.fish_or_cut_bait._extras.solver import solver_of

TIP: Final = marked(
    "Enter flips the timer. Then type a for all the dice, 13 for 1 and 3, rb for red and blue."
)
TABLE_TIP: Final = marked("Type each turn's catch as a number.")
STYLES: Final = {r"(?<=:)\[\w+\]": "bold yellow"}


def offer(moves: Sequence[Move], config: Config, voice: Voice) -> list[str]:
    """The moves in words, with one standing for all the rolls, and one for each seat's takes."""
    rolls = [move for move in moves if isinstance(move, Roll)]
    # Of the takes from one seat, the last is the largest.
    takes = {move.seat: move for move in moves if isinstance(move, Take)}
    if takes:
        return [voice.say("{move} (or less)", move=words.action(t, voice)) for t in takes.values()]
    said = [words.action(move, voice) for move in moves]
    if len(rolls) > 1:
        return [voice.say("{move} (or any of them)", move=said[0]), *said[len(rolls) :]]
    return said


def ask_table(view: View, voice: Voice) -> tuple[str, Sequence[str]] | None:
    if isinstance(view.phase, Ready):
        return voice.say("the catch, such as 11"), ["caught "]
    if isinstance(view.phase, InAir):
        dice = words.blank("dice", view.phase.dice, voice)
        return voice.say("the faces of {dice}", dice=dice), ["rolled "]
    return None


def doubt(action: Action, config: Config, voice: Voice) -> str:
    if not isinstance(action, Caught):
        return ""
    possible = action.points in {node.timeout for node in solver_of(config).graph.nodes}
    return "" if possible else voice.say("These dice cannot show {n}.", n=action.points)


def board(view: View, voice: Voice, width: int) -> str:
    return picture.text(view, voice, width)
