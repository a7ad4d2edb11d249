"""The play page's part of the site. docs/play/build.py adds Python to it, which takes Node."""

import json
import shutil

from babel.messages.pofile import read_po

from docs._ext.tables import ART
from docs._ext.trace import ROOT
from rulebook import Voice, ukai
from rulebook import fish_or_cut_bait as fish
from rulebook.extras import PACE_MS
from rulebook.fish_or_cut_bait._names import word
from rulebook.ukai._components import BONUS_CARDS
from rulebook.ukai._extras.art import art_of
from rulebook.ukai._extras.teaching import effect
from rulebook.ukai._scoring import penalty

PLAY = ROOT / "docs" / "play"


def cards(lang):
    voice, rules = Voice(ukai.GAME, lang=lang), {rule.id for rule in ukai.GAME.rules}
    return {
        card: {
            "label": voice.translate(card.label),
            "art": art_of(card),
            "bonus": int(card in BONUS_CARDS),
            "effect": effect(card, ukai.Config(), voice),
            "rule": f"ukai.{card}" if f"ukai.{card}" in rules else None,
        }
        for card in ukai.Card
    }


def words(lang):
    """The page's own catalogue, and the library's names of dice and faces."""
    voice = Voice(fish.GAME, lang=lang)
    known = {name: word(name, voice) for name in (*fish.Face, *fish.Die)}
    for path in PLAY.glob(f"locale/{lang}/LC_MESSAGES/play.po"):
        with path.open("rb") as file:
            known |= {each.id: each.string for each in read_po(file) if each.id and each.string}
    return known


def facts():
    # Under these options a penalty is its own place in the list, whatever a match's list holds.
    places = ukai.Config(penalties=range(len(ukai.Config().penalties)))
    rows = {space.row: penalty(places, space) for space in ukai.Space if space != ukai.Space.GOAL}
    langs = ["en", *sorted(path.name for path in PLAY.glob("locale/*/"))]
    spoken = {lang: {"words": words(lang), "cards": cards(lang)} for lang in langs}
    return {"art": ART, "penaltyOfRow": rows, "paceMs": PACE_MS, "languages": spoken}


def write_page(app, error):
    if error is None:
        out = shutil.copytree(PLAY / "page", app.outdir / "play", dirs_exist_ok=True)
        (out / "client").mkdir(exist_ok=True)
        for script in (ROOT / "rulebook" / "protocol" / "js").glob("*.js"):
            shutil.copy(script, out / "client")
        (out / "facts.json").write_text(json.dumps(facts()))


def setup(app):
    app.connect("build-finished", write_page)
    return {"parallel_read_safe": True}
