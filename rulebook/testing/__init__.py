"""Tools for testing games, and programs that are built on them.

This package uses Hypothesis, which comes with the optional dependency `testing`.
"""

from rulebook._core.errors import needs_extra

with needs_extra("testing"):
    from rulebook.testing import fish_or_cut_bait, ukai
    from rulebook.testing._configs import configs
    from rulebook.testing._conformance import check_game
    from rulebook.testing._machine import GameMachine
    from rulebook.testing._strategies import actions, states, views

__all__ = [
    "GameMachine",
    "actions",
    "check_game",
    "configs",
    "fish_or_cut_bait",
    "states",
    "ukai",
    "views",
]
