"""How the play page presents each game. Its texts are translated in the page's own catalogue."""

import attrs

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai


@attrs.frozen(kw_only=True)
class Shown:
    game: object
    title: str
    blurb: str
    art: list[str]
    colour: str
    legend: str
    # One move of each kind that has a button, with its key. Each button has a place of its own, so
    # the second half of a double tap never finds another move under the finger.
    buttons: list[tuple[str, str | None]]
    # These are codes of events.
    unlogged: list[str]
    unannounced: list[str]  # too small for the news, which has only a few lines
    dwelt_on: list[str]  # their frames stay on the screen for longer
    headings: list[str]  # they begin a paragraph of the log
    can_keep_score: bool = False  # a number typed at a table is a whole turn


GAMES = [
    Shown(
        game=ukai.GAME,
        title="Ukai",
        blurb="Sail down a river of hidden cards, and reach the goal before the torches go out.",
        art=["torch", "peckish", "fish"],
        colour="#1b4266",
        legend="A star hides a big fish, a rock or a special card. Ending short of the goal costs"
        " the number at the end of your row.",
        buttons=[("decline", None)],
        unlogged=["row-dealt"],
        unannounced=["turn-began", "card-kept", "sailed", "victim-chosen", "peek-chosen"],
        dwelt_on=["card-flipped"],
        headings=["turn-began"],
    ),
    Shown(
        game=fish.GAME,
        title="Fish or Cut Bait",
        blurb="Roll a rig, then roll for fish, against the timer. One snag and you start again.",
        art=["pole", "bobber", "snag"],
        colour="#17524c",
        legend="Tap a die to keep it. Keys: 1 to 4 keep a die, R flips or rolls, F fishes,"
        " S stops.",
        buttons=[("flip", "r"), ("roll 1 2 3 4", "r"), ("fish", "f"), ("stop", "s")],
        unlogged=["clock-read"],
        unannounced=["turn-began", "dice-thrown", "dice-thrown-again", "catch-reported"],
        dwelt_on=["dice-landed"],
        headings=["turn-began"],
        can_keep_score=True,
    ),
]
