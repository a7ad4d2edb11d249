"""What the reference has besides the rules: its chapters, and each rule under house rules."""

from typing import Final

from rulebook._core.config import changed_options
from rulebook._core.text.voice import Voice, translatable
from rulebook.fish_or_cut_bait import Config
from rulebook.fish_or_cut_bait._dice import rolls_left
from rulebook.fish_or_cut_bait._teach import lesson

CHAPTERS: Final = {
    "fish.players": translatable("Setting up"),
    "fish.flip": translatable("Your turn"),
    "fish.rig-snag": translatable("Building a rig"),
    "fish.fishing": translatable("Fishing"),
    "fish.stop": translatable("Ending your turn"),
    "fish.lucky-seven": translatable("The Lucky 7 variant"),
    "fish.game-end": translatable("Winning"),
}


def house_rule(rule: str, config: Config, voice: Voice) -> str | None:
    say, changed = voice.say, changed_options(config)
    match rule:
        case "fish.rig-dice" if "rig_dice" in changed:
            return say("The four brown dice build the rig. The table of dice gives their faces.")
        case "fish.fish-dice" if "fish_dice" in changed:
            return say(
                "A red, a white and a blue die catch the fish. The table of dice gives their faces."
            )
        case "fish.triple-with-snag" if "triple_with_snag" in changed:
            return lesson.triple_with_snag(config, voice)
        case "fish.timer" if "turn_ms" in changed or "roll_ms" in changed:
            return lesson.time_limit(config, voice)
        case "fish.flip" if "roll_ms" in changed:
            first = say("First build a rig, and then go fishing.")
            return voice.paragraph([lesson.time_limit(config, voice), first])
        case "fish.paced" if "roll_ms" in changed:
            return lesson.time_limit(config, voice)
        case "fish.paced" if "turn_ms" in changed:
            paced = config.game.bots().paced(config)
            return voice.count(
                "You can play without the timer, by giving each turn {n} roll.",
                "You can play without the timer, by giving each turn {n} rolls.",
                rolls_left(paced, 0, paced.roll_ms),
            )
        case "fish.lucky-seven" if "lucky_seven" in changed:
            return lesson.lucky_seven(config, voice)
        case "fish.lucky-seven-short" | "fish.lucky-seven-debt" if "negative_totals" in changed:
            return say(
                "You take all 7 from whichever other players you like, whatever they have. So a"
                " total may fall below zero."
            )
        case "fish.game-end" if "rounds" in changed:
            wins = say(
                "After the last round, the highest total wins. Players who tie for it all win."
            )
            return voice.paragraph([lesson.rounds(config, voice), wins])
        case _:
            return None
