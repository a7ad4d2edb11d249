"""The files of the play page.

Its scripts know nothing of any game. What they need before Python has loaded, and what a scene does
not say, is written to `facts.json`.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.resources import files
from typing import Final

from rulebook import Basis, ConfigError, Match, Voice, bots, describe, to_data
from rulebook._core.config import SomeConfig, changed_options, configure
from rulebook._core.conventions import SEATING_OPTIONS
from rulebook._core.text.languages import languages
from rulebook._site.rulebook import language_name
from rulebook.render._options import house_rules_in, options_by_name, rows_of

_PAGE: Final = files("rulebook") / "_site" / "page"
_CLIENT: Final = files("rulebook") / "protocol" / "js"
_MOST_PLAYERS: Final = 20  # that the menu offers


def play_page(configs: Sequence[SomeConfig], runtime: dict[str, bytes]) -> dict[str, bytes]:
    page = {each.name: each.read_bytes() for each in _PAGE.iterdir() if each.is_file()}
    for name in ("client.js", "index.js", "pyodide.js", "worker.js"):
        page[f"client/{name}"] = (_CLIENT / name).read_bytes()
    page["facts.json"] = json.dumps({lang: _facts(configs, lang) for lang in languages()}).encode()
    page["manifest.json"] = json.dumps(_manifest(configs)).encode()
    page |= {f"runtime/{name}": data for name, data in runtime.items()}
    # A browser fetches a new release only if the service worker's own text has changed.
    worker, release = page.pop("service-worker.js"), hashlib.sha256()
    for name in sorted(page):
        release.update(page[name])
    head = f'const RELEASE = "{release.hexdigest()}";\nconst FILES = {json.dumps(sorted(page))};\n'
    return page | {"service-worker.js": head.encode() + worker}


def _manifest(configs: Sequence[SomeConfig]) -> dict[str, object]:
    """What a browser needs in order to put the page on a home screen."""
    return {
        "name": configs[0].game.title if len(configs) == 1 else "Tabletop games",
        "start_url": "./",
        "display": "standalone",
        "background_color": "#0b1a2b",
        "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png"}],
    }


def texts_of_the_page() -> Iterator[str]:
    """The English that the page has to have translated."""
    html = re.sub(r"(?s)<(script|code).*?</\1>", "<>", (_PAGE / "index.html").read_text("utf-8"))
    for found in re.finditer(r'>([^<]*[a-z][^<]*)|(?:placeholder|aria-label)="(.*?)"', html):
        yield from filter(None, map(str.strip, (found[1] or found[2]).splitlines()))
    for script in sorted(_PAGE.iterdir(), key=lambda each: each.name):
        if script.name.endswith(".js"):
            yield from re.findall(r'\bsay\("(.*?)"', script.read_text("utf-8"))


def _facts(configs: Sequence[SomeConfig], lang: str) -> dict[str, object]:
    voice = Voice(None, lang=lang)
    return {
        "language": language_name(voice),
        "words": {text: voice.translate(text) for text in texts_of_the_page()},
        "games": {each.game.name: _game(each, Voice(each.game, lang=lang)) for each in configs},
    }


def _game(config: SomeConfig, voice: Voice) -> dict[str, object]:
    game, seated = config.game, _for_each_number_of_players(config)
    words, scenes, teaching = game.words(), game.scenes(), game.teaching()
    forms = {players: _form(each, voice) for players, each in seated.items()}
    return {
        "title": voice.translate(game.title),
        "summary": voice.translate(teaching.SUMMARY),
        "credits": voice.translate(teaching.CREDITS),
        "art": list(scenes.ART),
        "colour": Match.new(config, seed=0).scene(None).colour,
        "legend": voice.translate(scenes.LEGEND),
        "buttons": [
            {"move": move, "label": describe(game.parse_action(move), lang=voice.lang), "key": key}
            for move, key in scenes.BUTTONS.items()
        ],
        "picksByKeeping": scenes.PICKS_BY_KEEPING,
        "slow": list(scenes.SLOW_CODES),
        "quiet": list(words.QUIET_CODES),
        "minor": [*words.MINOR_CODES, *words.TURN_CODES],
        "headings": list(words.TURN_CODES),
        "explainedBy": [[*named, rule] for named, rule in words.EXPLAINED_BY.items()],
        "canKeepScore": words.TURN_IS_A_NUMBER,
        "hasSecrets": game.has_secrets,
        "bots": bots.names(config),
        "usualPlayers": game.seats(config),
        "houseRules": to_data({name: getattr(config, name) for name in house_rules_in(config)}),
        # Both may depend on the number of players. Equal forms are given once, for the fewest.
        "defaults": {players: to_data(each) for players, each in seated.items()},
        "forms": {n: form for n, form in forms.items() if form != forms.get(n - 1)},
    }


def _for_each_number_of_players(config: SomeConfig) -> dict[int, SomeConfig]:
    """Only the numbers that the game declares, and that the site's house rules allow."""
    found, option = {config.game.seats(config): config}, options_by_name(config).get("players")
    fewest, most = (option and option.limits) or (
        1,
        _MOST_PLAYERS if option and option.choices else 0,
    )
    house_rules = {
        name: v for name, v in changed_options(config).items() if name not in SEATING_OPTIONS
    }
    for players in range(max(fewest, 1), min(most, _MOST_PLAYERS) + 1):
        with suppress(ConfigError):
            found[players] = configure(type(config), {"players": players, **house_rules})
    return dict(sorted(found.items()))


def _form(config: SomeConfig, voice: Voice) -> list[dict[str, object]]:
    """The fields of the house rules. Those for the components that were guessed come first."""
    rules = config.game.rules
    assumed = {name for rule in rules if rule.basis is Basis.ASSUMED for name in rule.options}
    return [
        {
            "name": option.name,
            "title": voice.translate(option.label),
            "help": voice.translate(option.help),
            "isBasic": option.is_basic,
            "isAssumed": option.name in assumed,
            "range": option.limits,
            "scale": option.scale,
            "rows": [
                [heading, [[cell.path, cell.label, [*cell.choices.items()]] for cell in cells]]
                for heading, cells in rows_of(option, config, voice)
            ],
        }
        for option in sorted(options_by_name(config).values(), key=lambda n: n.name not in assumed)
        if option.name not in SEATING_OPTIONS  # the page asks for these with the seats
    ]
