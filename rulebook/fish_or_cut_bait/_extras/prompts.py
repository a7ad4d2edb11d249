"""Prompting for Fish or Cut Bait."""

from collections.abc import Sequence

from rulebook import extras
from rulebook._text.voice import Voice, translatable
from rulebook.fish_or_cut_bait import Action, Caught, Config, InAir, Ready, Roll, Take, View
from rulebook.fish_or_cut_bait._extras import picture, words
from rulebook.fish_or_cut_bait._extras.solver import solver_of


def offer(moves: Sequence[Action], config: Config, voice: Voice) -> list[str]:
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


def doubt(action: Action, config: Config, voice: Voice) -> str | None:
    if not isinstance(action, Caught):
        return None
    possible = action.points in {node.timeout for node in solver_of(config).graph.nodes}
    return None if possible else voice.say("These dice cannot show {n}.", n=action.points)


class FishPrompts(extras.Prompts[Config, Action, View]):
    TIP = translatable(
        "Enter flips the timer. Then type a for all the dice, 13 for 1 and 3, rb for red and blue."
    )
    TABLE_TIP = translatable("Type each turn's catch as a number.")
    STYLES = {r"(?<=:)\[\w+\]": "bold yellow"}
    QUIET_CODES = ("clock-read",)  # the prompt shows the time better
    board = staticmethod(picture.text)
    offer = staticmethod(offer)
    ask_table = staticmethod(ask_table)
    doubt = staticmethod(doubt)


EXTRA = FishPrompts()
