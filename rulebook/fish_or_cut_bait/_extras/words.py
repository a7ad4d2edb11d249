"""Fish or Cut Bait in words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final, assert_never

from rulebook import fish_or_cut_bait as fish
from rulebook._kernel.result import ScoreItem
from rulebook._kernel.typed import folded
from rulebook._kernel.voice import Voice, in_every_language, marked
from rulebook.fish_or_cut_bait import Action, Die, Face, View
from rulebook.fish_or_cut_bait._components import RIG_DICE
from rulebook.fish_or_cut_bait._dice import dice_in_play, rolls_left, showing, timed

RESULT_CODES: Final = ("game-won", "game-tied")
# Where a message's own template would not make a good sentence.
WORDING: Final = {
    "roll-all": "No dice are showing, so throw them all: {dice}.",
    "no-such-rig-face": "Die {die} has no face {face}. House rules can set its real faces.",
    "no-such-fish-face": "The {die} die has no face {face}. House rules can set its real faces.",
    "take-due": "{seat} must first take {owed} for Lucky 7.",
    "not-another-seat": "That is not one of the other players.",
    "clock-read": "{seat} has used {used_ms}.",
}
_WORDS: Final[dict[str, str]] = {
    Face.POLE: marked("pole"),
    Face.LURE: marked("lure"),
    Face.BOBBER: marked("bobber"),
    Face.BOAT: marked("boat"),
    Face.SNAG: marked("snag"),
    Face.BLANK: marked("blank"),
    Die.RED: marked("red"),
    Die.WHITE: marked("white"),
    Die.BLUE: marked("blue"),
}


def word(value: object, voice: Voice) -> str:
    """The name of a die or of a face."""
    return voice.translate(_WORDS.get(str(value), "")) or str(value)


def blank(name: str, value: str | int | tuple[str, ...], voice: Voice) -> str | None:
    match name, value:
        case "dice", str(dice):  # as a violation has them
            return _dice(dice.split(), voice)
        case "dice", tuple(dice):
            return _dice(dice, voice)
        case "die" | "face" | "faces" | "part", str():
            return word(value, voice)
        case "points" | "owed" | "most" | "total", int(n):
            return points(n, voice)
        case "used_ms", int(ms):
            return voice.count("{n} second", "{n} seconds", ms // 1000)
        case _:
            return None


def points(n: int, voice: Voice) -> str:
    return voice.count("{n} point", "{n} points", n)


def _dice(dice: Iterable[str], voice: Voice) -> str:
    listed = list(dice)
    names = voice.listed(word(die, voice) for die in listed)
    if listed[0] in RIG_DICE:
        return voice.count("die {dice}", "dice {dice}", len(listed), dice=names)
    return voice.count("the {dice} die", "the {dice} dice", len(listed), dice=names)


def item(item: ScoreItem, voice: Voice) -> str:
    if item.rule == "fish.catch":
        return voice.say("Round {round}", round=item.label.split()[-1])
    return voice.say("Taken by Lucky 7") if item.points > 0 else voice.say("Lost to Lucky 7")


def action(action: Action, voice: Voice) -> str:
    match action:
        case fish.Flip():
            return voice.say("flip the timer")
        case fish.Roll(dice):
            return voice.say("roll {dice}", dice=_dice(dice, voice))
        case fish.Fish():
            return voice.say("go fishing")
        case fish.Stop():
            return voice.say("stop")
        case fish.Take(n, seat):
            return voice.say(
                "take {points} from {name}", points=points(n, voice), name=voice.name(seat)
            )
        case fish.Rolled(faces):
            return voice.say(
                "the roll shows {faces}", faces=voice.listed(word(f, voice) for f in faces)
            )
        case fish.Caught(n):
            return voice.say("the catch is {points}", points=points(n, voice))
        case fish.Clock(_, elapsed_ms):
            return voice.say("the turn has lasted {time}", time=blank("used_ms", elapsed_ms, voice))
        case _:
            assert_never(action)


def status(view: View, name: str, voice: Voice) -> str:
    match view.phase:
        case fish.Over():
            return voice.say("Game over")
        case fish.Ready():
            return voice.say("{name} to flip the timer", name=name)
        case fish.Taking(owed):
            return voice.say("{name} to take {owed} more", name=name, owed=owed)
        case fish.Rigging() | fish.Fishing() | fish.InAir():
            if isinstance(timed(view.phase), fish.Rigging):
                return voice.say("{name} is rigging", name=name)
            return voice.say("{name} is fishing: {catch}", name=name, catch=view.catch)
        case _:
            assert_never(view.phase)


def round_of(view: View, voice: Voice) -> str:
    return voice.say("Round {round} of {rounds}", round=view.round, rounds=view.config.rounds)


def rolls_to_come(view: View) -> int:
    """The rolls that a paced turn still has, not counting dice that are in the air."""
    config, table = view.config, timed(view.phase)
    used_ms = table.used_ms if table else 0
    if isinstance(view.phase, fish.InAir):
        used_ms += config.roll_ms
    return rolls_left(config, used_ms, config.roll_ms)


def view(view: View, voice: Voice) -> Iterator[str]:
    yield voice.say("{status}.", status=round_of(view, voice))
    yield voice.say("{status}.", status=status(view, voice.name(view.active), voice))
    if table := timed(view.phase):
        in_air = view.phase.dice if isinstance(view.phase, fish.InAir) else ()
        faces = [
            voice.say("{face} on {die}", face=word(face, voice), die=_dice([die], voice))
            for die, face in showing(table).items()
            if die not in in_air
        ]
        if faces:
            yield voice.say("Showing: {faces}.", faces=voice.listed(faces))
        if in_air:
            yield voice.say("In the air: {dice}.", dice=_dice(in_air, voice))
        if table.chip:
            yield voice.say("{name} has the snag-free chip.", name=voice.name(view.active))
        if view.config.roll_ms:
            yield voice.count("{n} roll is left.", "{n} rolls are left.", rolls_to_come(view))
        else:
            seconds = max(view.config.turn_ms - table.used_ms, 0) // 1000
            yield voice.count("{n} second is left.", "{n} seconds are left.", seconds)
    for name, line in zip(voice.names, view.sheet, strict=True):
        yield voice.count("{name} has {n} point.", "{name} has {n} points.", line.total, name=name)


@cache
def spellings(kind: str) -> dict[str, list[str]]:
    """Each die or each face, with its name in every language."""
    voices = in_every_language(fish.GAME, lambda voice: [voice])
    things: Iterable[str] = Die if kind == "die" else Face
    return {thing: [word(thing, voice) for voice in voices] for thing in things}


def shorthand(text: str, view: View, table: bool) -> list[str]:
    """Typing has to be quick: `a` for all the dice, `13` or `rb` for some, `11` for a catch."""
    if isinstance(view.phase, fish.Ready):
        return [f"caught {text}"] * table
    if not isinstance(view.phase, fish.Rigging | fish.Fishing):
        return []
    dice = {die[0]: die for die in dice_in_play(view.phase)}
    typed = re.sub(r"^roll|[\s,]", "", folded(text))
    if typed in {"a", "all"} or folded(text) == "roll":
        typed = "".join(dice)
    return [f"roll {' '.join(dice[each] for each in typed)}"] if set(typed) <= set(dice) else []
