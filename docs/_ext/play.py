"""The play page's part of the site. docs/play/build.py adds Python to it, which takes Node.

The page's JavaScript knows nothing of either game. What it needs before Python has loaded, and what
a scene does not say, is written to `facts.json`.
"""

import json
import shutil
from importlib import import_module

import attrs
from babel.messages.pofile import read_po

from docs._ext.tables import ART
from docs._ext.trace import ROOT
from docs.play.games import GAMES
from rulebook import Basis, Voice, describe, to_data
from rulebook._kernel.conventions import has_secrets

PLAY = ROOT / "docs" / "play"


def words(lang):
    """The page's own catalogue."""
    known = {}
    for path in PLAY.glob(f"locale/{lang}/LC_MESSAGES/play.po"):
        with path.open("rb") as file:
            known |= {each.id: each.string for each in read_po(file) if each.id and each.string}
    return known


def form(config, lang):
    """The fields of the house rules. Those for the components that we had to guess come first."""
    game, options = config.game, attrs.fields_dict(type(config))
    assumed = {name for rule in game.rules if rule.basis is Basis.ASSUMED for name in rule.options}
    fields = import_module(f"{game.extras}.form").fields(config, Voice(game, lang=lang))
    return [
        {
            "name": field.name,
            "title": field.title,
            "help": field.help,
            "isBasic": field.is_basic,
            "isAssumed": field.name in assumed,
            "range": options[field.name].metadata.get("range"),
            "rows": [
                [heading, [[cell.path, cell.label, [*cell.choices.items()]] for cell in cells]]
                for heading, cells in field.rows
            ],
        }
        for field in sorted(fields, key=lambda field: field.name not in assumed)
    ]


def game_facts(shown, lang):
    game = shown.game
    fewest, most = attrs.fields(game.types.config).players.metadata["range"]
    configs = {n: game.types.config(players=n) for n in range(fewest, most + 1)}
    return {
        **attrs.asdict(shown, filter=attrs.filters.exclude("game", "art", "buttons")),
        "art": [ART[name] for name in shown.art],
        "buttons": [
            {
                "verb": move.split()[0],
                "label": describe(game.parse_action(move), lang=lang),
                "key": key,
            }
            for move, key in shown.buttons
        ],
        "hasSecrets": has_secrets(game),
        "players": [fewest, most],
        # Both may depend on the number of players. Equal forms are given once, for the fewest.
        "defaults": {n: to_data(config) for n, config in configs.items()},
        "forms": _without_repeats({n: form(config, lang) for n, config in configs.items()}),
    }


def _without_repeats(forms):
    return {n: each for n, each in forms.items() if each != forms.get(n - 1)}


def facts():
    langs = ["en", *sorted(path.name for path in PLAY.glob("locale/*/"))]
    return {
        lang: {"words": words(lang), "games": {g.game.name: game_facts(g, lang) for g in GAMES}}
        for lang in langs
    }


def write_page(site):
    out = shutil.copytree(PLAY / "page", site / "play", dirs_exist_ok=True)
    (out / "client").mkdir(exist_ok=True)
    for script in (ROOT / "rulebook" / "protocol" / "js").glob("*.js"):
        shutil.copy(script, out / "client")
    (out / "facts.json").write_text(json.dumps(facts()))


def setup(app):
    app.connect("build-finished", lambda app, error: error or write_page(app.outdir))
    return {"parallel_read_safe": True}
