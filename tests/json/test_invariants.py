"""Each invariant is checked: a state or view that breaks just that one is refused, by name."""

import re

import attrs
import pytest

from rulebook import RulebookError, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.fish_or_cut_bait import Fishing, InAir, Line, Rigging, Taking
from rulebook.ukai import RIVER, Back, Card, Glimpse, Space
from tests.support import script

NOBODY = Line((), 0, 0, 0)
NEW = script.fish().state
ONE = script.fish("caught 5").state
SEVENS = script.fish("caught 9; caught 9; caught 7", players=3, lucky_seven=True).state
NINE, _, SEVEN = SEVENS.sheet
RIG = fish.Roll([1, 2, 3, 4]).dice
RED_WHITE = fish.Roll(["red", "white"]).dice


def rig(faces, chip=False, used_ms=0):
    return Rigging(tuple(map(fish.Face, faces.split())), chip, used_ms)


DEALING = script.Script(ukai.Config()).state
DEALT = script.river().state
MOVED = script.river("sail a1; revealed ayu-1; sail c1; revealed ayu-2").state
EYES = script.river("sail a1; revealed eyes").state
PEEKED = script.river("sail a1; revealed eyes; peek a2; revealed ayu-5", peek_costs_turn=True).state
FREE_PEEK = script.river("sail a1; revealed eyes; peek a2; revealed ayu-5").state
ROBBING = script.river("sail a1; revealed ayu-1; sail c1; revealed peckish").state
ROBBED = ukai.apply(ukai.apply(ROBBING, ukai.Rob(0)), ukai.Stolen("ayu-1"))
DANCED = script.river("sail a1; revealed dancing-boat").state
HEMMED = script.river(
    "sail a1; revealed ayu-1; sail b1; revealed ayu-1", start_columns=["b", "c", "a"]
).state
(LOSS,) = ROBBED.losses
SEEN = ukai.view(ROBBED, 2)
(SEEN_LOSS,) = SEEN.losses
PEEK_SEEN = ukai.view(PEEKED, 0)


def boats(text):
    return tuple(map(Space, text.split()))


def lost(**changes):
    return {"losses": (attrs.evolve(LOSS, **changes),)}


def seen_lost(**changes):
    return {"losses": (attrs.evolve(SEEN_LOSS, **changes),)}


BROKEN = [
    (NEW, {"turn": 0}, "turn is one of the game's turns"),
    (NEW, {"turn": 17}, "turn is one of the game's turns"),
    (NEW, {"phase": fish.Over()}, "only the last turn ends the game"),
    (NEW, {"sheet": (NOBODY,)}, "the sheet has a line per seat"),
    (NEW, {"turn": 2}, "each seat has a box per turn that it has played"),
    (ONE, {"sheet": (Line((298,), 0, 0, 298), NOBODY)}, "each box holds a catch"),
    (ONE, {"sheet": (Line((-1,), 0, 0, -1), NOBODY)}, "each box holds a catch"),
    (ONE, {"sheet": (Line((5,), 0, 0, 6), NOBODY)}, "each total is the boxes, plus taken, minus lost"),
    (ONE, {"sheet": (Line((5,), 0, 6, -1), NOBODY)}, "no total is below 0"),
    (ONE, {"sheet": (Line((7,), 1, 1, 7), NOBODY)}, "only Lucky 7 moves points"),
    (ONE, {"sheet": (Line((5,), -1, 0, 4), NOBODY)}, "only Lucky 7 moves points"),
    (ONE, {"sheet": (Line((5,), 0, -1, 6), NOBODY)}, "only Lucky 7 moves points"),
    (ONE, {"sheet": (Line((5,), 0, 1, 4), NOBODY)}, "what is taken is lost"),
    (NEW, {"phase": rig("", used_ms=-1)}, "used_ms lies within the turn"),
    (NEW, {"phase": rig("", used_ms=45_000)}, "used_ms lies within the turn"),
    (NEW, {"phase": InAir(rig(""), RIG[:1])}, "the dice in the air make a legal roll"),
    (NEW, {"phase": Fishing(RIG, (), False, 0)}, "a rig gives two fish dice or three"),
    (NEW, {"phase": rig("pole")}, "all the dice show, or none"),
    (NEW, {"phase": Fishing(RED_WHITE, (1, 6), False, 0)}, "every die shows one of its own faces"),
    (NEW, {"phase": rig("pole pole lure snag")}, "no snag shows without the chip"),
    (NEW, {"phase": rig("pole pole pole lure")}, "a triple earns the chip"),
    (NEW, {"phase": rig("pole lure bobber boat")}, "a full rig goes fishing at once"),
    (SEVENS, {"phase": Taking(0)}, "up to 7 points are owed, after a Lucky 7"),
    (SEVENS, {"sheet": (NINE, NINE, NINE)}, "up to 7 points are owed, after a Lucky 7"),
    (SEVENS, {"sheet": (NINE, Line((9,), 0, 1, 8), Line((7,), 1, 0, 8))}, "up to 7 points are owed, after a Lucky 7"),
    (SEVENS, {"sheet": (NINE, Line((0,), 0, 0, 0), SEVEN)}, "the player is asked only if there is a choice"),
    (fish.view(NEW, 0), {"catch": 1}, "round, active and catch follow from the rest"),
    (fish.view(NEW, 0), {"turn": 0}, "turn is one of the game's turns"),
    (DEALING, {"river": (Back.PLAIN,)}, "the river is dealt a row at a time"),
    (DEALING, {"river": DEALT.river}, "the river is dealt a row at a time"),
    (DEALING, {"river": (Back.PLAIN,) * 15}, "the backs dealt are the deck's"),
    (DEALING, {"river": (None,) * 5}, "the backs dealt are the deck's"),
    (DEALING, {"torches": 7}, "nothing else happens during the deal"),
    (DEALT, {"hands": ()}, "there is a fisherman and a hand per seat"),
    (DEALT, {"active": 3}, "the active seat is a seat of this game"),
    (DEALT, {"river": (*DEALT.river, None)}, "the river has 30 spaces"),
    (DEALT, {"unseen": DEALT.unseen[1:-1]}, "the cards make up the deck, but the count of ayu-1, rock-small is off"),
    (DEALT, {"river": (Back.MARKED,) * 30}, "the backs fit the river's cards"),
    (DEALT, {"unseen": DEALT.unseen[::-1]}, "every pile is sorted"),
    (MOVED, {"hands": MOVED.hands[::-1]}, "the hands follow from the flips and the losses"),
    (MOVED, {"flipped": ((Card.EYES,) * 2, (Card.AYU_5,) * 3, ())}, "no more is flipped than the deck has, but eyes, ayu-5 is"),
    (ROBBED, {"losses": (LOSS,) * 6}, "there is at most one loss per peckish and black bass"),
    (ROBBED, {"losses": (LOSS,) * 2}, "each loss comes from a flipped peckish or black bass"),
    (ROBBED, lost(seat=3), "a loss names seats of this game"),
    (ROBBED, lost(robber=3), "a loss names seats of this game"),
    (ROBBED, lost(robber=0), "nobody robs themselves"),
    (ROBBED, lost(robber=2), "each loss comes from a flipped peckish or black bass"),
    (ROBBED, lost(flipped=(Card.AYU_1, Card.AYU_2)), "what a seat has flipped only grows"),
    (ROBBED, lost(card=Card.AYU_2), "the hands follow from the flips and the losses"),
    (MOVED, {"boats": boats("a1 a1 e0")}, "no two fishermen share a space"),
    (MOVED, {"boats": boats("a1 c1 d0")}, "a fisherman on the bank has not moved"),
    (MOVED, {"boats": boats("a0 c1 e0")}, "a fisherman on the bank has not moved"),
    (MOVED, {"boats": boats("a1 c1 e1")}, "a fisherman is on a card just until its flip"),
    (MOVED, {"phase": ukai.Flipping(), "active": 0}, "a fisherman is on a card just until its flip"),
    (FREE_PEEK, {"resting": 0}, "only a peek under peek_costs_turn costs a turn"),
    (PEEKED, {"resting": 2}, "only a peek under peek_costs_turn costs a turn"),
    (PEEKED, {"active": 0}, "a resting seat is skipped"),
    (PEEKED, {"glimpse": Glimpse(1, Space.A2, Card.AYU_5)}, "only the seat that flipped eyes has peeked"),
    (PEEKED, {"glimpse": Glimpse(0, Space.GOAL, Card.AYU_5)}, "a peeked card is in the river"),
    (PEEKED, {"glimpse": Glimpse(0, Space.B1, Card.AYU_5)}, "a peeked card is in the river"),
    (PEEKED, {"phase": ukai.Flipping(), "boats": boats("a1 a2 e0")}, "a peeked card is in the river"),
    (MOVED, {"torches": -1}, "torches never rise or go below 0"),
    (DANCED, {"torches": 8}, "torches never rise or go below 0"),
    (MOVED, {"torches": 0}, "the game ends in the dark, or with all arrived"),
    (MOVED, {"phase": ukai.Over()}, "the game ends in the dark, or with all arrived"),
    (EYES, {"phase": ukai.Sailing()}, "no card is carried out between turns"),
    (HEMMED, {"active": 2}, "a seat that cannot sail is skipped"),
    (EYES, {"active": 1}, "cards are flipped on the river"),
    (ROBBING, {"phase": ukai.Stealing(2)}, "the victim is another seat with a card"),
    (EYES, {"phase": ukai.Peeking(RIVER[-1])}, "the card peeked at is within reach"),
    (EYES, {"phase": ukai.Robbing()}, "an effect asks only if it has a target"),
    (EYES, {"phase": ukai.SailingOn()}, "the cards being carried out fit the phase"),
    (SEEN, {"hands": ()}, "there is a hand per seat"),
    (SEEN, seen_lost(robber=None), "a discard is shown to all"),
    (SEEN, seen_lost(card=Card.AYU_2), "the hands follow from the flips and the losses"),
    (SEEN, seen_lost(card=Card.AYU_1), "a view shows what its seat may know"),
    (SEEN, {"torches": 9}, "torches never rise or go below 0"),
    (PEEK_SEEN, {"glimpse": ukai.SeenGlimpse(0, Space.GOAL, None)}, "a peeked card is in the river"),
    (PEEK_SEEN, {"glimpse": ukai.SeenGlimpse(0, Space.A2, Card.EYES)}, "the peeked card is still in the river"),
]  # fmt: skip


@pytest.mark.parametrize(("sound", "changes", "invariant"), BROKEN)
def test_a_broken_invariant_is_named(sound, changes, invariant):
    sound.validate()
    with pytest.raises(RulebookError, match=f"^broken invariant: {re.escape(invariant)}$"):
        attrs.evolve(sound, **changes).validate()
