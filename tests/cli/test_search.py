"""`rulebook rules WORDS` finds the rule that a player's question is about."""

import pytest

from rulebook import fish_or_cut_bait as fish
from rulebook import ukai
from rulebook.cli._rules import best_rules
from tests.support.questions import FIRST_HITS, missed, questions

pytestmark = pytest.mark.unmutated

RULES = [(game, rule) for game in (fish.GAME, ukai.GAME) for rule in game.rules]


def first_three(question):
    lang = "en" if question.isascii() else "ja"
    return [rule.id for _, rule in best_rules(question, RULES, lang)[:3]]


@pytest.mark.long
@pytest.mark.parametrize("name", ["tuning", "held-back"])
def test_three_quarters_of_players_questions_are_answered(name):
    assert len(missed(name, first_three)) <= len(questions(name)) / 4


@pytest.mark.long
def test_the_basic_or_printed_rule_comes_first():
    assert {query: first_three(query)[0] for query in FIRST_HITS} == FIRST_HITS
    assert not [rule for rule in first_three("star") if "start" in rule]


@pytest.mark.parametrize("query", ["the", "what if I?", '"', "*", "qqqq(", "zzzz OR"])
def test_small_words_and_the_syntax_of_sqlite_find_nothing(query):
    assert first_three(query) == []
