"""The options of Fish or Cut Bait in words, for a form. It leaves out who plays and who starts."""

from collections.abc import Mapping, Sequence

from rulebook._text.voice import Voice
from rulebook.extras import PACE_MS
from rulebook.fish_or_cut_bait import Config, Face, TripleWithSnag
from rulebook.fish_or_cut_bait._components import BIGGEST_FISH, FISH_DICE, RIG_DICE, SIDES, SNAG
from rulebook.fish_or_cut_bait._names import word
from rulebook.render._form import Cell, Field, one_of


def fields(config: Config, voice: Voice) -> list[Field]:
    say = voice.say
    rig_dice = [say("Rig die {n}", n=die) for die in RIG_DICE]
    fish_dice = [word(die, voice) for die in FISH_DICE]
    rig_faces: dict[object, str] = {face: word(face, voice) for face in Face}
    fish_faces: dict[object, str] = {f: word(f, voice) for f in (SNAG, *range(BIGGEST_FISH + 1))}
    return [
        Field(
            "rig_dice",
            say("The faces of the rig dice"),
            say("These are the four brown dice. List each one's six faces, in any order."),
            _dice(rig_dice, rig_faces),
        ),
        Field(
            "fish_dice",
            say("The faces of the fish dice"),
            say("List the number beside each fish."),
            _dice(fish_dice, fish_faces),
        ),
        Field("rounds", say("Rounds"), is_basic=True),
        Field("turn_ms", say("The length of a turn, in thousandths of a second")),
        Field(
            "roll_ms",
            say("Timer"),
            rows=one_of({0: say("real time"), PACE_MS: say("3 s a roll, no hurry")}),
            is_basic=True,
        ),
        Field("lucky_seven", say("Lucky 7"), is_basic=True),
        Field("negative_totals", say("Lucky 7 may take a total below zero")),
        Field(
            "triple_with_snag",
            say("Three alike and a snag"),
            rows=one_of(
                {
                    TripleWithSnag.CHIP_AND_REROLL: say("earn the chip, and clear the dice"),
                    TripleWithSnag.CHIP_SAVES: say("earn the chip, and the dice stay"),
                    TripleWithSnag.SNAG_WINS: say("earn nothing, and clear the dice"),
                }
            ),
        ),
    ]


def _dice(names: Sequence[str], faces: Mapping[object, str]) -> list[tuple[str, list[Cell]]]:
    return [
        (name, [Cell((die, side), choices=faces) for side in range(SIDES)])
        for die, name in enumerate(names)
    ]
