"""Fish or Cut Bait in words, and its prompts."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import assert_never

from rulebook import extras
from rulebook import fish_or_cut_bait as fish
from rulebook._core.errors import NotationError
from rulebook._core.result import ScoreItem
from rulebook._core.text.spelling import normalized
from rulebook._core.text.voice import Voice, scores_in_words, translatable
from rulebook.fish_or_cut_bait import Action, Die, View
from rulebook.fish_or_cut_bait._dice import dice_in_play, showing, timed_part
from rulebook.fish_or_cut_bait._names import word
from rulebook.fish_or_cut_bait._present.phrases import (
    dice_in_words,
    points,
    rolls_to_come,
    round_of,
    status,
)


class FishWords(extras.Words[Action, View]):
    RESULT_CODES = ("game-won", "game-tied")
    QUIET_CODES = ("clock-read",)  # the prompt shows the time better
    MINOR_CODES = ("dice-thrown", "dice-thrown-again", "catch-reported")
    TURN_CODES = ("turn-began",)
    TURN_IS_A_NUMBER = True
    TIP = translatable(
        "Enter flips the timer. Then type a for all the dice, 13 for 1 and 3, rb for red and blue."
    )
    TABLE_TIP = translatable("Type each turn's catch as a number.")

    def blank(self, name: str, value: object, voice: Voice) -> str | None:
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

    def action(self, action: Action, voice: Voice) -> str:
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
                return voice.say(
                    "the turn has lasted {time}", time=self.blank("used_ms", elapsed_ms, voice)
                )
            case _:
                assert_never(action)

    def item(self, item: ScoreItem, voice: Voice) -> str:
        if item.rule == "fish.catch":
            return voice.say("Round {round}", round=item.label.split()[-1])
        return voice.say("Taken by Lucky 7") if item.points > 0 else voice.say("Lost to Lucky 7")

    def view(self, view: View, voice: Voice) -> Iterator[str]:
        yield voice.say("{status}.", status=round_of(view, voice))
        yield voice.say("{status}.", status=status(view, voice.name(view.active), voice))
        if timed := timed_part(view.phase):
            in_air = view.phase.dice if isinstance(view.phase, fish.InAir) else ()
            faces = [
                voice.say(
                    "{face} on {die}", face=word(face, voice), die=dice_in_words([die], voice)
                )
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
            yield voice.count(
                "{name} has {n} point.", "{name} has {n} points.", line.total, name=name
            )

    def shorthand(self, text: str, view: View, at_table: bool) -> list[str]:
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

    def offer(self, moves: Sequence[Action], view: View, voice: Voice) -> list[str]:
        """One move stands for all the rolls, and one for each seat's takes."""
        rolls = [move for move in moves if isinstance(move, fish.Roll)]
        # Of the takes from one seat, the last is the largest.
        takes = {move.seat: move for move in moves if isinstance(move, fish.Take)}
        if takes:
            return [
                voice.say("{move} (or less)", move=self.action(t, voice)) for t in takes.values()
            ]
        said = [self.action(move, voice) for move in moves]
        if len(rolls) > 1:
            return [voice.say("{move} (or any of them)", move=said[0]), *said[len(rolls) :]]
        return said

    def ask_table(self, view: View, voice: Voice) -> tuple[str, Sequence[str]] | None:
        if isinstance(view.phase, fish.Ready):
            return voice.say("the catch, such as 11"), ["caught "]
        if isinstance(view.phase, fish.InAir):
            dice = self.blank("dice", view.phase.dice, voice)
            return voice.say("the faces of {dice}", dice=dice), ["rolled "]
        return None

    def doubt(self, action: Action, view: View, voice: Voice) -> str | None:
        if not isinstance(action, fish.Caught):
            return None
        from rulebook.fish_or_cut_bait._play.solver import solver_of

        possible = action.points in {node.timeout for node in solver_of(view.config).graph.nodes}
        return None if possible else voice.say("These dice cannot show {n}.", n=action.points)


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
