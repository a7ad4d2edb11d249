"""What the reference has besides the rules: its chapters, and each rule under house rules."""

from typing import Final

from rulebook._core.config import changed_options
from rulebook._core.text.voice import Voice, translatable
from rulebook.ukai import Config
from rulebook.ukai._teach import lesson

CHAPTERS: Final = {
    "ukai.players": translatable("Setting up"),
    "ukai.turn-order": translatable("Your turn"),
    "ukai.flip": translatable("The cards"),
    "ukai.torch": translatable("The torches, and the end"),
    "ukai.penalty": translatable("Winning"),
    "ukai.secrets": translatable("Secrets"),
}


def house_rule(rule: str, config: Config, voice: Voice) -> str | None:
    say, changed = voice.say, changed_options(config)
    match rule:
        case "ukai.card-points" if "card_points" in changed:
            return say("Each card scores the points that the table of cards gives it.")
        case "ukai.start" | "ukai.start-columns" if "start_columns" in changed:
            where = say("The fishermen start at the end of the river opposite the goal.")
            return voice.paragraph([where, *lesson.starts(config, voice)])
        case "ukai.emptied-space" if "emptied_spaces" in changed:
            return lesson.emptied(config, voice)
        case "ukai.eyes-timing" if "peek_costs_turn" in changed:
            return say(
                "You peek at once, from the space where you found the card. If you do, you miss"
                " your next turn, even one in which you would be blocked. All see where you look."
                " The card's effect is not set off, and anyone may still take it."
            )
        case "ukai.bonus" | "ukai.bonus-owner" if "bonus_goes_to" in changed:
            cards = say("High spirits and Dancing boat each bring one bonus point.")
            return voice.paragraph([cards, lesson.bonus(config, voice)])
        case "ukai.torch" if "torches" in changed:
            goes_out = say("One torch goes out after the last player's turn in each round.")
            return voice.paragraph([lesson.torches_to_lay(config, voice), goes_out])
        case "ukai.penalty-amounts" if "penalties" in changed:
            return say(
                "Count the steps forward that you still needed, from one in row 6 to seven on the"
                " bank. In that order, they cost {points} points.",
                points=voice.listed(map(str, config.penalties)),
            )
        case _:
            return None
