"""Fish or Cut Bait in words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import assert_never

from rulebook import extras
from rulebook import fish_or_cut_bait as fish
from rulebook._kernel.errors import NotationError
from rulebook._kernel.result import ScoreItem, is_abandoned
from rulebook._text.results import player_or_stand_in
from rulebook._text.spelling import normalized
from rulebook._text.voice import Voice, scores_in_words
from rulebook.fish_or_cut_bait import Action, Die, View
from rulebook.fish_or_cut_bait._components import RIG_DICE
from rulebook.fish_or_cut_bait._dice import dice_in_play, rolls_left, showing, timed_part
from rulebook.fish_or_cut_bait._names import word


def blank(name: str, value: object, voice: Voice) -> str | None:
    match name, value:
        case "dice", str(dice):  # as a violation has them
            return dice_in_words(dice.split(), voice)
        case "dice", tuple(dice):
            return dice_in_words(dice, voice)
        case "die" | "face" | "faces" | "part", str():
            return word(value, voice)
        case "points" | "owed" | "most" | "total", int(n):
            return points(n, voice)
        case "scores", tuple(scores):
            return scores_in_words(scores, voice)
        case "used_ms", int(ms):
            return voice.count("{n} second", "{n} seconds", ms // 1000)
        case _:
            return None


def points(n: int, voice: Voice) -> str:
    return voice.count("{n} point", "{n} points", n)


def dice_in_words(dice: Iterable[str], voice: Voice) -> str:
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
            return voice.say("roll {dice}", dice=dice_in_words(dice, voice))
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


def view(view: View, voice: Voice) -> Iterator[str]:
    yield voice.say("{status}.", status=round_of(view, voice))
    yield voice.say("{status}.", status=status(view, voice.name(view.active), voice))
    if timed := timed_part(view.phase):
        in_air = view.phase.dice if isinstance(view.phase, fish.InAir) else ()
        faces = [
            voice.say("{face} on {die}", face=word(face, voice), die=dice_in_words([die], voice))
            for die, face in showing(timed).items()
            if die not in in_air
        ]
        if faces:
            yield voice.say("Showing: {faces}.", faces=voice.listed(faces))
        if in_air:
            yield voice.say("In the air: {dice}.", dice=dice_in_words(in_air, voice))
        if timed.chip:
            yield voice.say("{name} has the snag-free chip.", name=voice.name(view.active))
        if view.config.roll_ms:
            yield voice.count("{n} roll is left.", "{n} rolls are left.", rolls_to_come(view))
        else:
            seconds = max(view.config.turn_ms - timed.used_ms, 0) // 1000
            yield voice.count("{n} second is left.", "{n} seconds are left.", seconds)
    for name, line in zip(voice.names, view.sheet, strict=True):
        yield voice.count("{name} has {n} point.", "{name} has {n} points.", line.total, name=name)


def shorthand(text: str, view: View, at_table: bool) -> list[str]:
    """Typing has to be quick: `a` for all the dice, `13` or `rb` for some, `11` for a catch.

    `reroll 3` is `roll 3`, and `keep 1 2` rolls the other dice.
    """
    if isinstance(view.phase, fish.Ready):
        return [f"caught {text}"] if at_table else []
    if not isinstance(view.phase, fish.Rigging | fish.Fishing):
        return []
    in_play = dice_in_play(view.phase)
    verb, rest = re.findall(r"(?s)^(keep|re-?roll|roll|)(.*)", normalized(text))[0]
    named = _dice_named(rest or ("all" if verb.endswith("roll") else ""), in_play)
    thrown = [die for die in in_play if die not in named] if verb == "keep" else named
    return [f"roll {' '.join(thrown)}"] if named else []


def _dice_named(text: str, in_play: Sequence[Die]) -> Sequence[Die]:
    """The dice that a text names, by their first letters or in full. It may name none."""
    letters = re.sub(r"[\s,]", "", text)
    by_letter = {die[0]: die for die in in_play}
    if letters in {"a", "all"}:
        return in_play
    if set(letters) <= set(by_letter):
        return [by_letter[letter] for letter in letters]
    with suppress(NotationError):
        roll = fish.parse_action(f"roll {text}")
        if isinstance(roll, fish.Roll) and set(roll.dice) <= set(in_play):
            return roll.dice
    return []


class FishWords(extras.Words[Action, View]):
    RESULT_CODES = ("game-won", "game-tied")
    blank = staticmethod(blank)
    action = staticmethod(action)
    item = staticmethod(item)
    view = staticmethod(view)
    shorthand = staticmethod(shorthand)


EXTRA = FishWords()
