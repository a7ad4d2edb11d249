"""Every rule, in the order of play. Search this package for an id to find its code."""

from typing import Final

from rulebook._core.rule import Basis, Rule

_PRINTED, _RULING, _ASSUMED = Basis.PRINTED, Basis.RULING, Basis.ASSUMED
_PLAYING = 'Geeky Hobbies, "Playing the Game".'

# fmt: off
RULES: Final[tuple[Rule, ...]] = (
    Rule("fish.players", "Players", _RULING,
        "One to twelve people play.",
        "No source gives a number of players. Someone alone can play for a high score.",
        ("players",)),
    Rule("fish.rig-dice", "The rig dice", _ASSUMED,
        "The four brown dice build the rig. We number them 1 to 4. A face shows one of the four"
        " parts (pole, lure, bobber, boat) or a snag.",
        "The sources name five symbols, and a die has six faces. A second pole fills the gap"
        " without inventing a symbol.",
        ("rig_dice",)),
    Rule("fish.fish-dice", "The fish dice", _ASSUMED,
        "A red, a white and a blue die catch the fish. Five faces of each show a fish with its"
        " points, and the sixth shows a snag.",
        "The Playful Otter gives the colours and the one snag. No source gives the points.",
        ("fish_dice",)),
    Rule("fish.first-player", "Who starts", _PRINTED,
        "The players choose who goes first, in any way that they like.",
        'Geeky Hobbies, "Setup".',
        ("first_seat",)),
    Rule("fish.turn-order", "Turn order", _PRINTED,
        "The first player opens every round, and the dice pass from each player to the next.",
        'Geeky Hobbies, "Setup" and "Playing the Game".',
        ("first_seat",)),
    Rule("fish.chip-at-setup", "Nobody starts with the chip", _RULING,
        "Every turn begins without the snag-free chip, the first turn of the game included.",
        "The source hands the chip to the first player along with the dice, yet says that a"
        " player earns it by a roll and holds it for one turn. So the handover protects nobody."),
    Rule("fish.flip", "Flipping the timer", _PRINTED,
        "You begin your turn by flipping the timer. You then build a rig, with the four rig dice.",
        _PLAYING),
    Rule("fish.first-roll", "The first roll", _PRINTED,
        "Your first roll for a rig, or for fish, is of all the dice that you may use.",
        _PLAYING),
    Rule("fish.reroll", "Rolling again", _PRINTED,
        "Once they show, you may throw one, some or all of them again, as often as time allows.",
        _PLAYING),
    Rule("fish.kept-dice", "Kept dice are not locked", _RULING,
        "A die that you kept may be thrown in a later roll, even if it is part of a partial rig.",
        "The source talks of rolling the last die for the boat, but it also leaves the choice of"
        " what to keep entirely to the player."),
    Rule("fish.dice-in-air", "Dice in the air", _RULING,
        "Nobody moves between a throw and its landing. A die's six faces are equally likely.",
        "Keeping the throw apart from its outcome lets real dice, a seed and a search all supply"
        " outcomes in the same way."),
    Rule("fish.rig-snag", "A snag while rigging", _PRINTED,
        "The snag is the pole that has caught a boot. If a rig die shows a snag and you have no"
        " chip, all four dice are cleared, the kept ones as well.",
        _PLAYING),
    Rule("fish.chip", "Earning the chip", _PRINTED,
        "When three or more rig dice show the same part after a roll, you get the snag-free chip."
        " Three snags do not earn it.",
        _PLAYING),
    Rule("fish.chip-counts-kept", "What counts as three alike", _RULING,
        "Kept dice count, and so does four alike. Blanks and fish dice never earn the chip.",
        "The source asks that a player have three of a symbol other than the snag, not that they"
        " come in one throw, and says so only of rigging."),
    Rule("fish.chip-lifetime", "How long the chip lasts", _PRINTED,
        "With the chip, you ignore every snag. It is yours for the rest of the turn, while rigging"
        " and while fishing, and is never used up.",
        _PLAYING),
    Rule("fish.ignored-snag", "A snag with the chip", _RULING,
        "With the chip, a snag just lies there. It is not a part of a rig, it scores nothing, and"
        " you may throw it again.",
        "The source says that the snag is ignored, and gives it neither a value nor a free throw."),
    Rule("fish.triple-with-snag", "Three alike and a snag", _RULING,
        "If you have no chip and show three alike with a snag, you get the chip, and the dice are"
        " cleared. A house rule can instead give you the chip and leave the dice, or clear the"
        " dice and give you no chip.",
        "Two printed rules apply at once, and the source puts neither first. Each of the three"
        " readings is fair. Ours applies both rules to the roll as it landed.",
        ("triple_with_snag",)),
    Rule("fish.partial-rig", "A partial rig", _PRINTED,
        "With a pole, a lure and a bobber but no boat, you may go fishing without the blue die,"
        " or roll on.",
        _PLAYING),
    Rule("fish.fishing-is-free", "Going fishing takes no time", _RULING,
        "In paced play only rolls use up time, so settling for a partial rig uses none. A real"
        " timer runs on.",
        "It is a choice and not a throw, and the source gives it no cost."),
    Rule("fish.snag-beats-rig", "A partial rig and a snag", _RULING,
        "Without the chip, a pole, a lure, a bobber and a snag are cleared like any other snag.",
        "After a snag the source makes a player roll again, whereas a partial rig only lets them"
        " fish. The duty outranks the permission."),
    Rule("fish.full-rig", "A full rig", _PRINTED,
        "As soon as all four parts show, you are fishing with all three fish dice, none of them"
        " thrown yet.",
        _PLAYING),
    Rule("fish.fishing", "Fishing", _PRINTED,
        "Roll the fish dice. You may keep some and roll the others again, until you are satisfied"
        " or out of time.",
        _PLAYING),
    Rule("fish.no-way-back", "No way back", _RULING,
        "Once you are fishing, only a snag sends you back to rigging.",
        "The source names no other way to return."),
    Rule("fish.fishing-snag", "A snag while fishing", _PRINTED,
        "If a fish die shows a snag and you have no chip, you lose all your fish and your rig. You"
        " start rigging afresh while the timer runs on.",
        'Geeky Hobbies, "Playing the Game". The Playful Otter adds that kept fish are lost.'),
    Rule("fish.stop", "Stopping", _PRINTED,
        "You may end your turn before the time is up.",
        _PLAYING),
    Rule("fish.timer", "The timer", _PRINTED,
        "Your turn ends when the timer runs out. The timer in the box runs for 45 seconds.",
        _PLAYING,
        ("turn_ms",)),
    Rule("fish.last-roll", "The last roll", _RULING,
        "Dice thrown in time count in full when they land, even if time has run out by then. So"
        " does a snag among them.",
        "The source does not say. If a late snag did not count, a last throw would risk nothing."),
    Rule("fish.clock", "Reporting the time", _RULING,
        "The program that runs the game reports how long ago the timer was flipped, and in which"
        " turn. A report is accepted from the flip until the catch is scored, with dice in the air"
        " too. The time used is the larger of the reading and what it was before.",
        "Rules that read no clock can be replayed. Naming the turn, and never going back, makes a"
        " late or repeated reading harmless."),
    Rule("fish.paced", "Paced play", _RULING,
        "You can play without the timer, by counting each roll as a fixed time when it lands. At"
        " 3 seconds a roll, a turn of 45 seconds has 15 rolls.",
        "Bots and play by post have no real clock, and their turns must still end.",
        ("roll_ms",)),
    Rule("fish.catch", "The catch", _PRINTED,
        "When your turn ends, you score the sum of the fish dice that show. It goes in this"
        " round's box and onto your total.",
        _PLAYING),
    Rule("fish.reported-catch", "Reporting a whole turn", _RULING,
        "In place of the flip, a scorekeeper may report the catch of the whole turn, from 0 to"
        " 297. It scores like any catch, Lucky 7 included, and is not compared with the dice.",
        "Nobody can type every roll of a real turn, and the real dice may differ from the assumed"
        " ones."),
    Rule("fish.lucky-seven", "Lucky 7", _PRINTED,
        "In this variant, a catch of exactly 7 scores as usual and you also take 7 points from"
        " the other players' totals, divided as you like.",
        'Geeky Hobbies, "Variant Rule".',
        ("lucky_seven",)),
    Rule("fish.lucky-seven-short", "When the others have too little", _RULING,
        "You can take only points that someone has. If the others have fewer than 7 between them,"
        " you take all of those.",
        "The source speaks of stealing points, and one cannot steal what is not there.",
        ("negative_totals",)),
    Rule("fish.lucky-seven-split", "Dividing the seven", _RULING,
        "You must take the points, however your turn ended and in the last turn too, and no"
        " timer runs while you do. Name a player and an amount, as often as needed. Whenever only"
        " one other player has points, or the others have no more than you are owed, the rest is"
        " taken for you. Taken points change totals but no box, and set off no further Lucky 7.",
        "The source says that you get to take the points, but declining would only cost you"
        " points. It leaves the division to you and gives no procedure. This one allows every"
        " division and never asks when there is no choice."),
    Rule("fish.lucky-seven-debt", "Totals below zero", _RULING,
        "No total falls below zero, unless a house rule allows it. Under that house rule, you"
        " take all 7 from whichever other players you like, whatever they have. Against one"
        " opponent that is done for you.",
        "The source sets no lowest total, so this reading is possible too.",
        ("negative_totals",)),
    Rule("fish.game-end", "The end", _PRINTED,
        "The game ends when everyone has had a turn in each of eight rounds. The highest total"
        " wins.",
        'Geeky Hobbies, "End of Game".',
        ("rounds",)),
    Rule("fish.tie", "Ties", _RULING,
        "Players who tie for the highest total all win.",
        "No source has a tie-break."),
)
"""Every rule of the game, in the order of play."""
# fmt: on
