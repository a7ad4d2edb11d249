"""Tables of a game's options and components."""

import json

import attrs

from docs._ext.japanese import translated
from docs._ext.surface import describe
from rulebook import fish_or_cut_bait as fish
from rulebook import to_data, ukai
from rulebook._present.lesson import markdown_table
from rulebook.fish_or_cut_bait._names import word
from rulebook.fish_or_cut_bait._present import art as dice_art
from rulebook.ukai._present import art as card_art
from rulebook.ukai._present.art import art_of

ART = dice_art.ART | card_art.ART


def module_of(game):
    return f"rulebook.{game.name.replace('-', '_')}"


def default_of(game, option):
    default = to_data(game.types.config())[option]
    if isinstance(default, dict) or (isinstance(default, list) and type(default[0]) is list):
        return "what the rule's table shows"
    return f"`{json.dumps(default).strip(chr(34))}`"


def options(game):
    docs = {member.name: member.doc for member in describe(module_of(game), "Config").members}
    rows = []
    for field in attrs.fields(game.types.config):
        meaning = f"{docs[field.name]} Default: {default_of(game, field.name)}."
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
