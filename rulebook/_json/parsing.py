"""Parsing untrusted JSON within fixed bounds of time, memory and stack."""

import json
import re
from itertools import accumulate
from typing import Final

from rulebook._core.errors import DecodeError
from rulebook._core.inputs import show

# A match stays within MOST_BYTES and MOST_ACTIONS, so whatever was played can be loaded.
MOST_BYTES: Final = 8_000_000
MOST_ACTIONS: Final = 100_000
_DEEPEST: Final = 32
# Twice as many brackets, commas and quotes as the longest record has. Without this limit, parsing
# 8 MB of "[]," would take seconds.
_MOST_PUNCTUATION: Final = 1_200_000
_DEPTH: Final = {"[": 1, "{": 1, "]": -1, "}": -1}
_LONGEST_NUMBER: Final = 100


def as_text(raw: bytes, errors: str = "strict") -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    return raw.decode(json.detect_encoding(raw), errors)


def parse_json(given: object) -> object:
    if not isinstance(given, str | bytes):
        raise DecodeError(f"$: JSON must be text or bytes, not {show(given)}")
    # A character takes at least a byte, so a long text is refused before it is encoded.
    if len(given) > MOST_BYTES or len(_as_bytes(given)) > MOST_BYTES:
        raise DecodeError(f"$: the JSON is larger than {MOST_BYTES} bytes")
    try:
        text = given.removeprefix("\ufeff") if isinstance(given, str) else as_text(given)
    except UnicodeDecodeError as error:
        raise DecodeError(f"$: byte {error.start} is not {error.encoding} text") from None
    _check_structure(text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_int, parse_constant=_constant)
    except json.JSONDecodeError as error:
        cut_short = " (is it cut short?)" if error.pos >= len(text.rstrip()) else ""
        raise DecodeError(f"$: not valid JSON: {error}{cut_short}") from None


def _as_bytes(given: str | bytes) -> bytes:
    return given.encode(errors="replace") if isinstance(given, str) else given


def _check_structure(text: str) -> None:
    """Limit the size and nesting before the recursive parser runs. Depth ignores quoted text."""
    if sum(map(text.count, '[{,"')) > _MOST_PUNCTUATION:
        raise DecodeError("$: the JSON has more values than any record")
    outside = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    # Closing brackets beyond the opening ones are a syntax error, which the parser finds at once.
    brackets = re.sub(r"[^\[\]{}]+", "", outside)[: 2 * _MOST_PUNCTUATION]
    if max(accumulate(map(_DEPTH.__getitem__, brackets)), default=0) > _DEEPEST:
        raise DecodeError(f"$: the JSON is nested more than {_DEEPEST} deep")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise DecodeError(f"$: the key {show(key)} stands twice")
        found[key] = value
    return found


def _int(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise DecodeError(f"$: a number has more than {_LONGEST_NUMBER} digits")
    return int(digits)


def _constant(name: str) -> object:
    raise DecodeError(f"$: not valid JSON: {name}")
