"""Optional additions to a game's rules: words, scenes, bots, an encoding and teaching.

Each addition is called an *extra*. Each kind is a class in this module, whose methods all have
defaults. Subclass one, override what your game needs, and return an instance from the game's method
of the same name, such as `BaseGame.scenes`.

A *seat* is a player's number, counted from 0. A *view* is the part of the game's state that one
seat may know. A *voice* is a `rulebook.Voice`, which translates English text into the reader's
language and knows the players' names. *Notation* is an action's exact text, `str(action)`.
"""

from rulebook._core.extras.bots import Bots, BotSettings, Judge
from rulebook._core.extras.encoding import Encoding
from rulebook._core.extras.scenes import Scenes
from rulebook._core.extras.teaching import Part, Script, Show, Teaching
from rulebook._core.extras.words import Words

__all__ = [
    "BotSettings",
    "Bots",
    "Encoding",
    "Judge",
    "Part",
    "Scenes",
    "Script",
    "Show",
    "Teaching",
    "Words",
]
