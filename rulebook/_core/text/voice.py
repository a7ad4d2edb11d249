"""Putting things into words for the players of one match, in one language."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import count
from typing import TypeVar

from rulebook._core.errors import RulebookError
from rulebook._core.inputs import argument, as_int, wrong_type
from rulebook._core.rule import fill_template
from rulebook._core.text.languages import ENGLISH, find_language, languages, translations
from rulebook._core.text.names import default_name, default_names, printable
from rulebook._core.text.spelling import visible_text

T = TypeVar("T")

_MOST_NAMES = 1000


class Voice:
    """Translates English text into one language, and knows the players' names.

    A game's extras (see `rulebook.extras`) receive a voice, and use it for all of their text. A
    *template* is English text with placeholders in braces, such as `{seat} resigns.` Placeholders
    are filled in only once, so braces in a player's name stay as they are.

    No two seats get the same name. Two players called Sam become `Sam (1)` and `Sam (2)`, and a
    player called 2 who is not in seat 2 gets quotes.

    Args:
        game: The game whose translations to use, in addition to the library's own. With `None`,
            only the library's are used.
        names: The players' names in seat order. A player without a name is called by their seat, as
            in `Seat 2`.
        lang: A language tag, such as `ja` or `ja-JP`.

    Raises:
        ConfigError: The language is unknown.
    """

    lang: str
    """The language that was found for the tag that you gave, such as `ja` for `ja-JP`."""
    names: tuple[str, ...]
    """The players' names for display, in seat order.

    Duplicates are numbered, as in `Ann (1)` and `Ann (2)`. A name that is a number is put in
    quotes, unless it is that player's own seat number.
    """

    def __init__(self, game: object, names: Sequence[str] = (), lang: str = ENGLISH) -> None:
        self.lang = find_language(lang, game)
        self._words = translations(self.lang, game)
        given = [printable(str(name)) for name in argument.items("names", names, 0, _MOST_NAMES)]
        self.names = _made_distinct([self._label(seat, name) for seat, name in enumerate(given)])

    def say(self, template: str, /, **blanks: object) -> str:
        """Translate a template, and fill in its placeholders.

        Args:
            template: The English template. If it has no translation, the English is used.
            **blanks: The value of each placeholder. The values are not translated.

        Raises:
            RulebookError: A placeholder has no value.

        Example:
            >>> rulebook.Voice(ukai.GAME, lang="ja").say("{seat} resigns.", seat="Ann")
            'Annは投了しました。'
        """
        return fill_template(self.translate(template), blanks)

    def translate(self, text: str, /) -> str:
        """Translate a text that has no placeholders.

        Args:
            text: The English text. If it has no translation, it is returned unchanged.

        Example:
            >>> voice = rulebook.Voice(ukai.GAME, lang="ja")
            >>> voice.translate("Large rock"), voice.translate("Large sock")
            ('大きな岩', 'Large sock')
        """
        return self._words.gettext(text) if text else ""  # gettext keeps its header under ""

    def count(self, one: str, many: str, n: int, /, **blanks: object) -> str:
        """Choose the singular or plural form of a template, translate it and fill it in.

        Args:
            one: The English template for the singular.
            many: The English template for the plural.
            n: The number that decides the form. It also fills the placeholder `{n}`.
            **blanks: The values of any other placeholders.

        Example:
            >>> rulebook.Voice(ukai.GAME).count("{n} torch", "{n} torches", 3)
            '3 torches'
        """
        return fill_template(self._words.ngettext(one, many, abs(n)), {"n": n, **blanks})

    def name(self, seat: int, /) -> str:
        """Return a player's name for display. A player without a name is called by seat number.

        Args:
            seat: The player's seat.

        Example:
            >>> voice = rulebook.Voice(ukai.GAME, ["Ann", "Ann"])
            >>> voice.name(1), voice.name(2)
            ('Ann (2)', 'Seat 2')
        """
        number = as_int(seat)
        if number is None:
            raise wrong_type("seat", seat, "a whole number")
        return self.names[number] if 0 <= number < len(self.names) else self._label(number, "")

    def listed(self, things: Iterable[str], /) -> str:
        """Join texts into a list as the language writes it, such as `Ann, Bo and Cy`.

        Args:
            things: The texts, which are not translated. If any of them contains a comma, they are
                separated by semicolons instead.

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
        """Join sentences into a paragraph, with spaces between them if the language uses spaces.

        Args:
            sentences: The sentences, already translated. Empty ones are left out.

        Example:
            >>> rulebook.Voice(ukai.GAME).paragraph(["Ann sails.", "", "Bo waits."])
            'Ann sails. Bo waits.'
        """
        # Translators: only what stands between the two blanks is used.
        gap = self.say("{sentence} {next}", sentence="", next="")
        return gap.join(filter(None, sentences))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Voice) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        """Voices that say the same are equal, so a game can cache what it has put into words."""
        return self._words, self.lang, self.names

    def _label(self, seat: int, name: str) -> str:
        if name == default_name(seat) or not visible_text(name):
            return self.say("Seat {seat}", seat=seat)
        is_another_number = visible_text(name).isdecimal() and name.strip() != str(seat)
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


def voice_for(game: object, seats: int, names: object, lang: str) -> Voice:
    """A voice with exactly one name for each seat. `None` gives the default names."""
    given = default_names(seats) if names is None else argument.items("names", names, seats, seats)
    return Voice(game, list(map(str, given)), lang)


def scores_in_words(scores: Iterable[int], voice: Voice) -> str:
    """The scores as a phrase, such as "Ann has 13 and Bo has 10"."""
    return voice.listed(
        voice.say("{name} has {score}", name=voice.name(seat), score=score)
        for seat, score in enumerate(scores)
    )


def _made_distinct(labels: list[str]) -> tuple[str, ...]:
    """Add a number to labels that look alike: Sam (1) in seat 0, and Sam (3) in seat 2."""
    times_used = Counter(map(visible_text, labels))
    distinct = list(labels)
    for seat, label in enumerate(labels):
        if times_used[visible_text(label)] > 1:
            # Someone may really be called "Sam (1)". Stepping by the number of seats skips that
            # label, and cannot land on another seat's number.
            numbered = (f"{label} ({n})" for n in count(seat + 1, step=len(labels)))
            distinct[seat] = next(each for each in numbered if not times_used[visible_text(each)])
    return tuple(distinct)


def translatable(text: str) -> str:
    """Mark a text, so that it is put in the catalogues. It is translated where it is used."""
    return text
