"""`rulebook rules`."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from rulebook import Rule, RulebookError, find_game, game_names
from rulebook._kernel.game import SomeGame
from rulebook._kernel.inputs import show
from rulebook.cli._screen import Screen


def look_up(query: str) -> None:
    screen, games = Screen(), [find_game(name) for name in game_names()]
    if query.strip():
        for rule in matching(query, games):
            screen.rule(rule)
        return
    for rule in (rule for game in games for rule in game.rules):
        screen.say(f"{rule.id:26} {rule.basis:8} {rule.title}")


def matching(query: str, games: Sequence[SomeGame]) -> list[Rule]:
    """A game's rules, the rule with this id, or those whose text has all of these words."""
    words, rules = query.lower().split(), [rule for game in games for rule in game.rules]
    for game in games:
        if "-".join(words) in {game.name, game.rules[0].id.partition(".")[0]}:
            return list(game.rules)
    found = [rule for rule in rules if [rule.id] == words] or [
        rule for rule in rules if all(re.search(rf"\b{re.escape(w)}", _text(rule)) for w in words)
    ]
    if not found:
        near = get_close_matches(query[:40].lower(), [rule.id for rule in rules], n=1)
        hint = f"; did you mean {near[0]}?" if near else ""
        raise RulebookError(f"no rule mentions {show(query)}{hint}")
    return found


def _text(rule: Rule) -> str:
    return " ".join([rule.id, rule.title, rule.statement, *rule.options]).lower()
