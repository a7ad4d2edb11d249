"""A front-end for test_programs.py to package. It prints, as JSON, what it gets from the library.

It imports only `rulebook`, so that PyInstaller cannot find anything else by reading this file.
"""

import json
from random import Random

import rulebook

OPTIONS = {"fish-or-cut-bait": {"rounds": 1, "roll_ms": 3000}, "ukai": {"players": 2}, "kuhn": {}}


def shown(name):
    game = rulebook.find_game(name)
    config = game.types.config(**OPTIONS[name])
    start = rulebook.Match.new(config, seed=1)
    bot = rulebook.bots.make("random" if name == "kuhn" else "greedy", config)
    end = rulebook.bots.play_on(start, {0: bot, 1: bot}, Random(1))
    return {
        lang: {
            "story": [sentence.text for sentence in end.narrate(0, lang=lang)],
            "text": rulebook.render.text(end.view(0), lang=lang),
            "svg": rulebook.render.svg(end.view(0), lang=lang),
            "scene": rulebook.to_data(end.frames(0, 0, lang=lang)[-1].scene),
            "rules": rulebook.render.rules(config, lang=lang),
        }
        for lang in ("en", "ja", "de")
    }


games = {name: shown(name) for name in rulebook.game_names()}
print(json.dumps({"games": games, "schema": rulebook.protocol.schema()}))
