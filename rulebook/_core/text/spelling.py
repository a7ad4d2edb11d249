"""Making text comparable, however it was typed: in any width, letter case or separators."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import filterfalse
from typing import Final, TypeVar
from unicodedata import category, normalize

from rulebook._core.errors import NotationError
from rulebook._core.inputs import nearest, show

T = TypeVar("T")

# Only full-width and half-width forms go through NFKC. On all text, it would turn a 1 followed by a
# superscript 2 into the number 12.
_OTHER_WIDTH: Final = re.compile("[\u3000\uff01-\uffee]+")
# Every kind of dash. A Japanese keyboard also types its long-vowel mark on the hyphen key.
_DASH: Final = re.compile("[\u2010-\u2015\u2212\ufe63]|(?<=[ -~])\u30fc")
_CURLY_QUOTES: Final = str.maketrans("\u201c\u201d\u201e\u300c\u300d\u2018\u2019", '"""""\'\'')
_SEPARATOR: Final = re.compile("[,;&/\u3001\u30fb]")
_BLANK_LETTERS: Final = "\u034f\u115f\u1160\u2800\u3164\uffa0"
_KATAKANA_TO_HIRAGANA: Final = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}


class NearMiss(NotationError):  # noqa: N818
    """The text resembles something valid, which the message suggests."""


class NoMatch(NotationError):  # noqa: N818
    """The text resembles nothing valid, so a prompt should say what it expects instead."""


def is_invisible(char: str) -> bool:
    is_variation_selector = "\ufe00" <= char <= "\ufe0f"
    return category(char) == "Cf" or is_variation_selector or char in _BLANK_LETTERS


def visible_text(text: str) -> str:
    """Remove invisible characters and collapse whitespace."""
    shown = text if text.isascii() else "".join(filterfalse(is_invisible, text))
    return " ".join(normalize("NFC", shown).split())


def to_half_width(text: str) -> str:
    """Replace letters, digits, dashes and quotes with those of an English keyboard."""
    narrow = _OTHER_WIDTH.sub(lambda found: normalize("NFKC", found[0]), text)
    return _DASH.sub("-", narrow).translate(_CURLY_QUOTES)


def normalized(text: str) -> str:
    """The form in which typed text is compared: visible, half-width and in lower case."""
    return to_half_width(visible_text(text)).casefold()


def kebab_case(text: str) -> str:
    """`Lucky Seven` and `lucky_seven` both become `lucky-seven`."""
    return "-".join(normalize("NFKC", normalized(text)).lower().replace("_", " ").split())


def split_words(text: str) -> list[str]:
    """Split at spaces and separators. Refuses digits that could be one number or two."""
    exposed = "".join("\0" if is_invisible(char) else char for char in to_half_width(text))
    if re.search(r"\d\0+\d", exposed):
        raise NotationError("an invisible character stands inside a number")
    if re.search(r"(?<!\d)\d{1,3},\d{3}(?!\d)", exposed):
        raise NotationError("that may be one number or two; leave the comma out, or use a space")
    return _SEPARATOR.sub(" ", normalized(text).replace("\N{IDEOGRAPHIC FULL STOP}", ".")).split()


@lru_cache(maxsize=1024)
def letters_and_digits(text: str) -> str:
    """Keep only letters and digits, so that `Ayu 3`, `ayu-3` and `ayu3` are the same."""
    return "".join(filter(str.isalnum, normalized(text))).translate(_KATAKANA_TO_HIRAGANA)


def match_spelling(what: str, text: str, spellings: Mapping[T, Iterable[str]]) -> T:
    """The one thing that `text` spells. `what` names its kind in an error, such as "a card"."""
    typed = letters_and_digits(text)
    keys = {thing: list(map(letters_and_digits, ways)) for thing, ways in spellings.items()}
    exact = [thing for thing in keys if typed in keys[thing]]
    if len(exact) == 1:
        return exact[0]

    problem = f"{what} cannot be {show(text)}"
    containing = [thing for thing in keys if any(typed in key for key in keys[thing])]
    # One or two Latin letters match too many names to list, but a single kanji is specific enough.
    # Counting UTF-8 bytes covers both cases, because a kanji takes at least three.
    is_long_enough = len(typed.encode()) > 2
    if exact or (len(containing) > 1 and is_long_enough):
        raise NearMiss(f"{problem}; it could be {' or '.join(map(str, exact or containing))}")
    if len(containing) == 1:
        raise NearMiss(f"{problem}; did you mean {str(containing[0])!r}?")
    things = {way.lower(): thing for thing, ways in spellings.items() for way in ways}
    if near := nearest(text, things):
        raise NearMiss(f"{problem}; did you mean {str(things[near])!r}?")
    raise NotationError(f"{problem}; choose from {', '.join(map(str, spellings))}")
