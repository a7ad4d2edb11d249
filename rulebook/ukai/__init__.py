"""Ukai: sail down a river of cards and reach the goal before the torches go out.

The *river* is a grid of 30 face-down cards. Each player has one boat, also called a fisherman. In a
turn, you move your boat one step, flip (turn over) the card there and keep it. One *torch* goes out
after each round, and the game ends when none is left or every boat is in the goal.

Chance decides the deal, the face of each card, and which card is stolen. The game waits for chance
just as it waits for a player, and you pass what chance decided to `apply` as an outcome.
"""

from rulebook.ukai._actions import (
    Action,
    Dealt,
    Decline,
    Discard,
    Move,
    Outcome,
    Peek,
    Revealed,
    Rob,
    Sail,
    Stolen,
)
from rulebook.ukai._beliefs import sample_state
from rulebook.ukai._chance import chance_outcomes, sample_outcome
from rulebook.ukai._components import RIVER, Back, Card, Column, Space
from rulebook.ukai._config import BonusGoesTo, Config, EmptiedSpaces
from rulebook.ukai._events import (
    BonusEarned,
    CardDiscarded,
    CardFlipped,
    CardKept,
    CardPeeked,
    CardStolen,
    ChoiceOffered,
    Declined,
    Event,
    GameEnded,
    HandShown,
    NoTarget,
    NothingFound,
    PeekChosen,
    PenaltyPaid,
    PlayEnded,
    RowDealt,
    Sailed,
    TorchWentOut,
    TurnBegan,
    TurnSkipped,
    VictimChosen,
)
from rulebook.ukai._first_player import rock_paper_scissors
from rulebook.ukai._game import GAME, Game
from rulebook.ukai._legality import all_moves, check, legal_moves, to_act
from rulebook.ukai._notation import parse_action
from rulebook.ukai._position import position
from rulebook.ukai._reducer import apply, start, step
from rulebook.ukai._rules import RULES
from rulebook.ukai._scoring import result, scores
from rulebook.ukai._state import (
    Dealing,
    Discarding,
    Eyeing,
    Flipping,
    Glimpse,
    Loss,
    Over,
    Peeking,
    Phase,
    Robbing,
    Sailing,
    SailingOn,
    State,
    Stealing,
)
from rulebook.ukai._view import SeenGlimpse, SeenLoss, View, event_for, view

__all__ = [
    "GAME",
    "RIVER",
    "RULES",
    "Action",
    "Back",
    "BonusEarned",
    "BonusGoesTo",
    "Card",
    "CardDiscarded",
    "CardFlipped",
    "CardKept",
    "CardPeeked",
    "CardStolen",
    "ChoiceOffered",
    "Column",
    "Config",
    "Dealing",
    "Dealt",
    "Decline",
    "Declined",
    "Discard",
    "Discarding",
    "EmptiedSpaces",
    "Event",
    "Eyeing",
    "Flipping",
    "Game",
    "GameEnded",
    "Glimpse",
    "HandShown",
    "Loss",
    "Move",
    "NoTarget",
    "NothingFound",
    "Outcome",
    "Over",
    "Peek",
    "PeekChosen",
    "Peeking",
    "PenaltyPaid",
    "Phase",
    "PlayEnded",
    "Revealed",
    "Rob",
    "Robbing",
    "RowDealt",
    "Sail",
    "Sailed",
    "Sailing",
    "SailingOn",
    "SeenGlimpse",
    "SeenLoss",
    "Space",
    "State",
    "Stealing",
    "Stolen",
    "TorchWentOut",
    "TurnBegan",
    "TurnSkipped",
    "VictimChosen",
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
    "rock_paper_scissors",
    "sample_outcome",
    "sample_state",
    "scores",
    "start",
    "step",
    "to_act",
    "view",
]
