"""The play page's part of the site. docs/play/build.py adds Python to it, which takes Node.

The page's JavaScript knows nothing of either game. What it needs before Python has loaded, and what
a scene does not say, is written to `facts.json`.
"""

import json
import shutil

import attrs
from babel.messages.pofile import read_po

from docs._ext.tables import ART
from docs._ext.trace import ROOT
from docs.play.games import GAMES
from rulebook import Basis, Voice, describe, to_data
from rulebook._core.options import declared_options
from rulebook._present.form import rows_of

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
    game, voice = config.game, Voice(config.game, lang=lang)
    assumed = {name for rule in game.rules if rule.basis is Basis.ASSUMED for name in rule.options}
    return [
        {
            "name": option.name,
            "title": voice.translate(option.label),
            "help": voice.translate(option.help),
            "isBasic": option.is_basic,
            "isAssumed": option.name in assumed,
            "range": option.limits,
            "rows": [
                [heading, [[cell.path, cell.label, [*cell.choices.items()]] for cell in cells]]
                for heading, cells in rows_of(option, config, voice)
            ],
        }
        for option in sorted(declared_options(type(config)), key=lambda o: o.name not in assumed)
        if option.name not in {"players", "first_seat"}  # the page asks for these with the seats
    ]


def game_facts(shown, lang):
    game = shown.game
    fewest, most = attrs.fields(game.types.config).players.metadata["limits"]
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
        "hasSecrets": game.has_secrets,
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
