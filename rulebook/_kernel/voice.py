"""Speaking to the people at one table, in one language."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from typing import TypeVar

from rulebook._kernel.errors import RulebookError
from rulebook._kernel.inputs import argument, as_int, wrong_type
from rulebook._kernel.languages import ENGLISH, language, languages, translations
from rulebook._kernel.names import printable, usual_name
from rulebook._kernel.rule import filled
from rulebook._kernel.typed import visible

T = TypeVar("T")

_MOST_NAMES = 1000


class Voice:
    """What a game's extras speak through. Templates are English, and are filled in only once."""

    lang: str
    """The language, as its catalogues are named."""
    names: tuple[str, ...]
    """A label for each seat. No two look alike, and none is taken for a seat's number."""

    def __init__(self, game: object, names: Sequence[str] = (), lang: str = ENGLISH) -> None:
        self.lang = language(lang, game)
        self._words = translations(self.lang, game)
        given = [printable(str(name)) for name in argument.items("names", names, 0, _MOST_NAMES)]
        self.names = _told_apart([self._label(seat, name) for seat, name in enumerate(given)])

    def say(self, template: str, /, **blanks: object) -> str:
        """A template, translated and filled. Raises `RulebookError` if a blank is not given.

        Example:
            >>> rulebook.Voice(ukai.GAME, lang="ja").say("{seat} resigns.", seat="Ann")
            'Annは投了しました。'
        """
        return filled(self.translate(template), blanks)

    def translate(self, text: str, /) -> str:
        """A text that has no blanks, translated. One that no catalogue has stays as it is.

        Example:
            >>> voice = rulebook.Voice(ukai.GAME, lang="ja")
            >>> voice.translate("Large rock"), voice.translate("Large sock")
            ('大きな岩', 'Large sock')
        """
        return text and self._words.gettext(text)

    def count(self, one: str, many: str, n: int, /, **blanks: object) -> str:
        """The form of a template that fits the number `n`, which also fills `{n}`.

        Example:
            >>> rulebook.Voice(ukai.GAME).count("{n} torch", "{n} torches", 3)
            '3 torches'
        """
        return filled(self._words.ngettext(one, many, abs(n)), {"n": n, **blanks})

    def name(self, seat: int, /) -> str:
        """The label of a seat, which goes by its number if it has no name.

        Example:
            >>> voice = rulebook.Voice(ukai.GAME, ["Ann", "Ann"])
            >>> voice.name(1), voice.name(2)
            ('Ann (2)', 'Seat 2')
        """
        if as_int(seat) is None:
            raise wrong_type("seat", seat, "a whole number")
        return self.names[seat] if 0 <= seat < len(self.names) else self._label(seat, "")

    def listed(self, things: Iterable[str], /) -> str:
        """Things as a list in words. Semicolons part them if any has a comma of its own.

        Example:
            >>> rulebook.Voice(ukai.GAME).listed(["Ann", "Bo", "Cy"])
            'Ann, Bo and Cy'
        """
        *firsts, last = list(things) or [""]
        if not firsts:
            return last
        if any("," in thing for thing in (*firsts, last)):
            return self.say("{firsts}; and {last}", firsts=self.say("; ").join(firsts), last=last)
        return self.say("{firsts} and {last}", firsts=self.say(", ").join(firsts), last=last)

    def paragraph(self, sentences: Iterable[str], /) -> str:
        """Sentences in a row, less the empty ones. Not every language has a space between them.

        Example:
            >>> rulebook.Voice(ukai.GAME).paragraph(["Ann sails.", "", "Bo waits."])
            'Ann sails. Bo waits.'
        """
        # Translators: only what stands between the two blanks is used.
        gap = self.say("{sentence} {next}", sentence="", next="")
        return gap.join(filter(None, sentences))

    def _label(self, seat: int, name: str) -> str:
        if name == usual_name(seat) or not visible(name):
            return self.say("Seat {seat}", seat=seat)
        is_another_number = visible(name).isdecimal() and name.strip() != str(seat)
        return f'"{name.strip()}"' if is_another_number else name.strip()


def in_every_language(
    game: object, words: Callable[[Voice], Iterable[T]], names: Sequence[str] = ()
) -> list[T]:
    """What `words` gives in each language, joined into one list, for reading what people type.

    A language whose catalogue is broken is left out, so that it cannot stop the others.
    """
    found: list[T] = []
    for lang in languages(game):
        with suppress(RulebookError):
            found += words(Voice(game, names, lang))
    return found


def _told_apart(labels: list[str]) -> tuple[str, ...]:
    """Number those that look alike by their place, which is the same in every language."""
    looks = Counter(map(visible, labels))
    for seat, label in enumerate(labels):
        if looks[visible(label)] > 1:
            numbered = (f"{label} ({n})" for n in count(seat + 1, len(labels)))
            labels[seat] = next(each for each in numbered if not looks[visible(each)])
    return tuple(labels)


def marked(text: str) -> str:
    """Marks a text for the catalogues. It is translated where it is used."""
    return text


@lru_cache(maxsize=512)
def seat_blanks(template: str) -> tuple[str, set[str]]:
    """A message's template as it reads with names, and the blanks that it writes as `seat {x}`."""
    mention = re.compile(r"\b[Ss]eats? (\{(\w+)\})")
    sentence = mention.sub(r"\1", template)
    sentence = sentence[:1].upper() + sentence[1:] + "." * (sentence[-1:] not in ".!?")
    return sentence, {"seat", *(found[2] for found in mention.finditer(template))}
