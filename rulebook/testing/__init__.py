"""A test kit for games, and for what is built on them. It needs the extra `testing`."""

from rulebook.testing import fish_or_cut_bait, ukai
from rulebook.testing._machine import GameMachine

__all__ = ["GameMachine", "fish_or_cut_bait", "ukai"]
