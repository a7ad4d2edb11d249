"""Tables of a game's options and components."""

import enum
import json

import attrs

from docs._ext.japanese import translated
from docs._ext.surface import describe
from rulebook import fish_or_cut_bait as fish
from rulebook import to_data, ukai
from rulebook.fish_or_cut_bait._extras import art as dice_art
from rulebook.fish_or_cut_bait._names import word
from rulebook.render._lesson import markdown_table
from rulebook.ukai._extras import art as card_art
from rulebook.ukai._extras.art import art_of

ART = dice_art.ART | card_art.ART


def module_of(game):
    return f"rulebook.{game.name.replace('-', '_')}"


def default_of(game, option):
    default = to_data(game.types.config())[option]
    if isinstance(default, dict) or (isinstance(default, list) and type(default[0]) is list):
        return "what the rule's table shows"
    return f"`{json.dumps(default).strip(chr(34))}`"


def options(game):
    usual = game.types.config()
    docs = {member.name: member.doc for member in describe(module_of(game), "Config").members}
    rows = []
    for field in attrs.fields(game.types.config):
        value, shown = getattr(usual, field.name), default_of(game, field.name)
        if isinstance(value, enum.Enum):
            allowed = ", ".join(f"`{word}`" for word in type(value))
        elif isinstance(value, bool):
            allowed = "true or false"
        else:
            allowed = field.metadata.get("allowed") or "{:,} to {:,}".format(
                *field.metadata["range"]
            )
        meaning = f"{docs[field.name]}<br>Default: {shown}. Allowed: {allowed}."
        rows.append(
            [f'<span class="anchor" id="option-{field.name}"></span>`{field.name}`', meaning]
        )
    return markdown_table(["Option", "Meaning"], rows)


def picture(art, site):
    svg = '<svg class="icon-of" viewBox="0 0 24 24" width="28" height="28" fill="currentColor">'
    return f"{svg}{ART[art]}</svg> " if site else ""


def cards(voice, site):
    def named(card):
        notation = f"<br>`{card}`" if voice.lang == "en" else ""
        return f"{picture(art_of(card), site)}{voice.translate(card.label)}{notation}"

    points = ukai.Config().card_points
    rows = [
        [named(c), points[c], c.copies, voice.translate(c.back.name.lower())] for c in ukai.Card
    ]
    heading = ["Card", "Points (our guess)", "Copies", "Back"]
    return markdown_table([translated(each, voice.lang) for each in heading], rows)


def dice(voice, site):
    def shown(face):
        return picture(face, site) + word(face, voice) if isinstance(face, str) else face

    usual = fish.Config()
    rows = [
        [word(die, voice), *map(shown, faces)]
        for die, faces in zip(fish.Die, usual.rig_dice + usual.fish_dice, strict=True)
    ]
    heading = [translated(each, voice.lang) for each in ("Die", "Faces (our guess)")]
    return markdown_table([*heading, *[""] * 5], rows)
