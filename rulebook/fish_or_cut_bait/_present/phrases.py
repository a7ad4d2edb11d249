"""The phrases that the sentences, the scene and the text picture share."""

from collections.abc import Iterable
from typing import assert_never

from rulebook import fish_or_cut_bait as fish
from rulebook._core.result import is_abandoned
from rulebook._core.text.results import player_or_stand_in
from rulebook._core.text.voice import Voice
from rulebook.fish_or_cut_bait import View
from rulebook.fish_or_cut_bait._components import RIG_DICE
from rulebook.fish_or_cut_bait._dice import rolls_left, timed_part
from rulebook.fish_or_cut_bait._names import word


def points(n: int, voice: Voice) -> str:
    return voice.count("{n} point", "{n} points", n)


def dice_in_words(dice: Iterable[str], voice: Voice) -> str:
    listed = list(dice)
    names = voice.listed(word(die, voice) for die in listed)
    if listed[0] in RIG_DICE:
        return voice.count("die {dice}", "dice {dice}", len(listed), dice=names)
    return voice.count("the {dice} die", "the {dice} dice", len(listed), dice=names)


def status(view: View, name: str, voice: Voice) -> str:
    if is_abandoned(view.config.players, view.resigned):
        return voice.say("Game over")
    name = player_or_stand_in(name, view.active, view.resigned, voice)
    match view.phase:
        case fish.Over():
            return voice.say("Game over")
        case fish.Ready():
            return voice.say("{name} to flip the timer", name=name)
        case fish.Taking(owed):
            return voice.say("{name} to take {owed} more", name=name, owed=owed)
        case fish.Rigging() | fish.Fishing() | fish.InAir():
            if isinstance(timed_part(view.phase), fish.Rigging):
                return voice.say("{name} is rigging", name=name)
            return voice.say("{name} is fishing: {catch}", name=name, catch=view.catch)
        case _:
            assert_never(view.phase)


def round_of(view: View, voice: Voice) -> str:
    return voice.say("Round {round} of {rounds}", round=view.round, rounds=view.config.rounds)


def rolls_to_come(view: View) -> int:
    """The rolls that a paced turn still has, not counting dice that are in the air."""
    config, timed = view.config, timed_part(view.phase)
    used_ms = timed.used_ms if timed else 0
    if isinstance(view.phase, fish.InAir):
        used_ms += config.roll_ms
    return rolls_left(config, used_ms, config.roll_ms)
