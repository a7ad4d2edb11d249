"""Computer players, and advice on moves.

A bot sees only its own seat's view. It learns the rules by calling the game's functions.
"""

from rulebook._core.extras.bots import Bot
from rulebook.bots._chances import win_chances
from rulebook.bots._make import make, names
from rulebook.bots._play_on import play_on
from rulebook.bots._review import Verdict, review
from rulebook.fish_or_cut_bait._play.solver import move_values, optimal_catch

__all__ = [
    "Bot",
    "Verdict",
    "make",
    "move_values",
    "names",
    "optimal_catch",
    "play_on",
    "review",
    "win_chances",
]
