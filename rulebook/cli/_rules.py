"""`rulebook rules`."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from typing import Final, TypeAlias

from rulebook import MATCH_RULES, Rule, RulebookError, Voice, find_game, game_names
from rulebook._core.config import SomeConfig
from rulebook._core.game import SomeGame
from rulebook._core.inputs import nearest, show
from rulebook._core.text.languages import ENGLISH
from rulebook._core.text.spelling import normalized
from rulebook._present.paint import columns
from rulebook.cli._screen import Screen
from rulebook.render._search import RuleText, terms, text_of

_Found: TypeAlias = tuple[SomeGame | None, Rule]
_FEW: Final = 3
_SHORT: Final = 3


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


def _matching(query: str, games: Sequence[SomeGame], lang: str) -> list[_Found]:
    """A game's rules, the rule with this id, or those that the words are most likely about."""
    dashed = "-".join(query.split())
    rules = [(game, rule) for game in games for rule in game.rules]
    every: list[_Found] = [*rules, *((None, rule) for rule in MATCH_RULES)]
    found = [
        (game, rule)
        for game, rule in every
        if dashed in {rule.id, rule.id.partition(".")[0], game and game.name}
    ]
    if not found and not re.fullmatch(r"\w+\.[\w-]+", query):  # a misspelt id is no question
        found = best_rules(query, every, lang)
    if not found:
        near = nearest(query, [rule.id for _, rule in every])
        hint = f"; did you mean {near}?" if near else ""
        raise RulebookError(f"no rule mentions {show(query)}{hint}")
    return found


def best_rules(query: str, rules: Sequence[_Found], lang: str) -> list[_Found]:
    """The rules that have every word, or else the few that fit best. SQLite ranks them."""
    if not (words := terms(query)):
        return []
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE rules USING fts5(asked, told, tokenize=porter)")
        for number, (game, rule) in enumerate(rules):
            row = (number, *_searched_text(game, rule, lang))
            index.execute("INSERT INTO rules(rowid, asked, told) VALUES (?, ?, ?)", row)

        def ranked(pattern: str) -> list[int]:
            sql = "SELECT rowid FROM rules(?) ORDER BY bm25(rules, 2, 1)"
            return [number for (number,) in index.execute(sql, [pattern])]

        # A word that no rule has may be the start of one.
        wanted = [f'"{n}"' if len(n) <= _SHORT or ranked(f'"{n}"') else f'"{n}"*' for n in words]
        complete = ranked(" AND ".join(wanted))
        best = complete if len(complete) >= _FEW else ranked(" OR ".join(wanted))[:_FEW]
    texts = [_texts(*each, lang) for each in rules]
    asked = [n for n, each in enumerate(texts) if any(_asks(query, text) for text in each)]
    basic = [n for n, each in enumerate(texts) if any(_is_about(query, text) for text in each)]
    return [rules[number] for number in dict.fromkeys([*asked, *basic, *best])]


def _texts(game: SomeGame | None, rule: Rule, lang: str) -> list[RuleText]:
    languages = dict.fromkeys([ENGLISH, lang])
    return [text_of(rule, game, Voice(game, lang=each)) for each in languages]


def _asks(query: str, text: RuleText) -> bool:
    return query.endswith("?") and normalized(text.question).startswith(query[:-1].lower())


def _is_about(query: str, text: RuleText) -> bool:
    topics = normalized(text.topics).split()
    return query in topics or set(terms(query)) <= set(topics)


def _searched_text(game: SomeGame | None, rule: Rule, lang: str) -> tuple[str, str]:
    """How people ask about a rule, and what it says, in English and in their language."""
    asked, told = [rule.id], list(rule.options)
    for text in _texts(game, rule, lang):
        asked += [text.title, text.question, text.players_words, text.topics]
        told += [text.answer, text.statement]
    return " ".join(terms(" ".join(asked))), " ".join(terms(" ".join(told)))
