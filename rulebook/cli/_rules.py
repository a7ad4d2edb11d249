"""`rulebook rules`."""

import re
from collections.abc import Sequence

from rulebook import MATCH_RULES, Rule, RulebookError, Voice, find_game, game_names
from rulebook._kernel.game import SomeConfig, SomeGame
from rulebook._kernel.inputs import nearest, show
from rulebook._pictures.paint import columns
from rulebook._text.spelling import normalized
from rulebook.cli._screen import Screen


def look_up(query: str, lang: str, config: SomeConfig | None = None) -> None:
    """Print the rules that fit the query: those of the config's game, or else of every game."""
    games = [config.game] if config else [find_game(name) for name in game_names()]
    if query.strip():
        for game, rule in _matching(normalized(query), games, lang):
            Screen(lang, game).rule(rule, config or (game.types.config() if game else None))
        return
    for game in games:
        screen = Screen(lang, game)
        for rule in game.rules:
            basis, title = screen.basis(rule), screen.voice.translate(rule.title)
            screen.print(f"{rule.id:26} {basis}{' ' * (8 - columns(basis))} {title}")


def _matching(
    query: str, games: Sequence[SomeGame], lang: str
) -> list[tuple[SomeGame | None, Rule]]:
    """A game's rules, the rule with this id, or those whose text has all of these words."""
    words, dashed = query.split(), "-".join(query.split())
    rules = [(game, rule) for game in games for rule in game.rules]
    every: list[tuple[SomeGame | None, Rule]] = [*rules, *((None, rule) for rule in MATCH_RULES)]
    found = [
        (game, rule)
        for game, rule in every
        if dashed in {rule.id, rule.id.partition(".")[0], game and game.name}
    ] or [(game, rule) for game, rule in every if _mentions(rule, words, Voice(game, lang=lang))]
    if not found:
        near = nearest(query, [rule.id for _, rule in every])
        hint = f"; did you mean {near}?" if near else ""
        raise RulebookError(f"no rule mentions {show(query)}{hint}")
    return found


def _mentions(rule: Rule, words: Sequence[str], voice: Voice) -> bool:
    texts = [rule.title, rule.statement]
    text = normalized(" ".join([rule.id, *texts, *map(voice.translate, texts), *rule.options]))
    return all(_has_word(text, word) for word in words)


def _has_word(text: str, word: str) -> bool:
    """In English a word of the text must start with it. Not every script has spaces to go by."""
    return (
        bool(re.search(rf"(?<![a-z]){re.escape(word)}", text)) if word.isascii() else word in text
    )
