"""Fish or Cut Bait: roll a rig, then fish, before the timer runs out.

In each turn, you first roll four dice until they show a *rig*, which is your fishing gear. A pole,
a lure and a bobber are a partial rig, and a boat as well makes it a full rig. You then roll the
fish dice for points, which are your *catch*. A *snag* is the bad face of a die, and makes you start
again. Three of a kind on the rig dice earns the *chip*, which protects you from snags for the rest
of the turn.

After a roll, the game waits until you pass what the dice show to `apply` as an outcome.
"""

from rulebook.fish_or_cut_bait._actions import (
    Action,
    Caught,
    Clock,
    Fish,
    Flip,
    Move,
    Outcome,
    Report,
    Roll,
    Rolled,
    Stop,
    Take,
)
from rulebook.fish_or_cut_bait._chance import chance_outcomes, sample_outcome
from rulebook.fish_or_cut_bait._components import Die, Face, FishFace
from rulebook.fish_or_cut_bait._config import Config, TripleWithSnag
from rulebook.fish_or_cut_bait._events import (
    CatchReported,
    CatchScored,
    CatchSnagged,
    ChipEarned,
    ChipReturned,
    ClockRead,
    DiceLanded,
    DiceThrown,
    Event,
    FishingBegan,
    GameEnded,
    LuckySeven,
    PointsTaken,
    RigSnagged,
    SnagIgnored,
    Stopped,
    TimeRanOut,
    TimerFlipped,
    TurnBegan,
)
from rulebook.fish_or_cut_bait._game import GAME, Game
from rulebook.fish_or_cut_bait._legality import all_moves, check, legal_moves, to_act
from rulebook.fish_or_cut_bait._notation import parse_action
from rulebook.fish_or_cut_bait._position import position
from rulebook.fish_or_cut_bait._reducer import apply, start, step
from rulebook.fish_or_cut_bait._rules import RULES
from rulebook.fish_or_cut_bait._scoring import result, scores
from rulebook.fish_or_cut_bait._state import (
    Fishing,
    InAir,
    Line,
    Over,
    Phase,
    Ready,
    Rigging,
    State,
    Taking,
)
from rulebook.fish_or_cut_bait._view import View, event_for, sample_state, view

__all__ = [
    "GAME",
    "RULES",
    "Action",
    "CatchReported",
    "CatchScored",
    "CatchSnagged",
    "Caught",
    "ChipEarned",
    "ChipReturned",
    "Clock",
    "ClockRead",
    "Config",
    "DiceLanded",
    "DiceThrown",
    "Die",
    "Event",
    "Face",
    "Fish",
    "FishFace",
    "Fishing",
    "FishingBegan",
    "Flip",
    "Game",
    "GameEnded",
    "InAir",
    "Line",
    "LuckySeven",
    "Move",
    "Outcome",
    "Over",
    "Phase",
    "PointsTaken",
    "Ready",
    "Report",
    "RigSnagged",
    "Rigging",
    "Roll",
    "Rolled",
    "SnagIgnored",
    "State",
    "Stop",
    "Stopped",
    "Take",
    "Taking",
    "TimeRanOut",
    "TimerFlipped",
    "TripleWithSnag",
    "TurnBegan",
    "View",
    "all_moves",
    "apply",
    "chance_outcomes",
    "check",
    "event_for",
    "legal_moves",
    "parse_action",
    "position",
    "result",
    "sample_outcome",
    "sample_state",
    "scores",
    "start",
    "step",
    "to_act",
    "view",
]
