"""Text as people type it: any width, dash or separator, and names in any spelling."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import filterfalse
from typing import Final, TypeVar
from unicodedata import category, normalize

from rulebook._kernel.errors import NotationError
from rulebook._kernel.inputs import nearest, show, suggest

T = TypeVar("T")

# Only these are folded. All of NFKC would make 12 of a 1 and a raised 2.
_OTHER_WIDTH: Final = re.compile("[\u3000\uff01-\uffee]+")
# A Japanese keyboard gives its long vowel for the key of the hyphen.
_DASH: Final = re.compile("[\u2010-\u2015\u2212\ufe63]|(?<=[ -~])\u30fc")
_QUOTES: Final = str.maketrans("\u201c\u201d\u201e\u300c\u300d\u2018\u2019", '"""""\'\'')
_SEPARATOR: Final = re.compile("[,;&/\u3001\u30fb]")
_BLANK_LETTERS: Final = "\u034f\u115f\u1160\u2800\u3164\uffa0"
_HIRAGANA: Final = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}


class NearMiss(NotationError):  # noqa: N818
    """The text is close to something, and the message says to what."""


class NoMatch(NotationError):  # noqa: N818
    """The text is close to nothing, so a prompt does better to say what is due."""


def is_invisible(char: str) -> bool:
    return category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f" or char in _BLANK_LETTERS


def visible(text: str) -> str:
    """What the eye makes of a text."""
    shown = text if text.isascii() else "".join(filterfalse(is_invisible, text))
    return " ".join(normalize("NFC", shown).split())


def narrowed(text: str) -> str:
    """With letters, digits, dashes and quotes as an English keyboard gives them."""
    narrow = _OTHER_WIDTH.sub(lambda found: normalize("NFKC", found[0]), text)
    return _DASH.sub("-", narrow).translate(_QUOTES)


def folded(text: str) -> str:
    return narrowed(visible(text)).casefold()


def words_of(text: str) -> list[str]:
    """The words between the spaces and separators. Refuses whatever might be one number."""
    marked = "".join("\0" if is_invisible(char) else char for char in narrowed(text))
    if re.search(r"\d\0+\d", marked):
        raise NotationError("an invisible character stands inside a number")
    if re.search(r"(?<!\d)\d{1,3},\d{3}(?!\d)", marked):
        raise NotationError("that may be one number or two; leave the comma out, or use a space")
    return _SEPARATOR.sub(" ", folded(text).replace("\u3002", ".")).split()


@lru_cache(maxsize=1024)
def squashed(text: str) -> str:
    """Only the letters and digits, so that `Ayu 3`, `ayu-3` and `ayu3` are the same."""
    return "".join(filter(str.isalnum, folded(text))).translate(_HIRAGANA)


def spelt(what: str, text: str, spellings: Mapping[T, Iterable[str]]) -> T:
    """The one thing that is spelt this way."""
    key = squashed(text)
    fits = [thing for thing, ways in spellings.items() if key in map(squashed, ways)]
    if len(fits) == 1:
        return fits[0]
    wrong = f"{what} cannot be {show(text)}"
    parts = [thing for thing, ways in spellings.items() if any(key in squashed(w) for w in ways)]
    if len(fits) > 1 or (len(parts) > 1 and len(key.encode()) > 2):
        raise NearMiss(f"{wrong}; it could be {' or '.join(map(str, fits or parts))}")
    things = {way.lower(): thing for thing, ways in spellings.items() for way in ways}
    if near := parts[0] if len(parts) == 1 else things.get(nearest(text, things) or ""):
        raise NearMiss(f"{wrong}; did you mean {str(near)!r}?")
    raise NotationError(f"{wrong}; {suggest(None, map(str, spellings))}")
