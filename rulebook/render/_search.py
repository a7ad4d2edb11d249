"""Finding rules by a player's question. The command and the docs' search share these words."""

import re
from typing import Final, NamedTuple

from rulebook._core.game import SomeGame
from rulebook._core.rule import Rule
from rulebook._core.text.spelling import normalized
from rulebook._core.text.voice import Voice
from rulebook.extras import Teaching

JAPANESE: Final = "[\u3041-\u30fa\u30fc\u4e00-\u9fff]"
KANJI: Final = "[\u4e00-\u9fff]"
# Words, and pairs of Japanese characters, that say nothing of what a question is about.
SMALL_WORDS: Final = frozenset(
    """
    a allowed am an and any are as at be but by can could did do does doesn don for from had happen
    happens has have he her his how i if in is isn it its just m may me my of on or our s she should
    so supposed t than that the their them then there they this to us was we were what when whether
    will with would you your
    ます です すか でき きる きま ませ せん する しま して した たら ても れる られ れま どう
    うな なる なり りま いい いの のは とき には では って てい いる いま ある あり ない
    """.split()  # noqa: SIM905 - a list would be three times as long
)


class RuleText(NamedTuple):
    """All that is said of one rule in one language."""

    title: str
    question: str  # not every rule has one
    answer: str
    statement: str
    players_words: str
    topics: str


def text_of(rule: Rule, game: SomeGame | None, voice: Voice) -> RuleText:
    asked: Teaching[object, object, object] = game.teaching() if game else Teaching()
    question, answer = asked.QUESTIONS.get(rule.id, ("", ""))
    words = asked.PLAYERS_WORDS.get(rule.id, ""), asked.TOPICS.get(rule.id, "")
    return RuleText(*map(voice.translate, (rule.title, question, answer, rule.statement, *words)))


def terms(text: str) -> list[str]:
    """The words to search by. Japanese has no spaces, so it gives each kanji and each pair."""
    text = normalized(text)
    pairs = re.findall(f"(?=({JAPANESE}{{2}}))", text)
    words = re.findall(r"[^\W_]+", re.sub(JAPANESE, " ", text))
    return [each for each in (*words, *pairs, *re.findall(KANJI, text)) if each not in SMALL_WORDS]
