"""Optional additions to a game's rules: words, scenes, bots, an encoding and teaching.

Each addition is called an *extra*. Each kind is a class in this module, whose methods all have
defaults. Subclass one, override what your game needs, and return an instance from the game's method
of the same name, such as `BaseGame.scenes`.
"""

from rulebook._core.extras.blocks import Block, Bold, Diagram, Items, Line, Table
from rulebook._core.extras.bots import Bots, BotSettings, Judge
from rulebook._core.extras.encoding import Encoding
from rulebook._core.extras.scenes import Scenes
from rulebook._core.extras.teaching import Example, Part, Script, Teaching
from rulebook._core.extras.words import Words

__all__ = [
    "Block",
    "Bold",
    "BotSettings",
    "Bots",
    "Diagram",
    "Encoding",
    "Example",
    "Items",
    "Judge",
    "Line",
    "Part",
    "Scenes",
    "Script",
    "Table",
    "Teaching",
    "Words",
]
